//! A board's exact statistics under random throws. `docs/statistics.md` has the method.

mod distribution;
mod race;
mod walk;

pub(crate) use distribution::Distribution;
pub(crate) use race::Race;

use super::markov::{Graph, System};
use crate::game::{Board, Cause, Cell};
use crate::limits;
use crate::meter::Meter;

#[derive(Debug)]
pub(crate) struct Analysis {
    pub min_throws: Option<u64>,
    pub traps: Vec<Cell>,
    pub finish_probability: f64,
    /// `None` if there are traps.
    pub averages: Option<Averages>,
    pub distribution: Distribution,
    /// `None` if the budget of work could not make it accurate.
    pub race: Option<Race>,
}

#[derive(Debug)]
pub(crate) struct Averages {
    pub mean: f64,
    pub std_dev: f64,
    /// How often a roll lands on each cell in one game.
    pub landings: Vec<f64>,
}

pub(crate) fn analyze(board: &Board, players: usize, meter: &Meter) -> Result<Analysis, Cause> {
    limits::ANALYZE_CELLS.check(board.size())?;
    limits::ANALYZE_JUMPS.check(board.jumps().len() as u64)?;
    limits::ANALYZE_WORK.check(board.move_count())?;

    let graph = Graph::new(board, meter)?;
    let mut analysis = Analysis {
        min_throws: graph.min_throws(),
        traps: graph.traps().map(|cell| cell as Cell).collect(),
        finish_probability: 0.0,
        averages: None,
        distribution: Distribution { chances: vec![0.0], tail: 0.0 },
        race: Some(Race { win_probability: vec![0.0; players], mean_turns: None }),
    };
    if analysis.min_throws.is_none() {
        return Ok(analysis);
    }

    let system = System::new(&graph, meter)?;
    let mut finishing = vec![1.0; graph.last + 1];
    if analysis.traps.is_empty() {
        analysis.averages = Some(averages(&graph, &system, meter)?);
    } else {
        let wins_now = |cell| graph.moves(cell).filter(|m| m.0 == graph.last).map(|m| m.1).sum();
        finishing = system.total(wins_now, meter)?;
        finishing[graph.last] = 1.0;
        check_finite(&finishing)?;
        // Rounding must not deny the traps, nor the way past them.
        finishing[graph.start] = finishing[graph.start].clamp(f64::MIN_POSITIVE, 1_f64.next_down());
    }
    analysis.finish_probability = finishing[graph.start];
    analysis.distribution = Distribution::new(&graph, &finishing, meter)?;
    analysis.race = race::race(&graph, &system, &finishing, players, meter)?;
    Ok(analysis)
}

fn averages(graph: &Graph<'_>, system: &System<'_>, meter: &Meter) -> Result<Averages, Cause> {
    let means = system.total(|_| 1.0, meter)?;
    let visits = system.visits();
    let mut landings = vec![0.0; graph.last + 1];
    for (cell, visits) in visits[..graph.last].iter().enumerate() {
        graph.landings(cell).for_each(|(landed, chance)| landings[landed] += visits * chance);
    }
    let (mean, std_dev) = (means[graph.start], std_dev(graph, &means, &visits));
    check_finite(&[mean, std_dev])?;
    check_finite(&landings)?;
    Ok(Averages { mean, std_dev, landings })
}

fn std_dev(graph: &Graph<'_>, means: &[f64], visits: &[f64]) -> f64 {
    /// Variance over squared mean. Only a short game can be steadier than this.
    const STEADY: f64 = 5e-4;

    let mean = means[graph.start];
    let over_cells = |term: &dyn Fn(usize) -> f64| {
        (0..graph.last).filter(|&cell| graph.is_live(cell)).map(term).sum::<f64>()
    };
    // E[T^2] / mean^2 - 1 is scaled so as not to overflow, but cancels in a steady game.
    let spread = over_cells(&|cell| visits[cell] / mean * ((means[cell] - 0.5) / mean) * 2.0) - 1.0;
    if spread > STEADY {
        return mean * spread.sqrt();
    }
    // The law of total variance takes differences of means, which a long game would ruin.
    let surprise = |cell: usize, to: usize| means[to] + 1.0 - means[cell];
    over_cells(&|cell| {
        let squares = graph.moves(cell).map(|(to, chance)| chance * surprise(cell, to).powi(2));
        visits[cell] * squares.sum::<f64>()
    })
    .sqrt()
}

fn check_finite(figures: &[f64]) -> Result<(), Cause> {
    if figures.iter().all(|figure| figure.is_finite()) { Ok(()) } else { Err(Cause::Overflow) }
}
