//! A web server for this machine alone.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

const LONGEST_REQUEST: u64 = 64 << 10;

pub fn run(folder: &Path, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    println!("http://{}/", listener.local_addr()?);
    eprintln!("Open that address in a browser. Ctrl+C stops the server.");
    for connection in listener.incoming().flatten() {
        let folder = folder.to_owned();
        // A thread each, since browsers open connections long before they use them.
        std::thread::spawn(move || answer(connection, &folder));
    }
    Ok(())
}

fn answer(mut connection: TcpStream, folder: &Path) -> io::Result<()> {
    let lines = BufReader::new((&connection).take(LONGEST_REQUEST)).lines().map_while(Result::ok);
    let request = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let address = request.first().and_then(|line| line.strip_prefix("GET ")?.split(' ').next());
    let (status, kind, body) = match address.and_then(|address| file_for(folder, address)) {
        Some(path) => ("200 OK", media_type(&path), std::fs::read(path)?),
        None => ("404 Not Found", "text/plain", b"Not found\n".to_vec()),
    };
    write!(connection, "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n", body.len())?;
    connection.write_all(b"Cache-Control: no-cache\r\nConnection: close\r\n\r\n")?;
    connection.write_all(&body)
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
