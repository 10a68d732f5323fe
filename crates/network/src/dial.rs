use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use piecewise_net::transfer::{Pump, Socket};
use piecewise_store::reason;
use tokio::runtime::Handle;
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

const LONGEST_CONNECTING: Duration = Duration::from_secs(10);
/// A server that says nothing for this long is gone. Checking a large upload is the slowest thing that it does.
const LONGEST_SILENCE: Duration = Duration::from_secs(120);
const LARGEST_FRAME: usize = 64 << 20;

/// Opens a `ws` or `wss` address. Certificates are checked against those that the system trusts.
pub fn dial(runtime: &Handle, url: String) -> Socket {
    let (socket, mut pump) = Socket::new();
    runtime.spawn(async move {
        let cause = run(&url, &mut pump).await.err().unwrap_or_default();
        // Nobody listens if the socket was dropped.
        let _ = pump.incoming.unbounded_send(Err(cause));
    });
    socket
}

fn cause(error: Error) -> String {
    match error {
        Error::Io(error) => reason(&error),
        Error::Http(answer) => format!("it answers {}, so the address may be wrong", answer.status()),
        error => error.to_string(),
    }
}

async fn run(url: &str, Pump { outgoing, incoming }: &mut Pump) -> Result<(), String> {
    let silent = |_| "it does not answer".to_owned();
    let config = WebSocketConfig::default().read_buffer_size(8 << 10).max_frame_size(Some(LARGEST_FRAME));
    let connecting = timeout(LONGEST_CONNECTING, connect_async_with_config(url, Some(config), true));
    let (mut sink, mut stream) = connecting.await.map_err(silent)?.map_err(cause)?.0.split();
    let reading = async {
        while let Some(frame) = timeout(LONGEST_SILENCE, stream.next()).await.map_err(silent)? {
            if let Message::Binary(bytes) = frame.map_err(cause)? {
                let _ = incoming.unbounded_send(Ok(bytes.into()));
            }
        }
        Ok(())
    };
    let writing = async {
        // If a write fails, the server may have said why, so reading goes on.
        if sink.send_all(&mut outgoing.map(|bytes| Ok(Message::binary(bytes)))).await.is_err() {
            std::future::pending::<()>().await;
        }
        let _ = timeout(Duration::from_secs(1), sink.close()).await;
    };
    tokio::select! {
        ended = reading => ended,
        () = writing => Ok(()),
    }
}
