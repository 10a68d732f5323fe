//! `cargo xtask build`.

use anyhow::{Context, Result};

use crate::cargo::{PROGRAMS, check};
use crate::desktop::{self, Profile};
use crate::summary::{Outcome, Row, Summary};
use crate::targets::{Host, Plan, Target, provide_rust_target};
use crate::web;

#[derive(Debug, PartialEq, clap::Args)]
pub struct Options {
    /// What to build [default: this system]
    #[arg(value_name = "TARGET")]
    targets: Vec<Target>,
    /// Build every target, as far as this host can
    #[arg(long, conflicts_with = "targets")]
    all: bool,
    /// Use the release profile for the desktop, and build the site as it is shipped
    #[arg(long)]
    release: bool,
    /// Only type-check these targets, even if they could be linked
    #[arg(long, value_name = "TARGETS", value_delimiter = ',')]
    check_only: Vec<Target>,
    /// Fail if a target has to be skipped
    #[arg(long)]
    no_skip: bool,
}

impl Options {
    fn plans(&self, host: &Host) -> Result<Vec<(Target, Plan)>> {
        let mut chosen = [&self.targets[..], &self.check_only].concat();
        if chosen.is_empty() && !self.all {
            chosen.push(host.target().with_context(|| format!("{} is no target; name one, or --all", host.triple))?);
        }
        let plan = |target| match self.check_only.contains(&target) {
            true => Plan::check(target, "as --check-only asks"),
            false => Plan::best(target, host),
        };
        let targets = Target::all().iter().filter(|target| self.all || chosen.contains(target));
        Ok(targets.map(|&target| (target, plan(target))).collect())
    }
}

pub fn run(options: &Options) -> Result<()> {
    let host = Host::survey()?;
    let profile = if options.release { Profile::Release } else { Profile::Dev };
    let rows = options.plans(&host)?.into_iter().map(|(target, plan)| {
        let outcome = follow_plan(target, &plan, &host, profile).unwrap_or_else(Outcome::Failed);
        Row { target, triple: plan.triple().to_owned(), outcome }
    });
    Summary(rows.collect()).conclude(!options.no_skip)
}

fn follow_plan(target: Target, plan: &Plan, host: &Host, profile: Profile) -> Result<Outcome> {
    if let Err(lack) = provide_rust_target(plan.triple()) {
        return Ok(Outcome::Skipped { reason: lack.to_string() });
    }
    Ok(match (target, plan) {
        (Target::Web, Plan::Link { .. }) => {
            let kind = if profile == Profile::Release { web::Build::Release } else { web::Build::Quick };
            Outcome::Built(vec![web::build(kind)?])
        }
        (_, Plan::Link { triple }) => Outcome::Built(desktop::link(triple, host, profile)?),
        (_, Plan::Check { triple, reason }) => {
            check(if target == Target::Web { &web::PACKAGES } else { &PROGRAMS }, triple)?;
            Outcome::Checked { reason: (*reason).to_owned() }
        }
    })
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::Task;

    fn plans(flags: &str) -> Vec<String> {
        let Task::Build(options) = Task::parse_from(["xtask", "build"].into_iter().chain(flags.split_whitespace()))
        else {
            panic!("{flags}")
        };
        let host = Host { triple: "x86_64-unknown-linux-gnu".to_owned(), has_mingw: true };
        let describe = |(target, plan)| match plan {
            Plan::Link { .. } => format!("link {target}"),
            Plan::Check { .. } => format!("check {target}"),
        };
        options.plans(&host).unwrap().into_iter().map(describe).collect()
    }

    #[test]
    fn flags_choose_the_targets_and_how_far_each_goes() {
        assert_eq!(plans(""), ["link Linux"]);
        assert_eq!(plans("macos windows macos"), ["link Windows", "check macOS"]);
        assert_eq!(plans("--check-only windows"), ["check Windows"]);
        assert_eq!(plans("--all"), ["link Linux", "link Windows", "check macOS", "link Web"]);
        assert_eq!(plans("--all --check-only windows,macos")[..3], ["link Linux", "check Windows", "check macOS"]);
    }
}
