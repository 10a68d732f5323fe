//! Links and servers' addresses, as people type and copy them.

use piecewise_net::{Link, LinkError, ServerUrl};

const FRAGMENT: &str = "#table-0123456789-abcdefghjkmnpqrstvwxyz0123";

#[test]
fn a_link_is_read_however_it_was_copied() {
    let clean = format!("https://example.org/puzzles/{FRAGMENT}");
    for text in [
        format!("  {clean}\r\n"),
        format!("<{clean}>"),
        format!("“{clean}”"),
        format!("\u{feff}{clean}"),
        format!("onlookers: {clean}"),
        format!("Come and play ({clean})."),
        format!("https://example.org/puzzles{FRAGMENT}"),
        format!("https://example.org/puzzles/index.html?webgl{FRAGMENT}"),
        format!("example.org/puzzles/{}", FRAGMENT.to_uppercase()),
    ] {
        assert_eq!(text.parse::<Link>().map(|link| link.to_string()), Ok(clean.clone()), "{text}");
    }
    assert_eq!(clean.parse::<Link>().unwrap().socket(), "wss://example.org/puzzles/tables/0123456789");
    for (text, error) in [
        (&clean[..clean.len() - 1], LinkError::Damaged),
        (&clean.replace("0123456789", "../../key."), LinkError::Damaged),
        (&clean.replace("https", "file"), LinkError::Damaged),
        (FRAGMENT, LinkError::Damaged),
        ("https://example.org/#jigsaw1", LinkError::NotALink),
        ("", LinkError::NotALink),
    ] {
        assert_eq!(text.parse::<Link>(), Err(error), "{text}");
    }
}

#[test]
fn an_address_keeps_its_scheme_and_gets_tls_if_it_has_none_and_can_have_it() {
    for (text, socket) in [
        ("example.org", "wss://example.org/tables/t"),
        (" HTTP://Example.org:8080/a/ ", "ws://Example.org:8080/a/tables/t"),
        ("wss://example.org/a", "wss://example.org/a/tables/t"),
        ("192.168.1.5:7340", "ws://192.168.1.5:7340/tables/t"),
        ("[::1]:7340", "ws://[::1]:7340/tables/t"),
        ("localhost:7340", "ws://localhost:7340/tables/t"),
        ("attic.local", "ws://attic.local/tables/t"),
    ] {
        assert_eq!(text.parse::<ServerUrl>().map(|server| server.socket("t")).as_deref(), Ok(socket));
    }
    for text in [
        "",
        "ftp://example.org",
        "http://",
        "a b",
        "http://user@example.org",
        "http://example.org/?a",
        "http://a/\r\nb: c",
    ] {
        assert_eq!(text.parse::<ServerUrl>(), Err(LinkError::NotAnAddress), "{text}");
    }
}
