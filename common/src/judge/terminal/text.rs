//! Formats numbers and long texts for messages.

/// A number with commas between groups of three digits: `1,450`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number with a noun in the singular or plural: `1 move`, `2 moves`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// The phrase `1 is enough` or `2 are enough`, for any number.
pub fn enough(number: u64) -> String {
    format!("{} {} enough", grouped(number), if number == 1 { "is" } else { "are" })
}

/// The first hundred of `letters`, and an ellipsis if there are more.
pub fn abridged(letters: impl IntoIterator<Item = char>) -> String {
    let mut letters = letters.into_iter();
    let start: String = letters.by_ref().take(100).collect();
    if letters.next().is_some() { start + "…" } else { start }
}
