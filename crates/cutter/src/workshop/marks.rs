//! The registration marks, which the cut and the print have in the same places.

use super::Sheet;

const OFFSET_MM: f64 = Sheet::MARK_OFFSET_MM;
const ARM_MM: f64 = 2.75;
pub(super) const STROKE_MM: f64 = 0.2;

/// A stroke on a sheet, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Line([f64; 2], [f64; 2]),
    /// A centre and a radius.
    Ring([f64; 2], f64),
}

/// A cross in a ring beyond each corner. The top left one has a second ring, to show which way up the sheet goes.
pub(super) fn registration_marks(sheet: Sheet) -> Vec<Mark> {
    let [right, bottom] = sheet.size_mm().map(|side| side + OFFSET_MM);
    let mut marks = vec![Mark::Ring([-OFFSET_MM; 2], 2.2)];
    for [x, y] in [[-OFFSET_MM; 2], [right, -OFFSET_MM], [right, bottom], [-OFFSET_MM, bottom]] {
        marks.push(Mark::Ring([x, y], 1.4));
        marks.extend([Mark::Line([x - ARM_MM, y], [x + ARM_MM, y]), Mark::Line([x, y - ARM_MM], [x, y + ARM_MM])]);
    }
    marks
}
