//! A throw, as answers carry it.

use serde::Serialize;
use utoipa::ToSchema;

use crate::game::Step;

/// One throw.
#[derive(Serialize, ToSchema)]
#[schema(as = Step)]
pub(crate) struct WireStep {
    /// Who threw. Only in a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    /// The sum of the dice.
    roll: u64,
    /// The cell that the token left.
    from: u64,
    /// Where the roll put it. Equal to `from` if it had to stay.
    landed: u64,
    /// `ladder` if `to` is above `landed`, `snake` if it is below, else null.
    #[schema(required)]
    via: Option<&'static str>,
    /// Where it came to rest.
    to: u64,
}

impl WireStep {
    pub fn by(self, player: &str) -> Self {
        Self { player: Some(player.to_owned()), ..self }
    }
}

impl From<Step> for WireStep {
    fn from(Step { roll, from, landed, to, .. }: Step) -> Self {
        let via = (to != landed).then_some(if to > landed { "ladder" } else { "snake" });
        Self { player: None, roll, from, landed, via, to }
    }
}
