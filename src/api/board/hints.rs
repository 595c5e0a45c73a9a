//! What to say about a field that is unknown, but whose meaning can be guessed.

use super::{BoardField, WireRules};
use crate::api::json::{Field, Named};

pub(super) fn for_board(name: &str) -> Option<&'static str> {
    Some(match name {
        "k" => "Give the longest move as \"rules\": {\"faces\": 6}.",
        "lad" => "Did you mean \"ladders\"? It takes a flat list too.",
        "sn" => "Did you mean \"snakes\"? It takes a flat list too.",
        "columns" | "width" => "Did you mean \"cols\"?",
        "height" => "Did you mean \"rows\"?",
        "cells" | "board_size" | "boardsize" => "Did you mean \"size\", the number of cells?",
        "boards" => "Send a list of boards to /solve/batch.",
        "detail" | "path" => "It is a query parameter: put it in the URL, after a question mark.",
        "players" => "It goes beside \"board\" in /play, and in the URL for /analyze.",
        _ if WireRules::FIELDS.contains(&name) => "It is a rule: move it inside \"rules\": {...}.",
        _ => return None,
    })
}

pub(super) fn for_rule(name: &str) -> Option<&'static str> {
    match name {
        "k" | "sides" | "die" => Some("The die's size is \"faces\"."),
        _ if BoardField::NAMES.contains(&name) => Some("Move it out of \"rules\", up one level."),
        _ => None,
    }
}
