//! A saved jigsaw's card: its picture in full colour where pieces have been joined or placed, and dim elsewhere.

use piecewise_assets::theme::{Rgb, STANDARD};
use piecewise_core::GameId;
use piecewise_core::jigsaw::{Jigsaw, PieceId};
use piecewise_picture::{Picture, Pyramid};
use piecewise_store::Loaded;
use serde::{Deserialize, Serialize};

use crate::images::partly_laid;
use crate::info::{CardPicture, card_data, read_card};

/// With more pieces than this, their outlines are too small to be made out.
const MOST_OUTLINED: u32 = 2000;
/// The side of the mask that stands for the pieces of a larger jigsaw.
const MASK: usize = 256;
/// What a mystery shows in place of its picture.
const BLANK_CARDBOARD: Rgb = [196, 178, 148];

#[derive(Serialize, Deserialize)]
enum Done {
    Groups(Vec<Vec<PieceId>>),
    /// Which places are done, row by row over the whole frame.
    Mask(Vec<bool>),
}

#[derive(Serialize, Deserialize)]
struct Card {
    is_mystery: bool,
    done: Done,
}

fn done_in(game: &Jigsaw) -> Done {
    let (cut, groups) = (game.cut(), game.groups().filter(|group| group.is_locked() || group.pieces().len() > 1));
    if cut.piece_count() <= MOST_OUTLINED {
        return Done::Groups(groups.map(|group| group.pieces().to_vec()).collect());
    }
    let (mut mask, frame) = (vec![false; MASK * MASK], cut.frame().size());
    let span = |from: i32, to: i32, all: i32| {
        let [from, to] =
            [from, to].map(|at| (i64::from(at) * MASK as i64 / i64::from(all)).clamp(0, MASK as i64 - 1) as usize);
        from..=to
    };
    for bounds in groups.flat_map(|group| group.pieces()).filter_map(|&id| Some(cut.piece(id)?.bounds())) {
        span(bounds.min.y, bounds.max.y, frame.y)
            .for_each(|row| mask[row * MASK..][span(bounds.min.x, bounds.max.x, frame.x)].fill(true));
    }
    Done::Mask(mask)
}

/// The card's data, or `None` for a finished game, which shows its whole picture.
pub(super) fn of(loaded: &Loaded) -> Option<Vec<u8>> {
    let (history, _) = loaded.game.get::<Jigsaw>().filter(|_| !loaded.game.is_over())?;
    card_data(&Card { is_mystery: loaded.save.aids.mystery, done: done_in(history.game()) })
}

pub(super) fn picture(id: &GameId, data: &[u8], thumbnail: &Pyramid) -> Option<CardPicture> {
    let Card { is_mystery, done } = read_card(data)?;
    let (width, height) = (thumbnail.full().width(), thumbnail.full().height());
    let print = if is_mystery {
        Pyramid::new(Picture::from_fn(width, height, |_, _| BLANK_CARDBOARD))
    } else {
        thumbnail.clone()
    };
    let picture = Picture::from_fn(width, height, |x, y| {
        let (colour, cell) =
            (print.full().pixel(x, y), y as usize * MASK / height as usize * MASK + x as usize * MASK / width as usize);
        match &done {
            Done::Mask(mask) if mask.get(cell) == Some(&true) => colour,
            _ => std::array::from_fn(|index| {
                ((2 * u16::from(colour[index]) + 3 * u16::from(STANDARD.dark.page[index])) / 5) as u8
            }),
        }
    });
    let pieces = match done {
        Done::Groups(groups) if !groups.is_empty() => {
            id.params().and_then(|params| partly_laid(params, groups)).map(|game| (game, print))
        }
        _ => None,
    };
    Some(CardPicture { picture: Pyramid::new(picture), pieces })
}

#[cfg(test)]
mod tests {
    use piecewise_core::jigsaw::{Move, Params, Point};
    use piecewise_core::{Game, PictureId};

    use super::*;

    #[test]
    fn only_the_pieces_that_are_placed_are_lit() {
        for pieces in [24, 20_000] {
            let params = Params::new(PictureId::from_sha256([1; 32]), 300, 200, pieces).unwrap();
            let mut game = Jigsaw::generate(&params);
            game.apply(&Move::drop(PieceId(0), Point::ZERO, Vec::new(), true)).unwrap();
            let data = card_data(&Card { is_mystery: false, done: done_in(&game) }).unwrap();
            let card =
                picture(&params.into(), &data, &Pyramid::new(Picture::from_fn(300, 200, |_, _| [250; 3]))).unwrap();
            let on_the_table = card.pieces.map(|(game, _)| {
                Vec::from_iter(game.groups().filter(|group| group.tray().is_none()).map(|group| group.id()))
            });
            assert_eq!(on_the_table, (pieces == 24).then(|| vec![PieceId(0)]));
            assert_eq!(card.picture.full().pixel(0, 0) == [250; 3], pieces > 24);
            assert!(card.picture.full().pixel(200, 100)[0] < 150);
        }
    }
}
