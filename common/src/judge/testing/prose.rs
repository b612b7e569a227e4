//! A property test of the text between cases: prose is skipped, and a case is never skipped.

use itertools::Itertools;

use crate::input::{Cases, Scanner};
use crate::judge::{Puzzle, Rng};

/// Titles, remarks and decorations, as people write them. Several hold some puzzle's glyphs.
#[rustfmt::skip]
const PROSE: &[&str] = &[
    "Box", "Xbox", "Ox", "Level XX", "X marks the spot", "# 1", "#2", "## 12 ##", "3.",
    "P2730", "# P2730", "HDU 1430", "UVa 12112", "1) A small one", "1. Right", "Example #2.",
    "### Input ###", "## [Easy] \"Two\"", "# ----------", "-----", "```text", "[x] done", "[easy]",
    "Returns: \"RDR\"", "k is 3, or 4", "That takes 3 moves, in 2 ways...", "...and (so) on...",
    "It is slow (in C#).", "e.g. this one", "I'm sure it's won", "A cell is '.' or '#'.",
    "See [the rules](../../rules.md)", "Left, right (and so on)", "Saved on 2024-01-15 at 10:30",
    "Use {braces}", "Level VIII", "Saved on 15/01/2024", "(c)2010, TopCoder, Inc.", "```c++",
    "The first room", "The third push", "www.example.com",
    "样例 #1", "# 🧊 Ice", "Уровень 2", "第3题", "(7)", "12:", "v2.0", "/* room 4 */", "Brrr",
    "Map 2 (4 x 6)", "Room 2: 9 x 9, 15 moves", "Mar 3, 2021", "Drawn on 1996-07-25", "* * *",
    "CPU: 2000/1000 ms (C/Python)    RAM: 131072/65535 K", "Tries (all): 9021    Solved: 3377",
    "用时 0.25s 空间 512.00MB", "Memory: 262144 KB", "Tue Jun 4 09:12:45 UTC 2019", "(b)", "二、",
    "=== 7 ===", "('.' is empty)", "https://example.com/record/12345678", "|---|--:|",
    "// --- Test 9 ---", "==> 2.in <==", "Solved in C#.", "예제 2", "مثال ١",
    "输入\n输出", "输入：\n\n输出：", "입력\n출력",
];

/// The first glyphs of some alphabets and sets of symbols, in which a case may be drawn instead.
const OTHER_GLYPHS: [char; 9] = ['a', 'K', 'А', 'α', 'Ａ', '０', '一', '█', '🧱'];

/// Asserts, for seeded mixes of the cases of `test` with other lines, that
///
/// - prose between the cases changes nothing, and
/// - a case in other punctuation or glyphs is read or is an error, so that no later case is renumbered.
pub fn assert_no_case_is_lost(puzzle: &impl Puzzle, test: &str) {
    let read = |input: &str| -> Vec<Option<String>> {
        let cases = Cases::new(Scanner::new(input.as_bytes()), puzzle.format());
        cases.map(|case| Some(puzzle.write_case(&case.ok()?))).collect()
    };
    check_mixes(&read, test);
}

/// Makes many inputs of three cases from `test`, with prose between them, and asserts that each is
/// read as those three cases, or stops with an error no earlier than a case in another notation.
/// `read` gives each case of an input as the judge writes it, or `None` for an error.
fn check_mixes(read: &dyn Fn(&str) -> Vec<Option<String>>, test: &str) {
    let cases: Vec<String> = read(test).into_iter().map(Option::unwrap).collect();
    let mut rng = Rng::new(1);
    for round in 0..2000 {
        let chosen = [(); 3].map(|()| &cases[rng.below(cases.len())]);
        // In every second round, one of the cases is written in another notation.
        let odd_one = (round % 2 == 1).then(|| rng.below(chosen.len()));
        let mut input = String::new();
        for (index, case) in chosen.into_iter().enumerate() {
            // No line comes twice in a row, because two lines alike could be taken for rows of a case.
            for line in (0..rng.below(3)).map(|_| pick(PROSE, &mut rng)).dedup().collect_vec() {
                input += line;
                input += pick(&["\n", "\n\n"], &mut rng);
            }
            if odd_one == Some(index) {
                input += &punctuate(case, &mut rng);
            } else {
                input += case;
            }
        }

        let found = read(&input);
        let before_error = found.iter().map_while(Option::as_ref).collect_vec();
        // An error is allowed only at the case in another notation, or after it.
        let failed_at_odd_one = found.len() > before_error.len()
            && odd_one.is_some_and(|index| before_error.len() >= index);
        let expected = if failed_at_odd_one { &chosen[..before_error.len()] } else { &chosen };
        assert_eq!(before_error, expected, "in this input:\n{input}");
    }
}

/// A `case` in a random notation: each row has a label and brackets, and punctuation between its
/// squares. The header is left out or put into words, so that the parser can recognise the case
/// only by its rows.
fn punctuate(case: &str, rng: &mut Rng) -> String {
    let label = pick(&["", "", "> ", "row: ", "start = "], rng);
    let (open, close) = pick(
        &[("", ""), ("", ""), ("|", "|"), ("\"", "\""), ("('", "')"), ("<", ">"), ("`", "`")],
        rng,
    );
    let between_squares = pick(&["", "", " ", "|", "-", ", ", "/", ";", "_", "·"], rng);
    let header = pick(&["", "with 3 rows, 4 columns\n"], rng);

    let mut rows = case.lines().collect_vec();
    // A case of one or two lines is a Magic Board, which has no header.
    let has_header = case.lines().count() > 2;
    if has_header {
        rows.remove(0);
    }
    // Half of the time the glyphs are replaced: the case's first glyph by `other`, its second
    // distinct glyph by the character after `other`, and so on.
    let own = rows.concat().replace(' ', "");
    let other = rng.chance(50).then(|| pick(&OTHER_GLYPHS, rng));
    // A few letters within a line are a word, to any reader. So rows of letters get a line each.
    let is_letter = other.is_some_and(char::is_alphanumeric);
    let between_rows = if is_letter { "\n" } else { pick(&["\n", "\n", ", ", " / "], rng) };
    let swap = |glyph| {
        let index = own.chars().unique().position(|own_glyph| own_glyph == glyph)?;
        char::from_u32(other? as u32 + index as u32)
    };
    let write_row = |row: &str| {
        let row: String = row.chars().map(|glyph| swap(glyph).unwrap_or(glyph)).collect();
        // The tiles of a wide board are numbers, with spaces between them.
        let squares = if row.contains(' ') {
            let between_tiles = if between_squares.is_empty() { "-" } else { between_squares };
            row.split(' ').join(between_tiles)
        } else {
            row.chars().join(between_squares)
        };
        format!("{label}{open}{squares}{close}")
    };
    format!("{header}{}\n", rows.into_iter().map(write_row).join(between_rows))
}

fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.below(choices.len())]
}
