//! Values that are not records: arrays of cells, lists of lines, and tables that are saved a column
//! at a time. Token ids and scores are arrays of numbers too, and must not be taken for cells.

use super::parser::{Value, ValueKind};
use crate::read::grids::{Finder, Flaw, Row, Style, could_hold_a_grid, grid_of_cells};
use crate::read::records::names::Role;
use crate::read::records::{Fields, reply};
use crate::read::text::value_of;
use crate::read::{Defect, Notation, Reading, RecordFault, TextReader};
use crate::sudoku::{Grid, MAX_SIDE, MIN_SIDE};
use crate::text::{is_number, quoted};

/// How many items of a column are searched for a grid.
const MOST_SAMPLED: usize = 50;

/// The grids of a value that is made of cells or of lines. `None` where it is other data, or a list
/// of things that may be grids themselves.
pub(super) fn grids_in(value: Value, notation: Notation) -> Option<Vec<Reading>> {
    if let Some((line, grid)) = plain_grid(value, notation) {
        return Some(vec![Reading::new(Some(line), Ok(grid))]);
    }
    let fits = |size: &Notation| {
        let first = value.children().next().map_or(0, Value::len);
        let is_in_range = |it| Shapes::of(*size).cell(it).is_none_or(|it| size.is_in_range(it));
        match first {
            0 => value.len() == size.shape.area() && value.children().all(is_in_range),
            _ => first == size.shape.side(),
        }
    };
    let own_size = notation.sizes().filter(|_| notation.is_any_size).find(fits);
    let shapes = Shapes::of(own_size.unwrap_or(notation));
    let otherwise =
        || shapes.is_arranged_otherwise(value).then(|| unknown_arrangement(value.line()));
    match value.kind() {
        ValueKind::Array => shapes.flat(value).or_else(|| shapes.nested(value)),
        _ => shapes.rows_by_name(value),
    }
    .or_else(otherwise)
    .or_else(|| lines_of_one_text(value, notation))
}

/// An array of just a grid's cells, in rows or not, and its line.
#[inline]
pub(super) fn plain_grid(array: Value, notation: Notation) -> Option<(u64, Grid)> {
    let (shape, first) = (notation.shape, array.children().next()?);
    let is_plain =
        array.kind() == ValueKind::Array && notation.symbols.is_none() && !notation.is_any_size;
    let mut grid = is_plain.then(|| Grid::blank(shape))?;
    if array.len() == shape.area() {
        array.small_numbers(grid.values_mut(), notation.blank())?;
    } else {
        let mut rows = array.children().zip(grid.values_mut().chunks_exact_mut(shape.side()));
        (array.len() == shape.side()).then_some(())?;
        rows.try_for_each(|(row, values)| row.small_numbers(values, notation.blank()))?;
    }
    let grid = notation.is_all_in_range(&grid).then_some(grid)?;
    Some((first.line(), grid_of_cells(grid, false, &notation).ok()?))
}

/// Whether any member of an object could be a row, or all of them cells.
#[inline]
pub(super) fn has_rows(object: Value, notation: Notation) -> bool {
    let shapes = Shapes::of(notation);
    [shapes.side, shapes.area].contains(&object.len()) && shapes.is_arranged_otherwise(object)
        || shapes.rows_by_name(object).is_some()
}

fn unknown_arrangement(line: u64) -> Vec<Reading> {
    vec![RecordFault::UnknownArrangement.reading(line)]
}

/// Strings that are the lines of one text.
fn as_lines<'a>(lines: impl Iterator<Item = Value<'a>>, notation: Notation) -> Vec<Reading> {
    let mut reader = TextReader::new(notation);
    for item in lines {
        for line in item.text().trim_end_matches(['\r', '\n']).split('\n') {
            reader.go_to_line(item.line());
            reader.feed(line.trim_end_matches('\r').as_bytes(), false);
            reader.feed(b"\n", false);
        }
    }
    reader.finish_part().0
}

/// `["530070000", "600195000", ...]`. `None` where each item is to be read by itself.
fn lines_of_one_text(list: Value, notation: Notation) -> Option<Vec<Reading>> {
    let (items, side) = (list.children(), notation.shape.side());
    let side = if notation.is_any_size { MIN_SIDE } else { side };
    let is_line = |item: Value| {
        item.kind() == ValueKind::Text
            || item.kind() == ValueKind::Number && item.raw().len() == side
    };
    if list.len() < 2 || !items.clone().all(is_line) || !list.is_list() {
        return None;
    }
    // A long list of ids may have as many digits each as a row has.
    let is_id = |item: Value| is_number(&item.text()) && item.raw().len() < 2 * side;
    let are_ids =
        list.len() >= 2 * side && !list.len().is_multiple_of(side) && items.clone().all(is_id);
    if are_ids
        || items.clone().all(|item| item.raw().len() < side)
        || items.clone().any(|item| reply::is_a_text_by_itself(&item.text(), notation))
    {
        return None;
    }
    let readings = as_lines(items.clone(), notation);
    // Numbers of a row's length are more often times and ids, and long texts are whole replies.
    let are_rows = items
        .clone()
        .all(|item| item.kind() == ValueKind::Text && item.raw().len() < notation.shape.area());
    let could_be_one = || {
        could_hold_a_grid(
            &String::from_iter(items.clone().map(|it| it.text() + "\n")),
            notation.shape,
        )
    };
    let is_meant =
        readings.iter().any(|reading| reading.grid.is_ok()) || are_rows && could_be_one();
    (is_meant && !readings.is_empty()).then_some(readings)
}

struct Shapes {
    notation: Notation,
    side: usize,
    area: usize,
}

impl Shapes {
    fn of(notation: Notation) -> Shapes {
        Shapes { notation, side: notation.shape.side(), area: notation.shape.area() }
    }

    #[inline]
    fn cell(&self, value: Value) -> Option<u8> {
        match *value.raw() {
            _ if !value.is_scalar() => None,
            [digit @ b'0'..=b'9'] => self.notation.character(digit),
            _ => value_of(&value.text(), &self.notation),
        }
    }

    /// Other numbers are seldom so short.
    fn is_usual_cell(&self, value: Value) -> bool {
        let text = value.raw().trim_ascii();
        text.strip_suffix(b".0").unwrap_or(text).len() <= 2 && self.cell(value).is_some()
    }

    fn is_mostly_cells(&self, list: Value) -> bool {
        let cells = list.children().filter(|&value| self.is_usual_cell(value)).count();
        cells > 0 && 3 * cells >= 2 * list.len()
    }

    fn not_a_cell(&self, value: Value) -> Defect {
        Defect::NotANumber(quoted(&match value.kind() {
            ValueKind::Array => "[...]".into(),
            ValueKind::Object => "{...}".into(),
            _ => value.text(),
        }))
    }

    fn flat(&self, array: Value) -> Option<Vec<Reading>> {
        let (cells, count) = (array.children(), array.len());
        if count.abs_diff(self.area) > self.area / 8 || !self.is_mostly_cells(array) {
            return None;
        }
        let is_index =
            (0..).zip(cells.clone()).all(|(index, cell)| cell.text().parse() == Ok(index));
        let is_mask = || cells.clone().all(|cell| matches!(cell.raw(), b"0" | b"1"));
        if is_index || count != self.area && is_mask() {
            return None;
        }
        let line = cells.clone().next()?.line();
        let values =
            || Grid::collect(self.notation.shape, cells.clone().filter_map(|it| self.cell(it)));
        let grid = match cells.clone().find(|&cell| self.cell(cell).is_none()) {
            _ if count != self.area => Err(Defect::GridLength { count, side: self.side }.at(line)),
            Some(other) => Err(self.not_a_cell(other).at(other.line())),
            None => self.notation.grid(values(), false).map_err(|defect| defect.at(line)),
        };
        Some(vec![Reading::new(Some(line), grid)])
    }

    fn nested(&self, array: Value) -> Option<Vec<Reading>> {
        let (count, side) = (array.len(), self.side);
        let with_length = |lengths: std::ops::RangeInclusive<usize>| {
            let fits = |row: &Value| {
                lengths.contains(&row.len()) && row.is_list() && self.is_mostly_cells(*row)
            };
            array.children().filter(fits).count()
        };
        let is_near = count > side / 2 && 2 * with_length(side..=side) >= count
            || count == side && side > 4 && with_length(side - 1..=side + 1) == count;
        // Sixteen grids of sixteen cells are not one 16x16.
        let is_square = || {
            (MIN_SIDE..=MAX_SIDE).contains(&count)
                && count != self.area
                && with_length(count..=count) == count
        };
        (is_near || is_square()).then(|| self.read(array.children(), array.line()))
    }

    fn read<'a>(&self, rows: impl Iterator<Item = Value<'a>>, line: u64) -> Vec<Reading> {
        let mut finder = Finder::new(self.notation);
        for list in rows {
            let mut row =
                Row::full(Style::Separated, list.children().map_while(|it| self.cell(it)));
            let other =
                list.children().nth(row.values.len()).filter(|_| row.values.len() < list.len());
            let count = (list.len() != self.side).then_some(Flaw::Count(list.len()));
            (row.line, row.flaw) =
                (list.line(), other.map(|it| self.not_a_cell(it).into()).or(count));
            finder.row(row);
        }
        finder.close();
        if finder.readings.is_empty() { unknown_arrangement(line) } else { finder.readings }
    }

    fn is_row(&self, value: Value) -> bool {
        if value.kind() != ValueKind::Text {
            return value.len() == self.side && self.is_mostly_cells(value);
        }
        let text = value.raw();
        text.len() < 4 * self.side
            && text.iter().filter(|byte| matches!(byte, b'0'..=b'9' | b'.')).count() == self.side
            && !text.iter().any(|byte| byte.is_ascii_alphabetic() || b"-:".contains(byte))
    }

    /// `{"row1": [...], "row2": [...]}`. With other keys they could as well be columns.
    fn rows_by_name(&self, object: Value) -> Option<Vec<Reading>> {
        const MOST_OTHER_MEMBERS: usize = 3;
        let rows = || object.members().filter(|&(_, member)| self.is_row(member));
        let count = (object.len() + 1 >= self.side.max(5)).then(|| rows().count())?;
        let holds_more = |member: Value| {
            !self.is_row(member) && (!member.is_scalar() || member.raw().len() >= self.area)
        };
        let number = |(key, _): (Option<Value>, _)| {
            let key = key?.text();
            key.strip_prefix(['r', 'R'])?
                .trim_start_matches(|c: char| !c.is_ascii_digit())
                .parse::<usize>()
                .ok()
        };
        let numbers: Option<Vec<usize>> = rows().map(number).collect();
        if count + 1 < self.side.max(5) {
            return None;
        } else if object.len() > count + MOST_OTHER_MEMBERS || object.children().any(holds_more) {
            return numbers.map(|_| unknown_arrangement(object.line()));
        }
        let rows = rows().map(|(_, row)| row);
        Some(
            match numbers.is_some_and(|numbers| numbers.len() == self.side && numbers.is_sorted()) {
                true if rows.clone().all(Value::is_scalar) => as_lines(rows, self.notation),
                true if rows.clone().all(Value::is_list) => self.read(rows, object.line()),
                _ => unknown_arrangement(object.line()),
            },
        )
    }

    /// A cell under each key, an object for each cell or row, or boxes within rows.
    fn is_arranged_otherwise(&self, value: Value) -> bool {
        let side = self.side;
        let is_cell_object =
            |cell: Value| cell.member("value").is_some_and(|it| self.is_usual_cell(it));
        if value.len() == self.area {
            return value.children().all(is_cell_object)
                || !value.is_list() && self.is_mostly_cells(value);
        }
        let is_box = |part: Value| part.kind() == ValueKind::Array && self.is_mostly_cells(part);
        let is_odd_row = |row: Value| {
            row.len() == side && row.children().all(is_cell_object)
                || side > 6
                    && row.children().all(is_box)
                    && row.children().map(Value::len).sum::<usize>() == side
                || row.kind() == ValueKind::Object
                    && row.len() <= 2
                    && row.children().any(|it| self.is_row(it))
        };
        value.len() == side && value.children().all(is_odd_row)
    }
}

/// Of a text or of any other value, sound or broken.
pub(super) fn own_grids(value: Value, notation: Notation) -> Vec<Reading> {
    match value.is_scalar() {
        true => reply::grids_in_cell(&value.text(), value.line(), notation),
        false => grids_in(value, notation).unwrap_or_default(),
    }
}

/// At any depth.
pub(super) fn has_a_grid(value: Value, notation: Notation) -> bool {
    whole_grid(value, notation).is_some()
        || value.children().any(|child| has_a_grid(child, notation))
}

fn whole_grid(value: Value, notation: Notation) -> Option<Grid> {
    own_grids(value, notation).into_iter().rev().find_map(|reading| reading.grid.ok())
}

/// The titles of `{"columns": [...], "data": [[...], ...]}`, unless the data is itself one grid.
pub(super) fn titles(object: Value, notation: Notation) -> Option<Vec<String>> {
    let (titles, data) = (object.member("columns")?, object.member("data")?);
    let is_table = titles.len() > 0
        && titles.children().all(Value::is_scalar)
        && data.kind() == ValueKind::Array
        && data.children().all(|row| row.kind() == ValueKind::Array)
        && !data.children().take(1).chain([data]).any(|it| {
            it.children().all(|cell| cell.raw().len() <= 3) && whole_grid(it, notation).is_some()
        });
    is_table.then(|| titles.children().map(|title| title.text().into_owned()).collect())
}

/// Whether a member is one of the columns of a table, if that is what its object is.
pub(super) fn is_column(member: Value, notation: Notation) -> bool {
    !member.is_scalar() || member.raw().len() >= notation.shape.area()
}

/// How many records `{"puzzle": [...], "answer": [...]}` has: lists of one length, perhaps beside a
/// few short values.
pub(super) fn column_length(object: Value, notation: Notation, fields: &Fields) -> Option<usize> {
    let columns = object.members().filter(|&(_, member)| is_column(member, notation));
    let (_, first) = columns.clone().next()?;
    let is_like_first = |(_, column): (_, Value)| {
        let is_same = |((key, item), (other, _)): ((Option<Value>, Value), (Option<Value>, _))| {
            key.map(Value::raw) == other.map(Value::raw) && item.kind() != ValueKind::Object
        };
        !column.is_scalar()
            && column.len() == first.len()
            && column.members().zip(first.members()).all(is_same)
    };
    if !columns.clone().all(is_like_first) {
        return None;
    }
    let sample = |(_, column): (_, Value)| {
        Vec::from_iter(column.children().take(MOST_SAMPLED).map(|item| whole_grid(item, notation)))
    };
    let mut samples = Vec::from_iter(columns.clone().map(sample));
    let (count, shorts) = (samples.len(), object.len() - samples.len());
    samples.retain(|grids| grids.iter().any(Option::is_some));
    let is_telling = |(key, _): (Option<Value>, _)| {
        let key = key.map(Value::text).unwrap_or_default();
        Role::of(&key).is_telling() || fields.required().any(|name| key.eq_ignore_ascii_case(name))
    };
    let is_a_pair = |pair: (&Option<Grid>, &Option<Grid>)| match pair {
        (Some(a), Some(b)) => a.is_full() != b.is_full() && (a.keeps(b) || b.keeps(a)),
        _ => false,
    };
    // Two lists of one length may have nothing to do with each other.
    let is_table = match &samples[..] {
        [] => false,
        [_] => shorts == 0 && count > 1,
        [a, b, ..] => {
            shorts <= MOST_SAMPLED
                && (count > samples.len()
                    || columns.clone().any(is_telling)
                    || a.iter().zip(b).any(is_a_pair))
        }
    };
    is_table.then_some(first.len())
}
