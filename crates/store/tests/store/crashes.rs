use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use pollster::FutureExt;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Player, games, library_at, load, new_library, picture_of, source};

const CHILD: &str = "PIECEWISE_TEST_CHILD";

/// Appends and rewrites in turn, and prints how many moves are safe after each.
fn save_until_killed(root: &Path) -> ! {
    let library = library_at(root);
    let mut player = Player::resume(&library, &games(&library)[0]);
    loop {
        println!("\nsaved {}", player.history.done().len());
        player.play(1);
        if player.history.done().len().is_multiple_of(3) {
            player.autosave.rename("Renamed".into()).block_on().unwrap();
        }
    }
}

#[test]
fn a_kill_at_any_point_leaves_the_last_or_the_previous_state() {
    if let Some(root) = std::env::var_os(CHILD) {
        save_until_killed(Path::new(&root));
    }
    let (folder, library) = new_library();
    let path = Player::start(&library, &source(0)).close();
    let (mut chance, mut moves) = (Pcg32::seed_from_u64(3), 0);
    for kill in 0..200 {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["a_kill_at_any_point", "--nocapture"])
            .env(CHILD, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut reports = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<usize>().ok());
        assert_eq!(reports.next(), Some(moves), "kill {kill}");
        // Every other kill waits for the first rewrite, so that a slow disk cannot put them all before it.
        let safe = if kill % 2 == 0 { reports.next().unwrap() } else { moves };
        std::thread::sleep(Duration::from_micros(u64::from(chance.next_u32() % 6000)));
        child.kill().unwrap();
        child.wait().unwrap();

        let (safe, loaded) = (reports.last().unwrap_or(safe), load(&path));
        moves = loaded.game.moves;
        assert!((safe..=safe + 1).contains(&moves), "kill {kill}: {moves} moves, after {safe} were safe");
        assert_eq!(loaded.recovery, None, "kill {kill}");
        assert!(picture_of(&loaded).is_some());
    }
    assert_eq!(games(&library), [path]);
}
