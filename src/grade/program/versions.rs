//! Files that may be another version of the one that is run.

use std::collections::BTreeMap;

use crate::grade::model::{folders, is_code};
use crate::read::Kept;
use crate::text::{file_name, has_extension, is_number, prefix_of, split_extension};
use crate::unpack::is_named_as_archive;

/// After `_`, any other word is more likely to name another part of the program.
const VERSION_WORDS: [&str; 5] = ["copy", "final", "fixed", "new", "updated"];
const SCRIPT_EXTENSIONS: [&str; 8] = ["js", "jl", "lua", "php", "pl", "py", "rb", "sh"];

/// `words` are those of the commands, which start in `start`.
pub(super) fn rival(files: &BTreeMap<String, Kept>, start: &str, words: &[&str]) -> Option<String> {
    let start = prefix_of(start);
    let is_there = |path: &str| files.contains_key(&format!("{start}{path}"));
    let named = Vec::from_iter(words.iter().copied().filter(|it| is_code(it) && is_there(it)));
    let is_a_rival = |path: &&String| {
        let path = path.strip_prefix(&start).unwrap_or(path);
        is_code(path) && original_of(path).is_some_and(|it| is_there(&it))
            || !named.contains(&path) && named.iter().any(|it| is_named_after(path, it))
    };
    let is_beside = |path: &&String| path.strip_prefix(&start).is_some_and(|it| !it.contains('/'));
    // An interpreter runs only the first file that a pattern finds.
    let second_match = |extension: &str| {
        files.keys().filter(is_beside).filter(|it| has_extension(it, &[extension])).nth(1)
    };
    let patterns = words.iter().filter_map(|it| it.strip_prefix("*."));
    let mut scripts = patterns.filter(|it| SCRIPT_EXTENSIONS.contains(it));
    files.keys().find(is_a_rival).or_else(|| scripts.find_map(second_match)).cloned()
}

/// `check.c` for `check (1).c`, which is what a browser calls a second download.
pub(super) fn before_download(name: &str) -> Option<String> {
    let (stem, extension) = split_extension(name);
    let (own, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
    let own = own.trim_end_matches([' ', '+']);
    (is_number(number) && !own.is_empty()).then(|| [own, extension].concat())
}

/// `check.c` for `check-1.c`, which is what an LMS calls a second upload.
fn before_upload(name: &str) -> Option<String> {
    let (stem, extension) = split_extension(name);
    let (own, number) = stem.rsplit_once('-')?;
    is_number(number).then(|| [own, extension].concat())
}

/// The name that a numbered copy had, or a file's own if it lies in an archive.
fn original_of(path: &str) -> Option<String> {
    let name = file_name(path);
    let is_packed = || folders(path).into_iter().any(is_named_as_archive);
    before_download(name)
        .or_else(|| before_upload(name))
        .or_else(|| is_packed().then(|| name.into()))
}

/// As file managers, sync programs, editors and students name a second `check.py`, in any folder.
fn is_named_after(path: &str, original: &str) -> bool {
    let [name, original] = [path, original].map(|it| file_name(it).to_lowercase());
    let (stem, extension) = split_extension(&original);
    let rest = name.trim_end_matches(".txt").strip_prefix(stem);
    let Some(added) = rest.and_then(|it| it.strip_suffix(extension)) else { return false };
    let word = added.trim_start_matches('_');
    !extension.is_empty()
        && (added.is_empty()
            || added.starts_with([' ', '-', '(', '+'])
            || is_number(word.trim_start_matches('v'))
            || VERSION_WORDS.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_a_rival(other: &str) -> bool {
        let files = ["hw/check.py".into(), format!("hw/{other}")];
        let files = files.map(|path| (path, Kept { start: 0, length: 0 }));
        rival(&files.into(), "hw", &["python3", "check.py"]).is_some()
    }

    #[test]
    fn a_second_version_is_told_from_another_part_of_the_program() {
        for other in [
            "check-DESKTOP-4F2K9.py",
            "check 2.py",
            "check copy.py",
            "check - Copy.py",
            "check.py.txt",
            "Check.py",
            "check2.py",
            "check_v2.py",
            "check_final.py",
            "final/check.py",
        ] {
            assert!(is_a_rival(other), "{other}");
        }
        for other in ["check_test.py", "checks.py", "check.txt", "check.pyc", "grid.py"] {
            assert!(!is_a_rival(other), "{other}");
        }
    }
}
