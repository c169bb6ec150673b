//! Late work, and several downloads, become the one download that the command would be given.

use std::collections::HashMap;
use std::rc::Rc;

use super::trouble::{Trouble, Why};
use super::work::{ClassWork, Role};
use crate::grade::import::{Contents, Original, wrapper};
use crate::grade::model::{Item, Refusal};
use crate::grade::systems::detect;
use crate::text::sort_by_name;

/// For each path in the merged download, its source, and its path below that.
pub(super) type Origins = HashMap<String, (usize, String)>;

/// The parts come in the order in which they were added, each with its source.
pub(super) fn merge(
    work: &ClassWork,
    mut parts: Vec<(usize, Contents)>,
) -> Result<(Contents, Origins), Trouble> {
    let is_download = |source: usize| work.sources[source].role == Role::Download;
    let first = parts.iter().find(|(source, _)| is_download(*source));
    let home = first.map(|(_, contents)| around_class(contents)).unwrap_or_default();
    let (mut origins, mut digests, is_alone) = (Origins::new(), HashMap::new(), parts.len() == 1);
    for (index, contents) in &mut parts {
        let source = &work.sources[*index];
        if let Some(fault) = contents.damage.clone().filter(|_| !is_alone) {
            return Err(Refusal::Damaged { download: source.name.clone(), fault }.into());
        }
        let own = if is_download(*index) { around_class(contents) } else { String::new() };
        let moved = |path: &str| {
            path.strip_prefix(&own).map_or_else(|| path.to_owned(), |rest| home.clone() + rest)
        };
        for item in &mut contents.items {
            let path = moved(&item.path);
            let earlier = origins.get(&path).filter(|(earlier, _)| earlier != index);
            let differs = digests.insert(path.clone(), item.digest) != Some(item.digest);
            if earlier.is_some() && differs && item.is_worth_a_row() && !source.replaces {
                return Err(Why::SameName { path, later: *index }.into());
            }
            let below = if is_download(*index) {
                &item.path
            } else {
                item.path.get(source.name.len()..).unwrap_or_default()
            };
            origins.insert(path.clone(), (*index, below.trim_start_matches('/').to_owned()));
            if path != item.path {
                *item = Rc::new(Item { path, ..Item::clone(item) });
            }
        }
        contents.originals.iter_mut().for_each(|original| original.path = moved(&original.path));
    }

    sort_by_name(&mut parts, |&(index, _)| {
        if is_download(index) { b"" } else { work.sources[index].name.as_bytes() }
    });
    let mut merged = Contents::default();
    for (index, contents) in parts {
        let stands = |path: &str| origins.get(path).is_none_or(|(source, _)| *source == index);
        merged.items.extend(contents.items.into_iter().filter(|item| stands(&item.path)));
        merged
            .originals
            .extend(contents.originals.into_iter().filter(|it: &Original| stands(&it.path)));
        merged.damage = contents.damage;
    }
    Ok((merged, origins))
}

/// Late work must lie beside the class's, or else the folder around them would be a student.
fn around_class(contents: &Contents) -> String {
    if detect(contents).is_some() { String::new() } else { wrapper(&contents.items).to_owned() }
}
