//! The body of `POST /generate`.

use serde::de::MapAccess;
use utoipa::ToSchema;

use crate::api::board::{NAME, RULE_FIELDS, RulesShape, WireRules};
use crate::api::json::{At, Fields, Parsed, Real, Shape, Whole, read_fields};
use crate::api::seed::SEED;
use crate::fault::Code;

/// What a new board should be like. Every field is optional.
#[derive(Default, ToSchema)]
pub(crate) struct Wishes {
    /// Given to the board.
    pub(super) name: Option<String>,
    /// The number of cells. If absent, `rows` x `cols`, or else 100.
    #[schema(minimum = 2)]
    pub(super) size: Option<u64>,
    /// As in a board.
    pub(super) rows: Option<u64>,
    /// As in a board.
    pub(super) cols: Option<u64>,
    /// If absent, about 8 for every 100 cells.
    pub(super) ladder_count: Option<u64>,
    /// If absent, about 8 for every 100 cells.
    pub(super) snake_count: Option<u64>,
    /// One request and seed give one board within a release. If absent, the service picks one.
    pub(super) seed: Option<u64>,
    #[schema(nullable = false)]
    pub(super) rules: Option<WireRules>,
    #[schema(nullable = false)]
    pub(super) target: Option<Target>,
}

/// The figures to search toward.
#[derive(Default, ToSchema)]
pub(super) struct Target {
    /// The fewest throws that win, exactly.
    #[schema(minimum = 1)]
    pub min_throws: Option<u64>,
    /// The mean number of throws to finish.
    #[schema(minimum = 1)]
    pub mean: Option<f64>,
    /// How far the mean may be from `mean`, in throws. If absent, 0.5.
    #[schema(minimum = 0)]
    pub mean_tolerance: Option<f64>,
}

const TARGET_FIELDS: Fields = Fields {
    names: &["min_throws", "mean", "mean_tolerance"],
    required: 0,
    hint: |name| (name == "tolerance").then_some("Did you mean \"mean_tolerance\"?"),
};

const FIELDS: Fields = Fields {
    names: &[
        "name",
        "size",
        "rows",
        "cols",
        "ladder_count",
        "snake_count",
        "seed",
        "rules",
        "target",
    ],
    required: 0,
    hint: |name| match name {
        "ladders" => Some("Did you mean \"ladder_count\"?"),
        "snakes" | "chutes" => Some("Did you mean \"snake_count\"?"),
        "n" => Some("Give \"size\" for the number of cells, or \"rows\" and \"cols\"."),
        _ if TARGET_FIELDS.contains(name) => Some("Move it inside \"target\": {...}."),
        _ if RULE_FIELDS.contains(name) => Some("It is a rule: move it inside \"rules\": {...}."),
        _ => None,
    },
};

pub(super) struct WishesShape;

impl<'de> Shape<'de> for WishesShape {
    type Value = Wishes;

    fn expected(&self) -> String {
        r#"wishes, as in {"size": 100, "seed": 7}"#.to_owned()
    }

    fn object<A: MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<Wishes, A::Error> {
        let mut wishes = Wishes::default();
        read_fields(map, at, &FIELDS, |name, value| {
            match name {
                "name" => wishes.name = value.read(NAME)?,
                "size" => wishes.size = value.read(Whole::ANY)?,
                "rows" => wishes.rows = value.read(Whole::ANY)?,
                "cols" => wishes.cols = value.read(Whole::ANY)?,
                "ladder_count" => wishes.ladder_count = value.read(Whole::ANY)?,
                "snake_count" => wishes.snake_count = value.read(Whole::ANY)?,
                "seed" => wishes.seed = value.read(SEED)?,
                "rules" => wishes.rules = value.read(RulesShape)?,
                _ => wishes.target = value.read(TargetShape)?,
            }
            Ok(())
        })?;
        Ok(Some(wishes))
    }
}

struct TargetShape;

impl<'de> Shape<'de> for TargetShape {
    type Value = Target;

    fn expected(&self) -> String {
        r#"a target, as in {"min_throws": 7, "mean": 40}"#.to_owned()
    }

    fn object<A: MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<Target, A::Error> {
        let mut target = Target::default();
        read_fields(map, at, &TARGET_FIELDS, |name, value| {
            let at_least = |min: f64, number: Option<f64>| match number? {
                number if number >= min => Some(number),
                _ => at.key(name).fault(Code::BadValue, format!("Make {name} {min} or more.")),
            };
            match name {
                "min_throws" => target.min_throws = value.read(Whole { min: 1, ..Whole::ANY })?,
                "mean" => target.mean = at_least(1.0, value.read(Real)?),
                _ => target.mean_tolerance = at_least(0.0, value.read(Real)?),
            }
            Ok(())
        })?;
        Ok(Some(target))
    }
}
