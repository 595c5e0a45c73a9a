//! Remembers how a board was written, so that a fault can point into the caller's own form.

use crate::api::{Failure, Kind, Problem};
use crate::fault::{Code, Fault};
use crate::game::{Cause, Grid, Jump, JumpList, Listed, Origin, Place};
use crate::limits::{Exceeded, Subject};

/// A field that holds jumps, as it was read.
pub(super) struct Written {
    pub spelling: Spelling,
    pub jumps: JumpList,
    /// How many cells a table has. 0 for a list of jumps.
    pub cells: u64,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Spelling {
    /// Pairs or objects.
    #[default]
    Items,
    Flat,
    Map,
    Matrix(Grid),
    Moves,
    Squares,
}

pub(crate) struct Source {
    /// The pointer to the board.
    base: String,
    size_field: Option<&'static str>,
    /// The field and spelling of each `List`.
    pub(super) lists: [(&'static str, Spelling); 3],
}

impl Source {
    pub fn new(base: String, size_field: Option<&'static str>) -> Self {
        Self { base, size_field, lists: Default::default() }
    }

    pub fn explain(&self, cause: impl Into<Cause>) -> Failure {
        match cause.into() {
            Cause::Stop(stop) => stop.into(),
            Cause::Board(flaws) => {
                let errors = flaws.listed.iter().map(|flaw| self.locate(flaw)).collect();
                Problem::with_faults(Kind::InvalidBoard, errors, flaws.more).into()
            }
            Cause::Limit(over) => Problem::limit(self.limit_pointer(&over), over).into(),
            cause @ Cause::Overflow => Problem::limit(&self.base, cause).into(),
            Cause::Request(fault) => Problem::invalid_request([fault]).into(),
            Cause::Option { name, detail } => Problem::new(
                Kind::InvalidQuery,
                format!("The parameter {name} cannot be used. {detail}"),
            )
            .into(),
        }
    }

    fn pointer(&self, path: &str) -> String {
        format!("{}/{path}", self.base)
    }

    fn size_pointer(&self) -> String {
        self.size_field.map_or_else(|| self.base.clone(), |field| self.pointer(field))
    }

    fn limit_pointer(&self, over: &Exceeded) -> String {
        match over.limit.subject {
            Subject::Size => self.size_pointer(),
            Subject::Dice => self.pointer("rules"),
            Subject::Whole => self.base.clone(),
        }
    }

    fn locate(&self, flaw: &Listed) -> Fault {
        let (place, code) = flaw.flaw.locate();
        let (pointer, note) = match place {
            Place::Size => (self.size_pointer(), ""),
            Place::Field(path) => (self.pointer(&path), ""),
            Place::Label(index) => (self.pointer(&format!("labels/{index}")), ""),
            Place::Jump(origin, jump) => (self.jump_pointer(origin, jump), self.note(origin, code)),
        };
        Fault::new(pointer, code, format!("{flaw}{note}"))
    }

    fn jump_pointer(&self, Origin { list, index }: Origin, Jump { from, .. }: Jump) -> String {
        let (field, spelling) = self.lists[list as usize];
        self.pointer(&match spelling {
            Spelling::Items => format!("{field}/{index}"),
            Spelling::Flat => format!("{field}/{}", 2 * index),
            Spelling::Map | Spelling::Squares => format!("{field}/{}", from as i64),
            Spelling::Moves => format!("{field}/{}", from - 1),
            Spelling::Matrix(grid) => {
                format!("{field}/{}/{}", grid.rows() - 1 - grid.row(from), grid.col(from))
            }
        })
    }

    /// What a caller who wrote a table needs to know to act on a fault.
    fn note(&self, origin: Origin, code: Code) -> &'static str {
        match (self.lists[origin.list as usize].1, code) {
            (Spelling::Moves, _) => " In moves, those numbers are one lower, and -1 is no jump.",
            (Spelling::Matrix(_) | Spelling::Squares, Code::OffBoard) => " Write -1 for no jump.",
            _ => "",
        }
    }
}
