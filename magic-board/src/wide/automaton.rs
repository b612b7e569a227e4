//! Move pruning by a finite automaton (Taylor and Korf, "Pruning Duplicate Nodes in Depth-First
//! Search", AAAI 1993). It lists the move sequences worth trying, without storing any board.
//!
//! `AA` does nothing, and `BA` does the same as `AB`. A sequence that contains either is never a
//! first shortest path, because that part could be replaced by a shorter or an earlier one. The
//! automaton remembers the last few moves, and refuses any move that would complete such a part:
//!
//! ```text
//! last move             next moves      the sequences of 3 that begin with it
//! A                     B C             ABB ABC ACA ACB ACC
//! B                     B C             BBB BBC BCA BCB BCC
//! C                     A B C           CAB CAC CBB CBC CCA CCB CCC
//! ```
//!
//! So it lists every first shortest sequence, and a few others, in ASCII order. If it remembers
//! many moves, each further move multiplies the number of sequences by about 1.8 instead of 3.

use std::mem;

use crate::rules::Tiles;
use crate::{Move, Width};

/// The index of a state. Each state stands for the most recent moves, which always form a first
/// shortest sequence.
type State = u32;
/// The state of the empty sequence. No move leads back to it, so in the transition table this value
/// means that the move is refused.
const START: State = 0;
/// The most boards in a [`BoardBatch`].
pub(crate) const BATCH_SIZE: usize = 256;

#[derive(Debug)]
pub(crate) struct Automaton {
    width: Width,
    /// How many moves it remembers.
    pub(super) memory: usize,
    /// The transition table: the next state for each state and move.
    next: Vec<[State; 3]>,
    /// One entry for each sequence of `memory` moves; these are the last states in `next`. The
    /// entry holds the board that the sequence reaches from the sorted one, and the sequence's
    /// *tail*: the state for the same sequence without its first move.
    longest: Vec<(Tiles, State)>,
}

/// A callback for a batch of boards. It also gets the last move that led to each.
type Visit<'a, T> = &'a mut dyn FnMut(&[Tiles], &[Move]) -> Result<(), T>;

/// A batch of boards. Each has the move that led to it, and the automaton's state after that move.
struct BoardBatch {
    boards: [Tiles; BATCH_SIZE],
    steps: [Move; BATCH_SIZE],
    states: [State; BATCH_SIZE],
    len: usize,
}

impl BoardBatch {
    /// A batch of `len` copies of `board`, before any move.
    fn of(board: Tiles, len: usize) -> Self {
        Self {
            boards: [board; BATCH_SIZE],
            steps: [Move::A; BATCH_SIZE],
            states: [START; BATCH_SIZE],
            len,
        }
    }
}

impl Automaton {
    /// The first automaton. It remembers one move, and does not refuse any move yet.
    pub(crate) fn new(width: Width) -> Self {
        // The longest sequences are the single moves. Each has its board, and the state for that
        // sequence without its first move, which is `START`.
        let longest = Move::ALL.map(|step| (Tiles::sorted(width).play(step, width), START));
        // The states 1, 2 and 3 stand for `A`, `B` and `C`. From any state, a move leads to its own.
        let next = vec![[1, 2, 3]; 1 + Move::ALL.len()];
        Self { width, memory: 1, next, longest: longest.into() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.next.capacity() * size_of::<[State; 3]>() + size_of_val(&*self.longest)
    }

    /// Makes the automaton remember one more move.
    ///
    /// It calls `is_new` for each longer sequence in ASCII order, with the board that the sequence
    /// reaches and its last move. `is_new` returns whether the sequence is the first shortest path
    /// to that board.
    pub(crate) fn lengthen(&mut self, mut is_new: impl FnMut(Tiles, Move) -> bool) {
        // The sequences that were the longest until now. Each has its board, and its *tail*: the
        // state for the same sequence without its first move. Their own states come last.
        let shorter = mem::take(&mut self.longest);
        let first_new_state = self.next.len();
        let shorter_states = first_new_state - shorter.len()..;
        for (state, &(board, tail)) in shorter_states.zip(&shorter) {
            for step in Move::ALL {
                let new_board = board.play(step, self.width);
                // If the move is refused after the tail, it is refused after the whole sequence.
                let new_tail = self.next[tail as usize][step as usize];
                let is_allowed = new_tail != START && is_new(new_board, step);
                let new_state = (first_new_state + self.longest.len()) as State;
                self.next[state][step as usize] = if is_allowed { new_state } else { START };
                if is_allowed {
                    self.longest.push((new_board, new_tail));
                }
            }
        }
        // After a longest sequence, the automaton must forget the oldest move to remember a new
        // one. So that sequence gets the transitions of its tail.
        self.next.reserve_exact(self.longest.len());
        for &(_, tail) in &self.longest {
            self.next.push(self.next[tail as usize]);
        }
        self.longest.shrink_to_fit();
        self.memory += 1;
    }

    /// Plays every allowed sequence of this `length` on `start`, in ASCII order, and passes the
    /// resulting boards to `visit` in batches. Stops at the first error from `visit`.
    pub(crate) fn play_all<T>(
        &self,
        start: Tiles,
        length: usize,
        visit: Visit<T>,
    ) -> Result<(), T> {
        // `descend` is compiled once for each of these widths, because with a constant width a move
        // is a few fixed shifts. The copy for 0 handles any other width.
        let descend = match self.width.columns() {
            5 => Self::descend::<5, T>,
            6 => Self::descend::<6, T>,
            7 => Self::descend::<7, T>,
            8 => Self::descend::<8, T>,
            _ => Self::descend::<0, T>,
        };
        descend(self, &BoardBatch::of(start, 1), length, visit)
    }

    /// Plays every allowed sequence of `moves_left` moves on each of the `parents`, and passes the
    /// resulting boards to `visit`. `COLUMNS` is the width, or 0 to use `self.width`.
    ///
    /// It is a depth-first search that expands a whole batch at a time, so that no branch depends
    /// on a single board.
    fn descend<const COLUMNS: usize, T>(
        &self,
        parents: &BoardBatch,
        moves_left: usize,
        visit: Visit<T>,
    ) -> Result<(), T> {
        let boards = &parents.boards[..parents.len];
        if moves_left == 0 {
            return visit(boards, &parents.steps[..parents.len]);
        }
        let width = Width::new(COLUMNS).unwrap_or(self.width);
        let mut children = BoardBatch::of(Tiles::default(), 0);
        let mut len = 0;
        for (index, (board, &state)) in boards.iter().zip(&parents.states).enumerate() {
            for (step, next) in Move::ALL.into_iter().zip(self.next[state as usize]) {
                // Always write the child, and keep it only if the move is allowed. The `%` never
                // changes `len`; it only lets the compiler drop a bounds check.
                let at = len % BATCH_SIZE;
                children.boards[at] = board.play(step, width);
                children.steps[at] = step;
                children.states[at] = next;
                len += usize::from(next != START);
            }
            let is_nearly_full = len + Move::ALL.len() > BATCH_SIZE;
            if is_nearly_full || index + 1 == parents.len {
                children.len = mem::take(&mut len);
                self.descend::<COLUMNS, T>(&children, moves_left - 1, visit)?;
            }
        }
        Ok(())
    }
}
