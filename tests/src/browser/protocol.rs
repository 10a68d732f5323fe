//! Chromium's DevTools protocol, over a pipe: JSON messages that end in a zero byte.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::PATIENCE;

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
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

pub(super) struct Connection {
    browser: Child,
    requests: ChildStdin,
    messages: mpsc::Receiver<Value>,
    calls: u64,
    /// Those that have arrived while waiting for answers.
    pub(super) events: Vec<Value>,
    _profile: TempDir,
}

impl Connection {
    pub(super) fn start(flags: &[&str]) -> Self {
        let profile = TempDir::new().unwrap();
        // Chromium's sandbox refuses to run as root.
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        let mut command = Command::new("sh");
        command.args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null"#]);
        command.arg(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
        command.args(FLAGS).args(flags).args(is_root.then_some("--no-sandbox"));
        command.arg(format!("--user-data-dir={}", profile.path().display())).env_remove("DISPLAY");
        let mut browser = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();

        let (output, (sender, messages)) = (BufReader::new(browser.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            output
                .split(0)
                .map_while(|text| serde_json::from_slice(&text.ok()?).ok())
                .try_for_each(|it| sender.send(it))
        });
        Self {
            requests: browser.stdin.take().unwrap(),
            browser,
            messages,
            calls: 0,
            events: Vec::new(),
            _profile: profile,
        }
    }

    /// Without waiting for the answer.
    pub(super) fn send(&mut self, session: Option<&str>, method: &str, params: Value) -> std::io::Result<()> {
        self.calls += 1;
        let mut request = json!({"id": self.calls, "method": method, "params": params});
        session.into_iter().for_each(|session| request["sessionId"] = session.into());
        self.requests.write_all(format!("{request}\0").as_bytes())
    }

    /// The result, or the error.
    #[track_caller]
    pub(super) fn call(&mut self, session: Option<&str>, method: &str, params: Value) -> Result<Value, Value> {
        const MISSING: &str = "Chromium did not start; install it, or name it in CHROMIUM";
        self.send(session, method, params).expect(MISSING);
        loop {
            let mut message = match self.messages.recv_timeout(PATIENCE) {
                Ok(message) => message,
                Err(_) if self.calls == 1 => panic!("{MISSING}"),
                Err(error) => panic!("no answer to {method}: {error}"),
            };
            if message["id"] == self.calls {
                return if message["error"].is_null() { Ok(message["result"].take()) } else { Err(message) };
            }
            self.events.extend(message.get("method").is_some().then_some(message));
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // Asked first, so that it ends its own processes before the profile is removed.
        if self.send(None, "Browser.close", json!({})).is_ok() {
            while self.messages.recv_timeout(PATIENCE / 10).is_ok() {}
        }
        let _ = self.browser.kill().and_then(|()| self.browser.wait());
    }
}
