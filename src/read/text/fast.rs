//! Quick ways to tell what the commonest lines are. Each only spares `line.rs` its work, and a
//! property test holds the two to the same results.
//!
//! No layout is written down here. Once `line.rs` has said that a line is a plain row or a ruled
//! line, any other with the same bytes round its cells is the same.

use std::cell::RefCell;

use super::line::Line;
use crate::read::Notation;
use crate::read::grids::{Row, Style};
use crate::sudoku::{Grid, MAX_SIDE};

const FRAME_BYTES: usize = 64;
const MOST_FRAMES: usize = 16;

thread_local! {
    /// Small files and the fields of records are too short to learn from one by one.
    static FRAMES: RefCell<Frames> = const { RefCell::new(Frames { side: 0, all: Vec::new(), last: 0 }) };
}

/// The frames that have been learned for one size of grid.
pub(super) struct Frames {
    side: usize,
    all: Vec<Frame>,
    last: usize,
}

/// A line and its end, without its cells.
#[derive(Clone)]
#[repr(align(32))]
struct Frame {
    /// A byte fits if it is at most `span` above `low`, or else is `other`.
    low: [u8; FRAME_BYTES],
    span: [u8; FRAME_BYTES],
    other: [u8; FRAME_BYTES],
    length: usize,
    cells: [u8; 9],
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
    filled: u128,
    fields: u32,
}

impl RowForm {
    pub(super) fn line(self, values: &[u8]) -> Line {
        let RowForm { style, filled, fields, .. } = self;
        let row = Row { style, filled, fields, values: values.into(), ..Row::default() };
        if self.is_doubtful { Line::DoubtfulRow(row) } else { Line::Row(row) }
    }
}

impl Frame {
    #[inline(always)]
    fn fits(&self, bytes: &[u8; FRAME_BYTES]) -> bool {
        let fit = |lanes: std::ops::Range<usize>| {
            let excess = |at: usize| {
                let outside = bytes[at].wrapping_sub(self.low[at]).saturating_sub(self.span[at]);
                outside.min(bytes[at] ^ self.other[at])
            };
            lanes.fold(0, |all, at| all | excess(at)) == 0
        };
        bytes[self.length - 1] == b'\n' && fit(0..32) && (self.length <= 32 || fit(32..FRAME_BYTES))
    }
}

impl Frames {
    pub(super) fn with<T>(notation: &Notation, act: impl FnOnce(&mut Frames) -> T) -> T {
        FRAMES.with_borrow_mut(|frames| {
            if frames.side != notation.shape.side() {
                *frames = Frames { side: notation.shape.side(), all: Vec::new(), last: 0 };
            }
            act(frames)
        })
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
                    filled: *filled,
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
        let mut padded = [0; FRAME_BYTES];
        padded.iter_mut().zip(&bytes).for_each(|(slot, &byte)| *slot = byte);
        if bytes.len() > FRAME_BYTES || self.all.iter().any(|frame| frame.fits(&padded)) {
            return;
        }
        let (zeros, length) = ([0; FRAME_BYTES], bytes.len());
        let mut frame = Frame {
            low: zeros,
            span: [u8::MAX; FRAME_BYTES],
            other: zeros,
            length,
            cells: [0; 9],
            kind,
        };
        for (at, &byte) in bytes.iter().enumerate() {
            (frame.low[at], frame.span[at], frame.other[at]) =
                if is_cell(byte) { (low, b'9' - low, other) } else { (byte, 0, byte) };
        }
        frame.cells.iter_mut().zip(cells).for_each(|(cell, at)| *cell = at as u8);
        self.all.truncate(MOST_FRAMES - 1);
        self.all.insert(0, frame);
        self.last = 0;
    }

    /// What the next line is and its length, if that is known. A row's cells are put in `values`.
    /// `is_last` says that the text ends with these bytes.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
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
        if !self.all.get(self.last).is_some_and(|frame| frame.fits(start)) {
            let Some(index) = self.all.iter().position(|frame| frame.fits(start)) else {
                return notation.is_open().then(|| long_row(bytes, notation, values)).flatten();
            };
            self.last = index;
        }
        let frame = &self.all[self.last];
        for (value, &at) in values.iter_mut().zip(&frame.cells) {
            *value = start[usize::from(at) % FRAME_BYTES].saturating_sub(b'0');
        }
        Some((frame.kind, frame.length.min(bytes.len())))
    }

    /// A whole grid in plain rows, with a gap after each band or none at all, and the gaps after it.
    #[inline]
    pub(super) fn rows(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        notation: &Notation,
    ) -> Option<Rows> {
        let (side, band) = (notation.shape.side(), notation.shape.box_rows());
        let (mut cells, mut spare) = (Grid::blank(notation.shape), [0; MAX_SIDE]);
        let (mut length, mut gaps_within, mut form) = (0, 0, None);
        for (index, values) in cells.values_mut().chunks_exact_mut(side).enumerate() {
            let (mut known, mut more) = self.read(&bytes[length..], is_last, notation, values)?;
            if matches!(known, Known::Gap { .. }) && index > 0 && index % band == 0 {
                (length, gaps_within) = (length + more, gaps_within + 1);
                (known, more) = self.read(&bytes[length..], is_last, notation, values)?;
            }
            let Known::Row(own) = known else { return None };
            let first = *form.get_or_insert(own);
            if (own.style, own.is_doubtful, own.is_wide)
                != (first.style, first.is_doubtful, first.is_wide)
            {
                return None;
            }
            length += more;
        }
        let (mut gaps_after, mut gap_length) = (0, 0);
        while gaps_after < 2
            && let Some((Known::Gap { .. }, more)) =
                self.read(&bytes[length + gap_length..], is_last, notation, &mut spare[..side])
        {
            (gaps_after, gap_length) = (gaps_after + 1, gap_length + more);
        }
        let is_in_range =
            cells.values().iter().fold(true, |all, &it| all & notation.is_in_range(it));
        (is_in_range && [0, side / band - 1].contains(&gaps_within)).then_some(Rows {
            cells,
            form: form?,
            lines: (side + gaps_within) as u64,
            length,
            is_set_apart: gaps_after > gaps_within.min(1),
            gap_length,
        })
    }
}

pub(super) struct Rows {
    pub cells: Grid,
    pub form: RowForm,
    pub lines: u64,
    pub length: usize,
    /// Whether the gap after it is wider than any within it.
    pub is_set_apart: bool,
    pub gap_length: usize,
}

/// Above 9x9, cells differ in width, so that no two rows have one frame.
fn long_row(bytes: &[u8], notation: &Notation, values: &mut [u8]) -> Option<(Known, usize)> {
    let (length, side) = (separated(bytes, notation, values)?, values.len());
    let (filled, fields) = (!(u128::MAX << side), side as u32);
    let form =
        RowForm { style: Style::Separated, is_doubtful: false, is_wide: false, filled, fields };
    Some((Known::Row(form), length))
}

/// The length of a line that has just so many cells, with spaces or one delimiter between them.
#[inline]
fn separated(bytes: &[u8], notation: &Notation, values: &mut [u8]) -> Option<usize> {
    let skip_spaces = |at: usize| at + bytes[at..].iter().take_while(|&&byte| byte == b' ').count();
    let (mut at, last) = (0, values.len() - 1);
    for (index, value) in values.iter_mut().enumerate() {
        if bytes.get(at) == Some(&b' ') {
            at = skip_spaces(at);
        }
        let &[first, second, _] = bytes[at..].first_chunk()?;
        let (tens, units) = (first.wrapping_sub(b'0'), second.wrapping_sub(b'0'));
        // Which cells have two digits is too random for a branch to predict.
        let has_two = units <= 9;
        *value = match tens {
            0..=9 => tens + u8::from(has_two) * (9 * tens).wrapping_add(units),
            _ if has_two || first == b'*' => return None,
            _ => notation.character(first)?,
        };
        at += 1 + usize::from(has_two);
        if index < last {
            matches!(bytes[at], b' ' | b',' | b';' | b'\t').then_some(())?;
            at += 1;
        }
    }
    at = skip_spaces(at);
    Some(at + line_end(&bytes[at..], false)?)
}

/// A line of one grid, or of two with a comma between them: the grids, and its length.
#[inline]
pub(super) fn one_line(
    bytes: &[u8],
    is_last: bool,
    notation: &Notation,
) -> Option<([Option<Grid>; 2], usize)> {
    let area = notation.shape.area();
    let is_in_range = |grid: &Grid| grid.values().iter().all(|&value| notation.is_in_range(value));
    if let [_, b' ' | b',', ..] | [_, _, b' ' | b',', ..] = bytes {
        bytes
            .get(2 * area - 2)
            .filter(|_| memchr::memchr(b'\n', &bytes[..2 * area - 1]).is_none())?;
        let mut grid = Grid::blank(notation.shape);
        let length = separated(bytes, notation, grid.values_mut())?;
        let grid = Some(grid).filter(|grid| is_in_range(grid) && bytes[0].is_ascii_digit())?;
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
#[inline]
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
    let is_cell = |byte: u8| (byte.wrapping_sub(b'0') <= 9) | (byte == b'.');
    // A short one may be a number with a decimal point.
    let may_be_a_number = cells.len() <= 32 && cells.contains(&b'.') && cells.contains(&b'0');
    if !cells.iter().fold(true, |all, &byte| all & is_cell(byte)) || may_be_a_number {
        return None;
    }
    grid.values_mut()
        .iter_mut()
        .zip(cells)
        .for_each(|(value, byte)| *value = byte.saturating_sub(b'0'));
    Some(grid)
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

const CELL: u8 = 1;
const LETTER: u8 = 2;
/// `None`, `null` and `nan` are cells.
const STARTS_A_WORD: u8 = 4;
const SPACE: u8 = 8;
const DELIMITER: u8 = 16;
const MARKUP: u8 = 32;
const BRACKET: u8 = 64;

static KINDS: [u8; 256] = {
    let (mut kinds, mut byte) = ([0; 256], 0);
    while byte < 128 {
        kinds[byte as usize] = match byte {
            b'0'..=b'9' | b'.' | b'_' | b'*' | b'?' | b'-' | b'x' | b'X' => CELL,
            b'n' | b'N' => LETTER,
            b'a'..=b'z' | b'A'..=b'Z' => LETTER | STARTS_A_WORD,
            b' ' => SPACE,
            b',' | b';' | b'\t' => DELIMITER,
            b'\\' | b'<' | b'&' => MARKUP,
            b'(' => BRACKET,
            _ => 0,
        };
        byte += 1;
    }
    kinds
};

/// Whether a line is surely prose: its words outnumber its cells, and part them into short runs.
#[inline]
pub(super) fn is_prose(line: &[u8], notation: &Notation) -> bool {
    let most_in_a_run = notation.shape.side() as u32 / 2;
    let (mut words, mut cells, mut delimiters, mut run, mut longest, mut markup) =
        (0, 0, 0, 0, 0, 0);
    let (mut last, mut before_last) = (SPACE, 0);
    for &byte in line {
        let kind = KINDS[usize::from(byte)];
        let is_a_word = u32::from((before_last >> 3) & (last >> 2) & (kind >> 1) & 1);
        // A word that starts with `n` counts as a cell.
        let is_a_cell =
            u32::from((kind | (last & !LETTER == last) as u8 & (kind & 6 == LETTER) as u8) & CELL);
        run = (run + is_a_cell) * (1 - is_a_word);
        (words, cells, longest) = (words + is_a_word, cells + is_a_cell, longest.max(run));
        delimiters += u32::from(kind & DELIMITER != 0);
        // `np.int64(5)` is a cell.
        markup |= kind & MARKUP | if last & SPACE == 0 { kind & BRACKET } else { 0 };
        (before_last, last) = (last, kind);
    }
    // One word alone may be a packed row with letters for its blanks.
    let is_a_title = (cells == 0 || line.trim_ascii().contains(&b' '))
        && words > 0
        && cells <= most_in_a_run
        && delimiters == 0
        && !line.contains(&b'|');
    markup == 0
        && !matches!(line.trim_ascii_start(), [b'#' | b'/' | b'"' | b'*', ..])
        && (is_a_title
            || longest <= most_in_a_run && 2 * cells <= words && words > delimiters.max(2))
        && notation.symbols.is_none()
        && !notation.is_open()
}
