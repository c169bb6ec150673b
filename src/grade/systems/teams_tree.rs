//! Where the students stand in a Teams download, and which of its roots hold drafts. Every fixed
//! name is translated, so this goes by depth and by the numbers of the version folders.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::grade::model::ImportProblem;
use crate::text::name_key;

const SUBMITTED: &str = "Submitted files";
const WORKING: &str = "Working files";
/// The word for a version in many languages. Any other must be borne out.
const VERSION_WORDS: &str = "version versión versione versie versão versio versjon versiune versi \
    versija versioon wersja verze verzia verzió verzija različica версия версія sürüm έκδοση גרסה \
    الإصدار เวอร์ชัน phiênbản バージョン 版本 버전";
/// Each takes a pass over the download.
const MOST_WORDS_TRIED: usize = 8;

/// The folders on an item's path.
pub(super) type Folders<'a> = Vec<&'a str>;
type Prefix<'a> = &'a [&'a str];

pub(super) struct Tree<'a> {
    /// How many folders stand above a student's.
    pub depth: usize,
    /// What the version folders are called, without their numbers.
    version_word: Option<&'a str>,
    pub submitted: BTreeSet<Prefix<'a>>,
    pub drafts: BTreeSet<Prefix<'a>>,
}

/// `Version 10` as its word and its number.
fn numbered(name: &str) -> Option<(&str, u64)> {
    let word = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_word = word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric);
    Some((word.trim_end(), name[word.len()..].parse().ok().filter(|_| is_word)?))
}

impl<'a> Tree<'a> {
    /// `files` has the folders of each file.
    ///
    /// `part1` and `week1` are no versions, so an unknown word needs drafts beside it, or the
    /// teacher's word that this `is_teams`.
    pub(super) fn by_versions(files: &'a [Folders<'a>], is_teams: bool) -> Option<Tree<'a>> {
        let mut students = BTreeMap::<(usize, &str), BTreeSet<Prefix>>::new();
        for folders in files {
            for (at, (word, _)) in
                (2..folders.len()).filter_map(|at| Some((at, numbered(folders[at])?)))
            {
                students.entry((at - 2, word)).or_default().insert(&folders[..at - 1]);
            }
        }
        let is_known =
            |word| VERSION_WORDS.split_whitespace().any(|it| name_key(it) == name_key(word));
        let mut tries = Vec::from_iter(students);
        tries.sort_by_key(|((_, word), students)| Reverse((is_known(word), students.len())));
        tries.truncate(MOST_WORDS_TRIED);
        // An assignment's title may end in a number too, but stands above the versions.
        tries.sort_by_key(|&((depth, word), _)| (!is_known(word)).then_some(Reverse(depth)));
        tries.into_iter().find_map(|((depth, word), students)| {
            let submitted = students.iter().map(|student| &student[..depth]).collect();
            let tree = Tree::with_drafts(files, depth, Some(word), submitted);
            let has_a_first = || files.iter().any(|folders| tree.version(folders) == Some(1));
            let has_roots = !tree.drafts.is_empty() && students.len() > 1
                || tree.submitted.iter().all(|root| root.last() == Some(&SUBMITTED));
            let is_borne_out =
                is_known(word) || depth > 0 && (has_roots || is_teams) && has_a_first();
            (is_borne_out && tree.fits(files, students.len())).then_some(tree)
        })
    }

    /// For a download that is said to be from Teams, and has no versions.
    pub(super) fn by_names(files: &'a [Folders<'a>]) -> Result<Tree<'a>, ImportProblem> {
        let root_named = |name| files.iter().find_map(|it| it.iter().position(|it| *it == name));
        if let Some(at) = root_named(SUBMITTED) {
            let roots = files.iter().filter_map(|folders| folders.get(..=at));
            let submitted = roots.filter(|root| root[at] == SUBMITTED).collect();
            return Ok(Tree::with_drafts(files, at + 1, None, submitted));
        }
        let deep = Vec::from_iter(files.iter().filter(|folders| folders.len() > 1));
        let fewest = deep.iter().map(|it| it.len()).min().ok_or(ImportProblem::OtherLayout)?;
        let is_shared = |&at: &usize| deep.iter().all(|folders| folders[at] == deep[0][at]);
        let depth = (0..fewest - 2).take_while(is_shared).count();
        // With a level to spare, these may be the two roots as well as two students.
        let may_be_roots = fewest > depth + 2
            && BTreeSet::from_iter(deep.iter().map(|folders| folders[depth])).len() == 2;
        if may_be_roots || root_named(WORKING).is_some() {
            return Err(ImportProblem::DraftsUnclear);
        }
        Ok(Tree::with_drafts(files, depth, None, BTreeSet::from([&deep[0][..depth]])))
    }

    /// Another root holds drafts if its name says so, or if it has some of the same students or
    /// assignments.
    fn with_drafts(
        files: &'a [Folders<'a>],
        depth: usize,
        version_word: Option<&'a str>,
        mut submitted: BTreeSet<Prefix<'a>>,
    ) -> Tree<'a> {
        submitted.retain(|root| root.last() != Some(&WORKING));
        let (own, others): (Vec<_>, Vec<_>) = (files.iter().filter(|it| it.len() > depth + 1))
            .partition(|folders| submitted.contains(&folders[..depth]));
        let students = BTreeSet::from_iter(own.iter().map(|folders| folders[depth]));
        let tasks = BTreeSet::from_iter(own.iter().map(|folders| folders[depth + 1]));
        let is_draft = |it: &&Folders| {
            it[..depth].last() == Some(&WORKING)
                || students.contains(it[depth])
                || tasks.contains(it[depth + 1])
        };
        let drafts = others.into_iter().filter(is_draft).map(|folders| &folders[..depth]).collect();
        Tree { depth, version_word, submitted, drafts }
    }

    /// Whether most students have versions, and little lies where Teams puts nothing.
    fn fits(&self, files: &[Folders], students_with_versions: usize) -> bool {
        let (mut students, mut misplaced) = (BTreeSet::new(), BTreeSet::new());
        for folders in files {
            match folders.get(..self.depth) {
                Some(root) if self.submitted.contains(root) && folders.len() > self.depth + 1 => {
                    students.insert(&folders[..=self.depth]);
                }
                Some(root) if self.drafts.contains(root) => {}
                _ => _ = misplaced.insert(&folders[..folders.len().min(self.depth + 1)]),
            }
        }
        let is_named_root = |root: &Prefix| matches!(root.last(), Some(&(SUBMITTED | WORKING)));
        let roots = self.submitted.iter().chain(&self.drafts);
        let is_surely_teams = roots.clone().all(is_named_root);
        !students.is_empty()
            && (is_surely_teams
                || 2 * students_with_versions >= students.len()
                    && 2 * misplaced.len() < students.len()
                    && self.submitted.len() == 1
                    && self.drafts.len() <= 1)
    }

    pub(super) fn version(&self, folders: &[&str]) -> Option<u64> {
        let (word, number) = numbered(folders.get(self.depth + 2)?)?;
        (Some(word) == self.version_word).then_some(number)
    }
}
