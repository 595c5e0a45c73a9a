//! Makes new boards that have no traps and meet a target, such as a mean number of throws.
//!
//! `wishes` checks the request. `placing` draws a first `layout` of jumps, and `candidate` works
//! out its figures. `search` then moves one jump at a time to the place that `pricing` finds
//! nearest to the `target`. It keeps the board clear and in `balance` until its later `stages`.
//! After a miss, `blame` finds the counts that stood in the way. Read `search` first.
//!
//! The search uses only ChaCha8's raw words, a count of work and basic IEEE arithmetic, which
//! `.ci/clippy.toml` enforces. So the same wishes give one board on any machine.

mod balance;
mod blame;
mod candidate;
mod layout;
mod placing;
mod pricing;
mod random;
mod search;
mod stages;
mod target;
mod wishes;

pub(crate) use self::blame::{BetterCounts, better_counts};
pub use self::target::Target;
pub(crate) use self::target::USUAL_PLAYERS;
pub use self::wishes::Wishes;

use self::candidate::Candidate;
use self::search::Search;
use self::stages::Stages;
use self::wishes::Brief;
use super::markov::Race;
use crate::fault::{Code, Error, Warning, WarningCode};
use crate::game::Board;
use crate::meter::Meter;
use crate::refusal::Cause;

pub(crate) const NO_BOARD: &str = "No board without traps was found. Try another seed, other jump \
    counts or specials, or dice and an overshoot rule that let a token finish from every cell.";

const CROWDED: &str = "Some jumps are very short, or pass over the end of another. For a clearer \
    board, ask for fewer jumps or more cells, or ease the target.";

const ON_RESERVED_CELLS: &str = "Some new jumps start or end on labelled or special cells. To keep \
    them off, ask for fewer jumps or more cells, have fewer such cells, or ease the target.";

const LOPSIDED: &str = "The jumps leave a long stretch of the board empty, or there is no long \
    ladder, long snake, ladder near the start or snake near the end. For a balanced board, leave \
    the jump counts out, ease the target, make the grid squarer, or have fewer kept jumps, labels \
    and special cells.";

/// A new board, with its figures.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Generated {
    /// A token can finish from wherever it gets. The board passes
    /// [`Rules::strict`](crate::Rules::strict) if the kept jumps do.
    pub board: Board,
    /// False if the search gave up. The board is then the closest that it found.
    pub meets_target: bool,
    /// The fewest throws that win.
    pub min_throws: u64,
    /// The mean number of throws to finish.
    pub mean: f64,
    /// A game of several players, if the target speaks of one and it is not too long to work out.
    pub game: Option<Race>,
    /// `jumps_crowded` is among them if the wishes left no room for a *clear* board: one on which
    /// no new jump moves a token fewer than 3 cells, passes within a third of a cell of an end, or
    /// has an end on a labelled or special cell, or where a special move ends.
    /// `jumps_lopsided` is among them if they left no room to spread the jumps over the board, with
    /// a long one of each kind, a ladder near the start and a snake near the end.
    pub warnings: Vec<Warning>,
}

/// Makes a board to `wishes`, giving up on their target after a second or two of work.
///
/// ```
/// use snakes_ladders::{Setup, Wishes, generate};
///
/// let mut wishes = Wishes::default();
/// wishes.board = Setup::new(64).name("Thirty throws").ladders([(3, 19)]);
/// wishes.target.mean = Some(30.0);
/// let generated = generate(&wishes)?;
/// assert!(generated.meets_target && (generated.mean - 30.0).abs() <= 0.5);
/// # Ok::<(), snakes_ladders::Error>(())
/// ```
///
/// # Errors
///
/// The wishes are not legal or cannot all hold, or no board without traps was found. The limits are
/// 2,500 cells (1,000 under `three_sixes`), 1,000 jumps, a highest roll of 100, and 200,000 for cells x highest roll. A missed
/// target is not an error: see [`Generated::meets_target`].
pub fn generate(wishes: &Wishes) -> Result<Generated, Error> {
    let generated = generate_metered(wishes, &Meter::unlimited())?;
    Ok(generated.ok_or_else(|| Cause::invalid("", Code::ImpossibleWish, NO_BOARD))?)
}

/// `None` if no board without traps was found.
pub(crate) fn generate_metered(wishes: &Wishes, meter: &Meter) -> Result<Option<Generated>, Cause> {
    let brief = Brief::new(wishes, meter)?;
    let search = Search::new(&brief, Stages::new(&brief.target, meter), meter);
    let Some(best) = search.run()? else { return Ok(None) };
    let placed = best.layout.placed().iter().map(|jump| (jump.from, jump.to));
    let board = wishes.board.clone().jumps(placed).validate_metered(meter)?;
    let crowded = (best.layout.clashes() > 0).then(|| {
        let detail = if best.layout.trespasses() > 0 { ON_RESERVED_CELLS } else { CROWDED };
        Warning::new(WarningCode::JumpsCrowded, detail)
    });
    let lopsided =
        (best.layout.shortfall() > 0).then(|| Warning::new(WarningCode::JumpsLopsided, LOPSIDED));
    let warnings =
        board.warnings_if_safe(true, brief.target.warnings().chain(crowded).chain(lopsided));
    let meets_target = brief.target.gap(&best).is_closed();
    let Candidate { min_throws, mean, game, .. } = best;
    Ok(Some(Generated { board, meets_target, min_throws, mean, game, warnings }))
}
