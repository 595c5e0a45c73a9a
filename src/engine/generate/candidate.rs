//! A layout's exact figures.

use super::layout::Layout;
use crate::engine::markov::{Graph, System};
use crate::game::{Cause, Jump};
use crate::meter::Meter;

/// A strict layout without traps.
#[derive(Debug, Clone)]
pub(super) struct Candidate {
    /// The jumps that the search placed.
    pub jumps: Vec<Jump>,
    /// Those of them that are ladders, and end on a shortest path.
    pub shortcuts: Vec<Jump>,
    pub clashes: u32,
    pub min_throws: u64,
    pub mean: f64,
}

impl Candidate {
    /// `None` if the layout is not strict, or has traps.
    pub fn measure(layout: &Layout<'_>, meter: &Meter) -> Result<Option<Self>, Cause> {
        let Some(board) = layout.board(meter)? else { return Ok(None) };
        let graph = Graph::new(&board, meter)?;
        let mean = solve_means(&graph, meter)?.map(|(_, means)| means[graph.start]);
        let Some((min_throws, mean)) = graph.min_throws().zip(mean) else { return Ok(None) };
        let is_shortcut = |jump: &Jump| {
            let end = jump.to as usize;
            let throws = graph.throws_from_start[end].zip(graph.throws_to_finish[end]);
            jump.is_ladder() && throws.is_some_and(|(to, from)| u64::from(to + from) == min_throws)
        };
        let jumps = layout.placed().to_vec();
        let shortcuts = jumps.iter().copied().filter(is_shortcut).collect();
        Ok(Some(Self { jumps, shortcuts, clashes: layout.clashes(), min_throws, mean }))
    }
}

/// The solved chain and each cell's mean, or `None` if there are traps or the mean overflows.
pub(super) fn solve_means<'a>(
    graph: &'a Graph<'a>,
    meter: &Meter,
) -> Result<Option<(System<'a>, Vec<f64>)>, Cause> {
    if graph.traps().next().is_some() {
        return Ok(None);
    }
    let system = match System::new(graph, meter) {
        Err(Cause::Overflow) => return Ok(None),
        system => system?,
    };
    let means = system.total(|_| 1.0, meter)?;
    Ok(means[graph.start].is_finite().then_some((system, means)))
}
