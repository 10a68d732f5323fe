//! Decides how far a host can take a target.

use super::{Host, Target};

pub const WEB_TRIPLE: &str = "wasm32-unknown-unknown";
const MINGW_TRIPLE: &str = "x86_64-pc-windows-gnu";

#[derive(Debug, PartialEq, Eq)]
pub enum Plan {
    Link { triple: String },
    Check { triple: &'static str, reason: &'static str },
}

impl Plan {
    pub fn best(target: Target, host: &Host) -> Self {
        match target {
            _ if host.target() == Some(target) => Self::Link { triple: host.triple.clone() },
            Target::Web => Self::Link { triple: WEB_TRIPLE.to_owned() },
            Target::Windows if host.has_mingw => Self::Link { triple: MINGW_TRIPLE.to_owned() },
            Target::Windows => Self::check(
                target,
                "to link it, install MinGW-w64 (Debian: gcc-mingw-w64-x86-64-win32; Homebrew: mingw-w64)",
            ),
            Target::Linux => Self::check(target, "it is linked only on Linux"),
            Target::Macos => Self::check(target, "it is linked only on a Mac, with Xcode's command line tools"),
        }
    }

    /// Checks the triple that most people download.
    pub fn check(target: Target, reason: &'static str) -> Self {
        let triple = match target {
            Target::Linux => "x86_64-unknown-linux-gnu",
            Target::Windows => "x86_64-pc-windows-msvc",
            Target::Macos => "aarch64-apple-darwin",
            Target::Web => WEB_TRIPLE,
        };
        Self::Check { triple, reason }
    }

    pub fn triple(&self) -> &str {
        match self {
            Self::Link { triple } => triple,
            Self::Check { triple, .. } => triple,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_links_its_own_system_and_with_mingw_windows() {
        let (linux, windows, mac) = ("aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "x86_64-apple-darwin");
        for (triple, has_mingw, expected) in [
            (linux, false, [Some(linux), None, None]),
            (linux, true, [Some(linux), Some(MINGW_TRIPLE), None]),
            (windows, true, [None, Some(windows), None]),
            (mac, false, [None, None, Some(mac)]),
            ("x86_64-unknown-freebsd", false, [None, None, None]),
        ] {
            let host = Host { triple: triple.to_owned(), has_mingw };
            let plans = [Target::Linux, Target::Windows, Target::Macos].map(|target| Plan::best(target, &host));
            let linked = plans.each_ref().map(|plan| matches!(plan, Plan::Link { .. }).then(|| plan.triple()));
            assert_eq!(linked, expected, "{triple}");
        }
    }
}
