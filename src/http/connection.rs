//! One connection's life. A client may be idle between requests for long, but not slow within one.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::header;
use futures_util::TryFutureExt;
use http_body_util::BodyExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::net::TcpStream;
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;
use tokio_util::io::InspectReader;

/// Longer than the 60 s for which proxies keep a connection, so that they close it first.
const IDLE_LIMIT: Duration = Duration::from_secs(75);
/// The most that hyper buffers for a connection, each way. It leaves room for a 64 KiB URL.
const BUFFER_BYTES: usize = 96 << 10;
/// The silence after which a client is taken to have nothing more to send.
const PAUSE: Duration = Duration::from_millis(100);

/// The way to ask for one idle connection to close, when a new one has no room.
#[derive(Default)]
pub struct Room {
    is_wanted: AtomicBool,
    call: Notify,
}

impl Room {
    pub fn ask(&self) {
        self.is_wanted.store(true, Relaxed);
        self.call.notify_waiters();
    }
}

#[derive(Clone, Copy)]
enum Phase {
    /// Since the connection began, or since the first byte of a later request.
    Expecting(Instant),
    Answering,
    Idle(Instant),
}

struct Activity(Mutex<Phase>);

impl Activity {
    fn update(&self, change: impl FnOnce(Phase) -> Phase) -> Phase {
        let mut phase = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *phase = change(*phase);
        *phase
    }

    /// Ends when the headers are late, which it says, or when the idle time is up. It looks at
    /// least once in each `patience`, so no request has to set a timer.
    async fn lapse(&self, patience: Duration) -> bool {
        loop {
            let (left, is_late) = match self.update(|phase| phase) {
                Phase::Expecting(since) => (patience.saturating_sub(since.elapsed()), true),
                Phase::Answering => (patience, false),
                Phase::Idle(since) => (IDLE_LIMIT.saturating_sub(since.elapsed()), false),
            };
            if left.is_zero() {
                return is_late;
            }
            sleep(left.min(patience)).await;
        }
    }

    async fn makes_room(&self, room: &Room) {
        loop {
            room.call.notified().await;
            let is_idle = matches!(self.update(|phase| phase), Phase::Idle(since) if since.elapsed() >= PAUSE);
            if is_idle && room.is_wanted.swap(false, Relaxed) {
                return;
            }
        }
    }
}

/// Goes with a reply's body, so that it is dropped when all of that has been written.
struct Answering(Arc<Activity>);

impl Drop for Answering {
    fn drop(&mut self) {
        self.0.update(|_| Phase::Idle(Instant::now()));
    }
}

pub async fn converse(
    socket: TcpStream,
    router: Router,
    mut draining: watch::Receiver<()>,
    room: &Room,
    patience: Duration,
) {
    _ = socket.set_nodelay(true);
    // Else the kernel asks for more only after megabytes have drained, and a slow reader looks stalled.
    #[cfg(any(target_os = "android", target_os = "linux"))]
    let _ = socket2::SockRef::from(&socket).set_tcp_notsent_lowat(128 << 10);
    let mut socket = pin!(TimeoutStream::new(socket));
    socket.as_mut().set_write_timeout_pinned(Some(patience));

    let (activity, router) = (
        Arc::new(Activity(Phase::Expecting(Instant::now()).into())),
        TowerToHyperService::new(router),
    );
    let is_body_unread = AtomicBool::new(false);
    let ended = {
        let heard = |bytes: &[u8]| {
            activity.update(|phase| match phase {
                Phase::Idle(_) if !bytes.is_empty() => Phase::Expecting(Instant::now()),
                phase => phase,
            });
        };
        let service = service_fn(|request| {
            activity.update(|_| Phase::Answering);
            let answering = Answering(activity.clone());
            let holding = move |error| {
                let _until_the_end = &answering;
                error
            };
            router.call(request).map_ok(|response| {
                is_body_unread.store(response.headers().contains_key(header::CONNECTION), Relaxed);
                response.map(|body| body.map_err(holding))
            })
        });
        let io = TokioIo::new(InspectReader::new(socket.as_mut(), heard));
        let mut connection =
            pin!(http1::Builder::new().max_buf_size(BUFFER_BYTES).serve_connection(io, service));
        let mut lapse = pin!(activity.lapse(patience));
        let ended = tokio::select! {
            biased;
            ended = connection.as_mut() => Some(ended),
            is_late = &mut lapse => if is_late { return } else { None },
            _ = draining.changed() => None,
            () = activity.makes_room(room) => None,
        };
        match ended {
            Some(ended) => ended,
            None => {
                connection.as_mut().graceful_shutdown();
                tokio::select! { ended = connection => ended, true = activity.lapse(patience) => return }
            }
        }
    };
    match (ended, activity.update(|phase| phase)) {
        (Ok(()), _) if is_body_unread.load(Relaxed) => {
            _ = timeout(patience, discard_input(socket, patience)).await
        }
        (Ok(()), Phase::Idle(since)) if since.elapsed() >= PAUSE => {}
        (Ok(()), _) => _ = timeout(patience, discard_input(socket, PAUSE)).await,
        (Err(error), _) => tracing::debug!(%error, "connection dropped"),
    }
}

/// Closing on unread input resets the connection, and a client that is still sending a refused
/// body would lose the reply that says why. So this reads on, until the end or such a `pause`.
async fn discard_input(mut socket: impl AsyncRead + Unpin, pause: Duration) {
    let mut bin = vec![0; 16 << 10];
    while let Ok(Ok(1..)) = timeout(pause, socket.read(&mut bin)).await {}
}
