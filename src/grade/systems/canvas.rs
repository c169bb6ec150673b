//! Canvas: flat files named `NAME[_LATE]_USERID_ATTACHMENTID_FILE`.

use std::collections::{HashMap, HashSet};

use super::system::{Lms, System};
use crate::grade::import::{Claim, Claims, Importer, Sender};
use crate::grade::model::{Item, Submission};
use crate::grade::roster::{Columns, GradeColumn, RosterFormat, Sheet};
use crate::text::is_number;

pub(super) static SYSTEM: System = System {
    name: "canvas",
    description: "a Canvas download",
    help: None,
    importer: &Canvas,
    lms: Some(Lms {
        is_easily_mistaken: true,
        keeps_upload_names: true,
        ..Lms::new("Canvas", &Canvas)
    }),
};

struct Canvas;

/// On import, any other column becomes an assignment.
const STUDENT_COLUMNS: [&str; 10] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
    "Notes",
];

struct Parts<'a> {
    /// With any `LATE`.
    who: &'a str,
    user: &'a str,
    /// A typed answer or a link has none.
    attachment: Option<&'a str>,
}

/// Both the name and the file may hold `_` and digits, so this reads from the left.
fn parts(name: &str) -> Option<Parts<'_>> {
    name.match_indices('_').find_map(|(at, _)| {
        let (user, rest) = name[at + 1..].split_once('_').filter(|(user, _)| is_number(user))?;
        let attachment = rest.split_once('_').map(|(id, _)| id).filter(|id| is_number(id));
        let is_typed = matches!(rest, "text.html" | "link.html");
        (attachment.is_some() || is_typed).then_some(Parts { who: &name[..at], user, attachment })
    })
}

pub(super) fn sender(name: &str) -> Option<Sender> {
    let Parts { who, user, .. } = parts(name)?;
    let late = who.strip_suffix("_LATE").or(who.strip_prefix("LATE_"));
    Some(Sender {
        id: user.to_owned(),
        name: late.unwrap_or(who).to_owned(),
        attempt: 0,
        is_late: Some(late.is_some()),
        feedback_path: vec![name.to_owned()],
    })
}

/// `alice_2026_10_05.txt` fits the pattern too. Taking a class of those for Canvas would fold
/// it into one student.
fn is_plausible(claimed: &[Claim]) -> bool {
    let (mut names, mut attachments, mut folders) =
        (HashMap::new(), HashMap::new(), HashSet::new());
    let is_consistent = claimed.iter().all(|claim| {
        let (sender, (folder, name)) =
            (&claim.sender, claim.stem.rsplit_once('/').unwrap_or(("", claim.stem)));
        folders.insert(folder);
        let attachment = parts(name).and_then(|parts| parts.attachment);
        !sender.name.contains(|c: char| c.is_ascii_uppercase())
            && *names.entry(&sender.id).or_insert(&sender.name) == &sender.name
            && attachment
                .is_none_or(|id| *attachments.entry((&sender.id, id)).or_insert(name) == name)
    });
    is_consistent && folders.len() <= (names.len() / 2).max(1)
}

impl Importer for Canvas {
    fn recognises(&self, items: &[Item]) -> Option<usize> {
        Claims::by_name(items, sender).filter(|claims| is_plausible(&claims.claimed))?.majority()
    }

    fn import<'a>(&self, items: &'a [Item]) -> Option<Vec<Submission<'a>>> {
        Some(Claims::by_name(items, sender)?.into_submissions())
    }

    fn names_a_student(&self, name: &str) -> bool {
        sender(name).is_some()
    }
}

impl RosterFormat for Canvas {
    fn columns(&self, sheet: Sheet, _is_expected: bool) -> Option<Columns> {
        let (id, name) = (sheet.column(&["ID"])?, sheet.column(&["Student"]));
        let is_assignment = |title: &str| {
            let id = title.strip_suffix(')').and_then(|title| title.rsplit_once('('));
            id.is_some_and(|(_, id)| is_number(id))
        };
        let assignments = sheet.columns_where(is_assignment);
        // The rows of settings above the students have no id. The last is Points Possible.
        let settings = sheet.rows.iter().take_while(|row| row.text(id).is_empty());
        let points = settings.filter(|row| !row.text(name.unwrap_or(0)).is_empty()).last();
        let signs = [name.is_some(), sheet.column(&["Section"]).is_some(), points.is_some()];
        if !signs.contains(&true) || assignments.is_empty() && points.is_none() {
            return None;
        }
        let grade = |index| GradeColumn {
            maximum: points.map(|row| row.text(index)),
            ..GradeColumn::at(index)
        };
        let other_ids =
            ["SIS User ID", "SIS Login ID"].into_iter().filter_map(|title| sheet.column(&[title]));
        Some(Columns {
            ids: [id].into_iter().chain(other_ids).collect(),
            name: name.map_or_else(|| sheet.split_name(), |name| vec![name]),
            needs_id: true,
            grades: assignments.into_iter().map(grade).collect(),
            left_out: sheet.columns_where(|title| {
                !STUDENT_COLUMNS.iter().any(|own| own.eq_ignore_ascii_case(title))
            }),
            ..Columns::default()
        })
    }
}
