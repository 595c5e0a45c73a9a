//! `POST /analyze`.

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{self, Given, WireBoard};
use super::query::{Between, query};
use super::spec::reference;
use super::{Failure, JSON, Manual, Request, Route, to_json};
use crate::engine::analyze::analyze;
use crate::fault::Warning;
use crate::game::MAX_PLAYERS;

pub(super) const ROUTE: Route = Route {
    path: "/analyze",
    media_type: JSON,
    answer,
    manual: Manual {
        operation: "analyze",
        summary: "Give a board's exact statistics",
        description: "The figures come from the Markov chain, never from sampling.",
        parameters: AnalyzeQuery::parameters,
        request: reference::<WireBoard>,
        answer: Some(reference::<Analysis>),
        examples: &[
            board::EXAMPLE,
            (
                "Tiny",
                r#"{"size": 5, "ladders": [[2, 4]], "rules": {"faces": 2, "overshoot": "win"}}"#,
            ),
        ],
    },
};

query! {
    struct AnalyzeQuery {
        /// How many players `game` is about.
        players: Between<1, { MAX_PLAYERS as u64 }> = Between(2),
    }
}

/// Exact figures for one token under random throws, and for a game of several players.
#[derive(Serialize, ToSchema)]
pub(super) struct Analysis {
    /// The board's name, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// The fewest throws that win. Null if the board cannot be won.
    #[schema(required)]
    min_throws: Option<u64>,
    /// The cells, ascending, on which a token can rest and from which it can never finish.
    traps: Vec<u64>,
    /// The chance that a token ever finishes: 1 if there are no traps, else below 1.
    finish_probability: f64,
    /// The mean number of throws to finish, to a relative 1e-9. Null if there are traps.
    #[schema(required)]
    mean: Option<f64>,
    /// Its standard deviation. Null if there are traps.
    #[schema(required)]
    std_dev: Option<f64>,
    /// The throw with the largest entry in `distribution`, the lowest on a tie. Null if all are 0.
    #[schema(required)]
    mode: Option<usize>,
    /// The first throw by which half of all games are over. Null if `distribution` ends sooner.
    #[schema(required)]
    median: Option<usize>,
    /// The same for 90% of games.
    #[schema(required)]
    p90: Option<usize>,
    /// The same for 99% of games.
    #[schema(required)]
    p99: Option<usize>,
    /// Null if a fixed budget of work cannot bring it within 1e-6.
    #[schema(required)]
    game: Option<GameFigures>,
    /// Each jump as declared, by `from`.
    jumps: Vec<JumpUse>,
    /// Entry `t` is the chance of finishing on exactly throw `t`. It ends when `tail` is under
    /// 1e-9 of `finish_probability`, or at throw 10,000.
    distribution: Vec<f64>,
    /// The chance of finishing later than `distribution` reaches.
    tail: f64,
    warnings: Vec<Warning>,
}

/// A game of several players, honouring `extra_turn`.
#[derive(Serialize, ToSchema)]
struct GameFigures {
    players: usize,
    /// Each seat's chance of finishing first.
    win_probability: Vec<f64>,
    /// All players' turns until the first finishes. Null if there are traps.
    #[schema(required)]
    mean_turns: Option<f64>,
}

/// How much a jump matters.
#[derive(Serialize, ToSchema)]
struct JumpUse {
    from: u64,
    to: u64,
    /// How often a roll lands on `from` in one token's game, on average. Null if there are traps.
    #[schema(required)]
    expected_uses: Option<f64>,
}

fn answer(request: Request<'_>) -> Result<Vec<u8>, Failure> {
    let players = AnalyzeQuery::read(request.query)?.players.0 as usize;
    let Given { board, source } = board::read(request.body, request.meter)?;
    let found = analyze(&board, players, request.meter).map_err(|cause| source.explain(cause))?;
    let (averages, distribution) = (found.averages.as_ref(), found.distribution);
    let jumps = board.declared_jumps().iter().map(|jump| JumpUse {
        from: jump.from,
        to: jump.to,
        expected_uses: averages.map(|averages| averages.landings[jump.from as usize]),
    });
    Ok(to_json(&Analysis {
        name: board.name().map(str::to_owned),
        min_throws: found.min_throws,
        traps: found.traps,
        finish_probability: found.finish_probability,
        mean: averages.map(|averages| averages.mean),
        std_dev: averages.map(|averages| averages.std_dev),
        mode: distribution.mode(),
        median: distribution.quantile(0.5),
        p90: distribution.quantile(0.9),
        p99: distribution.quantile(0.99),
        game: found.race.map(|race| GameFigures {
            players,
            win_probability: race.win_probability,
            mean_turns: race.mean_turns,
        }),
        jumps: jumps.collect(),
        distribution: distribution.chances,
        tail: distribution.tail,
        warnings: board.warnings().to_vec(),
    }))
}
