//! Prices thousands of places for one jump from a single solved chain.
//!
//! A jump from `a` to `b` is a rank-one change to the chain. With `m` for the means without it, and
//! `L(c)` for the expected landings on `a` from `c`, Sherman and Morrison's formula gives the mean
//! with it: `m(start) + L(start) (m(b) - m(a)) / (1 + L(a) - L(b))`.
//!
//! Under `three_sixes`, and where a jump chains with a special, the formula is only close. The search
//! solves each new board exactly, which corrects it.

use super::candidate::solve_means;
use super::layout::{BALANCE_COST, Layout, can_start_on};
use super::placing::max_lean;
use super::random::Random;
use super::target::{Aim, Gap};
use super::wishes::JumpKind;
use crate::engine::markov::{Chain, Graph};
use crate::game::{Cell, Jump, Position};
use crate::meter::{Meter, Stop};
use crate::refusal::Cause;

/// One solve of the linear system gives the landings on this many starts, side by side.
const LANES: usize = 16;
const MAX_STARTS: usize = 4 * LANES;
/// Of this many places that serve the target equally well, the least crowded is taken.
const MAX_TIES: usize = 64;

// In the meter's units.
const START_COST: usize = 50;
const END_COST: usize = 3;
const LANES_COST: usize = 8;
const TIE_COST: usize = 10;

/// What a jump that the search is about to place must be like.
pub(super) struct Vacancy {
    pub kind: JumpKind,
    /// The jump that it replaces, if any. It must go somewhere else.
    pub old: Option<Jump>,
    /// The most rows that it may span.
    pub reach: u64,
    /// The most clashes that it may have.
    pub max_clashes: u32,
    /// The most that the layout may then fall short of balance.
    pub max_shortfall: u64,
    pub aim: Aim,
}

/// A free cell that a token can reach.
#[derive(Clone, Copy)]
struct FreeCell {
    cell: usize,
    row: u64,
    col: u64,
    throws_from_start: u64,
    throws_to_finish: u64,
}

/// The place whose predicted figures are nearest to the vacancy's aim, if any place is allowed.
pub(super) fn best_place(
    layout: &Layout<'_>,
    vacancy: &Vacancy,
    random: &mut Random,
    meter: &Meter,
) -> Result<Option<Jump>, Cause> {
    let Some(board) = layout.board(meter)? else { return Ok(None) };
    let chain = Chain::new(&board, meter)?;
    let graph = &*chain.graph;
    let Some((system, means)) = solve_means(&chain, meter)? else { return Ok(None) };
    let mut ends = free_cells(layout, graph);
    ends.retain(|end| layout.clashes_at(end.cell as Cell) <= vacancy.max_clashes);
    let mut starts: Vec<_> = ends.iter().filter(|s| can_start_on(&board, s.cell as Cell)).collect();
    random.shuffle(&mut starts);
    starts.truncate(MAX_STARTS);

    let throws_without = graph.min_throws().unwrap_or_default();
    let (mut best, mut ties) = (Gap::WIDEST, Vec::new());
    let direct = direct_landings(&chain, &starts, meter)?;
    for (starts, direct) in starts.chunks(LANES).zip(direct) {
        let landings = system.totals(|cell| direct[cell], meter)?;
        for (lane, a) in starts.iter().enumerate() {
            let ends = within_reach(&ends, a.row, vacancy);
            meter.spend(START_COST + END_COST * ends.len())?;
            let (from_start, from_a) = (landings[graph.start][lane], landings[a.cell][lane]);
            for b in ends {
                // An estimate: it misses that a jump may also block the shortest path.
                let throws = throws_without.min(a.throws_from_start + b.throws_to_finish);
                let escape = 1.0 + from_a - landings[b.cell][lane];
                let mean =
                    means[graph.start] + from_start * (means[b.cell] - means[a.cell]) / escape;
                let gap = vacancy.aim.gap(throws, mean);
                let jump = Jump { from: a.cell as Cell, to: b.cell as Cell };
                let is_upright = || a.col.abs_diff(b.col) <= max_lean(vacancy.reach);
                if gap <= best
                    && escape > 0.0
                    && mean > 0.0
                    && Some(jump) != vacancy.old
                    && is_upright()
                {
                    meter.spend(BALANCE_COST + layout.cost_of(jump))?;
                    if layout.shortfall_with(jump) > vacancy.max_shortfall
                        || layout.clashes_of(jump) > vacancy.max_clashes
                    {
                        continue;
                    }
                    if gap < best {
                        ties.clear();
                    }
                    best = gap;
                    ties.push(jump);
                }
            }
        }
    }
    meter.spend(TIE_COST * ties.len())?;
    random.shuffle(&mut ties);
    let crowding = |&jump| Ok((layout.crowding(jump, meter)?, jump));
    let places = ties.iter().take(MAX_TIES).map(crowding).collect::<Result<Vec<_>, Cause>>()?;
    Ok(places.into_iter().min_by_key(|&(crowding, _)| crowding).map(|(_, jump)| jump))
}

/// In the order of their cells.
fn free_cells(layout: &Layout<'_>, graph: &Graph) -> Vec<FreeCell> {
    let grid = layout.brief.base.grid();
    let describe = |cell: usize| {
        Some(FreeCell {
            cell,
            row: grid.row(cell as Cell),
            col: grid.col(cell as Cell),
            throws_from_start: graph.throws_from_start[cell]?.into(),
            throws_to_finish: graph.throws_to_finish[cell]?.into(),
        })
    };
    (1..=graph.last).filter(|&cell| layout.is_free(cell as Cell)).filter_map(describe).collect()
}

fn within_reach<'a>(cells: &'a [FreeCell], row: u64, vacancy: &Vacancy) -> &'a [FreeCell] {
    let (low, high) = if vacancy.kind == JumpKind::Ladder {
        (row + 1, row + 1 + vacancy.reach)
    } else {
        (row.saturating_sub(vacancy.reach), row)
    };
    let first_in = |row| cells.partition_point(|cell| cell.row < row);
    &cells[first_in(low)..first_in(high)]
}

/// How often one transition of the chain lands on each of `starts`, on average. The result is
/// indexed by the group of `LANES` starts, the cell that the token leaves, and the start in its group.
fn direct_landings(
    chain: &Chain<'_>,
    starts: &[&FreeCell],
    meter: &Meter,
) -> Result<Vec<Vec<[f64; LANES]>>, Stop> {
    let graph = &chain.graph;
    let mut indices = vec![None; graph.last + 1];
    starts.iter().enumerate().for_each(|(index, start)| indices[start.cell] = Some(index));
    let mut landings = vec![vec![[0.0; LANES]; graph.last]; starts.len().div_ceil(LANES)];
    meter.spend(LANES_COST * graph.last * landings.len())?;
    for from in (0..chain.board().size()).map(Position::at) {
        chain.unfold(from, meter, |_, chance, made| {
            if made.has_landed
                && let Some(index) = indices[made.step.landed as usize]
            {
                landings[index / LANES][from.cell as usize][index % LANES] += chance;
            }
        })?;
    }
    Ok(landings)
}
