//! What one loose file is, by its content.

use super::host::Host;
use super::read_cache;
use super::trouble::Trouble;
use super::work::{Role, Source};
use crate::grade::model::LevelColumn;
use crate::grade::model::{Found, HomeworkProblem, Refusal, RosterProblem};
use crate::grade::systems::detect;
use crate::grade::{self, Assignment, Layout, NamedFile, Options, homework};
use crate::read::puzzle::{self, Problem};
use crate::read::{Notation, Opener, PuzzleError, is_own_report};
use crate::run::grading_opener;
use crate::text::has_extension;
use crate::unpack::{self, Allowance, Bytes, Content, Filter};

/// A larger file is no puzzle.
const MOST_PUZZLE_BYTES: u32 = 2 << 20;
const TABLES: [&str; 5] = ["csv", "tsv", "xlsx", "xls", "ods"];
const ROSTER_WORDS: [&str; 7] =
    ["roster", "class", "names", "students", "pupils", "grades", "register"];

pub(super) enum Guess {
    Surely(Role),
    PuzzleOrUnfinished,
}

pub(super) struct Look<'a> {
    pub source: &'a Source,
    /// Whether it came with several of its type, as a student's file would.
    pub is_in_a_crowd: bool,
    pub host: &'a dyn Host,
}

/// There is none for what may be an answer.
pub(super) fn guess(look: &Look) -> Result<Option<Guess>, Trouble> {
    let (name, file) = (&look.source.name, &look.source.files[0]);
    if has_extension(name, &["pdf", "jpg", "jpeg", "png", "webp", "heic"]) {
        return Ok(None);
    }
    let bytes = file.bytes(look.host)?;
    let role = if is_an_assignment(name, &bytes) {
        Some(Role::Assignment)
    } else if !look.is_in_a_crowd && is_own_report(&bytes) {
        Some(Role::Unused)
    } else {
        table_role(look, &bytes)?
    };
    Ok(role.map(Guess::Surely).or_else(|| puzzle_guess(look, &bytes)))
}

fn is_an_assignment(name: &str, bytes: &[u8]) -> bool {
    use HomeworkProblem::{NotAnAssignment, Toml, TooLarge};
    let is_named = name.starts_with("assignment") && has_extension(name, &["toml"]);
    match homework::read(bytes) {
        Err(NotAnAssignment) => false,
        Err(Toml { .. } | TooLarge) => is_named,
        _ => true,
    }
}

fn table_role(look: &Look, bytes: &[u8]) -> Result<Option<Role>, Trouble> {
    let name = &look.source.name;
    let is_named = ROSTER_WORDS.iter().any(|word| name.to_lowercase().contains(word));
    if !(has_extension(name, &TABLES) || is_named && has_extension(name, &["txt"])) {
        return Ok(None);
    }
    let any_grid = Assignment::new(Vec::new(), Default::default(), Default::default())?;
    let opener = grading_opener(&any_grid, &Options::default(), Filter::default());
    let as_form = Source { role: Role::Responses, ..look.source.clone() };
    let contents = read_cache::read(&as_form, &opener, look.host, 0.0..0.0)?;
    let has_grid = contents.items.iter().any(|item| matches!(item.found, Found::Grid { .. }));
    let list = grade::holders(
        NamedFile { name: name.clone(), bytes: bytes.to_vec() },
        &[],
        &LevelColumn::None,
    );
    let is_an_export = list.as_ref().is_ok_and(|(holders, _)| holders.system.is_some());
    let has_people = match list {
        Ok((_, taken)) => {
            let count = taken.students.iter().filter(|it| it.contains(char::is_alphabetic)).count();
            count > 1 && !are_row_labels(count, &as_form, &opener, look.host)?
        }
        Err(refusal) => {
            matches!(refusal, Refusal::Roster { problem: RosterProblem::WhichNames { .. }, .. })
        }
    };
    Ok(if is_an_export {
        Some(Role::Roster)
    } else if look.is_in_a_crowd && !is_named {
        None
    } else if detect(&contents) == Some(Layout::of_a_form()) {
        Some(Role::Responses)
    } else {
        (!has_grid && has_people).then_some(Role::Roster)
    })
}

/// Whether so few names are likelier the labels and the heading of a grid beside them, of any size.
fn are_row_labels(
    count: usize,
    table: &Source,
    opener: &Opener,
    host: &dyn Host,
) -> Result<bool, Trouble> {
    let notation = Notation { is_any_size: true, ..opener.notation };
    let contents = read_cache::read(table, &Opener { notation, ..opener.clone() }, host, 0.0..0.0)?;
    let is_labelled = |found: &Found| matches!(found, Found::Grid { grid, .. } if count < 2 * grid.shape().side());
    Ok(contents.items.iter().any(|item| is_labelled(&item.found)))
}

fn puzzle_guess(look: &Look, bytes: &[u8]) -> Option<Guess> {
    let name = &look.source.name;
    if look.source.files[0].size > MOST_PUZZLE_BYTES {
        return None;
    }
    let (has_rules, is_sparse) = match puzzle::open(bytes, None, None) {
        Ok(puzzle) => {
            (!puzzle.statements().is_empty(), 5 * puzzle.given_count() < 4 * puzzle.shape().area())
        }
        Err(PuzzleError(problem)) => (matches!(problem, Problem::UncheckedRules(_)), false),
    };
    let is_named = name.rsplit_once('.').is_some_and(|(stem, _)| {
        stem.trim_end_matches(|c: char| !c.is_alphabetic()).eq_ignore_ascii_case("puzzle")
    });
    let is_sure = has_extension(name, &["toml"])
        || has_rules && !look.is_in_a_crowd
        || is_named && (is_sparse || has_rules);
    match is_sure {
        true => Some(Guess::Surely(Role::Puzzle)),
        false => (has_rules || is_sparse).then_some(Guess::PuzzleOrUnfinished),
    }
}

pub(super) fn archive_names(bytes: Vec<u8>) -> Vec<String> {
    match unpack::open(Bytes::in_memory(bytes), None, Allowance::OUTERMOST) {
        Ok(Content::Archive(archive)) => {
            archive.entries.iter().map(|it| archive.name(it).to_owned()).collect()
        }
        _ => Vec::new(),
    }
}
