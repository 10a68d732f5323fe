//! Which licences Piecewise may ship under.

use anyhow::{Result, anyhow};
use spdx::{Expression, Licensee, ParseMode};

/// The allowed licences, in order of preference. Apache's comes first, since its text needs no copyright line.
const PERMISSIVE: &[&str] = &[
    "Apache-2.0",
    "MIT",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Zlib",
    "BSL-1.0",
    "0BSD",
    "CC0-1.0",
    "Unlicense",
    "Unicode-3.0",
    "OFL-1.1",
    "IJG",
];

/// Crates that may have a licence which is not permissive.
const EXCEPTIONS: &[(&str, &str)] = &[
    // `directories` needs this one, whose terms bind only its own files, and are met by saying where its source is.
    ("option-ext", "MPL-2.0"),
    // Only its emoji are used, and not the font that has this licence.
    ("epaint_default_fonts", "Ubuntu-font-1.0"),
];

/// The SPDX names of the licences under which a crate is used.
pub fn chosen_licences(name: &str, expression: &str) -> Result<Vec<&'static str>> {
    let offered = Expression::parse_mode(expression, ParseMode::LAX)
        .map_err(|error| anyhow!("its licence, {expression}, cannot be read: {}", error.reason))?;
    let excepted = EXCEPTIONS.iter().filter(|(excepted, _)| *excepted == name).map(|(_, licence)| licence);
    let accepted = Vec::from_iter(PERMISSIVE.iter().chain(excepted).filter_map(|name| Licensee::parse(name).ok()));
    let chosen = offered
        .minimized_requirements(&accepted)
        .map_err(|_| anyhow!("its licence, {expression}, is not known to be permissive"))?;
    Ok(chosen.iter().filter_map(|chosen| chosen.license.id()).map(|id| id.name).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_permissive_choice_is_taken() {
        for (expression, expected) in [
            ("MIT/Apache-2.0", &["Apache-2.0"][..]),
            ("GPL-2.0-only OR MIT", &["MIT"]),
            ("(MIT OR Apache-2.0) AND IJG", &["Apache-2.0", "IJG"]),
        ] {
            assert_eq!(chosen_licences("any", expression).unwrap(), expected);
        }
        for licence in PERMISSIVE {
            assert_eq!(chosen_licences("any", licence).unwrap(), [*licence]);
        }
    }

    #[test]
    fn any_other_licence_is_refused_by_name() {
        for expression in ["AGPL-3.0-only", "MIT AND LGPL-2.1-or-later", "SSPL-1.0", "MPL-2.0", "ask me first"] {
            assert!(chosen_licences("any", expression).unwrap_err().to_string().contains(expression));
        }
    }

    #[test]
    fn an_exception_is_for_one_crate_and_one_licence() {
        assert_eq!(chosen_licences("option-ext", "MPL-2.0").unwrap(), ["MPL-2.0"]);
        assert!(chosen_licences("option-ext", "GPL-3.0-only").is_err());
    }
}
