//! Accepts connections, keeps slow clients from holding them, and drains on a signal.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream, lookup_host};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;

use super::config::Config;
use super::{App, router};

/// The most that hyper buffers for a connection, each way. It leaves room for a 64 KiB URL.
const BUFFER_BYTES: usize = 96 << 10;
/// The pause after a failed accept, and the silence that ends a closing connection.
const PAUSE: Duration = Duration::from_millis(100);

pub async fn serve(config: Config) -> io::Result<()> {
    let mut stop = pin!(stop_signal()?);
    let listener = listen(&config).await.map_err(|error| {
        let Config { host, port, .. } = &config;
        io::Error::other(format!(
            "can't listen on {host}:{port}: {error}; try another --port or --host"
        ))
    })?;
    tracing::info!(address = %listener.local_addr()?, version = env!("CARGO_PKG_VERSION"), "listening");

    let app = Arc::new(App::new(config));
    let router = router::router(app.clone());
    // Each connection holds a receiver, so the channel closes when the last one ends.
    let drain = watch::Sender::new(());
    let slots = Arc::new(Semaphore::new(app.config.max_connections as usize));
    loop {
        let next = async { (slots.clone().acquire_owned().await, accept(&listener).await) };
        let (slot, socket) = tokio::select! { () = &mut stop => break, next = next => next };
        let (app, router, draining) = (app.clone(), router.clone(), drain.subscribe());
        tokio::spawn(async move {
            app.metrics.connections.inc();
            converse(socket, router, draining, app.config.client_timeout).await;
            app.metrics.connections.dec();
            drop(slot);
        });
    }
    drop(listener);
    tracing::info!(connections = drain.receiver_count(), "draining");
    drain.send_replace(());
    if timeout(app.config.drain, drain.closed()).await.is_err() {
        tracing::warn!("the drain time ran out with requests in flight");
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
    // The default of 128 would turn a burst away before the limits get a say.
    socket.listen(4096)
}

/// Outlasts any error, such as running out of file descriptors.
async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((socket, _)) => return socket,
            Err(error) => tracing::warn!(%error, "can't accept a connection"),
        }
        sleep(PAUSE).await;
    }
}

async fn converse(
    socket: TcpStream,
    router: Router,
    mut draining: watch::Receiver<()>,
    patience: Duration,
) {
    _ = socket.set_nodelay(true);
    let mut socket = pin!(TimeoutStream::new(socket));
    socket.as_mut().set_write_timeout_pinned(Some(patience));
    let ended = {
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(BUFFER_BYTES);
        let (io, service) = (TokioIo::new(socket.as_mut()), TowerToHyperService::new(router));
        let mut connection = pin!(http.serve_connection(io, service));
        tokio::select! {
            biased;
            ended = connection.as_mut() => ended,
            _ = draining.changed() => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        }
    };
    match ended {
        Ok(()) => _ = timeout(patience, discard_input(socket)).await,
        Err(error) => tracing::debug!(%error, "connection dropped"),
    }
}

/// Closing on unread input resets the connection, and a client that is still sending a refused
/// body would lose the reply that says why.
async fn discard_input(mut socket: impl AsyncRead + Unpin) {
    let mut bin = vec![0; 16 << 10];
    while let Ok(Ok(1..)) = timeout(PAUSE, socket.read(&mut bin)).await {}
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
