use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use piecewise_store::{Home, Loaded};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Player, new_home, source};

const VICTIM: &str = "PIECEWISE_TEST_VICTIM";

/// Appends and rewrites in turn, and prints how many moves are safe after each.
fn save_until_killed(root: &Path) -> ! {
    let home = Home::at(root);
    let mut player = Player::resume(&home, &home.games()[0]);
    loop {
        println!("\nsaved {}", player.history.done().len());
        player.play(1);
        if player.history.done().len().is_multiple_of(3) {
            player.autosave.rename("Renamed".into()).unwrap();
        }
    }
}

#[test]
fn a_kill_at_any_point_leaves_the_last_or_the_previous_state() {
    if let Some(root) = std::env::var_os(VICTIM) {
        save_until_killed(Path::new(&root));
    }
    let (folder, home) = new_home();
    let path = Player::start(&home, &source(0)).close();
    let (mut chance, mut moves) = (Pcg32::seed_from_u64(3), 0);
    for kill in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["a_kill_at_any_point", "--nocapture"])
            .env(VICTIM, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut reports = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<usize>().ok());
        assert_eq!(reports.next(), Some(moves), "kill {kill}");
        // Every other kill waits for the first rewrite, so that a slow disk cannot put them all before it.
        let safe = if kill % 2 == 0 { reports.next().unwrap() } else { moves };
        std::thread::sleep(Duration::from_micros(u64::from(chance.next_u32() % 6000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let (safe, loaded) = (reports.last().unwrap_or(safe), Loaded::read(&path).unwrap());
        moves = loaded.game.moves();
        assert!((safe..=safe + 1).contains(&moves), "kill {kill}: {moves} moves, after {safe} were safe");
        assert_eq!(loaded.recovery, None, "kill {kill}");
        assert!(loaded.picture(Some(&home)).is_ok());
    }
    assert_eq!(home.games(), [path]);
}
