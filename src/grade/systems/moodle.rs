//! Moodle: `Full Name_PARTICIPANT_assignsubmission_file`, as a folder or as a file's prefix.

use super::system::{Lms, System};
use crate::grade::import::{Claims, Importer, Sender};
use crate::grade::model::{Identity, Item, Submission, number};
use crate::grade::roster::{Columns, GradeColumn, Lines, Match, RosterFormat, Sheet, name_key};
use crate::text::is_number;

pub(super) static SYSTEM: System = System {
    name: "moodle",
    description: "a Moodle download",
    help: None,
    importer: &Moodle,
    lms: Some(Lms::new("Moodle", &Moodle)),
};

struct Moodle;

const GROUP_TITLES: [&str; 6] = ["Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep"];

/// `Participant 731204` as its prefix and its number.
fn split_identifier(identifier: &str) -> (&str, &str) {
    identifier.split_at(identifier.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

pub(super) fn sender(name: &str) -> Option<Sender> {
    let (who, _) = name.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let feedback_path = vec![format!("{who}_assignsubmission_file_"), "feedback.txt".to_owned()];
    Some(Sender { id: id.to_owned(), name: name.to_owned(), feedback_path, ..Sender::default() })
}

impl Importer for Moodle {
    fn recognises(&self, items: &[Item]) -> Option<usize> {
        Claims::by_name(items, sender)?.majority()
    }

    fn import<'a>(&self, items: &'a [Item]) -> Option<Vec<Submission<'a>>> {
        // Groups and students are numbered apart, so two senders may have one id.
        let claims = Claims::by_name(items, sender)?;
        Some(claims.into_submissions_by(|sender| (sender.id.clone(), sender.name.clone())))
    }

    fn names_a_student(&self, name: &str) -> bool {
        sender(name).is_some()
    }
}

impl RosterFormat for Moodle {
    fn columns(&self, sheet: Sheet, is_expected: bool) -> Option<Columns> {
        let is_english = sheet.column(&["Identifier"]) == Some(0);
        // Other languages translate every title, so only the first column's form is left to go by.
        let mut identifiers =
            sheet.rows.iter().map(|row| row.text(0)).filter(|id| !id.is_empty()).peekable();
        let is_translated = is_expected
            && sheet.header.len() > 3
            && identifiers.peek().is_some()
            && identifiers.all(|identifier| {
                let (prefix, digits) = split_identifier(&identifier);
                prefix.trim().len() > 3
                    && !prefix.contains(|c: char| c.is_ascii_digit())
                    && !digits.is_empty()
            });
        if !is_english && !is_translated {
            return None;
        }

        let known_grade = sheet.column(&["Grade"]);
        let feedback = sheet.column(&["Feedback comments"]);
        let first_row = sheet.rows.iter().find(|row| !row.text(0).is_empty());
        let grade = |index: usize| {
            let maximum = sheet.column(&["Maximum Grade"]).unwrap_or(index + 1);
            let maximum =
                first_row.map(|row| row.text(maximum)).filter(|text| number(text).is_some());
            GradeColumn {
                maximum,
                feedback,
                is_likely: known_grade.is_none_or(|known| known == index),
                ..GradeColumn::at(index)
            }
        };
        Some(Columns {
            ids: vec![0],
            split_id: split_identifier,
            name: if is_english { Vec::from_iter(sheet.column(&["Full name"])) } else { vec![1] },
            group: sheet.column(&GROUP_TITLES),
            needs_id: true,
            grades: known_grade
                .map_or(2..sheet.header.len(), |known| known..known + 1)
                .map(grade)
                .collect(),
            comments_are_html: true,
            ..Columns::default()
        })
    }

    /// A group's folder looks like a student's, and its number may well be some student's too.
    fn find(&self, sender: &Identity, roster: &Lines) -> Match {
        let sent_as = name_key(&sender.name);
        let mut lines = roster.with_main_id(&sender.id);
        lines.retain(|&line| {
            let line = &roster.all[line];
            let is_blind = sent_as == name_key(&line.id_prefix);
            let with_group = name_key(&format!("{}{}", line.group, line.name));
            is_blind
                || line.name.is_empty()
                || sent_as == name_key(&line.name)
                || sent_as == with_group
        });
        if lines.is_empty() {
            Match::group(roster.in_group(&sender.name))
        } else {
            Match::by_id(lines)
        }
    }
}
