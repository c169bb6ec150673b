//! A checksum at the end of a file, which shows that this program wrote it and nobody has changed it.

use xxhash_rust::xxh64::Xxh64;

const START: &str = "sudoku-check:";
pub(crate) const SEAL_BYTES: usize = START.len() + 8;

/// For the end of a file that has these bytes before it. Spaces are left out, since mail and editors
/// change the ends of a text's lines.
pub(crate) fn seal_of(content: &[u8]) -> String {
    let mut checksum = Xxh64::new(0);
    content.split(u8::is_ascii_whitespace).for_each(|word| checksum.update(word));
    format!("{START}{:08x}", checksum.digest() as u32)
}

/// By a file's last bytes alone.
pub(crate) fn may_be_sealed(end: &[u8]) -> bool {
    end.trim_ascii_end()
        .last_chunk::<SEAL_BYTES>()
        .is_some_and(|it| it.starts_with(START.as_bytes()))
}

pub(crate) fn is_sealed(file: &[u8]) -> bool {
    let parts = file.trim_ascii_end().split_last_chunk::<SEAL_BYTES>();
    may_be_sealed(file) && parts.is_some_and(|(content, seal)| seal == seal_of(content).as_bytes())
}
