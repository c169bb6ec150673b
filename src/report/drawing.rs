//! A grid in plain characters, with its clashes marked, and the words that go under it.

use super::wording::write_reasons;
use crate::judge::Fix;
use crate::messages::{Audience, Message, Value, say};
use crate::sudoku::{BLANK, Cell, Change, Explanation, Put, Spelled};
use crate::text::counted;

/// What turns a terminal's text bold and red, and back.
const MARKED: [&str; 2] = ["\x1B[31m\x1B[1m", "\x1B[0m"];
/// What stands before a line's first bar: room for a row's number.
const MARGIN: usize = 3;

/// The grid with its rows and columns numbered, then a reason for each broken place. Where `slips`
/// are known, they are marked in place of the clashes.
pub(crate) fn draw(
    of: &Explanation,
    slips: Option<&[Cell]>,
    audience: Audience,
    has_color: bool,
    out: &mut Vec<u8>,
) {
    let is_a_slip = |slips: &[Cell]| {
        Vec::from_iter(of.grid.shape().cells().map(|cell| u8::from(slips.contains(&cell))))
    };
    let of_slips = slips.map(is_a_slip);
    let marks = of_slips.as_deref().unwrap_or(of.clashes());
    draw_grid(of, marks, audience.wording.first(), has_color, out);
    legend(audience).write(audience.language, out);
    if marks.iter().any(|&count| count > 0) {
        let meaning = match slips {
            Some(_) => say!(brackets_slip),
            None => say!(brackets_clash),
        };
        meaning.write(audience.language, out.put(" "));
    }
    out.put("\n");
    write_reasons(of, audience, out);
    if let Some(blanks) = blanks_in_words(of, audience) {
        out.put(&*blanks).put("\n");
    }
}

pub(super) fn legend(audience: Audience) -> Message {
    if audience.is_plain() { say!(legend_plain) } else { say!(legend_technical) }
}

pub(super) fn blanks_in_words(of: &Explanation, audience: Audience) -> Option<String> {
    let count = Some(of.grid.blanks()).filter(|&count| count > 0)?;
    Some(if audience.is_plain() {
        say!(cells_blank { count }).text(audience.language)
    } else {
        format!("{} still blank.", counted(count, "cell"))
    })
}

fn draw_grid(
    explanation: &Explanation,
    marks: &[u8],
    first: usize,
    has_color: bool,
    out: &mut Vec<u8>,
) {
    let (shape, values) = (explanation.grid.shape(), explanation.grid.values());
    let side = shape.side();
    // Box lines would mislead where regions have replaced the boxes.
    let (height, width) = match explanation.is_jigsaw {
        true => (side, side),
        false => (shape.box_rows(), shape.box_columns()),
    };
    let is_wide = values.iter().fold(side > 9, |any, number| any | (10..100).contains(number));
    let start = out.len();
    match is_wide {
        true => Frame::<4> { side, height, width, first }.draw(values, marks, out),
        false => Frame::<3> { side, height, width, first }.draw(values, marks, out),
    }
    if has_color {
        color_marks(out, start);
    }
}

/// The sizes of a drawing whose cells each take `CELL` characters.
#[derive(Clone, Copy)]
struct Frame<const CELL: usize> {
    side: usize,
    /// A box's, in cells.
    height: usize,
    width: usize,
    /// The number of the first row and column.
    first: usize,
}

impl<const CELL: usize> Frame<CELL> {
    fn draw(self, values: &[u8], clashes: &[u8], out: &mut Vec<u8>) {
        let Frame { side, height, width, first } = self;
        let label = |index: usize| numeral((first + index) as u8);
        let length = MARGIN + side * CELL + side / width + "|\n".len();

        self.add_line(length, b' ', out, |column| in_cell(label(column), false));
        // The column numbers have no bar at their end, and leave no spaces there.
        out.truncate(out.len() - "  \n".len());
        out.put("\n");
        self.add_line(length, b'+', out, |_| [b'-'; CELL]);
        let rule = out.len() - length..out.len();

        for top in (0..side).step_by(height) {
            for row in top..top + height {
                let (values, clashes) = (&values[row * side..], &clashes[row * side..]);
                let cell = |at: usize| in_cell(DRAWN[usize::from(values[at])], clashes[at] > 0);
                self.add_line(length, b'|', out, cell)[..2].copy_from_slice(&label(row));
            }
            out.extend_from_within(rule.clone());
        }
    }

    /// Adds a line with these cells and a bar round each box, and returns it.
    #[inline(always)]
    fn add_line(
        self,
        length: usize,
        bar: u8,
        out: &mut Vec<u8>,
        cell: impl Fn(usize) -> [u8; CELL],
    ) -> &mut [u8] {
        let start = out.len();
        out.resize(start + length, bar);
        let line = &mut out[start..];
        line[..MARGIN].fill(b' ');
        let (mut at, mut box_end) = (MARGIN, 0);
        for column in 0..self.side {
            if column == box_end {
                (at, box_end) = (at + 1, box_end + self.width);
            }
            line[at..at + CELL].copy_from_slice(&cell(column));
            at += CELL;
        }
        line[length - 1] = b'\n';
        line
    }
}

#[inline(always)]
fn in_cell<const CELL: usize>([tens, units]: [u8; 2], is_marked: bool) -> [u8; CELL] {
    let mut cell = [tens; CELL];
    [cell[0], cell[CELL - 1]] = if is_marked { *b"[]" } else { *b"  " };
    cell[CELL - 2] = units;
    cell
}

/// Colours all that stands in brackets from `start` on.
fn color_marks(out: &mut Vec<u8>, start: usize) {
    let (plain, mut copied) = (out.split_off(start), 0);
    for bracket in memchr::memchr2_iter(b'[', b']', &plain) {
        let closes = usize::from(plain[bracket] == b']');
        out.extend_from_slice(&plain[copied..bracket + closes]);
        out.put(MARKED[closes]);
        copied = bracket + closes;
    }
    out.extend_from_slice(&plain[copied..]);
}

/// A number below 100, aligned to the right.
const fn numeral(number: u8) -> [u8; 2] {
    [if number < 10 { b' ' } else { b'0' + number / 10 }, b'0' + number % 10]
}

/// How each value of a cell is drawn.
static DRAWN: [[u8; 2]; 256] = {
    let (mut drawn, mut number) = ([*b" ?"; 256], 0);
    while number < 100 {
        drawn[number as usize] = if number == BLANK { *b" ." } else { numeral(number) };
        number += 1;
    }
    drawn
};

/// A cell's number in a drawing.
pub(super) fn drawn(number: u8) -> &'static str {
    str::from_utf8(&DRAWN[usize::from(number)]).unwrap_or_default().trim_start()
}

/// What to change, with a line for each sentence.
pub(super) fn advise(of: &Explanation, fix: &Fix, audience: Audience, out: &mut Vec<u8>) {
    for &change in fix.changes().unwrap_or_default() {
        write_change(change, of.grid[change.cell], audience, out);
        out.put("\n");
    }
    if let Some(remark) = remark_on(fix, of, audience) {
        out.put(&*remark).put("\n");
    }
}

#[inline]
pub(super) fn write_change(change: Change, found: u8, audience: Audience, out: &mut Vec<u8>) {
    let (Change { cell, number }, found) = (change, Spelled(found));
    if audience.is_plain() {
        let words = say!(change_cell { cell, found, number: Spelled(number) }).sentence();
        out.put(&*words.text(audience.language));
    } else {
        out.put("row ").put(cell.row).put(", column ").put(cell.column);
        out.put(" is ").put(found).put(" and should be ").put(Spelled(number));
    }
}

/// What is said where there is nothing to change.
pub(super) fn remark_on(fix: &Fix, of: &Explanation, audience: Audience) -> Option<String> {
    let remark = match fix {
        Fix::Changes(changes) if changes.is_empty() => say!(right_so_far),
        Fix::NotFound if of.grid.is_full() => say!(no_small_fix),
        _ => return None,
    };
    let words = if audience.is_plain() { remark.sentence() } else { Value::plain(remark) };
    Some(words.text(audience.language))
}

#[cfg(test)]
mod tests {
    use console::Style;

    use super::*;
    use crate::sudoku::generate::solved_grid;
    use crate::sudoku::{Puzzle, Shape, check, written};
    use crate::text::joined;

    fn drawn_plainly(of: &Explanation, first: usize, has_color: bool) -> String {
        let (shape, values) = (of.grid.shape(), of.grid.values());
        let side = shape.side();
        let is_wide = side > 9 || values.iter().any(|number| (10..100).contains(number));
        let digits = if is_wide { 2 } else { 1 };
        let line = |label: &str, bar: &str, cell: &dyn Fn(usize) -> String| {
            let cells = Vec::from_iter((0..side).map(cell));
            let boxes = joined(cells.chunks(shape.box_columns()).map(<[String]>::concat), bar);
            format!("{label:>2} {bar}{boxes}{bar}").trim_end().to_owned() + "\n"
        };
        let marked = Style::new().red().bold().force_styling(has_color);
        let cell = |at: usize| match (of.clashes()[at], drawn(values[at])) {
            (0, number) => format!(" {number:>digits$} "),
            (_, number) => marked.apply_to(format!("[{number:>digits$}]")).to_string(),
        };
        let rule = line("", "+", &|_| "-".repeat(digits + 2));
        let mut text = line("", " ", &|column| format!(" {:>digits$} ", first + column));
        for row in 0..side {
            text += if row % shape.box_rows() == 0 { &rule } else { "" };
            text += &line(&(first + row).to_string(), "|", &|column| cell(row * side + column));
        }
        text + &rule
    }

    #[test]
    fn a_grid_drawn_in_place_is_the_grid_drawn_cell_by_cell() {
        let mut rng = fastrand::Rng::with_seed(45);
        for round in 0..200 {
            let shape: Shape = ["9", "4", "6", "3x2", "7", "12", "16"][round % 7].parse().unwrap();
            let mut grid = solved_grid(&mut rng, shape);
            for _ in 0..rng.usize(..4) {
                grid.values_mut()[rng.usize(..shape.area())] = rng.u8(..) >> rng.u8(..8);
            }
            let of = Explanation::new(&grid, &Puzzle::blank(shape), None, &check(&grid));
            let (first, has_color) = (round % 2, rng.bool());
            let fast =
                written(|out| draw_grid(&of, of.clashes(), first, has_color, out.put("[before]")));
            assert_eq!(fast, format!("[before]{}", drawn_plainly(&of, first, has_color)));
        }
    }
}
