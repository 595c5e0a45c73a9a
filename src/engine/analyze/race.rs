//! A game of several players: each seat's chance of winning, and how long the game lasts.
//!
//! Tokens do not interact, so it all follows from one token's chance of finishing on each turn.
//! Those are summed round by round until what is left is tiny or decays at a steady rate, and the
//! rest is added as a geometric series.

use super::walk::Walk;
use crate::engine::markov::{Graph, System, dot};
use crate::meter::{Meter, Stop};

/// In the meter's units.
const BUDGET: u64 = 600_000_000;
/// The error at which summing stops early.
const NEGLIGIBLE_ERROR: f64 = 1e-10;
/// The error that is still good enough when the budget is spent.
const ACCEPTABLE_ERROR: f64 = 5e-7;

#[derive(Debug)]
pub(crate) struct Race {
    pub win_probability: Vec<f64>,
    /// All players' turns until the first finishes. `None` if there are traps.
    pub mean_turns: Option<f64>,
}

/// `finishing` is the chance of ever finishing from each cell.
pub(super) fn race(
    graph: &Graph<'_>,
    system: &System<'_>,
    finishing: &[f64],
    players: usize,
    meter: &Meter,
) -> Result<Option<Race>, Stop> {
    let turns_to_finish =
        system.total(|cell| ends_a_finishing_turn(graph, finishing, cell), meter)?;
    let running = finishing[graph.start];
    let mut tally = Tally { wins: vec![0.0; players], turns: 0.0, running, trapped: 1.0 - running };
    let mut walk = Walk::by_turns(graph);
    let give_up_at = meter.spent() + BUDGET;
    let (mut rounds, mut previous_error) = (0, 1.0);
    loop {
        let mut rate = 0.0;
        let checkpoint = rounds + 8 + rounds / 8;
        while rounds < checkpoint && tally.running > 0.0 {
            let finished = walk.step(meter)?;
            rate = finished / tally.running;
            tally.add_round(finished, dot(&walk.chances, finishing));
            rounds += 1;
        }
        let turns_left = dot(&walk.chances, &turns_to_finish);
        let error = tally.error_of_closing(rate, turns_left);
        // A rate can pass through its long-run value, so it must hold at two checkpoints.
        let lasting_error = error.max(std::mem::replace(&mut previous_error, error));
        if lasting_error < NEGLIGIBLE_ERROR || meter.spent() > give_up_at {
            let is_sound = lasting_error < ACCEPTABLE_ERROR && turns_left.is_finite();
            return Ok(is_sound.then(|| tally.close(turns_left)));
        }
    }
}

/// The chance that a throw from `cell` is the last of a turn, in a game that finishes.
fn ends_a_finishing_turn(graph: &Graph<'_>, finishing: &[f64], cell: usize) -> f64 {
    let again = graph.track.board.rules().extra_turn.then_some(graph.rolls.len() - 1);
    let moves = graph.moves(cell).enumerate();
    let ending = moves.filter(|&(index, (to, _))| Some(index) != again || to == graph.last);
    ending.map(|(_, (to, chance))| chance * finishing[to]).sum()
}

struct Tally {
    wins: Vec<f64>,
    turns: f64,
    /// One token's chance of finishing after the rounds so far.
    running: f64,
    /// Its chance of never finishing.
    trapped: f64,
}

impl Tally {
    fn others(&self) -> i32 {
        self.wins.len() as i32 - 1
    }

    fn add_round(&mut self, finished: f64, still_running: f64) {
        let (before, after) = (self.trapped + self.running, self.trapped + still_running);
        let others = self.others();
        for (seat, wins) in (0..).zip(&mut self.wins) {
            let nobody_else_has_won = after.powi(seat) * before.powi(others - seat);
            *wins += finished * nobody_else_has_won;
            self.turns += before * nobody_else_has_won;
        }
        self.running = still_running;
    }

    /// The most that later rounds can add, times how far `rate` is from its long-run value.
    fn error_of_closing(&self, rate: f64, turns_left: f64) -> f64 {
        let others = self.others();
        if self.running == 0.0 || others == 0 {
            return 0.0;
        }
        let mut share = (self.trapped + self.running).powi(others) * self.running;
        if self.trapped == 0.0 {
            share = share.max(self.running.powi(others) * turns_left / self.turns);
        }
        let unsteadiness = (rate * turns_left / self.running - 1.0).abs().min(1.0);
        (self.wins.len() as f64 * share).min(1.0) * unsteadiness
    }

    /// Adds all later rounds, as if a running token finished at one rate from now on.
    fn close(mut self, turns_left: f64) -> Race {
        let (others, running, trapped) = (self.others(), self.running, self.trapped);
        let rate = (running / turns_left).min(1.0);
        for (seat, wins) in (0..).zip(&mut self.wins) {
            // The chance that nobody else has won u rounds on, as a polynomial in (1 - rate)^u.
            let mut terms = vec![1.0];
            for other in 0..others {
                let running = if other < seat { running * (1.0 - rate) } else { running };
                let raised = [0.0].iter().chain(&terms).map(|term| term * running);
                let kept = terms.iter().chain(&[0.0]).map(|term| term * trapped);
                terms = raised.zip(kept).map(|(raised, kept)| raised + kept).collect();
            }
            for (power, term) in (1..).zip(terms) {
                let series = rate / -(f64::from(power) * (-rate).ln_1p()).exp_m1();
                *wins = (*wins + running * term * series).min(1.0);
            }
        }
        let mean_turns = (trapped == 0.0).then(|| self.turns + running.powi(others) * turns_left);
        Race { win_probability: self.wins, mean_turns }
    }
}
