//! What players ask for.

use std::time::Duration;

use piecewise_core::jigsaw::shared::{Action, Player, Refusal, Standing};
use piecewise_core::jigsaw::{Group, Move, PieceId, Point, Rect, TABLE_LIMIT};
use piecewise_net::{Farewell, Hold, LONGEST_CHAT, Pointer, Random, ToClient, ToServer, plain_text};
use piecewise_store::Entry;

use super::state::{Room, VisitorId};

const MOST_LINES_KEPT: usize = 100;

fn within_the_table(point: Point) -> Point {
    Point::new(point.x.clamp(-TABLE_LIMIT, TABLE_LIMIT), point.y.clamp(-TABLE_LIMIT, TABLE_LIMIT))
}

impl Room {
    /// Acts on a message from a visitor who has joined. `random` makes the secrets of new links.
    pub fn receive(&mut self, from: VisitorId, message: ToServer, now: Duration, random: Random) {
        if let Err(why) = self.handle(from, message, now, random) {
            self.dismiss(from, why, now);
        }
    }

    fn handle(&mut self, from: VisitorId, message: ToServer, now: Duration, random: Random) -> Result<(), Farewell> {
        self.run_clock(now);
        // A connection that has been dismissed may still have messages on their way.
        let Some(visitor) = self.visitors.get_mut(&from) else { return Ok(()) };
        let unusable = |why: &str| Err(Farewell::BadMessage(why.to_owned()));
        self.is_stirred = true;
        if let ToServer::Look(sight) = message {
            visitor.sight = sight;
            return Ok(());
        }
        let player = visitor.player;
        let work = player.map_or(0, |player| self.pieces_moved_by(player, &message));
        let Some((player, hand)) = player.and_then(|player| Some((player, self.hands.get_mut(&player)?))) else {
            return unusable("an onlooker can only look");
        };
        let passed = now.saturating_sub(std::mem::replace(&mut hand.active_at, now));
        if !hand.work.spend(work as f64, passed.as_secs_f64()) {
            return Err(Farewell::TooFast);
        }
        let may_rearrange = hand.is_host || self.access.rules.anyone_rearranges;
        let standing = |seen| Standing { player, may_rearrange, seen };
        match message {
            ToServer::Point(pointer) => hand.pointer = Pointer { at: within_the_table(pointer.at), ..pointer },
            ToServer::Take { seen, hold } => self.take(from, standing(seen), hold),
            ToServer::Act { request, seen, action } => {
                if let Err(why) = self.act(standing(seen), request, &action) {
                    self.tell(from, ToClient::Refused { request, why });
                }
                self.release(player);
            }
            ToServer::Signal { tray, at } => {
                self.news.push(ToClient::Signalled { player, tray, at: within_the_table(at) })
            }
            ToServer::Say(text) => self.say(player, plain_text(&text))?,
            ToServer::Order(order) if hand.is_host => self.carry_out(order, now, random),
            ToServer::Order(_) => return unusable("only a host gives orders"),
            _ => return unusable("it has no place at a table"),
        }
        Ok(())
    }

    /// How many pieces this message of the player's would take up.
    fn pieces_moved_by(&self, player: Player, message: &ToServer) -> usize {
        let named = match message {
            ToServer::Act { action: Action::Undo, .. } => return self.reversals.size_of_last(player),
            ToServer::Act { action, .. } => action.pieces(),
            ToServer::Take { hold, .. } => hold.groups(),
            _ => return 0,
        };
        let sizes = named.into_iter().filter_map(|piece| self.game.group_of(piece)).map(|group| group.pieces().len());
        sizes.fold(0, usize::saturating_add)
    }

    fn say(&mut self, player: Player, text: String) -> Result<(), Farewell> {
        if text.chars().count() > LONGEST_CHAT {
            return Err(Farewell::BadMessage(format!("a line of chat has at most {LONGEST_CHAT} characters")));
        }
        if !text.is_empty() {
            self.access.chat.drain(..self.access.chat.len().saturating_sub(MOST_LINES_KEPT - 1));
            self.access.chat.push_back((player, text.clone()));
            self.has_new_access = true;
            self.news.push(ToClient::Said { player, text });
        }
        Ok(())
    }

    fn take(&mut self, from: VisitorId, standing: Standing, hold: Hold) {
        let (player, pieces) = (standing.player, hold.groups());
        let Some(&first) = pieces.first() else { return self.release(player) };
        if self.claims.take(&self.game, standing, &pieces).is_err() {
            self.release(player);
            return self.tell(from, ToClient::HoldEnded(first));
        }
        let groups = |pieces: &[PieceId]| Vec::from_iter(pieces.iter().filter_map(|&piece| self.game.group_of(piece)));
        let (carried, waiting) = (groups(&hold.carried), groups(&hold.waiting));
        let bounds = carried.iter().map(|group| group.bounds()).reduce(Rect::union);
        let span = bounds.map_or(0, |Rect { min, max }| max.x.abs_diff(min.x).max(max.y.abs_diff(min.y)));
        let [carried, waiting] = [carried, waiting].map(|groups| groups.into_iter().map(Group::id).collect());
        let hold = Hold { carried, waiting, grip: within_the_table(hold.grip) };
        self.news.push(ToClient::Held { player, hold: hold.clone() });
        self.hands.entry(player).and_modify(|hand| (hand.hold, hand.reach) = (hold, span.min(1 << 28) as i32));
    }

    fn act(&mut self, standing: Standing, request: u32, action: &Action) -> Result<(), Refusal> {
        let player = standing.player;
        if request <= self.requests.get(&player).copied().unwrap_or(0) || self.is_finished() {
            return Err(Refusal::Impossible);
        }
        let step = match action {
            _ if self.is_full => return Err(Refusal::NoRoom),
            Action::Plain(Move::NameTray(tray, name)) => Move::NameTray(*tray, plain_text(name)),
            Action::Undo => self.reversals.plan(&self.game, &self.claims, player)?,
            _ => self.claims.plan(&self.game, standing, action, self.access.rules.locking)?,
        };
        self.make(player, request, step)
    }

    /// Makes a move, and has it stored and told.
    pub(super) fn make(&mut self, author: Player, request: u32, step: Move) -> Result<(), Refusal> {
        self.apply(Some(author), step.clone())?;
        self.requests.insert(author, request);
        self.entries.push(Entry::authored(author, request, &step));
        self.news.push(ToClient::Moved { author: Some(author), request, step });
        if self.is_finished() {
            Vec::from_iter(self.hands.keys().copied()).into_iter().for_each(|player| self.release(player));
        }
        // The clock starts and stops with these.
        if self.log.len() == 1 || self.is_finished() {
            self.next_check = Duration::ZERO;
        }
        Ok(())
    }
}
