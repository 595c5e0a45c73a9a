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

use self::notes::Notes;
use self::plan::Plan;
use self::routing::Routes;
use self::sheet::Sheet;
use super::solve::{Solution, solve_metered};
use crate::game::{Board, Cause};
use crate::limits;
use crate::meter::Meter;

pub(crate) fn render(
    board: &Board,
    name: Option<&str>,
    with_path: bool,
    meter: &Meter,
) -> Result<String, Cause> {
    limits::RENDER_CELLS.check(board.size())?;
    let plan = Plan::new(board, meter)?;
    let routes = Routes::new(&plan, meter)?;
    let extent = routes.extent(&plan);
    let mut notes = Notes::default();
    let mut layers = vec![
        cells::tiles(&plan, meter)?,
        cells::track(&plan, meter)?,
        jumps::jumps(&routes, meter)?,
    ];
    if with_path {
        let solution = solve_metered(board, meter)?;
        let scale = sheet::text_scale(extent).min(2.0);
        layers.push(path::optimal_path(&solution, &plan, &routes, scale, meter)?);
        notes.caption.push(caption(&solution));
    }
    layers.extend([
        lettering::labels(&plan, meter)?,
        lettering::numbers(&plan, meter)?,
        lettering::tags(&plan, meter)?,
    ]);
    let name = name.map(text::printable).filter(|name| !name.trim().is_empty());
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
