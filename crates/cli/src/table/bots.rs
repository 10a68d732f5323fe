//! `table bots`: many players at one table, each with the real client and a game of its own.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use futures_util::StreamExt;
use futures_util::future::try_join_all;
use piecewise_core::jigsaw::Jigsaw;
use piecewise_core::jigsaw::shared::Player;
use piecewise_core::{Game, History, Status};
use piecewise_net::transfer::Socket;
use piecewise_net::{Client, Connection, Failure, Link, Output, ToClient, new_secret};
use piecewise_network::{dial, secure_random};
use rand_pcg::Pcg32;
use serde::Serialize;
use tokio::runtime::Handle;
use tokio::time::{Instant, sleep, timeout_at};

use super::bot::Bot;
use super::fetching::fetch;
use crate::streams;

/// The server counts as gone after this long.
const PATIENCE: Duration = Duration::from_secs(5);
/// How often a bot that waits for the others looks whether they are done.
const GLANCE: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Arguments {
    link: String,
    /// How many bots play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=2000))]
    players: u32,
    /// For how long they take up new pieces
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Duration,
    /// Decides which pieces the bots take [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Prints the report as JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0 to 1000000")
}

#[derive(Serialize)]
struct Report {
    players: u32,
    acknowledged: u32,
    agree: bool,
    drop_ms_p50: f64,
    drop_ms_p99: f64,
    received_bytes_per_player_second: f64,
}

/// What the bots share.
struct Run {
    link: Link,
    players: u32,
    length: Duration,
    began: Instant,
    seated: Cell<u32>,
    /// When the last bot sat down, and play began.
    playing_since: Cell<Option<Duration>>,
    /// How many bots have ended their play, and have had all their answers.
    resting: Cell<u32>,
    /// How many moves the server had when all were resting.
    final_moves: Cell<Option<usize>>,
    acknowledged: Cell<u32>,
    /// The bytes of the frames that came during play, with their headers.
    received: Cell<u64>,
    /// When each drop was released, and when a bot last got it.
    drops: RefCell<HashMap<(Player, u32), [Duration; 2]>>,
}

impl Run {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn is_playing(&self, now: Duration) -> bool {
        self.playing_since.get().is_some_and(|since| now < since + self.length)
    }

    fn note(&self, bot: &mut Bot, now: Duration) {
        for news in bot.client.take_news() {
            match news {
                ToClient::Moved { author: Some(author), request, .. } => {
                    let is_own = Some(author) == bot.client.roster().me;
                    self.acknowledged.update(|count| count + u32::from(is_own));
                    if !is_own || self.players == 1 {
                        self.drops.borrow_mut().entry((author, request)).and_modify(|[_, got]| *got = now);
                    }
                }
                ToClient::HoldEnded(piece) => bot.let_go(piece),
                _ => {}
            }
        }
    }

    /// Plays one bot until all are done. Returns its board.
    async fn play(&self, mut bot: Bot) -> Result<History<Jigsaw>> {
        let (mut socket, mut heard_at): (Option<(u32, Socket)>, _) = (None, self.now());
        let (mut is_seated, mut has_started, mut is_resting) = (false, false, false);
        while self.final_moves.get().is_none_or(|moves| bot.client.confirmed() < moves) {
            let now = self.now();
            if !is_seated && *bot.client.connection() == Connection::Open {
                ensure!(bot.client.roster().me.is_some(), "that link is for onlookers, who cannot play");
                is_seated = true;
                self.seated.update(|count| count + 1);
                self.playing_since.set((self.seated.get() == self.players).then_some(now));
            }
            if self.playing_since.get().is_some() && !std::mem::replace(&mut has_started, true) {
                bot.start(now);
            }
            let plays = bot.is_dragging()
                || self.is_playing(now) && bot.board.game().status() == Status::Playing && !is_resting;
            if plays && now >= bot.next_at {
                heard_at = if bot.client.unanswered() == 0 && *bot.client.connection() == Connection::Open {
                    now
                } else {
                    heard_at
                };
                let dropped = bot.client.roster().me.zip(bot.step(now));
                self.drops.borrow_mut().extend(dropped.map(|key| (key, [now, Duration::ZERO])));
            } else if has_started && !plays && bot.client.unanswered() == 0 && !std::mem::replace(&mut is_resting, true)
            {
                self.resting.update(|count| count + 1);
            }
            for output in bot.client.poll(now) {
                match output {
                    Output::Connect(number) => socket = Some((number, dial(&Handle::current(), self.link.socket()))),
                    Output::Send(frame) => _ = socket.as_ref().map(|(_, socket)| socket.outgoing.unbounded_send(frame)),
                    Output::Close => socket = None,
                }
            }
            let wake = bot.client.due().into_iter().chain([if plays { bot.next_at } else { now + GLANCE }]).min();
            let next_frame = async {
                match &mut socket {
                    Some((number, socket)) => (*number, socket.incoming.next().await.unwrap_or(Err(String::new()))),
                    None => std::future::pending().await,
                }
            };
            if let Ok((number, frame)) = timeout_at(self.began + wake.unwrap_or(now), next_frame).await {
                let (now, was_open) = (self.now(), *bot.client.connection() == Connection::Open);
                let bytes = frame.as_ref().map_or(0, |frame| frame.len() + if frame.len() < 126 { 2 } else { 4 });
                self.received.update(|sum| sum + if self.is_playing(now) { bytes as u64 } else { 0 });
                bot.client.receive(number, frame.as_deref().map_err(String::clone), &mut bot.board, now);
                heard_at = if was_open || *bot.client.connection() == Connection::Open { now } else { heard_at };
                self.note(&mut bot, now);
            }
            match bot.client.connection() {
                Connection::Closed(why) => bail!("{why}"),
                _ if self.now() < heard_at + PATIENCE => {}
                Connection::Seeking { why: Some(why @ Failure::Told(_)) } => bail!("{why}"),
                Connection::Open if bot.client.unanswered() == 0 => {}
                _ => bail!("the server has been gone for {} seconds", PATIENCE.as_secs()),
            }
        }
        Ok(bot.board)
    }

    /// Fetches the table once all bots rest. The bots themselves notice if the server stays away.
    async fn final_table(&self, token: &str) -> Result<History<Jigsaw>> {
        while self.resting.get() < self.players {
            sleep(GLANCE).await;
        }
        loop {
            match fetch(&self.link, token).await {
                Ok((_, table)) => {
                    self.final_moves.set(Some(table.done().len()));
                    return Ok(table);
                }
                Err(error) if matches!(error.downcast_ref(), Some(Failure::Network(_))) => sleep(GLANCE).await,
                Err(error) => return Err(error),
            }
        }
    }

    /// Returns whether every bot's table equals the server's.
    async fn all(&self, seed: u64) -> Result<bool> {
        let board = fetch(&self.link, "").await?.1;
        let tokens = Vec::from_iter((0..self.players).map(|_| new_secret(&mut secure_random)));
        let bots = Vec::from_iter((1..).zip(&tokens).map(|(number, token)| {
            let client = Client::new(&self.link.secret, token, &format!("Bot {number}"), &board);
            self.play(Bot::new(client, board.clone(), Pcg32::new(seed, number)))
        }));
        let (boards, table) = tokio::try_join!(try_join_all(bots), self.final_table(&tokens[0]))?;
        Ok(boards.into_iter().all(|mut board| {
            // Other players may have moved since the table was fetched.
            while board.done().len() > table.done().len() {
                board.undo();
            }
            board.done() == table.done() && board.game().groups().eq(table.game().groups())
        }))
    }

    fn report(&self, agree: bool) -> Report {
        let mut times =
            Vec::from_iter(self.drops.borrow().values().filter_map(|[released, got]| got.checked_sub(*released)));
        times.sort();
        let percentile = |share: usize| {
            times
                .get((times.len() * share).div_ceil(100).saturating_sub(1))
                .map_or(0.0, |time| time.as_micros() as f64 / 1e3)
        };
        let played = self.playing_since.get().map_or(Duration::ZERO, |since| self.length.min(self.now() - since));
        Report {
            players: self.players,
            acknowledged: self.acknowledged.get(),
            agree,
            drop_ms_p50: percentile(50),
            drop_ms_p99: percentile(99),
            received_bytes_per_player_second: (self.received.get() as f64
                / f64::from(self.players)
                / played.as_secs_f64().max(1e-3))
            .round(),
        }
    }
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        // Each bot's connection is a file. If the limit stays, connecting says so.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        let run = Run {
            link: self.link.parse()?,
            players: self.players,
            length: self.seconds,
            began: Instant::now(),
            seated: Cell::default(),
            playing_since: Cell::default(),
            resting: Cell::default(),
            final_moves: Cell::default(),
            acknowledged: Cell::default(),
            received: Cell::default(),
            drops: RefCell::default(),
        };
        let outcome = run.all(self.seed.unwrap_or_else(piecewise_flags::fresh_seed)).await;
        let report = run.report(matches!(outcome, Ok(true)));
        streams::print_line(&if self.json { serde_json::to_string(&report)? } else { report.text() })?;
        outcome?.then_some(()).ok_or_else(|| anyhow!("a bot's table differs from the server's"))
    }
}

impl Report {
    fn text(&self) -> String {
        let Self { players, acknowledged, drop_ms_p50, drop_ms_p99, received_bytes_per_player_second: bytes, .. } =
            self;
        [
            format!("Players:       {players}"),
            format!("Acknowledged:  {acknowledged} moves"),
            format!("All agree:     {}", if self.agree { "yes" } else { "no" }),
            format!("Drop to all:   {drop_ms_p50:.0} ms at the median, {drop_ms_p99:.0} ms at the 99th percentile"),
            format!("Received:      {bytes} bytes a second by each player"),
        ]
        .join("\n")
    }
}
