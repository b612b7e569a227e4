//! Tells our own older output, which may be replaced, from a user's file that resembles it.
//!
//! A file is ours if the whole report, or the start of the picture, matches a *pattern*. There `*`
//! stands for any text within a line, and `%` for a number. Users keep the files of older versions, so
//! when a wording changes, its old pattern stays here too.

use itertools::Itertools;

/// The start of every picture, up to the outline of its card.
const SVG_START: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 *" role="img" *>
<title>*</title>
<rect x=".5" y=".5" width="*" height="*" rx="14" fill="#121a2b" stroke="#46546f"/>"##;

/// The names of the verdicts. They come before the reason in Kattis's report.
const VERDICTS: [&str; 4] = ["ok ", "wrong answer ", "wrong output format ", "FAIL "];
/// What may come before any other reason.
const JURY: &str = "the jury's answer is wrong: ";

/// The reports that are not about one answer.
const REASONS: &[&str] = &[
    r#"<?xml version="1.0" encoding="UTF-8"?><result outcome = "*">*</result>"#,
    "% case",
    "% cases",
    "bad input: it holds no case",
    "bad input: case %, line %, column %: *",
    "bad input: case %, line %, column %: *\n*--> *:%:%",
    "bad input: case %, line %, column %: *\n*--> *:%:%\n*|\n% |*\n*^",
    "bad input: case %, line %, column %: *\n*|\n% |*\n*^",
    "cannot read *: * (os error %)",
    "cannot read *: is a directory",
    "cannot read more than one file from standard input",
    "cannot verify case %: the * limit was reached*",
    "cannot verify case %: there is not enough memory for this board",
    "line %, column %: expected nothing after the last answer, found *",
    "line %, column %: cannot read the input: *",
    "line %, column %: more than % characters in a row hold no data",
    "there is no output file *",
];

/// The reasons for rejecting an answer, which follow `case %: `. Those of all puzzles are listed
/// together, because a user may give the same path to each checker.
const REJECTIONS: &[&str] = &[
    "a line holds % moves; expected at most %",
    "after % move* has become %*, not %*",
    "after % move* he is at row %, column %, not on the destination at row %, column %*",
    "arrives after % move*, but makes % more",
    "arrives in % move*, but the boards are equal, and need none",
    "arrives in % move*; % * enough: *",
    "ends at row %, column %, not at row %, column %*",
    "gives no moves",
    "gives no moves, but the boards differ; the answer is *",
    "gives no moves; the room is impossible",
    "goes on for more than % moves",
    "line %, column %: *",
    "move % (*) does nothing at row %, column %: *",
    "says % move*, but gives %",
    "says `*`, but here is a way: *",
    "says `*`, but the room is proved impossible",
    "says there is no walk, but here is one: *",
    "shortest, but * comes before *",
    "stands on the obstacle at row %, column %*",
    "step % starts from the obstacle at row %, column %*",
    "step % walks into the obstacle at row %, column %*",
    "step % walks off the board from row %, column %*",
    "takes % step*, but k is %*",
    "the moves are on separate lines; expected them side by side",
    "the output ends before its answer",
];

/// Whether a file that starts with `older` is a picture from `show --svg`.
pub(super) fn is_picture(older: &[u8]) -> bool {
    let start = String::from_utf8_lossy(older).lines().take(SVG_START.lines().count()).join("\n");
    matches(SVG_START, &start)
}

/// Whether `older` is a report from `check`, for testlib or for Kattis.
pub(super) fn is_report(older: &[u8]) -> bool {
    // Any wrong answer may carry this aside, so the patterns leave it out.
    let text = String::from_utf8_lossy(older).replace(" (the output ends before this case)", "");
    let Some(text) = text.strip_suffix('\n') else { return false };
    let reason = VERDICTS.iter().find_map(|name| text.strip_prefix(name)).unwrap_or(text);
    let reason = reason.strip_prefix(JURY).unwrap_or(reason);
    REASONS.iter().any(|pattern| matches(pattern, reason))
        || REJECTIONS.iter().any(|pattern| matches(&format!("case %: {pattern}"), reason))
}

/// Whether the whole of `text` matches `pattern`. It takes one pass over the text for each byte of
/// the pattern, and never goes back.
fn matches(pattern: &str, text: &str) -> bool {
    let text = text.as_bytes();
    // Whether the pattern so far matches the first 0, 1, 2, … bytes of the text.
    let mut matched = vec![false; text.len() + 1];
    matched[0] = true;
    for wanted in pattern.bytes() {
        // The same, for the pattern with `wanted` added. In the loop, `next[index]` says that
        // `wanted` has matched up to this byte, so a `*` or a `%` may take this byte too.
        let mut next = vec![wanted == b'*' && matched[0]];
        for (index, &byte) in text.iter().enumerate() {
            next.push(match wanted {
                b'*' => matched[index + 1] || next[index] && byte != b'\n',
                // A number may have commas after its first digit.
                b'%' if byte == b',' => next[index],
                b'%' => byte.is_ascii_digit() && (matched[index] || next[index]),
                _ => matched[index] && byte == wanted,
            });
        }
        if !next.contains(&true) {
            return false;
        }
        matched = next;
    }
    matched[text.len()]
}
