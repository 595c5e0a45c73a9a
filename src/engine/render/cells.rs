//! The grid: its tiles below everything else, and its numbers above.

use svg::Node;
use svg::node::element::{Group, Path, Rectangle, Text};

use super::page::{CELL, INK, PAPER, Page};
use crate::game::Board;

const TILES: [&str; 2] = ["#dfeaf2", "#fdf8ec"];
const START: &str = "#a9d8f5";
const FINISH: &str = "#f7e25a";

pub(super) fn tiles(board: &Board, page: &Page) -> Group {
    let mut tiles = Group::new().set("stroke", "#8d9aa6");
    let mut turns = String::new();
    for cell in board.start().min(1)..=board.size() {
        let fill = match cell {
            _ if cell == board.start() => START,
            _ if cell == board.size() => FINISH,
            _ => TILES[cell as usize % 2],
        };
        let at = page.corner(cell);
        let tile = Rectangle::new().set("x", at.x).set("y", at.y).set("fill", fill);
        tiles.append(tile.set("width", CELL).set("height", CELL));
        if cell < board.size() && cell.is_multiple_of(board.grid().cols) {
            turns += &format!("M{} {}l7 -9 7 9z", at.x + CELL - 22.0, at.y + 4.0);
        }
    }
    // Arrows show where the track climbs to the next row.
    tiles.add(Path::new().set("d", turns).set("fill", "#8d9aa6").set("stroke", "none"))
}

/// Each label has a halo, to stay legible over a jump.
pub(super) fn labels(board: &Board, page: &Page) -> Group {
    let mut labels = Group::new()
        .set("class", "numbers")
        .set("font-size", 17)
        .set("fill", INK)
        .set("stroke", PAPER)
        .set("stroke-width", 4)
        .set("stroke-linejoin", "round")
        .set("paint-order", "stroke");
    for cell in 1..=board.size() {
        let at = page.corner(cell);
        labels.append(Text::new(cell.to_string()).set("x", at.x + 5.0).set("y", at.y + 19.0));
    }
    for (cell, word) in [(board.start(), "START"), (board.size(), "FINISH")] {
        let at = page.corner(cell);
        let label = Text::new(word).set("x", at.x + CELL / 2.0).set("y", at.y + CELL - 5.0);
        labels.append(label.set("font-size", 13).set("text-anchor", "middle"));
    }
    labels
}
