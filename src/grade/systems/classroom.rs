//! Google Classroom's grade export. Its download is a folder of files, with no names of its own.

use crate::grade::list::{Senders, titled_names};
use crate::grade::model::Number;
use crate::grade::roster::{Columns, GradeColumn, RosterFormat};
use crate::text::is_email;
use crate::unpack::{Row, Sheet};

pub(super) struct Classroom;

/// As they are exported, whatever their titles: the first name, the last name and the address.
const USUAL_COLUMNS: ([usize; 2], usize) = ([1, 0], 2);

impl RosterFormat for Classroom {
    /// Every title is translated, so this goes by the rows of dates and points above the students.
    fn columns(&self, sheet: Sheet, _: Option<&Senders>) -> Option<Columns> {
        let email = (0..sheet.header.len()).find(|&column| sheet.mostly(column, is_email))?;
        let name = match titled_names(sheet) {
            parts if parts.len() < 2 && email == USUAL_COLUMNS.1 => USUAL_COLUMNS.0.to_vec(),
            parts if parts.len() == 2 => parts,
            _ => return None,
        };
        let is_heading = |row: &&Row| row.text(name[0]).is_empty() && row.text(email).is_empty();
        let heading_rows = sheet.rows.iter().take_while(is_heading).count();
        let assignments = (0..sheet.header.len()).filter(|it| *it != email && !name.contains(it));
        let assignments = Vec::from_iter(assignments);
        let has_points =
            |row: &&Row| assignments.iter().any(|&it| Number::read(&row.text(it)).is_some());
        let points = match &sheet.rows[..heading_rows] {
            [dates, points, ..] if !dates.is_blank() && !points.is_blank() => points,
            rows => rows.iter().find(has_points)?,
        };
        let grade = |&index: &usize| GradeColumn {
            is_likely: Number::read(&points.text(index)).is_some(),
            maximum: Some(points.text(index)),
            ..GradeColumn::at(index)
        };
        let grades = assignments.iter().map(grade).collect();
        Some(Columns { name, heading_rows, grades, ..Columns::default() })
    }
}
