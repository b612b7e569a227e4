//! A reference solution. For each number of steps left, it finds the cells from which the walker
//! can still finish. It uses neither distances nor parity, and shares no code with the crate.

pub type Cell = (usize, usize);

#[derive(Clone, Debug)]
pub struct Case {
    pub rows: Vec<String>,
    pub steps: usize,
    pub start: Cell,
    pub goal: Cell,
}

impl Case {
    pub fn is_open(&self, (row, col): Cell) -> bool {
        self.rows.get(row).is_some_and(|row| row.as_bytes().get(col) == Some(&b'.'))
    }

    /// The steps that can be taken from a cell, in ASCII order.
    pub fn exits(&self, (row, col): Cell) -> impl Iterator<Item = (char, Cell)> {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let around =
            [('D', (row + 1, col)), ('L', (row, left)), ('R', (row, col + 1)), ('U', (up, col))];
        around.into_iter().filter(|&(_, cell)| self.is_open(cell))
    }

    /// The first walk in ASCII order.
    pub fn walk(&self) -> Option<String> {
        let cols = self.rows[0].len();
        let cells = || (0..self.rows.len()).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let index = |(row, col): Cell| row * cols + col;

        // For each number of steps left, the cells from which they can end on the goal.
        let is_goal = |cell| cell == self.goal && self.is_open(cell);
        let mut can_finish: Vec<Vec<bool>> = vec![cells().map(is_goal).collect()];
        for steps_left in 0..self.steps {
            let finishes = |(_, next)| can_finish[steps_left][index(next)];
            let finishes_with_one_more =
                |cell| self.is_open(cell) && self.exits(cell).any(finishes);
            can_finish.push(cells().map(finishes_with_one_more).collect());
        }
        if !can_finish[self.steps][index(self.start)] {
            return None;
        }

        let mut walk = String::new();
        let mut here = self.start;
        for steps_left in (0..self.steps).rev() {
            let finishes = &can_finish[steps_left];
            let (letter, next) = self.exits(here).find(|&(_, next)| finishes[index(next)])?;
            walk.push(letter);
            here = next;
        }
        Some(walk)
    }
}
