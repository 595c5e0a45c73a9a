//! Where things go on the page, and the colours that all layers share.

use crate::game::{Board, Cell, Grid};

pub(super) const CELL: f64 = 72.0;
pub(super) const MARGIN: f64 = 24.0;
const MIN_WIDTH: f64 = 400.0;
const TITLE: f64 = 48.0;

pub(super) const PAPER: &str = "#fff";
pub(super) const INK: &str = "#26303b";

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// The distance to `other`, and a transform under which it lies along the x axis from here.
    pub fn frame_toward(self, other: Self) -> (f64, String) {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        let degrees = (dy.atan2(dx).to_degrees() * 100.0).round() / 100.0;
        (dx.hypot(dy).round(), format!("translate({} {}) rotate({degrees})", self.x, self.y))
    }
}

pub(super) struct Page {
    pub width: f64,
    pub height: f64,
    /// Headings and the path grow with a large board, to stay readable when all of it is in view.
    pub text_scale: f64,
    grid: Grid,
    left: f64,
    bottom: f64,
}

impl Page {
    pub fn new(board: &Board, has_title: bool, has_caption: bool) -> Self {
        let grid = board.grid();
        let grid_width = grid.cols as f64 * CELL;
        let width = MIN_WIDTH.max(grid_width + 2.0 * MARGIN);
        let text_scale = (grid.cols.min(grid.rows()) as f64 / 12.0).floor().max(1.0);
        let title = if has_title { TITLE * text_scale } else { 0.0 };
        let bottom = MARGIN + title + grid.rows() as f64 * CELL;
        let start_tile = if board.start() == 0 { CELL } else { 0.0 };
        let caption = if has_caption { 32.0 * text_scale } else { 0.0 };
        let height = bottom + start_tile + caption + MARGIN;
        Self { width, height, text_scale, grid, left: (width - grid_width) / 2.0, bottom }
    }

    pub fn title_baseline(&self) -> f64 {
        MARGIN + 0.625 * TITLE * self.text_scale
    }

    /// A cell's top left corner. Cell 0 hangs below cell 1.
    pub fn corner(&self, cell: Cell) -> Point {
        let (col, rows_up) =
            if cell == 0 { (0, 0) } else { (self.grid.col(cell), self.grid.row(cell) + 1) };
        Point { x: self.left + col as f64 * CELL, y: self.bottom - rows_up as f64 * CELL }
    }

    /// Where jumps meet a cell: a little off centre, away from its number.
    pub fn anchor(&self, cell: Cell) -> Point {
        let corner = self.corner(cell);
        Point { x: corner.x + CELL / 2.0 + 2.0, y: corner.y + CELL / 2.0 + 6.0 }
    }
}

/// To a tenth, which is finer than print shows and keeps the file small.
pub(super) fn round(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}
