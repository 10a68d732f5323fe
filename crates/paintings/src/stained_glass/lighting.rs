//! Turns the panes and their leading into paint.

use super::leading::{self, REACH};
use super::window::{COLUMNS, ROWS, Window, middle_of_cell};
use crate::toolkit::{Bounds, Canvas, Colour, HEIGHT, Noise, Point, Random, WIDTH, hex, lerp, pt, smoothstep};

const LEAD: Colour = hex(0x16121c);

/// The glass's red, green and blue, and the distance to the lead.
type Cell = [f32; 4];

pub fn paint(canvas: &mut Canvas, random: &mut Random, window: &Window) {
    let cells = light(window, Noise::new(random));
    // A pixel that covers several cells averages them, or the leads would break up in a thumbnail.
    let samples = (1.2 / canvas.scale()).min(8.0) as usize + 1;
    let spacing = 1.0 / (canvas.scale() * samples as f32);
    canvas.wash(Bounds { left: 0.0, top: 0.0, right: WIDTH, bottom: HEIGHT }, 0.0, |place| {
        if samples == 1 {
            return colour_at(&cells, place, spacing);
        }
        let first = place - pt(0.5, 0.5) * (spacing * (samples - 1) as f32);
        (0..samples * samples).fold(LEAD, |mean, sample| {
            let place = first + pt((sample % samples) as f32, (sample / samples) as f32) * spacing;
            mean.mix(colour_at(&cells, place, spacing), 1.0 / (sample + 1) as f32)
        })
    });
}

fn light(window: &Window, noise: Noise) -> Vec<Cell> {
    let cell = |(cell, distance): (usize, f32)| {
        let place = middle_of_cell(cell % COLUMNS, cell / COLUMNS);
        let index = window.index_at(place);
        // Each pane darkens towards its lead, which is what makes it seem to glow.
        let clear = smoothstep(-1.5, REACH, distance);
        let glass = window.panes[index].glass.colour(place, noise, (index % 251) as f32 * 7.3, 0.22 * clear - 0.12);
        let Colour { red, green, blue, .. } = glass.toned(0.84 + 0.16 * clear);
        [red, green, blue, distance]
    };
    leading::distances(window).into_iter().enumerate().map(cell).collect()
}

/// The window's colour at a place. `softness` is the width over which the edge of the lead fades.
fn colour_at(cells: &[Cell], place: Point, softness: f32) -> Colour {
    let (x, y) = ((place.x - 0.5).clamp(0.0, WIDTH - 1.001), (place.y - 0.5).clamp(0.0, HEIGHT - 1.001));
    let (column, row) = ((x as u32).min(COLUMNS as u32 - 2), (y as u32).min(ROWS as u32 - 2));
    let index = row as usize * COLUMNS + column as usize;
    let mix =
        |from: Cell, to: Cell, share: f32| -> Cell { std::array::from_fn(|part| lerp(from[part], to[part], share)) };
    let along = |index: usize| mix(cells[index], cells[index + 1], x - column as f32);
    let [red, green, blue, distance] = mix(along(index), along(index + COLUMNS), y - row as f32);
    let glass = Colour { red, green, blue, opacity: 1.0 };
    if distance > softness {
        return glass;
    }
    // The lead is rounded, and its upper left side catches the light of the room.
    let slope = cells[index][3] - cells[index + COLUMNS + 1][3];
    let sheen = (slope * 0.7).clamp(0.0, 1.0) * smoothstep(-0.1, -0.9, distance);
    LEAD.mix(hex(0x6c687c), sheen * 0.7).mix(glass, (distance / softness + 0.5).clamp(0.0, 1.0))
}
