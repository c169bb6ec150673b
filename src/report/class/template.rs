//! Files of corrections: one to fill in, with a row for everyone who needs a look, or one filled.

use crate::grade::model::{
    COPY_COLUMN, CORRECTION_COLUMNS, Decision, Digest, EXCUSED, Edit, LAST_CORRECTION_COLUMNS,
    Ruling, Score,
};
use crate::grade::{Assignment, Class, Review, Student};
use crate::report::Style;
use crate::report::csv::Csv;
use crate::report::wording::{about, as_written, cells_as_written};
use crate::sudoku::Grid;
use crate::text::{joined, printable};

/// The filled cells of a row, each with its column's title.
type Cells = Vec<(&'static str, String)>;

pub(crate) fn corrections_template(class: &Class, style: Style) -> Vec<u8> {
    let mut rows = Vec::new();
    for student in class.students.iter().filter(|student| !student.reviews.is_empty()) {
        let handle = &student.handle;
        let row = |file: &str, digest: Digest| {
            vec![
                ("id", handle.id.clone().unwrap_or_default()),
                ("file", file.to_owned()),
                ("digest", digest.to_string()),
                ("read", our_reading(student, class)),
                ("student", printable(&student.name).into_owned()),
                ("review", printable(&joined(&student.reviews, "; ")).into_owned()),
                ("doubts", doubts(&student.reviews)),
            ]
        };
        rows.extend(handle.unclaimed.is_empty().then(|| row("", handle.digest)));
        rows.extend(handle.unclaimed.iter().map(|(file, digest)| row(file, *digest)));
    }
    write(rows, &class.assignment, style)
}

/// An empty cell would stand for any doubt, even one that comes later.
fn doubts(reviews: &[Review]) -> String {
    let codes = joined(reviews.iter().filter_map(Review::code), " ");
    if codes.is_empty() { "none".to_owned() } else { codes }
}

/// A row for each decision.
pub(crate) fn corrections_file(
    decisions: &[Decision],
    assignment: &Assignment,
    style: Style,
) -> Vec<u8> {
    let row = |Decision { id, name, file, digest, ruling, .. }: &Decision| {
        let puzzle_cell = |puzzle: Option<usize>| {
            ("puzzle", joined(puzzle.and_then(|it| assignment.name_among_several(it)), ""))
        };
        let mut cells = match ruling {
            Ruling::Give => Vec::new(),
            Ruling::LeaveOut => vec![("leave_out", "yes".to_owned())],
            Ruling::Answer { puzzle, edit } => {
                let answer = match edit {
                    Edit::Grid(grid) => spaced_rows(grid, assignment),
                    Edit::Cells(changes) => cells_as_written(changes, assignment),
                    Edit::Puzzle => String::new(),
                };
                vec![("answer", answer), puzzle_cell(*puzzle)]
            }
            &Ruling::Score { puzzle, score } => {
                let score = match score {
                    Score::Points(points, _) => points.to_string(),
                    Score::Percent(percent) => format!("{percent}%"),
                };
                vec![("score", score), puzzle_cell(puzzle)]
            }
            Ruling::Excuse => vec![("score", EXCUSED.to_owned())],
            Ruling::Comment(comment) => vec![("comment", comment.clone())],
            Ruling::Copy(copy) => vec![(COPY_COLUMN, (copy + 1).to_string())],
            Ruling::Looked(codes) => {
                vec![("looked", "yes".to_owned()), ("doubts", codes.join(" "))]
            }
        };
        cells.extend([("id", id.clone()), ("file", file.clone()), ("student", name.clone())]);
        cells.push(("digest", joined(digest, "")));
        cells
    };
    write(decisions.iter().map(row).collect(), assignment, style)
}

fn write(rows: Vec<Cells>, assignment: &Assignment, style: Style) -> Vec<u8> {
    let csv = Csv::new(style);
    let copy = assignment.homework.as_ref().map(|_| COPY_COLUMN);
    let titles =
        Vec::from_iter(CORRECTION_COLUMNS.into_iter().chain(copy).chain(LAST_CORRECTION_COLUMNS));
    let mut out = csv.start(titles.iter().copied());
    for row in rows {
        let cell =
            |title: &&str| row.iter().find(|it| it.0 == *title).map_or("", |it| it.1.as_str());
        csv.record(titles.iter().map(cell), &mut out);
    }
    out
}

fn our_reading(student: &Student, class: &Class) -> String {
    let grids = student.parts.iter().enumerate().filter_map(|(puzzle, part)| {
        let name = class.assignment.name_among_several(puzzle);
        Some(about(name, &spaced_rows(part.reading()?, &class.assignment)))
    });
    joined(grids, "\n")
}

/// Without the spaces, a spreadsheet would round it as one number.
fn spaced_rows(grid: &Grid, assignment: &Assignment) -> String {
    let cells = Vec::from_iter(grid.values().iter().map(|&number| as_written(number, assignment)));
    let side = grid.shape().side();
    let is_packed = side <= 9 && cells.iter().all(|cell| cell.len() == 1);
    let (between_cells, between_rows) = if is_packed { ("", " ") } else { (" ", "\n") };
    joined(cells.chunks(side).map(|row| row.join(between_cells)), between_rows)
}
