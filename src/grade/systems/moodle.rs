//! Moodle: `Full Name_PARTICIPANT_assignsubmission_file`, as a folder or as a file's prefix.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::moodle_status::{status_column, statuses};
use super::system::{System, Upload};
use crate::grade::import::{Claims, Contents, Imported, Importer, Sender};
use crate::grade::list::Senders;
use crate::grade::model::{Identity, ImportProblem, Number, RosterProblem};
use crate::grade::people::{Clue, People};
use crate::grade::roster::{Columns, GradeColumn, RosterFormat};
use crate::messages::say;
use crate::text::is_number;
use crate::unpack::Sheet;

pub(super) static SYSTEM: System = System {
    roster: Some(&Moodle),
    upload: Some(Upload {
        system: "Moodle",
        gradebook: || {
            vec![say!(upload_open_submissions), say!(upload_moodle_2), say!(upload_moodle_3)]
        },
        feedback: || vec![say!(upload_open_submissions), say!(upload_moodle_5)],
    }),
    ..System::new("moodle", || say!(layout_download { system: "Moodle" }), &Moodle)
};

struct Moodle;

const GROUP_TITLES: [&str; 6] = ["Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep"];
/// Everybody's name under blind marking.
const NO_NAME: &str = "Participant";

/// `Participant 731204` as its prefix and its number.
fn split_identifier(identifier: &str) -> (&str, &str) {
    identifier.split_at(identifier.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

pub(super) fn sender(name: &str) -> Option<Sender> {
    let (who, _) = name.split_once("_assignsubmission_")?;
    // Those who are in no group share a folder that has no number.
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, who));
    let feedback_path = vec![format!("{who}_assignsubmission_file_"), "feedback.txt".to_owned()];
    Some(Sender { who: Identity::new(id, name), feedback_path, ..Sender::default() })
}

impl Importer for Moodle {
    fn recognises(&self, Contents { items, .. }: &Contents) -> Option<usize> {
        Claims::by_name(items, sender)?.majority()
    }

    fn import(&self, Contents { items, .. }: &Contents) -> Result<Imported, ImportProblem> {
        // Groups and students are numbered apart, so two senders may have one id.
        let claims = Claims::by_name(items, sender).ok_or(ImportProblem::OtherLayout)?;
        Ok(claims.into_submissions_by(|who| (who.id.clone(), who.name.clone())).into())
    }

    fn names_a_student(&self, name: &str) -> bool {
        sender(name).is_some()
    }

    fn name_as_sent<'a>(&self, name: &'a str) -> &'a str {
        let plugin = name.split_once("_assignsubmission_").and_then(|(_, it)| it.split_once('_'));
        plugin.map_or(name, |(_, file)| file)
    }
}

impl RosterFormat for Moodle {
    fn columns(&self, sheet: Sheet, senders: Option<&Senders>) -> Option<Columns> {
        let is_english = sheet.column(&["Identifier"]) == Some(0)
            && sheet.column(&["Grade", "Full name", "Status"]).is_some();
        // Other languages translate every title, so only the first column's form is left to go by.
        let mut identifiers =
            sheet.rows.iter().map(|row| row.text(0)).filter(|id| !id.is_empty()).peekable();
        let is_translated = senders.is_some()
            && sheet.header.len() > 3
            && sheet.column(&["Username"]) != Some(0)
            && sheet.column(&["Full name", "Student", "Student ID"]).is_none()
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
            // A translated sheet has its maximum or its scale next to the grade.
            let column =
                if is_english { sheet.column(&["Maximum Grade"]) } else { Some(index + 1) };
            let maximum = first_row.zip(column).map(|(row, column)| row.text(column));
            let has_words =
                maximum.as_ref().is_some_and(|it| !it.is_empty() && Number::read(it).is_none());
            let is_scale = sheet.column(&["Scale"]).is_some() || !is_english && has_words;
            GradeColumn {
                maximum: maximum.filter(|text| !is_scale && !text.is_empty()),
                refuses_more: true,
                refusal: is_scale.then_some(RosterProblem::Scale),
                feedback,
                is_likely: known_grade.is_none_or(|known| known == index),
                ..GradeColumn::at(index)
            }
        };
        // Under blind marking there are no names.
        let distinct = HashSet::<_>::from_iter(sheet.rows.iter().map(|row| row.text(1))).len();
        let has_names = sheet.rows.len() < 3 || 2 * distinct > sheet.rows.len();
        let titled_group = sheet.column(&GROUP_TITLES);
        let second = Some(1).filter(|&second| {
            has_names && ![status_column(sheet), titled_group].contains(&Some(second))
        });
        let name = if is_english { sheet.column(&["Full name"]) } else { second };
        let others = (1..sheet.header.len()).filter(|&column| Some(column) != name);
        let group = titled_group
            .or_else(|| group_by_senders(sheet, others, senders.filter(|_| !is_english)?));
        Some(Columns {
            ids: vec![0],
            split_id: split_identifier,
            name: Vec::from_iter(name),
            group,
            statuses: statuses(sheet, is_english),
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
    fn clues<'a>(&self, Identity { id, name, .. }: &'a Identity) -> Vec<Clue<'a>> {
        if is_number(id) {
            vec![Clue::WeakId { id, name: name.into() }, Clue::Group(name)]
        } else {
            vec![Clue::Group(name), Clue::NoGroup]
        }
    }

    /// A participant's number is for one assignment alone, so on another list it proves nothing
    /// against a name.
    fn clues_elsewhere<'a>(
        &self,
        Identity { id, name, .. }: &'a Identity,
        _: &People,
    ) -> Vec<Clue<'a>> {
        let name = if name == NO_NAME { "" } else { name };
        vec![Clue::WeakId { id, name: name.into() }, Clue::Name(name)]
    }
}

/// The column whose cells most often stand in the name of a folder.
fn group_by_senders(
    sheet: Sheet,
    columns: impl Iterator<Item = usize>,
    senders: &Senders,
) -> Option<usize> {
    let mentions = |column: usize| {
        let cells = HashSet::<_>::from_iter(sheet.rows.iter().map(|row| row.text(column)));
        cells
            .iter()
            .filter(|cell| cell.contains(char::is_alphabetic) && senders.mentions(&[cell]))
            .count()
    };
    let counts = columns.map(|column| (mentions(column), Reverse(column)));
    counts.max().filter(|&(count, _)| count > 0).map(|(_, Reverse(column))| column)
}
