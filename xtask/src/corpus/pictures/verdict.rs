//! Judges what the importer did with one file.

use super::expected::Row;
use super::measure::{Measurement, QUADRANTS};

/// How many files may be refused with a clear message.
pub const MAX_REFUSALS: usize = 3;
/// Photos of a kind that is too common to be refused.
const IPHONE_PHOTOS: &[&str] = &["heic/arrow.heic", "heic/iphone_13_pro_max.HEIC", "phone/apple_gainmap_new.jpg"];
/// Files that get a wider tolerance, since colour engines disagree more about inks.
const CMYK_WITH_PROFILE: &[&str] = &["icc/made-ycck-swop.jpg"];

pub struct Outcome {
    /// `None` if a signal ended the program.
    pub exit_code: Option<i32>,
    pub stderr: String,
    /// The output file, if there is one, or why it is unreadable.
    pub written: Option<Result<Measurement, String>>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Matches,
    /// The file was refused, with this message.
    Refused(String),
    Wrong(String),
}

pub fn judge(row: &Row, outcome: &Outcome) -> Verdict {
    let file = row.file.as_str();
    let message = outcome.stderr.trim();

    match (outcome.exit_code, &outcome.written) {
        (Some(0), Some(Ok(actual))) => {
            let tolerance = if CMYK_WITH_PROFILE.contains(&file) { 5.0 } else { 3.0 };
            difference(actual, &row.expected, tolerance).map_or(Verdict::Matches, Verdict::Wrong)
        }
        (Some(0), Some(Err(reason))) => Verdict::Wrong(format!("the output is unreadable: {reason}")),
        (Some(0), None) => Verdict::Wrong("success was reported, but nothing was written".to_owned()),
        (Some(1), Some(_)) => Verdict::Wrong(format!("refused, but a file was left behind: {message}")),
        (Some(1), None) if message.lines().count() != 1 => {
            Verdict::Wrong(format!("refused without a one-line message: {message:?}"))
        }
        (Some(1), None) if IPHONE_PHOTOS.contains(&file) => Verdict::Wrong(format!("refused: {message}")),
        (Some(1), None) => Verdict::Refused(message.to_owned()),
        (Some(code), _) => Verdict::Wrong(format!("exit code {code}: {message}")),
        (None, _) => Verdict::Wrong(format!("ended by a signal: {message}")),
    }
}

fn difference(actual: &Measurement, expected: &Measurement, tolerance: f64) -> Option<String> {
    if (actual.width, actual.height) != (expected.width, expected.height) {
        return Some(format!("{}x{}, not {}x{}", actual.width, actual.height, expected.width, expected.height));
    }
    QUADRANTS.iter().zip(actual.means).zip(expected.means).find_map(|((quadrant, actual), expected)| {
        let is_close = actual.iter().zip(expected).all(|(actual, expected)| (actual - expected).abs() <= tolerance);
        (!is_close).then(|| format!("the {quadrant} is {actual:.1?}, not within {tolerance} of {expected:.1?}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXPECTED: Measurement = Measurement { width: 30, height: 20, means: [[100.0; 3]; 4] };

    fn verdict(file: &str, outcome: Outcome) -> Verdict {
        judge(&Row { file: file.to_owned(), expected: EXPECTED }, &outcome)
    }

    fn imported(measurement: Measurement) -> Outcome {
        Outcome { exit_code: Some(0), stderr: String::new(), written: Some(Ok(measurement)) }
    }

    fn off_by(error: f64) -> Outcome {
        let mut measurement = EXPECTED;
        measurement.means[3][2] += error;
        imported(measurement)
    }

    fn refused(stderr: &str) -> Outcome {
        Outcome { exit_code: Some(1), stderr: stderr.to_owned(), written: None }
    }

    #[test]
    fn close_results_and_clear_refusals_pass() {
        for (file, outcome, expected) in [
            ("a.JPG", off_by(-3.0), Verdict::Matches),
            (CMYK_WITH_PROFILE[0], off_by(4.9), Verdict::Matches),
            (IPHONE_PHOTOS[0], off_by(0.0), Verdict::Matches),
            ("a.gif", refused("no\n"), Verdict::Refused("no".to_owned())),
        ] {
            assert_eq!(verdict(file, outcome), expected, "{file}");
        }
    }

    #[test]
    fn everything_else_is_wrong() {
        for (file, outcome, reason) in [
            ("a.png", off_by(3.1), "bottom right"),
            ("a.png", off_by(-3.1), "bottom right"),
            (CMYK_WITH_PROFILE[0], off_by(5.1), "not within 5"),
            ("a.avif", off_by(9.0), "not within 3"),
            ("a.jpg", imported(Measurement { width: 20, height: 30, ..EXPECTED }), "20x30, not 30x20"),
            (IPHONE_PHOTOS[1], refused("no\n"), "refused: no"),
            ("a.jpg", Outcome { written: None, ..off_by(0.0) }, "nothing was written"),
            ("a.jpg", Outcome { written: Some(Err("torn".to_owned())), ..off_by(0.0) }, "unreadable"),
            ("a.gif", refused(""), "one-line"),
            ("a.gif", refused("panicked\nno\n"), "one-line"),
            ("a.gif", Outcome { written: Some(Ok(EXPECTED)), ..refused("no\n") }, "left behind"),
            ("a.gif", Outcome { exit_code: Some(101), ..refused("no\n") }, "exit code 101"),
            ("a.gif", Outcome { exit_code: None, ..refused("") }, "signal"),
        ] {
            let verdict = verdict(file, outcome);
            assert!(matches!(&verdict, Verdict::Wrong(text) if text.contains(reason)), "{file}: {verdict:?}");
        }
    }
}
