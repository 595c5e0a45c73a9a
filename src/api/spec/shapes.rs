//! The schema of each shape, so that the spec says what the reader does.

use std::borrow::Cow;

use utoipa::openapi::schema::{ArrayBuilder, KnownFormat, SchemaFormat};
use utoipa::openapi::{ObjectBuilder, Ref, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::api::board::{BoardShape, CellShape, JumpListShape, Pair, WireBoard};
use crate::api::json::{
    Deferred, Filled, Flag, ListOf, ObjectShape, Quotable, Real, Text, Whole, Word, Words,
};
use crate::api::play::Faces;
use crate::api::state::Seats;
use crate::game::{MAX_DICE, MAX_PLAYERS};
use crate::limits;

/// Named schemas, gathered as they are met.
pub(crate) type Schemas = Vec<(String, RefOr<Schema>)>;

pub(crate) trait Described {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema>;
}

/// A reference to `T`, which is added to `named` with all that it refers to.
pub(crate) fn reference<T: ToSchema>(named: &mut Schemas) -> RefOr<Schema> {
    named.push((T::name().into(), T::schema()));
    T::schemas(named);
    Ref::from_schema_name(T::name()).into()
}

/// The part of `object!` that writes the schema.
macro_rules! describe {
    ($type:ident, $name:literal, $about:expr, $(($field:expr, $doc:expr, $is_required:expr, $shape:expr)),*) => {
        use $crate::api::spec::{Described, Schemas, object_schema};

        fn schema(named: &mut Schemas) -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
            object_schema($about, [$(($field, $doc, $is_required, $shape.describe(named))),*])
        }

        impl utoipa::PartialSchema for $type {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                schema(&mut Vec::new())
            }
        }

        impl utoipa::ToSchema for $type {
            fn name() -> std::borrow::Cow<'static, str> {
                $name.into()
            }

            fn schemas(named: &mut Schemas) {
                schema(named);
            }
        }
    };
}
pub(crate) use describe;

/// Each field has a name, a description, whether it is required, and a schema.
pub(crate) fn object_schema<const N: usize>(
    about: &str,
    fields: [(&str, &str, bool, RefOr<Schema>); N],
) -> RefOr<Schema> {
    let mut object = ObjectBuilder::new().description(Some(about.trim()));
    for (name, about, is_required, mut schema) in fields {
        let about = (!about.is_empty()).then(|| about.trim().to_owned());
        match &mut schema {
            RefOr::T(Schema::Object(field)) => field.description = about,
            RefOr::T(Schema::Array(field)) => field.description = about,
            RefOr::Ref(field) => field.description = about.unwrap_or_default(),
            RefOr::T(_) => {}
        }
        object = object.property(name, schema);
        if is_required {
            object = object.required(name);
        }
    }
    object.into()
}

fn of(kind: Type) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind)
}

fn list_of(item: RefOr<Schema>, max: u64) -> RefOr<Schema> {
    ArrayBuilder::new().items(item).max_items(Some(max as usize)).into()
}

impl Described for Whole {
    fn describe(&self, _: &mut Schemas) -> RefOr<Schema> {
        let whole = of(Type::Integer).format(Some(SchemaFormat::KnownFormat(KnownFormat::Int64)));
        whole.minimum(Some(self.min)).maximum((self.max < u64::MAX).then_some(self.max)).into()
    }
}

impl Described for Deferred {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        Whole { min: self.0, max: self.1 }.describe(named)
    }
}

impl Described for Real {
    fn describe(&self, _: &mut Schemas) -> RefOr<Schema> {
        let number = of(Type::Number).format(Some(SchemaFormat::KnownFormat(KnownFormat::Double)));
        number.minimum(self.min).into()
    }
}

impl Described for Flag {
    fn describe(&self, _: &mut Schemas) -> RefOr<Schema> {
        of(Type::Boolean).into()
    }
}

impl Described for Text {
    fn describe(&self, _: &mut Schemas) -> RefOr<Schema> {
        of(Type::String).max_length(Some(self.max_chars)).into()
    }
}

impl<S: Described> Described for ListOf<S> {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        list_of(self.0.describe(named), self.1.max)
    }
}

impl<S: Described> Described for Seats<S> {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        list_of(self.0.describe(named), MAX_PLAYERS as u64)
    }
}

impl Described for Faces {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        let face = Whole { min: 1, ..Whole::ANY }.describe(named);
        ArrayBuilder::new().items(face).min_items(Some(1)).max_items(Some(MAX_DICE as usize)).into()
    }
}

impl<S: Described> Described for Filled<S> {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        self.0.describe(named)
    }
}

impl<S: Described> Described for Quotable<S> {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        self.0.describe(named)
    }
}

impl Described for CellShape {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        Whole { min: 1, ..Whole::ANY }.describe(named)
    }
}

impl PartialSchema for Pair {
    fn schema() -> RefOr<Schema> {
        let pair = ArrayBuilder::new().items(CellShape.describe(&mut Schemas::new()));
        let about = "A jump: the cell it starts on, then the cell it leads to.";
        pair.min_items(Some(2)).max_items(Some(2)).description(Some(about)).into()
    }
}

impl ToSchema for Pair {}

impl Described for JumpListShape {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        list_of(reference::<Pair>(named), limits::JUMPS.max)
    }
}

impl Described for BoardShape {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        reference::<WireBoard>(named)
    }
}

impl<T: ToSchema> Described for ObjectShape<T> {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        reference::<T>(named)
    }
}

impl<T: Words> Described for Word<T> {
    fn describe(&self, named: &mut Schemas) -> RefOr<Schema> {
        reference::<Self>(named)
    }
}

impl<T: Words> PartialSchema for Word<T> {
    fn schema() -> RefOr<Schema> {
        of(Type::String)
            .description(Some(T::DESCRIPTION.trim()))
            .enum_values(Some(T::words()))
            .into()
    }
}

impl<T: Words> ToSchema for Word<T> {
    fn name() -> Cow<'static, str> {
        T::NAME.into()
    }
}
