//! A game of several players: each one's chance of finishing first, and how long that takes.
//!
//! Tokens do not interact, so it all follows from each token's chance of finishing on each turn.
//! Those are summed round by round until what is left is tiny or decays at a steady rate, and the
//! rest is added as a geometric series.

use super::outlook::Outlook;
use super::tally::{LAST_ROUND, Runner, Tally};
use super::{Convolution, Graph, System, dot};
use crate::game::{Cause, Cell, Position};
use crate::meter::{Meter, Stop};

/// In the meter's units.
const BUDGET: u64 = 750_000_000;
/// The cost of a seat in one round.
const SEAT_COST: usize = 12;
/// The error at which summing stops early.
const NEGLIGIBLE_ERROR: f64 = 1e-10;
/// The error that is still good enough when the budget is spent.
const ACCEPTABLE_ERROR: f64 = 5e-7;

/// The figures of a game of several players, up to its first finisher.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Race {
    /// Each seat's chance of finishing first.
    pub win_probability: Vec<f64>,
    /// All players' turns until the first finishes. `None` if a token might never finish.
    pub mean_turns: Option<f64>,
    /// If asked for: the turns by which 50%, 90% and 99% of games are over. One is `None` if
    /// 10,000 rounds do not reach it.
    pub turn_percentiles: Option<[Option<u64>; 3]>,
}

/// Follows some tokens, each alone on the board, one turn at a time.
pub(super) trait Rounds {
    fn play(&mut self, meter: &Meter) -> Result<(), Stop>;

    /// A token's chance of having finished on its latest turn, and that of finishing later.
    fn chances(&self, token: usize) -> (f64, f64);

    /// The sum of its chances of still running, after this turn and each later one.
    fn turns_left(&self, token: usize) -> f64;
}

/// `players` tokens from the start. `None` if the budget of work cannot make it accurate.
pub(crate) fn race_from_start(
    graph: &Graph<'_>,
    system: &System<'_>,
    players: usize,
    with_percentiles: bool,
    meter: &Meter,
) -> Result<Option<Race>, Cause> {
    let tallies = vec![Tally::new(vec![0; players], with_percentiles)];
    let Some(mut standings) =
        run(graph, system, &[Position::at(graph.start as Cell)], tallies, meter)?
    else {
        return Ok(None);
    };
    let win_probability = (0..players)
        .map(|seat| standings.win_probability(0, seat, meter))
        .collect::<Result<_, _>>()?;
    let turn_percentiles = standings.tallies[0].percentiles.take();
    Ok(Some(Race { win_probability, mean_turns: standings.mean_turns(0), turn_percentiles }))
}

/// Several races at once. Each of `lineups` lists indices in `positions`, in turn order.
pub(crate) fn races(
    graph: &Graph<'_>,
    system: &System<'_>,
    positions: &[Position],
    lineups: Vec<Vec<usize>>,
    meter: &Meter,
) -> Result<Option<Standings>, Cause> {
    run(
        graph,
        system,
        positions,
        lineups.into_iter().map(|seats| Tally::new(seats, false)).collect(),
        meter,
    )
}

/// Races that have been summed far enough.
pub(crate) struct Standings {
    runners: Vec<Runner>,
    tallies: Vec<Tally>,
}

impl Standings {
    pub fn win_probability(&self, race: usize, seat: usize, meter: &Meter) -> Result<f64, Stop> {
        self.tallies[race].win_probability(seat, &self.runners, meter)
    }

    pub fn mean_turns(&self, race: usize) -> Option<f64> {
        self.tallies[race].mean_turns(&self.runners)
    }
}

fn run(
    graph: &Graph<'_>,
    system: &System<'_>,
    positions: &[Position],
    tallies: Vec<Tally>,
    meter: &Meter,
) -> Result<Option<Standings>, Cause> {
    let finishing = &system.finishing(meter)?;
    let ends_a_finishing_turn = |cell| {
        let ending = graph.transitions(cell).iter().filter(|next| next.ends_turn);
        ending.map(|next| next.chance * finishing[next.to as usize]).sum()
    };
    let turns_to_finish = &system.total(ends_a_finishing_turn, meter)?;
    if positions == [Position::at(graph.start as Cell)]
        && let Some(walk) = Convolution::by_turns(graph)
    {
        let rounds = FromStart { walk, finishing, turns_to_finish, finished: 0.0 };
        return Ok(sum(rounds, 1, tallies, meter)?);
    }
    let one_turn = graph.within_turn();
    let within_turn = one_turn.as_ref().map(|graph| System::new(graph, meter)).transpose()?;
    let rounds = Outlook::new(graph, within_turn, [finishing, turns_to_finish], positions, meter)?;
    Ok(sum(rounds, positions.len(), tallies, meter)?)
}

fn sum(
    mut rounds: impl Rounds,
    tokens: usize,
    mut tallies: Vec<Tally>,
    meter: &Meter,
) -> Result<Option<Standings>, Stop> {
    let mut runners: Vec<_> =
        (0..tokens).map(|token| Runner::new(rounds.chances(token).1)).collect();
    let seats: usize = tallies.iter().map(Tally::seat_count).sum();
    let give_up_at = meter.spent() + BUDGET;
    let (mut round, mut previous_error) = (0, 1.0);
    loop {
        let checkpoint = round + 8 + round / 8;
        while round < checkpoint && runners.iter().any(Runner::is_running) {
            meter.spend(SEAT_COST * seats)?;
            rounds.play(meter)?;
            runners
                .iter_mut()
                .enumerate()
                .for_each(|(token, runner)| runner.advance(rounds.chances(token)));
            tallies.iter_mut().for_each(|tally| tally.add_round(round, &runners));
            round += 1;
        }
        runners
            .iter_mut()
            .enumerate()
            .for_each(|(token, runner)| runner.turns_left = rounds.turns_left(token));
        let error =
            tallies.iter().map(|tally| tally.error_of_closing(&runners)).fold(0.0, f64::max);
        // A rate can pass through its long-run value, so it must hold at two checkpoints.
        let lasting_error = error.max(std::mem::replace(&mut previous_error, error));
        if lasting_error < NEGLIGIBLE_ERROR || meter.spent() > give_up_at {
            if lasting_error >= ACCEPTABLE_ERROR
                || runners.iter().any(|runner| !runner.turns_left.is_finite())
            {
                return Ok(None);
            }
            break;
        }
    }
    // Percentiles that lie further on are found at the steady rates.
    while round < LAST_ROUND && tallies.iter().any(|tally| tally.awaits_percentile(&runners)) {
        meter.spend(SEAT_COST * seats)?;
        runners.iter_mut().for_each(Runner::advance_steadily);
        tallies.iter_mut().for_each(|tally| tally.add_round(round, &runners));
        round += 1;
    }
    Ok(Some(Standings { runners, tallies }))
}

/// One token from the start, by the shortcut.
struct FromStart<'a> {
    walk: Convolution,
    finishing: &'a [f64],
    turns_to_finish: &'a [f64],
    finished: f64,
}

impl Rounds for FromStart<'_> {
    fn play(&mut self, meter: &Meter) -> Result<(), Stop> {
        self.finished = self.walk.step(meter)?;
        Ok(())
    }

    fn chances(&self, _: usize) -> (f64, f64) {
        (self.finished, dot(&self.walk.chances, self.finishing))
    }

    fn turns_left(&self, _: usize) -> f64 {
        dot(&self.walk.chances, self.turns_to_finish)
    }
}
