//! GitHub Classroom's roster. Its download is a folder for each student, `ASSIGNMENT-USERNAME`.

use crate::grade::list::Senders;
use crate::grade::roster::{Columns, RosterFormat};
use crate::unpack::Sheet;

pub(super) struct GitHub;

impl RosterFormat for GitHub {
    /// The teacher knows each student by the `identifier`. `name` is whatever they call themselves.
    fn columns(&self, sheet: Sheet, _: Option<&Senders>) -> Option<Columns> {
        let [name, username] =
            ["identifier", "github_username"].map(|title| sheet.column(&[title]));
        let mut columns = Columns::of_own_list(sheet, vec![name?], vec![username?]);
        columns
            .grades
            .retain(|grade| !["github_id", "name"].contains(&&*sheet.header[grade.kept.start]));
        Some(columns)
    }
}
