//! Passes over a value that is faulty or ignored.

use serde::de::{MapAccess, SeqAccess};

use super::{At, Parsed, Shape};

/// Takes any value, and keeps nothing.
pub(crate) struct Skip;

impl<'de> Shape<'de> for Skip {
    type Value = ();

    fn expected(&self) -> String {
        "any value".to_owned()
    }

    fn whole(self, _: i64, _: &At<'_>) -> Option<()> {
        None
    }

    fn real(self, _: f64, _: &At<'_>) -> Option<()> {
        None
    }

    fn flag(self, _: bool, _: &At<'_>) -> Option<()> {
        None
    }

    fn text(self, _: &str, _: &At<'_>) -> Option<()> {
        None
    }

    fn list<A: SeqAccess<'de>>(self, list: A, at: &At<'_>) -> Parsed<(), A::Error> {
        at.skip_items(list)
    }

    fn object<A: MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<(), A::Error> {
        at.skip_entries(map)
    }
}
