//! The journey's levels. Each file in `levels` says what its columns mean.

use std::sync::LazyLock;

const END_OF_TUTORIAL: &str = "end-of-tutorial";
const NO_IDEA: &str = "-";

/// One step of a game's journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// The game ID in its canonical form. Stars are stored under it.
    pub id: &'static str,
    /// The limit for three stars: moves in a jigsaw or sliding puzzle, steps in a maze, and seconds in sudoku.
    pub par: u32,
    /// The idea that the level introduces. Its messages are `idea-GAME-IDEA` and `idea-GAME-IDEA-tip`.
    pub idea: Option<&'static str>,
    /// Whether the level is one of the first few, which teach the game.
    pub is_tutorial: bool,
}

static GAMES: LazyLock<Vec<(&str, Vec<Level>)>> =
    LazyLock::new(|| include!(concat!(env!("OUT_DIR"), "/levels.rs")).map(|(game, file)| (game, read(file))).into());

/// The levels in `levels/GAME.txt`, from the easiest up. A game without such a file has none.
pub fn of(game: &str) -> &'static [Level] {
    GAMES.iter().find(|(name, _)| *name == game).map_or(&[], |(_, levels)| levels)
}

/// Parses a list of levels. A bad line panics, but cannot reach a player, since a test reads every built-in list.
fn read(file: &'static str) -> Vec<Level> {
    let (mut levels, mut is_tutorial) = (Vec::new(), true);
    for line in file.lines() {
        let columns = line.split_once('#').map_or(line, |(columns, _)| columns);
        match columns.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            [END_OF_TUTORIAL] => is_tutorial = false,
            [id, par, idea] if let Ok(par) = par.parse() => {
                levels.push(Level { id, par, idea: (idea != NO_IDEA).then_some(idea), is_tutorial });
            }
            _ => panic!("a level is ID PAR IDEA, not `{line}`"),
        }
    }
    levels
}
