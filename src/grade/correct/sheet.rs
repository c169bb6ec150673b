//! The corrections file, as a spreadsheet may have saved it. This is stored data: format 1.

use std::collections::HashSet;

use crate::grade::model::{
    Assignment, COPY_COLUMN, CORRECTION_COLUMNS, CorrectionProblem, Edit, Notice, Points,
    RowProblem,
};
use crate::read::records::typed_in_cell;
use crate::read::{Notation, Reading};
use crate::sudoku::{BLANK, Cell, Change};
use crate::text::{is_rounded_number, quoted, split_extension, unguarded};
use crate::unpack::{Headed, Row, Sheet, Signature, sniff};

#[derive(Default)]
pub(crate) struct Corrections {
    pub(super) rows: Vec<Correction>,
    pub notices: Vec<Notice>,
}

/// A row that says something. A text is empty where its cell is.
pub(super) struct Correction {
    pub row: u64,
    pub id: String,
    pub answer: Option<Edit>,
    pub file: String,
    pub puzzle: Option<usize>,
    pub score: Option<Points>,
    pub comment: String,
    pub digest: String,
    pub copy: Option<usize>,
}

impl Corrections {
    pub(crate) fn read(
        file: Vec<u8>,
        assignment: &Assignment,
    ) -> Result<Corrections, CorrectionProblem> {
        let is_workbook = matches!(sniff(&file), Signature::Zip | Signature::OldOffice);
        let table = Headed::find(file, |sheet| sheet.column(&["id"]));
        let table = table.map_err(CorrectionProblem::Table)?.ok_or(CorrectionProblem::NoHeader)?;
        let sheet = table.sheet();
        let is_twice =
            |title: &&str| sheet.columns_where(|it| it.eq_ignore_ascii_case(title)).len() > 1;
        if let Some(title) = titles(assignment).find(is_twice) {
            return Err(CorrectionProblem::ColumnTwice(quoted(title)));
        }
        let mut corrections =
            Corrections { rows: Vec::new(), notices: ignored_columns(sheet, assignment) };
        for row in sheet.rows {
            let correction = match row.len() > sheet.header.len() {
                true => Err(RowProblem::TooManyCells),
                false => Correction::read(sheet, row, assignment),
            };
            corrections.rows.extend(correction.map_err(|problem| problem.at(row.number))?);
        }
        let is_a_share = |score: Points| score > Points::ZERO && score.as_f64() <= 1.0;
        let share = corrections.rows.iter().find(|it| it.score.is_some_and(is_a_share));
        let share = share.filter(|_| is_workbook && assignment.points.as_f64() > 1.0);
        corrections.notices.extend(share.map(|it| Notice::MayBeAPercentage { row: it.row }));
        Ok(corrections)
    }

    /// For any assignment, whether a file holds a decision. `None` is a file that is no table of
    /// corrections: it has neither a template's `digest` nor only our columns.
    pub(crate) fn are_filled_in(file: Vec<u8>) -> Option<bool> {
        let table = Headed::find(file, |sheet| sheet.column(&["id"])).ok()??;
        let sheet = table.sheet();
        let is_ours = |title: &String| {
            let mut ours = CORRECTION_COLUMNS.iter().chain(&[COPY_COLUMN, ""]);
            ours.any(|it| it.eq_ignore_ascii_case(title))
        };
        let decides = |row: &Row| {
            let has = |title| sheet.column(&[title]).is_some_and(|it| !row.text(it).is_empty());
            ["answer", "puzzle", "score", "comment", COPY_COLUMN].into_iter().any(has)
                || has("id") && has("file")
        };
        (sheet.column(&["digest"]).is_some() || sheet.header.iter().all(is_ours))
            .then(|| sheet.rows.iter().any(decides))
    }

    /// Whether it holds a decision that the other does not.
    pub(crate) fn says_more_than(&self, other: &Corrections) -> bool {
        let files = HashSet::<_>::from_iter(other.rows.iter().map(|it| (&it.id, &it.file)));
        let is_new =
            |it: &Correction| !it.names_only_a_file() || !files.contains(&(&it.id, &it.file));
        !self.notices.is_empty() || self.rows.iter().any(is_new)
    }
}

fn titles(assignment: &Assignment) -> impl Iterator<Item = &'static str> {
    CORRECTION_COLUMNS.into_iter().chain(assignment.homework.as_ref().map(|_| COPY_COLUMN))
}

/// A slip in a title must not drop a mark in silence.
fn ignored_columns(sheet: Sheet, assignment: &Assignment) -> Vec<Notice> {
    let is_known =
        |title: &str| titles(assignment).chain(["name"]).any(|it| it.eq_ignore_ascii_case(title));
    let unknown = sheet.columns_where(|title| !is_known(title)).into_iter();
    let filled =
        unknown.filter(|&column| sheet.rows.iter().any(|row| !row.text(column).is_empty()));
    filled.take(10).map(|column| Notice::IgnoredColumn(quoted(&sheet.header[column]))).collect()
}

impl Correction {
    /// `None` is a row that corrects nothing.
    fn read(
        sheet: Sheet,
        row: &Row,
        assignment: &Assignment,
    ) -> Result<Option<Correction>, RowProblem> {
        let [id, answer, file, puzzle, score, comment, digest, ..] =
            CORRECTION_COLUMNS.map(|title| {
                sheet
                    .column(&[title])
                    .map(|it| unguarded(&row.text(it)).to_owned())
                    .unwrap_or_default()
            });
        let copy = which_copy(sheet, row, assignment)?;
        let moves_the_answer = !puzzle.is_empty()
            && copy.is_none()
            && assignment.puzzles.len() > 1
            && score.is_empty()
            && comment.is_empty();
        let decides = moves_the_answer
            || copy.is_some()
            || !answer.is_empty()
            || !score.is_empty()
            || !comment.is_empty();
        if !decides && (id.is_empty() || file.is_empty()) {
            return Ok(None);
        } else if id.is_empty() {
            return Err(RowProblem::NoId);
        } else if let Some(rounded) = [&id, &score].into_iter().find(|it| is_rounded_number(it)) {
            return Err(RowProblem::Rounded(quoted(rounded)));
        }
        let filled = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        let points =
            |text: String| Points::of_score(&text).ok_or(RowProblem::NotAScore(quoted(&text)));
        Ok(Some(Correction {
            row: row.number,
            answer: filled(&answer)
                .map(|text| edit(&text, assignment.notation()))
                .transpose()?
                .or(moves_the_answer.then_some(Edit::Puzzle)),
            puzzle: filled(&puzzle).map(|text| which_puzzle(&text, assignment)).transpose()?,
            score: filled(&score).map(points).transpose()?,
            id,
            file,
            comment,
            digest,
            copy,
        }))
    }

    pub(super) fn names_only_a_file(&self) -> bool {
        self.answer.is_none()
            && self.copy.is_none()
            && self.score.is_none()
            && self.comment.is_empty()
    }
}

/// By its number from 1.
fn which_copy(
    sheet: Sheet,
    row: &Row,
    assignment: &Assignment,
) -> Result<Option<usize>, RowProblem> {
    let text = sheet.column(&[COPY_COLUMN]).map(|it| row.text(it)).filter(|it| !it.is_empty());
    let Some((text, homework)) = text.zip(assignment.homework.as_ref()) else { return Ok(None) };
    match (text.parse::<usize>(), homework.copies.len()) {
        (Ok(number), count) if (1..=count).contains(&number) => Ok(Some(number - 1)),
        (_, count) => Err(RowProblem::NoSuchCopy { named: quoted(&text), count }),
    }
}

/// By its name, or else by its number from 1.
fn which_puzzle(text: &str, assignment: &Assignment) -> Result<usize, RowProblem> {
    let names = || assignment.puzzles.iter().map(|puzzle| &puzzle.name);
    let (stem, _) = split_extension(text);
    let by_name = [text, stem].into_iter().find_map(|text| {
        names()
            .position(|name| name == text)
            .or(names().position(|name| name.eq_ignore_ascii_case(text)))
    });
    let by_number = text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    (by_name.or(by_number).filter(|&index| index < assignment.puzzles.len())).ok_or_else(|| {
        RowProblem::NoSuchPuzzle { named: quoted(text), names: names().cloned().collect() }
    })
}

fn edit(text: &str, notation: Notation) -> Result<Edit, RowProblem> {
    if text.contains('=') && text.starts_with(['r', 'R', '[']) {
        let tight = Vec::from_iter(text.split('=').map(str::trim)).join("=");
        let words = tight.split([' ', ',', ';', '\n', '\r', '\t']).filter(|word| !word.is_empty());
        let side = notation.shape.side();
        let change = |word| {
            change(word, notation).ok_or_else(|| RowProblem::NotACell { text: quoted(word), side })
        };
        return words.map(change).collect::<Result<_, _>>().map(Edit::Cells);
    }
    match <[Reading; 1]>::try_from(typed_in_cell("answer", text, 0, notation)) {
        Ok([Reading { grid: Ok(grid), .. }]) => Ok(Edit::Grid(Box::new(grid))),
        Ok([Reading { grid: Err(fault), .. }]) => Err(RowProblem::NotAGrid(fault.cause.fault())),
        Err(_) => Err(RowProblem::SeveralGrids),
    }
}

/// `r5c5=9`, counted from 1, or `[4][4]=9`, counted from 0.
fn change(word: &str, notation: Notation) -> Option<Change> {
    let (word, side) = (word.to_ascii_lowercase(), notation.shape.side());
    let (place, value) = word.split_once('=')?;
    let (first, (row, column)) = match place.strip_prefix('r') {
        Some(rest) => (1, rest.split_once('c')?),
        None => (0, place.strip_prefix('[')?.strip_suffix(']')?.split_once("][")?),
    };
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(first).filter(|&it| it < side);
    let number = match value.as_bytes() {
        [b'.' | b'_'] => BLANK,
        &[symbol] if notation.symbols.is_some() => notation.character(symbol)?,
        _ => value.parse().ok().filter(|_| notation.symbols.is_none())?,
    };
    let cell = Cell::new(index(row)?, index(column)?);
    (usize::from(number) <= side).then_some(Change { cell, number })
}
