//! What the animation shows: the last pieces of a jigsaw are dragged into place, and the game celebrates.

use std::time::Duration;

use piecewise_tests::ViewInfo;
use piecewise_tests::desktop::Desktop;

use crate::animation::Shot;
use crate::film::Film;
use crate::{jigsaws, staging};

const WINDOW: [u32; 2] = [720, 480];

/// Plays the game through, unfilmed. The film starts from this view, since a moving view would double the GIF's size.
fn view_at_the_finish(desktop: &Desktop) -> ViewInfo {
    let user = staging::newcomer(WINDOW);
    let (game, loose) = jigsaws::nearly_done(&user, None);
    let window = desktop.open(&user, &[game.to_str().unwrap()], &[]);
    let info = user.game_when("a view", |info| info.view.is_some());
    for piece in loose.map(|id| info.pieces[id.index()]) {
        window.wait_until_still();
        let place = |point| window.place_of(point, info.view.unwrap(), 1.0);
        window.drag(place([piece.x, piece.y]), place([piece.home_x, piece.home_y]));
    }
    window.wait_until_still();
    window.close();
    user.game_when("the finish", |info| info.solved).view.unwrap()
}

pub fn film(desktop: &Desktop) -> Vec<Shot> {
    let user = staging::newcomer(WINDOW);
    let (game, loose) = jigsaws::nearly_done(&user, Some(view_at_the_finish(desktop)));
    let window = desktop.open(&user, &[game.to_str().unwrap()], &[]);
    window.wait_until_still();
    let mut film = Film::of(desktop, &window, [110.0, 410.0]);
    film.hold(Duration::from_millis(400));

    let info = user.info(&game);
    let place = |point| window.place_of(point, info.view.unwrap(), 1.0);
    for (index, id) in loose.iter().enumerate() {
        let piece = info.pieces[id.index()];
        let [x, y] = place([piece.home_x, piece.home_y]);
        film.glide(place([piece.x, piece.y]), 9);
        window.act("mousedown 1");
        // The piece is let go beside its place, so that it is seen to snap.
        film.glide([x + 6.0, y - 5.0], 16);
        film.watch("mouseup 1", Duration::from_millis(if index + 1 < loose.len() { 400 } else { 3600 }));
    }
    film.hold(Duration::from_secs(1));
    let shots = film.shots;
    window.close();
    assert!(user.info(&game).solved, "a piece missed its place");
    shots
}
