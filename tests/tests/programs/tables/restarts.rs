use std::thread;

use piecewise_tests::{Server, wait_for};
use serde_json::json;

use super::visitor::Visitor;
use super::{bots, fetched, one_table};

fn wait_for_moves(server: &Server) {
    wait_for("the bots to move", || (server.metric("moves_total") >= 3.0).then_some(()));
}

#[test]
fn bots_report_a_server_that_stays_killed_and_it_has_lost_no_acknowledged_move() {
    let (user, mut server, links) = one_table(&[]);
    let (ran, report) = thread::scope(|scope| {
        let playing = scope.spawn(|| bots(&user, &links.players, "20", "600"));
        wait_for_moves(&server);
        // Moves are counted just before they are sent, so a later count shows that these have gone out.
        let counted = server.metric("moves_total");
        wait_for("more moves", || (server.metric("moves_total") > counted).then_some(()));
        server.kill();
        playing.join().unwrap()
    });
    ran.assert_one_line_error(1, "the server has been gone for 5 seconds");
    server.restart(&user, &[]);
    let (acknowledged, kept) = (report["acknowledged"].as_u64().unwrap(), fetched(&user, &links.players).moves as u64);
    assert!(acknowledged > 0 && kept >= acknowledged && report["agree"] == false, "{kept} were kept: {report}");
}

#[test]
fn bots_ride_out_a_restart() {
    let (user, mut server, links) = one_table(&[]);
    let (ran, report) = thread::scope(|scope| {
        let playing = scope.spawn(|| bots(&user, &links.players, "12", "2.6"));
        wait_for_moves(&server);
        server.restart(&user, &[]);
        playing.join().unwrap()
    });
    assert_eq!((ran.code, &report["agree"]), (Some(0), &json!(true)), "{ran:?}");
    assert_eq!(report["acknowledged"], fetched(&user, &links.players).moves);
}

#[test]
fn a_move_is_on_the_disk_by_the_time_that_it_is_acknowledged() {
    let (user, mut server, links) = one_table(&[]);
    for request in 1..=3 {
        Visitor::join(&server, &links.players, "Ada").make_move(request);
        server.restart(&user, &[]);
        assert_eq!(Visitor::knock(&server, &links.players, "Ada").expect("Welcome")["last_request"], request);
    }
    assert_eq!(fetched(&user, &links.players).moves, 3);
}

#[test]
fn sigterm_tells_the_players_and_keeps_the_table() {
    let (user, mut server, links) = one_table(&[]);
    let mut ada = Visitor::join(&server, &links.players, "Ada");
    ada.make_move(1);
    let told = thread::spawn(|| ada.farewell());
    assert_eq!((server.terminate(), told.join().unwrap()), (Some(0), json!("Stopping")));
    assert!(server.log().ends_with("\"message\":\"stopped\"}\n"), "{}", server.log());
    server.restart(&user, &[]);
    assert_eq!(fetched(&user, &links.players).moves, 1);
}
