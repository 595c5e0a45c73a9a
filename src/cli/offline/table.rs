//! `--csv`: each answer's single figures as a row for a spreadsheet.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::api::Route;
use crate::fault::Error;

const OF_GAME: [&str; 5] = ["players", "mean_turns", "median_turns", "p90_turns", "p99_turns"];
/// Some spreadsheets take the full-width signs for the plain ones.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;

/// The columns between `name` and `error`. They are the same whatever the flags, so that tables
/// from several runs can be joined.
#[derive(Clone, Copy)]
pub(super) struct Table(&'static [&'static [&'static str]]);

impl Table {
    /// `None` if the route's answer is no row of figures.
    pub fn of(route: &Route) -> Option<Self> {
        Some(Self(match route.path {
            "/solve" => &[&["solvable", "min_throws", "furthest_cell", "shortest_games"]],
            "/analyze" => &[
                &[
                    "min_throws",
                    "finish_probability",
                    "mean",
                    "std_dev",
                    "mode",
                    "median",
                    "p90",
                    "p99",
                    "tail",
                ],
                &OF_GAME,
                &["over_within"],
            ],
            "/generate" => &[&["seed", "min_throws", "mean"], &OF_GAME],
            _ => return None,
        }))
    }

    fn figures(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().copied().flatten().copied()
    }

    pub fn header(self) -> String {
        format!("source,name,{},error\n", Vec::from_iter(self.figures()).join(","))
    }

    pub fn add_answer(self, out: &mut Vec<u8>, source: &str, answer: &[u8]) {
        let mut fields: Fields<'_> = serde_json::from_slice(answer).unwrap_or_default();
        for inner in ["game", "board"] {
            let inner = fields
                .get(inner)
                .and_then(|inner| serde_json::from_str::<Fields<'_>>(inner.get()).ok());
            fields.extend(inner.unwrap_or_default());
        }
        let name =
            fields.get("name").and_then(|name| serde_json::from_str::<String>(name.get()).ok());
        // A figure keeps the digits that the route wrote. A count too large for JSON is a string.
        let figure = |name| {
            fields
                .get(name)
                .map(|value| value.get().trim_matches('"'))
                .filter(|&value| value != "null")
        };
        let figures = self.figures().map(|name| figure(name).unwrap_or_default());
        add_row(out, [source, &name.unwrap_or_default(), ""], figures);
    }

    pub fn add_refusal(self, out: &mut Vec<u8>, source: &str, error: &Error) {
        let detail = error.faults.first().map_or(&error.summary, |fault| &fault.detail);
        add_row(
            out,
            [source, "", &format!("{}: {detail}", error.code())],
            self.figures().map(|_| ""),
        );
    }
}

fn add_row<'a>(out: &mut Vec<u8>, texts: [&str; 3], figures: impl Iterator<Item = &'a str>) {
    let [source, name, error] = texts.map(as_text);
    let mut row = vec![&*source, &*name];
    figures.for_each(|figure| row.push(figure));
    row.push(&error);
    // The writer flushes when it is dropped, and a Vec takes every write.
    _ = csv::WriterBuilder::new().buffer_capacity(256).from_writer(out).write_record(row);
}

/// Makes text safe for a spreadsheet and for a terminal. Control characters are spelt out, as in `\t`.
///
/// A spreadsheet runs a field that begins like a formula, unless an apostrophe comes first. It may
/// split rows at semicolons and pay no heed to our quotes, so a field can begin at any separator.
fn as_text(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for piece in text.split_inclusive([',', ';']) {
        let is_skipped = |letter: char| letter.is_whitespace() || "\"\u{feff}".contains(letter);
        if piece.trim_start_matches(is_skipped).starts_with(FORMULA_SIGNS) {
            safe.push('\'');
        }
        push_printable(&mut safe, piece);
    }
    safe
}

/// Spells out control characters, so that a file's own text cannot break a line or send the terminal
/// commands.
pub(super) fn push_printable(line: &mut String, text: &str) {
    for letter in text.chars() {
        if letter.is_control() { line.extend(letter.escape_default()) } else { line.push(letter) }
    }
}
