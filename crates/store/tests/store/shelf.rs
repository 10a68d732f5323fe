//! A browser's library, with two tabs on one shelf.

use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use piecewise_core::Framing;
use piecewise_core::jigsaw::{Move, PieceId, Point};
use piecewise_store::shelf::{Batch, Item, Journal, Library, Memory, Shelf};
use piecewise_store::{
    Entry, GameId, GameResult, JsonFile, Loaded, Played, Recovery, ResultKind, Save, Score, Settings, Source,
    StoreError, ThemeChoice, export,
};
use pollster::block_on;

use crate::source;

thread_local! {
    static NOW: Cell<Duration> = const { Cell::new(Duration::from_secs(1_800_000_000)) };
}

/// Can be full, and can let another tab in just before a write.
#[derive(Clone, Default)]
struct Shared {
    memory: Memory,
    is_full: Rc<Cell<bool>>,
    intruder: Rc<Cell<Option<Item>>>,
}

impl Shelf for Shared {
    async fn read(&self, prefix: &str) -> io::Result<Vec<Item>> {
        self.memory.read(prefix).await
    }

    async fn commit(&self, batch: Batch) -> io::Result<bool> {
        self.memory.commit(Batch { put: Vec::from_iter(self.intruder.take()), ..Batch::default() }).await?;
        if self.is_full.get() { Err(io::ErrorKind::QuotaExceeded.into()) } else { self.memory.commit(batch).await }
    }
}

impl Shared {
    fn tab(&self) -> Library<Self> {
        Library::new(self.clone(), || NOW.get())
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        block_on(self.read(prefix)).unwrap().into_iter().map(|(key, _)| key).collect()
    }

    fn put(&self, key: &str, bytes: &[u8]) {
        block_on(self.commit(Batch { put: vec![(key.into(), bytes.into())], ..Batch::default() })).unwrap();
    }
}

fn id_of(source: &Source) -> GameId {
    GameId::Jigsaw(source.params(Framing::default(), 24).unwrap())
}

fn start(tab: &Library<Shared>, source: &Source) -> (Journal, PathBuf) {
    let save = Save::new(source.name.clone(), &Played::deal(&id_of(source), [16, 9]), Some(source.stored_hash));
    let mut journal = Journal::start(save, Some(source.stored.clone()));
    block_on(journal.record(tab, Vec::new())).unwrap();
    let path = journal.path().unwrap().to_owned();
    (journal, path)
}

fn play(journal: &mut Journal, tab: &Library<Shared>, moves: i32) -> Result<(), StoreError> {
    let step = |count| vec![Entry::Moved(Move::drop(PieceId(0), Point::new(90_000 + count, 0), Vec::new(), false))];
    (0..moves).try_for_each(|count| block_on(journal.record(tab, step(count))))
}

/// Of each game, the fewest first.
fn moves(tab: &Library<Shared>) -> Vec<usize> {
    let games = block_on(tab.games()).unwrap();
    let mut moves = Vec::from_iter(games.iter().map(|game| block_on(tab.load(&game.path)).unwrap().0.game.moves()));
    moves.sort();
    moves
}

fn remove(tab: &Library<Shared>, path: &Path) {
    block_on(tab.set_deleted(path, true)).and_then(|()| block_on(tab.purge(path))).unwrap();
}

#[test]
fn moves_are_appended_and_compacted_and_export_as_a_desktop_file() {
    let (shelf, source) = (Shared::default(), source(1));
    let tab = shelf.tab();
    let (mut journal, path) = start(&tab, &source);
    play(&mut journal, &tab, 5).unwrap();
    assert_eq!((shelf.keys("games/").len(), moves(&tab)), (6, vec![5]));
    play(&mut journal, &tab, 2500).unwrap();
    assert!(shelf.keys("games/").len() < 2000);
    block_on(journal.close(&tab)).unwrap();
    assert_eq!((shelf.keys("games/").len(), moves(&tab)), (1, vec![2505]));

    let (loaded, picture) = block_on(tab.load(&path)).unwrap();
    let exported = Loaded::from_bytes(Path::new("away"), &export(loaded.save, picture.as_deref()).unwrap()).unwrap();
    assert_eq!((exported.game.moves(), exported.picture(None).unwrap()), (2505, Some(source.stored)));
}

#[test]
fn two_tabs_that_play_one_game_each_keep_their_moves() {
    let shelf = Shared::default();
    let (first, second) = (shelf.tab(), shelf.tab());
    let (mut one, path) = start(&first, &source(1));
    let (mut other, _) = block_on(Journal::resume(&second, &path)).unwrap();
    for _ in 0..3 {
        play(&mut other, &second, 1).and_then(|()| play(&mut one, &first, 2)).unwrap();
    }
    assert_eq!((moves(&first), shelf.keys("pictures/").len()), (vec![3, 6], 1));
}

#[test]
fn a_game_that_another_tab_deletes_is_stored_again_with_its_picture() {
    let shelf = Shared::default();
    let (mut journal, path) = start(&shelf.tab(), &source(1));
    remove(&shelf.tab(), &path);
    assert_eq!(shelf.keys(""), [""; 0]);
    play(&mut journal, &shelf.tab(), 1).unwrap();
    assert_eq!(moves(&shelf.tab()), [1]);
}

#[test]
fn nothing_is_missed_after_the_shelf_was_full() {
    let shelf = Shared::default();
    let (mut journal, _) = start(&shelf.tab(), &source(1));
    shelf.is_full.set(true);
    assert!(matches!(play(&mut journal, &shelf.tab(), 1), Err(StoreError::Write(..))));
    shelf.is_full.set(false);
    play(&mut journal, &shelf.tab(), 1).unwrap();
    assert_eq!(moves(&shelf.tab()), [2]);
}

#[test]
fn a_deletion_can_be_undone_and_a_picture_goes_with_its_last_game() {
    let (shelf, source) = (Shared::default(), source(1));
    let tab = shelf.tab();
    let [first, second] = [(); 2].map(|()| start(&tab, &source).1);
    block_on(tab.cache(&format!("{}-whole", source.stored_hash), vec![1]));
    block_on(tab.set_deleted(&first, true)).and_then(|()| block_on(tab.purge_abandoned())).unwrap();
    assert_eq!(moves(&tab).len(), 1);
    block_on(tab.set_deleted(&first, false)).and_then(|()| block_on(tab.purge(&first))).unwrap();
    assert_eq!(moves(&tab).len(), 2);

    remove(&tab, &first);
    assert_eq!(block_on(tab.find_picture(&source.id, Framing::default())).unwrap().bytes, source.stored);
    block_on(tab.set_deleted(&second, true)).unwrap();
    NOW.set(NOW.get() + Duration::from_secs(2 * 24 * 3600));
    block_on(tab.purge_abandoned()).unwrap();
    assert_eq!(shelf.keys(""), [""; 0]);
}

#[test]
fn a_card_that_cannot_be_read_keeps_only_its_own_picture() {
    let shelf = Shared::default();
    let [damaged, deleted] = [1, 2].map(|shade| start(&shelf.tab(), &source(shade)).1);
    shelf.put(&format!("cards/{}", damaged.display()), b"rot");
    remove(&shelf.tab(), &deleted);
    assert_eq!(shelf.keys("pictures/"), [format!("pictures/{}", source(1).stored_hash)]);
    remove(&shelf.tab(), &damaged);
    assert_eq!(shelf.keys(""), [""; 0]);
}

#[test]
fn a_damaged_or_newer_game_is_never_overwritten() {
    let shelf = Shared::default();
    let tab = shelf.tab();
    let (mut journal, path) = start(&tab, &source(1));
    play(&mut journal, &tab, 3).unwrap();
    shelf.put(&shelf.keys("games/")[2], &[7; 30]);
    let damaged = block_on(tab.bytes(&path)).unwrap();
    let (mut copy, loaded) = block_on(Journal::resume(&tab, &path)).unwrap();
    play(&mut copy, &tab, 4).unwrap();
    assert_eq!((loaded.recovery, moves(&tab)), (Some(Recovery::EarlierState), vec![1, 5]));
    assert_eq!(block_on(tab.bytes(&path)).unwrap(), damaged);

    shelf.put(&format!("games/{}/000000", path.display()), b"\x89PIECEWISE\r\n\x63\0\0\0");
    assert!(block_on(Journal::resume(&tab, &path)).is_err_and(|error| error.to_string().contains("newer")));
}

#[test]
fn records_and_settings_keep_what_another_tab_writes_in_between() {
    let (shelf, id) = (Shared::default(), id_of(&source(1)));
    let (tab, score) = (shelf.tab(), Score { time: Duration::from_secs(9), moves: 30, run: None });
    let add = |date| block_on(tab.add_results(&[(id.clone(), GameResult { date, kind: ResultKind::Scored(score) })]));
    add(1).unwrap();
    let theirs = block_on(shelf.read("records.json")).unwrap().pop();
    shelf.put("records.json", b"{}");
    shelf.intruder.set(theirs);
    assert_eq!(add(2).unwrap().scores(&id).unwrap().0, [score; 2]);

    shelf.put("settings.json", b"not JSON");
    let dark = Settings { theme: ThemeChoice::Dark, ..Settings::default() };
    assert!(matches!(block_on(tab.store_settings(&Settings::default(), &dark)), Err(StoreError::Json(..))));
    block_on(tab.set_aside(JsonFile::Settings)).unwrap();
    block_on(tab.store_settings(&Settings::default(), &dark)).unwrap();
    assert_eq!((block_on(tab.settings()).0, shelf.keys("damaged/").len()), (dark.clone(), 1));
    shelf.intruder.set(Some(("settings.json".into(), br#"{"pieces": 77}"#.into())));
    let light = Settings { theme: ThemeChoice::Light, ..dark.clone() };
    block_on(tab.store_settings(&dark, &light)).unwrap();
    assert_eq!(block_on(tab.settings()).0, Settings { pieces: 77, ..light });
}
