//! What a command prints: answers for standard output, and a line for each fault on standard error.

use std::fmt;
use std::io::Write as _;

use super::table::{Table, push_printable};
use crate::api::{Problem, to_json};
use crate::fault::{Error, Warning};

/// How answers are printed.
#[derive(Clone, Copy)]
pub(super) enum OutputFormat {
    /// The one answer as it is, or nothing if the request is refused.
    Bare,
    /// A line of JSON for each request, with its source.
    Lines,
    /// A header, and a row for each request.
    Csv(Table),
}

/// Where a request came from. It is shown as `file`, `file:17` or `file#2`.
#[derive(Clone, Copy)]
pub(super) struct InputPlace<'a> {
    pub file: &'a str,
    pub line: Option<u64>,
    /// Which of several boards in the same file or line, counted from 1.
    pub board: Option<usize>,
}

impl fmt::Display for InputPlace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))?;
        self.board.map_or(Ok(()), |board| write!(f, "#{board}"))
    }
}

/// What some requests print.
#[derive(Default)]
pub(super) struct Printout {
    pub answers: Vec<u8>,
    /// Faults and warnings, for standard error.
    pub messages: String,
    pub has_refusal: bool,
    pub requests: u64,
    pub bytes_read: u64,
}

impl Printout {
    pub fn add_answer(&mut self, format: OutputFormat, source: InputPlace<'_>, answer: Vec<u8>) {
        match format {
            OutputFormat::Bare => self.answers = answer,
            OutputFormat::Lines => self.add_line(source, "result", &answer),
            OutputFormat::Csv(table) => {
                table.add_answer(&mut self.answers, &source.to_string(), &answer)
            }
        }
    }

    pub fn add_refusal(&mut self, format: OutputFormat, source: InputPlace<'_>, error: Error) {
        self.has_refusal = true;
        if error.faults.is_empty() {
            self.add_message(source, &error.summary);
        }
        for fault in &error.faults {
            let gap = if fault.pointer.is_empty() { "" } else { ": " };
            let line = source.line.or(fault.line.map(u64::from));
            self.add_message(
                InputPlace { line, ..source },
                &format!("{}{gap}{}", fault.pointer, fault.detail),
            );
        }
        match format {
            OutputFormat::Bare => {}
            OutputFormat::Csv(table) => {
                table.add_refusal(&mut self.answers, &source.to_string(), &error)
            }
            OutputFormat::Lines => {
                self.add_line(source, "error", &to_json(&Problem::new(&error, &source.to_string())))
            }
        }
    }

    pub fn add_warning(&mut self, source: InputPlace<'_>, Warning { code, detail }: &Warning) {
        self.add_message(source, &format!("warning: {code}: {detail}"));
    }

    fn add_line(&mut self, source: InputPlace<'_>, field: &str, json: &[u8]) {
        self.answers.extend(br#"{"source": "#);
        _ = serde_json::to_writer(&mut self.answers, &format_args!("{source}"));
        _ = write!(self.answers, r#", "{field}": "#);
        self.answers.extend(json.trim_ascii_end());
        self.answers.extend(b"}\n");
    }

    fn add_message(&mut self, source: InputPlace<'_>, message: &str) {
        push_printable(&mut self.messages, &format!("{source}: {message}"));
        self.messages.push('\n');
    }
}
