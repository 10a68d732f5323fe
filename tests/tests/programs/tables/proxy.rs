//! Two servers behind nginx, with the configuration that `docs/server.md` shows.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use piecewise_tests::{Links, Ran, Server, User, wait_for};
use serde_json::Value;

use super::{GAME, block_in, file_of, user_with_game};

const PAGE: &str = include_str!("../../../../docs/server.md");

struct Proxy {
    nginx: Child,
    address: String,
}

/// Makes `NAME.pem` and `NAME.key`.
fn make_certificate(user: &User, name: &str, more: &str) {
    let flags = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
    let flags = format!("{flags} -subj /CN={name} -keyout {name}.key -out {name}.pem {more}");
    Ran::of(Command::new("openssl").args(flags.split_whitespace()).current_dir(user.path("")), b"").text();
}

impl Proxy {
    fn start(user: &User, servers: &[Server; 2]) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let mut site = block_in(PAGE, "nginx").to_owned();
        for (shown, own) in [
            ("listen 443", &*format!("listen {address}")),
            ("127.0.0.1:7340 ", &format!("{} ", servers[0].address)),
            ("127.0.0.1:7350 ", &format!("{} ", servers[1].address)),
            ("/etc/ssl/example.org/fullchain.pem", "proxy.pem"),
            ("/etc/ssl/example.org/privkey.pem", "proxy.key"),
        ] {
            assert!(site.contains(shown), "{shown}");
            site = site.replace(shown, own);
        }
        // nginx is one process here, and keeps all its files in the user's folder.
        let folders =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path temp;"));
        let whole = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log access.log; {} {site} }}",
            folders.concat()
        );
        fs::write(user.path("nginx.conf"), whole).unwrap();
        let mut command = Command::new(if Path::new("/usr/sbin/nginx").exists() { "/usr/sbin/nginx" } else { "nginx" });
        command.args(["-e", "error.log", "-c", "nginx.conf", "-p"]).arg(user.path("")).stdin(Stdio::null());
        let mut proxy = Self { nginx: command.spawn().unwrap(), address };
        wait_for("nginx", || {
            assert_eq!(proxy.nginx.try_wait().unwrap(), None, "{:?}", fs::read_to_string(user.path("error.log")));
            TcpStream::connect(&proxy.address).ok()
        });
        proxy
    }

    fn get(&self, user: &User, path: &str) -> String {
        let mut client = Command::new("openssl");
        client.args(["s_client", "-quiet", "-connect", &self.address, "-CAfile"]).arg(user.path("authority.pem"));
        let request = format!("GET {path} HTTP/1.0\r\nHost: {}\r\n\r\n", self.address);
        String::from_utf8(Ran::of(&mut client, request.as_bytes()).output).unwrap()
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        let _ = self.nginx.kill().and_then(|()| self.nginx.wait());
    }
}

#[test]
fn tables_are_played_through_tls_under_a_prefix_on_two_servers() {
    let user = user_with_game("100");
    make_certificate(&user, "authority", "");
    make_certificate(&user, "other-authority", "");
    let leaf = "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    make_certificate(&user, "proxy", &format!("-CA authority.pem -CAkey authority.key {leaf}"));
    fs::create_dir(user.path("site")).unwrap();
    fs::write(user.path("site/index.html"), "the page").unwrap();
    let mut servers = ["one", "two"].map(|name| {
        fs::create_dir(user.path(name)).unwrap();
        fs::write(user.path(name).join("key"), "the common key\n").unwrap();
        let mut command = user.command("piecewise-server", &[]);
        command.env("PIECEWISE_SITE", user.path("site"));
        Server::start_with(command, user.path(name))
    });
    let proxy = Proxy::start(&user, &servers);
    let trusting = |authority: &str, arguments: &[&str]| {
        let mut command = user.command("piecewise-cli", arguments);
        Ran::of(command.env("SSL_CERT_FILE", user.path(authority)).env_remove("SSL_CERT_DIR"), b"")
    };
    let cli = |arguments: &[&str]| trusting("authority.pem", arguments);
    let url = format!("https://{}/puzzles", proxy.address);
    let share = ["table", "share", GAME, "--server", &url, "--key", "the common key"];
    trusting("other-authority.pem", &share).assert_one_line_error(1, "certificate");

    // Names are random, so tables are made until each server has one.
    let mut links = [None, None];
    let links = wait_for("a table on each server", || {
        let link = Links::read(&cli(&share).text()).players;
        assert!(link.starts_with(&format!("{url}/#table-")), "{link}");
        let is_there = servers.each_ref().map(|server| file_of(server, &link, "piecewise").exists());
        assert_ne!(is_there[0], is_there[1]);
        links[usize::from(is_there[1])] = Some(link);
        links[0].clone().zip(links[1].clone()).map(<[String; 2]>::from)
    });
    let bots = |link| cli(&["table", "bots", link, "--players", "4", "--seconds", "1.2", "--json"]).text();
    let reports = std::thread::scope(|scope| {
        links.each_ref().map(|link| scope.spawn(|| bots(link))).map(|it| it.join().unwrap())
    });
    for (server, report) in servers.iter().zip(reports) {
        let report: Value = serde_json::from_str(&report).unwrap();
        assert!(report["agree"] == true && report["acknowledged"] != 0, "{report}");
        assert_eq!(report["acknowledged"].as_f64(), Some(server.metric("moves_total")));
    }

    assert!(proxy.get(&user, "/puzzles/").ends_with("the page"));
    assert!(proxy.get(&user, "/puzzles").contains("/puzzles/\r\n"));
    assert!(proxy.get(&user, "/puzzles/health").ends_with("ok\n"));
    assert!(proxy.get(&user, "/puzzles/metrics").starts_with("HTTP/1.1 404"));

    // The other server must not answer for one that is away, or its players would be told that their table is gone.
    let fetch = |link: &str| cli(&["table", "fetch", link, "-o", "-"]);
    servers[0].kill();
    (0..2).for_each(|_| fetch(&links[0]).assert_one_line_error(1, "502"));
    servers[0].restart(&user, &[]);
    assert_eq!(links.each_ref().map(|link| fetch(link).code), [Some(0); 2]);
    let requests = fs::read_to_string(user.path("access.log")).unwrap();
    assert!(
        links
            .iter()
            .map(|link| super::parts(link))
            .all(|(table, secret)| requests.contains(table) && !requests.contains(secret))
    );
}
