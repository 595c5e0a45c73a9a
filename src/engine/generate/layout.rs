//! Lays jumps out as a printed board has them: spread out, of mixed lengths, and fairly upright.

use super::random::Random;
use super::wishes::Brief;
use crate::engine::markov::Graph;
use crate::game::{Board, Cause, Cell, Grid, Jump, Rules, Setup};
use crate::meter::{Meter, Stop};

/// Of this many places for a jump, the least crowded is taken.
const CHOICES: usize = 16;
const ATTEMPTS: usize = 600;

// In the meter's units.
const ATTEMPT_COST: usize = 30;
const PLACE_COST: usize = 15;
const PACKING_COST: usize = 50;
const SETUP_COST: usize = 1_000;

/// Jumps that obey `strict`.
pub(super) struct Layout<'a> {
    pub base: &'a Board,
    jumps: Vec<Jump>,
    is_used: Vec<bool>,
    /// How many jumps pass over each place on the grid, row by row.
    traffic: Vec<u32>,
}

impl<'a> Layout<'a> {
    pub fn draw(brief: &'a Brief, random: &mut Random, meter: &Meter) -> Result<Self, Stop> {
        let mut layout = Self::empty(&brief.base);
        let mut kinds = [vec![true; brief.ladders], vec![false; brief.snakes]].concat();
        random.shuffle(&mut kinds);
        for &is_ladder in &kinds {
            if !layout.place(is_ladder, None, random, meter)? {
                return Self::packed(brief, random, meter);
            }
        }
        Ok(layout)
    }

    fn empty(base: &'a Board) -> Self {
        let grid = base.grid();
        let traffic = vec![0; (grid.rows() * grid.cols) as usize];
        Self { base, jumps: Vec::new(), is_used: vec![false; grid.size as usize + 1], traffic }
    }

    /// For a board too full to fill by chance. No row gives more than half of the cells, so
    /// pairing the lower half with the upper half always joins two rows.
    pub fn packed(brief: &'a Brief, random: &mut Random, meter: &Meter) -> Result<Self, Stop> {
        let (base, grid, count) = (&brief.base, brief.base.grid(), brief.jump_count());
        meter.spend(PACKING_COST * grid.size as usize)?;
        let mut cells: Vec<Cell> = (1..=grid.size).collect();
        random.shuffle(&mut cells);
        // The start and the last cell are awkward ends, but some boards have traps without them.
        if random.below(4) > 0 {
            cells.sort_by_key(|&cell| !can_start_on(base, cell));
        }
        let mut taken = vec![0; grid.rows() as usize];
        cells.retain(|&cell| {
            taken[grid.row(cell) as usize] += 1;
            taken[grid.row(cell) as usize] <= count
        });
        cells.truncate(2 * count);
        cells.sort_unstable();

        let (lows, highs) = cells.split_at(count);
        let mut pairs: Vec<_> = lows.iter().copied().zip(highs.iter().copied()).collect();
        random.shuffle(&mut pairs);
        // Pairs that can only be ladders go first, and those that can only be snakes go last.
        pairs.sort_by_key(|&(low, high)| (!can_start_on(base, low), can_start_on(base, high)));
        let mut layout = Self::empty(base);
        for (index, (low, high)) in pairs.into_iter().enumerate() {
            let (from, to) = if index < brief.ladders { (low, high) } else { (high, low) };
            layout.put(Jump { from, to });
        }
        Ok(layout)
    }

    pub fn placed(&self) -> &[Jump] {
        &self.jumps
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.is_used.get(cell as usize) == Some(&false) && cell > 0
    }

    pub fn put(&mut self, jump: Jump) {
        (self.is_used[jump.from as usize], self.is_used[jump.to as usize]) = (true, true);
        places_under(self.base.grid(), jump).for_each(|place| self.traffic[place] += 1);
        self.jumps.push(jump);
    }

    pub fn remove(&mut self, jump: Jump) {
        (self.is_used[jump.from as usize], self.is_used[jump.to as usize]) = (false, false);
        places_under(self.base.grid(), jump).for_each(|place| self.traffic[place] -= 1);
        self.jumps.retain(|&other| other != jump);
    }

    /// How much `jump` would lie over other jumps, and, counting for less, beside them.
    pub fn crowding(&self, jump: Jump, meter: &Meter) -> Result<u32, Stop> {
        let (grid, mut crowding) = (self.base.grid(), 0);
        let traffic = |place: usize| self.traffic.get(place).copied().unwrap_or_default();
        for place in places_under(grid, jump) {
            meter.spend(PLACE_COST)?;
            let beside = [1, grid.cols as usize]
                .map(|step| traffic(place + step) + traffic(place.wrapping_sub(step)));
            crowding += 6 * traffic(place) + beside[0] + beside[1];
        }
        Ok(crowding)
    }

    /// Takes out one of `preferred`, or any jump if there are none.
    pub fn take(&mut self, preferred: &[Jump], random: &mut Random) -> Jump {
        let choices = if preferred.is_empty() { &self.jumps } else { preferred };
        let jump = choices[random.below(choices.len())];
        self.remove(jump);
        jump
    }

    /// The board, or `None` if it is not strict, as a packed one may not be.
    pub fn board(&self, meter: &Meter) -> Result<Option<Board>, Cause> {
        meter.spend(SETUP_COST)?;
        let setup = Setup::new(self.base.size())
            .cols(self.base.grid().cols)
            .rules(Rules { strict: true, ..self.base.rules().clone() })
            .jumps(self.jumps.iter().map(|jump| (jump.from, jump.to)));
        match setup.validate_metered(meter) {
            Err(Cause::Board(_)) => Ok(None),
            board => board.map(Some),
        }
    }

    /// How many rows a jump may span. The longer a search goes on, the more it allows.
    pub fn reach(&self, round: usize, random: &mut Random) -> u64 {
        let rows = self.base.grid().rows() as usize;
        let usual = (rows * 2 / 3).min(5 + rows / 10).max(1);
        let widening = random.below(1 + round * rows / (100 + 20 * self.jumps.len()).min(500));
        let [first, second] = [random.below(usual), random.below(usual + 2)];
        (1 + first.min(second) + widening) as u64
    }

    /// Moves the snake that is most to blame for a trap, or failing that starts again.
    pub fn repair(
        &mut self,
        brief: &'a Brief,
        random: &mut Random,
        meter: &Meter,
    ) -> Result<(), Cause> {
        if let Some(board) = self.board(meter)? {
            let graph = Graph::new(&board, meter)?;
            let is_dead_end = |cell| graph.landings(cell).next().is_none();
            // A cell that no roll can leave is safe only as a snake's head.
            let head = graph.traps().rfind(|&cell| is_dead_end(cell)).map(|cell| cell as Cell);
            let mut snakes = self.jumps.iter().copied().filter(|jump| !jump.is_ladder());
            let culprit = match head {
                Some(head) if self.is_free(head) => snakes.find(|s| !is_dead_end(s.from as usize)),
                Some(head) => self.jumps.iter().copied().find(|jump| jump.to == head),
                None => {
                    let traps: Vec<Cell> = graph.traps().map(|cell| cell as Cell).collect();
                    let is_trap = |cell: Cell| traps.binary_search(&cell).is_ok();
                    snakes.filter(|snake| is_trap(snake.to)).max_by_key(|snake| snake.from)
                }
            };
            if let Some(culprit) = culprit {
                let head = head.filter(|&head| self.is_free(head));
                self.remove(culprit);
                if self.place(culprit.is_ladder(), head, random, meter)? {
                    return Ok(());
                }
            }
        }
        *self = Self::draw(brief, random, meter)?;
        Ok(())
    }

    /// Adds a jump, from `start` if that is given. False if it found no room.
    fn place(
        &mut self,
        is_ladder: bool,
        start: Option<Cell>,
        random: &mut Random,
        meter: &Meter,
    ) -> Result<bool, Stop> {
        let grid = self.base.grid();
        let mut span = 0;
        let mut choices = Vec::new();
        for attempt in 0..ATTEMPTS {
            meter.spend(ATTEMPT_COST)?;
            // Choices of one length compete, or short jumps would always win.
            if choices.is_empty() && attempt % 20 == 0 {
                span = self.reach(0, random);
            }
            let from = start.unwrap_or_else(|| 1 + random.below(grid.size as usize) as Cell);
            let row =
                grid.row(from).checked_add_signed(if is_ladder { 1 } else { -1 } * span as i64);
            let lean = max_lean(span);
            let col =
                (grid.col(from) + random.below(2 * lean as usize + 1) as u64).checked_sub(lean);
            if let (Some(row), Some(col)) = (row, col.filter(|&col| col < grid.cols)) {
                let to = grid.cell_at(row, col);
                let is_inner = |cell| self.is_free(cell) && can_start_on(self.base, cell);
                if is_inner(from) && is_inner(to) {
                    choices.push((self.crowding(Jump { from, to }, meter)?, Jump { from, to }));
                }
            }
            if choices.len() == CHOICES {
                break;
            }
        }
        let best = choices.into_iter().min_by_key(|&(crowding, _)| crowding);
        Ok(best.map(|(_, jump)| self.put(jump)).is_some())
    }
}

pub(super) fn can_start_on(base: &Board, cell: Cell) -> bool {
    cell != base.start() && cell != base.size()
}

/// How many columns a jump of `span` rows may cross.
pub(super) fn max_lean(span: u64) -> u64 {
    2 + span / 2
}

/// The places on the grid that a jump passes over, as indices in row order.
fn places_under(grid: Grid, Jump { from, to }: Jump) -> impl Iterator<Item = usize> {
    let (rows, cols) = ([grid.row(from), grid.row(to)], [grid.col(from), grid.col(to)]);
    let steps = rows[0].abs_diff(rows[1]).max(cols[0].abs_diff(cols[1]));
    (0..=steps).map(move |step| {
        let along = |[from, to]: [u64; 2]| (from * (steps - step) + to * step + steps / 2) / steps;
        (along(rows) * grid.cols + along(cols)) as usize
    })
}
