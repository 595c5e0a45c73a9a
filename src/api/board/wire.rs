//! A board in its canonical form, as answers carry it and the spec describes it.

use serde::Serialize;

use super::{WireLabel, WireRules};
use crate::game::Board;

/// A board. Cells are numbered 1 to `size` from the bottom left, rows alternating in direction.
///
/// This is the canonical form. The service also reads:
///
/// - a jump list as objects `[{"from": 3, "to": 22, "label": "Up"}]` (or `start` and `end`, a
///   ladder's `bottom` and `top`, a snake's `head` and `tail`), as a map `{"3": 22}` or as a flat
///   list `[3, 22, 5, 8]`;
/// - `chutes` for `snakes`, `columns` for `cols`, and a cell or a size in quotes;
/// - `description` and `$schema`, which are ignored;
/// - `{"N": 2, "arr": [3, 22, 17, 4]}`: flat pairs, on 30 cells unless `size` says otherwise;
/// - `{"matrix": [[-1, -1], [-1, 3]]}`: destinations, top row first, -1 for none;
/// - `{"moves": [-1, 2, -1, -1]}`: one destination a cell, counting from 0;
/// - `{"squares": [0, 1, 3, 3, 4]}`: entry `i` is where cell `i` leads.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "server", schema(as = Board))]
pub(crate) struct WireBoard {
    /// Repeated in JSON answers, and the title of a drawing.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// The number of cells. `rows` and `cols` together may replace it.
    #[cfg_attr(feature = "server", schema(required = false, minimum = 2))]
    size: u64,
    /// With `cols`, it must multiply to `size`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(minimum = 1))]
    rows: Option<u64>,
    /// Cells in a row. Alone, it allows a part-filled top row. If absent, the square root of
    /// `size`, rounded up.
    #[cfg_attr(feature = "server", schema(required = false, minimum = 1))]
    cols: u64,
    /// Jumps that go up.
    #[cfg_attr(feature = "server", schema(required = false))]
    ladders: Vec<Pair>,
    /// Jumps that go down.
    #[cfg_attr(feature = "server", schema(required = false))]
    snakes: Vec<Pair>,
    /// Jumps that go either way.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    jumps: Vec<Pair>,
    /// Words for a drawing, at most one label a cell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    labels: Vec<WireLabel>,
    #[cfg_attr(feature = "server", schema(required = false))]
    rules: WireRules,
}

/// A jump: the cell it starts on, then the cell it leads to.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Pair([u64; 2]);

impl WireBoard {
    pub fn new(board: &Board, rules: WireRules) -> Self {
        let grid = board.grid();
        let pair = |(from, to)| Pair([from, to]);
        let labels = board.labels().map(|(cell, text)| WireLabel { cell, text: text.to_owned() });
        Self {
            name: board.name().map(str::to_owned),
            size: grid.size,
            rows: grid.size.is_multiple_of(grid.cols).then(|| grid.rows()),
            cols: grid.cols,
            ladders: board.ladders().map(pair).collect(),
            snakes: board.snakes().map(pair).collect(),
            jumps: Vec::new(),
            labels: labels.collect(),
            rules,
        }
    }
}
