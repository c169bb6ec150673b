//! The two commonest layouts, recognised by their exact bytes. Whatever differs by one byte goes
//! to the grammar, and a property test holds the two to the same results.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use crate::read::Reading;
use crate::sudoku::Grid;
use crate::sudoku::check::Digits;

/// Nine lines of nine comma-separated digits, followed by an empty line or the end of the input.
/// Returns the grid and the text after its last row.
pub(super) fn base_form(mut text: &[u8], is_last: bool) -> Option<(Grid, &[u8])> {
    let mut rows = [[0; 9]; 9];
    for row in &mut rows {
        let (line, rest) = text.split_first_chunk::<17>()?;
        *row = std::array::from_fn(|column| line[2 * column].wrapping_sub(b'0'));
        let has_commas = (0..8).fold(true, |all, column| all & (line[2 * column + 1] == b','));
        let has_digits = row.iter().fold(true, |all, &number| all & (number <= 9));
        text = match rest {
            _ if !(has_commas & has_digits) => return None,
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
            [] if is_last => rest,
            _ => return None,
        };
    }
    let run_ends = matches!(text, [b'\n' | b'\r', ..]) || text.is_empty() && is_last;
    run_ends.then(|| (rows.into(), text))
}

/// Lines of equal length, each 81 digits, or a puzzle, a comma and a full answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Table<'a> {
    /// Whole lines, with their ends.
    pub(super) text: &'a [u8],
    line_length: usize,
    has_puzzles: bool,
}

impl<'a> Table<'a> {
    /// The longest table that `text` starts with.
    pub(super) fn at_start_of(text: &'a [u8]) -> Option<Table<'a>> {
        let has_puzzles = *text.get(81)? == b',';
        let end = if has_puzzles { 163 } else { 81 };
        let line_length = match text.get(end..)? {
            [b'\n', ..] => end + 1,
            [b'\r', b'\n', ..] => end + 2,
            _ => return None,
        };
        let lines = dispatch!(Level::new(), simd => match line_length {
            82 => count_lines::<_, 82>(simd, text),
            83 => count_lines::<_, 83>(simd, text),
            164 => count_lines::<_, 164>(simd, text),
            _ => count_lines::<_, 165>(simd, text),
        });
        (lines > 0).then(|| Table { text: &text[..lines * line_length], line_length, has_puzzles })
    }

    pub(crate) fn len(self) -> usize {
        self.text.len() / self.line_length
    }

    /// The table's first `lines` lines, and the rest.
    pub(super) fn split_at(self, lines: usize) -> (Table<'a>, Table<'a>) {
        let (head, tail) = self.text.split_at(lines * self.line_length);
        (Table { text: head, ..self }, Table { text: tail, ..self })
    }

    /// Each line's puzzle, if it has one, and its answer.
    #[inline(always)]
    pub(crate) fn lines(self) -> impl Iterator<Item = (Option<&'a Digits>, &'a Digits)> {
        self.text.chunks_exact(self.line_length).map_while(move |line| match self.has_puzzles {
            true => Some((line.first_chunk(), line.get(82..)?.first_chunk()?)),
            false => Some((None, line.first_chunk()?)),
        })
    }

    pub(crate) fn readings(self, first_line: u64) -> impl Iterator<Item = Reading> {
        (0..self.len()).map(move |position| self.reading(position, first_line))
    }

    /// The reading at this position, in a table that starts on `first_line`.
    pub(crate) fn reading(self, position: usize, first_line: u64) -> Reading {
        let line = &self.text[position * self.line_length..];
        let grid = grid_from(if self.has_puzzles { &line[82..] } else { line });
        Reading {
            givens: self.has_puzzles.then(|| grid_from(line)),
            ..Reading::new(Some(first_line + position as u64), Ok(grid))
        }
    }
}

fn grid_from(digits: &[u8]) -> Grid {
    let mut rows = [[0; 9]; 9];
    for (cell, digit) in rows.as_flattened_mut().iter_mut().zip(&digits[..81]) {
        *cell = digit.saturating_sub(b'0');
    }
    rows.into()
}

#[inline(always)]
fn count_lines<S: Simd, const LENGTH: usize>(simd: S, text: &[u8]) -> usize {
    let ending: &[u8] = if LENGTH.is_multiple_of(2) { b"\n" } else { b"\r\n" };
    let mut count = 0;
    for line in text.as_chunks::<LENGTH>().0 {
        let first = Scan::of(simd, &line[..81]);
        let fits = if LENGTH < 164 {
            first.is_grid
        } else {
            let second = Scan::of(simd, &line[82..163]);
            first.is_grid & !first.is_full & (line[81] == b',') & second.is_full
        };
        if !(fits & line.ends_with(ending)) {
            break;
        }
        count += 1;
    }
    count
}

struct Scan {
    /// Every byte is a digit or `.`.
    is_grid: bool,
    /// Every byte is from `1` to `9`.
    is_full: bool,
}

impl Scan {
    #[inline(always)]
    fn of<S: Simd>(simd: S, cells: &[u8]) -> Scan {
        let a = u8x32::from_slice(simd, &cells[..32]);
        let b = u8x32::from_slice(simd, &cells[32..64]);
        let c = u8x32::from_slice(simd, &cells[49..81]);
        if (a - b'1').max(b - b'1').max(c - b'1').simd_le(8).all_true() {
            return Scan { is_grid: true, is_full: true };
        }
        let is_grid = ((a - b'0').simd_le(9) | a.simd_eq(b'.'))
            & ((b - b'0').simd_le(9) | b.simd_eq(b'.'))
            & ((c - b'0').simd_le(9) | c.simd_eq(b'.'));
        Scan { is_grid: is_grid.all_true(), is_full: false }
    }
}
