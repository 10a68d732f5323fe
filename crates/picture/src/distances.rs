//! How far each pixel of a small square is from some lines.

/// This many pixels of a row are measured together, which the compiler vectorises.
const LANES: usize = 8;
/// Beyond a corner two segments are equally near. This factor on the distance along each favours the one that faces the
/// pixel more squarely.
const ALONG_WEIGHT: f32 = 1.04;

/// A straight line, in pixels from the square's top left corner.
#[derive(Clone, Copy)]
pub struct Segment {
    pub from: [f32; 2],
    pub to: [f32; 2],
    pub label: u8,
}

/// What the segments are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    /// Closed loops, which have an inside.
    Loops,
    /// Any lines. A pixel counts as inside if it lies to the right of the nearest, and their labels are not kept.
    Open,
}

/// Measures distances. It keeps its buffers from one square to the next.
#[derive(Default)]
pub struct DistanceMeter {
    /// Each pixel's squared distance, whose lowest eight bits are the nearest segment's label or side.
    nearest: Vec<f32>,
    /// Whether an odd number of segments pass between each pixel and the one to its left.
    crossings: Vec<u8>,
}

impl DistanceMeter {
    /// Fills the `rows` of a square with this `side`. A pixel's red and green fall from 255 on a line to 0 at the two
    /// `reaches`, of which the second is the longer. Its blue is 255 inside, and its alpha is the nearest line's label.
    pub fn measure(
        &mut self,
        (segments, lines): (&[Segment], Lines),
        (side, reaches): (usize, [f32; 2]),
        rows: &mut dyn Iterator<Item = &mut [[u8; 4]]>,
    ) {
        let (stride, far) = (side + LANES, labelled(reaches[1] * reaches[1] * 1.001, 0));
        self.nearest.clear();
        self.nearest.resize(stride * side, far);
        self.crossings.clear();
        self.crossings.resize(stride * side, 0);
        for &segment in segments {
            self.approach(segment, lines, side, reaches[1]);
            if lines == Lines::Loops {
                self.cross(segment, side);
            }
        }
        let slopes = reaches.map(|reach| 255.0 / reach);
        for ((row, nearest), crossings) in rows.zip(self.nearest.chunks(stride)).zip(self.crossings.chunks(stride)) {
            let mut is_within = 0;
            for ((pixel, &nearest), &crossing) in row[..side].iter_mut().zip(nearest).zip(crossings) {
                is_within ^= crossing;
                let [red, green] = match nearest < far {
                    true => slopes.map(|slope| (255.5 - nearest.sqrt() * slope) as u8),
                    false => [0; 2],
                };
                let kept = nearest.to_bits() as u8;
                *pixel = if lines == Lines::Loops { [red, green, is_within, kept] } else { [red, green, kept, 0] };
            }
        }
    }

    fn approach(&mut self, Segment { from, to, label }: Segment, lines: Lines, side: usize, reach: f32) {
        let (x, y) = (to[0] - from[0], to[1] - from[1]);
        let length = (x * x + y * y).sqrt();
        if length < 1e-6 {
            return;
        }
        let (heading, half, middle) = ([x / length, y / length], length / 2.0, [from[0] + x / 2.0, from[1] + y / 2.0]);
        let [columns, rows] = [0, 1].map(|axis| {
            let (least, most) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
            (least - reach + 0.5) as usize..((most + reach + 0.5) as usize).min(side)
        });
        let [on_left, on_right] = if lines == Lines::Loops { [label; 2] } else { [0, u8::MAX] };
        for column in columns.step_by(LANES) {
            let offsets: [f32; LANES] = std::array::from_fn(|lane| (column + lane) as f32 + 0.5 - middle[0]);
            for row in rows.clone() {
                let (down, start) = (row as f32 + 0.5 - middle[1], row * (side + LANES) + column);
                let nearest: &mut [f32; LANES] = self.nearest[start..].first_chunk_mut().expect("rows are padded");
                for (nearest, right) in nearest.iter_mut().zip(offsets) {
                    let beyond = (right * heading[0] + down * heading[1]).abs() - half;
                    let (beyond, across) =
                        (if beyond > 0.0 { beyond } else { 0.0 }, down * heading[0] - right * heading[1]);
                    let own = labelled(
                        ALONG_WEIGHT * beyond * beyond + across * across,
                        if across < 0.0 { on_left } else { on_right },
                    );
                    *nearest = if own < *nearest { own } else { *nearest };
                }
            }
        }
    }

    fn cross(&mut self, Segment { from, to, .. }: Segment, side: usize) {
        // The first pixel whose middle lies beyond a place.
        let after = |place: f32| ((place + 0.5) as usize).min(side);
        for row in after(from[1].min(to[1]))..after(from[1].max(to[1])) {
            let x = from[0] + (to[0] - from[0]) * (row as f32 + 0.5 - from[1]) / (to[1] - from[1]);
            self.crossings[row * (side + LANES) + after(x)] ^= u8::MAX;
        }
    }
}

#[inline(always)]
fn labelled(squared_distance: f32, label: u8) -> f32 {
    f32::from_bits(squared_distance.to_bits() & !0xFF | u32::from(label))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn measured(corners: &[[f32; 2]], lines: Lines) -> Vec<[u8; 4]> {
        let segments = Vec::from_iter((1..).zip(corners.windows(2)).map(|(label, ends)| Segment {
            from: ends[0],
            to: ends[1],
            label,
        }));
        let mut pixels = vec![[9; 4]; 16 * 16];
        DistanceMeter::default().measure((&segments, lines), (16, [2.0, 5.0]), &mut pixels.chunks_mut(16));
        pixels
    }

    #[test]
    fn a_loop_has_its_distances_its_inside_and_its_labels() {
        let pixels = measured(&[[-9.0, 3.0], [12.0, 3.0], [12.0, 30.0], [-9.0, 30.0], [-9.0, 3.0]], Lines::Loops);
        let cases = [
            ((4, 2), [191, 229, 0, 1]),
            ((4, 4), [64, 178, 255, 1]),
            ((14, 12), [0, 127, 0, 2]),
            ((2, 12), [0, 0, 255, 0]),
        ];
        for ((x, y), expected) in cases {
            let pixel = pixels[y * 16 + x];
            assert!(
                pixel[2..] == expected[2..] && (0..2).all(|at| pixel[at].abs_diff(expected[at]) <= 1),
                "{x}, {y}: {pixel:?}"
            );
        }
    }

    #[test]
    fn an_open_line_has_its_inside_on_the_right() {
        let pixels = measured(&[[0.0, 8.0], [16.0, 8.0]], Lines::Open);
        assert_eq!([0, 7, 8, 15].map(|row| pixels[row * 16 + 5][2]), [0, 0, 255, 0]);
    }
}
