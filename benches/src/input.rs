//! A benchmark's input, guarded by a checksum.

use std::cell::LazyCell;

type MakeText = Box<dyn FnOnce() -> Vec<u8>>;

/// The text that a benchmark works on. It is made when first needed, and panics if its checksum is
/// wrong. The checksum tells `cargo compare` that two versions time the same work.
#[derive(Debug)]
pub struct Input {
    pub(crate) checksum: u32,
    text: LazyCell<Vec<u8>, MakeText>,
}

impl Input {
    /// The text that `make` returns. For a new input, give any checksum: the panic prints the right one.
    pub fn new(checksum: u32, make: impl FnOnce() -> Vec<u8> + 'static) -> Self {
        let checked = move || {
            let text = make();
            let found = checksum_of(&text);
            assert!(found == checksum, "input {checksum:#010x} has the checksum {found:#010x}");
            text
        };
        Self { checksum, text: LazyCell::new(Box::new(checked)) }
    }

    /// An empty input, for a benchmark that needs none.
    pub fn none() -> Self {
        Self::new(0, Vec::new)
    }

    /// The text.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// The text, as a string.
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.text()).unwrap()
    }
}

/// A checksum. It reads eight bytes at a time, because the largest inputs have millions of bytes.
pub(crate) fn checksum_of(text: &[u8]) -> u32 {
    let (words, rest) = text.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    let mix =
        |sum: u64, word: u64| (sum.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let rest = rest.iter().map(|&byte| u64::from(byte));
    let sum = words.chain(rest).fold(text.len() as u64, mix);
    (sum >> 32) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "has the checksum"]
    fn a_changed_input_is_refused() {
        Input::new(checksum_of(b"12345678\n17245368\n"), || b"12345678\n17245386\n".into()).text();
    }
}
