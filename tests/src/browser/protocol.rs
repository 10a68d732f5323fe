//! Chromium's DevTools protocol, over a pipe: JSON messages that end in a zero byte.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, mpsc};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::PATIENCE;

/// A name for this machine on which a page is no secure context.
pub const INSECURE_HOST: &str = "puzzles.test";

const FLAGS: &[&str] = &[
    "--headless",
    "--accept-lang=en",
    "--remote-debugging-pipe",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP puzzles.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/// Gives Chromium its pipes as descriptors 3 and 4, and removes its profile once it has ended.
const LAUNCHER: &str = r#""$@" --user-data-dir="$0" 3<&0 4>&1 </dev/null >/dev/null; rm -rf "$0""#;

/// One Chromium, which many threads may use at once. It ends with this program, which closes its pipe.
pub(super) struct Connection {
    requests: Mutex<ChildStdin>,
    calls: AtomicU64,
    inbox: Arc<Mutex<Inbox>>,
}

#[derive(Default)]
struct Inbox {
    /// Where to send the answer to each call that is waited for.
    callers: HashMap<u64, mpsc::Sender<Value>>,
    /// The events that have not been taken yet, by session.
    events: HashMap<String, Vec<Value>>,
}

impl Inbox {
    fn receive(&mut self, message: Value) {
        if let Some(id) = message["id"].as_u64() {
            self.callers.remove(&id).and_then(|caller| caller.send(message).ok());
        } else if let Some(session) = message["sessionId"].as_str() {
            self.events.entry(session.to_owned()).or_default().push(message);
        }
    }
}

impl Connection {
    pub(super) fn start(flags: &[&str]) -> Self {
        let profile = TempDir::new().unwrap().keep();
        // Chromium's sandbox refuses to run as root.
        let is_root = profile.metadata().unwrap().uid() == 0;
        let mut command = Command::new("sh");
        command.args(["-c", LAUNCHER]).arg(profile).arg(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
        command.args(FLAGS).args(flags).args(is_root.then_some("--no-sandbox")).env_remove("DISPLAY");
        let mut browser = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();

        let requests = Mutex::new(browser.stdin.take().unwrap());
        let connection = Self { requests, calls: AtomicU64::new(0), inbox: Arc::default() };
        let (output, inbox) = (BufReader::new(browser.stdout.take().unwrap()), Arc::clone(&connection.inbox));
        std::thread::spawn(move || {
            for message in output.split(0).map_while(|text| serde_json::from_slice(&text.ok()?).ok()) {
                inbox.lock().unwrap().receive(message);
            }
            let ended = browser.wait();
            inbox.lock().unwrap().callers.clear();
            ended
        });
        let answer = connection.send(None, "Browser.getVersion", json!({})).recv_timeout(PATIENCE);
        answer.expect("Chromium did not start; install it, or name it in CHROMIUM");
        connection
    }

    /// Sends a call without waiting for its answer, which comes through the receiver.
    pub(super) fn send(&self, session: Option<&str>, method: &str, params: Value) -> mpsc::Receiver<Value> {
        let (id, (caller, answer)) = (self.calls.fetch_add(1, Ordering::Relaxed), mpsc::channel());
        let mut request = json!({"id": id, "method": method, "params": params});
        session.into_iter().for_each(|session| request["sessionId"] = session.into());
        self.inbox.lock().unwrap().callers.insert(id, caller);
        if self.requests.lock().unwrap().write_all(format!("{request}\0").as_bytes()).is_err() {
            self.inbox.lock().unwrap().callers.remove(&id);
        }
        answer
    }

    /// Makes a call, and waits for its result or its error.
    #[track_caller]
    pub(super) fn call(&self, session: Option<&str>, method: &str, params: Value) -> Result<Value, Value> {
        match self.send(session, method, params).recv_timeout(PATIENCE) {
            Ok(mut answer) if answer["error"].is_null() => Ok(answer["result"].take()),
            Ok(answer) => Err(answer),
            Err(error) => panic!("no answer to {method}: {error}"),
        }
    }

    /// Lends out the events of a session that have not been taken yet.
    pub(super) fn with_events<T>(&self, session: &str, work: impl FnOnce(&mut Vec<Value>) -> T) -> T {
        work(self.inbox.lock().unwrap().events.entry(session.to_owned()).or_default())
    }
}
