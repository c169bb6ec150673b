//! Canvas: flat files named `NAME[_LATE]_USERID_ATTACHMENTID_FILE`, or as an anonymous download
//! or a quiz names them.

use std::collections::{HashMap, HashSet};

use super::system::{System, Upload};
use crate::grade::import::{Attempt, Claim, Claims, Contents, Imported, Importer, Sender};
use crate::grade::list::{Senders, titled_names};
use crate::grade::model::{Identity, ImportProblem, RosterProblem};
use crate::grade::people::{Clue, People};
use crate::grade::roster::{Columns, GradeColumn, RosterFormat};
use crate::messages::say;
use crate::text::{is_number, name_key, quoted, split_extension};
use crate::unpack::{Row, Sheet};

pub(super) static SYSTEM: System = System {
    roster: Some(&Canvas),
    is_easily_mistaken: true,
    upload: Some(Upload {
        system: "Canvas",
        gradebook: || vec![say!(upload_canvas_1), say!(upload_import), say!(upload_canvas_3)],
        feedback: || vec![say!(upload_open_assignment), say!(upload_canvas_5)],
    }),
    ..System::new("canvas", || say!(layout_download { system: "Canvas" }), &Canvas)
};

struct Canvas;

const ANONYMOUS: &str = "anon";
/// On import, any other column becomes an assignment, or overwrites the teacher's notes.
const STUDENT_COLUMNS: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];

/// On import, a column is skipped if its title holds one of these.
const TOTALS: [&str; 9] = [
    "Current Score",
    "Current Points",
    "Current Grade",
    "Final Score",
    "Final Points",
    "Final Grade",
    "Override Score",
    "Override Grade",
    "Override Status",
];

struct Parts<'a> {
    /// With any `LATE`.
    who: &'a str,
    user: &'a str,
    /// A typed answer or a link has none.
    attachment: Option<&'a str>,
    file: &'a str,
    is_quiz: bool,
}

impl<'a> Parts<'a> {
    /// `rest` starts at the id.
    fn after(who: &'a str, rest: &'a str, is_id: fn(&str) -> bool) -> Option<Parts<'a>> {
        let (user, rest) = rest.split_once('_').filter(|(user, _)| is_id(user))?;
        let (attachment, file) = rest.split_once('_').filter(|(id, _)| is_number(id)).unzip();
        let is_typed = matches!(rest, "text.html" | "link.html");
        (attachment.is_some() || is_typed).then_some(Parts {
            who,
            user,
            attachment,
            file: file.unwrap_or(rest),
            is_quiz: false,
        })
    }
}

fn parts(name: &str) -> Option<Parts<'_>> {
    let is_anonymous_id =
        |id: &str| !id.is_empty() && id.bytes().all(|it| it.is_ascii_alphanumeric());
    let anonymous = ["anon_", "LATE_anon_"].into_iter().find_map(|start| {
        let rest = name.strip_prefix(start).filter(|rest| !rest.starts_with("LATE_"))?;
        Parts::after(&name[..start.len() - 1], rest, is_anonymous_id)
    });
    // Both the name and the file may hold `_` and digits, so this reads from the left.
    let mut splits = name.match_indices('_').map(|(at, _)| (&name[..at], &name[at + 1..]));
    let parts =
        anonymous.or_else(|| splits.find_map(|(who, rest)| Parts::after(who, rest, is_number)))?;
    // In `last_firstUSERID_question_QUESTIONID_ATTACHMENTID_FILE`, that has found the question.
    let quiz = parts.who.strip_suffix("_question").and_then(|who| {
        let (who, user) = who.split_at(who.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        is_number(user).then_some(Parts { who, user, is_quiz: true, ..parts })
    });
    quiz.or(Some(parts))
}

pub(super) fn sender(name: &str) -> Option<Sender> {
    let Parts { who, user, attachment, is_quiz, .. } = parts(name)?;
    let late = who.strip_suffix("_LATE").or(who.strip_prefix("LATE_"));
    Some(Sender {
        who: Identity::new(user, late.unwrap_or(who)),
        attempt: Attempt::Only,
        is_late: (!is_quiz).then_some(late.is_some()),
        // Canvas ignores feedback on a typed answer, and takes none on a quiz.
        feedback_path: match attachment {
            _ if is_quiz => vec![format!("{who}{user}.txt")],
            Some(_) => vec![name.to_owned()],
            None => Vec::new(),
        },
    })
}

/// `alice_2026_10_05.txt` fits the pattern too. Taking a class of those for Canvas would fold
/// it into one student.
fn is_plausible(claimed: &[Claim]) -> bool {
    let (mut names, mut attachments, mut folders) =
        (HashMap::new(), HashMap::new(), HashSet::new());
    let is_consistent = claimed.iter().all(|claim| {
        let sender = &claim.sender.who;
        let (folder, name) = claim.stem.rsplit_once('/').unwrap_or(("", claim.stem));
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
    fn recognises(&self, Contents { items, .. }: &Contents) -> Option<usize> {
        Claims::by_name(items, sender).filter(|claims| is_plausible(&claims.claimed))?.majority()
    }

    fn import(&self, Contents { items, .. }: &Contents) -> Result<Imported, ImportProblem> {
        Ok(Claims::by_name(items, sender)
            .ok_or(ImportProblem::OtherLayout)?
            .into_submissions()
            .into())
    }

    fn names_a_student(&self, name: &str) -> bool {
        sender(name).is_some()
    }

    fn name_as_sent<'a>(&self, name: &'a str) -> &'a str {
        parts(name).map_or(name, |parts| parts.file)
    }

    /// `check.py` comes again as `check-1.py`, and in the end with a UUID.
    fn name_as_first_sent(&self, name: &str) -> Option<String> {
        let (stem, extension) = split_extension(name);
        let is_uuid = |text: &str| {
            text.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12])
                && text.bytes().all(|it| it == b'-' || it.is_ascii_hexdigit())
        };
        let mut splits = stem.match_indices('-').map(|(at, _)| stem.split_at(at));
        let (own, _) = splits.find(|(_, added)| is_number(&added[1..]) || is_uuid(added))?;
        Some([own, extension].concat())
    }
}

impl RosterFormat for Canvas {
    fn columns(&self, sheet: Sheet, _: Option<&Senders>) -> Option<Columns> {
        let (id, name) = (sheet.column(&["ID"])?, sheet.column(&["Student"]));
        let is_assignment = |title: &str| {
            let id = title.strip_suffix(')').and_then(|title| title.rsplit_once('('));
            id.is_some_and(|(_, id)| is_number(id))
        };
        let assignments = sheet.columns_where(is_assignment);
        // The rows of settings above the students have no id. The last is Points Possible.
        let settings = sheet.rows.iter().take_while(|row| row.text(id).is_empty());
        let heading_rows = settings.clone().count();
        let label = |row: &Row| row.text(name.unwrap_or(0));
        // Sorting the sheet puts it among the students.
        let is_moved = |row: &&Row| row.text(id).is_empty() && label(row) == "Points Possible";
        let points = settings.filter(|row| !label(row).is_empty()).last();
        let points = points.or_else(|| sheet.rows.iter().find(is_moved));
        // A teacher's own list may have a column `ID`, and one such as `Sudoku (20)`.
        let signs =
            [!assignments.is_empty(), sheet.column(&["Section"]).is_some(), points.is_some()];
        if signs.into_iter().filter(|&sign| sign).count() < 2 {
            return None;
        }
        let grade = |index: usize| {
            let title = &sheet.header[index];
            let is_skipped = TOTALS.iter().any(|words| title.contains(words));
            GradeColumn {
                maximum: points.map(|row| row.text(index)),
                refusal: is_skipped.then(|| RosterProblem::TakenForATotal(quoted(title))),
                ..GradeColumn::at(index)
            }
        };
        let other_ids =
            ["SIS User ID", "SIS Login ID"].into_iter().filter_map(|title| sheet.column(&[title]));
        Some(Columns {
            ids: [id].into_iter().chain(other_ids).collect(),
            name: name.map_or_else(|| titled_names(sheet), |name| vec![name]),
            needs_id: true,
            heading_rows,
            nobody: Some("Student, Test"),
            takes_only_changed_rows: true,
            grades: assignments.into_iter().map(grade).collect(),
            left_out: sheet.columns_where(|title| {
                !STUDENT_COLUMNS.iter().any(|own| own.eq_ignore_ascii_case(title))
            }),
            ..Columns::default()
        })
    }

    /// In a quiz's names, the digits that end a student's name run on into the id.
    fn clues<'a>(&self, Identity { id, name, .. }: &'a Identity) -> Vec<Clue<'a>> {
        let splits = (0..id.len()).filter(|_| is_number(id)).map(|at| id.split_at(at));
        let run_on =
            splits.map(|(digits, id)| Clue::OwnIdAndName { id, name: format!("{name}{digits}") });
        run_on.chain([Clue::OwnId { id, name }]).collect()
    }

    /// A group's file has the group's name, and one member's id.
    fn is_group(&self, sender: &Identity, person: usize, people: &People) -> bool {
        // Some sites leave a name's digits out, and a quiz runs them on into the id.
        let letters = |name: &str| name_key(name).replace(char::is_numeric, "");
        let own = &people.all[person].name;
        let is_own = letters(&sender.name) == letters(own)
            || people.resolve([Clue::Name(&sender.name)]).people().contains(&person);
        !is_own && !sender.name.is_empty() && sender.name != ANONYMOUS && !own.is_empty()
    }
}
