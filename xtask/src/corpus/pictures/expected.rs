//! Reads the corpus's table of expected results.

use anyhow::{Context, Result, bail, ensure};

use super::measure::Measurement;

const COLUMNS: &str = "file width height tl_r tl_g tl_b tr_r tr_g tr_b bl_r bl_g bl_b br_r br_g br_b";

#[derive(Debug, PartialEq)]
pub struct Row {
    /// The picture's path, relative to the table.
    pub file: String,
    pub expected: Measurement,
}

pub fn parse(table: &str) -> Result<Vec<Row>> {
    let mut lines = table.lines();
    let header = lines.next().unwrap_or_default();
    ensure!(header.replace('\t', " ").starts_with(COLUMNS), "its columns should begin: {COLUMNS}");
    let rows: Vec<Row> = (2..)
        .zip(lines)
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(number, line)| parse_row(line).with_context(|| format!("line {number}")))
        .collect::<Result<_>>()?;
    ensure!(!rows.is_empty(), "it lists no files");
    Ok(rows)
}

fn parse_row(line: &str) -> Result<Row> {
    let fields: Vec<&str> = line.split('\t').collect();
    Ok(Row { file: fields[0].to_owned(), expected: measurement(&fields[1..])? })
}

/// Reads a measurement from a width, a height and twelve means.
pub fn measurement(fields: &[&str]) -> Result<Measurement> {
    let Some([width, height, means @ ..]) = fields.first_chunk::<14>() else {
        bail!("too few columns");
    };
    let mut expected = Measurement { width: width.parse()?, height: height.parse()?, means: [[0.0; 3]; 4] };
    for (mean, text) in expected.means.as_flattened_mut().iter_mut().zip(means) {
        *mean = text.parse()?;
        ensure!((0.0..=255.0).contains(mean), "{text} is not a channel's mean");
    }
    Ok(expected)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(rows: &str) -> String {
        format!("{COLUMNS} has_alpha\n{rows}\n").replace(' ', "\t")
    }

    #[test]
    fn a_row_gives_size_and_quadrant_means() {
        let means = [[1.5, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0], [10.0, 11.0, 12.0]];
        assert_eq!(
            parse(&table("png/a.png 30 20 1.5 2 3 4 5 6 7 8 9 10 11 12 0")).unwrap(),
            [Row { file: "png/a.png".to_owned(), expected: Measurement { width: 30, height: 20, means } }]
        );
    }

    #[test]
    fn a_table_that_would_check_nothing_is_an_error() {
        for text in [String::new(), table(""), table("a.png 30 20"), table("a.png 3 2 NaN 2 3 4 5 6 7 8 9 10 11 12 0")]
        {
            assert!(parse(&text).is_err(), "{text}");
        }
    }
}
