//! Draws a board as a self-contained SVG, whose size follows the cells and the jumps.

mod cells;
mod colouring;
mod course;
mod geometry;
mod jumps;
mod lettering;
mod markup;
mod notes;
mod path;
mod plan;
mod raster;
mod routing;
mod sheet;

mod text;
mod tokens;

use self::notes::Notes;
use self::plan::Plan;
use self::routing::Routes;
use self::sheet::Sheet;
use super::solve::{Solution, solve_metered};
use crate::game::{Board, Cause, Error};
use crate::limits;
use crate::meter::Meter;

/// What [`render`] draws besides the board. The default is the optimal path alone.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RenderOptions {
    /// Whether to draw the optimal path, with its throws numbered.
    pub path: bool,
    /// The cell of each seat's token, for up to 16 seats.
    pub tokens: Vec<u64>,
}

impl Default for RenderOptions {
    fn default() -> Self {
        Self { path: true, tokens: Vec::new() }
    }
}

/// Draws `board` as SVG 1.1, with no script and no outside resource.
///
/// ```
/// use snakes_ladders::{RenderOptions, Setup, render};
///
/// let board = Setup::new(30).ladders([(3, 22)]).snakes([(27, 1)]).validate()?;
/// let mut options = RenderOptions::default();
/// options.tokens = vec![1, 22];
/// let svg = render(&board, &options)?;
/// assert!(svg.contains("Ladder from 3 to 22"));
/// # Ok::<(), snakes_ladders::Error>(())
/// ```
///
/// # Errors
///
/// The board has over 2,500 cells, there are over 16 tokens, or one is off the board.
pub fn render(board: &Board, options: &RenderOptions) -> Result<String, Error> {
    Ok(render_metered(board, options, &Meter::unlimited())?)
}

pub(crate) fn render_metered(
    board: &Board,
    options: &RenderOptions,
    meter: &Meter,
) -> Result<String, Cause> {
    limits::RENDER_CELLS.check(board.size())?;
    let plan = Plan::new(board, meter)?;
    let tokens = tokens::tokens(&options.tokens, &plan)?;
    let routes = Routes::new(&plan, meter)?;
    let extent = routes.extent(&plan);

    let mut notes = Notes::default();
    let mut layers = vec![cells::tiles(&plan, meter)?, cells::track(&plan, meter)?];
    layers.push(jumps::jumps(&routes, meter)?);
    if options.path {
        let solution = solve_metered(board, meter)?;
        let scale = sheet::text_scale(extent).min(2.0);
        layers.push(path::optimal_path(&solution, &plan, &routes, scale, meter)?);
        notes.caption.push(caption(&solution));
    }
    layers.extend([
        lettering::labels(&plan, meter)?,
        lettering::numbers(&plan, meter)?,
        lettering::tags(&plan, meter)?,
        tokens,
    ]);

    let name = board.name().map(text::printable).filter(|name| !name.trim().is_empty());
    let sheet = Sheet::new(extent, name.as_deref(), &notes);
    Ok(format!("{}\n", sheet.document(name.as_deref(), layers)))
}

fn caption(solution: &Solution<'_>) -> String {
    match solution.min_throws() {
        Some(1) => "The shortest game takes 1 throw.".to_owned(),
        Some(throws) => format!("The shortest game takes {throws} throws."),
        None => {
            format!("This board cannot be won: no token rests past {}.", solution.furthest_cell())
        }
    }
}
