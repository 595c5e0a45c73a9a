//! Objects that are declared once: the struct, its reader and its schema come from one list.

use std::marker::PhantomData;

use super::At;

/// Declares a struct whose every field names the shape that reads it. A field is required unless
/// its type is an `Option`. The struct must also implement [`Object`].
macro_rules! object {
    (
        $(#[doc = $doc:literal])*
        $(#[derive $derives:tt])?
        $vis:vis struct $name:ident as $schema:literal {
            $($(#[doc = $about:literal])* $(#[serde $serde:tt])? $field:ident: $type:ty = $shape:expr,)*
        }
    ) => {
        $(#[doc = $doc])*
        $(#[derive $derives])?
        $vis struct $name { $($(#[doc = $about])* $(#[serde $serde])? $vis $field: $type,)* }

        const _: () = {
            use $crate::api::json::{At, Field, Object, ObjectShape, Parsed, Shape, Slot};
            use $crate::api::json::{fields, is_required, read_fields};

            fields! {
                #[allow(non_camel_case_types)]
                enum Key { $($field = stringify!($field),)* }
                hint: $name::hint,
                required: |key| match key { $(Key::$field => is_required::<$type, _>(&$shape),)* },
            }

            impl $crate::api::json::Named for $name {
                const FIELDS: &[&str] = Key::NAMES;
            }

            impl<'de> Shape<'de> for ObjectShape<$name> {
                type Value = $name;

                fn expected(&self) -> String {
                    $name::EXPECTED.to_owned()
                }

                fn object<A: serde::de::MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<$name, A::Error> {
                    $(let mut $field = None;)*
                    read_fields(map, at, |key, value| {
                        match key { $(Key::$field => $field = value.read($shape)?,)* }
                        Ok(())
                    })?;
                    let build = || Some($name { $($field: Slot::fill($field)?,)* });
                    Ok(build().map(|object| object.finish(at)))
                }
            }

            #[cfg(feature = "server")]
            $crate::api::spec::describe!($name, $schema, concat!($($doc),*),
                $((stringify!($field), concat!($($about),*), Key::$field.is_required(), $shape)),*);
        };
    };
}
pub(crate) use object;

/// What an object says beyond its fields.
pub(crate) trait Object: Sized {
    /// Ends the sentence "Expected ...".
    const EXPECTED: &str;

    /// What to say about an unknown field, given in snake case, that is more than a misspelling.
    fn hint(_name: &str) -> Option<&'static str> {
        None
    }

    /// Checks the fields against each other, once all are read.
    fn finish(self, _at: &At<'_>) -> Self {
        self
    }
}

pub(crate) trait Named {
    const FIELDS: &[&str];
}

/// The shape of a struct that `object!` declared.
pub(crate) struct ObjectShape<T>(PhantomData<T>);

pub(crate) const fn object_of<T>() -> ObjectShape<T> {
    ObjectShape(PhantomData)
}

impl<T> Copy for ObjectShape<T> {}

impl<T> Clone for ObjectShape<T> {
    fn clone(&self) -> Self {
        *self
    }
}

/// A field that holds a `T`, or may.
pub(crate) trait Slot<T>: Sized {
    const IS_REQUIRED: bool;
    fn fill(value: Option<T>) -> Option<Self>;
}

impl<T> Slot<T> for T {
    const IS_REQUIRED: bool = true;

    fn fill(value: Option<T>) -> Option<Self> {
        value
    }
}

impl<T> Slot<T> for Option<T> {
    const IS_REQUIRED: bool = false;

    fn fill(value: Option<T>) -> Option<Self> {
        Some(value)
    }
}

pub(crate) fn is_required<F: Slot<S::Value>, S: super::Shape<'static>>(_shape: &S) -> bool {
    F::IS_REQUIRED
}
