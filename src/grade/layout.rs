//! Whose is each file? Finds the download's layout, and sorts its items into submissions.

use std::collections::{BTreeMap, BTreeSet};

use super::download::{Found, Item};
use super::lms::{self, Lms, Sender, blackboard, brightspace, canvas, moodle};
use super::plain_layout;
use crate::text::file_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Layout {
    Auto,
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    /// A folder or zip per student
    Folders,
    /// A file per student
    Files,
}

/// An item whose sender is known.
pub(super) struct Claimed<'a> {
    pub item: &'a Item,
    pub sender: Sender,
    /// The item's path up to and with the name that says who sent it.
    pub stem: &'a str,
}

impl Claimed<'_> {
    pub(super) fn folder_and_name(&self) -> (&str, &str) {
        self.stem.rsplit_once('/').unwrap_or(("", self.stem))
    }

    /// The file's name, without the folders around it.
    pub(super) fn own_name(&self) -> &str {
        file_name(self.item.path.trim_end_matches('/'))
    }
}

/// All that one sender handed in, over all attempts. There is at least one item.
pub(super) struct Submission<'a> {
    pub items: Vec<Claimed<'a>>,
    /// A stray file, listed so that it is not lost.
    pub is_nobodys: bool,
}

pub(super) struct Sorted<'a> {
    pub lms: Option<&'static dyn Lms>,
    pub description: String,
    pub submissions: Vec<Submission<'a>>,
}

pub(super) fn sort(items: &[Item], layout: Layout) -> Result<Sorted<'_>, String> {
    let lms: Option<&'static dyn Lms> = match layout {
        Layout::Auto => detect(items),
        Layout::Canvas => Some(&canvas::Canvas),
        Layout::Moodle => Some(&moodle::Moodle),
        Layout::Blackboard => Some(&blackboard::Blackboard),
        Layout::Brightspace => Some(&brightspace::Brightspace),
        Layout::Folders | Layout::Files => None,
    };
    let (description, claimed, strays) = match lms {
        Some(lms) => {
            let (mut claimed, strays) = claim(items, lms);
            if claimed.is_empty() {
                return Err(format!(
                    "no file is named as in a {} download; check --layout",
                    lms.title()
                ));
            }
            lms.settle(&mut claimed);
            (format!("a {} download", lms.title()), claimed, strays)
        }
        None => plain_layout::claim(items, layout),
    };
    let strays = strays.into_iter().map(|item| {
        let sender = Sender { name: item.path.clone(), ..Sender::default() };
        Claimed { item, sender, stem: &item.path }
    });
    let names_matter = lms.is_some_and(Lms::shares_ids);
    let mut by_sender = BTreeMap::<_, Vec<Claimed>>::new();
    for claim in claimed.into_iter().chain(strays) {
        let Sender { id, name, .. } = &claim.sender;
        let key = (id.clone(), (names_matter || id.is_empty()).then(|| name.clone()));
        by_sender.entry(key).or_default().push(claim);
    }
    let submission =
        |((id, _), items): ((String, _), _)| Submission { items, is_nobodys: id.is_empty() };
    Ok(Sorted { lms, description, submissions: by_sender.into_iter().map(submission).collect() })
}

/// The LMS whose pattern fits most names, if it fits at least half.
fn detect(items: &[Item]) -> Option<&'static dyn Lms> {
    let fit = |lms: &'static dyn Lms| {
        let (claimed, strays) = claim(items, lms);
        let stems = BTreeSet::from_iter(claimed.iter().map(|claim| claim.stem)).len();
        // A stray folder counts once, however much it holds.
        let depth = claimed.first()?.stem.split('/').count();
        let strays = strays.iter().map(|item| Vec::from_iter(item.path.split('/').take(depth)));
        (stems >= BTreeSet::from_iter(strays).len() && lms.is_plausible(&claimed))
            .then_some((stems, lms))
    };
    lms::ALL.into_iter().rev().filter_map(fit).max_by_key(|&(stems, _)| stems).map(|(_, lms)| lms)
}

/// Gives each item to the first name on its path that fits, so wrapper folders do not matter.
fn claim<'a>(items: &'a [Item], lms: &dyn Lms) -> (Vec<Claimed<'a>>, Vec<&'a Item>) {
    let (mut claimed, mut strays) = (Vec::new(), Vec::new());
    for item in items {
        let ends = item.path.match_indices('/').map(|(at, _)| at).chain([item.path.len()]);
        let mut stems = ends.map(|end| &item.path[..end]);
        match stems
            .find_map(|stem| Some(Claimed { item, sender: lms.sender(file_name(stem))?, stem }))
        {
            Some(claim) => claimed.push(claim),
            None if is_worth_a_row(item) && !lms.is_own_file(file_name(&item.path)) => {
                strays.push(item)
            }
            None => {}
        }
    }
    (claimed, strays)
}

/// Whether an item outside every student's files must still be shown.
pub(super) fn is_worth_a_row(item: &Item) -> bool {
    !item.path.ends_with('/') && !matches!(item.found, Found::EarlierReport)
}
