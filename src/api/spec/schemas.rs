//! The wire types' schemas, finished with what utoipa's attributes cannot say, and shaped so that
//! generated clients work.

use utoipa::openapi::schema::{AdditionalProperties, SchemaType};
use utoipa::openapi::{Components, ComponentsBuilder, Object, RefOr, Schema, Type};

use super::{Schemas, plain, reference};
use crate::api::board::NAME;
use crate::api::{Problem, ROUTES, index};
use crate::fault::{Code, Kind, WarningCode};
use crate::limits;

/// The most that a field may be, hold or run to, where `object!` does not declare it. Attributes
/// take only literals.
const BOUNDS: &[(&str, &str, u64)] = &[
    ("Board", "name", NAME.max_chars as u64),
    ("Board", "size", limits::CELLS.max),
    ("Board", "rows", limits::CELLS.max),
    ("Board", "cols", limits::CELLS.max),
    ("Board", "ladders", limits::JUMPS.max),
    ("Board", "snakes", limits::JUMPS.max),
    ("Board", "jumps", limits::JUMPS.max),
    ("Board", "labels", limits::LABELS.max),
    ("Batch", "boards", limits::BATCH_BOARDS.max),
];

/// The optional fields that may also be answered as null.
const NULLABLE: &[(&str, &[&str])] = &[
    ("GameState", &["seed"]),
    ("Analysis", &["mode", "median", "p90", "p99"]),
    ("GameFigures", &["median_turns", "p90_turns", "p99_turns"]),
    ("JumpUse", &["mean_without"]),
];

pub(super) fn components(mut named: Schemas) -> Components {
    reference::<Problem>(&mut named);
    reference::<index::Index>(&mut named);
    reference::<index::Health>(&mut named);
    let mut requests = Schemas::new();
    ROUTES.iter().for_each(|route| drop((route.manual.request)(&mut requests)));

    let mut components = ComponentsBuilder::new().schemas_from_iter(named).build();
    plain::merge_parts(&mut components);
    for (name, schema) in &mut components.schemas {
        if let RefOr::T(Schema::Object(object)) = schema
            && !object.properties.is_empty()
        {
            finish_object(name, object, requests.iter().any(|(request, _)| request == name));
        }
    }
    components
}

fn finish_object(name: &str, object: &mut Object, is_read: bool) {
    // A request refuses unknown fields, though a board has more spellings than its schema. An
    // answer says that it may gain fields, or Go and Java clients would throw on a new one.
    object.additional_properties =
        (name != "Board").then(|| AdditionalProperties::FreeForm(!is_read).into());
    for (field, property) in &mut object.properties {
        let RefOr::T(property) = property else { continue };
        plain::merge_null(property);
        if !object.required.contains(field) {
            // A nullable field becomes a union in a client, so few are. But Java clients would
            // send [] for a list that was never set, unless it is nullable.
            let is_sent_list = is_read && matches!(property, Schema::Array(_));
            let is_listed =
                NULLABLE.iter().any(|(of, fields)| *of == name && fields.contains(&&**field));
            set_nullable(property, is_sent_list || is_listed);
        }
        finish_field(name, field, property);
    }
}

fn set_nullable(property: &mut Schema, is_nullable: bool) {
    let kinds = match property {
        Schema::Object(object) => &mut object.schema_type,
        Schema::Array(array) => &mut array.schema_type,
        _ => return,
    };
    let kind = match kinds {
        SchemaType::Type(kind) => kind.clone(),
        SchemaType::Array(kinds) => kinds[0].clone(),
        SchemaType::AnyValue => return,
    };
    *kinds = if is_nullable { SchemaType::from_iter([kind, Type::Null]) } else { kind.into() };
}

fn finish_field(schema: &str, field: &str, property: &mut Schema) {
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
