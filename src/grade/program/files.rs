//! A student's files as they lay on their own computer, and where the commands should start.

use std::collections::BTreeMap;

use crate::grade::model::{Exam, Found, Program, ProgramDoubt, Review, Seat, is_code};
use crate::read::Kept;
use crate::text::{file_name, prefix_of};
use crate::unpack::is_named_as_archive;

/// After these, a word is a folder to work in.
const FOLDER_TAKERS: [&str; 5] = ["cd", "-C", "-m", "-cp", "-S"];

/// `names` takes the name that an LMS gave a file to the student's name for it, and to what that
/// may have been before the LMS numbered it.
pub(crate) fn program(
    seat: &Seat,
    exam: &Exam,
    names: impl Fn(&str) -> (&str, Option<String>),
) -> Result<Program, ProgramDoubt> {
    if seat.reviews.contains(&Review::AttemptsUnordered) {
        return Err(ProgramDoubt::SeveralVersions);
    }
    let commands = format!("{} {}", exam.build.as_deref().unwrap_or_default(), exam.run);
    let words =
        Vec::from_iter(commands.split(|c: char| c.is_whitespace() || "\"';&|()<>=".contains(c)));
    let words = Vec::from_iter(
        words.iter().map(|it| it.trim_start_matches("./")).filter(|it| !it.is_empty()),
    );

    let (mut files, mut first_names) = (BTreeMap::new(), BTreeMap::<String, Vec<&str>>::new());
    for sent in seat.latest_program() {
        let Found::File(file) = &sent.item.found else { continue };
        let path = match file.0[sent.stem_length..].trim_start_matches('/') {
            "" => {
                let (as_sent, at_first) = names(file_name(&file.0));
                at_first
                    .into_iter()
                    .for_each(|it| first_names.entry(it).or_default().push(as_sent));
                as_sent
            }
            inside => inside,
        };
        if files.insert(path.to_owned(), file.1).is_some() && is_code(path) {
            return Err(ProgramDoubt::SeveralVersions);
        }
    }
    for (first_name, numbered) in first_names {
        if let [only] = numbered[..]
            && !words.contains(&only)
            && !files.contains_key(&first_name)
            && let Some(kept) = files.remove(only)
        {
            files.insert(first_name, kept);
        }
    }
    if files.is_empty() {
        return Err(ProgramDoubt::NoFiles);
    }
    let start = start(&files, &words);
    Ok(Program { rival: rival(&files, &start), start, files: files.into_iter().collect() })
}

/// A numbered copy of a file where the commands start, or its namesake in an archive there.
fn rival(files: &BTreeMap<String, Kept>, start: &str) -> Option<String> {
    let start = prefix_of(start);
    let is_a_rival = |path: &&String| {
        let name = file_name(path);
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let unnumbered = stem.trim_end_matches(')').trim_end_matches(|c: char| c.is_ascii_digit());
        let first_stem =
            unnumbered.strip_suffix(['-', '(']).map(|it| it.trim_end_matches([' ', '+']));
        let is_packed = folders(path.strip_prefix(&start).unwrap_or_default())
            .into_iter()
            .any(is_named_as_archive);
        let original = first_stem.or(is_packed.then_some(stem));
        is_code(path)
            && original.is_some_and(|stem| files.contains_key(&format!("{start}{stem}{extension}")))
    };
    files.keys().find(is_a_rival).cloned()
}

/// The folder that holds all of the code, unless the commands go into it themselves.
fn start(files: &BTreeMap<String, Kept>, words: &[&str]) -> String {
    let mut code = files.keys().filter(|path| is_code(path)).peekable();
    let mut paths =
        if code.peek().is_some() { Vec::from_iter(code) } else { files.keys().collect() }
            .into_iter();
    let mut shared = paths.next().map(|path| folders(path)).unwrap_or_default();
    for path in paths {
        shared.truncate(shared.iter().zip(folders(path)).take_while(|(a, b)| *a == b).count());
    }
    let is_entered = |folder: &str| {
        words.iter().any(|word| word.split_once(['/', '\\']).is_some_and(|(it, _)| it == folder))
            || words.windows(2).any(|pair| {
                FOLDER_TAKERS.contains(&pair[0]) && pair[1].split('.').next() == Some(folder)
            })
    };
    // In `src/sudoku/Main.java`, a command may name both folders: the outer one counts.
    let mut depth = shared.iter().rposition(|folder| is_entered(folder)).unwrap_or(shared.len());
    while depth > 0
        && depth < shared.len()
        && shared[depth - 1] != shared[depth]
        && is_entered(shared[depth - 1])
    {
        depth -= 1;
    }
    shared[..depth].join("/")
}

fn folders(path: &str) -> Vec<&str> {
    path.rsplit_once('/').map_or(Vec::new(), |(folder, _)| folder.split('/').collect())
}
