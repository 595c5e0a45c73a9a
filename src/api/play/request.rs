//! The body of `POST /play`.

use serde::de::MapAccess;
use utoipa::ToSchema;

use super::state::{GameState, PLAYER_NAME, Seats, StateShape};
use crate::api::board::{BOARD_FIELDS, BoardShape, Draft, RULE_FIELDS, WireBoard};
use crate::api::json::{At, Fields, ListOf, Parsed, Shape, Whole, read_fields};
use crate::api::seed::SEED;
use crate::fault::Code;
use crate::limits;

/// A game to start, with `players`, or to go on with, with `state`.
#[derive(ToSchema)]
pub(crate) struct PlayRequest {
    #[schema(value_type = WireBoard)]
    pub(super) board: Draft,
    /// Distinct names of 1 to 64 characters, in turn order.
    #[schema(min_items = 1)]
    pub(super) players: Option<Vec<String>>,
    #[schema(nullable = false)]
    pub(super) state: Option<GameState>,
    /// Throws come from this seed. With neither `seed` nor `rolls`, the seed in `state` is used,
    /// or else the service picks one.
    pub(super) seed: Option<u64>,
    /// The caller's own throws, in place of `seed`.
    pub(super) rolls: Option<Vec<u64>>,
    /// Stop after this many throws: 1 is "roll once", and 0 only checks the state. If absent, the
    /// maximum.
    pub(super) max_throws: Option<u64>,
}

const FIELDS: Fields = Fields {
    names: &["board", "players", "state", "seed", "rolls", "max_throws"],
    required: 1,
    hint: |name| match name {
        "status" | "winner" | "steps" | "warnings" => Some("Pass back only \"state\"."),
        _ if BOARD_FIELDS.contains(name) => Some("Move it inside \"board\": {...}."),
        _ if RULE_FIELDS.contains(name) => {
            Some("It is a rule: move it inside the board's \"rules\".")
        }
        _ => None,
    },
};

pub(super) struct PlayShape;

impl<'de> Shape<'de> for PlayShape {
    type Value = PlayRequest;

    fn expected(&self) -> String {
        r#"a game, as in {"board": {"size": 30}, "players": ["Ada", "Bo"]}"#.to_owned()
    }

    fn object<A: MapAccess<'de>>(self, map: A, at: &At<'_>) -> Parsed<PlayRequest, A::Error> {
        let (mut board, mut players, mut state) = (None, None, None);
        let (mut seed, mut rolls, mut max_throws) = (None, None, None);
        read_fields(map, at, &FIELDS, |name, value| {
            match name {
                "board" => board = value.read(BoardShape { jumps_before: 0 })?,
                "players" => players = value.read(Seats(PLAYER_NAME))?,
                "state" => state = value.read(StateShape)?,
                "seed" => seed = value.read(SEED)?,
                "rolls" => rolls = value.read(ListOf(Whole::ANY, &limits::PLAY_THROWS))?,
                _ => max_throws = value.read(Whole::up_to(limits::PLAY_THROWS.max))?,
            }
            Ok(())
        })?;
        let one_start =
            "Give either \"players\", to start a game, or \"state\", to go on with one.";
        if players.is_some() && state.is_some() {
            at.key("state").fault::<()>(Code::ConflictingFields, one_start);
        } else if players.is_none() && state.is_none() && !at.has_faults() {
            at.fault::<()>(Code::MissingField, one_start);
        }
        if seed.is_some() && rolls.is_some() {
            let detail = "Throws come from \"seed\" or from \"rolls\". Keep one of them.";
            at.key("rolls").fault::<()>(Code::ConflictingFields, detail);
        }
        Ok(board.map(|board| PlayRequest { board, players, state, seed, rolls, max_throws }))
    }
}
