use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use crate::{PATIENCE, User, wait_for};

/// A running `piecewise-server`. Dropping it kills the server, as `kill -9` does.
pub struct Server {
    child: Child,
    /// Its IP address and port.
    pub address: String,
    pub data: PathBuf,
}

/// What `table share` prints.
pub struct Links {
    pub players: String,
    pub onlookers: String,
    pub host: String,
}

impl Links {
    #[track_caller]
    pub fn read(printed: &str) -> Self {
        let mut lines = printed.lines();
        let mut after = |label| lines.next().and_then(|line| line.strip_prefix(label)).expect(printed).to_owned();
        Self { players: after(""), onlookers: after("onlookers: "), host: after("host: ") }
    }
}

impl Server {
    /// Starts a server on the user's folder `data`, and on a free port unless the flags name one.
    pub fn start(user: &User, data: &str, flags: &[&str]) -> Self {
        Self::start_with(user.command("piecewise-server", flags), user.path(data))
    }

    pub fn start_with(mut command: Command, data: PathBuf) -> Self {
        if !command.get_args().any(|flag| flag == "--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        let log = File::options().create(true).append(true).open(data.with_extension("log")).unwrap();
        Self::spawn(command.arg("--data").arg(&data).stderr(log), data)
    }

    /// Runs `command` as it is, and waits for its address.
    pub fn spawn(command: &mut Command, data: PathBuf) -> Self {
        let child = command.stdout(Stdio::piped()).spawn().unwrap();
        let (mut server, mut line) = (Self { child, address: String::new(), data }, String::new());
        BufReader::new(server.child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.strip_prefix("http://").and_then(|rest| rest.strip_suffix("/\n"));
        server.address = address.unwrap_or_else(|| panic!("{line}{}", server.log())).to_owned();
        server
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn key(&self) -> String {
        fs::read_to_string(self.data.join("key")).unwrap().trim().to_owned()
    }

    /// What all servers on this folder have logged.
    pub fn log(&self) -> String {
        fs::read_to_string(self.data.with_extension("log")).unwrap()
    }

    #[track_caller]
    pub fn share(&self, user: &User, game: &str) -> Links {
        Links::read(&user.cli(&["table", "share", game, "--server", &self.url(), "--key", &self.key()]).text())
    }

    /// The whole answer to a request, with its status line and headers.
    pub fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").as_bytes()).unwrap();
        io::read_to_string(stream).unwrap()
    }

    /// A figure of `/metrics`, by what follows `piecewise_` in its name.
    #[track_caller]
    pub fn metric(&self, name: &str) -> f64 {
        let (text, start) = (self.get("/metrics"), format!("piecewise_{name} "));
        text.lines().find_map(|line| line.strip_prefix(&start)).expect(&text).parse().unwrap()
    }

    /// Kills the server at once, and waits until it has gone.
    pub fn kill(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }

    /// Sends SIGTERM, and gives the exit code.
    pub fn terminate(&mut self) -> Option<i32> {
        assert!(Command::new("sh").args(["-c", &format!("kill {}", self.child.id())]).status().unwrap().success());
        wait_for("the server to stop", || self.child.try_wait().unwrap()).code()
    }

    /// Kills the server if it runs, and starts another in its place.
    pub fn restart(&mut self, user: &User, flags: &[&str]) {
        self.kill();
        let command = user.command("piecewise-server", &[flags, &["--listen", &self.address]].concat());
        *self = Self::start_with(command, self.data.clone());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
