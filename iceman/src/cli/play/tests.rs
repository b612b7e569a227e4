//! The game, played without a terminal.

use std::thread;
use std::time::Duration;

use common::judge::picture::Screen;
use common::judge::text::spell;
use insta::assert_snapshot;
use itertools::Itertools;

use super::advisor::Advisor;
use super::game::{Action, Game};
use super::{levels, view};
use crate::search::portfolio::Wanted;
use crate::{Answer, Budget, Limits, Move, Outcome, reference};

/// A game at the start of the built-in level with this index.
fn game(level: usize) -> Game {
    Game::new(levels::built_in().unwrap(), level + 1).unwrap()
}

/// Runs the solver until the game has no more questions.
fn answer_all_questions(game: &mut Game) {
    while let Some((room, wanted)) = game.question() {
        let outcome = crate::solve(&room, &mut Budget::default());
        game.learn((room, wanted), outcome.map(Answer::shortest));
    }
}

fn play(game: &mut Game, letters: &str) {
    for letter in letters.chars() {
        game.act(Action::Play(Move::from_letter(letter).unwrap()));
    }
}

fn notice(game: &Game) -> String {
    let (_style, text) = view::notice(game);
    text
}

/// The lines on a screen of this size, without colour.
fn screen_lines(game: &Game, width: usize, height: usize) -> Vec<String> {
    let has_colour = false;
    view::draw(game, Screen::new(width, has_colour), height)
}

fn picture(game: &Game, width: usize, height: usize) -> String {
    screen_lines(game, width, height).join("\n")
}

#[test]
fn hints_win_every_built_in_room_by_the_reference_rules() {
    let mut game = game(0);
    let mut wins = Vec::new();
    for _ in levels::built_in().unwrap() {
        let mut plain = reference::read(&game.room().to_string()).remove(0);
        answer_all_questions(&mut game);
        game.act(Action::Hint);
        while let Some(hint) = notice(&game).strip_prefix("Hint: ") {
            plain = plain.play(hint.chars().next().unwrap());
            play(&mut game, &hint[..1]);
            game.act(Action::Hint);
        }
        assert!(plain.is_won() && notice(&game).starts_with("Won"));
        wins.push(format!("{}: {}", game.level().title, spell(&game.moves())));
        game.act(Action::Proceed);
    }
    assert_snapshot!(wins.join("\n"));
}

#[test]
fn undo_redo_and_restart_keep_the_moves_until_a_new_one() {
    let mut game = game(1);
    play(&mut game, ">R>");
    let mut after = |action| {
        game.act(action);
        spell(&game.moves())
    };
    assert_eq!(after(Action::Undo), ">R");
    assert_eq!(after(Action::Redo), ">R>");
    assert_eq!(after(Action::Redo), ">R>");
    assert_eq!(after(Action::Restart), "");
    assert_eq!(after(Action::Undo), "");
    assert_eq!(after(Action::Redo), ">");
    assert_eq!(after(Action::Cast), ">>");
    assert_eq!(after(Action::Redo), ">>");
    assert_eq!(after(Action::Proceed), ">>");
    assert_eq!(after(Action::Previous), "");
}

#[test]
fn a_lost_room_is_noticed_and_undo_revives_it() {
    let mut game = game(1);
    play(&mut game, "R");
    game.act(Action::Hint);
    assert_eq!(notice(&game), "Thinking…");
    answer_all_questions(&mut game);
    play(&mut game, "R");
    assert_eq!(notice(&game), "The room can no longer be won. Undo, or start over.");
    game.act(Action::Restart);
    assert_eq!(notice(&game), "");
}

#[test]
fn the_advisor_cancels_a_running_search_for_a_newer_question() {
    let hard = include_str!("../../../tests/fixtures/endless.in").parse().unwrap();
    let easy = game(0).room();
    // The hard search has time to start, but it needs seconds to reach the memory limit. If it were
    // not cancelled, that limit would be the first answer.
    let mut advisor = Advisor::start(Limits::default().with_memory(256 << 20));
    advisor.consider(Some((hard, Wanted::FirstShortest)));
    thread::sleep(Duration::from_millis(50));
    advisor.consider(Some((easy, Wanted::Any)));
    let ((first, _), _) = advisor.answers.recv().unwrap();
    assert_eq!(first, easy);
}

#[test]
fn any_answer_gives_hints_until_the_shortest_is_known() {
    let mut game = game(1);
    let start = game.room();
    let Outcome::Solved(moves) = crate::solve(&start, &mut Budget::default()) else { panic!() };
    game.learn((start, Wanted::Any), Outcome::Solved(Answer { moves, at_least: 3 }));
    game.act(Action::Hint);
    assert_eq!(notice(&game), "Hint: > (cast right); at most 8 moves to go.");
    assert_eq!(game.question(), Some((start, Wanted::FirstShortest)));
    answer_all_questions(&mut game);
    assert_eq!(notice(&game), "Hint: > (cast right); 8 moves to go.");
}

#[test]
fn starting_over_takes_an_edited_file_and_survives_a_broken_one() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let read = |text: &str| {
        std::fs::write(&file, text).unwrap();
        levels::read_again(file.path(), 3)
    };
    let rooms = "3 4 XXXX X@#X XXXX\n3 4 XXXX X@.X XXXX\n\nThe gap\nWalk.\nXXXXX\nX@.#X\nXXXXX\n";
    let mut game = Game::new(read(rooms).unwrap(), 3).unwrap();
    assert!(picture(&game, 80, 24).starts_with("Iceman 2/2: The gap\nWalk."));

    game.reload(read(&rooms.replace("X@.#X", "X#.@X")));
    play(&mut game, "LL");
    assert_eq!(notice(&game), "Won!");

    game.act(Action::Restart);
    game.reload(read(&rooms.replace("X@.#X", "X@..X")));
    assert!(notice(&game).starts_with("The file was not read again"));
    assert!(notice(&game).ends_with("has no `#`."));
    game.act(Action::Previous);
    assert_eq!(game.level().title, "Case 1");
}

#[test]
fn the_screen_fits_any_window() {
    let mut game = game(1);
    answer_all_questions(&mut game);
    play(&mut game, ">R");
    game.act(Action::Hint);
    for (width, height) in (1..60).cartesian_product(0..30) {
        let lines = screen_lines(&game, width, height);
        assert!(lines.len() <= height);
        assert!(lines.iter().all(|line| line.chars().count() <= width));
    }
    let pictures = [(80, 24), (40, 11), (20, 4)].map(|(cols, rows)| picture(&game, cols, rows));
    assert_snapshot!(pictures.join("\n--------\n"));
}
