//! A form's responses: one table, with a row each time that a student answers.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::response_columns;
use super::response_times::Times;
use super::response_who::{Who, may_be_two_people};
use super::system::System;
use crate::grade::import::{Attempt, Claim, Claims, Contents, Importer, Original, Sender};
use crate::grade::model::{Found, Identity, ImportProblem, Item, Owner, Review, Submission};
use crate::read::records::typed_in_cell;
use crate::read::{Cause, digest_of};
use crate::text::{has_extension, has_web_address, is_email, name_key};
use crate::unpack::{Headed, Row, Sheet, TableError};

pub(super) static SYSTEM: System = System {
    help: Some("A form's responses, with a row for each"),
    ..System::new("rows", "a form's responses", &Responses)
};

struct Responses;

/// With `must_hold_grids`, the other sheets of a workbook are told from the responses.
fn table(
    file: &Original,
    contents: &Contents,
    must_hold_grids: bool,
) -> Result<Headed<()>, ImportProblem> {
    let is_header = |sheet: Sheet| {
        let titles = sheet.columns_where(|title| title.contains(char::is_alphabetic));
        let has_grids = || response_columns::has_grids(sheet, contents.notation);
        let fits = titles.len() > 1 && sheet.rows.iter().all(|row| row.len() <= sheet.header.len());
        (fits && (!must_hold_grids || has_grids())).then_some(())
    };
    match Headed::find(file.bytes.clone(), is_header).map_err(ImportProblem::Table)? {
        Some(table) => Ok(table),
        None if must_hold_grids => table(file, contents, false),
        None => Err(ImportProblem::NoResponses),
    }
}

/// The grids in one row's answers. An empty one beside others is a puzzle left unanswered.
fn items(
    file: &Original,
    sheet: Sheet,
    row: &Row,
    answers: &[Vec<usize>],
    contents: &Contents,
) -> Vec<Rc<Item>> {
    let text =
        |columns: &[usize]| Vec::from_iter(columns.iter().map(|&it| row.text(it))).join("\n");
    let mut texts = Vec::from_iter(answers.iter().map(|it| (&sheet.header[it[0]], text(it))));
    if texts.iter().any(|(_, text)| !text.trim().is_empty()) {
        texts.retain(|(_, text)| !text.trim().is_empty());
    }
    let (path, mut items) = (format!("{}#{}", file.path, row.number), Vec::new());
    for (title, text) in texts {
        let digest = Some(digest_of(text.replace("\r\n", "\n").as_bytes()));
        for reading in typed_in_cell(title, text.trim(), row.number, contents.notation) {
            items.push(Rc::new(Item { digest, ..Item::read(&path, reading) }));
        }
    }
    // A file that a student uploads is only a link in their response.
    for link in (0..row.len()).map(|column| row.text(column)).filter(|it| has_web_address(it)) {
        let (found, digest) = (Found::Fault(Cause::Link.fault()), Some(digest_of(link.as_bytes())));
        items.push(Rc::new(Item { digest, ..Item::new(&path, found) }));
    }
    items
}

fn key(who: &Identity) -> String {
    if is_email(&who.id) { who.id.to_lowercase() } else { name_key(&who.id) }
}

/// Whether a sheet is plainly a form's, and no student's own workbook.
fn has_responses(contents: &Contents) -> bool {
    let is_a_form = |sheet: Sheet| {
        (response_columns::has_times(sheet) && Who::find(sheet, None).is_ok()).then_some(())
    };
    contents
        .only_file()
        .is_some_and(|file| !matches!(Headed::find(file.bytes.clone(), is_a_form), Ok(None)))
}

impl Importer for Responses {
    fn recognises(&self, contents: &Contents) -> Option<usize> {
        let table = match table(contents.only_file()?, contents, true) {
            Err(ImportProblem::Table(TableError::SeveralSheets(_) | TableError::TooLarge))
                if has_responses(contents) =>
            {
                return Some(usize::MAX);
            }
            table => table.ok()?,
        };
        let sheet = table.sheet();
        let has_grids = response_columns::has_grids(sheet, contents.notation);
        let (has_who, has_times) =
            (Who::find(sheet, None).is_ok(), response_columns::has_times(sheet));
        (has_grids && (has_who || has_times) || has_who && has_times).then_some(usize::MAX)
    }

    fn import(&self, contents: &Contents) -> Result<Vec<Submission>, ImportProblem> {
        let file = contents.only_file().ok_or(ImportProblem::NoResponses)?;
        let table = table(file, contents, true)?;
        let sheet = table.sheet();
        let who = Who::find(sheet, contents.choices.id_field.as_deref())?;
        let answers = response_columns::answers(sheet, contents)?;

        let telling = who.telling_columns(sheet, &answers);
        let rows = sheet.rows.iter().filter(|row| !row.is_blank());
        let rows =
            Vec::from_iter(rows.map(|row| (row, items(file, sheet, row, &answers, contents))));
        let times = Times::find(sheet);
        let (mut latest, mut in_doubt, mut unordered) =
            (HashMap::new(), HashSet::new(), HashSet::new());
        for &(row, _) in &rows {
            let student = key(&who.of(row));
            let Some(earlier) = latest.insert(student.clone(), row) else { continue };
            if times.as_ref().is_some_and(|it| it.may_be_reversed([earlier, row])) {
                unordered.insert(student.clone());
            }
            if may_be_two_people([earlier, row], &telling) {
                in_doubt.insert(student);
            }
        }
        let mut claims = Claims::default();
        for &(row, ref items) in &rows {
            let mut sender = Sender::plain(who.of(row), Attempt::Numbered(row.number));
            if unordered.contains(&key(&sender.who)) {
                sender.attempt = Attempt::Unordered(row.number.to_string());
            }
            let claim = |item| Claim { item, sender: sender.clone(), stem: &item.path };
            claims.claimed.extend(items.iter().map(claim));
        }
        let mut submissions = claims.into_submissions_by(key);
        for submission in &mut submissions {
            if matches!(&submission.owner, Owner::Sender(who) if in_doubt.contains(&key(who))) {
                submission.reviews.push(Review::MayBeTwoStudents);
            }
        }
        Ok(submissions)
    }

    fn may_read(&self, path: &str) -> bool {
        has_extension(path, &["csv", "tsv", "xlsx", "xls", "ods"])
    }
}
