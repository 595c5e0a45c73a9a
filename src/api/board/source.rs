//! Remembers how a board was written, so that a fault can point into the caller's own form.

use crate::api::codes::Code;
use crate::api::problem::Fault;
use crate::api::{Failure, Kind, Problem};
use crate::game::{self, Cause, Grid, Jump, JumpFault, JumpList, Origin};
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
            Cause::Board(faults) => {
                let errors = faults.listed.iter().map(|fault| self.locate(fault)).collect();
                Problem::with_faults(Kind::InvalidBoard, errors, faults.more).into()
            }
            Cause::Limit(over) => Problem::limit(self.limit_pointer(&over), over).into(),
            cause @ Cause::Overflow => Problem::limit(&self.base, cause).into(),
            Cause::State(fault) => Problem::invalid("", Code::BadState, fault).into(),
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

    fn locate(&self, fault: &game::Fault) -> Fault {
        use game::Fault::*;
        let mut detail = fault.to_string();
        let (pointer, code) = match *fault {
            TooSmall(_) => (self.size_pointer(), Code::BoardTooSmall),
            GridMismatch { .. } => (self.size_pointer(), Code::BadGrid),
            UnevenRows { .. } => (self.pointer("rows"), Code::BadGrid),
            BadCols { .. } => (self.pointer("cols"), Code::BadGrid),
            BadStart { .. } => (self.pointer("rules/start"), Code::BadStart),
            NoFaces => (self.pointer("rules/faces"), Code::BadDice),
            BadDiceCount(_) => (self.pointer("rules/dice"), Code::BadDice),
            WeightCount { .. } | NoWeight => (self.pointer("rules/weights"), Code::BadWeights),
            BadWeight { index, .. } => {
                (self.pointer(&format!("rules/weights/{index}")), Code::BadWeights)
            }
            Jump { origin, jump, ref fault } => {
                detail += self.note(origin, fault);
                (self.jump_pointer(origin, jump), jump_code(fault))
            }
        };
        Fault { pointer, code, detail }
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
    fn note(&self, origin: Origin, fault: &JumpFault) -> &'static str {
        match (self.lists[origin.list as usize].1, fault) {
            (Spelling::Moves, _) => " In moves, those numbers are one lower, and -1 is no jump.",
            (Spelling::Matrix(_) | Spelling::Squares, JumpFault::OffBoard { .. }) => {
                " Write -1 for no jump."
            }
            _ => "",
        }
    }
}

fn jump_code(fault: &JumpFault) -> Code {
    match fault {
        JumpFault::OffBoard { .. } => Code::OffBoard,
        JumpFault::ToItself => Code::JumpToItself,
        JumpFault::FromLastCell => Code::JumpFromLastCell,
        JumpFault::LadderGoesDown => Code::LadderGoesDown,
        JumpFault::SnakeGoesUp => Code::SnakeGoesUp,
        JumpFault::Duplicate { .. } => Code::DuplicateJump,
        JumpFault::Cycle { .. } => Code::JumpCycle,
        JumpFault::WithinRow => Code::StrictSameRow,
        JumpFault::SharedCell(_) => Code::StrictSharedCell,
        JumpFault::OnStart => Code::StrictJumpOnStart,
    }
}
