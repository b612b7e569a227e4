//! `show --bound`: a frame for each turn of the [relaxed game](crate::search::heuristic).

use anstyle::{AnsiColor, Style};
use common::grid::{Bitboard, Bits32x32, Pos};
use common::judge::picture::{Ending, Screen, Storyboard};
use common::judge::text::counted;
use common::judge::{Effort, Failure, ShowArgs, print};

use super::Iceman;
use super::playback::Playback;
use crate::room::{Scene, places};
use crate::search::heuristic::Relaxed;
use crate::{Outcome, Room, Square};

const LEGEND: [&str; 6] = [
    "In a turn he makes every move at once, and nothing is ever taken away.",
    "@ he may stand here",
    "o there may be ice here, and the square may be empty",
    "& both of those",
    "O ice that is certainly still here",
    "Not drawn: which joins may be broken, and which ice he may be able to climb.",
];

/// Prints the relaxed game from the room after `--moves`, and then its bound beside the true length.
pub(super) fn show(args: &ShowArgs, effort: &Effort) -> Result<u8, Failure> {
    let (_, start, letters) = args.read(&Iceman::First)?;
    let playback = Playback::of_letters(start, letters.as_deref().unwrap_or(""));
    let room = playback.end;
    let first_caption = match letters {
        Some(_) => format!("move {}", playback.moves.len()),
        None => "start".into(),
    };
    let screen = Screen::of_stdout();
    // Every frame is a still, so the story has no moves.
    let mut story = Storyboard::new(screen, 0);
    story.still(&first_caption, draw(&room, screen, |pos| room.square(pos).glyph()));
    let end = draw_turns(&room, screen, &mut story);

    // The search for the true length can take long, so the frames are shown before it.
    let no_ending = Ending::fails(String::new());
    let frames = story.finish("", &no_ending);
    let legend = LEGEND.map(|line| screen.paragraph(Style::new(), line)).concat();
    print(&format!("{frames}{legend}\n"))?;

    match end {
        End::Arrives { turn } => print_beside_true_length(turn, &room, screen, effort),
        End::Stuck { turn } => {
            let text = format!(
                "Turn {turn} adds nothing, so he can never arrive: the room is impossible."
            );
            print(&screen.ending(&Ending::fails(text)))
        }
    }
}

/// How the relaxed game ends.
enum End {
    /// After this turn he may be on the destination.
    Arrives { turn: u32 },
    /// This turn adds nothing.
    Stuck { turn: u32 },
}

/// Plays the relaxed game from `room` to its end, and adds a frame to `story` for each turn.
fn draw_turns(room: &Room, screen: Screen, story: &mut Storyboard) -> End {
    let Scene { terrain, state } = room.resized::<Bits32x32>();
    let mut relaxed = Relaxed::of(&terrain, &state);
    let mut turn = 0;
    while !relaxed.iceman.meets(terrain.destination) {
        let (after, _) = relaxed.after_turn(&terrain);
        turn += 1;
        story.still(&format!("turn {turn}"), draw_turn(room, &after, screen));
        if after == relaxed {
            return End::Stuck { turn };
        }
        relaxed = after;
    }
    End::Arrives { turn }
}

/// Solves `room`, and prints its `bound` beside the result.
fn print_beside_true_length(
    bound: u32,
    room: &Room,
    screen: Screen,
    effort: &Effort,
) -> Result<u8, Failure> {
    let say = |ending: Ending| print(&screen.ending(&ending));
    match effort.search(None, |budget| crate::solve(room, budget)) {
        Outcome::Solved(answer) => {
            let length = counted(answer.len() as u64, "move");
            let text = format!("The bound is {bound}, and the shortest answer has {length}.");
            say(Ending { text, wins: true })
        }
        Outcome::Impossible(proof) => {
            let text = format!("The bound is {bound}, but the room is impossible: {proof}.");
            say(Ending::fails(text))
        }
        Outcome::Stopped(stop) => {
            let text = format!("The bound is {bound}, and the true length is unknown.");
            say(Ending::fails(text))?;
            Err(Failure::Unknown(stop.to_string()))
        }
    }
}

/// The rows of `relaxed`, in the glyphs of the [`LEGEND`].
fn draw_turn(room: &Room, relaxed: &Relaxed<Bits32x32>, screen: Screen) -> Vec<String> {
    let list = |squares: Bits32x32| places(squares).collect::<Vec<_>>();
    let iceman = list(relaxed.iceman);
    let ice = list(relaxed.ice);
    let empty = list(relaxed.empty);
    draw(room, screen, |pos| {
        let is_destination = pos == room.destination();
        if iceman.contains(&pos) {
            if ice.contains(&pos) && !is_destination { '&' } else { '@' }
        } else if ice.contains(&pos) {
            if empty.contains(&pos) { 'o' } else { 'O' }
        } else if is_destination {
            '#'
        } else if room.square(pos) == Square::Rock {
            'X'
        } else {
            '.'
        }
    })
}

/// The rows of a picture of the size of `room`, with a colour for each kind of glyph.
fn draw(room: &Room, screen: Screen, glyph_at: impl Fn(Pos) -> char) -> Vec<String> {
    let paint = |glyph| {
        let style = match glyph {
            'X' | '.' => Style::new().dimmed(),
            '@' | '&' => AnsiColor::Yellow.on_default().bold(),
            '#' => Screen::SUCCESS,
            _ => AnsiColor::Cyan.on_default(),
        };
        screen.paint(style, glyph)
    };
    let draw_row = |row| (0..room.cols()).map(|col| paint(glyph_at(Pos::new(row, col)))).collect();
    (0..room.rows()).map(draw_row).collect()
}
