//! Arrays that are a grid, or nearly one.

use super::value::{Kind, Value};
use crate::read::records::{RecordFault, field_text};
use crate::read::{Defect, Notation, Reading, is_cell};
use crate::sudoku::{MAX_SIDE, MIN_SIDE};
use crate::text::quoted;

/// `None` where it is other data, or a list of things that may be grids themselves.
pub(super) fn as_grid(value: &Value, notation: Notation) -> Option<Vec<Reading>> {
    let arrays = Arrays { notation, side: notation.shape.side(), area: notation.shape.area() };
    match value.kind {
        Kind::Array => arrays.flat(value).or_else(|| arrays.nested(value)),
        _ => arrays.rows_by_name(value),
    }
    .or_else(|| arrays.is_arranged_otherwise(value).then(|| unknown_arrangement(value.line)))
}

/// Strings that are the lines of one text.
pub(super) fn as_lines(lines: &[&Value], notation: Notation) -> Vec<Reading> {
    let (mut text, mut starts) = (String::new(), Vec::new());
    for line in lines {
        for part in line.text.lines().chain(line.text.is_empty().then_some("")) {
            text.extend([part, "\n"]);
            starts.push(line.line);
        }
    }
    field_text::read_spread(&text, &starts, notation)
}

fn unknown_arrangement(line: u64) -> Vec<Reading> {
    vec![RecordFault::UnknownArrangement.reading(line)]
}

fn broken(start: u64, defect: Defect, line: u64) -> Vec<Reading> {
    vec![Reading::new(Some(start), Err(defect.at(line)))]
}

struct Arrays {
    notation: Notation,
    side: usize,
    area: usize,
}

impl Arrays {
    /// Token ids and scores are numbers too, but seldom such short ones.
    fn is_usual_cell(&self, value: &Value) -> bool {
        let text = value.text.trim();
        let is_short = text.strip_suffix(".0").unwrap_or(text).chars().nth(2).is_none();
        value.is_scalar() && is_short && is_cell(text, self.notation)
    }

    fn are_mostly_cells(&self, values: &[Value]) -> bool {
        let cells = values.iter().filter(|value| self.is_usual_cell(value)).count();
        cells > 0 && 3 * cells >= 2 * values.len()
    }

    fn flat(&self, array: &Value) -> Option<Vec<Reading>> {
        let (cells, count) = (&array.children[..], array.children.len());
        let is_near = count.abs_diff(self.area) <= self.area / 8;
        if !is_near || array.is_cut || !self.are_mostly_cells(cells) {
            return None;
        }
        let is_index = (0..).zip(cells).all(|(index, cell)| cell.text.parse() == Ok(index));
        let is_mask = || cells.iter().all(|cell| matches!(&*cell.text, "0" | "1"));
        if is_index || count != self.area && is_mask() {
            return None;
        }
        let (start, side) = (cells[0].line, self.side);
        Some(match count == self.area {
            true => self.read(cells.chunks(side).map(|row| (row[0].line, row))),
            false => broken(start, Defect::GridLength { count, side }, start),
        })
    }

    fn nested(&self, array: &Value) -> Option<Vec<Reading>> {
        let (rows, side) = (&array.children[..], self.side);
        let with_length = |lengths: std::ops::RangeInclusive<usize>| {
            let fits = |row: &&Value| lengths.contains(&row.children.len()) && row.is_list();
            rows.iter().filter(fits).filter(|row| self.are_mostly_cells(&row.children)).count()
        };
        let (count, start) = (rows.len(), rows.first()?.line);
        let is_near = count > side / 2 && 2 * with_length(side..=side) >= count
            || count == side && side > 4 && with_length(side - 1..=side + 1) == count;
        if !is_near {
            // Sixteen grids of sixteen cells are not one 16x16.
            let is_square = (MIN_SIDE..=MAX_SIDE).contains(&count)
                && count != self.area
                && with_length(count..=count) == count;
            return is_square
                .then(|| broken(start, Defect::OtherSize { found: count, side }, start));
        }
        let mut readings = Vec::new();
        for grid in rows.chunks(if count.is_multiple_of(side) { side } else { count }) {
            let start = grid[0].line;
            readings.extend(match grid.iter().find(|row| row.children.len() != side) {
                Some(row) => {
                    broken(start, Defect::RowLength { count: row.children.len(), side }, row.line)
                }
                None if grid.len() != side => {
                    broken(start, Defect::RowCount { count, side }, start)
                }
                None => self.read(grid.iter().map(|row| (row.line, &row.children[..]))),
            });
        }
        Some(readings)
    }

    fn is_row(&self, value: &Value) -> bool {
        if value.kind != Kind::Text {
            return value.children.len() == self.side && self.are_mostly_cells(&value.children);
        }
        let cells = || value.text.matches(|c| matches!(c, '0'..='9' | '.')).count();
        value.text.len() < 4 * self.side
            && cells() == self.side
            && !value.text.contains(|c: char| c.is_alphabetic() || c == '-' || c == ':')
    }

    /// `{"row1": [...], "row2": [...]}`. With other keys they could as well be columns.
    fn rows_by_name(&self, object: &Value) -> Option<Vec<Reading>> {
        if object.children.len() + 1 < self.side {
            return None;
        }
        let rows = Vec::from_iter(object.children.iter().filter(|member| self.is_row(member)));
        let holds_more = |member: &Value| !member.is_scalar() || member.text.len() >= self.area;
        let others = object.children.iter().filter(|member| !self.is_row(member));
        if rows.len() + 1 < self.side.max(5) || others.clone().any(holds_more) || others.count() > 3
        {
            return None;
        }
        let number = |row: &Value| {
            let key = row.key.strip_prefix(['r', 'R'])?;
            key.trim_start_matches(|c: char| !c.is_ascii_digit()).parse::<usize>().ok()
        };
        let numbers: Option<Vec<usize>> = rows.iter().map(|row| number(row)).collect();
        Some(match numbers.is_some_and(|it| it.len() == self.side && it.is_sorted()) {
            true if rows.iter().all(|row| row.is_scalar()) => as_lines(&rows, self.notation),
            true if rows.iter().all(|row| row.is_list()) => {
                self.read(rows.iter().map(|row| (row.line, &row.children[..])))
            }
            _ => unknown_arrangement(object.line),
        })
    }

    /// A cell under each key, an object for each cell or row, or boxes within rows.
    fn is_arranged_otherwise(&self, value: &Value) -> bool {
        let (children, side) = (&value.children[..], self.side);
        let is_cell_object =
            |cell: &Value| cell.member("value").is_some_and(|it| self.is_usual_cell(it));
        if children.len() == self.area {
            return children.iter().all(is_cell_object)
                || !value.is_list() && self.are_mostly_cells(children);
        }
        let is_odd_row = |row: &Value| {
            let parts = &row.children[..];
            let is_box =
                |part: &Value| part.kind == Kind::Array && self.are_mostly_cells(&part.children);
            let cells = || parts.iter().map(|part| part.children.len()).sum::<usize>();
            parts.len() == side && parts.iter().all(is_cell_object)
                || side > 6 && parts.iter().all(is_box) && cells() == side
                || row.kind == Kind::Object
                    && parts.len() <= 2
                    && parts.iter().any(|it| self.is_row(it))
        };
        children.len() == side && children.iter().all(is_odd_row)
    }

    /// Writes the rows out as text, since the grammar knows what each symbol means.
    fn read<'a>(&self, rows: impl Iterator<Item = (u64, &'a [Value])>) -> Vec<Reading> {
        let (mut text, mut lines) = (String::new(), Vec::new());
        for (line, row) in rows {
            lines.push(line);
            for cell in row {
                let written = match cell.kind {
                    Kind::Array => "[...]",
                    Kind::Object => "{...}",
                    _ if matches!(cell.text.trim(), "" | "-") => ".",
                    _ => cell.text.trim(),
                };
                if !is_cell(written, self.notation) {
                    return broken(lines[0], Defect::NotANumber(quoted(written)), cell.line);
                }
                text.extend([written, ","]);
            }
            text.pop();
            text.push('\n');
        }
        let readings = field_text::read_spread(&text, &lines, self.notation);
        if readings.is_empty() { unknown_arrangement(lines[0]) } else { readings }
    }
}
