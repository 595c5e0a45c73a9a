//! New boards: seeded, strict and free of traps, searched toward a target.
//!
//! The search takes out one jump at a time and puts it back where it serves the target best. It
//! uses only IEEE arithmetic and a count of work, so a request gives one board on any machine.

mod layout;
mod pricing;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use self::layout::Layout;
pub(crate) use self::layout::room_for_jumps;
use super::markov::{Graph, System};
use crate::game::{Board, Cause, Jump};
use crate::meter::Meter;

/// In the meter's units.
const BUDGET: u64 = 1_300_000_000;
/// A move may worsen the mean by this share, so that the search keeps meeting new boards.
const SLACK: f64 = 0.002;

pub(crate) struct Wish<'a> {
    /// The grid and the rules, without jumps.
    pub blank: &'a Board,
    /// Together at most [`room_for_jumps`].
    pub ladders: usize,
    pub snakes: usize,
    pub seed: u64,
    pub target: Target,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Target {
    pub min_throws: Option<u64>,
    pub mean: Option<f64>,
    pub mean_tolerance: f64,
}

#[derive(Debug, Clone)]
pub(crate) struct Candidate {
    pub board: Board,
    pub min_throws: u64,
    pub mean: f64,
    /// The ladders that end on a shortest path.
    shortcuts: Vec<Jump>,
}

pub(crate) enum Generated {
    Hit(Candidate),
    /// With the best try, if any was free of traps.
    Miss(Option<Candidate>),
}

/// How far a board is from the target. The fewest throws count first.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
struct Gap {
    throws: u64,
    /// Relative to the smaller of the two means.
    mean: f64,
}

impl Target {
    fn gap(&self, candidate: &Candidate) -> Gap {
        let throws = self.min_throws.map_or(0, |wanted| wanted.abs_diff(candidate.min_throws));
        Gap { throws, mean: self.mean_gap(candidate.mean) }
    }

    #[inline]
    fn mean_gap(&self, mean: f64) -> f64 {
        let Some(wanted) = self.mean else { return 0.0 };
        let distance = (mean - wanted).abs();
        if distance <= self.mean_tolerance { 0.0 } else { distance / mean.min(wanted) }
    }
}

pub(crate) fn generate(wish: &Wish<'_>, meter: &Meter) -> Result<Generated, Cause> {
    let give_up_at = meter.spent() + BUDGET;
    let mut random = Random(ChaCha8Rng::seed_from_u64(wish.seed));
    let Some((mut layout, mut current)) = first_board(wish, &mut random, give_up_at, meter)? else {
        return Ok(Generated::Miss(None));
    };

    let target = &wish.target;
    let mut best = current.clone();
    let (mut round, mut refusals) = (0, 0);
    while target.gap(&best) != Gap::default() {
        if meter.spent() > give_up_at || layout.is_empty() {
            return Ok(Generated::Miss(Some(best)));
        }
        round += 1;
        let is_too_short = target.min_throws.is_some_and(|wanted| current.min_throws < wanted);
        let to_blame =
            if is_too_short && round % 4 != 0 { current.shortcuts.as_slice() } else { &[] };
        let old = layout.take(to_blame, &mut random);
        let reach = layout.reach(round, &mut random);
        let step = pricing::Step { old, reach, target: waypoint(target, current.mean) };
        let Some(new) = pricing::best_place(&layout, &step, &mut random, meter)? else {
            layout.put(old);
            continue;
        };
        layout.put(new);
        let is_stuck = refusals > 8 * (wish.ladders + wish.snakes);
        match layout.measure(meter)? {
            Some(next) if is_stuck || is_progress(target.gap(&current), target.gap(&next)) => {
                if target.gap(&next) < target.gap(&best) {
                    best = next.clone();
                }
                (current, refusals) = (next, 0);
            }
            _ => {
                layout.replace(new, old);
                refusals += 1;
            }
        }
    }
    Ok(Generated::Hit(best))
}

/// Any board without traps. Repairs move few jumps and can go round in circles, so now and then it
/// starts again, sometimes from a layout that heeds no looks.
fn first_board<'a>(
    wish: &Wish<'a>,
    random: &mut Random,
    give_up_at: u64,
    meter: &Meter,
) -> Result<Option<(Layout<'a>, Candidate)>, Cause> {
    let patience = 4 * (wish.ladders + wish.snakes);
    let mut layout = Layout::draw(wish, random, meter)?;
    let mut tries = 0;
    loop {
        tries += 1;
        match layout.measure(meter)? {
            Some(candidate) => return Ok(Some((layout, candidate))),
            None if meter.spent() > give_up_at || layout.is_empty() => return Ok(None),
            None if tries % (4 * patience) == 0 => layout = Layout::packed(wish, random, meter)?,
            None if tries % patience == 0 => layout = Layout::draw(wish, random, meter)?,
            None => layout.repair(wish, random, meter)?,
        }
    }
}

/// From afar, one jump is asked to move the mean only part of the way and only roughly. Then none
/// has to be extreme, and there is a choice of places.
fn waypoint(target: &Target, mean: f64) -> Target {
    let is_near = |wanted: f64| wanted < 10.0 * mean && mean < 10.0 * wanted;
    match target.mean {
        Some(wanted) if is_near(wanted) && (wanted - mean).abs() > 0.04 * mean => {
            let wanted = wanted.clamp(0.75 * mean, 1.25 * mean);
            Target { mean: Some(wanted), mean_tolerance: 0.015 * mean, ..*target }
        }
        _ => *target,
    }
}

/// While the fewest throws are wrong, a level move is progress: several ladders may have to go.
fn is_progress(before: Gap, after: Gap) -> bool {
    let mean_is_no_worse = before.throws > 0 || after.mean <= before.mean + SLACK;
    after.throws < before.throws || after.throws == before.throws && mean_is_no_worse
}

/// The solved chain and each cell's mean, or `None` if there are traps or the mean overflows.
fn solve_means<'a>(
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

impl Layout<'_> {
    fn measure(&self, meter: &Meter) -> Result<Option<Candidate>, Cause> {
        let Some(board) = self.board(meter)? else { return Ok(None) };
        let graph = Graph::new(&board, meter)?;
        let mean = solve_means(&graph, meter)?.map(|(_, means)| means[graph.start]);
        let Some((min_throws, mean)) = graph.min_throws().zip(mean) else { return Ok(None) };
        let is_shortcut = |jump: &Jump| {
            let end = jump.to as usize;
            let throws = graph.throws_from_start[end].zip(graph.throws_to_finish[end]);
            jump.is_ladder() && throws.is_some_and(|(to, from)| u64::from(to + from) == min_throws)
        };
        let shortcuts = board.jumps().iter().filter(is_shortcut).collect();
        Ok(Some(Candidate { board, min_throws, mean, shortcuts }))
    }

    fn replace(&mut self, old: Jump, new: Jump) {
        self.remove(old);
        self.put(new);
    }
}

/// Maps raw words itself, since a library's sampling may change between versions.
struct Random(ChaCha8Rng);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.below(index + 1));
        }
    }
}
