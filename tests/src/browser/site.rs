//! The folder that `cargo xtask web` builds, served below the root as a plain file host would.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, Mutex, Weak};

const SUB_PATH: &str = "/games/puzzle%20table/";

type Log = Mutex<Vec<(String, usize)>>;

/// It answers no more once it is dropped.
pub struct Site {
    address: SocketAddr,
    log: Arc<Log>,
}

impl Site {
    pub fn serve() -> Self {
        let folder = std::env::current_exe().unwrap().ancestors().nth(3).unwrap().join("site");
        assert!(folder.exists(), "{} is not built; run cargo xtask test", folder.display());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = Self { address: listener.local_addr().unwrap(), log: Arc::default() };
        let log = Arc::downgrade(&site.log);
        std::thread::spawn(move || {
            for connection in listener.incoming().flatten().take_while(|_| log.strong_count() > 0) {
                let (folder, log) = (folder.clone(), log.clone());
                std::thread::spawn(move || answer(connection, &folder, &log));
            }
        });
        site
    }

    /// The page's address, with a game ID or nothing after its `#`.
    pub fn link(&self, id: &str) -> String {
        format!("http://{}{SUB_PATH}#{id}", self.address).trim_end_matches('#').to_owned()
    }

    /// Another page, which is filled by a frame with this game in it. The frame may not store anything.
    pub fn sandboxed(&self, id: &str) -> String {
        format!("http://{}/frame.html?{id}", self.address)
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

fn answer(mut connection: TcpStream, folder: &Path, log: &Weak<Log>) -> io::Result<()> {
    let lines = BufReader::new(&connection).lines().map_while(Result::ok);
    let request = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let Some((request, log)) = request.first().and_then(|line| line.strip_suffix(" HTTP/1.1")).zip(log.upgrade())
    else {
        return Ok(());
    };
    let (path, query) = request.split_once('?').unwrap_or((request, ""));
    let name = path.strip_prefix("GET ").and_then(|path| path.strip_prefix(SUB_PATH));
    let (name, body) = match name.map(|name| if name.is_empty() { "index.html" } else { name }) {
        Some(name) => (name, std::fs::read(folder.join(name)).ok()),
        None => (path, (path == "GET /frame.html").then(|| framing_page(query).into())),
    };
    let kinds = [(".html", "text/html"), (".js", "text/javascript"), ("", "application/octet-stream")];
    let kind = kinds.into_iter().find(|(ending, _)| name.ends_with(ending)).unwrap().1;
    let (status, body) = body.map_or((404, Vec::new()), |body| (200, body));
    log.lock().unwrap().push((path.to_owned(), body.len()));
    write!(connection, "HTTP/1.1 {status} -\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n", body.len())?;
    // A sandboxed frame has no origin, so its own files are foreign to it.
    connection.write_all(b"Access-Control-Allow-Origin: *\r\nConnection: close\r\n\r\n")?;
    connection.write_all(&body)
}
