//! The corrections file, as a spreadsheet may have saved it. This is stored data: format 1.

use std::collections::HashSet;

use crate::grade::list::{PersonColumns, Senders};
use crate::grade::model::{
    Assignment, COPY_COLUMN, CORRECTION_COLUMNS, CorrectionProblem, Decision, Digest, EXCUSED,
    Edit, LAST_CORRECTION_COLUMNS, Notice, RowProblem, Ruling, Score,
};
use crate::read::records::typed_in_cell;
use crate::read::{Notation, Reading};
use crate::sudoku::{BLANK, Cell, Change};
use crate::text::{is_rounded_number, quoted, split_extension, unguarded};
use crate::unpack::{Headed, Row, Sheet};

/// Anything in one of these is a decision. So is a `file` beside an `id`.
const DECIDING_COLUMNS: [&str; 7] =
    ["answer", "puzzle", "score", "comment", COPY_COLUMN, "leave_out", "looked"];

pub(crate) struct Corrections {
    pub decisions: Vec<Decision>,
    pub notices: Vec<Notice>,
}

impl Corrections {
    pub(crate) fn read(
        file: Vec<u8>,
        assignment: &Assignment,
    ) -> Result<Corrections, CorrectionProblem> {
        let table = Headed::find(file, student_columns);
        let table = table.map_err(CorrectionProblem::Table)?.ok_or(CorrectionProblem::NoHeader)?;
        let (sheet, student) = (table.sheet(), &table.meaning);
        let is_twice =
            |title: &&str| sheet.columns_where(|it| it.eq_ignore_ascii_case(title)).len() > 1;
        if let Some(title) = titles(assignment).find(is_twice) {
            return Err(CorrectionProblem::ColumnTwice(quoted(title)));
        }
        let mut decisions = Vec::new();
        for row in sheet.rows {
            let in_row = decisions_in(sheet, row, student, assignment);
            decisions.extend(in_row.map_err(|problem| problem.at(row.number))?);
        }
        Ok(Corrections { decisions, notices: ignored_columns(sheet, student, assignment) })
    }

    /// For any assignment, whether a file holds a decision. `None` is a file that is no table of
    /// corrections: it has neither a template's `digest` nor only our columns.
    pub(crate) fn are_filled_in(file: Vec<u8>) -> Option<bool> {
        let table = Headed::find(file, |sheet| sheet.column(&["id"])).ok()??;
        let sheet = table.sheet();
        let is_ours = |title: &String| {
            let ours = CORRECTION_COLUMNS.iter().chain(&LAST_CORRECTION_COLUMNS);
            ours.chain(&[COPY_COLUMN, ""]).any(|it| it.eq_ignore_ascii_case(title))
        };
        let decides = |row: &Row| {
            let has = |title| sheet.column(&[title]).is_some_and(|it| !row.text(it).is_empty());
            DECIDING_COLUMNS.into_iter().any(has) || has("id") && has("file")
        };
        (sheet.column(&["digest"]).is_some() || sheet.header.iter().all(is_ours))
            .then(|| sheet.rows.iter().any(decides))
    }

    /// Whether it holds a decision that the other does not.
    pub(crate) fn says_more_than(&self, other: &Corrections) -> bool {
        let files = HashSet::<_>::from_iter(other.decisions.iter().map(|it| (&it.id, &it.file)));
        let is_new = |it: &Decision| {
            !matches!(it.ruling, Ruling::Give) || !files.contains(&(&it.id, &it.file))
        };
        !self.notices.is_empty() || self.decisions.iter().any(is_new)
    }
}

/// `id`, or else what any list is known by, if the row is the header of a table of decisions.
fn student_columns(sheet: Sheet) -> Option<Vec<usize>> {
    if let Some(id) = sheet.column(&["id"]) {
        return Some(vec![id]);
    }
    sheet.column(&DECIDING_COLUMNS).or(sheet.column(&["file"]))?;
    let is_ours = |column: usize| {
        let title = sheet.header.get(column).map(|title| title.to_lowercase()).unwrap_or_default();
        let mut ours = CORRECTION_COLUMNS.iter().chain(&DECIDING_COLUMNS).chain(&["doubts"]);
        title != "student" && ours.any(|own| *own == title)
    };
    let found = PersonColumns::find(sheet, &Senders::default(), is_ours);
    let first = |columns: &[usize]| Vec::from_iter(columns.first().copied());
    let mut kinds = [first(&found.ids), first(&found.emails), found.names].into_iter();
    kinds.find(|it| !it.is_empty()).or(sheet.column(&["file"]).map(|_| Vec::new()))
}

fn titles(assignment: &Assignment) -> impl Iterator<Item = &'static str> {
    let copy = assignment.homework.as_ref().map(|_| COPY_COLUMN);
    CORRECTION_COLUMNS.into_iter().chain(copy).chain(LAST_CORRECTION_COLUMNS)
}

/// A slip in a title must not drop a mark in silence.
fn ignored_columns(sheet: Sheet, student: &[usize], assignment: &Assignment) -> Vec<Notice> {
    let is_known =
        |title: &str| titles(assignment).chain(["name"]).any(|it| it.eq_ignore_ascii_case(title));
    let unknown = sheet.columns_where(|title| !is_known(title)).into_iter();
    let filled = unknown.filter(|&column| {
        !student.contains(&column) && sheet.rows.iter().any(|row| !row.text(column).is_empty())
    });
    filled.take(10).map(|column| Notice::IgnoredColumn(quoted(&sheet.header[column]))).collect()
}

fn decisions_in(
    sheet: Sheet,
    row: &Row,
    student: &[usize],
    assignment: &Assignment,
) -> Result<Vec<Decision>, RowProblem> {
    if row.len() > sheet.header.len() {
        return Err(RowProblem::TooManyCells);
    }
    let text = |column: usize| unguarded(&row.text(column)).to_owned();
    let cell = |title| sheet.column(&[title]).map(text).filter(|text| !text.is_empty());
    let id = Vec::from_iter(student.iter().copied().map(text)).join(" ").trim().to_owned();
    let (file, score) = (cell("file").unwrap_or_default(), cell("score"));
    let leaves_out = is_ticked(cell("leave_out"))?;

    let mut rulings = Vec::new();
    if leaves_out && file.is_empty() {
        return Err(RowProblem::NoFileToLeaveOut);
    } else if leaves_out {
        rulings.push(Ruling::LeaveOut);
    } else if !id.is_empty() && !file.is_empty() {
        rulings.push(Ruling::Give);
    }
    let (copy, comment) = (which_copy(sheet, row, assignment)?, cell("comment"));
    let puzzle = || cell("puzzle").map(|text| which_puzzle(&text, assignment)).transpose();
    let names_only_a_puzzle = cell("puzzle").is_some()
        && assignment.puzzles.len() > 1
        && copy.is_none()
        && score.is_none()
        && comment.is_none();
    let answer = cell("answer").map(|text| edit(&text, assignment.notation())).transpose()?;
    if let Some(edit) = answer.or(names_only_a_puzzle.then_some(Edit::Puzzle)) {
        rulings.push(Ruling::Answer { puzzle: puzzle()?, edit });
    }
    if score.as_deref().is_some_and(|text| text.eq_ignore_ascii_case(EXCUSED)) {
        rulings.push(Ruling::Excuse);
    } else if let Some(text) = score {
        let why_not =
            if is_rounded_number(&text) { RowProblem::Rounded } else { RowProblem::NotAScore };
        let score = Score::read(&text).ok_or_else(|| why_not(quoted(&text)))?;
        rulings.push(Ruling::Score { puzzle: puzzle()?, score });
    }
    rulings.extend(comment.map(Ruling::Comment).into_iter().chain(copy.map(Ruling::Copy)));
    if is_ticked(cell("looked"))? {
        let codes = cell("doubts").unwrap_or_default();
        rulings.push(Ruling::Looked(codes.split_whitespace().map(str::to_owned).collect()));
    }
    if !rulings.is_empty() && is_rounded_number(&id) {
        return Err(RowProblem::Rounded(quoted(&id)));
    }
    let digest = cell("digest").and_then(|text| Digest::read(&text));
    let decision = |ruling| Decision {
        row: row.number,
        id: id.clone(),
        name: String::new(),
        file: file.clone(),
        digest,
        ruling,
    };
    Ok(rulings.into_iter().map(decision).collect())
}

/// A word that we do not know may as well mean no.
fn is_ticked(cell: Option<String>) -> Result<bool, RowProblem> {
    match cell.map(|text| text.to_lowercase()).as_deref() {
        Some("yes" | "y" | "x" | "1" | "true") => Ok(true),
        None | Some("no" | "n" | "0" | "false") => Ok(false),
        Some(other) => Err(RowProblem::NotYesOrNo(quoted(other))),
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
