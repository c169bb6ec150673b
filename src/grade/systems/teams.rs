//! Teams: `Submitted files/STUDENT/ASSIGNMENT/Version N/FILE`, with every assignment in one download.

use std::collections::{BTreeMap, BTreeSet};

use super::system::System;
use super::teams_tree::{Folders, Tree};
use crate::grade::import::{Attempt, Claim, Claims, Contents, Imported, Importer, Sender};
use crate::grade::model::{Found, Identity, ImportProblem, Owner, Review, Submission, folders};
use crate::messages::say;
use crate::text::{is_number, name_key, quoted};

pub(super) static SYSTEM: System = System {
    is_easily_mistaken: true,
    ..System::new("teams", || say!(layout_download { system: "Teams" }), &Teams)
};

struct Teams;

fn folders_of_files(contents: &Contents) -> Vec<Folders<'_>> {
    let files = contents.items.iter().filter(|item| item.is_worth_a_row());
    files.map(|item| folders(&item.path)).collect()
}

/// The assignment that was named, or else the only one that anybody has handed in.
fn task<'a>(
    tree: &Tree,
    files: &[Folders<'a>],
    named: Option<&str>,
) -> Result<&'a str, ImportProblem> {
    let handed_in = files
        .iter()
        .filter(|it| it.get(..tree.depth).is_some_and(|it| tree.submitted.contains(it)));
    let tasks = BTreeSet::from_iter(handed_in.filter_map(|it| it.get(tree.depth + 1).copied()));
    let is_wanted = |task: &&str| match named {
        Some(named) if tasks.contains(named) => *task == named,
        Some(named) => name_key(task) == name_key(named),
        None => true,
    };
    match Vec::from_iter(tasks.iter().copied().filter(is_wanted))[..] {
        [only] => Ok(only),
        _ if tasks.is_empty() => Err(ImportProblem::OtherLayout),
        _ => Err(ImportProblem::WhichTask {
            named: named.map(quoted),
            tasks: tasks.into_iter().map(str::to_owned).collect(),
        }),
    }
}

/// `Sudoku 3 (1)`, as a folder is called if its name is taken.
fn is_copy_of(folder: &str, task: &str) -> bool {
    let number = || folder.strip_prefix(task)?.strip_prefix(" (")?.strip_suffix(')');
    number().is_some_and(is_number)
}

impl Importer for Teams {
    fn recognises(&self, contents: &Contents) -> Option<usize> {
        // Any LMS that finds names of its own has the better claim.
        Tree::by_versions(&folders_of_files(contents), false).map(|_| 0)
    }

    fn import(&self, contents: &Contents) -> Result<Imported, ImportProblem> {
        let files = folders_of_files(contents);
        let tree = Tree::by_versions(&files, true).map_or_else(|| Tree::by_names(&files), Ok)?;
        let task = task(&tree, &files, contents.choices.task.as_deref())?;

        // Everyone who has a folder, and any sign that they did this assignment all the same.
        let (mut claims, mut class) = (Claims::default(), BTreeMap::<&str, Option<Review>>::new());
        for item in &contents.items {
            let folders = folders(&item.path);
            let (root, below) = folders.split_at(tree.depth.min(folders.len()));
            let is_draft = tree.drafts.contains(root);
            match *below {
                _ if !is_draft && !tree.submitted.contains(root) => claims.add_stray(item),
                [student, own_task, ..] if own_task == task && !is_draft => {
                    let attempt = tree.version(&folders).map(Attempt::Numbered);
                    let attempt = attempt.unwrap_or(Attempt::Unordered(String::new()));
                    let sender = Sender::plain(Identity::new(student, student), attempt);
                    let stem = &item.path[..folders[..tree.depth + 2].join("/").len()];
                    if item.is_worth_a_row() || matches!(item.found, Found::File(_)) {
                        claims.claimed.push(Claim { item, sender, stem });
                    }
                    class.entry(student).or_default();
                }
                [student, own_task, ..] => {
                    let review = class.entry(student).or_default();
                    if own_task == task && item.is_worth_a_row() {
                        review.get_or_insert(Review::OnlyADraft);
                    } else if is_copy_of(own_task, task) && !is_draft && item.is_worth_a_row() {
                        *review = Some(Review::MayHaveSubmitted);
                    }
                }
                _ => claims.add_stray(item),
            }
        }
        claims.claimed.iter().for_each(|claim| _ = class.remove(&*claim.sender.who.id));
        let missing = class.into_iter().map(|(student, review)| Submission {
            reviews: Vec::from_iter(review),
            ..Submission::new(Owner::Sender(Identity::new(student, student)), Vec::new())
        });
        Ok(Vec::from_iter(claims.into_submissions().into_iter().chain(missing)).into())
    }
}
