//! A form's responses: a table with a row each time that a student answers. Newer copies of it,
//! and late files, may lie beside it.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use super::response_columns::{self, Answers};
use super::response_times::Times;
use super::response_who::{Who, may_be_two_people};
use super::system::System;
use crate::grade::import::{
    Attempt, Claim, Claims, Contents, Imported, Importer, Original, Sender,
};
use crate::grade::model::{
    Identity, ImportProblem, Item, ListTaken, Owner, Review, number_readings,
};
use crate::messages::say;
use crate::read::records::typed_in_cell;
use crate::read::{digest_of, link_digests};
use crate::text::{has_extension, is_email, name_key};
use crate::unpack::{Headed, Row, Sheet, TableError};

pub(super) static SYSTEM: System = System {
    help: Some("A form's responses, with a row for each"),
    ..System::new("rows", || say!(layout_responses), &Responses)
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

/// One file of responses.
struct Form<'a> {
    file: &'a Original,
    table: Headed<()>,
    who: Who,
    answers: Answers,
}

impl<'a> Form<'a> {
    fn read(file: &'a Original, contents: &Contents) -> Result<Form<'a>, ImportProblem> {
        let table = table(file, contents, true)?;
        let answers = response_columns::answers(table.sheet(), contents);
        let field = contents.choices.id_field.as_deref();
        let who = Who::find(table.sheet(), field, answers.as_deref().unwrap_or_default())?;
        Ok(Form { file, table, who, answers: answers? })
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.table.rows.iter().filter(|row| !row.is_blank())
    }

    /// The grids in one row's answers. An empty one beside others is a puzzle left unanswered.
    fn items(&self, row: &Row, contents: &Contents) -> Vec<Rc<Item>> {
        let text =
            |columns: &[usize]| Vec::from_iter(columns.iter().map(|&it| row.text(it))).join("\n");
        let texts =
            self.answers.iter().map(|columns| (&self.table.titles[columns[0]], text(columns)));
        let mut texts = Vec::from_iter(texts);
        if texts.iter().any(|(_, text)| !text.trim().is_empty()) {
            texts.retain(|(_, text)| !text.trim().is_empty());
        }
        // A file that a student uploads is only a link in their response.
        let links = link_digests(&row.texts().join("\n"));
        let links = (!links.is_empty()).then(|| links.into());
        let respondent = Some(digest_of(key(&self.who.of(row)).as_bytes()));
        let names = Arc::new(self.who.names_in(row));
        let (path, mut items) = (format!("{}#{}", self.file.path, row.number), Vec::new());
        for (title, text) in texts {
            let digest = Some(digest_of(text.replace("\r\n", "\n").as_bytes()));
            for reading in typed_in_cell(title, text.trim(), row.number, contents.notation) {
                let (row, links, names) = (Some(row.number), links.clone(), Some(names.clone()));
                let item = Item::read(&path, reading);
                items.push(Item { digest, row, respondent, names, links, ..item });
            }
        }
        number_readings(&mut items);
        items.into_iter().map(Rc::new).collect()
    }

    fn taken(&self) -> ListTaken {
        let first = self.rows().next();
        let with_sample = |(at, title)| (title, first.map(|row| row.text(at)).unwrap_or_default());
        let (senders, mut seen) = (self.rows().map(|row| self.who.of(row)), HashSet::new());
        ListTaken {
            level_column: None,
            file: self.file.path.clone(),
            is_a_form: true,
            columns: self.table.column_names().into_iter().enumerate().map(with_sample).collect(),
            has_header: true,
            name_columns: self.who.name.clone(),
            id_columns: self.who.email.into_iter().chain(self.who.id).collect(),
            students: senders
                .filter(|it| !it.id.is_empty() && seen.insert(key(it)))
                .map(|it| it.name)
                .collect(),
            passed_over: Vec::new(),
        }
    }
}

fn key(who: &Identity) -> String {
    if is_email(&who.id) { who.id.to_lowercase() } else { name_key(&who.id) }
}

/// How many students a file has responses from, if it is plainly a form's and no student's own.
fn respondents(file: &Original, contents: &Contents) -> Option<usize> {
    let table = table(file, contents, true).ok()?;
    let sheet = table.sheet();
    let who = Who::find(sheet, None, &[]).ok().filter(|_| response_columns::has_times(sheet))?;
    let senders = BTreeSet::from_iter(sheet.rows.iter().map(|row| key(&who.of(row))));
    (senders.len() > 1 && response_columns::has_grids(sheet, contents.notation))
        .then_some(senders.len())
}

/// The download's only file, or else those that are plainly forms, or else its only table.
fn form_files(contents: &Contents) -> Vec<&Original> {
    if let Some(only) = contents.only_file() {
        return vec![only];
    }
    let is_a_form =
        |file: &&Original| file.is_the_download || respondents(file, contents).is_some();
    let forms = Vec::from_iter(contents.originals.iter().filter(is_a_form));
    match &contents.originals[..] {
        [only] if forms.is_empty() => vec![only],
        _ => forms,
    }
}

/// Whether a file that cannot be read as one table has a sheet that is plainly a form's.
fn has_responses(file: &Original) -> bool {
    let is_a_form = |sheet: Sheet| {
        (response_columns::has_times(sheet) && Who::find(sheet, None, &[]).is_ok()).then_some(())
    };
    !matches!(Headed::find(file.bytes.clone(), is_a_form), Ok(None))
}

impl Importer for Responses {
    fn recognises(&self, contents: &Contents) -> Option<usize> {
        let Some(only) = contents.only_file() else {
            return contents.originals.iter().filter_map(|file| respondents(file, contents)).max();
        };
        let table = match table(only, contents, true) {
            Err(ImportProblem::Table(TableError::SeveralSheets(_) | TableError::TooLarge))
                if has_responses(only) =>
            {
                return Some(usize::MAX);
            }
            table => table.ok()?,
        };
        let sheet = table.sheet();
        let has_grids = response_columns::has_grids(sheet, contents.notation);
        let has_who = Who::find(sheet, None, &[]).is_ok_and(|who| !who.is_a_guess);
        let has_times = response_columns::has_times(sheet);
        (has_grids && (has_who || has_times) || has_who && has_times).then_some(usize::MAX)
    }

    fn import(&self, contents: &Contents) -> Result<Imported, ImportProblem> {
        let forms = form_files(contents).into_iter().map(|file| Form::read(file, contents));
        let mut forms = forms.collect::<Result<Vec<_>, _>>()?;
        if forms.is_empty() {
            return Err(ImportProblem::NoResponses);
        }
        // A newer copy has all the rows of an older one, and those count once.
        forms.sort_by_key(|form| std::cmp::Reverse(form.table.rows.len()));
        let (mut rows, mut seen) = (Vec::new(), HashSet::new());
        for (place, form) in forms.iter().enumerate() {
            let new = form.rows().filter(|row| place == 0 || !seen.contains(&row.texts()));
            rows.extend(Vec::from_iter(new.map(|row| (place, row, form.items(row, contents)))));
            seen.extend(form.rows().filter(|_| forms.len() > 1).map(Row::texts));
        }

        let sheets = forms.iter().map(|form| (form, form.table.sheet()));
        let signs =
            sheets.map(|(form, it)| (Times::find(it), form.who.telling_columns(it, &form.answers)));
        let signs = Vec::from_iter(signs);
        let (mut latest, mut in_doubt, mut unordered) =
            (HashMap::new(), HashSet::new(), HashSet::new());
        for &(place, row, _) in &rows {
            let (student, (times, telling)) = (key(&forms[place].who.of(row)), &signs[place]);
            let Some((other, earlier)) = latest.insert(student.clone(), (place, row)) else {
                continue;
            };
            if other != place || times.as_ref().is_some_and(|it| it.may_be_reversed([earlier, row]))
            {
                unordered.insert(student.clone());
            }
            if other == place && may_be_two_people([earlier, row], telling) {
                in_doubt.insert(student);
            }
        }
        let mut claims = Claims::default();
        for &(place, row, ref items) in &rows {
            let mut sender = Sender::plain(forms[place].who.of(row), Attempt::Numbered(row.number));
            if unordered.contains(&key(&sender.who)) {
                sender.attempt = Attempt::Unordered(format!("{place} {}", row.number));
            }
            let claim = |item| Claim { item, sender: sender.clone(), stem: &item.path };
            claims.claimed.extend(items.iter().map(claim));
        }
        let is_of_a_form = |item: &Item| forms.iter().any(|form| form.file.path == item.path);
        contents
            .items
            .iter()
            .filter(|item| !is_of_a_form(item))
            .for_each(|it| claims.add_stray(it));

        let mut submissions = claims.into_submissions_by(key);
        for submission in &mut submissions {
            if matches!(&submission.owner, Owner::Sender(who) if in_doubt.contains(&key(who))) {
                submission.reviews.push(Review::MayBeTwoStudents);
            }
        }
        Ok(Imported { submissions, forms: forms.iter().map(Form::taken).collect() })
    }

    fn may_read(&self, path: &str) -> bool {
        has_extension(path, &["csv", "tsv", "xlsx", "xls", "ods"])
    }
}
