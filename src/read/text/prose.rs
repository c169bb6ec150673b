//! A quick way to know a line of prose: its words outnumber its cells, and part them into short runs.
//! It only spares `line.rs` its work, and a property test holds the two to the same results.

use fearless_simd::prelude::*;

use super::numbers;
use super::plain_cells::{among, load};
use crate::read::Notation;
use crate::read::grids::Text;

/// So many cells may follow each other, in any grid that is large enough.
const MOST_IN_A_RUN: usize = 4;

/// A line that is surely no row.
pub(super) struct Prose {
    /// Without its end.
    pub length: usize,
    /// It needs no normalizing, and is too narrow to be a table's row.
    pub is_plain: bool,
    /// It has a slash, or two `w`s.
    pub may_have_a_link: bool,
    may_be_a_verdict: bool,
    words: usize,
    cells: usize,
    /// How many digits it has, if each starts a word and is a whole number.
    lone_digits: Option<usize>,
}

/// A bit for each byte of a chunk that is of some kind, and the same for the chunk before.
#[derive(Clone, Copy, Default)]
struct Lanes {
    own: u64,
    before: u64,
}

impl Lanes {
    #[inline(always)]
    fn go_on(&mut self, own: u64) {
        *self = Lanes { own, before: self.own };
    }

    /// The bytes that stand so far after one of these.
    #[inline(always)]
    fn followed(self, distance: u32) -> u64 {
        self.own << distance | self.before >> (64 - distance)
    }
}

impl Prose {
    /// Of the first line of these bytes.
    #[inline(always)]
    pub(super) fn of<S: Simd>(simd: S, bytes: &[u8], notation: &Notation) -> Option<Prose> {
        let side = notation.shape.side();
        let is_marked = matches!(bytes.trim_ascii_start(), [b'#' | b'/' | b'"', ..]);
        if is_marked || notation.symbols.is_some() || notation.is_open() {
            return None;
        }
        let most_in_a_run = MOST_IN_A_RUN.min(side / 2);
        let [mut letters, mut starts, mut digits, mut first_ens, mut double_us] =
            [Lanes::default(); 5];
        let (mut link_marks, mut verdict_marks) = (0, 0);
        let (mut digit_count, mut in_numbers) = (0, 0);
        let mut spaces = Lanes { own: 1 << 63, before: 0 };
        let (mut length, mut words, mut cells, mut delimiters) = (0, 0, 0, 0);
        let (mut any_bars, mut any_others, mut is_in_a_run) = (0, 0, [false; MOST_IN_A_RUN]);
        loop {
            let chunk = load(simd, &bytes[length..]);
            let ends = among(chunk, b"\r\n");
            let inside = ends.wrapping_sub(1) & !ends;
            let lower = chunk | 0x20;
            let any_letters = (lower - b'a').simd_lt(26).to_bitmask() & inside;
            // `x` is a blank, and so are `None`, `null` and `nan`, by their third letter, and `NA`.
            let (exes, ens) = (among(lower, b"x"), among(lower, b"n"));
            letters.go_on(any_letters & !exes);
            spaces.go_on(among(chunk, b" "));
            starts.go_on(letters.own & spaces.followed(1));
            first_ens.go_on(ens & !letters.followed(1));
            let nulls = (ens | among(chunk, b"l")) & first_ens.followed(2)
                | among(chunk, b"A") & first_ens.followed(1);
            let own_words = letters.own & starts.followed(1) & !first_ens.followed(1)
                | letters.own
                    & letters.followed(1)
                    & starts.followed(2)
                    & first_ens.followed(2)
                    & !nulls;
            let marks = (among(chunk, b"._*?-") | exes) & !letters.followed(1) | nulls;
            digits.go_on((chunk - b'0').simd_lt(10).to_bitmask() & inside);
            let own_cells = digits.own | marks & inside;
            digit_count += digits.own.count_ones() as usize;
            in_numbers |=
                digits.own & !spaces.followed(1) | among(chunk, b".") & digits.followed(2);
            // `np.int64(5)` is a cell.
            let markup = among(chunk, b"\\<&") | among(chunk, b"(") & !spaces.followed(1);
            // A carry runs from each cell to the next, unless a word stops it.
            let mut in_a_run = own_cells;
            for carries in &mut is_in_a_run[..most_in_a_run] {
                let between = u128::from(!(own_cells | own_words));
                let sum = between + (u128::from(in_a_run) << 1) + u128::from(*carries);
                (in_a_run, *carries) = (sum as u64 & own_cells, sum >> 64 != 0);
            }
            if markup & inside | in_a_run != 0 {
                return None;
            }
            words += own_words.count_ones() as usize;
            cells += own_cells.count_ones() as usize;
            delimiters += (among(chunk, b",;\t") & inside).count_ones() as usize;
            any_bars |= among(chunk, b"|!") & inside;
            any_others |= (chunk - b' ').simd_gt(b'~' - b' ').to_bitmask() & inside;
            double_us.go_on(among(chunk, b"w"));
            link_marks |= (among(chunk, b"/") | double_us.own & double_us.followed(1)) & inside;
            verdict_marks |= among(chunk, b"V") & inside;
            length += inside.count_ones() as usize;
            if ends != 0 {
                break;
            }
        }
        // One word alone may be a packed row with letters for its blanks.
        let is_a_title = || {
            (words > 0 && cells <= most_in_a_run && delimiters == 0 && any_bars == 0)
                && (cells == 0 || bytes[..length].trim_ascii().contains(&b' '))
        };
        (2 * cells <= words && words > delimiters.max(2) || is_a_title()).then_some(Prose {
            length,
            is_plain: any_others == 0 && delimiters < side,
            may_have_a_link: link_marks != 0,
            may_be_a_verdict: verdict_marks != 0,
            words,
            cells,
            lone_digits: (in_numbers == 0).then_some(digit_count),
        })
    }

    #[inline]
    pub(super) fn text(&self, line: &[u8], side: usize) -> Text {
        // Most lines need no closer look, and so need not be decoded.
        let text = || String::from_utf8_lossy(line);
        let is_long = line.trim_ascii().len() > numbers::SHORT_LINE;
        let may_be_a_row = || self.words < side && numbers::has_unknown_blanks(line, side);
        let count = match self.lone_digits.unwrap_or(self.cells) {
            0 if self.is_plain => 0,
            _ if !self.is_plain || !is_long || may_be_a_row() => numbers::count(&text(), side),
            most if most < numbers::nearly_a_row(side) => 0,
            all if self.lone_digits.is_some() && side == 9 && !self.may_be_a_verdict => all,
            _ => numbers::count(&text(), side),
        };
        Text::with_numbers(count)
    }
}
