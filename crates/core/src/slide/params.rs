use std::fmt;
use std::str::FromStr;

use super::{Board, Size, shuffle};
use crate::text::serde_as_text;
use crate::{Framing, IdError, PictureId};

/// The game and its generator's version. A change to any shuffle needs a new version, beside this one.
const ID_PREFIX: &str = "slide1";

/// How the starting board is made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Deal {
    /// A uniformly random arrangement, from this seed.
    Random(u64),
    /// This many random moves, none of which undoes the last, from this seed.
    Moves(u32, u64),
    /// Exactly this board.
    Given(Board),
}

/// All that decides a sliding puzzle. Its text form, which serde uses too, is the game ID: `slide1_WIDTHxHEIGHT_DEAL`,
/// then `_PICTURE` and `_FRAMING` if it has them. `DEAL` is `rSEED`, `mMOVES.SEED`, or `b` and the tiles with dots
/// between.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Params {
    size: Size,
    deal: Deal,
    picture: Option<(PictureId, Framing)>,
}

serde_as_text!(Params);

impl Params {
    /// The moves per cell that make a full shuffle. A shorter shuffle sets no record.
    pub const MOVES_PER_CELL: u32 = 12;
    /// The longest shuffle by moves.
    pub const MAX_MOVES: u32 = 1_000_000;

    /// A puzzle of numbered tiles in a uniformly random arrangement.
    pub fn random(size: Size, seed: u64) -> Self {
        Self { size, deal: Deal::Random(seed), picture: None }
    }

    /// A puzzle of numbered tiles, shuffled by `moves` moves. The count is clamped between 1 and [`Self::MAX_MOVES`].
    pub fn by_moves(size: Size, moves: u32, seed: u64) -> Self {
        Self { size, deal: Deal::Moves(moves.clamp(1, Self::MAX_MOVES), seed), picture: None }
    }

    /// A puzzle of numbered tiles that starts from `board`.
    pub fn given(board: Board) -> Self {
        Self { size: board.size(), deal: Deal::Given(board), picture: None }
    }

    /// The same puzzle, with this part of a picture on its tiles.
    pub fn with_picture(self, picture: PictureId, framing: Framing) -> Self {
        Self { picture: Some((picture, framing)), ..self }
    }

    /// The same kind of puzzle with another seed. A given board is replaced by a random one.
    pub fn with_seed(self, seed: u64) -> Self {
        let deal = if let Deal::Moves(moves, _) = self.deal { Deal::Moves(moves, seed) } else { Deal::Random(seed) };
        Self { deal, ..self }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How the starting board is made.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The picture on the tiles, and its framing; `None` for numbered tiles.
    pub fn picture(&self) -> Option<(&PictureId, Framing)> {
        self.picture.as_ref().map(|(picture, framing)| (picture, *framing))
    }

    /// The board that is dealt.
    pub fn board(&self) -> Board {
        match &self.deal {
            Deal::Random(seed) => shuffle::at_random(self.size, *seed),
            Deal::Moves(moves, seed) => shuffle::by_moves(self.size, *moves, *seed),
            Deal::Given(board) => board.clone(),
        }
    }

    /// Whether the board is shuffled well enough for a result to be compared with others.
    pub fn is_full_shuffle(&self) -> bool {
        match self.deal {
            Deal::Random(_) => true,
            Deal::Moves(moves, _) => moves >= Self::MOVES_PER_CELL * self.size.cells() as u32,
            Deal::Given(_) => false,
        }
    }
}

impl fmt::Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{ID_PREFIX}_{}_", self.size)?;
        match &self.deal {
            Deal::Random(seed) => write!(f, "r{seed}")?,
            Deal::Moves(moves, seed) => write!(f, "m{moves}.{seed}")?,
            Deal::Given(board) => write!(f, "b{}", board.to_string().replace([' ', '/'], "."))?,
        }
        match &self.picture {
            None => Ok(()),
            Some((picture, framing)) if *framing == Framing::default() => write!(f, "_{picture}"),
            Some((picture, framing)) => write!(f, "_{picture}_{framing}"),
        }
    }
}

fn read_deal(size: Size, text: &str) -> Result<Params, IdError> {
    const EXPECTED: IdError = IdError::Expected("a deal such as r42 or m192.42");
    let (kind, numbers) = text.split_at_checked(1).ok_or(EXPECTED)?;
    let numbers: Vec<u64> = numbers.split('.').map(str::parse).collect::<Result<_, _>>().map_err(|_| EXPECTED)?;
    match (kind, &numbers[..]) {
        ("r", &[seed]) => Ok(Params::random(size, seed)),
        ("m", &[moves, seed]) if (1..=Params::MAX_MOVES.into()).contains(&moves) => {
            Ok(Params::by_moves(size, moves as u32, seed))
        }
        ("b", tiles) => {
            let board = Board::new(size, tiles.iter().map(|&tile| tile.try_into().unwrap_or(u16::MAX)).collect());
            board.map(Params::given).map_err(|_| IdError::Impossible("its tiles are no board that can be solved"))
        }
        _ => Err(EXPECTED),
    }
}

impl FromStr for Params {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let text = text.trim().to_ascii_lowercase();
        let parts: Vec<&str> = text.splitn(5, '_').collect();
        let [prefix, size, deal, ref picture @ ..] = parts[..] else {
            return Err(IdError::Expected("slide1_WIDTHxHEIGHT_DEAL"));
        };
        if prefix != ID_PREFIX {
            return Err(IdError::Unknown("kind"));
        }
        let params = read_deal(size.parse().map_err(|_| IdError::Expected("a size from 2x2 to 32x32"))?, deal)?;
        let Some(id) = picture.first() else { return Ok(params) };
        Ok(params.with_picture(id.parse()?, picture.get(1).map_or(Ok(Framing::default()), |framing| framing.parse())?))
    }
}
