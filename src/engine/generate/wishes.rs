//! What a caller asks for, and the checks that it can be had.

use super::Target;
use crate::fault::Code;
use crate::game::{Board, Cause, Grid, Setup};
use crate::limits;
use crate::meter::Meter;

/// Of each kind.
const JUMPS_PER_100_CELLS: u64 = 8;

/// What a new board should be like. The default is 100 cells under the classic rules.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Wishes {
    /// The grid, the rules and the name.
    pub board: Setup,
    /// `None` is about 8 for every 100 cells, or fewer if there is no room.
    pub ladder_count: Option<u64>,
    /// As for ladders.
    pub snake_count: Option<u64>,
    /// The same wishes and seed give one board within a release.
    pub seed: u64,
    /// The figures to search toward.
    pub target: Target,
}

impl Default for Wishes {
    fn default() -> Self {
        let (board, target) = (Setup::new(100), Target::default());
        Self { board, ladder_count: None, snake_count: None, seed: 0, target }
    }
}

/// Wishes that have been checked, with their defaults filled in.
pub(super) struct Brief {
    /// The board before the search adds to it.
    pub base: Board,
    /// How many of each the search places. There is room for them.
    pub ladders: usize,
    pub snakes: usize,
    pub seed: u64,
    pub target: Target,
}

impl Brief {
    pub fn new(wishes: &Wishes, meter: &Meter) -> Result<Self, Cause> {
        wishes.target.check()?;
        let base = wishes.board.clone().validate_metered(meter)?;
        limits::GENERATE_CELLS.check(base.size())?;
        limits::GENERATE_ROLL.check(base.dice().highest())?;
        limits::ANALYZE_WORK.check(base.move_count())?;
        let (ladders, snakes) = jump_counts(wishes, &base)?;
        Ok(Self { base, ladders, snakes, seed: wishes.seed, target: wishes.target })
    }

    pub fn jump_count(&self) -> usize {
        self.ladders + self.snakes
    }
}

impl Wishes {
    /// A pointer to the larger of the stated counts, which is the one to blame for too many jumps.
    pub(crate) fn count_pointer(&self) -> &'static str {
        match (self.ladder_count, self.snake_count) {
            (None, None) => "",
            (ladders, snakes) if ladders >= snakes => "/ladder_count",
            _ => "/snake_count",
        }
    }
}

fn jump_counts(wishes: &Wishes, base: &Board) -> Result<(usize, usize), Cause> {
    let room = room_for_jumps(base, true, true);
    let usual = ((base.size() * JUMPS_PER_100_CELLS + 50) / 100).max(1);
    // A default takes only the room that is left. One row and no stated count is refused below.
    let default = |other: Option<u64>| match other {
        None if room == 0 => usual,
        None => usual.min(room / 2),
        Some(other) => usual.min(room.saturating_sub(other)),
    };
    let ladders = wishes.ladder_count.unwrap_or_else(|| default(wishes.snake_count));
    let snakes = wishes.snake_count.unwrap_or_else(|| default(wishes.ladder_count));
    let total = ladders.saturating_add(snakes);
    let room = room_for_jumps(base, ladders > 0, snakes > 0);
    if total > room {
        let detail = match base.grid().rows() {
            1 => "Each jump must join two rows, and this board has one. Give it more rows."
                .to_owned(),
            _ => format!(
                "Each jump needs two cells of its own in different rows, so this board holds at \
                 most {room}, not {total}. Ask for fewer jumps or more cells."
            ),
        };
        return Err(Cause::invalid(wishes.count_pointer(), Code::ImpossibleWish, detail));
    }
    limits::ANALYZE_JUMPS.check(total)?;
    Ok((ladders as usize, snakes as usize))
}

/// The most jumps that a strict board can hold: each needs two cells of its own, in two rows.
/// Only a ladder can use the last cell, and only a snake can use a start in the bottom row.
fn room_for_jumps(base: &Board, has_ladders: bool, has_snakes: bool) -> u64 {
    let Grid { size, cols } = base.grid();
    let lost_last = u64::from(!has_ladders);
    let lost_start = u64::from(!has_snakes && (1..=cols).contains(&base.start()));
    ((size - lost_last - lost_start) / 2).min((size - cols).saturating_sub(lost_last))
}
