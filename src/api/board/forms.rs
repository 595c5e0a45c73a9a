//! The board object: works out which form it is in, and refuses a mixture.

use serde::de::{MapAccess, SeqAccess};

use super::hints::{self, CELLS_OR_SIDE};
use super::source::{Source, Spelling, Written};
use super::tables::{MatrixShape, TableShape};
use super::{Draft, JumpListShape, LABELS, WireLabel, WireRules};
use crate::api::json::{
    At, Field, Parsed, Quotable, Shape, Skip, Text, Whole, fields, object_of, read_fields,
};
use crate::fault::Code;
use crate::game::{List, Setup};

pub(crate) const NAME: Text = Text { max_chars: 200 };
const SIZE: Quotable<Whole> = Quotable(Whole::ANY);
/// The puzzle that the `arr` form comes from is always played on this many cells.
const ARR_CELLS: u64 = 30;

fields! {
    pub(crate) enum BoardField {
        Size = "size", Ladders = "ladders", Snakes = "snakes", Jumps = "jumps", Rules = "rules",
        Name = "name", Rows = "rows", Cols = "cols", Chutes = "chutes", Arr = "arr",
        Matrix = "matrix", Board = "board", Moves = "moves", Move = "move", Squares = "squares",
        Count = "n", CapitalCount = "N", Columns = "columns", Labels = "labels",
        Description = "description", Schema = "$schema",
    }
    hint: hints::for_board,
    usage: "A board looks like {\"size\": 30, \"ladders\": [[4, 18]], \"snakes\": [[22, 7]]}, and may \
            also have rows, cols, jumps, labels, name, description and rules.",
}

pub(crate) struct BoardShape {
    /// How many jumps the earlier boards of a batch have used.
    pub jumps_before: usize,
}

impl<'de> Shape<'de> for BoardShape {
    type Value = Draft;

    fn expected(&self) -> String {
        r#"a board, as in {"size": 30, "ladders": [[3, 22]]}"#.to_owned()
    }

    fn whole(self, number: i64, at: &At<'_>) -> Option<Draft> {
        self.mismatch(&format!("the number {number}. {CELLS_OR_SIDE}"), at)
    }

    fn list<A: SeqAccess<'de>>(self, list: A, at: &At<'_>) -> Parsed<Draft, A::Error> {
        let found = "a list. Wrap a bare matrix as {\"matrix\": [...]}, or send several boards to \
                     /solve/batch as {\"boards\": [...]}.";
        self.mismatch(found, at);
        at.skip_items(list)
    }

    fn object<A: MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<Draft, A::Error> {
        let mut parts = Parts::default();
        let mut jumps_before = self.jumps_before;
        read_fields(map, at, |field: BoardField, value| {
            use BoardField::*;
            let (name, mut written) = (field.name(), None);
            let table = |spelling| TableShape { spelling, jumps_before };
            match field {
                Name => parts.name = value.read(NAME)?,
                Size => parts.size = value.read(SIZE)?,
                Rows => parts.rows = value.read(SIZE)?,
                Cols | Columns => {
                    if let Some(cols) = value.read(SIZE)? {
                        parts.cols = Some(cols);
                        if let Some(twin) = parts.cols_field.replace(name) {
                            report_twin(name, twin, at);
                        }
                    }
                }
                Labels => parts.labels = value.read(LABELS)?,
                Description | Schema => _ = value.read(Skip)?,
                Rules => parts.rules = value.read(object_of::<WireRules>())?,
                Count | CapitalCount => parts.counts.extend(value.read(SIZE)?.map(|n| (name, n))),
                Matrix | Board => written = value.read(MatrixShape { jumps_before })?,
                Moves | Move => written = value.read(table(Spelling::Moves))?,
                Squares => written = value.read(table(Spelling::Squares))?,
                Ladders | Snakes | Chutes | Jumps | Arr => {
                    written = value.read(JumpListShape { list: list_of(name), jumps_before })?
                }
            }
            jumps_before += written.as_ref().map_or(0, |written| written.jumps.len());
            parts.lists.extend(written.map(|written| (name, written)));
            Ok(())
        })?;
        Ok(if at.has_faults() { None } else { parts.assemble(at) })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Lists,
    Arr,
    Moves,
    Squares,
    Matrix,
}

/// The form that a field belongs to, and the list that it fills.
fn role(field: &str) -> (Form, List) {
    match field {
        "ladders" => (Form::Lists, List::Ladders),
        "snakes" | "chutes" => (Form::Lists, List::Snakes),
        "jumps" => (Form::Lists, List::Jumps),
        "arr" => (Form::Arr, List::Jumps),
        "moves" | "move" => (Form::Moves, List::Jumps),
        "squares" => (Form::Squares, List::Jumps),
        _ => (Form::Matrix, List::Jumps),
    }
}

pub(super) fn list_of(field: &str) -> List {
    role(field).1
}

fn report_twin(field: &str, twin: &str, at: &At<'_>) {
    let detail = format!("\"{field}\" is another name for \"{twin}\". Keep one of them.");
    at.key(field).fault::<()>(Code::RepeatedField, detail);
}

#[derive(Default)]
struct Parts {
    name: Option<String>,
    size: Option<u64>,
    rows: Option<u64>,
    cols: Option<u64>,
    /// `cols` or `columns`.
    cols_field: Option<&'static str>,
    labels: Option<Vec<WireLabel>>,
    rules: Option<WireRules>,
    /// `n` and `N`.
    counts: Vec<(&'static str, u64)>,
    lists: Vec<(&'static str, Written)>,
}

impl Parts {
    fn assemble(mut self, at: &At<'_>) -> Option<Draft> {
        self.drop_empty_lists();
        let form = self.lists.first().map_or(Form::Lists, |(field, _)| role(field).0);
        self.check_mixing(form, at);
        self.check_counts(form, at);
        if at.has_faults() {
            return None;
        }

        let (size, size_field) = match (self.lists.first(), self.stated_size()) {
            (Some((field, table)), _) if form > Form::Arr => (table.cells, Some(*field)),
            (_, Some((size, field))) => (size, Some(field)),
            _ if form == Form::Arr => (ARR_CELLS, None),
            _ => {
                let detail = "The board has no size. Add \"size\", or both \"rows\" and \"cols\".";
                return at.fault(Code::MissingField, detail);
            }
        };
        let rules = self.rules.unwrap_or_default().into();
        let setup =
            Setup { name: self.name, rows: self.rows, cols: self.cols, rules, ..Setup::new(size) };
        let mut draft = Draft { setup, source: Source::new(at.pointer(), size_field) };
        draft.source.cols_field = self.cols_field.unwrap_or("cols");
        for (field, written) in self.lists {
            if let Spelling::Matrix(grid) = written.spelling {
                draft.setup.cols = Some(grid.cols);
            }
            draft.add_jumps(field, written);
        }
        draft.add_labels(self.labels.unwrap_or_default());
        Some(draft)
    }

    fn stated_size(&self) -> Option<(u64, &'static str)> {
        size_from(self.size, self.rows, self.cols)
    }

    /// An empty list never counts as mixing. It still names the form if nothing else does.
    fn drop_empty_lists(&mut self) {
        let is_filled = |written: &Written| written.cells > 0 || !written.jumps.is_empty();
        if self.lists.iter().any(|(_, written)| is_filled(written)) {
            return self.lists.retain(|(_, written)| is_filled(written));
        }
        if self.stated_size().is_some() || self.lists.iter().any(|(field, _)| *field == "arr") {
            self.lists.retain(|(field, _)| *field == "arr");
        }
        self.lists.sort_by_key(|(field, _)| std::cmp::Reverse(role(field).0));
        self.lists.truncate(1);
    }

    fn check_mixing(&self, form: Form, at: &At<'_>) {
        let Some((first, _)) = self.lists.first() else { return };
        let mixes = |field: &str| {
            let detail = format!(
                "\"{field}\" and \"{first}\" belong to different forms of a board. Keep one of them."
            );
            at.key(field).fault::<()>(Code::ConflictingFields, detail);
        };
        for (index, (field, _)) in self.lists.iter().enumerate() {
            if role(field).0 != form {
                mixes(field);
            } else if let Some((twin, _)) =
                self.lists[..index].iter().find(|l| role(l.0) == role(field))
            {
                report_twin(field, twin, at);
            }
        }
        // A table sets the size, and a matrix the width too.
        let fixed = [
            ("size", self.size, Form::Moves),
            ("rows", self.rows, Form::Moves),
            (self.cols_field.unwrap_or_default(), self.cols, Form::Matrix),
        ];
        for (field, _, _) in
            fixed.iter().filter(|(_, value, from)| value.is_some() && form >= *from)
        {
            mixes(field);
        }
    }

    fn check_counts(&self, form: Form, at: &At<'_>) {
        for &(name, count) in &self.counts {
            let (code, detail) = match (form, self.lists.first()) {
                (Form::Arr | Form::Moves, Some((field, written))) => {
                    let (actual, things) = match form {
                        Form::Arr => (written.jumps.len() as u64, "pairs"),
                        _ => (written.cells, "entries"),
                    };
                    if count == actual {
                        continue;
                    }
                    let detail = format!(
                        "{name} is {count}, but the number of {things} in \"{field}\" is {actual}. \
                         Correct it, or leave it out."
                    );
                    (Code::WrongLength, detail)
                }
                _ => {
                    let detail = format!(
                        "\"{name}\" could be the side, the cells or the jumps, so it goes only with \
                         \"arr\" or \"moves\". Remove it: \"size\" gives the number of cells, or \
                         \"rows\" and \"cols\" the sides."
                    );
                    (Code::UnknownField, detail)
                }
            };
            at.key(name).fault::<()>(code, detail);
        }
    }
}

/// The number of cells that these fields state, and the field that answers for it.
pub(crate) fn size_from(
    size: Option<u64>,
    rows: Option<u64>,
    cols: Option<u64>,
) -> Option<(u64, &'static str)> {
    size.map(|size| (size, "size")).or_else(|| Some((rows?.saturating_mul(cols?), "rows")))
}
