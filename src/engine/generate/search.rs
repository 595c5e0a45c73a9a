//! Takes out one jump at a time, and puts it back where it serves the target best.

use super::candidate::Candidate;
use super::layout::Layout;
use super::pricing::{Vacancy, best_place};
use super::random::Random;
use super::wishes::Brief;
use crate::game::Cause;
use crate::meter::Meter;

/// In the meter's units.
const BUDGET: u64 = 1_300_000_000;

/// The first board that meets the target, or else the closest. `None` if all had traps.
pub(super) fn search(brief: &Brief, meter: &Meter) -> Result<Option<Candidate>, Cause> {
    let give_up_at = meter.spent() + BUDGET;
    let mut random = Random::new(brief.seed);
    let Some((mut layout, mut current)) = first_board(brief, &mut random, give_up_at, meter)?
    else {
        return Ok(None);
    };

    let target = &brief.target;
    let mut best = current.clone();
    let (mut round, mut refusals) = (0, 0);
    while !target.gap(&best).is_closed() && meter.spent() <= give_up_at && brief.jump_count() > 0 {
        round += 1;
        let is_too_short = target.min_throws.is_some_and(|wanted| current.min_throws < wanted);
        let to_blame =
            if is_too_short && round % 4 != 0 { current.shortcuts.as_slice() } else { &[] };
        let old = layout.take(to_blame, &mut random);
        let reach = layout.reach(round, &mut random);
        let vacancy = Vacancy { old, reach, aim: target.waypoint(&current) };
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

/// Any board without traps. Repairs move few jumps and can go round in circles, so now and then it
/// starts again, sometimes from a packed layout, which can use cells that a drawn one avoids.
fn first_board<'a>(
    brief: &'a Brief,
    random: &mut Random,
    give_up_at: u64,
    meter: &Meter,
) -> Result<Option<(Layout<'a>, Candidate)>, Cause> {
    let patience = 4 * brief.jump_count();
    let mut layout = Layout::draw(brief, random, meter)?;
    let mut tries = 0;
    loop {
        tries += 1;
        match Candidate::measure(&layout, meter)? {
            Some(candidate) => return Ok(Some((layout, candidate))),
            None if meter.spent() > give_up_at || patience == 0 => return Ok(None),
            None if tries % (4 * patience) == 0 => layout = Layout::packed(brief, random, meter)?,
            None if tries % patience == 0 => layout = Layout::draw(brief, random, meter)?,
            None => layout.repair(brief, random, meter)?,
        }
    }
}
