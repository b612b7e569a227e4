//! A line between cases is skipped, unless it has the shape of a case.
//!
//! Take the words out of a line. A damaged or labelled case leaves much in one *gap* between them,
//! and a title leaves little. A picture in letters leaves nothing, so it is told by the line above.
//!
//! ```text
//! Room 2 (4 x 6)    skipped: the gap is `2 (4 x 6)`
//! row: ".#"         refused: the gap has two loose symbols
//! Soo
//! xoG               refused: it lines up with `Soo`, and they use few glyphs
//! ```

use itertools::Itertools;

use super::Format;

/// The most letters and numbers in a title's gap, as in `III` and `2: 9 x 9, 15`.
const MAX_LETTERS: usize = 3;
const MAX_NUMBERS: usize = 4;
/// The most digits in a word, such as `P2730`. The smallest board has more.
const MAX_WORD_DIGITS: usize = 5;
/// Marks that draw a line when they are repeated.
const STROKES: &str = "-=*~_/+─━═—";
/// Marks that surround or end things.
const PUNCTUATION: &str = "()[]<>/\"'`,;:!?“”‘’«»（）【】《》「」，。、；：！？\u{FE0F}";

/// The kinds of line that are skipped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Words,
    /// A line of a sample's output: it ends in an answer.
    Output,
    /// The number of an item, such as `#3` or `(b)`.
    Label,
    Divider,
    CodeFence,
}

/// The kind of a trimmed `line`, or `None` if it may be part of a case.
pub(super) fn kind_of(line: &str, format: &impl Format) -> Option<Kind> {
    let language = line.strip_prefix("```").map(|name| name.trim_end_matches(['+', '#']));
    if language.is_some_and(|name| name.chars().all(char::is_alphanumeric)) {
        return Some(Kind::CodeFence);
    } else if format.is_answer(line) {
        return Some(Kind::Output);
    } else if is_divider(line) {
        return Some(Kind::Divider);
    }
    let is_answer = |token: &str| !is_number(token) && format.is_answer(token.trim_matches('"'));
    let text = line.strip_prefix('#').map_or(line, |heading| heading.trim_matches(['#', ' ']));
    let gaps = gaps(text, &is_answer);
    let is_data = |gap: &String| is_crowded(gap) || format.resembles_case(gap);
    if gaps.iter().any(is_data) || has_three_rows(text) {
        None
    } else if gaps.len() == 1 {
        // One gap means that the line has no word. A bare number may be part of a case.
        (is_label(text) && !line.chars().all(char::is_numeric)).then_some(Kind::Label)
    } else {
        Some(if is_answer(last_word(text)) { Kind::Output } else { Kind::Words })
    }
}

/// What stands around the words of `text`. An answer, a link and a date count as words.
fn gaps(text: &str, is_answer: &dyn Fn(&str) -> bool) -> Vec<String> {
    // `text` with a newline in the place of each word.
    let mut masked = String::from(" ");
    for token in text.split_whitespace() {
        let is_link = ["://", "www.", "]("].iter().any(|sign| token.contains(sign));
        if is_link || is_answer(token) || is_date(token) {
            masked.push('\n');
        } else {
            for (_, run) in &token.chars().chunk_by(|&ch| is_letter(ch) || ch.is_numeric()) {
                let run: String = run.collect();
                masked += if is_word(&run) { "\n" } else { &run };
            }
        }
        masked.push(' ');
    }
    masked.split('\n').map(String::from).collect()
}

/// Whether `run` has two different letters, or is a name such as `P2730`. One repeated letter is a
/// picture's wall, unless it is U+FFFD: that replaces bytes which are not UTF-8, and may differ.
fn is_word(run: &str) -> bool {
    let digits = run.matches(char::is_numeric).count();
    let is_spelt = !run.matches(is_letter).all_equal() || run.contains(char::REPLACEMENT_CHARACTER);
    digits <= MAX_WORD_DIGITS && (is_spelt || digits > 0 && run.starts_with(is_letter))
}

/// Whether `gap` holds enough to be a row of squares or a case's header, or has a NUL (not text).
fn is_crowded(gap: &str) -> bool {
    let has_three_numbers_in_a_row =
        gap.split_whitespace().map(is_number).tuple_windows().any(|(a, b, c)| a && b && c);
    gap.contains('\0')
        || gap.matches(is_letter).count() > MAX_LETTERS
        || numbers(gap).count() > MAX_NUMBERS
        || has_three_numbers_in_a_row
        || gap.split(char::is_alphanumeric).any(is_row_of_symbols)
}

/// Whether `marks`, which stand between letters or digits, could be squares. A title has at most
/// three symbols that touch a word, as in `Well...`, and one loose symbol or line.
fn is_row_of_symbols(marks: &str) -> bool {
    // A repeated stroke counts as one symbol, and punctuation or a quote's full stop as none.
    let count_symbols = |group: &str| {
        let symbols = group.trim_end_matches("'.").chars().filter(|&ch| !PUNCTUATION.contains(ch));
        symbols.dedup_by(|&a, &b| a == b && STROKES.contains(a)).count()
    };
    let counts = marks.split(' ').map(count_symbols).collect_vec();
    // The first and the last group touch a word. The others are loose.
    let loose: usize = counts.iter().skip(1).dropping_back(1).sum();
    loose > 1 || counts.iter().any(|&symbols| symbols > 3)
}

/// Whether three words in a row look like a picture's rows: they have one length, and use each
/// glyph at least three times on average.
fn has_three_rows(text: &str) -> bool {
    let words = text.split(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word.chars().collect_vec()).tuple_windows().any(|(a, b, c)| {
        let different = a.iter().chain(&b).chain(&c).unique().count();
        a.len() > 2 && a.len() == b.len() && b.len() == c.len() && different <= a.len()
    })
}

/// Whether `text` is like `b)`, or is a small number with decoration and at most one other character.
fn is_label(text: &str) -> bool {
    let is_decoration = |ch| ch == ' ' || STROKES.contains(ch) || PUNCTUATION.contains(ch);
    let others = text.matches(|ch: char| !ch.is_numeric() && !is_decoration(ch)).count();
    let is_numbered = numbers(text).exactly_one().is_ok_and(|number| number.chars().count() <= 3);
    let is_lettered = !text.contains(char::is_numeric) && text.ends_with([')', '）', '、']);
    is_numbered && others <= 1 || is_lettered && others == 1
}

/// Whether `line` is one stroke, repeated, perhaps in a Markdown table.
fn is_divider(line: &str) -> bool {
    let marks = line.trim_start_matches("# ").replace([' ', '|', ':'], "");
    marks.len() > 1 && marks.starts_with(|ch| STROKES.contains(ch)) && marks.chars().all_equal()
}

/// Whether `token` is a date with a year, or a time such as `10:30:59`.
fn is_date(token: &str) -> bool {
    let core = token.trim_matches(|ch: char| !ch.is_alphanumeric());
    let has_year = numbers(core).any(|number| matches!(number.parse(), Ok(1900..2100_u16)));
    let is_time = core.split(':').map(str::len).eq([2, 2, 2]);
    (has_year || is_time) && core.chars().all(|ch| ch.is_alphanumeric() || "-/.:_()".contains(ch))
}

/// Whether two lines of these `kinds`, each harmless alone, are rows of a picture or two boards.
pub(super) fn is_picture(kinds: [Kind; 2], upper: &str, lower: &str) -> bool {
    let are_aligned = upper.chars().map(|ch| ch == ' ').eq(lower.chars().map(|ch| ch == ' '));
    match kinds {
        [Kind::Output, Kind::Output] => false,
        [Kind::Words | Kind::Output, Kind::Words | Kind::Output] => {
            are_aligned && use_few_glyphs(upper, lower)
                || are_boards(last_word(upper), last_word(lower))
        }
        // Labels as short as `#1` and `#2` line up by chance.
        [Kind::Label, Kind::Label] => are_aligned && upper.chars().count() > 3,
        [Kind::Divider, Kind::Divider] => are_aligned,
        _ => false,
    }
}

/// Whether two rows use each glyph twice on average, apart from a label that both have. Tiny rows
/// need only repeat a glyph, if they have at most four letters: wall, floor, start and goal. That
/// is not so in a script with no upper case, where two words as short as `输入` and `输出` are common.
fn use_few_glyphs(upper: &str, lower: &str) -> bool {
    let pairs = upper.split(' ').zip(lower.split(' '));
    let unlabelled = pairs.filter(|(a, b)| a != b || a.chars().count() <= 2);
    let glyphs = unlabelled.flat_map(|(a, b)| a.chars().chain(b.chars())).collect_vec();
    let different = glyphs.iter().unique().count();
    let letters = glyphs.iter().unique().filter(|glyph| glyph.is_alphanumeric()).count();
    let is_caseless = |ch: &char| ch.is_alphabetic() && !ch.is_lowercase() && !ch.is_uppercase();
    let are_tiny_rows = !upper.contains(' ') && letters <= 4 && !glyphs.iter().any(is_caseless);
    2 * different <= glyphs.len() || are_tiny_rows && different < glyphs.len()
}

/// Whether two words are the same tiles in different orders.
fn are_boards(a: &str, b: &str) -> bool {
    a != b && a.chars().count() > MAX_WORD_DIGITS && a.chars().sorted().eq(b.chars().sorted())
}

fn last_word(line: &str) -> &str {
    line.rsplit([' ', '=']).next().unwrap_or_default()
}

/// Whether `token` has a digit, in any script, and no letter.
fn is_number(token: &str) -> bool {
    token.contains(char::is_numeric) && !token.contains(is_letter)
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|ch: char| !ch.is_numeric()).filter(|number| !number.is_empty())
}

/// U+FFFD stands for a byte that is not UTF-8. In a title it may be a letter of any alphabet.
fn is_letter(ch: char) -> bool {
    ch.is_alphabetic() || ch == char::REPLACEMENT_CHARACTER
}
