//! What one line of text is, whatever stands round it.

use super::row_line::{self, RowLine};
use super::whole_grids::{self, WholeGrids};
use super::words::{Word, Words};
use super::{drawn, markup, numbers, odd_blanks};
use crate::read::grids::{Row, Style, Text};
use crate::read::{Defect, Notation};
use crate::text::quoted;

pub(super) enum Line {
    /// Nothing, or only decoration.
    Gap {
        is_ruled: bool,
    },
    Grids(WholeGrids),
    /// It counts the cells of a one-line grid, perhaps after a column for an index.
    Header {
        has_index: bool,
    },
    Row(Row),
    /// See [`RowLine`].
    DoubtfulRow(Row),
    NearlyPackedRow(Row, Text),
    Cell(u8),
    /// This many packed cells: more than a row, yet too few to have surely been a grid.
    Fragment(usize, Text),
    Text(Text),
    Comment,
}

/// `has_index` says that a number stands before each one-line grid.
pub(super) fn classify(text: &str, notation: &Notation, has_index: bool) -> Line {
    let text = &*odd_blanks::with_dots_for_hyphens(text, notation);
    match in_known_layouts(text, notation, has_index) {
        Line::Text(_) | Line::Cell(_) if odd_blanks::is_a_row(text, notation) => {
            Line::Text(Text::with_numbers(notation.shape.side()))
        }
        // There is no room for another.
        Line::Grids(Ok(grids)) if text.len() < (grids.len() + 1) * notation.shape.area() => {
            Line::Grids(Ok(grids))
        }
        // A row may be padded with spaces to any width.
        Line::Row(row) if row.flaw.is_none() => Line::Row(row),
        Line::DoubtfulRow(row) if row.flaw.is_none() => Line::DoubtfulRow(row),
        line => odd_blanks::in_a_grid(text, notation).map_or(line, unknown_blank),
    }
}

fn in_known_layouts(text: &str, notation: &Notation, has_index: bool) -> Line {
    let start = text.trim_start_matches([' ', '\t', '"']);
    let line = match start.starts_with('#') || start.starts_with("//") {
        true if start.len() > 3 && is_rule(start, notation) => return Line::Gap { is_ruled: true },
        true if numbers::has_unknown_blanks(text.as_bytes(), notation.shape.side()) => {
            Line::Text(Text::with_numbers(notation.shape.side()))
        }
        true => Line::Comment,
        false => as_written(&markup::bare(text, notation.shape.side()), notation, has_index),
    };
    if is_sound(&line) {
        return line;
    }
    let rewritten = [without_border(text), without_hyphens(text)].into_iter().flatten();
    rewritten.map(|text| as_written(&text, notation, false)).find(is_sound).map_or(line, doubted)
}

fn is_sound(line: &Line) -> bool {
    match line {
        Line::Row(row) | Line::DoubtfulRow(row) => row.flaw.is_none() && !row.is_worded(),
        Line::Grids(grids) => grids.is_ok(),
        _ => false,
    }
}

/// `123-456-789` may be a telephone number.
fn doubted(line: Line) -> Line {
    match line {
        Line::Row(row) if row.style == Style::Packed => Line::DoubtfulRow(row),
        line => line,
    }
}

/// The line with bars for the `#` or `*` that both open and close it.
fn without_border(text: &str) -> Option<String> {
    let text = text.trim();
    let mark = ['#', '*'].into_iter().find(|&it| text.starts_with(it) && text.ends_with(it))?;
    Some(text.replace(mark, "|"))
}

/// The line with spaces for the hyphens between its digits.
fn without_hyphens(text: &str) -> Option<String> {
    let parts = text.split('-').map(|part| part.trim_matches(' '));
    let is_cells = |part: &str| !part.is_empty() && !part.contains([',', ';', '\t']);
    (text.contains('-') && parts.clone().all(is_cells)).then(|| text.replace('-', " "))
}

fn as_written(text: &str, notation: &Notation, has_index: bool) -> Line {
    let numbers = || numbers::count(text, notation.shape.side());
    of_words(&Words::of_text(text, notation), numbers, notation, has_index)
}

/// What a table's row of `width` cells is, from the filled ones and their columns.
pub(super) fn of_cells(
    cells: &[(u32, &str)],
    width: u32,
    notation: &Notation,
    has_index: bool,
) -> Line {
    let side = notation.shape.side();
    if let Some(mark) = cells.iter().find_map(|(_, text)| {
        odd_blanks::in_a_grid(&odd_blanks::with_dots_for_hyphens(text, notation), notation)
    }) {
        return unknown_blank(mark);
    }
    let plain = |text| {
        let text = markup::normalized(text);
        markup::bare(&odd_blanks::with_dots_for_hyphens(&text, notation), side).into_owned()
    };
    let texts = Vec::from_iter(cells.iter().map(|&(column, text)| (column, plain(text))));
    let words =
        Words::of_cells(texts.iter().map(|(column, text)| (*column, &**text)), width, notation);
    let numbers = || {
        texts.iter().map(|(_, text)| numbers::count(text, side)).filter(|&count| count > 1).sum()
    };
    of_words(&words, numbers, notation, has_index)
}

fn unknown_blank(mark: char) -> Line {
    Line::Grids(Err(Defect::UnknownBlank(quoted(&mark.to_string()))))
}

fn of_words(
    line: &Words,
    numbers: impl Fn() -> usize,
    notation: &Notation,
    has_index: bool,
) -> Line {
    let side = notation.shape.side();
    if line.words.is_empty() {
        return without_words(line, notation);
    }
    if is_drawn_line(line, notation) {
        return Line::Gap { is_ruled: true };
    }
    if let Some(has_index) = whole_grids::header(line, notation) {
        return Line::Header { has_index };
    }
    if let Some(grids) = whole_grids::find(line, notation, has_index) {
        return Line::Grids(grids);
    }
    let as_text = || Text { numbers: numbers(), ..cells_of_text(line, notation) };
    match row_line::read(line, notation) {
        // The words beside it are many rows more.
        Some(RowLine::Doubtful(row)) if row.is_worded() && numbers() > 4 * side => {}
        Some(RowLine::Sure(row)) => return Line::Row(row),
        Some(RowLine::Doubtful(row)) => return Line::DoubtfulRow(row),
        Some(RowLine::NearlyPacked(row)) if fragment(line, notation).is_none() => {
            return Line::NearlyPackedRow(row, as_text());
        }
        _ => {}
    }
    match (&line.words[..], fragment(line, notation)) {
        (_, Some(cells)) => Line::Fragment(cells, as_text()),
        ([Word { cell: Some(cell), .. }], _)
            if notation.is_open() || usize::from(*cell) <= side =>
        {
            Line::Cell(*cell)
        }
        _ => Line::Text(as_text()),
    }
}

/// What a line that is no row has in the way of cells.
fn cells_of_text(line: &Words, notation: &Notation) -> Text {
    let (words, side) = (&line.words[..], notation.shape.side());
    let is_packed = matches!(words, [only] if only.text.len() > 2 && only.can_be_packed(notation) && !only.is_fraction());
    let cells = || words.iter().filter_map(|word| word.cell);
    let (count, largest) = match is_packed {
        true => (words[0].text.len(), words[0].packed_cells(notation).max()),
        false => (cells().count(), cells().max()),
    };
    // Prose has commas too, but few empty fields.
    let is_sparse = line.text.is_empty() || line.fields as usize >= 2 * words.len();
    let is_in_a_table = line.is_delimited && is_sparse && line.fields as usize >= side;
    let is_value = |word: &&Word| word.cell.is_some_and(|value| notation.is_in_range(value));
    // In a drawing, blanks may be spaces, and a value's column is where it stands on the line.
    let is_drawn = !line.is_delimited && cells().count() == words.len();
    let column = |word: &Word| if is_drawn { word.start } else { word.field }.min(u128::BITS - 1);
    let values = words.iter().filter(|_| is_in_a_table || is_drawn).filter(is_value);
    Text {
        only_cells: (is_packed || count == words.len()).then_some(count),
        is_smaller_row: largest.is_some_and(|largest| usize::from(largest) <= count),
        filled: values.fold(0, |filled, word| filled | 1 << column(word)),
        ..Text::default()
    }
}

fn without_words(line: &Words, notation: &Notation) -> Line {
    if line.fields as usize >= notation.shape.side() {
        Line::Row(Row { style: Style::Spacer, fields: line.fields, ..Row::default() })
    } else if line.bars > 0 && drawn::is_empty_row(line, notation) {
        Line::Row(Row { style: Style::EmptyDrawing, ..Row::default() })
    } else {
        Line::Gap { is_ruled: !line.text.trim().is_empty() }
    }
}

/// Whether the line's words are only a drawing, though the same marks can be blanks.
fn is_drawn_line(line: &Words, notation: &Notation) -> bool {
    let (words, side) = (&line.words[..], notation.shape.side());
    if words[0].text.as_bytes()[0].is_ascii_digit() {
        return false;
    }
    let is_made_of =
        |marks: &[u8]| words.iter().all(|it| it.text.bytes().all(|b| marks.contains(&b)));
    let length: usize = words.iter().map(|word| word.text.len()).sum();
    let is_one_mark =
        |mark: &u8| is_made_of(&[*mark]) && notation.character(*mark) == notation.character(b'_');
    match length {
        _ if !line.is_delimited && is_made_of(b"-:") => true,
        _ if line.text.contains("--") || line.text.contains("==") => is_made_of(b"*#.:"),
        _ if length == side * side && !line.is_delimited && is_made_of(b"xX") => {
            notation.symbols.is_none()
        }
        _ if length <= side || line.is_delimited && words.len() > 1 => false,
        _ if length.is_multiple_of(side * side) && is_made_of(b".") => false,
        // Rows of blanks may stand side by side.
        _ if words.len() > 1 && length.is_multiple_of(side) && length < side * side => false,
        _ => {
            b"*?".iter().any(is_one_mark)
                || is_made_of(b"_")
                || words.len() == 1 && is_made_of(b"_*.")
        }
    }
}

/// A line that starts like a comment, but has nothing to say.
fn is_rule(text: &str, notation: &Notation) -> bool {
    let is_mark = |c: char| "#-=+|* ".contains(c);
    let bars = text.replace('#', "|");
    text.chars().all(is_mark) && !drawn::is_empty_row(&Words::of_text(&bars, notation), notation)
}

/// The length of a packed run of two rows' cells or more, if the line has little else.
fn fragment(line: &Words, notation: &Notation) -> Option<usize> {
    let is_fragment = |word: &&Word| {
        word.text.len() >= 2 * notation.shape.side()
            && word.can_be_packed(notation)
            && word.text.contains(|c: char| c.is_ascii_digit())
            && !word.is_date()
            && !word.is_fraction()
    };
    line.words
        .iter()
        .find(is_fragment)
        .filter(|_| line.words.len() <= 2 && !line.text.contains('=') && !line.has(|c| c == ':'))
        .map(|word| word.text.len())
}

impl Line {
    /// Whether it is a sound row or grid, with no number that is too large for this size.
    pub(super) fn fits(&self, notation: &Notation) -> bool {
        match self {
            Line::Grids(Ok(grids)) => grids.iter().all(|grid| notation.are_in_range(grid.values())),
            Line::Row(row) | Line::DoubtfulRow(row) => {
                let has_label = row.values.len() == notation.shape.side() + 1;
                let is_sound = row.flaw.is_none() && row.grids_beside == 0 || has_label;
                // A number among words is no reason to change the size.
                let is_a_guess = row.style == Style::Packed && row.is_worded();
                is_sound
                    && !is_a_guess
                    && !row.values.is_empty()
                    && notation.are_in_range(&row.values)
            }
            _ => false,
        }
    }
}
