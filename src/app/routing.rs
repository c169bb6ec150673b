//! A page with a code goes to the homework that it was printed for, wherever it is dropped.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::assignment::{assignment_in, code_and_title};
use super::host::Host;
use super::marking::opener_for_codes;
use super::original::find;
use super::read_cache::{ReadCache, with_codes};
use super::sorting::{Arrivals, sorted};
use super::trouble::{Trouble, Why};
use super::work::{Clash, Kind, Marking, PassedOn, Role, Source, StoredFile};
use crate::grade::import::Contents;
use crate::grade::model::Owner;
use crate::grade::systems::{detect, import};
use crate::messages::{Value, say};
use crate::read::digest_of;
use crate::text::split_extension;

/// Every homework that has worksheets. Of two with one code, the first gets the pages.
#[derive(Default, Deserialize, Tsify)]
pub struct CodedHomeworks(pub(super) Vec<CodedHomework>);

#[derive(Deserialize, Tsify)]
pub(super) struct CodedHomework {
    pub id: String,
    pub code: String,
    /// With its class.
    pub title: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Added {
    pub(super) marking: Marking,
    /// Each with the id of the homework that is to gain it.
    pub(super) for_others: Vec<(String, Source)>,
    /// For a homework that has none.
    pub(super) title: Option<String>,
    pub(super) remark: Option<String>,
}

impl CodedHomeworks {
    fn with(&self, code: &str) -> Option<&CodedHomework> {
        self.0.iter().find(|it| it.code == code)
    }
}

/// The id of the homework whose assignment came, or that most of the work was printed for.
pub(super) fn homework_of(
    arrivals: Arrivals,
    known: &CodedHomeworks,
    read_cache: &mut ReadCache,
    host: &dyn Host,
) -> Result<Option<String>, Trouble> {
    let new =
        Marking { sources: sorted(&Marking::default(), arrivals, host)?.0, ..Marking::default() };
    let id_of = |code: &str| known.with(code).map(|it| it.id.clone());
    if known.0.is_empty() || new.has_a_puzzle() {
        return Ok(new.code().and_then(id_of));
    }
    let (mut counts, opener) = (BTreeMap::new(), opener_for_codes(&new, host)?);
    for (_, contents) in read_cache.contents(&new, &opener, host)? {
        for (code, count) in pieces_by_code(&contents) {
            *counts.entry(code).or_insert(0) += count;
        }
    }
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
    Ok(commonest.and_then(|(code, _)| id_of(&code?)))
}

pub(super) fn add(
    mut marking: Marking,
    arrivals: Arrivals,
    known: &CodedHomeworks,
    read_cache: &mut ReadCache,
    host: &dyn Host,
) -> Result<Added, Trouble> {
    let (new, repeats) = sorted(&marking, arrivals, host)?;
    let (first_new, title) = (marking.sources.len(), title_of(&new, host));
    marking.sources.extend(new);
    let own_code = marking.code().map(str::to_owned);
    let (mut for_others, mut emptied, mut remarks) = (Vec::new(), Vec::new(), Vec::new());
    if own_code.is_some() || !known.0.is_empty() {
        let opener = opener_for_codes(&marking, host)?;
        let all = read_cache.contents(&marking, &opener, host)?;
        // Dropping a file again sends on what found no homework the first time.
        for (at, contents) in all.iter().filter(|(at, _)| *at >= first_new || repeats > 0) {
            let (source, mut counts) = (&mut marking.sources[*at], pieces_by_code(contents));
            let all_have_codes = !counts.is_empty() && !counts.contains_key(&None);
            let as_it_came = source.clone();
            let is_of_an_lms = detect(contents).is_some();
            for (code, count) in counts.clone() {
                let other = code.as_deref().filter(|_| code != own_code);
                let Some(CodedHomework { id, code, title }) = other.and_then(|it| known.with(it))
                else {
                    continue;
                };
                let piles = match is_of_an_lms {
                    true => taken_out(&as_it_came, contents, code, host)?,
                    false => vec![as_a_pile(&as_it_came)],
                };
                for pile in piles {
                    let only_pages_of = Some(code.clone());
                    for_others.push((
                        id.clone(),
                        Source { only_pages_of, passed_on: Vec::new(), ..pile },
                    ));
                }
                source.passed_on.push(PassedOn { code: code.clone(), title: title.clone(), count });
                remarks.push(say!(pages_passed_on { count, title, file: &source.name }));
                counts.remove(&Some(code.clone()));
            }
            if *at < first_new || is_of_an_lms {
                continue;
            } else if counts.is_empty() && !source.passed_on.is_empty() {
                emptied.push(*at);
            } else if all_have_codes && counts.keys().all(|code| *code == own_code) {
                *source = as_a_pile(source);
            }
        }
    }
    for at in emptied.into_iter().rev() {
        marking.sources.remove(at);
    }
    remarks.extend((repeats > 0).then(|| say!(added_already { count: repeats })));
    let remark = (!remarks.is_empty()).then(|| host.language().shown(Value::list(remarks, " ")));
    Ok(Added { marking, for_others, title, remark })
}

/// Its codes say whose each page is, so its name and its folders raise no question.
fn as_a_pile(source: &Source) -> Source {
    let is_a_bundle = source.is_unclear && source.kind != Kind::File;
    let role = if is_a_bundle { Role::Download } else { source.role };
    Source { role, is_unclear: false, on_clash: Some(Clash::KeepBoth), ..source.clone() }
}

/// Each file with a page of this code, by itself. An LMS's names for them would make the other
/// homework's work look like its download. Their ids start with that of the source's first file.
fn taken_out(
    source: &Source,
    contents: &Contents,
    code: &str,
    host: &dyn Host,
) -> Result<Vec<Source>, Trouble> {
    let items = with_codes(&contents.items).filter(|&(_, own)| own == Some(code));
    let sent =
        import(&source.name, contents, None).map(|(_, it)| it.submissions).unwrap_or_default();
    let mut all = Vec::new();
    for path in BTreeSet::from_iter(items.map(|(item, _)| &*item.path)) {
        let below = path.strip_prefix(&source.name).filter(|_| source.role == Role::Answer);
        let below = below.unwrap_or(path).trim_start_matches('/');
        let bytes = find(source, below, host)?.ok_or(Why::Lost)?;
        let (id, size) =
            (format!("{}-{:x}", source.files[0].id, digest_of(&bytes)), bytes.len() as u32);
        host.keep_file(&id, &bytes);
        // Under its sender's name, a page that was printed for somebody else needs a look.
        let own = sent.iter().find(|it| it.items.iter().any(|sent| sent.item.path == path));
        let sender = own.and_then(|it| match &it.owner {
            Owner::Sender(sender) => Some(sender.name.replace(['/', '.'], " ")),
            _ => None,
        });
        let stem = sender.unwrap_or_else(|| say!(late_page).text(host.language()));
        let name = format!("{stem}{}", split_extension(path).1);
        all.push(as_a_pile(&Source::new(
            &name,
            Kind::File,
            vec![StoredFile { id, path: String::new(), size }],
        )));
    }
    Ok(all)
}

/// That of the assignment, or else the name of the one download.
fn title_of(new: &[Source], host: &dyn Host) -> Option<String> {
    let assignment = new.iter().find(|it| it.role == Role::Assignment);
    let own = assignment.and_then(|it| code_and_title(&assignment_in(it, host).ok()?));
    let mut downloads = new.iter().filter(|it| matches!(it.role, Role::Download | Role::Responses));
    let name = downloads.next().map(|it| match it.kind {
        Kind::Folder => it.name.clone(),
        Kind::File | Kind::Archive => split_extension(&it.name).0.to_owned(),
    });
    own.map(|(_, title)| title).or(name)
}

/// How many files and pages each homework has.
fn pieces_by_code(contents: &Contents) -> BTreeMap<Option<String>, usize> {
    let mut all = Vec::from_iter(with_codes(&contents.items).filter(|it| it.0.is_worth_a_row()));
    all.dedup_by(|a, b| a.0.is_beside(b.0) && a.1 == b.1);
    let mut counts = BTreeMap::new();
    for (_, code) in all {
        *counts.entry(code.map(str::to_owned)).or_default() += 1;
    }
    counts
}
