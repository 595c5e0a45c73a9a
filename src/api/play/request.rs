//! The body of `POST /play`.

use super::state::{GameState, PLAYER_NAME, Seats};
use crate::api::board::{BoardField, BoardShape, Draft, WireRules};
use crate::api::json::{At, Field, ListOf, Named, Object, Whole, object, object_of};
use crate::api::seed::SEED;
use crate::fault::Code;
use crate::limits;

object! {
    /// A game to start, with `players`, or to go on with, with `state`.
    pub(super) struct PlayRequest as "PlayRequest" {
        board: Draft = BoardShape { jumps_before: 0 },
        /// Distinct names of 1 to 64 characters, in turn order.
        players: Option<Vec<String>> = Seats(PLAYER_NAME),
        state: Option<GameState> = object_of::<GameState>(),
        /// Throws come from this seed. With neither `seed` nor `rolls`, the seed in `state` is used,
        /// or else the service picks one.
        seed: Option<u64> = SEED,
        /// The caller's own throws, in place of `seed`.
        rolls: Option<Vec<u64>> = ListOf(Whole::ANY, &limits::PLAY_THROWS),
        /// Stop after this many throws: 1 is "roll once", and 0 only checks the state. If absent,
        /// the maximum.
        max_throws: Option<u64> = Whole::up_to(limits::PLAY_THROWS.max),
    }
}

impl Object for PlayRequest {
    const EXPECTED: &str = r#"a game, as in {"board": {"size": 30}, "players": ["Ada", "Bo"]}"#;

    fn hint(name: &str) -> Option<&'static str> {
        Some(match name {
            "status" | "winner" | "steps" | "warnings" => "Pass back only \"state\".",
            _ if BoardField::NAMES.contains(&name) => "Move it inside \"board\": {...}.",
            _ if WireRules::FIELDS.contains(&name) => {
                "It is a rule: move it inside the board's \"rules\"."
            }
            _ => return None,
        })
    }

    fn finish(self, at: &At<'_>) -> Self {
        let one_start =
            "Give either \"players\", to start a game, or \"state\", to go on with one.";
        if self.players.is_some() && self.state.is_some() {
            at.key("state").fault::<()>(Code::ConflictingFields, one_start);
        } else if self.players.is_none() && self.state.is_none() && !at.has_faults() {
            at.fault::<()>(Code::MissingField, one_start);
        }
        if self.seed.is_some() && self.rolls.is_some() {
            let detail = "Throws come from \"seed\" or from \"rolls\". Keep one of them.";
            at.key("rolls").fault::<()>(Code::ConflictingFields, detail);
        }
        self
    }
}
