//! Both give the distance between the corners. They start from a board of one byte a cell.

use steps_construct::{Board, Pos};

/// The empty cells in reading order, inside a wall that spares the searches all bounds checks.
pub struct Flat {
    open: Vec<bool>,
    stride: usize,
}

impl Flat {
    /// The same cells as `board`.
    pub fn new(board: &Board) -> Self {
        let stride = board.cols() + 2;
        let inside = |pos: Pos| Pos::new(pos.row.wrapping_sub(1), pos.col.wrapping_sub(1));
        Self {
            open: Pos::all(board.rows() + 2, stride)
                .map(|pos| board.is_open(inside(pos)))
                .collect(),
            stride,
        }
    }

    /// A queue, and an array of distances from the goal.
    pub fn textbook(&self) -> Option<u64> {
        let (start, goal) = self.corners();
        // One more than the distance, so that fresh zeroed memory means unseen.
        let mut marks = vec![0_u32; self.open.len()];
        let mut queue = std::collections::VecDeque::from([goal as u32]);
        marks[goal] = 1;
        while let Some(cell) = queue.pop_front() {
            for next in self.around(cell as usize) {
                if self.open[next] && marks[next] == 0 {
                    marks[next] = marks[cell as usize] + 1;
                    queue.push_back(next as u32);
                }
            }
        }
        u64::from(marks[start]).checked_sub(1)
    }

    /// The crate's breadth-first search.
    pub fn pathfinding(&self) -> Option<u64> {
        let (start, goal) = self.corners();
        let steps = |&cell: &usize| self.around(cell).into_iter().filter(|&next| self.open[next]);
        pathfinding::prelude::bfs(&goal, steps, |&cell| cell == start)
            .map(|route| route.len() as u64 - 1)
    }

    fn corners(&self) -> (usize, usize) {
        (self.stride + 1, self.open.len() - self.stride - 2)
    }

    fn around(&self, cell: usize) -> [usize; 4] {
        [cell + self.stride, cell - 1, cell + 1, cell - self.stride]
    }
}
