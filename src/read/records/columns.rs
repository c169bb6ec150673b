//! The rows of a table whose header names its fields, in a CSV or a sheet.

use super::fields::position;
use super::names::Role;
use super::pairing::{self, Found};
use super::{Fields, RecordFault, field_text};
use crate::read::{Notation, Reading, is_cell};
use crate::sudoku::MIN_SIDE;
use crate::text::quoted;
use crate::unpack::document::UNCALCULATED;

/// As in a model's name with a date.
const MOST_DIGITS_IN_A_TITLE: usize = 15;
/// Each row is compared with the titles, so wide tables must not cost their square.
const MOST_TITLES_COMPARED: usize = 32;

/// What each column of a table of records is for.
///
/// Offer [`Columns::of_header`] a table's first rows in turn, and give each row under the header to
/// [`Columns::read`]. If no table in the file has a header, [`Fields::missing_from`] gives the
/// file's one reading, or says to read it as usual.
#[derive(Clone, Debug)]
pub(crate) struct Columns {
    titles: Vec<(String, Role)>,
    answer: Option<usize>,
    puzzle: Option<usize>,
    id: Option<usize>,
    fields: Fields,
    /// Only `puzzle` and `solution` make it a header, and plain pairs are the grammar's to read.
    may_be_pairs: bool,
}

impl Columns {
    /// `None` unless the titles have the fields that the user named or, failing any, an answer's.
    pub(crate) fn of_header(titles: &[&str], fields: &Fields) -> Option<Columns> {
        let find = |name: &Option<String>| position(titles, name.as_deref()?);
        let (answer, puzzle, id) = (find(&fields.answer), find(&fields.puzzle), find(&fields.id));
        let is_named = fields.has_required();
        let is_telling = is_named || id.is_some() || names_an_answer(titles);
        let has_role =
            |role| titles.iter().any(|it| Role::of(it) == role && !it.trim().contains(' '));
        let may_be_pairs = !is_telling && has_role(Role::Puzzle) && has_role(Role::Solution);
        let is_header = match is_named {
            true => fields.required().all(|name| position(titles, name).is_some()),
            false => (is_telling || may_be_pairs) && !has_cells(titles),
        };
        let titled = |title: &&str| (title.trim().to_owned(), Role::of(title));
        is_header.then(|| Columns {
            titles: titles.iter().map(titled).collect(),
            answer,
            puzzle,
            id,
            fields: fields.clone(),
            may_be_pairs,
        })
    }

    /// Whether this row under the header shows a table of records, or `None` if the next must tell.
    /// Ask, since `Name,Answer` may be no more than a title above a grid.
    pub(crate) fn is_borne_out_by(&self, cells: &[&str], notation: Notation) -> Option<bool> {
        if self.may_be_pairs {
            return is_more_than_a_pair(cells, notation);
        }
        let has_grid = || cells.iter().any(|cell| field_text::has_whole_grid(cell, notation));
        if self.answer.or(self.puzzle).is_some() || cells.len() > 1 && has_grid() {
            return Some(true);
        }
        let is_value =
            |cell: &&&str| (1..=3).contains(&cell.trim().len()) && is_cell(cell, notation);
        let values = cells.iter().filter(is_value).count();
        let is_grid_row = values >= notation.shape.side() && values + 1 >= width(cells);
        let is_ragged = width(cells) > self.titles.len() || cells.len() == 1 && width(cells) == 1;
        (is_grid_row || is_ragged).then_some(false)
    }

    /// The results of the row at `line`: exactly one with `--answer-field`, and none for an empty
    /// row. Where there are several, send [`Event::SeveralAnswers`](crate::read::Event) with `line`.
    pub(crate) fn read(&mut self, line: u64, cells: &[&str], notation: Notation) -> Vec<Reading> {
        if let Some(columns) = self.of_later_header(cells) {
            *self = columns;
            return Vec::new();
        }
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        let (count, titles) = (width(cells), self.titles.len());
        let mut readings = match (self.repeated_title(), self.answer) {
            _ if count == 0 => Vec::new(),
            // A delimiter that should have been quoted has shifted the fields.
            _ if count > titles => vec![RecordFault::TooManyFields { count, titles }.reading(line)],
            (Some(title), _) => vec![RecordFault::RepeatedField(quoted(title)).reading(line)],
            (None, Some(column)) => vec![self.named_answer(column, cell(column), line, notation)],
            (None, None) => self.every_answer(line, cells, notation),
        };
        let puzzle = self.puzzle.map(|at| (at, field_text::answers(cell(at), line, notation)));
        for reading in &mut readings {
            if let Some((column, puzzle)) = &puzzle {
                pairing::hold_to(reading, puzzle, &self.titles[*column].0);
            }
            reading.id = self.id.map(|column| cell(column).trim().into());
        }
        readings
    }

    pub(super) fn only_title(&self) -> Option<&str> {
        (self.titles.len() == 1).then(|| &*self.titles[0].0)
    }

    /// Files that are joined end to end repeat the header, perhaps in another order.
    fn of_later_header(&self, cells: &[&str]) -> Option<Columns> {
        let cells = cells.iter().map(|cell| cell.trim_start_matches('\u{FEFF}').trim());
        let is_known = |cell: &&str| {
            cell.starts_with(char::is_alphabetic)
                && self.titles.iter().take(MOST_TITLES_COMPARED).any(|(title, _)| title == cell)
        };
        if cells.clone().eq(self.titles.iter().map(|(title, _)| title)) {
            return Some(self.clone());
        }
        let known = cells.clone().take(MOST_TITLES_COMPARED).filter(is_known).count();
        let cells = (known > 1).then(|| Vec::from_iter(cells))?;
        Columns::of_header(&cells, &self.fields).filter(|_| !has_cells(&cells))
    }

    /// A field that the user named, if several have its name.
    fn repeated_title(&self) -> Option<&str> {
        self.answer.into_iter().chain(self.puzzle).find_map(|column| {
            let title = &self.titles[column].0;
            self.titles[column + 1..].iter().any(|(other, _)| other == title).then_some(&**title)
        })
    }

    fn named_answer(&self, column: usize, text: &str, line: u64, notation: Notation) -> Reading {
        let title = &self.titles[column].0;
        if text == UNCALCULATED {
            return RecordFault::UncalculatedFormula.reading(line);
        }
        let last = field_text::answers(text, line, notation).pop();
        last.unwrap_or_else(|| field_text::no_grid(title, text.trim().is_empty(), line))
    }

    fn every_answer(&self, line: u64, cells: &[&str], notation: Notation) -> Vec<Reading> {
        let mut record = Vec::new();
        for (column, (title, role)) in self.titles.iter().enumerate() {
            let text = cells.get(column).copied().unwrap_or_default();
            let mut readings = match role.is_answer(text) {
                _ if [self.puzzle, self.id].contains(&Some(column)) => continue,
                true => field_text::answers(text, line, notation),
                false => field_text::grids(text, line, notation),
            };
            if readings.is_empty() && role.is_answer(text) {
                readings.push(field_text::no_grid(title, text.trim().is_empty(), line));
            }
            record.extend(Found::all(readings, *role));
        }
        if self.puzzle.is_none() {
            pairing::pair(&mut record);
        }
        if record.is_empty() {
            return vec![RecordFault::NoGridInRecord.reading(line)];
        }
        record.into_iter().map(|found| found.reading).collect()
    }
}

/// Whether the row has a third grid, or one over several lines. `None` where a field that is empty
/// or a sentence may hold one in the next row.
fn is_more_than_a_pair(cells: &[&str], notation: Notation) -> Option<bool> {
    let has_grid = |cell: &&str| !field_text::grids(cell, 1, notation).is_empty();
    let (grids, others): (Vec<&str>, Vec<&str>) = cells.iter().copied().partition(has_grid);
    if grids.len() > 2 || grids.iter().any(|grid| grid.trim().contains('\n')) {
        return Some(true);
    }
    let may_have_failed = |cell: &&str| cell.trim().is_empty() || cell.trim().contains(' ');
    let is_open = width(cells) == 0 || grids.len() == 2 && others.iter().any(may_have_failed);
    (!is_open).then_some(false)
}

/// `Answer` alone is a grid's title, and so are two words with empty cells between them.
fn names_an_answer(titles: &[&str]) -> bool {
    let titles = &titles[..width(titles)];
    let is_filled = |title: &&str| !title.trim().is_empty();
    titles.iter().any(|title| Role::of(title).is_called_answer())
        && titles.len() > 1
        && titles[1..].iter().all(is_filled)
        && (titles.len() > 2 || is_filled(&titles[0]))
}

/// `answer,2,1,5,...` is an answer, not a header.
fn has_cells(titles: &[&str]) -> bool {
    let digits = |title: &&str| title.bytes().filter(u8::is_ascii_digit).count();
    let is_bare = |title: &&&str| !title.contains(char::is_alphabetic);
    titles.iter().any(|title| digits(title) > MOST_DIGITS_IN_A_TITLE)
        || titles.iter().filter(is_bare).map(digits).sum::<usize>() >= MIN_SIDE
}

/// How many cells there are, up to the last that is filled.
fn width(cells: &[&str]) -> usize {
    cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
}
