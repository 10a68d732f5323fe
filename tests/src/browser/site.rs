//! The folder that `cargo xtask web` builds, served below the root as a plain file host would.

use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use tiny_http::{Header, Response, Server};

const SUB_PATH: &str = "/games/puzzle%20table/";

pub struct Site {
    server: Arc<Server>,
    thread: Option<JoinHandle<()>>,
    log: Arc<Mutex<Vec<(String, usize)>>>,
}

impl Site {
    pub fn serve() -> Self {
        let folder = std::env::current_exe().unwrap().ancestors().nth(3).unwrap().join("site");
        assert!(folder.exists(), "{} is not built; run cargo xtask test", folder.display());
        let (server, log) = (Arc::new(Server::http("127.0.0.1:0").unwrap()), Arc::<Mutex<Vec<_>>>::default());
        let (requests, served) = (Arc::clone(&server), Arc::clone(&log));
        let thread = std::thread::spawn(move || {
            for request in requests.incoming_requests() {
                let (path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
                let (name, body) = match path.strip_prefix(SUB_PATH) {
                    Some("") => ("index.html", std::fs::read(folder.join("index.html")).ok()),
                    Some(name) => (name, std::fs::read(folder.join(name)).ok()),
                    None => (path, (path == "/frame.html").then(|| framing_page(query).into())),
                };
                let kinds = [(".html", "text/html"), (".js", "text/javascript"), ("", "application/octet-stream")];
                let kind = kinds.into_iter().find(|(ending, _)| name.ends_with(ending)).unwrap().1;
                served
                    .lock()
                    .unwrap()
                    .push((format!("{} {path}", request.method()), body.as_ref().map_or(0, Vec::len)));
                let status = if body.is_some() { 200 } else { 404 };
                let response = Response::from_data(body.unwrap_or_default()).with_status_code(status);
                // A sandboxed frame has no origin, so its own files are foreign to it.
                let headers =
                    [("Content-Type", kind), ("Access-Control-Allow-Origin", "*"), ("Cache-Control", "no-store")];
                let headers = headers.map(|(name, value)| Header::from_bytes(name, value).unwrap());
                let _ = request.respond(headers.into_iter().fold(response, Response::with_header));
            }
        });
        Self { server, thread: Some(thread), log }
    }

    /// The page's address, with a game ID or nothing after its `#`.
    pub fn link(&self, id: &str) -> String {
        format!("http://{}{SUB_PATH}#{id}", self.server.server_addr()).trim_end_matches('#').to_owned()
    }

    /// Another page, which is filled by a frame with this game in it. The frame may not store anything.
    pub fn sandboxed(&self, id: &str) -> String {
        format!("http://{}/frame.html?{id}", self.server.server_addr())
    }

    /// Each request so far, and the size of its answer.
    pub fn requests(&self) -> Vec<(String, usize)> {
        self.log.lock().unwrap().clone()
    }
}

fn framing_page(id: &str) -> String {
    let style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
    format!(r#"<iframe sandbox="allow-scripts allow-downloads" style="{style}" src="{SUB_PATH}#{id}"></iframe>"#)
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.unblock();
        self.thread.take().map(JoinHandle::join);
    }
}
