//! Who is at a table, and what they have said.

use std::collections::{BTreeMap, VecDeque};

use piecewise_core::jigsaw::Point;
use piecewise_core::jigsaw::shared::Player;

use crate::{POINTER_UNIT, Pointer, Rules, Secrets, ToClient};

const MOST_LINES: usize = 200;

/// A player who is at the table now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Member {
    pub is_host: bool,
    pub pointer: Pointer,
}

/// What a client has been told of the table, apart from its pieces.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    /// Who this client is; `None` for an onlooker, and before the first welcome.
    pub me: Option<Player>,
    pub is_host: bool,
    /// The table's rules, from the first welcome on.
    pub rules: Option<Rules>,
    pub secrets: Option<Secrets>,
    /// Whether the host has replaced the link with which this guest came.
    pub has_old_link: bool,
    /// The names of all who have ever played, indexed by their numbers.
    pub names: Vec<String>,
    pub present: BTreeMap<Player, Member>,
    pub onlookers: u32,
    /// The latest lines of the chat, the oldest first.
    pub chat: VecDeque<(Player, String)>,
}

impl Roster {
    pub fn may_rearrange(&self) -> bool {
        self.is_host || self.rules.is_some_and(|rules| rules.anyone_rearranges)
    }

    pub(crate) fn follow(&mut self, message: &ToClient) {
        match *message {
            ToClient::Welcome(ref welcome) => {
                let (names, rules) = (welcome.names.clone(), Some(welcome.rules));
                *self = Self { me: welcome.you, is_host: welcome.is_host, rules, names, ..Self::default() };
            }
            ToClient::Arrived { player, ref name, is_host } => {
                self.names.resize(self.names.len().max(usize::from(player.0) + 1), String::new());
                self.names[usize::from(player.0)].clone_from(name);
                self.present.insert(player, Member { is_host, ..Member::default() });
            }
            ToClient::Left(player) => _ = self.present.remove(&player),
            ToClient::Onlookers(count) => self.onlookers = count,
            ToClient::Pointers(ref steps) => {
                for (player, right, down) in steps {
                    if let Some(Member { pointer: Pointer { at, .. }, .. }) = self.present.get_mut(player) {
                        let moved = |along: i32, steps: &i32| along.wrapping_add(steps.wrapping_mul(POINTER_UNIT));
                        *at = Point::new(moved(at.x, right), moved(at.y, down));
                    }
                }
            }
            ToClient::Posed { player, tray, turn } => {
                self.present.entry(player).and_modify(|it| it.pointer = Pointer { tray, turn, ..it.pointer });
            }
            ToClient::Said { player, ref text } => {
                self.chat.drain(..self.chat.len().saturating_sub(MOST_LINES - 1));
                self.chat.push_back((player, text.clone()));
            }
            ToClient::LinksReplaced => self.has_old_link = true,
            ToClient::Rules(rules) => self.rules = Some(rules),
            ToClient::Secrets(ref secrets) => self.secrets = Some(secrets.clone()),
            _ => {}
        }
    }
}
