//! Serves one HTTP connection, and enforces its time limits.
//!
//! A client may be idle for long between requests, but may not be slow within one. The parameter
//! `patience` is the time that it gets to send its headers, or to stall while reading a reply.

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

/// How long a connection may be idle. It exceeds the 60 s that proxies keep one, so that they close it
/// first.
const IDLE_LIMIT: Duration = Duration::from_secs(75);
/// The most that hyper buffers for a connection, each way. It leaves room for a 64 KiB URL.
const BUFFER_BYTES: usize = 96 << 10;
/// The silence after which a client is taken to have nothing more to send.
const PAUSE: Duration = Duration::from_millis(100);

/// A signal that asks one idle connection to close, when a new one would exceed the connection limit.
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
    /// Waiting for a request's headers, since the connection opened or the request's first byte came.
    Expecting(Instant),
    Answering,
    Idle(Instant),
}

/// The time limit that a client has exceeded.
enum Lapse {
    LateHeaders,
    LongIdle,
}

/// A connection's current phase, which the socket, the service and the reply's body all update.
struct Activity(Mutex<Phase>);

impl Activity {
    fn update(&self, change: impl FnOnce(Phase) -> Phase) -> Phase {
        let mut phase = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *phase = change(*phase);
        *phase
    }

    fn phase(&self) -> Phase {
        self.update(|phase| phase)
    }

    /// Waits until the client exceeds a time limit, and returns which. It checks the phase at least
    /// once every `patience`, so no request has to set a timer.
    async fn lapse(&self, patience: Duration) -> Lapse {
        loop {
            let (left, lapse) = match self.phase() {
                Phase::Expecting(since) => {
                    (patience.saturating_sub(since.elapsed()), Lapse::LateHeaders)
                }
                Phase::Idle(since) => (IDLE_LIMIT.saturating_sub(since.elapsed()), Lapse::LongIdle),
                Phase::Answering => {
                    sleep(patience).await;
                    continue;
                }
            };
            if left.is_zero() {
                return lapse;
            }
            sleep(left.min(patience)).await;
        }
    }

    /// Whether the connection has been idle long enough that no request is likely to be on its way.
    fn is_quiet(&self) -> bool {
        matches!(self.phase(), Phase::Idle(since) if since.elapsed() >= PAUSE)
    }

    /// Notes that `bytes` were read. The first bytes of a request end the idle phase.
    fn hear(&self, bytes: &[u8]) {
        self.update(|phase| match phase {
            Phase::Idle(_) if !bytes.is_empty() => Phase::Expecting(Instant::now()),
            phase => phase,
        });
    }

    /// Waits until room is wanted while this connection is idle, and claims that request so that only
    /// one closes.
    async fn makes_room(&self, room: &Room) {
        loop {
            room.call.notified().await;
            if self.is_quiet() && room.is_wanted.swap(false, Relaxed) {
                return;
            }
        }
    }
}

/// A guard that a reply's body owns. It marks the connection idle once the whole body has been written.
struct Answering(Arc<Activity>);

impl Drop for Answering {
    fn drop(&mut self) {
        self.0.update(|_| Phase::Idle(Instant::now()));
    }
}

/// Serves a connection until it ends, times out, is asked to make room, or the service is `draining`.
pub async fn converse(
    socket: TcpStream,
    router: Router,
    mut draining: watch::Receiver<()>,
    room: &Room,
    patience: Duration,
) {
    _ = socket.set_nodelay(true);
    // Without this, the socket is writable again only after megabytes drain, so a slow reader looks
    // stalled.
    #[cfg(any(target_os = "android", target_os = "linux"))]
    let _ = socket2::SockRef::from(&socket).set_tcp_notsent_lowat(128 << 10);
    let mut socket = pin!(TimeoutStream::new(socket));
    socket.as_mut().set_write_timeout_pinned(Some(patience));

    let activity = Arc::new(Activity(Phase::Expecting(Instant::now()).into()));
    let router = TowerToHyperService::new(router);
    let is_body_unread = AtomicBool::new(false);
    let service = service_fn(|request| {
        activity.update(|_| Phase::Answering);
        let answering = Answering(activity.clone());
        // This closure passes errors through. It exists only to make the body own the `answering` guard.
        let holding = move |error| {
            let _until_the_end = &answering;
            error
        };
        router.call(request).map_ok(|response| {
            // Only a reply that leaves its request's body unread has this header.
            is_body_unread.store(response.headers().contains_key(header::CONNECTION), Relaxed);
            response.map(|body| body.map_err(holding))
        })
    });
    let ended = {
        let io = TokioIo::new(InspectReader::new(socket.as_mut(), |bytes| activity.hear(bytes)));
        let mut connection =
            pin!(http1::Builder::new().max_buf_size(BUFFER_BYTES).serve_connection(io, service));
        let ended_by_itself = tokio::select! {
            biased;
            ended = connection.as_mut() => Some(ended),
            lapse = activity.lapse(patience) => match lapse {
                Lapse::LateHeaders => return,
                Lapse::LongIdle => None,
            },
            _ = draining.changed() => None,
            () = activity.makes_room(room) => None,
        };
        if let Some(ended) = ended_by_itself {
            ended
        } else {
            // A request that has begun is still answered.
            connection.as_mut().graceful_shutdown();
            tokio::select! {
                ended = connection => ended,
                Lapse::LateHeaders = activity.lapse(patience) => return,
            }
        }
    };

    if let Err(error) = ended {
        tracing::debug!(%error, "connection dropped");
    } else if is_body_unread.load(Relaxed) {
        _ = timeout(patience, discard_input(socket, patience)).await;
    } else if !activity.is_quiet() {
        _ = timeout(patience, discard_input(socket, PAUSE)).await;
    }
}

/// Reads and discards input until it ends or is silent for `pause`. Closing with unread input resets
/// the connection, and a client that is still sending a refused body would lose the reply that says
/// why.
async fn discard_input(mut socket: impl AsyncRead + Unpin, pause: Duration) {
    let mut bin = vec![0; 16 << 10];
    while let Ok(Ok(1..)) = timeout(pause, socket.read(&mut bin)).await {}
}
