//! One pass over a document: where it is, and what has gone wrong so far.

use std::cell::{OnceCell, RefCell};

use serde::de::{self, DeserializeSeed, IgnoredAny, SeqAccess};

use super::shape::{Parsed, Seed, Shape};
use super::{MAX_QUOTED, syntax};
use crate::api::{Failure, Problem};
use crate::fault::Code;
use crate::fault::Fault;
use crate::limits::{Limit, MAX_LISTED};
use crate::meter::Meter;

/// Reads `text`, which lies at the pointer `base` of the request's body.
pub(crate) fn read_text<'de, S: Shape<'de>>(
    text: &'de str,
    base: &str,
    shape: S,
    meter: &Meter,
) -> Result<S::Value, Failure> {
    let reader = Reader {
        base,
        meter,
        faults: RefCell::default(),
        halt: OnceCell::new(),
        failed_at: OnceCell::new(),
    };
    let mut parser = serde_json::Deserializer::from_str(text);
    let root = At { reader: &reader, place: Place::Root };
    let parsed = root.required(shape).deserialize(&mut parser);
    let parsed = parsed.and_then(|value| parser.end().map(|()| value));

    let mut faults = reader.faults.into_inner();
    if let Some(failure) = reader.halt.into_inner() {
        return Err(failure);
    }
    match parsed {
        Ok(Some(value)) if faults.is_empty() => return Ok(value),
        Err(error) if error.is_syntax() || error.is_eof() => {
            if serde_json::from_str::<IgnoredAny>(text).is_err() {
                return Err(syntax::explain(text, &error));
            }
            // Good grammar, but a value such as 1e999 or half a surrogate pair.
            let detail = format!("This cannot be read: {}. Change it.", syntax::complaint(&error));
            let pointer = reader.failed_at.into_inner().unwrap_or_default();
            faults.push(Fault::new(pointer, Code::BadValue, detail));
        }
        _ => {}
    }
    Err(Problem::invalid_request(faults).into())
}

struct Reader<'a> {
    base: &'a str,
    meter: &'a Meter,
    faults: RefCell<Vec<Fault>>,
    /// Serde's errors cannot carry ours, so the real reason for stopping waits here.
    halt: OnceCell<Failure>,
    failed_at: OnceCell<String>,
}

/// A place in the document. It lives on the stack, and becomes a pointer only for a fault.
pub(crate) struct At<'a> {
    reader: &'a Reader<'a>,
    place: Place<'a>,
}

enum Place<'a> {
    Root,
    Index(&'a At<'a>, usize),
    Key(&'a At<'a>, &'a str),
}

impl<'a> At<'a> {
    #[inline]
    pub fn index(&'a self, index: usize) -> Self {
        Self { reader: self.reader, place: Place::Index(self, index) }
    }

    #[inline]
    pub fn key(&'a self, key: &'a str) -> Self {
        Self { reader: self.reader, place: Place::Key(self, key) }
    }

    pub fn pointer(&self) -> String {
        match self.place {
            Place::Root => self.reader.base.to_owned(),
            Place::Index(parent, index) => format!("{}/{index}", parent.pointer()),
            // A key too long to repeat is found through its parent.
            Place::Key(parent, key) if key.chars().nth(MAX_QUOTED).is_some() => parent.pointer(),
            Place::Key(parent, key) => {
                format!("{}/{}", parent.pointer(), key.replace('~', "~0").replace('/', "~1"))
            }
        }
    }

    /// Reads a value here that may not be null.
    #[inline]
    pub fn required<S>(&'a self, shape: S) -> Seed<'a, S> {
        Seed { shape, at: self, is_optional: false }
    }

    /// Records a fault here. Gives `None`, which stands in for the value.
    #[cold]
    pub fn fault<T>(&self, code: Code, detail: impl ToString) -> Option<T> {
        self.reader.faults.borrow_mut().push(Fault::new(self.pointer(), code, detail));
        None
    }

    /// Checks between fields are skipped after a fault, since a value may be missing because of it.
    pub fn has_faults(&self) -> bool {
        !self.reader.faults.borrow().is_empty()
    }

    pub fn fault_count(&self) -> usize {
        self.reader.faults.borrow().len()
    }

    /// Stops reading if `count` is over `limit`.
    #[inline]
    pub fn check<E: de::Error>(&self, limit: &'static Limit, count: usize) -> Result<(), E> {
        limit.check(count as u64).map_err(|over| self.halt(Problem::limit(self.pointer(), over)))
    }

    /// Called for each item and field: stops reading if the job must stop or has enough faults.
    #[inline]
    pub fn poll<E: de::Error>(&self) -> Result<(), E> {
        self.reader.meter.spend(25).map_err(|stop| self.halt(stop))?;
        if self.reader.faults.borrow().len() > MAX_LISTED {
            return Err(E::custom("enough faults"));
        }
        Ok(())
    }

    /// Reads the items of the list here, and returns how many there were. A faulty one is `None`.
    #[inline]
    pub fn read_items<'de, A: SeqAccess<'de>, S: Shape<'de> + Copy>(
        &self,
        mut list: A,
        shape: S,
        mut each: impl FnMut(usize, Option<S::Value>) -> Result<(), A::Error>,
    ) -> Result<usize, A::Error> {
        let mut count = 0;
        while let Some(item) = list.next_element_seed(self.index(count).required(shape))? {
            self.poll()?;
            each(count, item)?;
            count += 1;
        }
        Ok(count)
    }

    /// Passes over what is left of a list that has been found faulty.
    pub fn skip_items<'de, A: SeqAccess<'de>, T>(&self, mut list: A) -> Parsed<T, A::Error> {
        while list.next_element::<IgnoredAny>()?.is_some() {
            self.poll()?;
        }
        Ok(None)
    }

    pub fn skip_entries<'de, A: de::MapAccess<'de>, T>(&self, mut map: A) -> Parsed<T, A::Error> {
        while map.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {
            self.poll()?;
        }
        Ok(None)
    }

    /// The innermost place that an error passes through is where it arose.
    #[cold]
    pub(super) fn note_error(&self) {
        self.reader.failed_at.get_or_init(|| self.pointer());
    }

    #[cold]
    fn halt<E: de::Error>(&self, failure: impl Into<Failure>) -> E {
        self.reader.halt.get_or_init(|| failure.into());
        E::custom("halted")
    }
}
