//! What the server answers over HTTP.

use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::map_response;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use piecewise_net::wire::LARGEST_MESSAGE;
use tower_http::services::ServeDir;

use crate::connection;
use crate::shared::Shared;

/// Most frames are a few bytes long, and there are thousands of connections.
const BUFFER: usize = 2048;

pub(crate) fn router(shared: Arc<Shared>, site: Option<PathBuf>) -> Router {
    let routes = Router::new()
        .route("/tables/{name}", get(upgrade))
        .route("/health", get(async || "ok\n"))
        .route("/metrics", get(metrics));
    let routes = match site {
        Some(site) => routes.fallback_service(ServeDir::new(site)),
        None => routes.route("/", get(async || Html(include_str!("no_site.html")))),
    };
    let headers = [(CACHE_CONTROL, "no-cache"), (REFERRER_POLICY, "no-referrer"), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
    routes
        .layer(map_response(move |response: Response| std::future::ready((headers.clone(), response))))
        .with_state(shared)
}

async fn upgrade(State(shared): State<Arc<Shared>>, Path(name): Path<String>, upgrade: WebSocketUpgrade) -> Response {
    let limited = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE).read_buffer_size(BUFFER);
    limited.on_upgrade(|socket| connection::serve(socket, shared, name))
}

async fn metrics(State(shared): State<Arc<Shared>>) -> Response {
    let gather = |shared: &Shared, _: &str| {
        shared.metrics.tables.set(shared.folder.tables().len() as i64);
        shared.metrics.stored_bytes.set(shared.folder.stored() as i64);
        Ok(shared.metrics.text()?)
    };
    match shared.blocking("", gather).await {
        Ok(text) => {
            ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text).into_response()
        }
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
