//! Which of the files that were dropped is which. What cannot be told is taken for an answer, since
//! an answer always gets a row.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use tsify::Tsify;

use super::assignment::{ASSIGNMENT_FILE, assignment_in, code_and_title};
use super::guessing::{Guess, Look, archive_names, guess};
use super::homework::is_a_handout;
use super::host::{Host, watched};
use super::trouble::Trouble;
use super::work::{Kind, Marking, Role, Source, StoredFile};
use crate::grade::model::occurrences;
use crate::grade::systems::{any_may_read, any_names_a_student};
use crate::text::{extension, has_extension};
use crate::unpack::{Filter, is_named_as_archive};

/// The folders of blank sheets that `assign` writes beside an assignment.
const BLANK_FOLDERS: [&str; 2] = ["sheets", "forms"];

/// Of more zips or folders than this, each is a student's.
const MOST_ASKED_ABOUT: usize = 3;

/// Files that were dropped together, each with its path from what was dropped.
#[derive(Deserialize, Tsify)]
pub struct Arrivals(pub(super) Vec<StoredFile>);

/// The sources that a homework would gain, and how many others it has already.
pub(super) fn sorted(
    marking: &Marking,
    Arrivals(files): Arrivals,
    host: &dyn Host,
) -> Result<(Vec<Source>, usize), Trouble> {
    let (mut new, dropped) = (Vec::new(), grouped(files));
    let (count, seeks_the_puzzle) = (dropped.len(), dropped.len() == 1 && !marking.has_a_puzzle());
    for folder_or_file in dropped {
        unfold(folder_or_file, seeks_the_puzzle, host, &mut new)?;
    }
    let (arrived, mut earlier) = (new.len(), HashMap::<&str, Vec<&Source>>::new());
    for source in &marking.sources {
        earlier.entry(&source.name).or_default().push(source);
    }
    new.retain(|it| {
        !earlier.get(&*it.name).into_iter().flatten().any(|other| is_same(it, other, host))
    });

    look_at_files(&mut new, host)?;
    for source in new.iter_mut().filter(|it| it.kind == Kind::Archive) {
        let is_made_here = |name: &String| {
            let top = name.split('/').next().unwrap_or_default();
            BLANK_FOLDERS.contains(&top) || name == ASSIGNMENT_FILE || is_a_handout(name, "")
        };
        let names = names_in(source, host)?;
        if names.iter().any(|it| it == ASSIGNMENT_FILE) && names.iter().all(is_made_here) {
            source.role = Role::Assignment;
        }
    }
    for source in new.iter_mut().filter(|it| it.role == Role::Assignment) {
        source.code = code_and_title(&assignment_in(source, host)?).map(|(code, _)| code);
    }
    new.retain(|it| it.code.is_none() || it.code.as_deref() != marking.code());
    let assignments = new.iter().chain(&marking.sources).filter(|it| it.role == Role::Assignment);
    for assignment in Vec::from_iter(assignments.map(|it| it.name.clone())) {
        for handout in new.iter_mut().filter(|it| is_a_handout(&it.name, &assignment)) {
            handout.role = Role::Unused;
        }
    }
    choose_puzzles(&mut new, marking, count);
    choose_downloads(&mut new, marking, host)?;
    let repeats = arrived - new.len();
    Ok((new, repeats))
}

/// A source for each file at the top, and each folder.
fn grouped(files: Vec<StoredFile>) -> Vec<Source> {
    let (mut sources, mut folders) = (Vec::new(), BTreeMap::<String, Vec<StoredFile>>::new());
    for file in files {
        match file.path.clone().split_once('/') {
            Some((folder, below)) => {
                let path = if below.is_empty() { "/" } else { below }.to_owned();
                folders.entry(folder.to_owned()).or_default().push(StoredFile { path, ..file });
            }
            None => {
                let kind = if is_named_as_archive(&file.path) { Kind::Archive } else { Kind::File };
                sources.push(Source::new(
                    &file.path.clone(),
                    kind,
                    vec![StoredFile { path: String::new(), ..file }],
                ));
            }
        }
    }
    sources
        .extend(folders.into_iter().map(|(name, files)| Source::new(&name, Kind::Folder, files)));
    sources.retain(|it| !Filter::default().passes_over(&it.name));
    sources
}

/// A folder that has the assignment or the roster at its top is the teacher's own, around the answers.
fn unfold(
    mut source: Source,
    seeks_the_puzzle: bool,
    host: &dyn Host,
    all: &mut Vec<Source>,
) -> Result<(), Trouble> {
    if source.kind == Kind::Folder && source.files.iter().any(|it| !it.path.contains('/')) {
        let mut inner = grouped(source.files.clone());
        look_at_files(&mut inner, host)?;
        if inner.iter().any(|it| matches!(it.role, Role::Assignment | Role::Roster)) {
            let assignment = inner.iter().find(|it| it.role == Role::Assignment);
            let assignment = assignment.map(|it| it.name.clone()).unwrap_or_default();
            let is_blank = |source: &Source| BLANK_FOLDERS.contains(&&*source.name);
            let has_others = inner.iter().any(|it| {
                it.role.holds_answers() && !is_blank(it) && !is_a_handout(&it.name, &assignment)
            });
            for blank in inner.iter_mut().filter(|it| has_others && is_blank(it)) {
                blank.role = Role::Unused;
            }
            all.extend(inner);
            return Ok(());
        }
        // The puzzle may lie among the answers.
        for puzzle in inner
            .into_iter()
            .filter(|it| it.role == Role::Puzzle || seeks_the_puzzle && it.is_unclear)
        {
            source.files.retain(|file| file.path != puzzle.name);
            all.push(puzzle);
        }
    }
    if !source.files.is_empty() {
        all.push(source);
    }
    Ok(())
}

fn is_same(a: &Source, b: &Source, host: &dyn Host) -> bool {
    let is_same_file = |(a, b): (&StoredFile, &StoredFile)| {
        (&a.path, a.size) == (&b.path, b.size) && host.bytes(&a.id) == host.bytes(&b.id)
    };
    a.files.len() == b.files.len() && a.files.iter().zip(&b.files).all(is_same_file)
}

fn look_at_files(sources: &mut [Source], host: &dyn Host) -> Result<(), Trouble> {
    let kind_of = |source: &Source| extension(&source.name).map(str::to_lowercase);
    let counts = occurrences(sources.iter().map(kind_of));
    for source in sources.iter_mut().filter(|it| it.kind == Kind::File && it.role == Role::Answer) {
        let look = Look { source, is_in_a_crowd: counts[&kind_of(source)] > 2, host };
        let guessed = watched(host, &source.files[0].id, &source.name, || guess(&look));
        match guessed.transpose()?.flatten() {
            Some(Guess::Surely(role)) => source.role = role,
            Some(Guess::PuzzleOrUnfinished) => source.is_unclear = true,
            None => {}
        }
    }
    Ok(())
}

/// An unfinished grid is most likely a puzzle if it comes first, or beside one zip or folder. After
/// another puzzle, one that comes alone may be meant to replace it. Such a grid stays unclear, so
/// that the teacher is told or asked. `count` things were dropped.
fn choose_puzzles(new: &mut [Source], marking: &Marking, count: usize) {
    let is_known = marking.has(Role::Assignment)
        || new.iter().any(|it| matches!(it.role, Role::Puzzle | Role::Assignment));
    let is_alone = new.len() == 1 && (marking.sources.is_empty() || marking.has(Role::Puzzle));
    let is_as_dropped = new.len() == count;
    let mut answers = Vec::from_iter(new.iter_mut().filter(|it| it.role.holds_answers()));
    answers.sort_by_key(|it| it.is_unclear);
    let puzzle = match &mut answers[..] {
        _ if is_known => None,
        [grid] if is_alone => Some(grid),
        [others, grid]
            if is_as_dropped && (others.kind != Kind::File || others.role == Role::Responses) =>
        {
            Some(grid)
        }
        _ => None,
    };
    if let Some(grid) = puzzle.filter(|grid| grid.is_unclear) {
        grid.role = Role::Puzzle;
    }
    for source in new {
        if source.role == Role::Puzzle && marking.has(Role::Assignment) {
            (source.role, source.is_unclear) = (Role::Answer, true);
        } else if source.role == Role::Puzzle {
            source.is_unclear |= marking.has(Role::Puzzle);
        } else if is_known || marking.has(Role::Puzzle) {
            source.is_unclear = false;
        }
    }
}

/// A zip or a folder holds the work of many, or of one student.
fn choose_downloads(new: &mut [Source], marking: &Marking, host: &dyn Host) -> Result<(), Trouble> {
    let is_bundle = |source: &Source| source.kind != Kind::File && source.role == Role::Answer;
    let bundles = new.iter().filter(|it| is_bundle(it)).count();
    let is_all = new
        .iter()
        .chain(&marking.sources)
        .filter(|it| it.role.holds_answers() && !it.is_unclear)
        .count()
        == 1;
    for source in new.iter_mut().filter(|it| is_bundle(it)) {
        let mut paths = Vec::from_iter(source.files.iter().map(|file| file.path.clone()));
        if source.kind == Kind::Archive && !is_all {
            paths = names_in(source, host)?;
        }
        paths.retain(|path| !path.ends_with('/') && !Filter::default().passes_over_path(path));
        let is_of_an_lms = paths.iter().flat_map(|path| path.split('/')).any(any_names_a_student);
        let has_its_metadata =
            paths.iter().any(|it| has_extension(it, &["yml"]) && any_may_read(it));
        if is_all || is_of_an_lms || has_its_metadata {
            source.role = Role::Download;
        } else {
            source.is_unclear = bundles <= MOST_ASKED_ABOUT
                && paths.len() > 1
                && !any_names_a_student(&source.name);
        }
    }
    Ok(())
}

fn names_in(archive: &Source, host: &dyn Host) -> Result<Vec<String>, Trouble> {
    let (file, name) = (&archive.files[0], &archive.name);
    let bytes = file.bytes(host)?;
    Ok(watched(host, &file.id, name, || archive_names(bytes)).unwrap_or_default())
}
