//! Shared tables, with the real server and `table bots` on this machine.

use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::block::{BLOCK, Block};
use super::server::Server;
use super::{Bench, output_of, row, row_if_known};
use crate::files;

// The peer's server needs a database and is not run here. These are its counts for the same bots at 5,046 pieces, which
// hardly depend on the machine. `docs/server.md` names the peer.
const PEER_KB_PER_SECOND: [(u32, f64); 2] = [(20, 55.0), (100, 247.0)];
const PEER_CORES: [f64; 2] = [0.13, 1.9];
const PEER_BLOCK_BYTES: f64 = 25_000.0;

struct Tables<'a> {
    bench: &'a Bench,
    program: &'a Path,
    /// What the numbers of players and of seconds are divided by.
    divisors: [u32; 2],
}

pub(super) fn run(bench: &Bench, program: &Path, is_small: bool) -> Result<()> {
    let tables = Tables { bench, program, divisors: if is_small { [10, 5] } else { [1, 1] } };
    println!("\n{:<44}{:>12}     {:>12}{:>13}", "Shared tables, one run each", "Piecewise", "peer", "ratio");
    let game = tables.game(5000)?;
    tables.traffic(&game)?;
    tables.block(&game)?;
    tables.largest()?;
    tables.many()?;
    tables.killed(&game)?;
    files::remove_folder(&tables.data())
}

fn figure(report: &Value, name: &str) -> Result<f64> {
    report[name].as_f64().with_context(|| format!("the bots' report has no {name}"))
}

/// The report of bots that must end in agreement with the server.
fn agreed(bots: Child) -> Result<Value> {
    let ended = bots.wait_with_output()?;
    ensure!(ended.status.success(), "the bots failed: {}", String::from_utf8_lossy(&ended.stderr).trim());
    Ok(serde_json::from_slice(&ended.stdout)?)
}

impl Tables<'_> {
    fn data(&self) -> PathBuf {
        self.bench.scratch.join("tables")
    }

    fn fresh_server(&self) -> Result<Server> {
        files::remove_folder(&self.data())?;
        Server::start(self.program, &self.data())
    }

    fn game(&self, pieces: u32) -> Result<PathBuf> {
        let mut new = self.bench.cli(&format!("jigsaw new --seed 1 -o - --pieces {pieces}"));
        self.bench.write(&format!("{pieces}.piecewise"), output_of(new.arg(self.bench.small_picture()?))?)
    }

    /// Gives the players' link.
    fn share(&self, server: &Server, game: &Path) -> Result<String> {
        let links = output_of(self.bench.cli(&format!("table share --server {}", server.address)).arg(game))?;
        Ok(String::from_utf8(links)?.lines().next().context("no link was printed")?.to_owned())
    }

    fn bots(&self, link: &str, players: u32, seconds: f64) -> Result<Child> {
        let mut bots =
            self.bench.cli(&format!("table bots {link} --json --seed 1 --players {players} --seconds {seconds}"));
        Ok(bots.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?)
    }

    fn seconds(&self, full: u32) -> f64 {
        f64::from(full) / f64::from(self.divisors[1])
    }

    fn info(&self, link: &str) -> Result<Value> {
        let game = self
            .bench
            .write("fetched.piecewise", output_of(&mut self.bench.cli(&format!("table fetch {link} -o -")))?)?;
        Ok(serde_json::from_slice(&output_of(self.bench.cli("info --json").arg(game))?)?)
    }

    fn traffic(&self, game: &Path) -> Result<()> {
        for ((players, peer_rate), peer_cores) in PEER_KB_PER_SECOND.into_iter().zip(PEER_CORES) {
            let (server, players, seconds) = (self.fresh_server()?, players / self.divisors[0], self.seconds(20));
            let (link, before) = (self.share(&server, game)?, server.process.processor_seconds());
            let report = agreed(self.bots(&link, players, seconds)?)?;
            // The time of opening the table and of joining counts too, so the share is if anything too high.
            let share = server
                .process
                .processor_seconds()
                .zip(before)
                .map(|(after, before)| 100.0 * (after - before) / seconds);
            let rate = figure(&report, "received_bytes_per_player_second")? / 1e3;
            println!("5,000 pieces, {players} players");
            row("  received by each", rate, "kB/s", Some(peer_rate));
            row_if_known("  the server's share of one core", share, "%", Some(100.0 * peer_cores));
            row("  a drop reaches all, p99", figure(&report, "drop_ms_p99")?, "ms", None);
        }
        Ok(())
    }

    fn block(&self, game: &Path) -> Result<()> {
        let server = self.fresh_server()?;
        let link = self.share(&server, game)?;
        let mut block = Block::build(&server, &link)?;
        let info = self.info(&link)?;
        let pieces = info["pieces"].as_array().context("the game has no pieces")?;
        let joined = pieces.iter().filter(|piece| piece["group"] == pieces[0]["group"]).count();
        ensure!(joined == BLOCK as usize, "the block has {joined} pieces");
        println!("One pointer move, to each player");
        row("  with one piece", block.bytes_of_moving(2 * BLOCK)?, "B", None);
        row(&format!("  with a block of {BLOCK}"), block.bytes_of_moving(0)?, "B", Some(PEER_BLOCK_BYTES));
        Ok(())
    }

    fn largest(&self) -> Result<()> {
        let (server, players) = (self.fresh_server()?, 300 / self.divisors[0]);
        let report = agreed(self.bots(&self.share(&server, &self.game(100_000)?)?, players, self.seconds(30))?)?;
        println!("100,000 pieces, {players} players");
        row("  a drop reaches all, p50", figure(&report, "drop_ms_p50")?, "ms", None);
        row("  a drop reaches all, p99", figure(&report, "drop_ms_p99")?, "ms", None);
        row_if_known("  the server's peak memory", server.process.peak_mib(), "MiB", None);
        Ok(())
    }

    fn many(&self) -> Result<()> {
        let (server, game, count) = (self.fresh_server()?, self.game(1000)?, 200 / self.divisors[0]);
        let links = (0..count).map(|_| self.share(&server, &game)).collect::<Result<Vec<_>>>()?;
        let mut all = links.iter().map(|link| self.bots(link, 10, self.seconds(30))).collect::<Result<Vec<_>>>()?;
        let mut most_connections = 0f64;
        // The count is taken only while all play, since each table is fetched once more in the end.
        while all.iter_mut().all(|bots| matches!(bots.try_wait(), Ok(None))) {
            most_connections = most_connections.max(server.metric("connections")?);
            sleep(Duration::from_secs(1));
        }
        let slowest = all
            .into_iter()
            .try_fold(0f64, |worst, bots| anyhow::Ok(worst.max(figure(&agreed(bots)?, "drop_ms_p99")?)))?;
        println!("{} players at {count} tables of 1,000 pieces", 10 * count);
        row("  connections at once", most_connections, "", None);
        row("  a drop reaches all, the worst table's p99", slowest, "ms", None);
        row_if_known("  the server's peak memory", server.process.peak_mib(), "MiB", None);
        Ok(())
    }

    fn killed(&self, game: &Path) -> Result<()> {
        let (server, players) = (self.fresh_server()?, 100 / self.divisors[0]);
        let (link, address) = (self.share(&server, game)?, server.address.clone());
        let bots = self.bots(&link, players, 600.0)?;
        sleep(Duration::from_secs_f64(2.0 + self.seconds(8)));
        drop(server);
        let acknowledged = figure(&serde_json::from_slice(&bots.wait_with_output()?.stdout)?, "acknowledged")?;
        ensure!(acknowledged > 0.0, "the bots made no move before the server was killed");
        let server = Server::start(self.program, &self.data())?;
        let kept = figure(&self.info(&link.replace(&address, &server.address))?, "moves")?;
        println!("kill -9 under {players} players (the peer loses 5 to 29 s of moves)");
        row("  moves acknowledged", acknowledged, "", None);
        row("  of those, lost", (acknowledged - kept).max(0.0), "", None);
        Ok(())
    }
}
