use std::fs;
use std::time::Duration;

use piecewise_core::daily::Date;
use piecewise_core::{Finish, GameId, Kind, Run, Score, jigsaw, maze, slide};
use piecewise_store::{Barred, Challenge, GameResult, Progress, RecordName, ResultKind};
use pollster::FutureExt;

use crate::{add_result, new_library, progress_in, scores};

fn score(seconds: u64, moves: u32) -> Score {
    Score { time: Duration::from_secs(seconds), moves, run: None }
}

fn id(text: &str) -> GameId {
    text.parse().unwrap()
}

#[test]
fn time_and_moves_have_their_own_bests_for_each_size() {
    let (_folder, library) = new_library();
    add_result(&library, &id("slide1_3x3_r1"), ResultKind::Scored(score(20, 90)));
    add_result(&library, &id("slide1_3x3_m108.2"), ResultKind::Scored(score(30, 50)));
    let bests = ["slide1_3x3_r5", "slide1_4x3_r1"].map(|text| scores(&library, &id(text)).best());
    assert_eq!(bests, [Some(score(20, 50)), None]);
}

#[test]
fn a_named_record_is_read_and_written_as_its_fixture() {
    let (folder, library) = new_library();
    let jigsaw = id("jigsaw1_classic_6x4_600x400_7_947e23a7e61c11ecfa41bffb07f57351");
    let result = GameResult { date: 1_800_000_000, kind: ResultKind::Scored(score(95, 31)) };
    let name = |date| RecordName { id: jigsaw.clone(), date, name: "Gran’s garden".into() };
    let unnamed = library.add_results(&[(jigsaw.clone(), result)]).block_on().unwrap();
    assert!(unnamed.lacks_name(&name(result.date)) && !unnamed.lacks_name(&name(5)));

    let named = library.name_records(&[name(result.date), name(5)]).block_on().unwrap();
    assert_eq!(named.classes[0].records[0].name.as_deref(), Some("Gran’s garden"));
    assert!(!named.lacks_name(&name(result.date)) && named.flawed.is_empty());
    let fixture = include_str!("../fixtures/format-1-names/records.json").replace("\r\n", "\n");
    assert_eq!(fs::read_to_string(folder.path().join("records.json")).unwrap(), fixture);
}

#[test]
fn windows_that_finish_at_once_lose_no_result() {
    let (_folder, library) = &new_library();
    let finish = |seed| add_result(library, &id(&format!("slide1_4x4_r{seed}")), ResultKind::Scored(score(9, 50)));
    std::thread::scope(|scope| {
        for window in 0..4 {
            scope.spawn(move || (10 * window..10 * window + 10).for_each(finish));
        }
    });
    assert_eq!(scores(library, &id("slide1_4x4_r1")).0.len(), 40);
}

#[test]
fn adding_results_again_changes_nothing() {
    let ((folder, library), jigsaw) = (new_library(), jigsaw::KIND.daily(Date::new(2027, 1, 1).unwrap()));
    let finish = Finish { time: Duration::from_secs(9), moves: 60, is_assisted: false };
    let kinds = [ResultKind::Scored(score(9, 60)), ResultKind::Solved(finish), ResultKind::Helped];
    let results =
        Vec::from_iter(kinds.into_iter().zip(5..).map(|(kind, date)| (jigsaw.clone(), GameResult { date, kind })));
    let texts = [(); 2].map(|()| {
        let progress = library.add_results(&results).block_on().unwrap();
        assert!(results.iter().all(|(id, result)| !progress.lacks(id, *result)));
        fs::read_to_string(folder.path().join("records.json")).unwrap()
    });
    assert_eq!((&texts[0], texts[0].matches("\"date\"").count()), (&texts[1], 3));
}

#[test]
fn help_belongs_to_the_puzzle_and_bars_every_later_try_but_at_a_level() {
    let ((_folder, library), day) = (new_library(), Date::new(2027, 1, 1).unwrap());
    let level = Challenge::Level(slide::KIND, 3).id().unwrap();
    for helped in [id("slide1_4x4_r7_balloons.1"), maze::KIND.daily(day), level.clone()] {
        add_result(&library, &helped, ResultKind::Helped);
    }
    add_result(&library, &id("slide1_4x4_r7"), ResultKind::Scored(score(2, 50)));
    let finish = Finish { time: Duration::from_secs(9), moves: 60, is_assisted: false };
    add_result(&library, &maze::KIND.daily(day), ResultKind::Solved(finish));

    let progress = progress_in(&library);
    let barred = [id("slide1_4x4_r7"), id("slide1_4x4_r7_coral-reef.2"), id("slide1_4x4_r77"), level]
        .map(|id| progress.barred(&id));
    assert_eq!(barred, [Some(Barred::HelpedBefore), Some(Barred::HelpedBefore), None, None]);
    assert_eq!((progress.daily(maze::KIND, day).unwrap().is_assisted, progress.classes), (true, Vec::new()));
}

#[test]
fn a_run_counts_once_as_far_as_it_came() {
    let ((_folder, library), race) = (new_library(), id("maze1_classic_prim_900x700_1"));
    let run =
        |points| Score { run: Some(Run { points, level: 2, largest_maze: "40x27".parse().unwrap() }), ..score(9, 9) };
    let left = [(race.clone(), GameResult { date: 1, kind: ResultKind::LeftRun(run(100)) })];
    assert_eq!(library.add_results(&left).block_on().unwrap().scores(&race).unwrap().0, [run(100)]);
    for points in [200, 300] {
        add_result(&library, &race, ResultKind::Scored(run(points)));
    }
    // The game's save still holds the result from when it was left.
    let progress = library.add_results(&left).block_on().unwrap();
    assert_eq!(
        (progress.scores(&race).unwrap().0, progress.barred(&race)),
        (vec![run(200)], Some(Barred::SolvedBefore))
    );
}

#[test]
fn records_that_cannot_be_read_are_never_taken_for_empty_or_set_aside() {
    let ((folder, library), puzzle) = (new_library(), id("slide1_3x3_r1"));
    let path = folder.path().join("records.json");
    add_result(&library, &puzzle, ResultKind::Scored(score(20, 90)));
    let good = fs::read_to_string(&path).unwrap();
    let slower = [(id("slide1_3x3_r2"), GameResult { date: 1, kind: ResultKind::Scored(score(99, 99)) })];

    let broken = good.replace("\"format\": 1,", "\"format\": 1,,");
    fs::write(&path, &broken).unwrap();
    for error in
        [library.add_results(&[]).block_on().unwrap_err(), library.add_results(&slower).block_on().unwrap_err()]
    {
        assert!(error.to_string().contains("records.json: line 2, column 15"), "{error}");
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), broken);

    fs::write(&path, good.replace("20000", "\"20000\"")).unwrap();
    let progress = progress_in(&library);
    assert_eq!((progress.scores(&puzzle), progress.flawed), (None, vec!["slide 3x3".to_owned()]));
    assert_eq!(Progress::unread(Kind::ALL.into()).scores(&puzzle), None);

    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    assert!(
        library.add_results(&slower).block_on().unwrap_err().to_string().starts_with("cannot read") && path.is_dir()
    );
}
