//! The wire types' schemas, finished with what utoipa's attributes cannot say.

use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{Components, ComponentsBuilder, RefOr, Schema, Type};

use super::{Schemas, reference};
use crate::api::board::NAME;
use crate::api::{Problem, index};
use crate::fault::{Code, Kind, WarningCode};
use crate::limits;

/// The most that a field may be, hold or run to, where `object!` does not declare it. Attributes
/// take only literals.
const BOUNDS: &[(&str, &str, u64)] = &[
    ("Board", "name", NAME.max_chars as u64),
    ("Board", "size", limits::CELLS.max),
    ("Board", "ladders", limits::JUMPS.max),
    ("Board", "snakes", limits::JUMPS.max),
    ("Board", "jumps", limits::JUMPS.max),
    ("Board", "labels", limits::LABELS.max),
    ("Batch", "boards", limits::BATCH_BOARDS.max),
];

pub(super) fn components(mut named: Schemas) -> Components {
    reference::<Problem>(&mut named);
    reference::<index::Index>(&mut named);
    reference::<index::Health>(&mut named);
    let mut components = ComponentsBuilder::new().schemas_from_iter(named).build();
    for (name, schema) in &mut components.schemas {
        match schema {
            RefOr::T(Schema::Array(pair)) => (pair.min_items, pair.max_items) = (Some(2), Some(2)),
            RefOr::T(Schema::Object(object)) => {
                for (field, property) in &mut object.properties {
                    let RefOr::T(property) = property else { continue };
                    // A field that may be left out is never answered as null, but for a seed.
                    if (name.as_str(), field.as_str()) == ("GameState", "seed") {
                        if let Schema::Object(seed) = property {
                            seed.schema_type = SchemaType::from_iter([Type::Integer, Type::Null]);
                        }
                    } else if !object.required.contains(field) {
                        forbid_null(property);
                    }
                    finish(name, field, property);
                }
            }
            _ => {}
        }
    }
    components
}

/// Generated clients turn a nullable field into a union.
fn forbid_null(property: &mut Schema) {
    let kind = match property {
        Schema::Object(object) => &mut object.schema_type,
        Schema::Array(array) => &mut array.schema_type,
        _ => return,
    };
    if let SchemaType::Array(kinds) = kind
        && let [only, Type::Null] = kinds.as_slice()
    {
        *kind = SchemaType::Type(only.clone());
    }
}

fn finish(schema: &str, field: &str, property: &mut Schema) {
    let bound = BOUNDS.iter().find(|bound| (bound.0, bound.1) == (schema, field)).map(|b| b.2);
    let codes = match (schema, field) {
        ("Problem", "code") => Some(Kind::ALL.iter().map(|kind| kind.code()).collect()),
        ("Fault", "code") => Some(Code::ALL.to_vec()),
        ("Warning", "code") => Some(WarningCode::ALL.to_vec()),
        _ => None,
    };
    match (property, bound, codes) {
        (Schema::Array(list), Some(max), _) => list.max_items = Some(max as usize),
        (Schema::Object(text), Some(max), _) if field == "name" => {
            text.max_length = Some(max as usize)
        }
        (Schema::Object(number), Some(max), _) => number.maximum = Some(max.into()),
        // An open set: an enum would break generated clients when a code is added.
        (Schema::Object(code), _, Some(codes)) => {
            let known = format!(" More may be added to these: `{}`.", codes.join("`, `"));
            code.description.get_or_insert_default().push_str(&known);
        }
        _ => {}
    }
}
