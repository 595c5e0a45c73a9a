//! Draws a board as a self-contained SVG, whose size follows the cells and the jumps.

mod cells;
mod jumps;
mod page;
mod path;

use svg::Document;
use svg::node::element::{Group, Rectangle, Text, Title};

use self::page::{INK, MARGIN, PAPER, Page};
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
    meter.spend(4_000 * board.size() as usize + 15_000 * board.jumps().len())?;
    let solution = with_path.then(|| solve_metered(board, meter)).transpose()?;
    let name = name.map(printable).filter(|name| !name.trim().is_empty());
    let page = Page::new(board, name.is_some(), with_path);

    let mut drawing = Document::new()
        .set("viewBox", (0, 0, page.width, page.height))
        .set("width", page.width)
        .set("height", page.height)
        .set("role", "img")
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("font-weight", "bold")
        .add(Title::new(name.as_deref().unwrap_or("Snakes and Ladders")))
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", PAPER))
        .add(cells::tiles(board, &page))
        .add(jumps::layers(board, &page));
    let mut lines = Group::new().set("fill", INK).set("text-anchor", "middle");
    if let Some(name) = &name {
        lines = lines.add(line_of_text(name, 30.0, page.title_baseline(), &page));
    }
    if let Some(solution) = &solution {
        drawing = drawing.add(path::optimal_path(solution, &page, meter)?);
        lines = lines.add(line_of_text(&caption(solution), 17.0, page.height - MARGIN, &page));
    }
    // Numbers go on last, so that nothing hides them.
    Ok(format!("{}\n", drawing.add(cells::labels(board, &page)).add(lines)))
}

/// Leaves out what XML cannot hold. The `svg` crate escapes the rest.
fn printable(name: &str) -> String {
    name.chars().filter(|&c| !c.is_control() && c != '\u{fffe}' && c != '\u{ffff}').collect()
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

/// Centred, and shrunk if it would not fit the page.
fn line_of_text(text: &str, size: f64, baseline: f64, page: &Page) -> Text {
    let ems: f64 = text.chars().map(|c| if c.is_ascii() && c > 'Z' { 0.6 } else { 0.9 }).sum();
    let size = (size * page.text_scale).min((page.width - MARGIN) / ems);
    Text::new(text)
        .set("x", page.width / 2.0)
        .set("y", baseline)
        .set("font-size", page::round(size))
}
