//! Moodle: `Full Name_PARTICIPANT_assignsubmission_file`, as a folder or as a file's prefix.

use std::collections::HashSet;

use super::system::{System, Upload};
use crate::grade::import::{Claims, Contents, Importer, Sender};
use crate::grade::model::{Identity, ImportProblem, Number, Submission};
use crate::grade::roster::{Columns, GradeColumn, Lines, Match, RosterFormat, Standing};
use crate::text::{is_number, name_key, word_keys};
use crate::unpack::Sheet;

pub(super) static SYSTEM: System = System {
    roster: Some(&Moodle),
    upload: Some(Upload {
        system: "Moodle",
        gradebook: &[
            "Open the assignment’s submissions.",
            "Choose Upload grading worksheet, and pick the gradebook file.",
            "Look over the changes, then confirm. Moodle skips a grade that is newer than your worksheet.",
        ],
        feedback: &[
            "Open the assignment’s submissions.",
            "Choose Upload multiple feedback files in a zip, and pick the zip as it is.",
        ],
    }),
    ..System::new("moodle", "a Moodle download", &Moodle)
};

struct Moodle;

const GROUP_TITLES: [&str; 6] = ["Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep"];
const STATUS_TITLES: [&str; 4] = ["Status", "Statut", "Estado", "Stato"];
const DRAFT_WORDS: [&str; 7] =
    ["draft", "entwurf", "brouillon", "borrador", "bozza", "concept", "rascunho"];
const LATE_WORDS: [&str; 8] =
    ["late", "spät", "verspätet", "retard", "tarde", "retraso", "ritardo", "laat"];

fn standing(status: &str) -> Standing {
    let words = word_keys(status);
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&&**word));
    // In another language, we may only not know the word.
    let is_known = has(&LATE_WORDS) || status.starts_with("Submitted for grading");
    Standing {
        has_sent: status.starts_with("Submitted"),
        is_draft: has(&DRAFT_WORDS),
        has_extension: status.contains("Extension granted"),
        is_late: is_known.then(|| has(&LATE_WORDS)),
    }
}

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

    fn import(&self, Contents { items, .. }: &Contents) -> Result<Vec<Submission>, ImportProblem> {
        // Groups and students are numbered apart, so two senders may have one id.
        let claims = Claims::by_name(items, sender).ok_or(ImportProblem::OtherLayout)?;
        Ok(claims.into_submissions_by(|who| (who.id.clone(), who.name.clone())))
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
    fn columns(&self, sheet: Sheet, is_expected: bool) -> Option<Columns> {
        let is_english = sheet.column(&["Identifier"]) == Some(0)
            && sheet.column(&["Grade", "Full name", "Status"]).is_some();
        // Other languages translate every title, so only the first column's form is left to go by.
        let mut identifiers =
            sheet.rows.iter().map(|row| row.text(0)).filter(|id| !id.is_empty()).peekable();
        let is_translated = is_expected
            && sheet.header.len() > 3
            && sheet.column(&["Username", "Full name", "Student", "Student ID"]).is_none()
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
                is_scale,
                feedback,
                is_likely: known_grade.is_none_or(|known| known == index),
                ..GradeColumn::at(index)
            }
        };
        let (status, group) = (sheet.column(&STATUS_TITLES), sheet.column(&GROUP_TITLES));
        // Under blind marking there are no names.
        let distinct = HashSet::<_>::from_iter(sheet.rows.iter().map(|row| row.text(1))).len();
        let has_names = sheet.rows.len() < 3 || 2 * distinct > sheet.rows.len();
        let second =
            Some(1).filter(|&second| has_names && ![status, group].contains(&Some(second)));
        Some(Columns {
            ids: vec![0],
            split_id: split_identifier,
            name: Vec::from_iter(if is_english { sheet.column(&["Full name"]) } else { second }),
            group,
            status: status.map(|column| (column, standing as _)),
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
        if !is_number(&sender.id) {
            let ungrouped = (0..roster.all.len()).filter(|&line| roster.all[line].group.is_empty());
            let ungrouped = ungrouped.filter(|_| roster.has_groups());
            return Match::group(roster.in_group(&sender.name))
                .or_else(|| Match::group(ungrouped.collect()));
        }
        let (sent_as, mut lines) = (name_key(&sender.name), roster.with_main_id(&sender.id));
        let named = roster.with_name(&sender.name);
        lines.retain(|number| {
            let line = &roster.all[*number];
            let is_sent_as = |name: &String| {
                !name.is_empty()
                    && [name_key(name), name_key(&format!("{}{name}", line.group))]
                        .contains(&sent_as)
            };
            named.contains(number)
                || [&line.name, &line.id_prefix].into_iter().any(is_sent_as)
                || line.name.is_empty() && line.id_prefix.is_empty()
                || line.name.is_empty() && !roster.has_groups()
        });
        Match::by_id(lines).or_else(|| Match::group(roster.in_group(&sender.name)))
    }

    /// A participant's number is for one assignment alone, so on another list it proves nothing
    /// against a name.
    fn find_elsewhere(&self, sender: &Identity, roster: &Lines) -> Match {
        let (mut lines, named) = (roster.with_id(&sender.id), roster.with_name(&sender.name));
        let is_blind = sender.name == "Participant";
        lines.retain(|line| is_blind || named.contains(line) || roster.all[*line].name.is_empty());
        Match::by_id(lines).or_else(|| Match::by_name(named))
    }
}
