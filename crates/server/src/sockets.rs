//! Accepting TCP connections, with bounds on how many there are, and on the time and memory that a stranger can take.
//! `axum::serve` has none of those.

use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

/// A client that sends nothing for this long, not even the answer to a ping, is gone.
pub(crate) const LONGEST_SILENCE: Duration = Duration::from_secs(15);
/// The most bytes of a request, and the most that a WebSocket may send before it has shown a secret or the key.
pub(crate) const STRANGERS_BYTES: u64 = 64 << 10;
/// The longest life of a connection that does not become a WebSocket.
const LONGEST_HTTP: Duration = Duration::from_secs(600);
/// The sockets besides the tables' own: those for the site and the health check, and those that are being refused.
pub const SPARE_SOCKETS: u32 = 1000;

/// How many more bytes may be read from a socket.
#[derive(Clone)]
pub(crate) struct ReadLimit(Arc<AtomicU64>);

impl ReadLimit {
    pub(crate) fn lift(&self) {
        self.0.store(u64::MAX, Ordering::Relaxed);
    }

    fn renew(&self) {
        self.0.store(STRANGERS_BYTES, Ordering::Relaxed);
    }
}

/// A socket whose reads fail with [`ErrorKind::QuotaExceeded`] past its limit.
struct LimitedSocket {
    stream: TcpStream,
    limit: ReadLimit,
    _counted: OwnedSemaphorePermit,
}

impl AsyncRead for LimitedSocket {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let (left, before) = (self.limit.0.load(Ordering::Relaxed), buffer.filled().len());
        if left == 0 {
            return Poll::Ready(Err(ErrorKind::QuotaExceeded.into()));
        }
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        self.limit.0.store(left.saturating_sub((buffer.filled().len() - before) as u64), Ordering::Relaxed);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for LimitedSocket {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

/// Answers with `router` for ever. Each request has its socket's [`ReadLimit`] as an extension.
pub(crate) async fn serve(listener: TcpListener, router: Router, most_connections: u32) {
    let sockets = (most_connections.saturating_add(SPARE_SOCKETS) as usize).min(Semaphore::MAX_PERMITS);
    let sockets = Arc::new(Semaphore::new(sockets));
    while let Ok(_counted) = Arc::clone(&sockets).acquire_owned().await {
        match listener.accept().await {
            Ok((stream, _)) => {
                // Without this option, a small frame can wait 40 ms for the one before it to be acknowledged.
                let _ = stream.set_nodelay(true);
                let limit = ReadLimit(Arc::new(STRANGERS_BYTES.into()));
                tokio::spawn(answer(LimitedSocket { stream, limit, _counted }, router.clone()));
            }
            Err(error) if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) => {}
            // The usual cause is a lack of file descriptors, which passes as connections end.
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

async fn answer(socket: LimitedSocket, router: Router) {
    let (limit, router) = (socket.limit.clone(), TowerToHyperService::new(router));
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        limit.renew();
        request.extensions_mut().insert(limit.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(LONGEST_SILENCE);
    // A connection that fails concerns only its client.
    let _ = timeout(LONGEST_HTTP, http.serve_connection(TokioIo::new(socket), service).with_upgrades()).await;
}
