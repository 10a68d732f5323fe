//! What can be done with a finished jigsaw.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use piecewise_core::jigsaw::{Jigsaw, Locking, Point, Snap};
use piecewise_core::{Framing, Game, LogEvent};
use piecewise_picture::Picture;
use piecewise_render::{Budget, Canvas, Gpu, Renderer};
use piecewise_screens::{Shot, Start};
use piecewise_store::{Autosave, Entry, Played, Save, Source};

use crate::jigsaw::{finished, table};
use crate::page::phone;
use crate::{Disk, Screen};

const FELT: [u8; 3] = [0x47, 0x6b, 0x63];

impl Screen {
    /// Chooses this item of the Save menu, and answers its dialog.
    fn save(&mut self, item: &str, to: &Path) {
        *self.1.chosen.borrow_mut() = Some(to.to_owned());
        self.click("Save");
        self.click(item);
        self.see("Saving the");
    }

    /// Does the shell's part until the saving ends. Returns the number of shots.
    fn draw_shots(&mut self, mut draw: impl FnMut(&Shot) -> Picture) -> usize {
        let (started, mut count) = (Instant::now(), 0);
        while self.app().is_saving_image() {
            assert!(started.elapsed() < Duration::from_secs(200), "gave up after {count} shots");
            match self.app().next_shot().map(|shot| draw(&shot)) {
                Some(picture) => {
                    self.app().shot_taken(Ok(picture));
                    count += 1;
                }
                None => std::thread::sleep(Duration::from_millis(1)),
            }
            self.app().update();
        }
        count
    }
}

fn on_the_gpu() -> impl FnMut(&Shot) -> Picture {
    let gpu = Gpu::headless(None).unwrap();
    let mut renderer = Renderer::new(&gpu, Canvas::FORMAT, Budget::new(&gpu, None));
    move |shot| {
        let mut canvas = Canvas::new(&gpu, shot.size).unwrap();
        renderer.backdrop = shot.backdrop;
        while shot.scene.draw(&mut renderer, canvas.target()) {}
        std::iter::repeat_with(|| canvas.try_read().unwrap()).flatten().next().unwrap()
    }
}

fn blank(shot: &Shot) -> Picture {
    Picture::from_opaque_rgba(shot.size.width, shot.size.height, vec![255; 4 * shot.size.area() as usize]).unwrap()
}

/// Checks that `shown` is the test's photo, whole and upright, within a narrow strip of table.
#[track_caller]
fn assert_shows_the_photo(shown: &Picture) {
    let (width, height) = (shown.width() as f32, shown.height() as f32);
    let scale = (width / 620.0).min(height / 420.0);
    let is_near = |one: [u8; 3], other: [u8; 3]| (0..3).all(|channel| one[channel].abs_diff(other[channel]) < 28);
    for [x, y] in [[40_u32, 40], [100, 330], [310, 100], [560, 60], [560, 360]] {
        let [across, down] = [width / 2.0 + (x as f32 - 300.0) * scale, height / 2.0 + (y as f32 - 200.0) * scale];
        let colour = shown.pixel(across as u32, down as u32);
        assert!(is_near(colour, [x as u8, y as u8, 99]), "{colour:?} at {x}, {y}");
    }
    assert!(is_near(shown.pixel(1, 1), FELT));
}

/// Each frame as a viewer shows it, with its delay.
fn frames_of(path: &Path) -> Vec<(Picture, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(std::fs::File::open(path).unwrap()).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let (width, height) = (u32::from(decoder.width()), u32::from(decoder.height()));
    let (mut shown, mut frames) = (vec![0; (4 * width * height) as usize], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let drawn = shown.chunks_mut(4).zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] > 0);
        drawn.for_each(|(old, new)| old.copy_from_slice(new));
        frames.push((Picture::from_rgba(width, height, shown.clone()).unwrap(), frame.delay));
    }
    frames
}

/// Stores a jigsaw that was finished one piece at a time.
fn finished_file(disk: &Disk, pieces: u32) -> PathBuf {
    let source = Source::from_bytes("photo".into(), std::fs::read(disk.photo("photo.png")).unwrap()).unwrap();
    let mut game = Jigsaw::generate(&source.params(Framing::default(), pieces).unwrap());
    let save = Save::new("photo".into(), &Played::fresh(game.clone()), Some(source.stored_hash));
    let entries = Vec::from_iter(game.cut().piece_ids()).into_iter().map(|piece| {
        let step = game.plan_drop(piece, Point::ZERO, Snap::new(1, Locking::AnyPiece)).unwrap();
        game.apply(&step).unwrap();
        Entry::logged::<Jigsaw>(&LogEvent::Moved(step))
    });
    let mut autosave = Autosave::start(&disk.library, save, Some(source.stored));
    pollster::block_on(autosave.record(entries.collect())).unwrap();
    disk.game_files().remove(0)
}

#[test]
fn the_seams_are_switched_off_and_stay_off() {
    let disk = Disk::new();
    let mut screen = finished(&disk);
    assert!(table(&screen).unwrap().0.shows_seams);
    screen.click("Seams");
    assert!(!table(&screen).unwrap().0.shows_seams);
    screen.finish();
    assert!(!disk.settings().shows_seams);
}

#[test]
fn the_saved_picture_is_the_whole_puzzle_in_the_format_that_its_name_asks_for() {
    let (disk, mut draw) = (Disk::new(), on_the_gpu());
    let mut screen = finished(&disk);
    for (name, start) in [("done.jpg", &b"\xff\xd8"[..]), ("done.PNG", b"\x89PNG")] {
        let path = disk.folder.path().join(name);
        screen.save("Save as a picture…", &path);
        assert!(screen.draw_shots(&mut draw) > 1);
        screen.see(name);
        let bytes = std::fs::read(path).unwrap();
        assert!(bytes.starts_with(start) && !bytes.windows(6).any(|window| window == b"Exif\0\0"));
        let picture = piecewise_picture::decode(&bytes).unwrap();
        assert!(picture.width() > 2000);
        assert_shows_the_photo(&picture);
    }
}

#[test]
fn the_saved_time_lapse_shows_each_move_and_ends_on_a_hold() {
    let disk = Disk::new();
    let (mut screen, path) = (finished(&disk), disk.folder.path().join("lapse.gif"));
    screen.save("Save the time-lapse…", &path);
    screen.draw_shots(on_the_gpu());
    screen.see("Saved as");
    let frames = frames_of(&path);
    let bare = |picture: &Picture| picture.rgba().chunks(4).filter(|pixel| pixel[..3] == FELT).count();
    assert!(frames.windows(2).all(|pair| pair[0].0 != pair[1].0));
    // Where the pieces lay, the table is exactly as it is elsewhere.
    assert!(bare(&frames[6].0) >= bare(&frames[0].0));
    assert_eq!((frames.len(), frames[11].1), (12, 300));
    assert_shows_the_photo(&frames[11].0);
}

#[test]
fn a_long_game_has_a_time_lapse_of_bounded_length() {
    for (pieces, frames) in [(300, 106), (100_000, 36)] {
        let disk = Disk::new();
        let (mut screen, path) =
            (Screen::opening(&disk, finished_file(&disk, pieces)), disk.folder.path().join("lapse.gif"));
        screen.save("Save the time-lapse…", &path);
        assert_eq!(screen.draw_shots(blank), frames);
        assert!(frames_of(&path).iter().map(|frame| frame.1).sum::<u16>() < 1500);
    }
}

#[test]
fn saving_is_cancelled_or_says_why_it_failed() {
    let disk = Disk::new();
    let (mut screen, path) = (finished(&disk), disk.folder.path().join("done.jpg"));
    screen.save("Save as a picture…", &path);
    let picture = blank(&screen.app().next_shot().unwrap());
    screen.app().shot_taken(Ok(picture));
    screen.click("Cancel");
    assert!(screen.app().next_shot().is_none() && !screen.shows("Saving the"));

    screen.save("Save as a picture…", &path);
    screen.app().shot_taken(Err("the device is on fire".into()));
    screen.see("could not be drawn: the device is on fire");

    screen.save("Save the time-lapse…", &disk.write("file", b"").join("lapse.gif"));
    screen.draw_shots(blank);
    screen.see("lapse.gif cannot be saved");
    screen.finish();
    assert!(!path.exists());
}

#[test]
fn the_result_fits_a_small_phone_and_the_menu_has_what_is_left_out() {
    let disk = Disk::new();
    finished(&disk).finish();
    let id = disk.games()[0].save.id.to_string();
    for size in [[360.0, 640.0], [640.0, 360.0]] {
        let mut screen = Screen::amid(phone(), &disk, Start::Link(id.clone()), size);
        screen.see("Complete!");
        screen.assert_fits_fingers(size[0]);
        assert!(["Save", "Time-lapse", "Seams"].iter().all(|label| screen.shows(label)));
        screen.click("More");
        screen.see("Cut it anew");
        screen.finish();
    }
}
