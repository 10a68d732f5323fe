//! What a server's owner sees: starting it, the site, the health check, the metrics and the log.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use piecewise_tests::{Ran, Server, User};
use serde_json::{Value, json};

use super::visitor::{Visitor, token_of};
use super::{GAME, file_of, one_table, parts};

#[test]
fn a_server_that_cannot_start_says_why() {
    let user = User::default();
    let server = Server::start(&user, "data", &[]);
    for (listen, data, cause) in [
        (&*server.address, "other", "cannot listen on"),
        ("127.0.0.1:0", "data", "another server is using"),
        ("127.0.0.1:0", "photo.png", "photo.png"),
    ] {
        let mut command = user.command("piecewise-server", &["--listen", listen, "--data", data]);
        Ran::of(&mut command, b"").assert_one_line_error(1, cause);
    }
    assert_eq!(Ran::of(&mut user.command("piecewise-server", &["--listen", "7"]), b"").code, Some(2));
}

#[test]
fn every_flag_is_documented_and_has_its_manual_page_and_completion() {
    let (user, page) = (User::default(), include_str!("../../../../docs/server.md"));
    let run = |flags: &[&str]| Ran::of(&mut user.command("piecewise-server", flags), b"").text();
    let (help, completions, _) = (run(&["--help"]), run(&["--completions", "bash"]), run(&["--man-pages", "man"]));
    let manual = fs::read_to_string(user.path("man/piecewise-server.1")).unwrap().replace("\\-", "-");
    let flags = Vec::from_iter(help.split_whitespace().filter(|word| word.starts_with("--")));
    assert!(flags.contains(&"--max-players"), "{help}");
    for flag in flags {
        assert_eq!([page, &manual, &completions].map(|text| text.contains(flag)), [true; 3], "{flag}");
    }
}

#[test]
fn only_files_inside_the_site_are_served() {
    let user = User::default();
    let start = || {
        let mut command = user.command("piecewise-server", &[]);
        command.env("PIECEWISE_SITE", user.path("site"));
        Server::start_with(command, user.path("data"))
    };
    assert!(start().get("/").contains("lacks the browser app"));

    fs::create_dir(user.path("site")).unwrap();
    fs::write(user.path("site/index.html"), "the page").unwrap();
    fs::write(user.path("site/start.js"), "the script").unwrap();
    let server = start();
    for (path, text) in [("/?webgl", "the page"), ("/start.js", "the script")] {
        let answer = server.get(path);
        assert!(answer.ends_with(text) && answer.contains("cache-control: no-cache"), "{answer}");
    }
    let absolute = format!("/{}", user.path("data/key").display());
    for path in ["/../data/key", "/%2e%2e/data/key", "/..\\data\\key", &absolute, "/key", "/tables", "/tables/"] {
        assert!(server.get(path).starts_with("HTTP/1.1 4"), "{path}");
    }
}

#[test]
fn the_log_and_the_metrics_tell_of_play_and_hold_nothing_private() {
    let (user, mut server, links) = one_table(&[]);
    let mut host = Visitor::join(&server, &links.host, "Adelheid");
    host.make_move(1);
    host.send(json!({"Say": "Meet me at noon"}));
    host.send(json!({"Order": "ReplaceLinks"}));
    let new_secrets = host.expect("Secrets");
    assert_eq!(Visitor::knock(&server, &links.players, "Bertram").farewell(), "NoTable");
    user.cli(&["table", "share", GAME, "--server", &server.url(), "--key", "a-near-miss"]);
    let size = fs::metadata(file_of(&server, &links.host, "piecewise")).unwrap().len() as f64;
    assert_eq!(
        ["tables", "open_tables", "moves_total", "stored_bytes"].map(|name| server.metric(name)),
        [1.0, 1.0, 1.0, size]
    );
    host.send(json!({"Meet me at noon": 1}));
    assert!(host.farewell()["BadMessage"].is_string());

    let (health, metrics) = (server.get("/health"), server.get("/metrics"));
    assert!(health.starts_with("HTTP/1.1 200") && metrics.ends_with("# EOF\n"), "{health}{metrics}");
    for name in metrics.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next()) {
        assert!(include_str!("../../../../docs/server.md").contains(name), "{name} is not documented");
    }
    assert_eq!(server.terminate(), Some(0));
    let (log, key, token) = (server.log(), server.key(), token_of("Adelheid"));
    let lines = Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!(lines.iter().any(|line| line["message"] == "table made" && line["table"] == parts(&links.host).0), "{log}");
    assert!(!metrics.contains(parts(&links.host).0));
    let mut private = vec![&*key, &token, "a-near-miss", "Adelheid", "Bertram", "noon"];
    private.extend([&links.players, &links.onlookers, &links.host].map(|link| parts(link).1));
    private.extend(new_secrets.as_object().unwrap().values().filter_map(Value::as_str));
    for word in private {
        assert!(!log.contains(word) && !metrics.contains(word), "{word} is in\n{log}{metrics}");
    }
    for file in
        [server.data.join("key"), file_of(&server, &links.host, "json"), file_of(&server, &links.host, "piecewise")]
    {
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o077, 0, "{}", file.display());
        assert!(!String::from_utf8_lossy(&fs::read(file).unwrap()).contains(&token));
    }
}

#[test]
fn a_log_that_nobody_reads_holds_up_nothing() {
    let user = User::default();
    let mut command = user.command("piecewise-server", &["--listen", "127.0.0.1:0"]);
    let server = Server::spawn(command.stderr(Stdio::piped()), user.path("piecewise/server"));
    // Each refusal is a line of about 100 bytes, and a pipe holds 64 KiB.
    for _ in 0..800 {
        let mut visitor = Visitor::connect(&server, "0123456789");
        visitor.send(json!({"Hello": {"version": 0}}));
        visitor.expect("Farewell");
    }
    assert_eq!(server.key().len(), 26);
}
