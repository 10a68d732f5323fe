//! The rules of a shared table.

use piecewise_core::jigsaw::shared::{Action, Claims, Player, Refusal, Reversals, Standing};
use piecewise_core::jigsaw::{
    Jigsaw, Join, Laying, Locking, Move, MoveError, Order, PieceId, Placement, Point, Restoring, Tray, Turn,
};
use piecewise_core::{Game, History};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{every_kind_of_cut, params};

const ANN: Player = Player(0);
const BEN: Player = Player(1);

struct Table {
    history: History<Jigsaw>,
    claims: Claims,
    reversals: Reversals,
    locking: Locking,
}

/// Where every piece lies, and with how many others. It leaves out the order of the stack.
fn places(game: &Jigsaw) -> Vec<(Point, Turn, Option<Tray>, bool, usize)> {
    let groups = game.cut().piece_ids().filter_map(|piece| game.group_of(piece));
    groups.map(|it| (it.offset(), it.turn(), it.tray(), it.is_locked(), it.pieces().len())).collect()
}

impl Table {
    fn of(game: Jigsaw, locking: Locking) -> Self {
        Self { claims: Claims::new(&game, 0), history: History::new(game), reversals: Reversals::default(), locking }
    }

    /// A table of 6 by 4 pieces, which never lock.
    fn small() -> Self {
        Self::of(Jigsaw::generate(&params((600, 400), 24)), Locking::Off)
    }

    fn game(&self) -> &Jigsaw {
        self.history.game()
    }

    fn standing(&self, player: Player) -> Standing {
        Standing { player, may_rearrange: player == ANN, seen: self.claims.moves() }
    }

    fn act_as(&mut self, standing: Standing, action: &Action) -> Result<Move, Refusal> {
        let step = match action {
            Action::Undo => self.reversals.plan(self.history.game(), &self.claims, standing.player)?,
            _ => self.claims.plan(self.game(), standing, action, self.locking)?,
        };
        let change = self.history.apply(step.clone())?.clone();
        self.claims.record(self.history.game(), &change, Some(standing.player));
        self.reversals.record(self.history.game(), &step, &change, standing.player);
        Ok(step)
    }

    fn act(&mut self, player: Player, action: Action) -> Result<Move, Refusal> {
        self.act_as(self.standing(player), &action)
    }

    fn take(&mut self, player: Player, piece: u32) -> Result<(), Refusal> {
        self.claims.take(self.history.game(), self.standing(player), &[PieceId(piece)])
    }

    fn beside(&self, piece: u32, other: u32) -> Action {
        let other = self.game().group_of(PieceId(other)).unwrap();
        Action::Drop { piece: PieceId(piece), offset: other.offset(), turn: other.turn(), tolerance: 100 }
    }

    fn size(&self, piece: u32) -> usize {
        self.game().group_of(PieceId(piece)).unwrap().pieces().len()
    }

    fn random_action(&self, random: &mut Pcg32) -> Action {
        let (game, count) = (self.game(), self.game().cut().piece_count());
        let piece = game.cut().piece(PieceId(random.random_range(0..count))).unwrap();
        let next = piece.neighbours().nth(random.random_range(0..piece.neighbours().count())).unwrap().id();
        let (own, other) = (game.group_of(piece.id()).unwrap(), game.group_of(next).unwrap());
        match random.random_range(0..8) {
            0 => Action::Drop { piece: piece.id(), offset: Point::ZERO, turn: Turn::NONE, tolerance: 100 },
            1 => Action::Plain(game.plan_spread(
                &Vec::from_iter(game.loose_pieces()),
                |_| true,
                Order::AsTheyLie,
                [3, 2],
            )),
            2 => {
                let offsets = vec![(own.id(), Point::new(7, 9)), (other.id(), Point::new(7, 9))];
                Action::Lay {
                    tray: Tray::new(random.random_range(0..3)),
                    turn: Turn::NONE,
                    offsets,
                    families: Vec::new(),
                    tolerance: 9,
                }
            }
            _ => self.beside(piece.id().0, next.0),
        }
    }
}

fn far_drop(piece: u32) -> Action {
    Action::Drop { piece: PieceId(piece), offset: Point::new(900_000, 0), turn: Turn::NONE, tolerance: 100 }
}

#[test]
fn undoing_all_of_a_players_moves_goes_back_through_every_position() {
    for seed in 0..6 {
        for params in every_kind_of_cut((600, 400), 30, seed) {
            let (game, random) =
                (Jigsaw::generate(&params.with_rotation(seed % 2 == 1)), &mut Pcg32::seed_from_u64(seed));
            let (mut table, mut earlier) =
                (Table::of(game, [Locking::AnyPiece, Locking::Corners][seed as usize % 2]), Vec::new());
            for _ in 0..45 {
                let before = places(table.game());
                earlier.extend(table.act(ANN, table.random_action(random)).ok().map(|_| before));
            }
            assert!(table.game().groups().len() < 25 && table.reversals.count(ANN) == earlier.len());
            while let Some(before) = earlier.pop() {
                table.act(ANN, Action::Undo).unwrap();
                assert_eq!(places(table.game()), before);
            }
            assert_eq!(table.act(ANN, Action::Undo), Err(Refusal::NothingToUndo));
        }
    }
}

#[test]
fn any_play_by_several_keeps_the_table_sound_and_its_history_exact() {
    let mut partings = 0;
    for seed in 0..8 {
        for params in every_kind_of_cut((600, 400), 30, seed) {
            let (mut table, random) =
                (Table::of(Jigsaw::generate(&params), Locking::Corners), &mut Pcg32::seed_from_u64(seed));
            let mut states = vec![Vec::from_iter(table.game().groups().cloned())];
            for _ in 0..120 {
                let action = if random.random_ratio(2, 5) { Action::Undo } else { table.random_action(random) };
                let Ok(step) = table.act(Player(random.random_range(0..3)), action) else { continue };
                partings += usize::from(step.joins() < 0);
                assert_eq!(table.claims.digest(), Claims::new(table.game(), 0).digest());
                assert_eq!(places(&Jigsaw::with_layout(&params, table.game().layout()).unwrap()), places(table.game()));
                states.push(table.game().groups().cloned().collect());
            }
            let joins: i64 = table.history.done().iter().map(Move::joins).sum();
            assert_eq!(joins as usize, table.game().cut().piece_count() as usize - table.game().groups().len());
            // A time-lapse goes back through the undos as through any other moves.
            while let Some(state) = states.pop() {
                assert!(table.game().groups().eq(&state));
                table.history.undo();
            }
        }
    }
    assert!(partings > 200, "{partings}");
}

#[test]
fn a_held_group_is_neither_taken_nor_moved_nor_joined_nor_sorted_by_another() {
    let mut table = Table::small();
    table.take(BEN, 1).unwrap();
    assert_eq!((table.take(ANN, 1), table.act(ANN, far_drop(1))), (Err(Refusal::Taken), Err(Refusal::Taken)));
    assert!(!table.act(ANN, table.beside(0, 1)).unwrap().makes_progress());
    let sort = table.game().plan_pack(&Vec::from_iter(table.game().loose_pieces()), Point::new(0, 500_000));
    let sorted = table.act(ANN, Action::Plain(sort)).unwrap().moved_pieces();
    assert_eq!((sorted.len(), sorted.contains(&PieceId(1))), (23, false));
    table.claims.release(BEN);
    assert_eq!(table.take(ANN, 1), Ok(()));
    let twice = table.claims.take(table.history.game(), table.standing(ANN), &[PieceId(2); 2]);
    assert_eq!((twice, table.claims.holder(PieceId(2))), (Err(Refusal::Impossible), None));
}

#[test]
fn large_sorts_cost_their_author_old_undos_and_nobody_else() {
    let mut table = Table::of(Jigsaw::generate(&params((500, 400), 8000)), Locking::Off);
    table.act(BEN, far_drop(0)).unwrap();
    let sort = table.game().plan_pack(&Vec::from_iter((1..8000).map(PieceId)), Point::new(0, 500_000));
    (0..27).for_each(|_| _ = table.act(ANN, Action::Plain(sort.clone())).unwrap());
    assert_eq!([ANN, BEN].map(|player| table.reversals.count(player)), [Reversals::MOST_GROUPS / 7999, 1]);
    assert_eq!(table.reversals.size_of_last(ANN), 7999);
}

#[test]
fn a_piece_that_another_has_just_joined_is_not_dragged_away_with_its_block() {
    let mut table = Table::small();
    let unaware = table.standing(BEN);
    table.act(ANN, table.beside(0, 1)).unwrap();
    assert_eq!(table.act_as(unaware, &far_drop(0)), Err(Refusal::Taken));
    assert!(table.act_as(unaware, &far_drop(9)).is_ok() && table.act_as(unaware, &far_drop(9)).is_ok());
}

#[test]
fn only_a_host_rearranges_the_table_and_nobody_sends_a_join_of_their_own() {
    let mut table = Table::small();
    let pack = |table: &Table, count| {
        Action::Plain(table.game().plan_pack(&Vec::from_iter((0..count).map(PieceId)), Point::ZERO))
    };
    assert_eq!(table.act(BEN, pack(&table, 13)), Err(Refusal::Rearranging));
    assert!(table.act(BEN, pack(&table, 12)).is_ok() && table.act(ANN, pack(&table, 24)).is_ok());

    let (first, second) = (PieceId(0), PieceId(1));
    let joins = vec![Join { pieces: vec![first, second], offset: Point::ZERO, locks: true }];
    let restoring = Restoring { rest: Placement::locked(vec![first]), parts: Vec::new() };
    for forged in [
        Move::drop(first, Point::ZERO, vec![second], true),
        Move::Lay(Laying { offsets: vec![(first, Point::ZERO)], joins, ..Laying::default() }),
        Move::Restore(vec![restoring]),
    ] {
        assert_eq!(table.act(ANN, Action::Plain(forged)), Err(Refusal::Impossible));
    }
    let offset = table.game().group_of(second).unwrap().offset() + Point::new(2000, 0);
    let greedy = Action::Drop { piece: first, offset, turn: Turn::NONE, tolerance: u32::MAX };
    assert!(!table.act(BEN, greedy).unwrap().makes_progress());
}

#[test]
fn an_undo_takes_back_ones_own_move_unless_it_has_been_built_on() {
    let mut table = Table::small();
    table.act(ANN, table.beside(1, 0)).unwrap();
    table.act(ANN, table.beside(2, 1)).unwrap();
    // The block grows at its other end, which leaves the last piece free to go.
    table.act(BEN, table.beside(6, 0)).unwrap();
    table.act(ANN, Action::Undo).unwrap();
    assert_eq!([0, 2, 6].map(|piece| table.size(piece)), [3, 1, 3]);

    table.act(ANN, table.beside(2, 1)).unwrap();
    table.act(BEN, table.beside(3, 2)).unwrap();
    assert_eq!((table.act(ANN, Action::Undo), table.size(0)), (Err(Refusal::BuiltOn), 5));

    table.act(ANN, far_drop(20)).unwrap();
    table.take(BEN, 20).unwrap();
    assert_eq!(table.act(ANN, Action::Undo), Err(Refusal::Taken));
    table.claims.release(BEN);
    assert_eq!(table.act(ANN, Action::Undo).unwrap().moved_pieces(), [PieceId(20)]);
}

#[test]
fn a_restoring_that_would_leave_an_impossible_table_changes_nothing() {
    let mut game = Jigsaw::solved(&params((600, 400), 24));
    let loose = |pieces: &[u32]| Placement::loose(pieces.iter().copied().map(PieceId).collect(), Point::new(5, 5));
    let mut misplaced = loose(&[23]);
    misplaced.locked = true;
    for (rest, parts) in [
        (&[0][..], vec![loose(&[1, 6])]),
        (&[0], vec![loose(&[1]), loose(&[6])]),
        (&[0], vec![loose(&[23]), loose(&[23])]),
        (&[0], vec![loose(&[0])]),
        (&[0], vec![loose(&[])]),
        (&[0], vec![loose(&[24])]),
        (&[0], vec![misplaced]),
        (&[1], vec![]),
        (&[], vec![]),
    ] {
        assert_eq!(game.apply(&Move::Restore(vec![Restoring { rest: loose(rest), parts }])), Err(MoveError::BadParts));
    }
    assert_eq!(game.layout(), Jigsaw::solved(game.params()).layout());
    game.apply(&Move::Restore(vec![Restoring { rest: loose(&[0]), parts: vec![loose(&[8, 9])] }])).unwrap();
    assert_eq!(Vec::from_iter(game.groups().map(|group| group.pieces().len())), [22, 2]);
}
