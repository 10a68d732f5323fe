//! Lengths as the player reads and types them.

use piecewise_cutter::workshop::Sheet;
use piecewise_ui::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Millimetres,
    Inches,
}

impl Unit {
    fn mm(self) -> f64 {
        if self == Self::Inches { Sheet::MM_PER_INCH } else { 1.0 }
    }

    /// The number of this unit in a length, to a tenth of a millimetre or a hundredth of an inch.
    pub(super) fn number(self, mm: f64, words: Words) -> String {
        let rounded = if self == Self::Inches { mm / self.mm() } else { (mm * 10.0).round() / 10.0 };
        words.hundredths(rounded).trim_end_matches('0').trim_end_matches([',', '.']).to_owned()
    }

    pub(super) fn written(self, mm: f64, words: Words) -> String {
        let key = if self == Self::Inches { "workshop-length-in" } else { "workshop-length-mm" };
        t!(words, key, length = self.number(mm, words))
    }

    /// The next whole millimetre, or quarter of an inch.
    pub(super) fn rounded_up(self, mm: f64) -> f64 {
        let step = if self == Self::Inches { self.mm() / 4.0 } else { 1.0 };
        (mm / step).ceil() * step
    }

    /// The millimetres in a typed number of this unit. A comma and a point both start a fraction, unless it is this
    /// language's separator before exactly three digits.
    pub(super) fn read(self, typed: &str, words: Words) -> Option<f64> {
        let typed = typed.replace(char::is_whitespace, "");
        let typed = match typed.split_once(&t!(words, "thousands-separator")) {
            Some((thousands, rest)) if thousands != "0" && rest.bytes().take_while(u8::is_ascii_digit).count() == 3 => {
                format!("{thousands}{rest}")
            }
            _ => typed,
        };
        // Whole numbers are read, since a reader of floats would lengthen a browser's download.
        let (whole, fraction) = typed.split_once([',', '.']).unwrap_or((&typed, ""));
        let digits: u32 = format!("{whole}{fraction}").parse().ok()?;
        Some(f64::from(digits) / 10_f64.powi(fraction.len() as i32) * self.mm())
    }
}
