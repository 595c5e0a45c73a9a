//! The search that one would write first, for one fair die from cell 1.

use std::collections::VecDeque;

/// Where landing on each cell leads.
pub fn cell_array(size: usize, jumps: impl IntoIterator<Item = (u64, u64)>) -> Vec<usize> {
    let mut cells: Vec<usize> = (0..=size).collect();
    for (from, to) in jumps {
        cells[from as usize] = to as usize;
    }
    cells
}

/// A queue and an array of parents.
pub fn array_bfs(cells: &[usize], faces: usize) -> Option<Vec<usize>> {
    let last = cells.len() - 1;
    let mut parents = vec![0; cells.len()];
    parents[1] = 1;
    let mut queue = VecDeque::from([1]);
    while let Some(cell) = queue.pop_front() {
        for &next in &cells[cell + 1..=last.min(cell + faces)] {
            if parents[next] == 0 {
                parents[next] = cell;
                queue.push_back(next);
            }
        }
        if parents[last] != 0 {
            let back = |&cell: &usize| (cell != 1).then(|| parents[cell]);
            let mut path: Vec<_> = std::iter::successors(Some(last), back).collect();
            path.reverse();
            return Some(path);
        }
    }
    None
}
