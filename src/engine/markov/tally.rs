//! The sums of one race, and the series that closes them.

use super::TIE;
use super::turns::merge;
use crate::game::MAX_PLAYERS;
use crate::meter::{Meter, Stop};

/// Percentiles are looked for in this many rounds.
pub(super) const LAST_ROUND: u64 = 10_000;
const LEVELS: [f64; 3] = [0.5, 0.9, 0.99];
/// A term of the closing series adds no more than its weight.
const NEGLIGIBLE_WEIGHT: f64 = 1e-20;
/// The cost of such a term, in the meter's units.
const TERM_COST: usize = 30;

/// One token's chances after the rounds so far.
pub(super) struct Runner {
    /// Of never finishing.
    trapped: f64,
    /// Of finishing later, and the same a round ago.
    running: f64,
    was_running: f64,
    /// Of having finished in the latest round.
    finished: f64,
    /// Kept up to date only at checkpoints.
    pub turns_left: f64,
}

impl Runner {
    pub fn new(running: f64) -> Self {
        Self {
            trapped: 1.0 - running,
            running,
            was_running: running,
            finished: 0.0,
            turns_left: 0.0,
        }
    }

    pub fn advance(&mut self, (finished, running): (f64, f64)) {
        (self.finished, self.was_running, self.running) = (finished, self.running, running);
    }

    pub fn advance_steadily(&mut self) {
        let rate = self.steady_rate();
        self.advance((self.running * rate, self.running * (1.0 - rate)));
        self.turns_left *= 1.0 - rate;
    }

    pub fn is_running(&self) -> bool {
        self.running > 0.0
    }

    fn unfinished(&self) -> f64 {
        self.trapped + self.running
    }

    /// The one chance of finishing in each later round that gives the right number of turns.
    fn steady_rate(&self) -> f64 {
        if self.is_running() { (self.running / self.turns_left).min(1.0) } else { 1.0 }
    }

    /// The logarithm of the chance of running on for a round, at that rate.
    fn log_decay(&self) -> f64 {
        (-self.steady_rate()).ln_1p()
    }

    /// How far the latest round was from that rate.
    fn unsteadiness(&self) -> f64 {
        (self.finished / self.was_running * self.turns_left / self.running - 1.0).abs().min(1.0)
    }
}

pub(super) struct Tally {
    /// The index of each seat's runner, in turn order.
    seats: Vec<usize>,
    wins: Vec<f64>,
    turns: f64,
    pub percentiles: Option<[Option<u64>; 3]>,
}

impl Tally {
    pub fn new(seats: Vec<usize>, with_percentiles: bool) -> Self {
        Self {
            wins: vec![0.0; seats.len()],
            seats,
            turns: 0.0,
            percentiles: with_percentiles.then_some([None; 3]),
        }
    }

    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    fn field<'a>(
        &self,
        runners: &'a [Runner],
    ) -> impl DoubleEndedIterator<Item = (usize, &'a Runner)> + Clone {
        self.seats.iter().map(|&runner| &runners[runner]).enumerate()
    }

    /// The product of a figure over all seats but one.
    fn others(&self, seat: usize, runners: &[Runner], figure: impl Fn(&Runner) -> f64) -> f64 {
        self.field(runners)
            .filter(|&(other, _)| other != seat)
            .map(|(_, runner)| figure(runner))
            .product()
    }

    fn has_traps(&self, runners: &[Runner]) -> bool {
        self.field(runners).any(|(_, runner)| runner.trapped > 0.0)
    }

    /// Adds the latest round, which is counted from 0.
    pub fn add_round(&mut self, round: u64, runners: &[Runner]) {
        // The chance that no seat from each one on had finished before this round.
        let mut none_from = [1.0; MAX_PLAYERS + 1];
        for (seat, runner) in self.field(runners).rev() {
            none_from[seat] = none_from[seat + 1] * (runner.trapped + runner.was_running);
        }
        let mut none_before = 1.0;
        for (seat, runner) in self.seats.iter().map(|&runner| &runners[runner]).enumerate() {
            self.wins[seat] += none_before * runner.finished * none_from[seat + 1];
            self.turns += none_before * none_from[seat];
            none_before *= runner.unfinished();
            let over = 1.0 - none_before * none_from[seat + 1];
            for (percentile, level) in self.percentiles.iter_mut().flatten().zip(LEVELS) {
                if over >= level - TIE && round < LAST_ROUND {
                    percentile.get_or_insert(round * self.seats.len() as u64 + seat as u64 + 1);
                }
            }
        }
    }

    /// Whether later rounds may yet reach a percentile that has been asked for.
    pub fn awaits_percentile(&self, runners: &[Runner]) -> bool {
        let ever_over =
            1.0 - self.field(runners).map(|(_, runner)| runner.trapped).product::<f64>();
        let mut wanted = self.percentiles.iter().flatten().zip(LEVELS);
        runners.iter().any(Runner::is_running)
            && wanted.any(|(found, level)| found.is_none() && ever_over >= level - TIE)
    }

    /// For each token, the most that its later rounds can change, times how unsteady it is.
    pub fn error_of_closing(&self, runners: &[Runner]) -> f64 {
        // A lone token's chance and mean are known already, whatever its rate.
        if self.seats.len() == 1 && self.percentiles.is_none() {
            return 0.0;
        }
        let field = self.field(runners);
        let rounds_left = field.clone().map(|(seat, runner)| {
            runner.turns_left * self.others(seat, runners, |other| other.running)
        });
        let of_turns = if self.has_traps(runners) {
            0.0
        } else {
            rounds_left.fold(f64::INFINITY, f64::min) / self.turns
        };
        let errors = field.filter(|(_, runner)| runner.is_running()).map(|(seat, runner)| {
            let of_wins = runner.running * self.others(seat, runners, Runner::unfinished);
            of_wins.max(of_turns).min(1.0 / self.seats.len() as f64) * runner.unsteadiness()
        });
        errors.sum()
    }

    /// Adds all later rounds, as if each running token finished at its steady rate from now on.
    pub fn win_probability(
        &self,
        seat: usize,
        runners: &[Runner],
        meter: &Meter,
    ) -> Result<f64, Stop> {
        let own = &runners[self.seats[seat]];
        // The chance that this token is running u rounds on, and that no other has finished, as a
        // sum of `weight * exp(u * log_decay)`. Each other token is either trapped or running.
        let mut terms = vec![(own.log_decay(), own.running)];
        for (other, runner) in self.field(runners).filter(|&(other, _)| other != seat) {
            meter.spend(TERM_COST * terms.len())?;
            let running =
                runner.running * if other < seat { 1.0 - runner.steady_rate() } else { 1.0 };
            let log_decay = runner.log_decay();
            let if_running = terms.iter().map(|&(log, weight)| (log + log_decay, weight * running));
            let if_trapped = terms.iter().map(|&(log, weight)| (log, weight * runner.trapped));
            terms =
                if_running.chain(if_trapped).filter(|term| term.1 > NEGLIGIBLE_WEIGHT).collect();
            terms.sort_by(|a, b| a.0.total_cmp(&b.0));
            merge(&mut terms, |term| (term.0, &mut term.1));
        }
        let later: f64 =
            terms.iter().map(|(log, weight)| weight * (own.steady_rate() / -log.exp_m1())).sum();
        Ok((self.wins[seat] + later).min(1.0))
    }

    /// Closes the sum of turns in the same way. `None` if a token might never finish.
    pub fn mean_turns(&self, runners: &[Runner]) -> Option<f64> {
        let mut all_running: f64 = self.field(runners).map(|(_, runner)| runner.running).product();
        let (mut in_a_round, mut log_decay) = (0.0, 0.0);
        for (_, runner) in self.field(runners) {
            in_a_round += all_running;
            all_running *= 1.0 - runner.steady_rate();
            log_decay += runner.log_decay();
        }
        (!self.has_traps(runners)).then(|| self.turns + in_a_round / -log_decay.exp_m1())
    }
}
