//! Rewrites the `allOf` and `oneOf` that utoipa makes as plain schemas. Generators turn those into
//! inheritance and wrapper types, which each language gets wrong in its own way.

use std::collections::BTreeSet;

use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{Components, Object, RefOr, Schema, Type};

/// Gives a struct with flattened fields those fields as its own.
pub(super) fn merge_parts(components: &mut Components) {
    let originals = components.schemas.clone();
    let mut merged = BTreeSet::new();
    for schema in components.schemas.values_mut() {
        let RefOr::T(Schema::AllOf(parts)) = schema else { continue };
        let mut whole = Object::with_type(Type::Object);
        whole.description = parts.description.take();
        for mut part in &parts.items {
            if let RefOr::Ref(reference) = part {
                let name = reference.ref_location.rsplit('/').next().unwrap_or_default();
                merged.insert(name.to_owned());
                part = &originals[name];
            }
            let RefOr::T(Schema::Object(part)) = part else {
                unreachable!("only structs are flattened")
            };
            whole.properties.extend(part.properties.clone());
            whole.required.extend(part.required.clone());
        }
        *schema = whole.into();
    }
    let text = serde_json::to_string(components).expect("the spec has string keys");
    components
        .schemas
        .retain(|name, _| !merged.contains(name) || text.contains(&format!("/{name}\"")));
}

/// Makes "null or one of these words" a single enum that has null in it.
pub(super) fn merge_null(schema: &mut Schema) {
    let Schema::OneOf(choice) = schema else { return };
    let words = choice.items.iter().find_map(|item| match item {
        RefOr::T(Schema::Object(words)) if words.enum_values.is_some() => Some(words.clone()),
        _ => None,
    });
    let Some(mut words) = words else { return };
    words.schema_type = SchemaType::from_iter([Type::String, Type::Null]);
    words.enum_values.get_or_insert_default().push(serde_json::Value::Null);
    words.description = words.description.or(choice.description.take());
    *schema = Schema::Object(words);
}
