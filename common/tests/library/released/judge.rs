//! A puzzle with every subcommand, written with the paths and the trait items of the first release.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use common::cli::{
    Batch, Binary, Case, Check, Failure, Generate, Letters, LimitOptions, NoCommands, NoOptions,
    Puzzle, Record, Rejection, Reply, Rng, Show, Solve, Status, Threads, Validate, Verdict,
    abridged, counted, enough, generated_test, grouped, judge, main, note, read_case,
    show_progress, with_stdout, within,
};
use common::input::{
    Cases, Format, InputError, Mark, RowReader, Scanner, Squares, describe, printable,
};
use common::picture::{Card, Cue, Screen, Storyboard, Timeline, palette};
use common::search::Outcome;

/// A case is a number n, and its answer is n letters `U`.
#[derive(clap::Args, Default)]
struct Tally {
    #[command(flatten)]
    limits: LimitOptions,
    #[arg(long, value_parser = within(1..=9))]
    unused: Option<usize>,
}

const LETTERS: Letters<()> =
    Letters { parse: |letter| (letter == 'U').then_some(()), listed: "`U`" };

struct Numbers;

impl Format for Numbers {
    type Case = usize;

    fn read_case(&mut self, scanner: &mut Scanner) -> Result<Option<usize>, InputError> {
        Ok(Some(scanner.number("a number", 9)? as usize))
    }

    fn begins_case(scanner: &mut Scanner) -> bool {
        scanner.peek().is_some_and(|first| first.is_ascii_digit())
    }
}

impl Puzzle for Tally {
    const NAME: &str = "tally";
    const VERSION: &str = "1";
    const ABOUT: &str = "Count in letters";
    const INPUT: &str = "numbers";
    type Format = Numbers;
    type TestOptions = Self;
    type Commands = NoCommands;

    fn format(&self) -> Numbers {
        Numbers
    }

    fn run(command: NoCommands) -> Result<(), Failure> {
        match command {}
    }
}

impl Solve for Tally {
    type SolveOptions = NoOptions;

    fn solve(&self, &NoOptions {}: &NoOptions, batch: Batch<Self>) -> io::Result<Status> {
        let write = |number, outcome: Outcome<usize, &str>| {
            with_stdout(|out| match outcome {
                Outcome::Solved(n) => Record::solved(out, number, "U".repeat(n), n as u64)?.end(),
                Outcome::Impossible(why) => Record::impossible(out, number, why)?.end(),
                Outcome::Stopped(stop) => Record::unknown(out, number, stop)?.end(),
            })?;
            Ok(match outcome {
                Outcome::Stopped(stop) => Status::unknown(number, stop),
                _ => Status::Answered.min(Status::Unknown).min(Status::Invalid),
            })
        };
        let answer = |number, n| write(number, Outcome::Solved(n));
        match (batch.json(), self.limits.budget().limits().time()) {
            (true, _) => batch.answer(answer),
            (false, None) => batch.answer_in_bulk(|_: &mut Scanner| Ok(0), answer),
            (false, _) => {
                batch.answer_in_parallel(self.limits.limits(), |&n, _| Outcome::Solved(n), write)
            }
        }
    }

    fn invalid_line(_: usize) -> String {
        "invalid\n".into()
    }
}

impl Check for Tally {
    type Key = u64;

    fn key(&mut self, &n: &Case<Self>) -> Result<u64, String> {
        Ok(n as u64)
    }

    fn check(&self, _: usize, _: &usize, &n: &u64, reply: &mut Reply) -> Result<(), Rejection> {
        if reply.eat("#") && !reply.at_line_end() {
            reply.expect("!")?;
            reply.end_line()?;
            reply.number_line("a number", 9)?;
            return Err(reply.expected("no remark"));
        }
        match reply.moves(LETTERS, n, |_, ()| Ok(()))? {
            length if length == n => Ok(()),
            0 => Err(Rejection::Format("no letters".into())),
            _ => Err(Rejection::Answer(enough(n))),
        }
    }

    fn right_answer(&self, _: usize, &n: &usize, _: &u64) -> String {
        "U".repeat(n) + "\n"
    }
}

impl Validate for Tally {
    const CLOSING: &str = "";

    fn write_case(&self, n: &usize) -> String {
        format!("{n}\n")
    }

    fn check_promises(&self, _: &usize) -> Result<(), String> {
        Ok(())
    }

    fn begins_case(&self, _: &[u8], _: usize) -> bool {
        true
    }

    fn most_cases(&self) -> usize {
        9
    }
}

impl Generate for Tally {
    type GenOptions = NoOptions;

    fn generate(&self, _: &NoOptions, rng: &mut Rng) -> Result<usize, String> {
        Ok(rng.within(3..=3))
    }

    fn probe(&self, size: usize, rng: &mut Rng) -> Result<usize, String> {
        Ok(rng.below(size + 1))
    }

    fn simplify(&self, &n: &usize) -> Vec<usize> {
        (0..n).collect()
    }
}

impl Show for Tally {
    type Replay = usize;

    fn replay(&mut self, n: usize, moves: Option<&str>) -> Result<usize, Failure> {
        moves.map_or(Ok(n), |text| Ok(LETTERS.read(text)?.len()))
    }

    fn frames(&n: &usize, screen: Screen) -> String {
        let mut story = Storyboard::new(screen, n);
        story.still("start", screen.wrap("0"));
        story.turn('U', None, || vec![screen.paint(Screen::CAPTION, n)]);
        story.finish("U", true, "Done.")
            + &screen.paragraph(Screen::FAULT, "")
            + &screen.paragraph(Screen::SUCCESS, "")
            + &screen.ending(true, "")
    }

    fn animation(_: &usize) -> Result<String, String> {
        use palette::{ACCENT, CARD, FAINT, FAULT, INK, STAGE, STONE, SUCCESS};
        let timeline = Timeline::new(1.0);
        let keys = [ACCENT, CARD, FAINT, FAULT, INK, STAGE, STONE, SUCCESS]
            .map(|colour| (timeline.end(), colour));
        let stage = [
            timeline.tween("fill", &keys),
            timeline.switch("fill", &keys),
            timeline.travel(&[(0.0, (0.0, 0.0))]),
            timeline.zoom(&[(0.0, 1.0)]),
        ];
        let card = Card::new("Tally", timeline, vec![Cue::new('U', 0.0, false)], "Done.", true);
        Ok(card.around(&stage.concat(), (1.0, 1.0)))
    }
}

struct Glyphs(String);

impl Squares for Glyphs {
    fn expected(&self) -> &'static str {
        "`.`"
    }

    fn is_glyph(&self, glyph: char) -> bool {
        glyph == '.'
    }

    fn push(&mut self, glyph: char, _: Mark) {
        self.0.push(glyph);
    }

    fn push_many(&mut self, _: &[u8], _: usize) -> usize {
        0
    }
}

fn scanner(text: &str) -> Scanner<'_> {
    Scanner::new(text.as_bytes())
}

#[test]
fn subcommands_of_release_f23d512() -> io::Result<()> {
    // These would read the test's own arguments, or print, so only their types are checked.
    fn main_of<P: Binary>() -> fn() -> ExitCode {
        main::<P>
    }
    main_of::<Tally>();
    let _: fn(&'static str) = note;
    let _: fn(&str, u32, u64, Duration) = show_progress;
    let _: fn(&Threads) -> NonZeroUsize = Threads::count;
    let _: [fn(String) -> Failure; 3] = [Failure::Refused, Failure::Usage, Failure::Unknown];
    let _: fn(InputError) -> Failure = Failure::Input;
    let _: fn(io::Error) -> Failure = Failure::Output;

    let mut tally = Tally::default();
    let mut verdict = |output| judge(&mut tally, scanner("2\n"), scanner(output), None);
    assert!(matches!(verdict("UU\n"), Verdict::Accepted(1)));
    assert!(matches!(verdict("UUU\n"), Verdict::Rejected(_) | Verdict::Fail(_)));
    assert_eq!(generated_test::<Tally>("--seed 1").unwrap(), tally.write_test(&[3]).as_bytes());
    assert!(read_case(&tally, Path::new("no such file"), NonZeroUsize::MIN).is_err());

    let screen = Screen::new(Screen::of_stdout().width().max(80), false);
    assert!(!screen.has_colour() && Tally::frames(&1, screen).contains("Done."));
    assert!(Tally::animation(&1).is_ok_and(|svg| svg.starts_with("<svg")));

    let mut json = Vec::new();
    Record::solved(&mut json, 1, 'U', 1)?.field("a", [1, 2])?.text("b", 3)?.end()?;
    assert!(json.ends_with(b"\"moves\":\"U\",\"length\":1,\"a\":[1,2],\"b\":\"3\"}\n"));

    let (mut rng, mut items) = (Rng::new(1), [7, 7]);
    rng.shuffle(&mut items);
    assert_eq!((rng.choose(&items), rng.chance(100)), (Some(7), true));
    Ok(())
}

#[test]
fn wording_of_release_f23d512() {
    assert_eq!([grouped(1450), counted(2, "move"), enough(1)], ["1,450", "2 moves", "1 is enough"]);
    assert_eq!([abridged("ab".chars()), printable("ab"), describe(Some('a'))], ["ab", "ab", "`a`"]);
}

#[test]
fn input_of_release_f23d512() -> Result<(), InputError> {
    let mut cases: Cases<Numbers> = Tally::default().cases(scanner("1 2"));
    assert_eq!((cases.next(), cases.number(), cases.warnings().len()), (Some(Ok(1)), 1, 0));
    assert_eq!(Cases::new(scanner("2"), Numbers).only()?, 2);

    let mut text = scanner("ab cd,\n7 x\n..\n..\n");
    assert!(text.has_more() && text.ahead(2).starts_with(b"ab") && !text.buffered().is_empty());
    assert!(text.bump() == Some('a') && text.eat('b') && text.skip_spaces() == Some('c'));
    assert!(text.looking_at("cd") && text.eat_word("cd"));
    text.skip_gap(|ch| ch == ',');
    text.skip_blank();
    assert_eq!(text.number_or("a number", 9, String::new)?, 7);
    text.advance(1);
    let mark: Mark = text.mark();
    text.warn(mark, "odd");
    let error = text.error_at(mark, "bad").recoverable();
    assert_eq!((error.message(), error.case(), error.line(), error.column()), ("bad", None, 2, 3));
    assert!(error.is_recoverable() && !text.expected("a row").is_recoverable());
    text.advance_lines(2, 1);

    let (reader, mut glyphs) = (RowReader::new(&text), Glyphs(String::new()));
    let cols = RowReader::first_row(&mut text, 9, &mut glyphs)?;
    reader.row(&mut text, 1, cols, &mut glyphs)?;
    assert_eq!(glyphs.0, "....");
    Ok(())
}

#[test]
fn release_3a90867() -> Result<(), InputError> {
    // The second release gave the same items new paths.
    #[expect(unused_imports, reason = "an import is enough to check a path")]
    use common::judge::{
        Case, Failure, Puzzle,
        batch::{Batch, Record, Status},
        commands::{
            Binary, Check, Cli, Generate, Letters, Rejection, Reply, Rng, Show, Solve, Validate,
            Verdict, judge, main,
        },
        input::{
            Cases, Format, InputError, Line, Mark, RowReader, Scanner, Squares, describe, printable,
        },
        options::{LimitOptions, NoCommands, NoOptions, Threads, positive, within},
        picture::{Card, Cue, Screen, Storyboard, Timeline, palette},
        terminal::{note, with_stdout},
    };

    let _: fn() -> ExitCode = || {
        Cli::<Tally>::new().with_check().with_validate().with_gen().with_stress().with_show().run()
    };
    let _: fn() -> Cli<Tally> = Cli::default;
    let _: fn(usize, &'static str) -> Status = Status::unknown_because;
    let _: fn(&mut usize, Vec<String>) = Tally::entitle;
    const { assert!(!Tally::HAS_TITLES && !Tally::USES_THREADS) };
    assert_eq!(positive("1"), Ok(NonZeroUsize::MIN));

    let line = Line::new("A title", true);
    assert!(line.as_str() == "A title" && line.is_at_top() && Numbers.is_text(line));
    assert!(!line.shows_numbers() && !line.shows_row(|glyph| glyph == '.'));
    let mut cases = Cases::new(scanner("A title\n1\n"), Numbers);
    assert_eq!((cases.next(), cases.take_title()), (Some(Ok(1)), vec!["A title".into()]));

    let mut text = scanner("..\n");
    let mark = text.mark();
    let first_line = text.lines_ahead().next();
    assert_eq!(first_line, text.line_at(mark));
    assert_eq!(text.unwanted_count(mark).line(), 1);
    assert_eq!(RowReader::new(&text).measure_row(&mut text, 9, &mut Glyphs(String::new()))?, 2);
    Ok(())
}
