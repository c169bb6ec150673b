//! CSV rows for a huge file, where formatting would otherwise cost more than checking.
//!
//! Every piece of a row is looked up and copied at a fixed size, then the end is moved back to
//! its true length. That leaves no branch that depends on the verdict.

use std::sync::LazyLock;

use crate::judge::Lines;
use crate::sudoku::{Put, ones};
use crate::text::joined;

/// Up to `N - 1` bytes of text, with their count in the last.
#[derive(Clone, Copy)]
struct Piece<const N: usize>([u8; N]);

/// Room for a row after its line number, and for the last piece's padding.
const TAIL_BYTES: usize = 128;

/// `3 5` and the like, for each set of units.
static UNIT_LISTS: LazyLock<[Piece<32>; 512]> =
    LazyLock::new(|| std::array::from_fn(|bits| Piece::new(&joined(ones(bits as u64), " "))));

impl<const N: usize> Piece<N> {
    fn new(text: &str) -> Piece<N> {
        let mut bytes = [0; N];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        bytes[N - 1] = text.len() as u8;
        Piece(bytes)
    }

    /// Writes the text and a delimiter at `at`, and returns where they end.
    #[inline(always)]
    fn put(&self, delimiter: u8, row: &mut [u8], at: usize) -> usize {
        row[at..at + N].copy_from_slice(&self.0);
        let end = at + usize::from(self.0[N - 1]);
        row[end] = delimiter;
        end + 1
    }
}

pub(super) fn write(
    label: &[u8],
    Lines { first, apart, verdicts }: Lines,
    delimiter: u8,
    out: &mut Vec<u8>,
) {
    let (unit_lists, statuses) = (&*UNIT_LISTS, ["INVALID", "VALID"].map(Piece::<8>::new));
    let (mut start, mut line, mut lines) = (Vec::new(), first, verdicts);
    // A hundred lines in a row share all of their number but its last two digits.
    while !lines.is_empty() {
        let sharing = (99 - line % 100).checked_div(apart).map_or(100, |more| more as usize + 1);
        let (group, rest) = lines.split_at(lines.len().min(sharing));
        start.clear();
        start.extend_from_slice(label);
        if line >= 100 {
            start.put(line / 100);
        }
        let mut at = out.len();
        out.resize(at + group.len() * (start.len() + TAIL_BYTES), 0);
        let rows = &mut out[..];
        for broken in group {
            rows[at..at + start.len()].copy_from_slice(&start);
            at += start.len();
            let last_digits = (line % 100) as u8;
            rows[at] = b'0' + last_digits / 10;
            at += usize::from(line >= 10);
            rows[at..at + 2].copy_from_slice(&[b'0' + last_digits % 10, delimiter]);
            at = statuses[usize::from(broken.is_valid())].put(delimiter, rows, at + 2);
            for bits in broken.0 {
                at = unit_lists[usize::from(bits) % 512].put(delimiter, rows, at);
            }
            rows[at..at + 4].copy_from_slice(&[delimiter, delimiter, delimiter, b'\n']);
            at += 4;
            line += apart;
        }
        out.truncate(at);
        lines = rest;
    }
}
