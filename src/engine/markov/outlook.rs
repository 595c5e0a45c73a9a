//! What lies ahead of a token on every cell at once, turn by turn. It holds under every rule.
//!
//! A token's figures for turn `t` are the average of those for turn `t - 1` over the cells on which
//! its first turn can end. So one pass over the transitions serves any number of tokens.

use super::race::Rounds;
use super::turns::merge;
use super::{Graph, NEGLIGIBLE, System, Transition, add_scaled};
use crate::game::Position;
use crate::meter::{Meter, Stop};

/// The cost of a transition and of a cell in one round, in the meter's units.
const TRANSITION_COST: usize = 2;
const CELL_COST: usize = 4;
/// The cost of a transition beforehand.
const SORT_COST: usize = 15;

/// The chance of finishing on this turn, that of finishing later, and the mean turns until then.
/// The last is weighted by its chance, as the sum of all later chances of still running.
type Figures = [f64; 3];

/// The cells on which a transition can end the turn, each once, with their chances.
type Endings = Vec<(usize, f64)>;

pub(super) struct Outlook<'a> {
    graph: &'a Graph<'a>,
    /// Sums a turn's extra throws, however many there may be. `None` if no transition earns one.
    within_turn: Option<System<'a>>,
    /// For each cell.
    endings: Vec<Endings>,
    cells: Vec<Figures>,
    tokens: Vec<Token>,
}

struct Token {
    cell: usize,
    /// For a token in mid-turn, the ways in which that turn can end.
    rest_of_turn: Endings,
    figures: Figures,
}

impl<'a> Outlook<'a> {
    /// `finishing` and `turns_to_finish` are the figures of each cell before the first turn.
    pub fn new(
        graph: &'a Graph<'a>,
        within_turn: Option<System<'a>>,
        [finishing, turns_to_finish]: [&[f64]; 2],
        positions: &[Position],
        meter: &Meter,
    ) -> Result<Self, Stop> {
        let mut cells: Vec<_> = finishing
            .iter()
            .zip(turns_to_finish)
            .map(|(&later, &turns)| [0.0, later, turns])
            .collect();
        cells[graph.last] = [1.0, 0.0, 0.0];
        let mut tokens = Vec::new();
        for &position in positions {
            let mut token = Token {
                cell: position.cell as usize,
                rest_of_turn: Vec::new(),
                figures: cells[position.cell as usize],
            };
            if position.streak > 0 {
                let mut transitions = Vec::new();
                graph.turns.add_transitions(position, &mut transitions, meter)?;
                token.rest_of_turn = endings(&transitions);
                let [now, later, turns] = after(&token.rest_of_turn, &cells);
                let is_safe = token.rest_of_turn.iter().all(|&(cell, _)| graph.is_safe(cell));
                let finishes = if is_safe { 1.0 } else { (now + later).min(1_f64.next_down()) };
                token.figures = [0.0, finishes, finishes + turns];
            }
            tokens.push(token);
        }
        meter.spend(SORT_COST * graph.transition_count())?;
        let endings = (0..=graph.last).map(|cell| endings(graph.transitions(cell))).collect();
        Ok(Self { graph, within_turn, endings, cells, tokens })
    }
}

impl Rounds for Outlook<'_> {
    fn play(&mut self, meter: &Meter) -> Result<(), Stop> {
        let graph = self.graph;
        let in_mid_turn: usize = self.tokens.iter().map(|token| token.rest_of_turn.len()).sum();
        meter.spend(
            TRANSITION_COST * (graph.transition_count() + in_mid_turn) + CELL_COST * graph.last,
        )?;
        let mut next: Vec<_> =
            self.endings.iter().map(|endings| after(endings, &self.cells)).collect();
        if let Some(system) = &self.within_turn {
            next = system.totals(|cell| next[cell], meter)?;
        }
        next.as_flattened_mut()
            .iter_mut()
            .for_each(|figure| *figure = if *figure < NEGLIGIBLE { 0.0 } else { *figure });
        for Token { cell, rest_of_turn, figures } in &mut self.tokens {
            *figures = if rest_of_turn.is_empty() {
                next[*cell]
            } else {
                after(rest_of_turn, &self.cells)
            };
        }
        self.cells = next;
        Ok(())
    }

    fn chances(&self, token: usize) -> (f64, f64) {
        let [finished, running, _] = self.tokens[token].figures;
        (finished, running)
    }

    fn turns_left(&self, token: usize) -> f64 {
        self.tokens[token].figures[2]
    }
}

fn endings(transitions: &[Transition]) -> Endings {
    let ending = transitions.iter().filter(|next| next.ends_turn);
    let mut endings: Endings = ending.map(|next| (next.to as usize, next.chance)).collect();
    endings.sort_by_key(|&(cell, _)| cell);
    merge(&mut endings, |ending| (ending.0, &mut ending.1));
    endings
}

/// The average of `cells` over `endings`.
#[inline]
fn after(endings: &Endings, cells: &[Figures]) -> Figures {
    let mut sum = [0.0; 3];
    endings.iter().for_each(|&(cell, chance)| add_scaled(&mut sum, chance, &cells[cell]));
    sum
}
