//! Files of corrections: one to fill in, with a row for everyone who needs a look, or one filled.

use crate::grade::model::{COPY_COLUMN, CORRECTION_COLUMNS, Digest};
use crate::grade::{Assignment, Class, Student};
use crate::report::Style;
use crate::report::csv::Csv;
use crate::report::wording::{about, as_written};
use crate::sudoku::Grid;
use crate::text::{joined, printable};

pub(crate) fn corrections_template(class: &Class, style: Style) -> Vec<u8> {
    let mut rows = Vec::new();
    for student in class.students.iter().filter(|student| !student.reviews.is_empty()) {
        let (handle, read) = (&student.handle, our_reading(student, class));
        let (id, review) =
            (handle.id.as_deref().unwrap_or_default(), joined(&student.reviews, "; "));
        let mut row = |file: &str, digest: Digest| {
            let (digest, name, review) =
                (digest.to_string(), printable(&student.name), printable(&review));
            rows.push(
                [id, "", file, "", "", "", &digest, &read, &name, &review, ""].map(str::to_owned),
            );
        };
        if handle.unclaimed.is_empty() {
            row("", handle.digest);
        }
        for (file, digest) in &handle.unclaimed {
            row(file, *digest);
        }
    }
    corrections_file(rows.into_iter(), &class.assignment, style)
}

/// Each row has all of the columns, and then the copy.
pub(crate) fn corrections_file(
    rows: impl Iterator<Item = [String; 11]>,
    assignment: &Assignment,
    style: Style,
) -> Vec<u8> {
    let csv = Csv::new(style);
    let copy_column = assignment.homework.as_ref().map(|_| COPY_COLUMN);
    let columns = Vec::from_iter(CORRECTION_COLUMNS.into_iter().chain(copy_column));
    let mut out = csv.start(columns.iter().copied());
    for row in rows {
        csv.record(row[..columns.len()].iter().map(String::as_str), &mut out);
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
