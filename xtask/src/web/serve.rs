//! A web server for this machine alone.

use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::header::CACHE_CONTROL;
use axum::middleware::map_response;
use axum::response::Response;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tower_http::services::ServeDir;

pub fn run(folder: &Path, port: u16) -> Result<()> {
    Runtime::new()?.block_on(async {
        let listener = listen(port).await?;
        println!("http://{}/", listener.local_addr()?);
        eprintln!("Open that address in a browser. Ctrl+C stops the server.");
        Ok(axum::serve(listener, files_in(folder)).await?)
    })
}

async fn listen(port: u16) -> Result<TcpListener> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    listener.with_context(|| format!("cannot listen on port {port}; choose another with --port"))
}

fn files_in(folder: &Path) -> Router {
    let uncached = async |response: Response| ([(CACHE_CONTROL, "no-cache")], response);
    Router::new().fallback_service(ServeDir::new(folder)).layer(map_response(uncached))
}

#[cfg(test)]
mod tests {
    use std::io::{self, Write};
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn only_files_inside_the_folder_are_served() {
        let (folder, runtime) = (super::super::sources().join("page"), Runtime::new().unwrap());
        let listener = runtime.block_on(listen(0)).unwrap();
        let address = listener.local_addr().unwrap();
        assert!(address.ip().is_loopback());
        runtime.spawn(axum::serve(listener, files_in(&folder)).into_future());
        let get = |path: &str| {
            let mut connection = TcpStream::connect(address).unwrap();
            write!(connection, "GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").unwrap();
            io::read_to_string(connection).unwrap()
        };
        for (path, name) in [("/?webgl", "index.html"), ("/start.js", "start.js")] {
            let (answer, file) = (get(path), std::fs::read_to_string(folder.join(name)).unwrap());
            assert!(answer.ends_with(&file) && answer.contains("cache-control: no-cache"), "{answer}");
        }
        let absolute = format!("/{}", folder.with_file_name("Cargo.toml").display());
        for path in
            ["/../Cargo.toml", "/%2e%2e/Cargo.toml", &absolute, "/..\\Cargo.toml", "/absent.js", "../Cargo.toml"]
        {
            assert!(get(path).starts_with("HTTP/1.1 4"), "{path}");
        }
    }
}
