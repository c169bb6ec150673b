//! Brightspace: `USERID-ASSIGNMENTID - WHO - Oct 5, 2026 926 PM`, as a folder or a file's prefix.

use std::rc::Rc;

use super::brightspace_time;
use super::system::{System, Upload};
use crate::grade::import::{Claims, Contents, Imported, Importer, Sender};
use crate::grade::list::{Senders, titled_names};
use crate::grade::model::{Found, Identity, ImportProblem, Item, Number};
use crate::grade::people::{Clue, People};
use crate::grade::roster::{Columns, GradeColumn, RosterFormat};
use crate::messages::say;
use crate::read::FaultKind;
use crate::text::is_number;
use crate::unpack::Sheet;

pub(super) static SYSTEM: System = System {
    roster: Some(&Brightspace),
    upload: Some(Upload {
        system: "Brightspace",
        gradebook: || {
            vec![say!(upload_brightspace_1), say!(upload_import), say!(upload_brightspace_3)]
        },
        feedback: || vec![say!(upload_open_submissions), say!(upload_brightspace_5)],
    }),
    ..System::new("brightspace", || say!(layout_download { system: "Brightspace" }), &Brightspace)
};

struct Brightspace;

/// The space before it may be missing.
const DASH: &str = "- ";

pub(super) fn sender(name: &str) -> Option<Sender> {
    let (ids, _) = name.split_once(DASH)?;
    let (user, _) =
        ids.trim_end().split_once('-').filter(|(user, task)| is_number(user) && is_number(task))?;
    // WHO and FILE may both hold a dash, so the stem ends at the first part that is a time.
    let parts: Vec<&str> = name.split(DASH).collect();
    let (at_time, attempt) =
        (2..parts.len()).find_map(|at| Some((at, brightspace_time::attempt(parts[at].trim())?)))?;
    let stem = parts[..=at_time].join(DASH).trim_end().to_owned();
    Some(Sender {
        who: Identity::new(user, parts[1..at_time].join(DASH).trim()),
        attempt,
        is_late: None,
        feedback_path: vec![stem, "feedback.txt".to_owned()],
    })
}

fn claims(items: &[Rc<Item>]) -> Option<Claims<'_>> {
    let mut claims = Claims::by_name(items, sender)?;
    // Brightspace adds this list of its own, but what a student typed as a comment is only there.
    claims.strays.retain(|item| match &item.found {
        _ if item.own_name() != "index.html" => true,
        Found::Fault(fault) => fault.kind() == FaultKind::BrokenGrid,
        found => matches!(found, Found::Grid { .. }),
    });
    Some(claims)
}

/// USERID is not in the export. WHO is `First Last`, `username First Last` or `Last First number`.
fn clues_in(who: &str) -> impl Iterator<Item = Clue<'_>> {
    let with_id_last = who.rsplit_once(' ').map(|(name, id)| (id, name));
    let with_id = who.split_once(' ').into_iter().chain(with_id_last).filter_map(|(id, name)| {
        if id.contains(|c: char| c.is_ascii_digit()) {
            Some(Clue::IdAndName { id, name })
        } else {
            // In `Ana Alpha`, `Ana` is a first name even if it is also someone's username.
            name.contains(' ').then(|| Clue::WeakId { id, name: name.into() })
        }
    });
    [Clue::Name(who)].into_iter().chain(with_id)
}

impl Importer for Brightspace {
    fn recognises(&self, Contents { items, .. }: &Contents) -> Option<usize> {
        claims(items)?.majority()
    }

    fn import(&self, Contents { items, .. }: &Contents) -> Result<Imported, ImportProblem> {
        Ok(claims(items).ok_or(ImportProblem::OtherLayout)?.into_submissions().into())
    }

    fn names_a_student(&self, name: &str) -> bool {
        sender(name).is_some()
    }

    fn name_as_sent<'a>(&self, name: &'a str) -> &'a str {
        let rest = sender(name).map(|it| &name[it.feedback_path[0].len()..]);
        rest.and_then(|rest| rest.trim_start().strip_prefix(DASH)).unwrap_or(name)
    }
}

impl RosterFormat for Brightspace {
    fn columns(&self, sheet: Sheet, _: Option<&Senders>) -> Option<Columns> {
        let ids =
            ["OrgDefinedId", "Username"].into_iter().filter_map(|title| sheet.column(&[title]));
        let end = sheet.column(&["End-of-Line Indicator"])?;
        let is_result = |title: &str| {
            [" Grade", "Numerator", "Denominator", "Scheme Symbol", "<"]
                .iter()
                .any(|w| title.contains(w))
        };
        let grade = |index: usize| {
            let maximum = sheet.header[index].split_once("MaxPoints:");
            GradeColumn {
                maximum: maximum.and_then(|(_, rest)| Number::first_in(rest)),
                ..GradeColumn::at(index)
            }
        };
        let grades = sheet
            .columns_where(|title| title.contains("Points Grade") || title.contains("MaxPoints:"));
        Some(Columns {
            ids: ids.collect(),
            split_id: |id| id.split_at(id.len() - id.trim_start_matches('#').len()),
            name: titled_names(sheet),
            grades: grades.into_iter().map(grade).collect(),
            left_out: sheet
                .columns_where(is_result)
                .into_iter()
                .filter(|&index| index != end)
                .collect(),
            ..Columns::default()
        })
    }

    /// A group's name may come before WHO.
    fn clues<'a>(&self, sender: &'a Identity) -> Vec<Clue<'a>> {
        let member = sender.name.rsplit_once(DASH).map(|(_, member)| member);
        [&*sender.name].into_iter().chain(member).flat_map(clues_in).collect()
    }

    /// USERID is seldom on another list, and may well equal someone else's number there.
    fn clues_elsewhere<'a>(&self, sender: &'a Identity, _: &People) -> Vec<Clue<'a>> {
        let by_id = Clue::WeakId { id: &sender.id, name: sender.name.as_str().into() };
        [by_id].into_iter().chain(self.clues(sender)).collect()
    }

    fn is_group(&self, sender: &Identity, person: usize, people: &People) -> bool {
        sender.name.contains(DASH)
            && !people.resolve([Clue::Name(&sender.name)]).people().contains(&person)
    }
}
