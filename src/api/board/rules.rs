//! The `rules` object.

use serde::Serialize;
use serde::de::MapAccess;
use utoipa::ToSchema;

use super::BOARD_FIELDS;
use crate::api::json::{At, Fields, Flag, ListOf, Parsed, Real, Shape, Whole, Word, read_fields};
use crate::game::{self, Rules};
use crate::limits;

pub(crate) const RULE_FIELDS: Fields = Fields {
    names: &[
        "start",
        "faces",
        "dice",
        "weights",
        "overshoot",
        "chain",
        "extra_turn",
        "duplicates",
        "strict",
    ],
    required: 0,
    hint: |name| match name {
        "k" | "sides" | "die" => Some("The die's size is \"faces\"."),
        _ if BOARD_FIELDS.contains(name) => Some("Move it out of \"rules\", up one level."),
        _ => None,
    },
};

/// How the game is played. A rule that is left out is as in the classic game.
#[derive(Debug, Clone, Default, Serialize, ToSchema)]
#[schema(as = Rules)]
pub(crate) struct WireRules {
    /// The first cell, from 0 (off the board) to `size - 1`. If absent, 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<u64>,
    /// A die shows 1 to `faces`. If absent, the number of `weights`, or else 6.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1)]
    faces: Option<u64>,
    /// How many dice are summed. If absent, 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1)]
    dice: Option<u64>,
    /// One number a face: 0 (never thrown), or at least 1e-9 of the largest. If absent, all equal.
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    overshoot: Option<Overshoot>,
    /// Whether a jump that ends on another jump's start goes on. A cycle is then an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    chain: Option<bool>,
    /// Whether the highest possible roll gives the same player another throw.
    #[serde(skip_serializing_if = "Option::is_none")]
    extra_turn: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    duplicates: Option<Duplicates>,
    /// Also demand that each jump joins different rows, that no cell is an end of two jumps, and
    /// that no jump starts on `start`.
    #[serde(skip_serializing_if = "Option::is_none")]
    strict: Option<bool>,
}

/// A roll past the last cell: `stay` (the default) moves nothing, `win` lands on the last cell,
/// and `bounce` counts the rest backwards.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Overshoot {
    Stay,
    Win,
    Bounce,
}

/// Two different jumps from one cell: `reject` the board (the default), or keep the `first` or
/// the `last` with a warning, in the order `jumps`, `ladders`, `snakes`.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Duplicates {
    Reject,
    First,
    Last,
}

const OVERSHOOT: Word<Overshoot> =
    Word(&[("stay", Overshoot::Stay), ("win", Overshoot::Win), ("bounce", Overshoot::Bounce)]);
const DUPLICATES: Word<Duplicates> = Word(&[
    ("reject", Duplicates::Reject),
    ("first", Duplicates::First),
    ("last", Duplicates::Last),
]);

impl From<WireRules> for Rules {
    fn from(wire: WireRules) -> Self {
        let classic = Self::default();
        Self {
            start: wire.start.unwrap_or(classic.start),
            faces: wire.faces,
            dice: wire.dice.unwrap_or(classic.dice),
            weights: wire.weights,
            overshoot: wire.overshoot.map_or(classic.overshoot, |word| match word {
                Overshoot::Stay => game::Overshoot::Stay,
                Overshoot::Win => game::Overshoot::Win,
                Overshoot::Bounce => game::Overshoot::Bounce,
            }),
            chain: wire.chain.unwrap_or(classic.chain),
            extra_turn: wire.extra_turn.unwrap_or(classic.extra_turn),
            duplicates: wire.duplicates.map_or(classic.duplicates, |word| match word {
                Duplicates::Reject => game::Duplicates::Reject,
                Duplicates::First => game::Duplicates::First,
                Duplicates::Last => game::Duplicates::Last,
            }),
            strict: wire.strict.unwrap_or(classic.strict),
        }
    }
}

pub(crate) struct RulesShape;

impl<'de> Shape<'de> for RulesShape {
    type Value = WireRules;

    fn expected(&self) -> String {
        r#"rules, as in {"faces": 6}"#.to_owned()
    }

    fn object<A: MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<WireRules, A::Error> {
        let mut rules = WireRules::default();
        read_fields(map, at, &RULE_FIELDS, |name, value| {
            match name {
                "start" => rules.start = value.read(Whole::ANY)?,
                "faces" => rules.faces = value.read(Whole::ANY)?,
                "dice" => rules.dice = value.read(Whole::ANY)?,
                "weights" => rules.weights = value.read(ListOf(Real, &limits::HIGHEST_ROLL))?,
                "overshoot" => rules.overshoot = value.read(OVERSHOOT)?,
                "chain" => rules.chain = value.read(Flag)?,
                "extra_turn" => rules.extra_turn = value.read(Flag)?,
                "duplicates" => rules.duplicates = value.read(DUPLICATES)?,
                _ => rules.strict = value.read(Flag)?,
            }
            Ok(())
        })?;
        Ok(Some(rules))
    }
}
