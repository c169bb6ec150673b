//! Blackboard Learn: flat files named `ASSIGNMENT_USERNAME_attempt_STAMP_FILE`, and a receipt
//! for each attempt.

use std::collections::HashMap;

use super::{Lms, Sender, first_number, is_number};
use crate::grade::download::Found;
use crate::grade::layout::Claimed;
use crate::grade::roster::{Columns, GradeColumn, Sheet};
use crate::read::decode;
use crate::unpack::document::{self, Document};

pub(in crate::grade) struct Blackboard;

const ATTEMPT: &str = "_attempt_";
const STAMP_LENGTH: usize = "2026-10-05-09-07-31".len();

/// Who a receipt's first line, `Name: Full Name (username)`, says that it is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Receipt {
    name: String,
    username: String,
}

/// `ASSIGNMENT_USERNAME`, the time as one number, and what follows it.
fn parts(name: &str) -> Option<(&str, u64, &str)> {
    name.match_indices(ATTEMPT).find_map(|(at, _)| {
        let (stamp, rest) = name[at + ATTEMPT.len()..].split_at_checked(STAMP_LENGTH)?;
        let is_stamp = stamp.split('-').filter(|part| is_number(part)).count() == 6;
        Some((&name[..at], stamp.replace('-', "").parse().ok().filter(|_| is_stamp)?, rest))
    })
}

/// A receipt, and the rest of its text: a typed answer stands there, perhaps as HTML. Its labels
/// follow the locale, so they are left in as prose.
pub(crate) fn read_receipt(name: &str, bytes: &[u8]) -> Option<(Receipt, Document)> {
    parts(name).filter(|&(.., rest)| rest == ".txt")?;
    let text = decode(bytes).replace("\r\n", "\n");
    let (first_line, _) = text.split_once('\n')?;
    let (_, who) = first_line.split_once([':', '：'])?;
    let (name, username) = who.trim().strip_suffix(')')?.rsplit_once('(')?;
    let receipt = Receipt { name: name.trim().to_owned(), username: username.to_owned() };
    let is_html = ["</", "<br", "<img", "<p>"].iter().any(|tag| text.contains(tag));
    let typed = match is_html {
        true => document::from_html(&text.replace(":\n", ":<br>").replace("\n\n", "<p>")),
        false => Document::from_text(text),
    };
    Some((receipt, typed))
}

impl Lms for Blackboard {
    fn title(&self) -> &'static str {
        "Blackboard"
    }

    /// The id still starts with the assignment, until `settle` has seen the receipts.
    fn sender(&self, name: &str) -> Option<Sender> {
        let (who, attempt, _) = parts(name)?;
        Some(Sender { id: who.to_owned(), attempt, ..Sender::default() })
    }

    fn settle(&self, claimed: &mut [Claimed]) {
        let receipts: HashMap<String, Receipt> = (claimed.iter())
            .filter_map(|claim| match &claim.item.found {
                Found::Receipt(receipt) => Some((claim.sender.id.clone(), receipt.clone())),
                _ => None,
            })
            .filter(|(who, receipt)| who.ends_with(&format!("_{}", receipt.username)))
            .collect();
        let from_receipts =
            receipts.iter().map(|(who, r)| who[..who.len() - r.username.len()].to_owned());
        let assignment = from_receipts.min().unwrap_or_else(|| shared_prefix(claimed));
        for Claimed { sender, .. } in claimed {
            (sender.name, sender.id) = match receipts.get(&sender.id) {
                Some(receipt) => (receipt.name.clone(), receipt.username.clone()),
                None => {
                    let username = sender.id.strip_prefix(&assignment).unwrap_or(&sender.id);
                    (username.to_owned(), username.to_owned())
                }
            };
            sender.feedback_path = vec![format!("{}.txt", sender.id)];
        }
    }

    fn columns(&self, sheet: Sheet, _is_expected: bool) -> Option<Columns> {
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
                maximum: first_number(points.split(']').next().unwrap_or_default()),
                feedback: (index + 1..end)
                    .find(|&next| sheet.header[next] == "Feedback to Learner"),
                kept: index..end,
                // Totals are worked out from the other columns.
                is_likely: !points.contains("up to"),
            }
        };
        Some(Columns {
            ids: [username].into_iter().chain(sheet.column(&["Student ID"])).collect(),
            name: sheet.split_name(),
            needs_id: true,
            grades: grades.iter().copied().zip(ends).map(grade).collect(),
            left_out: (first_grade..sheet.header.len()).collect(),
            comments_are_html: true,
            ..Columns::default()
        })
    }
}

/// The most that all ids start with, up to a `_`.
fn shared_prefix(claimed: &[Claimed]) -> String {
    let first = claimed.first().map_or("", |claim| &claim.sender.id);
    let mut prefixes = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let shared =
        prefixes.find(|prefix| claimed.iter().all(|claim| claim.sender.id.starts_with(prefix)));
    shared.unwrap_or_default().to_owned()
}
