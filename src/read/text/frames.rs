//! A quick way to know a row or a ruled line. It only spares `line.rs` its work, and a property test
//! holds the two to the same results.
//!
//! No layout is written down here. Once `line.rs` has said that a line is a plain row or a ruled
//! line, any other with the same bytes round its cells is the same.

use std::cell::Cell;

use fearless_simd::{prelude::*, u8x32, u8x64};

use super::line::Line;
use super::plain_cells::separated;
use crate::read::Notation;
use crate::read::byte_ranges::{ByteRanges, LANES};
use crate::read::grids::{Row, Style};
use crate::sudoku::{Grid, MAX_SIDE};

const FRAME_BYTES: usize = 2 * LANES;
const MOST_FRAMES: usize = 16;

thread_local! {
    /// Small files and the fields of records are too short to learn from one by one.
    static LEARNED: Cell<(usize, Vec<Frame>, usize)> = const { Cell::new((0, Vec::new(), 0)) };
}

/// The frames that this thread has learned for one size of grid. It gets them back on a drop.
pub(super) struct Frames {
    side: usize,
    all: Vec<Frame>,
    last: usize,
}

impl Drop for Frames {
    #[inline]
    fn drop(&mut self) {
        LEARNED.set((self.side, std::mem::take(&mut self.all), self.last));
    }
}

/// A line and its end, without its cells.
#[derive(Clone)]
struct Frame {
    ranges: [ByteRanges; 2],
    /// Where its cells are.
    cells: [u8; FRAME_BYTES],
    length: usize,
    kind: Known,
}

/// What a line has been found to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Known {
    Gap { is_ruled: bool },
    Row(RowForm),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct RowForm {
    pub style: Style,
    pub is_doubtful: bool,
    /// It has more fields than a grid has columns, and so may be part of a table.
    pub is_wide: bool,
    filled: u64,
    fields: u32,
}

impl RowForm {
    pub(super) fn line(self, values: &[u8]) -> Line {
        let RowForm { style, filled, fields, .. } = self;
        let row =
            Row { style, filled: filled.into(), fields, values: values.into(), ..Row::default() };
        if self.is_doubtful { Line::DoubtfulRow(row) } else { Line::Row(row) }
    }
}

impl Frame {
    #[inline(always)]
    fn fits<S: Simd>(&self, simd: S, bytes: &[u8; FRAME_BYTES]) -> bool {
        match self.length {
            ..=LANES => ByteRanges::fit(simd, &self.ranges[..1], bytes).is_some(),
            _ => ByteRanges::fit(simd, &self.ranges, bytes).is_some(),
        }
    }

    /// Writes the row's numbers, and perhaps anything after them.
    #[inline(always)]
    fn pick<S: Simd>(&self, simd: S, bytes: &[u8; FRAME_BYTES], values: &mut [u8]) {
        let picked = match self.length {
            ..=32 => u8x32::from_slice(simd, &bytes[..32])
                .swizzle_dyn(u8x32::from_slice(simd, &self.cells[..32])),
            _ => {
                let cells = u8x64::load_array_ref(simd, &self.cells);
                u8x64::load_array_ref(simd, bytes).swizzle_dyn(cells).split().0
            }
        };
        let numbers: [u8; 16] = picked.split().0.saturating_sub(b'0').into();
        match values.first_chunk_mut() {
            Some(room) => *room = numbers,
            None => values.copy_from_slice(&numbers[..values.len()]),
        }
    }
}

impl Frames {
    #[inline]
    pub(super) fn borrow(notation: &Notation) -> Frames {
        let (side, mut all, last) = LEARNED.take();
        if side != notation.shape.side() {
            all.clear();
        }
        Frames { side: notation.shape.side(), all, last }
    }

    /// Remembers a line if no digit in place of one of its cells could make it anything else.
    pub(super) fn learn(&mut self, text: &str, ending: &[u8], line: &Line, is_wide: bool) {
        if text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            return;
        }
        let bytes = [text.as_bytes(), ending].concat();
        let is_cell = |byte: u8| byte.is_ascii_digit() || byte == b'.';
        let cells = Vec::from_iter((0..bytes.len()).filter(|&at| is_cell(bytes[at])));
        let count = |mark: u8| bytes.iter().filter(|&&byte| byte == mark).count();
        let is_made_of = |marks: &[u8]| text.bytes().all(|it| is_cell(it) || marks.contains(&it));
        let kind = match line {
            &Line::Gap { is_ruled } if cells.is_empty() && !is_wide && is_made_of(b" -=+|:*#_") => {
                Known::Gap { is_ruled }
            }
            Line::Row(row) | Line::DoubtfulRow(row)
                if row.is_plain()
                    && row.flaw.is_none()
                    && row.values.len() == cells.len()
                    && cells.len() == self.side
                    && self.side <= 9
                    && is_made_of(b" ,;\t|[]\"'")
                    && count(b'[') == count(b']') =>
            {
                let (Row { style, filled, fields, .. }, is_doubtful) =
                    (row, matches!(line, Line::DoubtfulRow(_)));
                Known::Row(RowForm {
                    style: *style,
                    is_doubtful,
                    is_wide,
                    filled: *filled as u64,
                    fields: *fields,
                })
            }
            _ => return,
        };
        // Beside other cells, a dot could be a decimal point, or make a date with a zero.
        let is_packed = cells.windows(2).any(|pair| pair[1] == pair[0] + 1);
        let has_pairs = is_packed
            && self.side.is_multiple_of(2)
            && cells[self.side - 1] - cells[0] >= self.side;
        let (low, other) = match (is_packed, text.contains('.')) {
            (false, _) => (b'0', b'.'),
            (true, false) => (b'0', b'0'),
            (true, true) if !has_pairs && !text.contains('0') => (b'1', b'.'),
            (true, true) => return,
        };
        if bytes.len() > FRAME_BYTES {
            return;
        }
        let range = |&byte: &u8| if is_cell(byte) { [low, b'9', other] } else { [byte; 3] };
        let ranges = [0, LANES].map(|start| ByteRanges::new(bytes.iter().skip(start).map(range)));
        let mut frame = Frame { ranges, cells: [0; FRAME_BYTES], length: bytes.len(), kind };
        frame.cells.iter_mut().zip(cells).for_each(|(cell, at)| *cell = at as u8);
        self.all.retain(|old| old.ranges != frame.ranges);
        self.all.truncate(MOST_FRAMES - 1);
        self.all.insert(0, frame);
        self.last = 0;
    }

    /// What the next line is and its length, if that is known. A row's cells start `values`.
    /// `is_last` says that the text ends with these bytes.
    #[inline(always)]
    pub(super) fn read<S: Simd>(
        &mut self,
        simd: S,
        bytes: &[u8],
        is_last: bool,
        notation: &Notation,
        values: &mut [u8],
    ) -> Option<(Known, usize)> {
        match bytes {
            [] => return None,
            [b'\n', ..] => return Some((Known::Gap { is_ruled: false }, 1)),
            [b'\r', b'\n', ..] => return Some((Known::Gap { is_ruled: false }, 2)),
            _ => {}
        }
        let mut padded;
        let start = match bytes.first_chunk() {
            Some(start) => start,
            None => {
                padded = [if is_last { b'\n' } else { 0 }; FRAME_BYTES];
                padded[..bytes.len()].copy_from_slice(bytes);
                &padded
            }
        };
        // A closure would not be compiled for the processor's vector instructions.
        let mut next = 0;
        let frame = loop {
            match self.all.get(self.last) {
                Some(frame) if frame.fits(simd, start) => break frame,
                _ if next < self.all.len() => (self.last, next) = (next, next + 1),
                _ if notation.is_open() => return long_row(simd, bytes, notation, values),
                _ => return None,
            }
        };
        frame.pick(simd, start, values);
        Some((frame.kind, frame.length.min(bytes.len())))
    }

    /// A whole grid in plain rows, with a gap after each band or none at all, and the gaps after it.
    #[inline(always)]
    pub(super) fn rows<S: Simd>(
        &mut self,
        simd: S,
        bytes: &[u8],
        is_last: bool,
        notation: &Notation,
        cells: &mut Grid,
    ) -> Option<Rows> {
        let (side, band) = (notation.shape.side(), notation.shape.box_rows());
        let mut spare = [0; MAX_SIDE];
        let (mut length, mut gaps_within, mut form) = (0, 0, None);
        let all = cells.values_mut();
        let mut index = 0;
        while index < side {
            let values = &mut all[index * side..];
            let (mut known, mut more) =
                self.read(simd, &bytes[length..], is_last, notation, values)?;
            if matches!(known, Known::Gap { .. }) && index > 0 && index % band == 0 {
                (length, gaps_within) = (length + more, gaps_within + 1);
                (known, more) = self.read(simd, &bytes[length..], is_last, notation, values)?;
            }
            let Known::Row(own) = known else { return None };
            let first = *form.get_or_insert(own);
            if (own.style, own.is_doubtful, own.is_wide)
                != (first.style, first.is_doubtful, first.is_wide)
            {
                return None;
            }
            (length, index) = (length + more, index + 1);
            // Most rows have the frame of the one above.
            let Some(frame) = self.all.get(self.last) else { continue };
            while index < side
                && let Some(start) = bytes[length..].first_chunk()
                && frame.fits(simd, start)
            {
                frame.pick(simd, start, &mut all[index * side..]);
                (length, index) = (length + frame.length, index + 1);
            }
        }
        let (mut gaps_after, mut gap_length) = (0, 0);
        while gaps_after < 2
            && let Some((Known::Gap { .. }, more)) =
                self.read(simd, &bytes[length + gap_length..], is_last, notation, &mut spare)
        {
            (gaps_after, gap_length) = (gaps_after + 1, gap_length + more);
        }
        // No digit is too large for a 9x9.
        let is_in_range = side == 9 || notation.is_all_in_range(cells);
        (is_in_range && [0, side / band - 1].contains(&gaps_within)).then_some(Rows {
            form: form?,
            lines: (side + gaps_within) as u64,
            length,
            is_set_apart: gaps_after > gaps_within.min(1),
            gap_length,
        })
    }
}

pub(super) struct Rows {
    pub form: RowForm,
    pub lines: u64,
    pub length: usize,
    /// Whether the gap after it is wider than any within it.
    pub is_set_apart: bool,
    pub gap_length: usize,
}

/// Above 9x9, cells differ in width, so that no two rows have one frame.
#[inline(always)]
fn long_row<S: Simd>(
    simd: S,
    bytes: &[u8],
    notation: &Notation,
    values: &mut [u8],
) -> Option<(Known, usize)> {
    let side = notation.shape.side();
    let length = separated(simd, bytes, notation, side, values)?;
    let (filled, fields) = (!(u64::MAX << side), side as u32);
    let form =
        RowForm { style: Style::Separated, is_doubtful: false, is_wide: false, filled, fields };
    Some((Known::Row(form), length))
}
