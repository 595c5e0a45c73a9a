//! The wire types' schemas, finished with what utoipa's attributes cannot say.

use utoipa::OpenApi;
use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{Components, RefOr, Schema, Type};

use crate::api::board::NAME;
use crate::api::seed::SEED;
use crate::api::{analyze, batch, generate, index, play, solve};
use crate::fault::{Code, Kind, WarningCode};
use crate::game::{MAX_DICE, MAX_PLAYERS};
use crate::limits;

#[derive(OpenApi)]
#[openapi(components(schemas(
    solve::Solution,
    batch::Batch,
    batch::BatchResults,
    analyze::Analysis,
    play::PlayRequest,
    play::PlayResult,
    generate::Wishes,
    index::Index,
    index::Health,
)))]
struct WireTypes;

/// The most that a field may be, hold or run to. Attributes take only literals.
const BOUNDS: &[(&str, &str, u64)] = &[
    ("Board", "name", NAME.max_chars as u64),
    ("Board", "size", limits::CELLS.max),
    ("Board", "ladders", limits::JUMPS.max),
    ("Board", "snakes", limits::JUMPS.max),
    ("Board", "jumps", limits::JUMPS.max),
    ("Rules", "faces", limits::FACES.max),
    ("Rules", "dice", MAX_DICE),
    ("Rules", "weights", limits::HIGHEST_ROLL.max),
    ("Batch", "boards", limits::BATCH_BOARDS.max),
    ("PlayRequest", "players", MAX_PLAYERS as u64),
    ("PlayRequest", "seed", SEED.max),
    ("PlayRequest", "rolls", limits::PLAY_THROWS.max),
    ("PlayRequest", "max_throws", limits::PLAY_THROWS.max),
    ("Wishes", "name", NAME.max_chars as u64),
    ("Wishes", "size", limits::GENERATE_CELLS.max),
    ("Wishes", "ladder_count", limits::ANALYZE_JUMPS.max),
    ("Wishes", "snake_count", limits::ANALYZE_JUMPS.max),
    ("Wishes", "seed", SEED.max),
];

pub(super) fn components() -> Components {
    let mut components = WireTypes::openapi().components.unwrap_or_default();
    for (name, schema) in &mut components.schemas {
        match schema {
            RefOr::T(Schema::Array(pair)) => (pair.min_items, pair.max_items) = (Some(2), Some(2)),
            RefOr::T(Schema::Object(object)) => {
                for (field, property) in &mut object.properties {
                    let RefOr::T(property) = property else { continue };
                    // A field that may be left out is never answered as null, but for a seed.
                    if !object.required.contains(field) && name != "GameState" {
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
