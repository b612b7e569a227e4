//! Draws the game as lines of text that fit the window.

use anstyle::{AnsiColor, Style};
use common::judge::picture::Screen;
use common::judge::text::{counted, spell};

use super::game::{Advice, Game};
use crate::cli::show;
use crate::{Move, Outcome};

const KEYS: &str = "← → or L R go, < > or ↓ make or melt ice";
const LEGEND: &str = "@@ iceman, ## destination, [] lone ice, [==] joined ice";

/// A part of the screen: its rank, and its lines. Parts with a higher rank are left out first, and
/// rank 0 is never left out.
type Part = (u8, Vec<String>);
const MAX_RANK: u8 = 5;

/// The lines to show. If the window is too short, the least important parts are left out.
pub(super) fn draw(game: &Game, screen: Screen, height: usize) -> Vec<String> {
    if game.level().room.cols() <= screen.width() {
        let parts = parts(game, screen);
        for max_rank in (0..=MAX_RANK).rev() {
            let kept = parts.iter().filter(|(rank, _)| *rank <= max_rank);
            let lines: Vec<String> = kept.flat_map(|(_, lines)| lines.clone()).collect();
            if lines.len() <= height {
                return lines;
            }
        }
    }
    let mut lines = screen.wrap("The window is too small. Q quits.");
    lines.truncate(height);
    lines
}

/// Every part of the screen, from the top down.
fn parts(game: &Game, screen: Screen) -> Vec<Part> {
    let lines =
        |style, text: &str| screen.paragraph(style, text).lines().map(String::from).collect();
    let level = game.level();
    let (number, levels) = game.progress();
    let progress = if levels > 1 { format!(" {number}/{levels}") } else { String::new() };
    let more_keys = if levels > 1 { "N next, P previous, " } else { "" };
    let moves = game.moves();
    let recent_moves = &moves[moves.len().saturating_sub(screen.width())..];
    let (style, notice) = notice(game);
    let faint = Style::new().dimmed();
    let gap = || vec![String::new()];
    // The number of each part is its rank: see `Part`.
    vec![
        (2, lines(Screen::CAPTION, &format!("Iceman{progress}: {}", level.title))),
        (4, lines(Style::new(), &level.lesson)),
        (5, gap()),
        (0, show::frame(&game.room(), &[], screen)),
        (5, gap()),
        (0, lines(Style::new(), &score(game))),
        (3, vec![spell(recent_moves)]),
        (0, if notice.is_empty() { gap() } else { lines(style, &notice) }),
        (5, gap()),
        (1, lines(faint, KEYS)),
        (1, lines(faint, &format!("U undo, Y redo, S start over, H hint, {more_keys}Q quit"))),
        (4, lines(faint, if screen.has_colour() { LEGEND } else { "" })),
    ]
}

/// The line with the moves made so far, and what is known of the fewest that win the level.
fn score(game: &Game) -> String {
    let best = match game.optimum() {
        None => "being worked out".into(),
        Some(Outcome::Solved(best)) if best.is_shortest() => best.at_least.to_string(),
        Some(Outcome::Solved(best)) => format!("{} to {}", best.at_least, best.moves.len()),
        Some(Outcome::Impossible(_)) => "none".into(),
        Some(Outcome::Stopped(stop)) => format!("over {}", stop.longer_than),
    };
    format!("Moves {}, best {best}", game.moves().len())
}

/// The message to the player, which may be empty, and its style.
pub(super) fn notice(game: &Game) -> (Style, String) {
    let advice = AnsiColor::Yellow.on_default().bold();
    if let Some(why) = &game.reload_error {
        (Screen::FAULT, format!("The file was not read again: {why}."))
    } else if game.room().is_won() {
        (Screen::SUCCESS, congratulation(game))
    } else if game.is_lost() && game.moves().is_empty() {
        (Screen::FAULT, "This room cannot be won.".into())
    } else if game.is_lost() {
        (Screen::FAULT, "The room can no longer be won. Undo, or start over.".into())
    } else if game.wants_hint {
        (advice, game.hint().map_or("Thinking…".into(), hint))
    } else {
        (advice, game.idle.map_or(String::new(), |idle| format!("Nothing happens: {idle}.")))
    }
}

/// The hint for a position that is neither won nor lost.
fn hint(advice: &Advice) -> String {
    let Outcome::Solved(answer) = advice else {
        return "No hint: the search reached its limit.".into();
    };
    let step = answer.moves[0];
    let moves_left = counted(answer.moves.len() as u64, "move");
    let words = match step {
        Move::CastLeft => "cast left",
        Move::CastRight => "cast right",
        Move::GoLeft => "go left",
        Move::GoRight => "go right",
    };
    let most = if answer.is_shortest() { "" } else { "at most " };
    format!("Hint: {step} ({words}); {most}{moves_left} to go.")
}

fn congratulation(game: &Game) -> String {
    let praise = match game.optimum() {
        Some(Outcome::Solved(best)) if best.at_least as usize == game.moves().len() => {
            "Won, in the fewest moves!"
        }
        Some(Outcome::Solved(best)) if best.moves.len() < game.moves().len() => {
            "Won! There is a shorter way."
        }
        _ => "Won!",
    };
    let (number, levels) = game.progress();
    if number < levels { format!("{praise} Enter for the next room.") } else { praise.into() }
}
