//! Takes out one jump at a time, and puts it back where it serves the target best.

use super::candidate::Candidate;
use super::layout::Layout;
use super::pricing::{Vacancy, best_place};
use super::random::Random;
use super::wishes::Brief;
use crate::game::Cause;
use crate::meter::Meter;

/// How many boards are tried for a clear one to start from.
const FIRST_BOARDS: usize = 20;

// When each stage of the search ends, in the meter's units from its start.
/// Until then, it looks for a first board that is clear.
const UNTANGLING: u64 = 150_000_000;
/// Until then, no move may add a clash. After it, the target comes first.
const KEEPING_CLEAR: u64 = 400_000_000;
const BUDGET: u64 = 1_400_000_000;

/// The first board that meets the target, or else the closest. `None` if all had traps.
pub(super) fn search(brief: &Brief, meter: &Meter) -> Result<Option<Candidate>, Cause> {
    let started = meter.spent();
    let mut random = Random::new(brief.seed);
    let Some((mut layout, mut current)) = first_board(brief, &mut random, meter)? else {
        return Ok(None);
    };

    let target = &brief.target;
    let mut best = current.clone();
    let (mut round, mut refusals) = (0, 0);
    while !target.gap(&best).is_closed()
        && meter.spent() < started + BUDGET
        && brief.jump_count() > 0
    {
        round += 1;
        let is_too_short = target.min_throws.is_some_and(|wanted| current.min_throws < wanted);
        let blames_a_ladder = is_too_short && round % 4 != 0 && !current.shortcuts.is_empty();
        let old = random.pick(if blames_a_ladder { &current.shortcuts } else { layout.placed() });
        layout.remove(old);
        let keeps_clear = meter.spent() < started + KEEPING_CLEAR;
        let max_clashes = if keeps_clear { layout.clashes_of(old) } else { u32::MAX };
        let reach = layout.reach(round, &mut random);
        let vacancy = Vacancy { old, reach, max_clashes, aim: target.waypoint(&current) };
        let Some(new) = best_place(&layout, &vacancy, &mut random, meter)? else {
            layout.put(old);
            continue;
        };
        layout.put(new);
        let is_stuck = refusals > 8 * brief.jump_count();
        match Candidate::measure(&layout, meter)? {
            Some(next) if is_stuck || target.gap(&next).is_progress_from(target.gap(&current)) => {
                if target.gap(&next) < target.gap(&best) {
                    best = next.clone();
                }
                (current, refusals) = (next, 0);
            }
            _ => {
                layout.remove(new);
                layout.put(old);
                refusals += 1;
            }
        }
    }
    Ok(Some(best))
}

/// A board without traps: the first that is clear, or else the clearest of a few.
///
/// Repairs move few jumps and can go round in circles, so now and then it starts again, sometimes
/// from a packed layout, which can use cells that a drawn one avoids.
fn first_board<'a>(
    brief: &'a Brief,
    random: &mut Random,
    meter: &Meter,
) -> Result<Option<(Layout<'a>, Candidate)>, Cause> {
    let [untangle_until, give_up_at] = [UNTANGLING, BUDGET].map(|work| meter.spent() + work);
    let patience = 4 * brief.jump_count();
    let mut layout = Layout::draw(brief, random, meter)?;
    let mut found: Vec<(Layout<'_>, Candidate)> = Vec::new();
    for tries in 1.. {
        layout.untangle(random, untangle_until, meter)?;
        let candidate = Candidate::measure(&layout, meter)?;
        let is_sound = candidate.is_some();
        found.extend(candidate.map(|candidate| (layout.clone(), candidate)));
        let is_enough = is_sound && layout.clashes() == 0 || found.len() == FIRST_BOARDS;
        let deadline = if found.is_empty() { give_up_at } else { untangle_until };
        if is_enough || meter.spent() > deadline || patience == 0 {
            break;
        } else if tries % (4 * patience) == 0 {
            layout = Layout::packed(brief, random, meter)?;
        } else if is_sound || tries % patience == 0 {
            layout = Layout::draw(brief, random, meter)?;
        } else {
            layout.repair(brief, random, meter)?;
        }
    }
    Ok(found.into_iter().min_by_key(|(layout, _)| layout.clashes()))
}
