//! The lines that are known without being taken apart: plain grids and rows, and prose.

use super::TextReader;
use crate::read::grids::line_in_doubt;
use crate::read::text::frames::{Frames, Known, Rows};
use crate::read::text::plain_cells::{are_packed_digits, line_end, one_line, unpack_digits};
use crate::read::text::prose::Prose;
use crate::read::text::tables::WideLines;
use crate::read::{Note, Reading};
use crate::sudoku::{Grid, MAX_SIDE};
use crate::text::has_web_address;
use crate::unpack::MAX_LINE_BYTES;
use fearless_simd::{Level, Simd, dispatch};

impl TextReader {
    pub(super) fn read_fast<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> Option<&'a [u8]> {
        let is_at_a_line = self.unfinished_line.is_empty() && !self.is_skipping;
        if !self.has_fast_paths() || !is_at_a_line || !self.wide_lines.text.is_empty() {
            return None;
        }
        if let [b'\n', rest @ ..] = bytes {
            self.finder.gap(false);
            (self.next_line, self.wide_lines.are_data) = (self.next_line + 1, false);
            return Some(rest);
        }
        let length = dispatch!(Level::new(), simd => self.read_known(simd, bytes, is_last))?;
        Some(&bytes[length..])
    }

    /// This and those below return how many bytes they have read.
    #[inline(always)]
    fn read_known<S: Simd>(&mut self, simd: S, bytes: &[u8], is_last: bool) -> Option<usize> {
        let may_be_cells = self.notation().is_open() || !bytes.first()?.is_ascii_alphabetic();
        if may_be_cells {
            if let Some(length) = self.read_one_line_grid(simd, bytes, is_last) {
                return Some(length);
            }
            if let Some(length) = self.read_frames(simd, bytes, is_last) {
                return Some(length);
            }
        }
        self.read_prose(simd, bytes)
    }

    #[inline(always)]
    fn read_one_line_grid<S: Simd>(
        &mut self,
        simd: S,
        bytes: &[u8],
        is_last: bool,
    ) -> Option<usize> {
        let notation = self.notation();
        let area = notation.shape.area();
        let end = bytes.get(area..).and_then(|rest| line_end(rest, is_last));
        let length = match end.filter(|_| are_packed_digits(&bytes[..area], &notation)) {
            Some(end) if !self.has_pairs => {
                self.start_one_line_grid();
                // It is written where it will stay, since a copy would have to wait for the writing.
                let line = Some(self.next_line);
                let reading =
                    self.finder.add_with(|| Reading::new(line, Ok(Grid::blank(notation.shape))));
                unpack_digits(&bytes[..area], reading.grid.as_mut().ok()?.values_mut());
                self.unpaired += 1;
                area + end
            }
            _ => {
                let (grids, length) = one_line(simd, bytes, is_last, &notation)?;
                match grids {
                    [Some(first), Some(second)] => {
                        self.take_grids(self.next_line, Ok(&[first, second]))
                    }
                    [only, _] => {
                        self.start_one_line_grid();
                        self.add_unpaired(self.next_line, Ok(only?));
                    }
                }
                length
            }
        };
        self.next_line += 1;
        self.wide_lines.are_data &= bytes[1..3].contains(&self.wide_lines.delimiter);
        Some(length)
    }

    #[inline(always)]
    fn read_prose<S: Simd>(&mut self, simd: S, bytes: &[u8]) -> Option<usize> {
        let side = self.notation().shape.side();
        let start = &bytes[..bytes.len().min(MAX_LINE_BYTES)];
        let prose = Prose::of(simd, start, &self.finder.notation).filter(|it| it.is_plain)?;
        let end = line_end(&bytes[prose.length..], false)?;
        let line = &bytes[..prose.length];
        let text = || String::from_utf8_lossy(line);
        if line.starts_with(b"|") && WideLines::is_barred(&text(), side) {
            return None;
        }
        self.has_link |=
            prose.may_have_a_link && self.has_found_nothing() && has_web_address(&text());
        (self.has_text, self.wide_lines.are_data) = (true, false);
        let may_be_a_note = match self.finder.readings.last() {
            Some(last) => last.note.may_go_on_with(bytes[0]),
            None => !self.finder.is_idle(),
        };
        if !(may_be_a_note && self.read_note([&*text()].into_iter())) {
            self.finder.text(self.next_line, prose.text(line, side));
        }
        self.next_line += 1;
        Some(prose.length + end)
    }

    #[inline(always)]
    fn read_frames<S: Simd>(&mut self, simd: S, bytes: &[u8], is_last: bool) -> Option<usize> {
        let notation = self.notation();
        let (mut frames, values) = (Frames::borrow(&notation), &mut [0; MAX_SIDE]);
        let is_a_start = self.finder.is_idle() && !matches!(bytes, [b'\n' | b'\r', ..]);
        if is_a_start
            && let mut grid = Grid::blank(notation.shape)
            && let Some(rows) = frames.rows(simd, bytes, is_last, &notation, &mut grid)
            && let Some(length) = self.take_rows(simd, rows, grid, bytes, is_last)
        {
            return Some(length);
        }
        let (known, length) = frames.read(simd, bytes, is_last, &notation, values)?;
        match known {
            Known::Gap { is_ruled } => {
                self.has_text |= is_ruled;
                self.finder.gap(is_ruled);
            }
            Known::Row(form) if form.is_wide => return None,
            Known::Row(form) => {
                self.has_text = true;
                self.take(self.next_line, form.line(&values[..notation.shape.side()]));
            }
        }
        (self.next_line, self.wide_lines.are_data) = (self.next_line + 1, false);
        Some(length)
    }

    pub(super) fn has_fast_paths(&self) -> bool {
        self.takes_fast_paths && self.notation().symbols.is_none() && !self.notation().is_any_size
    }

    /// Takes a grid's rows at once if what follows shows that they end there. Returns their length.
    #[inline(always)]
    fn take_rows<S: Simd>(
        &mut self,
        simd: S,
        rows: Rows,
        mut grid: Grid,
        bytes: &[u8],
        is_last: bool,
    ) -> Option<usize> {
        const MOST_BYTES_LOOKED_AT: usize = 4 << 10;
        let (notation, after) = (self.notation(), &bytes[rows.length + rows.gap_length..]);
        let (mut note, mut length, mut lines) = (Note::default(), rows.length, rows.lines);
        let gap = &bytes[rows.length..][..rows.gap_length];
        if matches!(gap, b"" | b"\n" | b"\r\n")
            && let Some((own, more)) = Note::at_start_of(after)
        {
            length += gap.len() + more + line_end(&after[more..], false)?;
            (note, lines) = (own, lines + 1 + u64::from(!gap.is_empty()));
        } else if !(rows.is_set_apart || after.is_empty() && is_last) {
            let after = &after[..after.len().min(MOST_BYTES_LOOKED_AT)];
            after.first().filter(|byte| byte.is_ascii_alphabetic())?;
            Prose::of(simd, after, &notation)
                .filter(|it| it.is_plain && it.length < after.len())?;
        }
        if notation.is_open() {
            grid = notation.grid(grid, false).ok()?;
        }
        if self.wide_lines.are_data || line_in_doubt(&grid, &notation).is_some() {
            return None;
        }
        if !rows.form.is_doubtful {
            self.end_one_line_grids();
        }
        let line = Some(self.next_line);
        self.finder.add_rows(|| Reading { note, ..Reading::new(line, Ok(grid)) }, rows.form.style);
        self.next_line += lines;
        Some(length)
    }
}
