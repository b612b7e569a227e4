//! A user's text and characters, as a message shows them.

/// `text` made safe to print: characters that could control a terminal, or change the direction of
/// the text, are replaced.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe = |ch: char| {
        ch.is_control() || matches!(ch, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    let shown = |ch| match ch {
        '\t' => ' ',
        _ if is_unsafe(ch) => char::REPLACEMENT_CHARACTER,
        _ => ch,
    };
    text.chars().map(shown).collect()
}

/// Names a character in a message, or the end of the input for `None`.
pub(crate) fn describe(found: Option<char>) -> String {
    match found {
        None => "the end of the file".into(),
        Some('\n') => "the end of the line".into(),
        Some('\r') => "a carriage return".into(),
        Some(' ') => "a space".into(),
        Some('\t') => "a tab".into(),
        Some('\0') => "a NUL byte".into(),
        Some(char::REPLACEMENT_CHARACTER) => "bytes that are not text".into(),
        Some(ch @ '０'..='９') => format!("the full-width digit `{ch}` in place of a plain one"),
        Some(ch) if ch.is_ascii_graphic() || ch.is_alphanumeric() => format!("`{ch}`"),
        Some(ch) => format!("the character U+{:04X}", u32::from(ch)),
    }
}
