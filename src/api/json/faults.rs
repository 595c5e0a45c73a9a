//! The faults of one document, in which a slip that is repeated down a list counts once.

use crate::api::Kind;
use crate::fault::{Code, Fault};
use crate::game::Error;
use crate::limits::MAX_LISTED;

/// A faulty item costs far more to read than a sound one, so reading stops after this many.
const MAX_COUNTED: usize = 10_000;

#[derive(Default)]
pub(super) struct Faults {
    listed: Vec<Listed>,
    /// Repeats included.
    pub count: usize,
}

struct Listed {
    fault: Fault,
    slip: Option<Slip>,
    times: usize,
}

/// What the repeats of a fault share: its pointer without the indices, and its code.
pub(super) type Slip = (String, Code);

impl Faults {
    /// `slip` is `None` outside a list.
    pub fn add(&mut self, slip: Option<Slip>, fault: impl FnOnce() -> Fault) {
        self.count += 1;
        match self.listed.iter_mut().find(|listed| slip.is_some() && listed.slip == slip) {
            Some(first) => first.times += 1,
            None => self.listed.push(Listed { fault: fault(), slip, times: 1 }),
        }
    }

    pub fn are_enough(&self) -> bool {
        self.listed.len() > MAX_LISTED || self.count > MAX_COUNTED
    }

    pub fn into_error(self) -> Error {
        let more = self.are_enough();
        let counted = |Listed { mut fault, times, .. }| {
            if times > 1 {
                let bound = if more { "At least " } else { "" };
                fault.detail += &format!(" {bound}{times} places in this list have this fault.");
            }
            fault
        };
        let errors = self.listed.into_iter().take(MAX_LISTED).map(counted).collect();
        Error::with_faults(Kind::InvalidRequest, errors, more)
    }
}
