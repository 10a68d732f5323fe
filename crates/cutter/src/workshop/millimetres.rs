use std::fmt;

/// A length that is written to the micrometre, without trailing zeros.
#[derive(Clone, Copy)]
pub(super) struct Mm(pub(super) f64);

impl fmt::Display for Mm {
    // Whole numbers are written several times as fast as floats, and a large cut has millions.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let micrometres = (self.0 * 1000.0).round() as i64;
        let sign = if micrometres < 0 { "-" } else { "" };
        let whole = micrometres.unsigned_abs() / 1000;
        match micrometres.unsigned_abs() % 1000 {
            0 => write!(f, "{sign}{whole}"),
            part if part % 100 == 0 => write!(f, "{sign}{whole}.{}", part / 100),
            part if part % 10 == 0 => write!(f, "{sign}{whole}.{:02}", part / 10),
            part => write!(f, "{sign}{whole}.{part:03}"),
        }
    }
}
