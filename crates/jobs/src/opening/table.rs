//! Opening the link to a shared table.

use std::path::Path;

use piecewise_core::jigsaw;
use piecewise_net::{Failure, Link, new_secret, transfer};
use piecewise_store::detail::DetailHeader;
use piecewise_store::{SaveFile, Seat, UncheckedGame};

use super::Opener;
use crate::{OpenedBy, Outcome, Problem, Stage};

impl Opener {
    /// Takes up the stored game that follows this table, or else fetches the table.
    pub(super) async fn open_table(&mut self, link: Link) -> Result<Outcome, Problem> {
        let is_there = |seat: &Seat| seat.link.parse().is_ok_and(|own: Link| own.is_same_table(&link));
        let (games, _) = self.library.seated_games().await;
        for (path, seat) in games.into_iter().filter(|(_, seat)| is_there(seat)) {
            // If another window has that game, this one comes as another player.
            if let Ok(mut game) = self.open_own(&path).await {
                game.file.save.seat = Some(Seat { link: link.to_string(), ..seat });
                return self.resume(game, OpenedBy::Path).await;
            }
        }
        let token = new_secret(&mut |bytes| self.services.network.random(bytes));
        self.fetch_table(Seat { link: link.to_string(), token, is_served_here: false }).await
    }

    /// Opens the table as it stands, as a new game with this seat.
    pub(super) async fn fetch_table(&mut self, seat: Seat) -> Result<Outcome, Problem> {
        let link: Link = seat.link.parse().map_err(Problem::Link)?;
        self.begin(Stage::Fetching(0));
        let progress = |share: f32| self.begin(Stage::Fetching((100.0 * share) as u8));
        let socket = self.services.network.dial(link.socket());
        let fetched = transfer::fetch(socket, &link.secret, &seat.token, progress).await.map_err(Problem::Table)?;
        let file = SaveFile::decode(Path::new(&link.table), &fetched.save, &self.library.formats)?;
        // A server must not have a game shown with one of this player's own pictures.
        if file.save.id.kind() != jigsaw::KIND || !file.is_self_contained() {
            return Err(Problem::Table(Failure::Garbled));
        }
        if let Some((header, hash)) = fetched.detail.and_then(|it| DetailHeader::from_bytes(&it)).zip(file.save.picture)
        {
            // If nothing can be stored, saving the game says so.
            self.held_detail = self.library.note_detail(hash, header).await.ok().flatten();
        }
        let mut game = UncheckedGame::copy(&self.library, file).await?;
        (game.file.save.seat, game.file.save.results) = (Some(seat), Vec::new());
        self.resume(game, OpenedBy::Import).await
    }
}
