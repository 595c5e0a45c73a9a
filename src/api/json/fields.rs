//! Objects with known fields: finds the unknown, the repeated and the missing.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::{IgnoredAny, MapAccess};

use super::shape::Seed;
use super::{At, MAX_QUOTED, Parsed, Shape, quote};
use crate::fault::Code;

/// Declares an object's keys as an enum, so that a reader's `match` must handle every one.
macro_rules! fields {
    (
        $(#[$attribute:meta])*
        $vis:vis enum $name:ident { $($variant:ident = $key:expr),* $(,)? }
        hint: $hint:expr,
        $(required: $required:expr,)?
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, PartialEq)]
        $vis enum $name { $($variant),* }

        impl $crate::api::json::Field for $name {
            const ALL: &[Self] = &[$(Self::$variant),*];
            const NAMES: &[&str] = &[$($key),*];
            const HINT: fn(&str) -> Option<&'static str> = $hint;
            $(const IS_REQUIRED: fn(Self) -> bool = $required;)?

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}
pub(crate) use fields;

pub(crate) trait Field: Copy + 'static {
    const ALL: &[Self];
    const NAMES: &[&str];
    /// What to say about an unknown field, given in lower case, that is more than a misspelling.
    const HINT: fn(&str) -> Option<&'static str>;
    const IS_REQUIRED: fn(Self) -> bool = |_| false;

    fn name(self) -> &'static str;

    fn is_required(self) -> bool {
        Self::IS_REQUIRED(self)
    }
}

fn explain_unknown<F: Field>(key: &str) -> String {
    let lower = key.trim().chars().take(MAX_QUOTED).collect::<String>().to_lowercase();
    let distance = |name: &str| strsim::damerau_levenshtein(&lower, name);
    let nearest = F::NAMES.iter().min_by_key(|name| distance(name));
    let advice = match (nearest, F::HINT(&lower)) {
        (Some(name), _) if *name == lower => {
            format!("Did you mean \"{name}\"? Names are in lower case, without spaces.")
        }
        (_, Some(hint)) => hint.to_owned(),
        (Some(name), _) if distance(name) <= (name.len() + 1) / 3 => {
            format!("Did you mean \"{name}\"?")
        }
        _ => format!("Remove it, or use one of: {}.", F::NAMES.join(", ")),
    };
    format!("The field {} is unknown here. {advice}", quote(key))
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

/// Calls `each` with each known field and its value. It must read the value.
pub(crate) fn read_fields<'de, A: MapAccess<'de>, F: Field>(
    mut map: A,
    at: &At<'_>,
    mut each: impl FnMut(F, FieldValue<'_, A>) -> Result<(), A::Error>,
) -> Result<(), A::Error> {
    const { assert!(F::ALL.len() <= u32::BITS as usize) };
    let mut seen = 0_u32;
    while let Some(Key(key)) = map.next_key()? {
        at.poll()?;
        let here = at.key(&key);
        let (code, detail) = match F::NAMES.iter().position(|&name| name == key) {
            Some(index) if seen & 1 << index == 0 => {
                seen |= 1 << index;
                let is_optional = !F::ALL[index].is_required();
                each(F::ALL[index], FieldValue { map: &mut map, at: &here, is_optional })?;
                continue;
            }
            Some(_) => (Code::RepeatedField, format!("The field \"{key}\" is repeated. Keep one.")),
            None => (Code::UnknownField, explain_unknown::<F>(&key)),
        };
        here.fault::<()>(code, detail);
        map.next_value::<IgnoredAny>()?;
    }
    for index in (0..F::ALL.len()).filter(|&i| F::ALL[i].is_required() && seen & 1 << i == 0) {
        let name = F::NAMES[index];
        at.fault::<()>(Code::MissingField, format!("The field \"{name}\" is missing. Add it."));
    }
    Ok(())
}

/// An object's key, borrowed from the body unless it holds an escape.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Key<'a>(#[serde(borrow)] pub Cow<'a, str>);
