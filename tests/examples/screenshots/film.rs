//! Films a window while it is played with the pointer.
//!
//! The pointer's moves are filmed a step at a time, so that they are smooth even if the window draws slowly.

use std::time::{Duration, Instant};

use piecewise_picture::Picture;
use piecewise_tests::desktop::{Desktop, Window};
use piecewise_tests::wait_for;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::animation::Shot;

const STEP: Duration = Duration::from_millis(40);
/// Real time is filmed at a lower rate, to keep the file small.
const INTERVAL: Duration = Duration::from_millis(80);
/// The X server leaves the pointer out of a window's image, so this one is drawn in.
const ARROW: [&str; 18] = [
    "#",
    "##",
    "#.#",
    "#..#",
    "#...#",
    "#....#",
    "#.....#",
    "#......#",
    "#.......#",
    "#........#",
    "#.........#",
    "#......#####",
    "#...#..#",
    "#..##..#",
    "#.#  #..#",
    "##   #..#",
    "      #..#",
    "       ##",
];

pub struct Film<'a> {
    window: &'a Window,
    server: RustConnection,
    size: [u16; 2],
    pointer: [f64; 2],
    pub shots: Vec<Shot>,
}

impl<'a> Film<'a> {
    pub fn of(desktop: &Desktop, window: &'a Window, pointer: [f64; 2]) -> Self {
        let (server, _) = x11rb::connect(Some(&desktop.display)).unwrap();
        window.point_at(pointer);
        Self { window, server, size: window.size().map(|side| side as u16), pointer, shots: Vec::new() }
    }

    /// The window's pixels as blue, green, red and a spare byte. This is far quicker than [`Window::screenshot`].
    fn pixels(&self) -> Vec<u8> {
        let [width, height] = self.size;
        let request = self.server.get_image(ImageFormat::Z_PIXMAP, self.window.id(), 0, 0, width, height, !0);
        request.unwrap().reply().unwrap().data
    }

    fn keep(&mut self, pixels: &[u8], time: Duration) {
        let ([width, height], [left, top]) = (self.size.map(u32::from), self.pointer.map(|at| at.round() as u32));
        let arrow =
            |x: u32, y: u32| ARROW.get(y.checked_sub(top)? as usize)?.chars().nth(x.checked_sub(left)? as usize);
        let picture = Picture::from_fn(width, height, |x, y| match arrow(x, y) {
            Some('#') => [0; 3],
            Some('.') => [255; 3],
            _ => [2, 1, 0].map(|channel| pixels[(y * width + x) as usize * 4 + channel]),
        });
        self.shots.push((picture, time));
    }

    /// Waits for the window to come to rest, and shows that for `time`.
    pub fn hold(&mut self, time: Duration) {
        self.window.wait_until_still();
        self.keep(&self.pixels(), time);
    }

    /// Moves the pointer as a hand would: in a slight arc, and slowly at both ends.
    pub fn glide(&mut self, to: [f64; 2], steps: u32) {
        let [x, y] = self.pointer;
        for step in 1..=steps {
            let time = f64::from(step) / f64::from(steps);
            let along = time * time * (3.0 - 2.0 * time);
            let ([across, down], bend) = ([to[0] - x, to[1] - y], along * (1.0 - along) / 3.0);
            self.pointer = [x + across * along + down * bend, y + down * along - across * bend];
            let frames = self.window.frames();
            self.window.point_at(self.pointer);
            // A frame that was under way has missed the move, so it is the second that counts. A window at rest
            // draws only one.
            let moved = Instant::now();
            wait_for("a frame", || {
                (self.window.frames() > frames + 1 || moved.elapsed() > Duration::from_millis(500)).then_some(())
            });
            self.keep(&self.pixels(), STEP);
        }
    }

    /// Runs xdotool commands, and films what follows in real time.
    pub fn watch(&mut self, commands: &str, time: Duration) {
        self.window.act(commands);
        let (started, mut seen) = (Instant::now(), Vec::new());
        while started.elapsed() < time {
            let (before, pixels) = (Instant::now(), self.pixels());
            std::thread::sleep(INTERVAL.saturating_sub(before.elapsed()));
            match seen.last_mut() {
                Some((last, shown)) if *last == pixels => *shown += before.elapsed(),
                _ => seen.push((pixels, before.elapsed())),
            }
        }
        seen.iter().for_each(|(pixels, shown)| self.keep(pixels, *shown));
    }
}
