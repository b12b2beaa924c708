//! `knight-tour health`, which asks a running service for `/health`. The container image has no shell
//! or curl.

use std::io;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::config::Config;

const PATIENCE: Duration = Duration::from_secs(3);

#[tokio::main(flavor = "current_thread")]
pub async fn probe(Config { host, port, .. }: &Config) -> io::Result<()> {
    let host = match host.as_str() {
        "0.0.0.0" => "127.0.0.1",
        "::" => "::1",
        host => host,
    };
    let ask = async {
        let mut socket = TcpStream::connect((host, *port)).await?;
        socket
            .write_all(b"GET /health HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n")
            .await?;
        let mut reply = String::new();
        socket.take(4096).read_to_string(&mut reply).await?;
        let healthy = reply.starts_with("HTTP/1.1 200") && reply.contains(r#""status":"ok""#);
        if healthy { Ok(()) } else { Err(io::Error::other("it did not answer ok")) }
    };
    let answer = tokio::time::timeout(PATIENCE, ask).await.unwrap_or_else(|late| Err(late.into()));
    answer.map_err(|error| io::Error::other(format!("{host}:{port} is not healthy: {error}")))
}
