//! A Gradescope export: a folder or a file for each submission, and a list of who sent each.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use yaml_rust2::parser::{Event, Parser};

use super::system::System;
use crate::grade::import::{
    Attempt, Claim, Claims, Contents, Imported, Importer, Original, Sender,
};
use crate::grade::model::{Identity, ImportProblem, Owner, Review, Submission};
use crate::messages::say;
use crate::text::{file_name, shortened};
use crate::unpack::{MAX_WHOLE_BYTES, MOST_ROWS, decode};

pub(super) static SYSTEM: System =
    System::new("gradescope", || say!(layout_gradescope), &Gradescope);

struct Gradescope;

const METADATA: &str = "submission_metadata.yml";
/// The parser holds all of a list in brackets before it gives any, at many times its size.
pub(crate) const MOST_READ_AHEAD: usize = 4 << 20;
pub(crate) const MOST_LEVELS: usize = 64;

/// The submitters of each folder or file.
type Submitters = BTreeMap<String, Vec<Identity>>;

/// One that a student sent lies deeper.
fn metadata(contents: &Contents) -> Option<&Original> {
    let all = contents.originals.iter().filter(|file| file_name(&file.path) == METADATA);
    all.min_by_key(|file| file.path.len())
}

/// Goes by events, since building the whole tree would let its aliases multiply.
fn submitters(file: &Original) -> Result<Submitters, ImportProblem> {
    enum Open {
        List,
        /// With the key whose value comes next.
        Map(Option<String>),
    }
    if file.bytes.len() as u64 > MAX_WHOLE_BYTES {
        return Err(ImportProblem::MetadataTooLarge);
    }
    let text = decode(&file.bytes);
    let read_ahead = Cell::new(0);
    let is_allowed = |_: &char| read_ahead.replace(read_ahead.get() + 1) < MOST_READ_AHEAD;
    let mut parser = Parser::new(text.chars().take_while(is_allowed));
    let (mut all, mut open, mut count) = (Submitters::new(), Vec::new(), 0);
    loop {
        let next = parser.next_token();
        if read_ahead.take() > MOST_READ_AHEAD || open.len() > MOST_LEVELS || count > MOST_ROWS {
            return Err(ImportProblem::MetadataTooLarge);
        }
        let (event, _) = next.map_err(|error| ImportProblem::Metadata {
            line: error.marker().line(),
            message: shortened(error.info(), 120),
        })?;
        if let [Open::Map(Some(name)), Open::Map(Some(key)), Open::List, rest @ ..] = &open[..]
            && key.trim_start_matches(':') == "submitters"
        {
            let people = all.entry(name.clone()).or_default();
            match (&event, rest, people.last_mut()) {
                (Event::MappingStart(..), [], _) => {
                    people.push(Identity::default());
                    count += 1;
                }
                (Event::Scalar(value, _, _, tag), [Open::Map(Some(field))], Some(person))
                    if tag.as_ref().is_none_or(|tag| tag.suffix != "binary") =>
                {
                    set(person, field, value);
                }
                _ => {}
            }
        }
        let scalar = match event {
            Event::StreamEnd => return Ok(all),
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                let is_map = matches!(event, Event::MappingStart(..));
                open.push(if is_map { Open::Map(None) } else { Open::List });
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => open.pop().map(|_| String::new()),
            Event::Scalar(text, ..) => Some(text),
            _ => Some(String::new()),
        };
        // Keys and values take turns.
        if let Some(Open::Map(key)) = open.last_mut() {
            *key = scalar.filter(|_| key.is_none());
        }
    }
}

fn set(person: &mut Identity, field: &str, value: &str) {
    let value = if matches!(value, "~" | "null") { "" } else { value.trim() }.to_owned();
    match field.trim_start_matches(':') {
        "name" => person.name = value,
        "sid" => person.id = value,
        "email" => person.email = value,
        _ => {}
    }
}

/// Any of the three may be missing.
fn completed(person: &Identity) -> Identity {
    let Identity { id, name, email } = person;
    let first = |texts: [&String; 3]| texts.into_iter().find(|it| !it.is_empty()).cloned();
    Identity {
        id: first([id, email, name]).unwrap_or_default(),
        name: first([name, email, id]).unwrap_or_default(),
        email: email.clone(),
    }
}

fn claims<'a>(contents: &'a Contents, list: &Original, submitters: &Submitters) -> Claims<'a> {
    let (prefix, mut claims) = (&list.path[..list.path.len() - METADATA.len()], Claims::default());
    for item in contents.items.iter().filter(|item| item.path != list.path) {
        let name = item.path.strip_prefix(prefix).and_then(|rest| rest.split('/').next());
        match name.and_then(|name| submitters.get_key_value(name)) {
            Some((name, people)) if !people.is_empty() => {
                let stem = &item.path[..prefix.len() + name.len()];
                // Gradescope exports one submission for each student, so two have no known order.
                let sender = |it| Sender::plain(completed(it), Attempt::Unordered(name.clone()));
                claims.claimed.extend(people.iter().map(|it| Claim {
                    item,
                    sender: sender(it),
                    stem,
                }));
            }
            _ => claims.add_stray(item),
        }
    }
    claims
}

impl Importer for Gradescope {
    fn recognises(&self, contents: &Contents) -> Option<usize> {
        let list = metadata(contents)?;
        let folder = &list.path[..list.path.len() - METADATA.len()];
        let mut files = contents.items.iter().filter(|item| item.is_worth_a_row());
        let is_all_beside_it = files.all(|item| item.path.starts_with(folder));
        let is_an_export = match submitters(list) {
            Ok(submitters) if is_all_beside_it => !submitters.is_empty(),
            Ok(submitters) => claims(contents, list, &submitters).majority().is_some(),
            // No other layout may take an export whose list is damaged.
            Err(_) => is_all_beside_it,
        };
        is_an_export.then_some(usize::MAX)
    }

    fn import(&self, contents: &Contents) -> Result<Imported, ImportProblem> {
        let list = metadata(contents).ok_or(ImportProblem::OtherLayout)?;
        let submitters = submitters(list)?;
        let claims = claims(contents, list, &submitters);
        let key = |who: &Identity| (who.id.clone(), who.email.to_lowercase());
        let mut seen = BTreeSet::from_iter(claims.claimed.iter().map(|it| key(&it.sender.who)));
        let without_files = (submitters.values().flatten().map(completed))
            .filter(|who| !who.id.is_empty() && seen.insert(key(who)))
            .map(|who| Submission {
                reviews: vec![Review::EmptyFolder],
                ..Submission::new(Owner::Sender(who), Vec::new())
            });
        Ok(Vec::from_iter(claims.into_submissions_by(key).into_iter().chain(without_files)).into())
    }

    fn may_read(&self, path: &str) -> bool {
        file_name(path) == METADATA
    }
}
