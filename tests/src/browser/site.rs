//! The folder that `cargo xtask web --quick` builds, or the one in `PIECEWISE_SITE`, served below the root as a plain
//! file host would.

use std::env;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::{RawQuery, Request, State};
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CONTENT_LENGTH};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse};
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tower_http::services::ServeDir;
use walkdir::WalkDir;

const SUB_PATH: &str = "/games/puzzle%20table/";

type Log = Arc<Mutex<Vec<(String, u64)>>>;

/// The site on a server of its own, which stops when this is dropped.
pub struct Site {
    folder: PathBuf,
    address: SocketAddr,
    log: Log,
    _server: Runtime,
}

impl Site {
    pub fn serve() -> Self {
        let quick = env::current_exe().unwrap().ancestors().nth(3).unwrap().join("site-quick");
        let folder = env::var_os("PIECEWISE_SITE").map_or(quick, PathBuf::from);
        assert!(folder.exists(), "{} is not built; run cargo xtask test browser", folder.display());
        let (server, log) = (Runtime::new().unwrap(), Log::default());
        let routes = Router::new()
            .nest_service(SUB_PATH, ServeDir::new(&folder))
            .route("/blank.html", get(Html("<title>Blank</title>")))
            .route("/frame.html", get(framing_page))
            .layer(from_fn_with_state(log.clone(), record));
        let listener = server.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        server.spawn(axum::serve(listener, routes).into_future());
        Self { folder, address, log, _server: server }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The page's address, with a game ID or nothing after its `#`.
    pub fn link(&self, id: &str) -> String {
        format!("http://{}{SUB_PATH}#{id}", self.address).trim_end_matches('#').to_owned()
    }

    /// The address of a page that is filled by a frame with this game in it. The frame may not store anything.
    pub fn sandboxed(&self, id: &str) -> String {
        format!("http://{}/frame.html?{id}", self.address)
    }

    /// The address of a page that shares the game's storage and does nothing.
    pub fn blank_page(&self) -> String {
        format!("http://{}/blank.html", self.address)
    }

    /// Each request so far, and the size of its answer.
    pub fn requests(&self) -> Vec<(String, u64)> {
        self.log.lock().unwrap().clone()
    }

    /// The size of all the site's files together, in bytes.
    pub fn size(&self) -> u64 {
        let entries = WalkDir::new(&self.folder).into_iter().map(|entry| entry.unwrap().metadata().unwrap());
        entries.filter(|entry| entry.is_file()).map(|file| file.len()).sum()
    }
}

async fn framing_page(RawQuery(id): RawQuery) -> Html<String> {
    let (id, style) = (id.unwrap_or_default(), "position: fixed; inset: 0; width: 100%; height: 100%; border: 0");
    Html(format!(r#"<iframe sandbox="allow-scripts allow-downloads" style="{style}" src="{SUB_PATH}#{id}"></iframe>"#))
}

async fn record(State(log): State<Log>, request: Request, next: Next) -> impl IntoResponse {
    let line = format!("{} {}", request.method(), request.uri().path());
    let response = next.run(request).await;
    let size = response.headers().get(CONTENT_LENGTH).map_or(0, |size| size.to_str().unwrap().parse().unwrap());
    log.lock().unwrap().push((line, size));
    // A sandboxed frame has no origin, so its own files are foreign to it.
    ([(ACCESS_CONTROL_ALLOW_ORIGIN, "*")], response)
}
