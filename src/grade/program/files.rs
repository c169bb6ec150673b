//! A student's files as they lay on their own computer, and where the commands should start.

use std::collections::BTreeMap;

use super::versions::{before_download, rival};
use crate::grade::model::{
    ClassRow, Exam, Found, Program, ProgramDoubt, Review, folders, is_code, occurrences,
};
use crate::read::Kept;
use crate::text::{file_name, joined};

/// After these, a word is a folder to work in.
const FOLDER_TAKERS: [&str; 5] = ["cd", "-C", "-m", "-cp", "-S"];

/// `names` takes the name that an LMS gave a file to the student's name for it, and to what that
/// may have been before the LMS numbered it.
pub(crate) fn program(
    class_row: &ClassRow,
    exam: &Exam,
    names: impl Fn(&str) -> (&str, Option<String>),
) -> Result<Program, ProgramDoubt> {
    if class_row.reviews.contains(&Review::AttemptsUnordered) {
        return Err(ProgramDoubt::SeveralVersions);
    }
    let commands = joined(exam.command_lines(), " ");
    let words = commands.split(|c: char| c.is_whitespace() || "\"';&|()<>=".contains(c));
    let words =
        Vec::from_iter(words.map(|it| it.trim_start_matches("./")).filter(|it| !it.is_empty()));

    let (mut files, mut first_names) = (BTreeMap::new(), BTreeMap::<String, Vec<&str>>::new());
    for sent in class_row.latest_program() {
        let Found::File(file) = &sent.item.found else { continue };
        let (whole_path, kept) = &**file;
        let path = match whole_path[sent.stem_length..].trim_start_matches('/') {
            "" => {
                let (as_sent, at_first) = names(file_name(whole_path));
                if let Some(at_first) = at_first {
                    first_names.entry(at_first).or_default().push(as_sent);
                }
                as_sent
            }
            inside => inside,
        };
        if files.insert(path.to_owned(), *kept).is_some() && is_code(path) {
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
    let files = without_download_numbers(files, &commands);
    let start = start(&files, &words);
    Ok(Program { rival: rival(&files, &start, &words), start, files: files.into_iter().collect() })
}

/// A file keeps its number if the commands name it so, or if there is another version of it.
fn without_download_numbers(
    files: BTreeMap<String, Kept>,
    commands: &str,
) -> BTreeMap<String, Kept> {
    let names = files.keys().flat_map(|path| path.split('/'));
    let versions =
        occurrences(names.map(|it| before_download(it).unwrap_or_else(|| it.to_owned())));
    let renamed = |(path, kept): (String, Kept)| {
        let name = file_name(&path);
        match before_download(name) {
            Some(own) if versions[&own] == 1 && is_code(&path) && !commands.contains(name) => {
                ([&path[..path.len() - name.len()], &own].concat(), kept)
            }
            _ => (path, kept),
        }
    };
    files.into_iter().map(renamed).collect()
}

/// The folder that holds all of the code, unless the commands go into it themselves.
fn start(files: &BTreeMap<String, Kept>, words: &[&str]) -> String {
    let has_code = files.keys().any(|path| is_code(path));
    let mut paths = files.keys().filter(|path| !has_code || is_code(path));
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

#[cfg(test)]
mod tests {
    use super::*;

    fn renamed(paths: &[&str], commands: &str) -> Vec<String> {
        let files = paths.iter().map(|path| (path.to_string(), Kept { start: 0, length: 0 }));
        without_download_numbers(files.collect(), commands).into_keys().collect()
    }

    #[test]
    fn a_second_download_loses_its_number_only_if_it_is_the_one_version() {
        let lone = ["Makefile (2)", "check (1).c", "src/grid(3).h"];
        assert_eq!(renamed(&lone, "make"), ["Makefile", "check.c", "src/grid.h"]);
        for paths in [
            &["check (1).c", "check (2).c"][..],
            &["check.c", "old/check (1).c"],
            &["check (1)", "check/main.c"],
            &["(1).c", "check (old).c", "grid (1).txt", "named (1).c"],
        ] {
            assert_eq!(renamed(paths, "cc 'named (1).c'"), paths);
        }
    }
}
