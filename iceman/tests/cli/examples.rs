//! The pictures in the lessons on the puzzle's page are true of the code.

#[allow(dead_code, reason = "its search and its `main` are not needed")]
#[path = "../../examples/relaxed.rs"]
mod relaxed;

use common::search::{Budget, Outcome, fringe};
use itertools::Itertools;

use crate::{ICEMAN, manual};

/// `relaxed.rs` also flags the squares that something only passes through, and `show --bound` does
/// not. In this room there are none.
const ROOM: &str = "4 6\nXXXXXX\nX@.OXX\nXXXO#X\nXXXXXX\n";

/// The frames of `show --bound`, side by side under their captions.
fn picture() -> String {
    ICEMAN.output("show --bound", ROOM).split_once("\n\n").unwrap().0.to_owned()
}

#[test]
fn the_example_and_the_binary_agree_turn_by_turn() {
    let picture = picture();
    let mut lines = picture.lines();
    let _captions = lines.next();
    // Each line of the picture holds one row of every frame.
    let rows = lines.map(|line| line.split_whitespace().collect_vec()).collect_vec();
    let frame_after = |turn: usize| rows.iter().map(|row| row[turn]).join("");
    let turns = rows[0].len() - 1;

    let room = relaxed::read(ROOM).remove(0);
    assert_eq!(room.fewest_moves_left(), Some(turns));

    let destination = frame_after(0).find('#').unwrap();
    let mut flags = relaxed::Relaxed::of(&room);
    for turn in 1..=turns {
        flags = flags.turn();
        let frame = frame_after(turn);
        let drawn_as = |glyphs: &str| frame.chars().map(|it| glyphs.contains(it)).collect_vec();
        assert_eq!(flags.iceman, drawn_as("@&"), "turn {turn}");
        // The binary does not draw ice on the destination.
        let mut ice = flags.ice.clone();
        ice[destination] = false;
        assert_eq!(ice, drawn_as("Oo&"), "turn {turn}");
        assert_eq!(flags.empty, drawn_as(".#@o&"), "turn {turn}");
    }
}

#[test]
fn the_relaxed_game_in_the_docs_is_current() {
    let Some(page) = manual("docs/iceman.md") else { return };
    assert!(page.contains(&picture()), "{}", picture());
}

fn after(room: &relaxed::Room, moves: &str) -> relaxed::Room {
    let mut room = room.clone();
    moves.chars().for_each(|step| room.play(step));
    room
}

#[test]
fn the_trace_of_fringe_search_in_the_docs_is_current() {
    const EXAMINED: [&str; 6] = ["", "<", ">", "<>", "<L", "<LR"];
    const NEVER_EXAMINED: [&str; 5] = ["><", ">>", "<>>", "<>L", "<LR<"];
    let start = relaxed::read("5 5 XXXXX X.O#X X.@XX X.XOX XXXXX").remove(0);

    let mut examined = Vec::new();
    let successors = |room: &relaxed::Room| {
        examined.push(room.clone());
        ["<", ">", "L", "R"].map(|step| (step, after(room, step)))
    };
    let bound = |room: &relaxed::Room| room.fewest_moves_left().map(|bound| bound as u32);
    let is_won = relaxed::Room::is_won;
    let outcome = fringe(start.clone(), successors, bound, is_won, &mut Budget::default());
    assert_eq!(outcome, Outcome::Solved(vec!["<", "L", "R", "R"]));
    assert_eq!(examined, EXAMINED.map(|moves| after(&start, moves)));

    let Some(page) = manual("docs/iceman.md") else { return };
    for moves in EXAMINED.into_iter().chain(NEVER_EXAMINED) {
        let estimate = moves.len() + after(&start, moves).fewest_moves_left().unwrap();
        let path = if moves.is_empty() { "start" } else { moves };
        assert!(page.contains(&format!(" {path} {estimate}")), "{path} {estimate}");
    }
}
