//! `POST /play`.

mod request;
mod state;

use serde::Serialize;
use utoipa::ToSchema;

use self::request::PlayRequest;
use self::state::GameState;
pub(super) use self::state::Seats;
use super::board::Given;
use super::spec::reference;
use super::step::WireStep;
use super::{Failure, JSON, Manual, Problem, Request, Route, json, query, seed, to_json};
use crate::engine::play::Game;
use crate::fault::{Code, Fault, Warning, WarningCode};
use crate::game::{Dice, State, Throw};
use crate::limits::{self, MAX_LISTED};

pub(super) const ROUTE: Route = Route {
    path: "/play",
    media_type: JSON,
    answer,
    manual: Manual {
        operation: "play",
        summary: "Play a game, whole or throw by throw",
        description: "Nothing is kept on the server: pass `state` back to go on. A throw depends \
            only on the seed, its number and the dice, so a game in pieces equals the game whole.",
        parameters: Vec::new,
        request: reference::<PlayRequest>,
        answer: Some(reference::<PlayResult>),
        examples: &[
            (
                "A whole game",
                r#"{"board": {"size": 30, "ladders": [[3, 22]], "snakes": [[27, 1]]},
                "players": ["Ada", "Bo"], "seed": 7}"#,
            ),
            (
                "One more throw",
                r#"{"board": {"size": 30, "ladders": [[3, 22]]}, "max_throws": 1,
                "state": {"players": [{"name": "Ada", "cell": 22}, {"name": "Bo", "cell": 1}],
                          "next": "Bo", "throws": 1, "seed": 7}}"#,
            ),
        ],
    },
};

/// The throws that one call made, and where they left the game.
#[derive(Serialize, ToSchema)]
pub(super) struct PlayResult {
    /// The board's name, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    status: GameStatus,
    /// Null until the game is won.
    #[schema(required)]
    winner: Option<String>,
    steps: Vec<WireStep>,
    state: GameState,
    warnings: Vec<Warning>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum GameStatus {
    InProgress,
    Won,
}

fn answer(Request { query, body, meter, .. }: Request<'_>) -> Result<Vec<u8>, Failure> {
    query::check_names(query, &[])?;
    let PlayRequest { board, players, state, seed, rolls, max_throws } =
        json::read_body(body, json::object_of::<PlayRequest>(), meter)?;
    let Given { board, source } = board.validate(meter)?;
    check_rolls(rolls.as_deref().unwrap_or_default(), board.dice())?;

    let given_seed = seed.or(state.as_ref().and_then(|state| state.seed));
    let seed = given_seed.or_else(|| rolls.is_none().then(seed::pick));
    let is_new = state.is_none();
    let game = state
        .map_or_else(
            || State::at_start(&board, players.unwrap_or_default()),
            |s| Ok(s.into_state()),
        )
        .and_then(|state| Game::resume_metered(&board, state, seed.unwrap_or_default(), meter));
    let mut game = game.map_err(|cause| source.explain(cause))?;

    let mut steps = Vec::new();
    for throw in 0..max_throws.unwrap_or(limits::PLAY_THROWS.max) as usize {
        meter.spend(500)?;
        let played = match &rolls {
            Some(rolls) => rolls.get(throw).and_then(|&roll| game.play(Throw::of(roll))),
            None => game.throw(),
        };
        let Some((seat, step)) = played else { break };
        steps.push(WireStep::from(step).by(&game.state().players[seat].name));
    }

    let mut warnings = board.warnings().to_vec();
    if let Some(rolls) = rolls.filter(|rolls| rolls.len() > steps.len()) {
        let (used, given) = (steps.len(), rolls.len());
        let detail =
            format!("The game was won or reached max_throws after {used} of {given} rolls.");
        warnings.truncate(MAX_LISTED - 1);
        warnings.push(Warning::new(WarningCode::RollsUnused, detail));
    }
    let winner = game.winner().map(|player| player.name.clone());
    let status = if winner.is_some() { GameStatus::Won } else { GameStatus::InProgress };
    // A state that was only checked comes back as it was.
    let seed = if is_new || !steps.is_empty() { seed } else { given_seed };
    let state = GameState::new(game.state(), seed);
    Ok(to_json(&PlayResult {
        name: board.name().map(str::to_owned),
        status,
        winner,
        steps,
        state,
        warnings,
    }))
}

fn check_rolls(rolls: &[u64], dice: &Dice) -> Result<(), Failure> {
    let mut impossible =
        rolls.iter().enumerate().filter(|&(_, &roll)| !dice.can_roll(roll)).peekable();
    if impossible.peek().is_none() {
        return Ok(());
    }
    let faults = impossible.map(|(index, roll)| {
        let (lowest, highest) = (dice.rolls().next().unwrap_or_default(), dice.highest());
        let detail = format!(
            "These dice cannot roll {roll}. Use a roll from {lowest} to {highest} that their \
             weights allow."
        );
        Fault::new(format!("/rolls/{index}"), Code::BadRoll, detail)
    });
    Err(Problem::invalid_request(faults).into())
}
