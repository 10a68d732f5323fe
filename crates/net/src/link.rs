//! The address of a server, and the link to a table on it. A link's secret follows its `#`, so that a browser sends it
//! to no server and no log.

use std::fmt;
use std::net::Ipv4Addr;
use std::str::FromStr;

const FRAGMENT_START: &str = "table-";
/// The letters and digits that cannot be taken for each other.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const NAME_LENGTH: usize = 10;
/// With five bits to a character, a secret has 130 bits.
const SECRET_LENGTH: usize = 26;

/// Fills a buffer with bytes that nobody can guess.
pub type Random<'a> = &'a mut dyn FnMut(&mut [u8]);

fn word<const LENGTH: usize>(random: Random) -> String {
    let mut bytes = [0; LENGTH];
    random(&mut bytes);
    String::from_iter(bytes.map(|byte| char::from(ALPHABET[usize::from(byte % 32)])))
}

fn is_word(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| ALPHABET.contains(&byte))
}

pub fn new_secret(random: Random) -> String {
    word::<SECRET_LENGTH>(random)
}

pub fn new_table_name(random: Random) -> String {
    word::<NAME_LENGTH>(random)
}

pub fn is_table_name(text: &str) -> bool {
    is_word(text, NAME_LENGTH)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("that is not a server's address, such as https://example.org/puzzles")]
    NotAnAddress,
    #[error("that is not a link to a table, which ends in #table- and two groups of letters and digits")]
    NotALink,
    #[error("the link to the table is cut short or mistyped; copy the whole of it")]
    Damaged,
}

/// A server's address as it was given, with a scheme and a final slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerUrl(String);

impl ServerUrl {
    /// Whether the address is one for TLS, and all that follows its scheme.
    fn parts(&self) -> (bool, &str) {
        let (scheme, rest) = self.0.split_once("://").unwrap_or_default();
        (scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("wss"), rest)
    }

    /// The address of a table's WebSocket.
    pub fn socket(&self, table: &str) -> String {
        let (is_secure, rest) = self.parts();
        format!("{}://{rest}tables/{table}", if is_secure { "wss" } else { "ws" })
    }

    /// The server's name and port, to show to a player.
    pub fn host(&self) -> &str {
        self.parts().1.split('/').next().unwrap_or_default()
    }
}

impl FromStr for ServerUrl {
    type Err = LinkError;

    /// An address without a scheme gets TLS, unless it is one of those that no certificate is issued for.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").map_or((None, text), |(scheme, rest)| (Some(scheme), rest));
        let host = rest.split(['/', ':']).next().unwrap_or_default().to_lowercase();
        let is_local = host.parse::<Ipv4Addr>().is_ok() || !host.contains('.') || host.ends_with(".local");
        let scheme = scheme.unwrap_or(if is_local { "http" } else { "https" });
        let is_known = ["http", "https", "ws", "wss"].iter().any(|known| known.eq_ignore_ascii_case(scheme));
        let is_stray = |c: char| c.is_whitespace() || c.is_control() || "?#@\\\"<>".contains(c);
        if !is_known || host.is_empty() || rest.contains(is_stray) {
            return Err(LinkError::NotAnAddress);
        }
        Ok(Self(format!("{scheme}://{rest}{}", if rest.ends_with('/') { "" } else { "/" })))
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: ServerUrl,
    pub table: String,
    pub secret: String,
}

impl Link {
    /// Whether `text` is meant as a link to a table, even if it is not a valid one.
    pub fn is_meant_by(text: &str) -> bool {
        let text = text.trim().to_lowercase();
        text.contains(&format!("#{FRAGMENT_START}")) && !text.contains('\n')
    }

    /// What follows the link's `#`.
    pub fn fragment(&self) -> String {
        format!("{FRAGMENT_START}{}-{}", self.table, self.secret)
    }

    pub fn socket(&self) -> String {
        self.server.socket(&self.table)
    }

    /// Whether both links lead to one table. Nothing that is meant for one server may be sent to another.
    pub fn is_same_table(&self, other: &Self) -> bool {
        self.socket().eq_ignore_ascii_case(&other.socket())
    }

    pub fn with_secret(&self, secret: &str) -> Self {
        Self { secret: secret.to_owned(), ..self.clone() }
    }
}

impl FromStr for Link {
    type Err = LinkError;

    /// Reads a link as it is copied from a message: among other words, in brackets or quotes, or before a full stop.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let word = text.split_whitespace().find(|word| Self::is_meant_by(word)).ok_or(LinkError::NotALink)?;
        let (page, fragment) =
            word.trim_matches(|c: char| !c.is_alphanumeric() && c != '#').split_once('#').unwrap_or_default();
        let (fragment, page) = (fragment.to_lowercase(), page.split('?').next().unwrap_or(page));
        let parts = fragment.strip_prefix(FRAGMENT_START).and_then(|rest| rest.split_once('-'));
        let is_whole = |&(table, secret): &(&str, &str)| is_table_name(table) && is_word(secret, SECRET_LENGTH);
        let (table, secret) = parts.filter(is_whole).ok_or(LinkError::Damaged)?;
        let server = page.strip_suffix("index.html").unwrap_or(page).parse().map_err(|_| LinkError::Damaged)?;
        Ok(Self { server, table: table.to_owned(), secret: secret.to_owned() })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.server, self.fragment())
    }
}
