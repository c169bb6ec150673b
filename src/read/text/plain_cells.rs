//! A quick way to read a line that has cells and nothing else. It only spares `line.rs` its work, and
//! a property test holds the two to the same results.

use fearless_simd::{mask8x64, prelude::*, u8x64};

use crate::read::Notation;
use crate::sudoku::Grid;

/// The next 64 bytes, with line ends for any that are missing.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, bytes: &[u8]) -> u8x64<S> {
    match bytes.first_chunk() {
        Some(chunk) => u8x64::load_array_ref(simd, chunk),
        None => {
            let mut padded = [b'\n'; 64];
            padded[..bytes.len()].copy_from_slice(bytes);
            u8x64::load_array_ref(simd, &padded)
        }
    }
}

/// A bit for each lane that has one of these bytes.
#[inline(always)]
pub(super) fn among<S: Simd, const N: usize>(chunk: u8x64<S>, bytes: &[u8; N]) -> u64 {
    let mut found = chunk.simd_eq(bytes[0]);
    for &byte in &bytes[1..] {
        found |= chunk.simd_eq(byte);
    }
    found.to_bitmask()
}

/// The length of a line that has just so many cells, with spaces or one delimiter between them. It
/// writes their values, and perhaps anything after them.
#[inline(always)]
pub(super) fn separated<S: Simd>(
    simd: S,
    bytes: &[u8],
    notation: &Notation,
    wanted: usize,
    values: &mut [u8],
) -> Option<usize> {
    let (mut at, mut count) = (0, 0);
    loop {
        let chunk = load(simd, &bytes[at..]);
        let (digit, letter) = (chunk - b'0', (chunk | 0x20) - b'a');
        let (is_digit, is_letter) = (digit.simd_lt(10), letter.simd_lt(26));
        let (digits, delimiters) = (is_digit.to_bitmask(), among(chunk, b",;\t"));
        let letters = if notation.is_open() { is_letter.to_bitmask() } else { 0 };
        let cells = digits | letters | among(chunk, b".");
        // A chunk is cut after a cell's separator, so that the next starts afresh.
        let length = match among(chunk, b"\r\n") {
            0 => 64 - (cells << 1 & !cells).leading_zeros(),
            ends => ends.trailing_zeros(),
        };
        let inside = u64::MAX.checked_shr(64 - length).unwrap_or(0);
        let (cells, delimiters) = (cells & inside, delimiters & inside);
        let seconds = cells & cells << 1;
        let gaps = inside & !cells;
        // Wide gaps may part the rows of several grids.
        let is_a_row = wanted == notation.shape.side();
        let wide_gaps = if is_a_row {
            0
        } else {
            gaps & gaps << 1 & gaps << 2 | among(chunk, b"\t") & gaps >> 1
        };
        let strays = gaps & !(delimiters | among(chunk, b" "))
            | wide_gaps
            | delimiters & !(cells << 1)
            | seconds & !(digits & digits << 1 & !(cells << 2));
        let lasts = cells & !(cells >> 1);
        let found = lasts.count_ones() as usize;
        if strays != 0 || count + found > wanted {
            return None;
        }
        let units = is_digit.select(digit, u8x64::splat(simd, 0));
        let tens = u8x64::splat(simd, 0).slide::<63>(units);
        let marks =
            is_letter.select(letter + Notation::letter(0), u8x64::splat(simd, notation.blank()));
        let numbers = is_digit.select(units + tens * 10, marks);
        let numbers: [u8; 64] = numbers.compress(mask8x64::from_bitmask(simd, lasts)).into();
        match values[count..].first_chunk_mut::<32>() {
            Some(room) => room.copy_from_slice(&numbers[..32]),
            None => values[count..count + found].copy_from_slice(&numbers[..found]),
        }
        (at, count) = (at + length as usize, count + found);
        if count == wanted && delimiters > cells {
            return None;
        } else if let Some(end) = line_end(&bytes[at..], false) {
            return (count == wanted).then_some(at + end);
        } else if found == 0 || at == bytes.len() {
            return None;
        }
    }
}

/// A line of one grid, or of two with a comma between them: the grids, and its length.
#[inline(always)]
pub(super) fn one_line<S: Simd>(
    simd: S,
    bytes: &[u8],
    is_last: bool,
    notation: &Notation,
) -> Option<([Option<Grid>; 2], usize)> {
    let area = notation.shape.area();
    if let [_, b' ' | b',', ..] | [_, _, b' ' | b',', ..] = bytes {
        let start = bytes.get(..2 * area - 1)?;
        if among(load(simd, start), b"\n").trailing_zeros() < start.len().min(64) as u32
            || memchr::memchr(b'\n', start).is_some()
        {
            return None;
        }
        let mut grid = Grid::blank(notation.shape);
        let length = separated(simd, bytes, notation, area, grid.values_mut())?;
        let grid = Some(grid)
            .filter(|grid| notation.is_all_in_range(grid) && bytes[0].is_ascii_digit())?;
        return Some(([Some(notation.grid(grid, false).ok()?), None], length));
    }
    if let Some(end) = line_end(bytes.get(area..)?, is_last) {
        return Some(([Some(packed(&bytes[..area], notation)?), None], area + end));
    }
    let end = line_end(bytes.get(2 * area + 1..).filter(|_| bytes[area] == b',')?, is_last)?;
    let grids = [packed(&bytes[..area], notation)?, packed(&bytes[area + 1..][..area], notation)?];
    Some((grids.map(Some), 2 * area + 1 + end))
}

/// A grid's cells with nothing between them.
#[inline(always)]
pub(crate) fn packed(cells: &[u8], notation: &Notation) -> Option<Grid> {
    let mut grid = Grid::blank(notation.shape);
    if notation.is_open() {
        for (value, &byte) in grid.values_mut().iter_mut().zip(cells) {
            *value = notation
                .character(byte)
                .filter(|_| byte == b'.' || byte.is_ascii_alphanumeric())?;
        }
        return notation.grid(grid, true).ok().filter(|grid| grid.blanks() < cells.len());
    }
    unpack_digits(cells, grid.values_mut());
    are_packed_digits(cells, notation).then_some(grid)
}

/// The starts of chunks of 16 cells. The last overlaps the one before, which is quicker than going
/// on a byte at a time.
#[inline(always)]
fn chunk_starts(count: usize) -> impl Iterator<Item = usize> {
    (0..count.div_ceil(16)).map(move |index| (16 * index).min(count - 16))
}

/// Whether these are digits and dots, and are the cells of a grid that has no other symbols.
#[inline(always)]
pub(super) fn are_packed_digits(cells: &[u8], notation: &Notation) -> bool {
    let mut are_cells = !notation.is_open();
    for start in chunk_starts(cells.len()) {
        let is_cell = |byte: u8| (byte.wrapping_sub(b'0') <= 9) | (byte == b'.');
        are_cells &= cells[start..start + 16].iter().fold(true, |all, &byte| all & is_cell(byte));
    }
    // A short one may be a number with a decimal point.
    let is_no_number =
        |&byte: &u8| byte == b'0' || !notation.is_in_range(byte.saturating_sub(b'0'));
    are_cells && !(cells.len() <= 32 && cells.contains(&b'.') && cells.iter().any(is_no_number))
}

#[inline(always)]
pub(super) fn unpack_digits(cells: &[u8], values: &mut [u8]) {
    for start in chunk_starts(cells.len()) {
        let chunk: [u8; 16] = cells[start..start + 16].try_into().expect("it has that length");
        values[start..start + 16].copy_from_slice(&chunk.map(|byte| byte.saturating_sub(b'0')));
    }
}

#[inline]
pub(super) fn line_end(bytes: &[u8], is_last: bool) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        [] if is_last => Some(0),
        _ => None,
    }
}
