use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fs;
use std::path::Path;

use piecewise_store::{Autosave, FormatError, Recovery, StoreError, format};
use pollster::FutureExt;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Player, load, load_bytes, moves_in, new_library, sidecar, source};

/// The length of a save's magic and version.
const HEADER: usize = 16;

thread_local! {
    static LARGEST_ALLOCATION: Cell<usize> = const { Cell::new(0) };
}

struct Measuring;

#[global_allocator]
static ALLOCATOR: Measuring = Measuring;

#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: both methods only pass their arguments on to the system's allocator.
unsafe impl GlobalAlloc for Measuring {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LARGEST_ALLOCATION.set(LARGEST_ALLOCATION.get().max(layout.size()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn change(path: &Path, edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    edit(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

#[test]
fn a_torn_tail_is_dropped_wherever_it_tears() {
    let (_folder, library) = new_library();
    let mut player = Player::start(&library, &source(0));
    player.play(2);
    let two_moves = fs::read(player.path()).unwrap().len();
    player.play(1);
    let bytes = fs::read(player.path()).unwrap();
    for (end, zeros) in (two_moves..bytes.len() - 1).flat_map(|end| [(end, 0), (end, 500)]) {
        let loaded = load_bytes(Path::new("torn"), &[&bytes[..end], &vec![0; zeros]].concat()).unwrap();
        assert_eq!((loaded.game.moves, loaded.recovery), (2, None), "cut at {end}");
    }
}

#[test]
fn damage_among_the_moves_keeps_those_before_it_and_says_so() {
    let (_folder, library) = new_library();
    let mut player = Player::start(&library, &source(0));
    player.play(2);
    let third_move = fs::read(player.path()).unwrap().len();
    player.play(4);
    for offset in 0..14 {
        let mut bytes = fs::read(player.path()).unwrap();
        bytes[third_move + offset] ^= 0x40;
        let loaded = load_bytes(&player.path(), &bytes).unwrap();
        assert_eq!((loaded.game.moves, loaded.recovery), (2, Some(Recovery::EarlierState)));
    }
}

#[test]
fn a_damaged_save_falls_back_to_its_previous_copy_and_is_kept() {
    let edits: [fn(&mut Vec<u8>); 3] = [|bytes| bytes[HEADER + 30] ^= 1, |bytes| bytes.truncate(40), Vec::clear];
    for edit in edits {
        let (_folder, library) = new_library();
        let mut player = Player::start(&library, &source(0));
        player.play(5);
        let path = player.close();
        let damaged = change(&path, edit);
        assert_eq!(load(&path).recovery, Some(Recovery::PreviousCopy));

        let mut player = Player::resume(&library, &path);
        player.play(1);
        assert_eq!(moves_in(&player.close()), 6);
        assert_eq!(fs::read(sidecar(&path, "damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn a_save_from_a_newer_release_is_refused_and_left_untouched() {
    let (_folder, library) = new_library();
    let mut player = Player::start(&library, &source(0));
    player.play(1);
    let path = player.close();
    let newer = change(&path, |bytes| bytes[HEADER - 4] = format::VERSION as u8 + 1);
    let refusal = Autosave::resume(&library, &path).block_on().err().unwrap();
    assert!(matches!(refusal, StoreError::Format(_, FormatError::Newer(version)) if version == format::VERSION + 1));
    assert_ne!(Player::start(&library, &source(0)).close(), path);
    assert_eq!(fs::read(&path).unwrap(), newer);
}

/// The payloads of a whole save's parts.
fn parts(mut bytes: &[u8]) -> Vec<Vec<u8>> {
    std::iter::from_fn(|| {
        let length = u32::from_le_bytes(*bytes.first_chunk()?) as usize;
        let (part, rest) = bytes.split_at(length + 12);
        bytes = rest;
        Some(part[8..8 + length].to_vec())
    })
    .collect()
}

fn mutate(bytes: &mut Vec<u8>, chance: &mut Pcg32) {
    let (at, value) = (chance.next_u32() as usize % bytes.len().max(1), chance.next_u32());
    match value % 5 {
        _ if bytes.is_empty() => {}
        0 => bytes[at] ^= 1 << (value >> 8 & 7),
        1 => bytes[at] = (value >> 8) as u8,
        2 => drop(bytes.remove(at)),
        // In postcard, these bytes make a number or a length enormous.
        3 => drop(bytes.splice(at..at, vec![0xff; (value >> 8) as usize % 9 + 1])),
        _ => bytes.truncate(at),
    }
}

#[test]
fn mutated_saves_never_panic_or_allocate_much() {
    let (_folder, library) = new_library();
    let mut player = Player::start(&library, &source(0));
    player.play(12);
    let saves = [fs::read(player.path()).unwrap(), player.export()];
    let saves = saves.into_iter().chain(crate::releases::saves());
    let (mut chance, mut opened, mut refused) = (Pcg32::seed_from_u64(11), 0, 0);
    for original in saves {
        for round in 0..2500 {
            let mut parts = parts(&original[HEADER..]);
            let target = if round % 2 == 0 { 0 } else { chance.next_u32() as usize % parts.len() };
            (0..=round % 3).for_each(|_| mutate(&mut parts[target], &mut chance));
            // With checksums that match, the damage reaches the parser and the rules.
            let fields = parts.into_iter().flat_map(|part| [(part.len() as u32).to_le_bytes().to_vec(), part]);
            let body =
                fields.flat_map(|field| [field.clone(), crc32fast::hash(&field).to_le_bytes().to_vec()].concat());
            let mut bytes: Vec<u8> = original[..HEADER].iter().copied().chain(body).collect();
            if round % 7 == 0 {
                mutate(&mut bytes, &mut chance);
            }
            match load_bytes(Path::new("mutated"), &bytes) {
                Ok(_) => opened += 1,
                Err(_) => refused += 1,
            }
        }
    }
    assert!(opened > 200 && refused > 2000, "{opened} opened, {refused} refused");
    assert!(LARGEST_ALLOCATION.get() < 32 << 20, "{}", LARGEST_ALLOCATION.get());
}
