//! The accept loop. It closes idle connections to admit new ones, and shuts down gracefully on a signal.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream, lookup_host};
#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::config::Config;
use super::connection::{Room, converse};
use super::{App, capacity, router};

/// The pause after a failed accept, and between requests for an idle connection to close.
const PAUSE: Duration = Duration::from_millis(50);

pub async fn serve(config: Config) -> io::Result<()> {
    let mut signals = Signals::new()?;
    let listener = listen(&config).await.map_err(|error| {
        let Config { host, port, .. } = &config;
        io::Error::other(format!(
            "can't listen on {host}:{port}: {error}; try another --port or --host"
        ))
    })?;
    tracing::info!(
        address = %listener.local_addr()?,
        version = env!("CARGO_PKG_VERSION"),
        timeout_ms = config.timeout.as_millis() as u64,
        workers = config.workers,
        queue = config.queue,
        max_connections = config.max_connections,
        max_held_mib = config.max_held_mib,
        max_body_bytes = config.limits.max_body_bytes,
        max_reply_squares = config.limits.max_reply_squares,
        max_search_squares = config.limits.max_search_squares,
        max_count_mib = config.limits.max_count_mib,
        worst_mib = capacity::worst_mib(&config),
        "listening"
    );

    let app = Arc::new(App::new(config));
    let router = router::router(app.clone());
    // Each connection holds a receiver, so the channel closes when the last one ends.
    let drain = watch::Sender::new(());
    let slots = Arc::new(Semaphore::new(app.config.max_connections as usize));
    let room = Arc::new(Room::default());
    loop {
        let next = async { (accept(&listener).await, slot(&slots, &room).await) };
        let (socket, slot) = tokio::select! { () = signals.stop() => break, next = next => next };
        let app = app.clone();
        let router = router.clone();
        let room = room.clone();
        let draining = drain.subscribe();
        tokio::spawn(async move {
            app.metrics.connections.inc();
            converse(socket, router, draining, &room, app.config.client_timeout).await;
            app.metrics.connections.dec();
            drop(slot);
        });
    }
    drop(listener);
    tracing::info!(connections = drain.receiver_count(), "draining");
    drain.send_replace(());
    tokio::select! {
        biased;
        () = drain.closed() => {}
        () = sleep(app.config.drain) => tracing::warn!("the drain time ran out with requests in flight"),
        () = signals.ctrl_c() => tracing::warn!("interrupted with requests in flight"),
    }
    Ok(())
}

async fn listen(config: &Config) -> io::Result<TcpListener> {
    let addresses = lookup_host((config.host.as_str(), config.port)).await?;
    let address =
        addresses.min_by_key(|address| address.is_ipv6()).ok_or(io::ErrorKind::NotFound)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // The default backlog of 128 would refuse a burst before the service's own limits apply.
    socket.listen(4096)
}

/// Waits for a free connection slot. While there is none, asks idle connections to close.
async fn slot(slots: &Arc<Semaphore>, room: &Room) -> Option<OwnedSemaphorePermit> {
    loop {
        if slots.available_permits() == 0 {
            room.ask();
        }
        if let Ok(slot) = timeout(PAUSE, slots.clone().acquire_owned()).await {
            return slot.ok();
        }
    }
}

/// Accepts the next connection, retrying after any error, such as running out of file descriptors.
async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((socket, _)) => return socket,
            Err(error) => tracing::warn!(%error, "can't accept a connection"),
        }
        sleep(PAUSE).await;
    }
}

/// Listens for SIGTERM and SIGINT, from the moment that it is made.
#[cfg(unix)]
struct Signals {
    terminate: Signal,
    interrupt: Signal,
}

#[cfg(unix)]
impl Signals {
    fn new() -> io::Result<Self> {
        Ok(Self {
            terminate: signal(SignalKind::terminate())?,
            interrupt: signal(SignalKind::interrupt())?,
        })
    }

    async fn stop(&mut self) {
        tokio::select! { _ = self.terminate.recv() => {}, _ = self.interrupt.recv() => {} }
    }

    async fn ctrl_c(&mut self) {
        self.interrupt.recv().await;
    }
}

#[cfg(not(unix))]
struct Signals(tokio::signal::windows::CtrlC);

#[cfg(not(unix))]
impl Signals {
    fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn stop(&mut self) {
        self.ctrl_c().await;
    }

    async fn ctrl_c(&mut self) {
        self.0.recv().await;
    }
}
