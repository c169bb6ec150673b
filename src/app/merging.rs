//! Late work, and several downloads, become the one download that the command would be given.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use super::trouble::{Trouble, Why};
use super::work::{Clash, Marking, Role};
use crate::grade::import::{Contents, Original, wrapper};
use crate::grade::model::{Item, Refusal};
use crate::grade::systems::detect;
use crate::text::{sort_by_name, split_extension};

/// For each path in the merged download, its source, and its path below that.
pub(super) type Origins = HashMap<String, (usize, String)>;

/// What one source holds.
struct Part {
    source: usize,
    contents: Contents,
    /// The folders around its students.
    wrapper: String,
    /// Where an LMS named the files, equal names mean one student.
    is_of_an_lms: bool,
    /// What each lot is to be called, or that it gives way to another.
    fates: HashMap<String, Option<String>>,
}

/// What stands or falls together: a student's file or folder, or one file that an LMS named.
type Lots = BTreeMap<String, BTreeSet<(String, Option<u64>)>>;

impl Part {
    /// A path's lot, and the rest of it.
    fn split<'a>(&self, path: &'a str) -> (&'a str, &'a str) {
        let path = path.strip_prefix(&self.wrapper).unwrap_or(path);
        path.split_at(path.find('/').filter(|_| !self.is_of_an_lms).unwrap_or(path.len()))
    }

    fn lots(&self) -> Lots {
        let mut lots = Lots::new();
        for item in self.contents.items.iter().filter(|item| item.is_worth_a_row()) {
            let (lot, rest) = self.split(&item.path);
            lots.entry(lot.to_owned()).or_default().insert((rest.to_owned(), item.digest));
        }
        lots
    }
}

/// The contents come in the order in which they were added, each with its source.
pub(super) fn merge(
    work: &Marking,
    all: Vec<(usize, Contents)>,
) -> Result<(Contents, Origins), Trouble> {
    let is_download = |source: usize| work.sources[source].role == Role::Download;
    let (mut parts, is_alone) = (Vec::new(), all.len() == 1);
    // Merged with a newer download, an older one would keep work that students have withdrawn.
    let mut downloads = HashMap::<&str, Vec<usize>>::new();
    for (source, contents) in all {
        // A response with no grid is no damage to its form.
        let is_a_form = work.sources[source].role == Role::Responses;
        if let Some(fault) = contents.damage.clone().filter(|_| !is_alone && !is_a_form) {
            return Err(
                Refusal::Damaged { download: work.sources[source].name.clone(), fault }.into()
            );
        }
        let layout = detect(&contents);
        if let Some(layout) = layout.filter(|_| is_download(source)) {
            let earlier = downloads.entry(layout.name()).or_default();
            if !earlier.is_empty() && work.sources[source].on_clash.is_none() {
                return Err(Why::NewerDownload {
                    name: work.sources[source].name.clone(),
                    source,
                    earlier: earlier.clone(),
                }
                .into());
            }
            earlier.push(source);
        }
        let is_of_an_lms = layout.is_some();
        let may_be_wrapped = is_download(source) && !is_of_an_lms;
        let wrapper = String::from(if may_be_wrapped { wrapper(&contents.items) } else { "" });
        parts.push(Part { source, contents, wrapper, is_of_an_lms, fates: HashMap::new() });
    }
    choose_lots(work, &mut parts)?;
    // Late work must lie beside the class's, or else the folder around them would be a student.
    let home = parts
        .iter()
        .find(|it| is_download(it.source))
        .map(|it| it.wrapper.clone())
        .unwrap_or_default();
    sort_by_name(&mut parts, |it| {
        if is_download(it.source) { b"" } else { work.sources[it.source].name.as_bytes() }
    });

    let (mut merged, mut origins) = (Contents::default(), Origins::new());
    for part in parts {
        let moved = |path: &str| {
            let (lot, rest) = part.split(path);
            let lot = part.fates.get(lot).map_or(Some(lot), Option::as_deref)?;
            let home = if path.starts_with(&part.wrapper) { &*home } else { "" };
            Some([home, lot, rest].concat())
        };
        let own_name = if is_download(part.source) { "" } else { &work.sources[part.source].name };
        let mut place = |path: &str| {
            let below = path.strip_prefix(own_name).unwrap_or_default().trim_start_matches('/');
            let moved = moved(path)?;
            origins.insert(moved.clone(), (part.source, below.to_owned()));
            Some(moved)
        };
        for item in &part.contents.items {
            let Some(path) = place(&item.path) else { continue };
            merged.items.push(if path == item.path {
                item.clone()
            } else {
                Rc::new(Item { path, ..Item::clone(item) })
            });
        }
        for original in part.contents.originals.iter().cloned() {
            merged
                .originals
                .extend(place(&original.path).map(|path| Original { path, ..original }));
        }
        merged.damage = part.contents.damage.filter(|_| is_alone);
    }
    Ok((merged, origins))
}

/// Nothing takes the place of something else unasked, unless it is the same thing again.
fn choose_lots(work: &Marking, parts: &mut [Part]) -> Result<(), Why> {
    let mut taken = HashMap::<String, (usize, String, BTreeSet<_>)>::new();
    for index in 0..parts.len() {
        let (source, lots) = (&work.sources[parts[index].source], parts[index].lots());
        let is_of_an_lms = parts[index].is_of_an_lms;
        // Two right answers may well be equal, so another class's Sam is not this one's.
        let repeats = lots.keys().filter(|&name| taken.contains_key(name)).count();
        let is_another_class = source.role == Role::Download
            && !is_of_an_lms
            && 2 * repeats < lots.len().min(taken.len());
        let clashes = |name: &String| {
            taken.get(name).is_some_and(|(.., files)| is_another_class || *files != lots[name])
        };
        let names = BTreeSet::from_iter(lots.keys().filter(|name| clashes(name)).cloned());
        for (name, files) in &lots {
            let mut kept_as = name.clone();
            match source.on_clash {
                _ if !names.contains(name) => {}
                None => {
                    return Err(Why::SameName {
                        names: names.into_iter().collect(),
                        later: parts[index].source,
                        is_of_an_lms,
                    });
                }
                Some(Clash::UseLater) => {}
                Some(Clash::UseEarlier) => {
                    parts[index].fates.insert(name.clone(), None);
                    continue;
                }
                Some(Clash::KeepBoth) => {
                    kept_as = numbered(name, |it| taken.contains_key(it) || lots.contains_key(it))
                }
            }
            if let Some((earlier, lot, _)) =
                taken.insert(kept_as.clone(), (index, name.clone(), files.clone()))
            {
                parts[earlier].fates.insert(lot, None);
            }
            parts[index].fates.insert(name.clone(), Some(kept_as));
        }
    }
    Ok(())
}

/// `scan (2).pdf` for `scan.pdf`.
fn numbered(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let (stem, ending) = split_extension(name);
    let mut names = (2..).map(|number| format!("{stem} ({number}){ending}"));
    names.find(|name| !is_taken(name)).expect("numbers do not end")
}
