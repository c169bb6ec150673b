//! Blackboard Learn: flat files named `ASSIGNMENT_USERNAME_attempt_STAMP_FILE`, and a receipt
//! for each attempt.

use std::collections::HashMap;

use super::system::{System, Upload};
use crate::grade::import::{Attempt, Claim, Claims, Contents, Imported, Importer, Sender};
use crate::grade::list::{Senders, titled_names};
use crate::grade::model::{Found, Identity, ImportProblem, Number, RosterProblem};
use crate::grade::roster::{Columns, GradeColumn, RosterFormat};
use crate::messages::say;
use crate::text::is_number;
use crate::unpack::Sheet;
use crate::unpack::document::Author;
use crate::unpack::document::receipt::AttemptName;

pub(super) static SYSTEM: System = System {
    roster: Some(&Blackboard),
    upload: Some(Upload {
        system: "Blackboard",
        gradebook: || {
            vec![say!(upload_blackboard_1), say!(upload_blackboard_2), say!(upload_blackboard_3)]
        },
        feedback: Vec::new,
    }),
    ..System::new("blackboard", || say!(layout_download { system: "Blackboard" }), &Blackboard)
};

struct Blackboard;

/// The id still starts with the assignment, until `settle` has seen the receipts.
pub(super) fn sender(name: &str) -> Option<Sender> {
    let AttemptName { who, time, .. } = AttemptName::parse(name)?;
    Some(Sender {
        who: Identity::new(who, ""),
        attempt: Attempt::Numbered(time),
        ..Sender::default()
    })
}

/// Completes senders with what only the whole download shows.
fn settle(claimed: &mut [Claim]) {
    let receipts: HashMap<String, &Author> = (claimed.iter())
        .filter_map(|claim| match &claim.item.found {
            Found::Author(receipt) => Some((claim.sender.who.id.clone(), &**receipt)),
            _ => None,
        })
        .filter(|(who, receipt)| who.ends_with(&format!("_{}", receipt.username)))
        .collect();
    let from_receipts =
        receipts.iter().map(|(who, r)| who[..who.len() - r.username.len()].to_owned());
    let assignment = from_receipts.min().unwrap_or_else(|| shared_prefix(claimed));
    for Claim { sender, .. } in claimed {
        (sender.who.name, sender.who.id) = match receipts.get(&sender.who.id) {
            Some(receipt) => (receipt.name.clone(), receipt.username.clone()),
            None => {
                let username = sender.who.id.strip_prefix(&assignment).unwrap_or(&sender.who.id);
                (username.to_owned(), username.to_owned())
            }
        };
        sender.feedback_path = vec![format!("{}.txt", sender.who.id)];
    }
}

/// The most that all ids start with, up to a `_`.
fn shared_prefix(claimed: &[Claim]) -> String {
    let first = claimed.first().map_or("", |claim| &claim.sender.who.id);
    let mut prefixes = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let shared =
        prefixes.find(|prefix| claimed.iter().all(|claim| claim.sender.who.id.starts_with(prefix)));
    shared.unwrap_or_default().to_owned()
}

impl Importer for Blackboard {
    fn recognises(&self, Contents { items, .. }: &Contents) -> Option<usize> {
        Claims::by_name(items, sender)?.majority()
    }

    fn import(&self, Contents { items, .. }: &Contents) -> Result<Imported, ImportProblem> {
        let mut claims = Claims::by_name(items, sender).ok_or(ImportProblem::OtherLayout)?;
        settle(&mut claims.claimed);
        Ok(claims.into_submissions().into())
    }

    fn names_a_student(&self, name: &str) -> bool {
        sender(name).is_some()
    }

    fn name_as_sent<'a>(&self, name: &'a str) -> &'a str {
        AttemptName::parse(name).and_then(|it| it.ending.strip_prefix('_')).unwrap_or(name)
    }
}

impl RosterFormat for Blackboard {
    fn columns(&self, sheet: Sheet, _: Option<&Senders>) -> Option<Columns> {
        let is_grade = |title: &str| {
            title.contains("[Total Pts:")
                || title.rsplit_once('|').is_some_and(|(_, id)| is_number(id))
        };
        let grades = sheet.columns_where(is_grade);
        let first_grade = *grades.first()?;
        let username = sheet.column(&["Username"]).or((first_grade > 2).then_some(2))?;
        let ends = grades.iter().copied().skip(1).chain([sheet.header.len()]);
        let grade = |(index, end): (usize, usize)| {
            let points = sheet.header[index].rsplit_once('[').map_or("", |(_, points)| points);
            GradeColumn {
                maximum: Number::first_in(points.split(']').next().unwrap_or_default()),
                refusal: if points.contains("Percentage") {
                    Some(RosterProblem::Percentage)
                } else {
                    let is_scale =
                        ["Letter", "Complete/Incomplete"].iter().any(|it| points.contains(it));
                    is_scale.then_some(RosterProblem::Scale)
                },
                feedback: (index + 1..end)
                    .find(|&next| sheet.header[next] == "Feedback to Learner"),
                kept: index..end,
                // Totals are worked out from the other columns.
                is_likely: !points.contains("up to"),
                ..GradeColumn::at(index)
            }
        };
        Some(Columns {
            ids: [username].into_iter().chain(sheet.column(&["Student ID"])).collect(),
            name: titled_names(sheet),
            needs_id: true,
            grades: grades.iter().copied().zip(ends).map(grade).collect(),
            left_out: (first_grade..sheet.header.len()).collect(),
            comments_are_html: true,
            ..Columns::default()
        })
    }
}
