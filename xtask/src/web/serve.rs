//! A web server for this machine alone.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn run(folder: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot listen on port {port} ({error}); choose another with --port"))?;
    println!("http://{}/", server.server_addr());
    eprintln!("Open that address in a browser. Ctrl+C stops the server.");
    for request in server.incoming_requests() {
        let found = file_for(folder, request.url()).and_then(|path| Some((File::open(&path).ok()?, media_type(&path))));
        // A browser that has gone away needs no answer.
        let _ = match found {
            Some((file, media_type)) => {
                let headers = [("Content-Type", media_type), ("Cache-Control", "no-cache")];
                let headers = headers.into_iter().flat_map(|(name, value)| Header::from_bytes(name, value));
                request.respond(headers.fold(Response::from_file(file), Response::with_header))
            }
            None => request.respond(Response::from_string("Not found\n").with_status_code(404)),
        };
    }
    Ok(())
}

/// The site's names are all plain, so any other is refused without being looked for.
fn file_for(folder: &Path, address: &str) -> Option<PathBuf> {
    let path = address.split('?').next()?.strip_prefix('/')?;
    let is_plain = |name: &str| {
        name.starts_with(char::is_alphanumeric) && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let path = if path.is_empty() { "index.html" } else { path };
    path.split('/').all(is_plain).then(|| folder.join(path)).filter(|path| path.is_file())
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_folder_are_served() {
        let folder = super::super::sources().join("page");
        assert_eq!(file_for(&folder, "/?webgl"), Some(folder.join("index.html")));
        assert_eq!(file_for(&folder, "/start.js"), Some(folder.join("start.js")));
        for address in
            ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "//start.js", "/..\\Cargo.toml", "/absent.js", "start.js"]
        {
            assert_eq!(file_for(&folder, address), None, "{address}");
        }
    }
}
