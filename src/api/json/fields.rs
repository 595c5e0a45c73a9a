//! Objects with known fields: finds the unknown, the repeated and the missing.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::{IgnoredAny, MapAccess};

use super::shape::Seed;
use super::{At, MAX_QUOTED, Parsed, Shape, quote};
use crate::fault::Code;

pub(crate) struct Fields {
    /// At most 32. The required ones come first.
    pub names: &'static [&'static str],
    pub required: usize,
    /// What to say about an unknown field, given in lower case, that is more than a misspelling.
    pub hint: fn(&str) -> Option<&'static str>,
}

impl Fields {
    pub const fn new(names: &'static [&'static str], required: usize) -> Self {
        Self { names, required, hint: |_| None }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.names.contains(&name)
    }

    fn explain_unknown(&self, key: &str) -> String {
        let lower = key.trim().chars().take(MAX_QUOTED).collect::<String>().to_lowercase();
        let distance = |name: &str| strsim::damerau_levenshtein(&lower, name);
        let nearest = self.names.iter().min_by_key(|name| distance(name));
        let advice = match (nearest, (self.hint)(&lower)) {
            (Some(name), _) if *name == lower => {
                format!("Did you mean \"{name}\"? Names are in lower case, without spaces.")
            }
            (_, Some(hint)) => hint.to_owned(),
            (Some(name), _) if distance(name) <= (name.len() + 1) / 3 => {
                format!("Did you mean \"{name}\"?")
            }
            _ => format!("Remove it, or use one of: {}.", self.names.join(", ")),
        };
        format!("The field {} is unknown here. {advice}", quote(key))
    }
}

/// The value of the field that [`read_fields`] has come to.
pub(crate) struct FieldValue<'a, A> {
    map: &'a mut A,
    at: &'a At<'a>,
    is_optional: bool,
}

impl<'de, A: MapAccess<'de>> FieldValue<'_, A> {
    pub fn read<S: Shape<'de>>(self, shape: S) -> Parsed<S::Value, A::Error> {
        self.map.next_value_seed(Seed { shape, at: self.at, is_optional: self.is_optional })
    }
}

/// Calls `each` with the name and the value of each known field. It must read the value.
pub(crate) fn read_fields<'de, A: MapAccess<'de>>(
    mut map: A,
    at: &At<'_>,
    fields: &Fields,
    mut each: impl FnMut(&'static str, FieldValue<'_, A>) -> Result<(), A::Error>,
) -> Result<(), A::Error> {
    let mut seen = 0_u32;
    while let Some(Key(key)) = map.next_key()? {
        at.poll()?;
        let here = at.key(&key);
        let (code, detail) = match fields.names.iter().position(|&name| name == key) {
            Some(index) if seen & 1 << index == 0 => {
                seen |= 1 << index;
                let is_optional = index >= fields.required;
                each(fields.names[index], FieldValue { map: &mut map, at: &here, is_optional })?;
                continue;
            }
            Some(_) => (Code::RepeatedField, format!("The field \"{key}\" is repeated. Keep one.")),
            None => (Code::UnknownField, fields.explain_unknown(&key)),
        };
        here.fault::<()>(code, detail);
        map.next_value::<IgnoredAny>()?;
    }
    for index in (0..fields.required).filter(|index| seen & 1 << index == 0) {
        let name = fields.names[index];
        at.fault::<()>(Code::MissingField, format!("The field \"{name}\" is missing. Add it."));
    }
    Ok(())
}

/// An object's key, borrowed from the body unless it holds an escape.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Key<'a>(#[serde(borrow)] pub Cow<'a, str>);
