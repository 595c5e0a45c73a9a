//! The third step: goes down the sheet, and reads each record by the roles of its part.

use super::columns::{Columns, RoleAdvice};
use super::english::{
    Action, Banner, Subject, has_instruction, instructs_cells, size_in, size_in_title,
};
use super::field::{self, names_cell};
use super::roles::Role;
use super::row::{Piece, Placement, TableRow};
use super::split::{Record, Records};
use super::survey::is_row;
use crate::api::import::report::{self, Unused, unreadable};
use crate::api::import::setup::TextSetup;
use crate::api::import::unread::{self, LinePlace};
use crate::api::import::{LineNumber, Reading};
use crate::api::{Failure, quote};
use crate::fault::{Code, Warning, WarningCode};

const ONLY_LABELS: &str = "The sheet gave only labels. If it has jumps or special cells too, give their \
    column the role to or type.";

pub(super) fn read(
    mut records: Records<'_>,
    parts: &[Columns<'_>],
    advice: &RoleAdvice,
    is_guessed: bool,
) -> Result<Reading, Failure> {
    let header_line = parts.first().ok_or_else(|| no_rows(1))?.part.line();
    let mut sheet = SheetReader {
        advice,
        is_guessed,
        banner: Banner::default(),
        setup: TextSetup::new(),
        unused: Unused::default(),
        has_pieces: false,
        has_labels: false,
        instruction: None,
        merged_types: MergedTypes::default(),
    };
    let (mut upcoming, mut current) = (parts.iter().peekable(), None);
    let mut record = Record::default();
    while records.next(&mut record)? {
        if let Some(columns) = upcoming.next_if(|next| next.part.line() <= record.line) {
            sheet.begin(columns);
            current = Some(columns);
        }
        let is_title = upcoming.peek().is_some_and(|next| next.part.first_line <= record.line);
        match current {
            Some(columns) if columns.part.header.fields == record.fields => {}
            Some(columns) => sheet.add_record(&record, columns, is_title)?,
            None => sheet.add_note(&record, true)?,
        }
    }
    sheet.finish(header_line)
}

fn no_rows(line: LineNumber) -> Failure {
    let cause = "No row of this table puts anything on the board. Its fields must be parted by commas, \
                 semicolons, tabs or |.";
    unreadable(line, cause)
}

/// A delimiter too many in a caption would cut it short, and one too few would take a cell into it.
fn check_width(record: &Record<'_>, columns: &Columns<'_>) -> Result<(), Failure> {
    let last = record.fields.len() - 1;
    let ends_with_number = |(at, text): (usize, &str)| {
        columns.roles.get(at) == Some(&Role::Label)
            && at < last
            && text.ends_with(|it: char| it.is_ascii_digit())
    };
    let cause = if last >= columns.most_fields {
        format!(
            "This row has more fields than the header, and ends with {}. If a caption holds the \
             separator, put it in double quotes. If that is a column of its own, give it a heading.",
            quote(record.field(last))
        )
    } else if columns.roles.get(record.width) == Some(&Role::To)
        && let Some((_, caption)) = record.filled().find(|&field| ends_with_number(field))
    {
        format!(
            "This row has fewer fields than the header, and {} ends with a number. Put a separator \
             before that number if it is a cell, or else at the end of the row.",
            quote(caption)
        )
    } else {
        return Ok(());
    };
    Err(unreadable(record.line, cause))
}

/// Words that seem to tell a player what to do, but put nothing on the board.
struct Instruction {
    /// Says where it is.
    sentence: String,
    /// Whether its heading says that it is a caption, so that a warning is enough.
    is_caption: bool,
}

/// Looks for types that were merged down several rows, which are saved in the first of them alone.
#[derive(Default)]
struct MergedTypes {
    /// Whether the last type made a jump, if it made anything.
    last_was_jump: Option<bool>,
    /// Whether a jump with no type has come below one that had it.
    is_merged: bool,
}

impl MergedTypes {
    /// A jump below such a type is still a jump, but a special cell would be lost.
    fn check(&mut self, row: &TableRow<'_>, piece: Option<&Piece>) -> Result<(), Failure> {
        let is_jump = piece.map(|piece| matches!(piece, Piece::Jump(..)));
        if row.columns.groups.len() > 1 || row.lists_every_cell() {
            return Ok(());
        }
        if row.fields().any(|(_, role, _)| role == Role::Type) {
            self.last_was_jump = is_jump;
        } else if self.is_merged && self.last_was_jump == Some(false) && is_jump.is_none() {
            let cause = "This row has no type, but the special cell above it may be meant here too, as \
                         in a merged cell. Write that type again, or write Text for a caption alone.";
            return Err(unreadable(row.record.line, cause));
        } else {
            self.is_merged |= self.last_was_jump == Some(true) && is_jump == Some(true);
        }
        Ok(())
    }
}

struct SheetReader<'a> {
    advice: &'a RoleAdvice,
    is_guessed: bool,
    banner: Banner,
    setup: TextSetup,
    unused: Unused,
    has_pieces: bool,
    has_labels: bool,
    instruction: Option<Instruction>,
    merged_types: MergedTypes,
}

impl SheetReader<'_> {
    fn begin(&mut self, columns: &Columns<'_>) {
        self.banner = columns.part.banner.clone();
        let is_skipped =
            |&at: &usize| columns.roles[at] == Role::Skip && columns.part.columns[at].filled > 0;
        if self.is_guessed {
            let skipped = (0..columns.roles.len()).filter(is_skipped);
            self.unused.columns.extend(skipped.map(|column| columns.name(column)));
        }
    }

    fn add_record(
        &mut self,
        record: &Record<'_>,
        columns: &Columns<'_>,
        is_title: bool,
    ) -> Result<(), Failure> {
        if is_row(record) {
            check_width(record, columns)?;
        } else if let Some(size) = size_in(record.text)
            && !columns.groups.first().is_some_and(|it| names_cell(record.field(it.anchor)))
        {
            return self.set_size(size, record.line);
        }
        let (mut has_cell, mut left_over) = (false, None);
        for group in columns.groups.iter().take_while(|it| it.columns.start < record.fields.len()) {
            let under = self.banner.over(group.columns.clone());
            let row = TableRow {
                record,
                columns,
                group,
                under,
                is_guessed: self.is_guessed,
                advice: self.advice,
            };
            match row.read()? {
                Some(placement) => {
                    has_cell = true;
                    self.place(placement, &row)?;
                }
                None => left_over = left_over.or(row.fields().next()),
            }
        }
        self.banner.is_spent |= has_cell;
        match left_over {
            _ if !has_cell => self.add_note(record, is_title)?,
            Some((column, Role::Label, text)) => {
                let detail = format!(
                    "{} in {} stands beside no cell of its table. Give each table a column of captions \
                     of its own, next to its cells.",
                    quote(text),
                    columns.name(column)
                );
                return Err(report::fault(Some(record.line), Code::UnclearColumns, detail));
            }
            Some((_, _, text)) => {
                unread::check_line(text, record.line, LinePlace::Among)?;
                self.unused.add(record.line);
            }
            None => {}
        }
        Ok(())
    }

    fn place(&mut self, placement: Placement<'_>, row: &TableRow<'_>) -> Result<(), Failure> {
        let (Placement { cell, piece, label }, line) = (placement, row.record.line);
        self.merged_types.check(row, piece.as_ref())?;
        self.has_pieces |= piece.is_some();
        self.has_labels |= label.is_some();
        match piece {
            Some(Piece::Jump(list, to)) => self.setup.add_jump(list, cell, to, line),
            Some(Piece::Special(special)) => self.setup.add_special(special, line)?,
            None if row.fields().count() == 1 && !row.lists_every_cell() => {
                self.unused.add(line);
                self.look_for_instruction(row);
            }
            None => self.look_for_instruction(row),
        }
        label.map_or(Ok(()), |label| self.setup.add_label(cell, label, line))
    }

    fn look_for_instruction(&mut self, row: &TableRow<'_>) {
        if !self.is_guessed || self.instruction.is_some() {
            return;
        }
        let TableRow { record, columns, group, .. } = *row;
        let is_instruction = |&at: &usize| {
            let text = record.field(at);
            matches!(columns.roles[at], Role::Label | Role::Skip)
                && (has_instruction(text)
                    || Action::read(text).is_some_and(Action::is_whole)
                    || field::ends(text).is_some_and(|(from, _)| {
                        Some(from) == field::cell(record.field(group.anchor))
                    }))
        };
        let Some(column) = row.span().find(is_instruction) else { return };
        let is_caption = columns.headings[column].subject == Subject::Exactly(Role::Label);
        self.note_instruction(record.line, &row.name(column), is_caption);
    }

    fn note_instruction(&mut self, line: LineNumber, words: &str, is_caption: bool) {
        let sentence = format!(
            "On line {line}, {words} reads like an action, but would put nothing on the board. Give each \
             special cell a row, with its action in a column headed Type."
        );
        self.instruction.get_or_insert(Instruction { sentence, is_caption });
    }

    /// Takes in a record that names no cell: the size, a title or a note.
    fn add_note(&mut self, record: &Record<'_>, is_title: bool) -> Result<(), Failure> {
        let is_above_all = !self.has_pieces && !self.has_labels;
        if let Some(size) = size_in_title(record.text).filter(|_| is_above_all) {
            return self.set_size(size, record.line);
        }
        let place = if is_title { LinePlace::Title } else { LinePlace::Among };
        unread::check_line(record.text, record.line, place)?;
        let is_instruction = instructs_cells(record.text);
        if is_instruction && self.is_guessed {
            self.note_instruction(record.line, &quote(record.text.trim()), false);
        }
        let names_kind = self.banner.note(record);
        let is_note = !is_title && !names_kind && record.text.contains(char::is_alphanumeric);
        if is_note || is_instruction || record.filled().any(|(_, field)| names_cell(field)) {
            self.unused.add(record.line);
        }
        Ok(())
    }

    fn set_size(&mut self, size: u64, line: LineNumber) -> Result<(), Failure> {
        self.setup.extent.line.get_or_insert(line);
        match self.setup.extent.size.replace(size) {
            Some(earlier) if earlier != size => Err(report::stated_twice(earlier, size, line)),
            _ => Ok(()),
        }
    }

    fn finish(self, header_line: LineNumber) -> Result<Reading, Failure> {
        let doubt = match self.instruction {
            _ if !self.has_pieces && !self.has_labels => return Err(no_rows(header_line)),
            Some(Instruction { mut sentence, is_caption: false }) if self.has_pieces => {
                if let Some(roles) = self.advice.setting() {
                    sentence += &format!(" If it is only words, give {roles} to confirm that.");
                }
                return Err(report::fault(Some(header_line), Code::UnclearColumns, sentence));
            }
            Some(Instruction { sentence, .. }) => Some(sentence),
            None => (!self.has_pieces).then(|| ONLY_LABELS.to_owned()),
        };
        let doubt = doubt.map(|detail| Warning::new(WarningCode::LayoutInDoubt, detail));
        Ok(Reading { doubt, ..Reading::of_one("sheet", self.setup, self.unused) })
    }
}
