//! The list of a board's flaws, in which a slip that is repeated counts once.

use std::fmt;

use super::{Cause, Flaw};
use crate::fault::{Code, Kind};
use crate::limits::MAX_LISTED;

/// A board's flaws, up to [`MAX_LISTED`].
#[derive(Debug, Default)]
pub(crate) struct Flaws {
    pub listed: Vec<Listed>,
    pub more: bool,
}

#[derive(Debug)]
pub(crate) struct Listed {
    pub flaw: Flaw,
    /// What the items of its list are called, and its code. `None` outside a list.
    slip: Option<(&'static str, Code)>,
    times: usize,
}

impl Flaws {
    /// Fails once the list overflows: looking further could add nothing to the answer.
    pub fn add(&mut self, flaw: Flaw) -> Result<(), Cause> {
        self.push(Listed { flaw, slip: None, times: 1 })
    }

    /// Adds the flaw of one `item` of a list, or counts it if an earlier one had that code.
    pub fn add_in_list(
        &mut self,
        item: &'static str,
        code: Code,
        flaw: impl FnOnce() -> Flaw,
    ) -> Result<(), Cause> {
        let slip = Some((item, code));
        match self.listed.iter_mut().find(|listed| listed.slip == slip) {
            Some(first) => first.times += 1,
            None => self.push(Listed { flaw: flaw(), slip, times: 1 })?,
        }
        Ok(())
    }

    /// Each code belongs to one kind of problem, whoever finds the fault.
    pub fn kind(&self) -> Kind {
        match self.listed.first().map(|first| first.flaw.locate().1) {
            Some(Code::BadValue | Code::RepeatedField | Code::ConflictingFields) => {
                Kind::InvalidRequest
            }
            _ => Kind::InvalidBoard,
        }
    }

    fn push(&mut self, listed: Listed) -> Result<(), Cause> {
        if self.listed.len() == MAX_LISTED {
            return Err(Self { listed: std::mem::take(&mut self.listed), more: true }.into());
        }
        self.listed.push(listed);
        Ok(())
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.slip.filter(|_| self.times > 1) {
            Some((item, _)) => write!(f, "{} {} {item}s have this fault.", self.flaw, self.times),
            None => self.flaw.fmt(f),
        }
    }
}
