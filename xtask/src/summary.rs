//! The table that ends `build` and `dist`.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::targets::Target;

pub enum Outcome {
    Built(Vec<PathBuf>),
    Checked { reason: String },
    Skipped { reason: String },
    Failed(anyhow::Error),
}

pub struct Row {
    pub target: Target,
    pub triple: String,
    pub outcome: Outcome,
}

pub struct Summary(pub Vec<Row>);

impl Summary {
    /// Prints the table, and fails if a target did.
    pub fn conclude(&self, may_skip: bool) -> Result<()> {
        print!("\n{self}");
        let is_missed = |row: &&Row| match row.outcome {
            Outcome::Built(_) | Outcome::Checked { .. } => false,
            Outcome::Skipped { .. } => !may_skip,
            Outcome::Failed(_) => true,
        };
        let missed = Vec::from_iter(self.0.iter().filter(is_missed).map(|row| row.target.to_string()));
        ensure!(missed.is_empty(), "not done: {}", missed.join(", "));
        Ok(())
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.0.iter().map(|row| row.triple.len()).max().unwrap_or_default();
        let mut line = |[target, triple, result, detail]: [&str; 4]| {
            writeln!(formatter, "{target:7}  {triple:width$}  {result:17}  {detail}")
        };
        line(["Target", "Triple", "Result", "Details"])?;
        for Row { target, triple, outcome } in &self.0 {
            let (result, details) = match outcome {
                Outcome::Built(paths) => ("built", paths.iter().map(|path| path.display().to_string()).collect()),
                Outcome::Checked { reason } => ("only type-checked", vec![reason.clone()]),
                Outcome::Skipped { reason } => ("skipped", vec![reason.clone()]),
                Outcome::Failed(error) => ("failed", vec![format!("{error:#}")]),
            };
            line([&target.to_string(), triple, result, details.first().map_or("", String::as_str)])?;
            details.iter().skip(1).try_for_each(|detail| line(["", "", "", detail]))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(last: Outcome) -> Summary {
        let row = |target, triple: &str, outcome| Row { target, triple: triple.to_owned(), outcome };
        Summary(vec![
            row(Target::Linux, "a-linux", Outcome::Built(vec!["game".into(), "tool".into()])),
            row(Target::Windows, "b-windows", Outcome::Checked { reason: "install a linker".into() }),
            row(Target::Macos, "c-darwin", last),
        ])
    }

    fn skipped() -> Outcome {
        Outcome::Skipped { reason: "add the target".into() }
    }

    #[test]
    fn each_target_has_its_result_and_what_to_install() {
        let expected = "\
Target   Triple     Result             Details
Linux    a-linux    built              game
                                       tool
Windows  b-windows  only type-checked  install a linker
macOS    c-darwin   skipped            add the target
";
        assert_eq!(summary(skipped()).to_string(), expected);
    }

    #[test]
    fn a_failure_always_fails_and_a_skip_only_if_forbidden() {
        assert!(summary(skipped()).conclude(true).is_ok());
        assert_eq!(summary(skipped()).conclude(false).unwrap_err().to_string(), "not done: macOS");
        assert!(summary(Outcome::Failed(anyhow::anyhow!("a type error"))).conclude(true).is_err());
    }
}
