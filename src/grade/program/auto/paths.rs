//! The files in which a program may look for its grid. The test is put under each of their names.

use std::collections::{BTreeSet, HashSet};

use super::lexer::{Token, tokens};
use crate::grade::model::{TextFile, folders};
use crate::text::{extension, has_extension, prefix_of};

/// What is typed for a program that asks for a file's name.
pub(super) const TYPED_NAME: &str = "sudoku.txt";
/// It may add an extension to that.
const TYPED_NAMES: [&str; 3] = [TYPED_NAME, "sudoku.txt.txt", "sudoku.txt.csv"];
/// The assignment's own, which a program may put together from parts. They are spelt so.
const SAMPLES: [&str; 5] = [
    "Suduko-good.txt",
    "Suduko-bad-1.txt",
    "Suduko-bad-2.txt",
    "Suduko-bad-3.txt",
    "Suduko-bad-4.txt",
];
const DATA_EXTENSIONS: [&str; 9] = ["txt", "csv", "dat", "data", "in", "sdk", "ss", "sud", "tsv"];
const SEPARATORS: [char; 2] = ['/', '\\'];
/// A file with fewer digits than the smallest grid is no sample, and is left as it is.
const FEWEST_DIGITS_IN_A_SAMPLE: usize = 16;
/// Each is written again for every test.
const MOST_FILES: usize = 200;

/// What the strings in a program's sources name.
#[derive(Default)]
pub(super) struct FileNames {
    files: BTreeSet<String>,
    /// Each ends with its separator.
    folders: BTreeSet<String>,
}

/// The source, with each path on the student's own computer cut to its last name, and Windows's line
/// end made that of the tests.
pub(super) fn with_local_paths(source: &str, line_comment: &str, names: &mut FileNames) -> String {
    let tokens = tokens(source, line_comment);
    let (mut text, mut copied) = (String::new(), 0);
    for pair in tokens.windows(2) {
        let [before, Token::String(place)] = pair else { continue };
        let written = &source[place.clone()];
        if *before == Token::Word("include") || written.contains(['"', '\'']) {
            continue;
        }
        let is_raw = matches!(before, Token::Mark('@') | Token::Word("r" | "R" | "$"));
        if written == "\\r\\n" {
            text.extend([&source[copied..place.start], "\\n"]);
            copied = place.end;
            continue;
        }
        let local = local_path(written, is_raw, *before == Token::Mark('+'));
        if let Some(local) = &local {
            text.extend([&source[copied..place.start], local]);
            copied = place.end;
        }
        match local {
            Some(path) if !is_of_data(&path) => names.add(&format!("{path}/")),
            Some(path) => names.add(&path),
            None if is_raw => names.add(written),
            None => names.add(&written.replace("\\\\", "\\")),
        }
    }
    text + &source[copied..]
}

fn is_of_data(path: &str) -> bool {
    has_extension(path, &DATA_EXTENSIONS)
}

pub(super) fn last_name(path: &str) -> &str {
    path.rsplit(SEPARATORS).next().unwrap_or(path)
}

/// `None` is a string that may stay as it is. One that `follows_a_plus` may be a path's end.
fn local_path(written: &str, is_raw: bool, follows_a_plus: bool) -> Option<String> {
    // In `A:\n` the backslash is no separator.
    let has_separators = is_raw || !written.replace("\\\\", "").contains('\\');
    let path = written.replace("\\\\", "/").replace('\\', "/");
    let is_rooted = match path.as_bytes() {
        [drive, b':', b'/', ..] => {
            drive.is_ascii_alphabetic() && (has_separators || is_of_data(&path))
        }
        [b'.', b'.', b'/', ..] | [b'.' | b'~', b'/', ..] => has_separators,
        [b'/', letter, rest @ ..] if written.starts_with('/') && !follows_a_plus => {
            letter.is_ascii_alphabetic() && rest.contains(&b'/') && !path.starts_with("/dev/")
        }
        _ => false,
    };
    let is_an_ending = has_separators
        && written.starts_with('\\')
        && (is_of_data(&path) || path == "/" && follows_a_plus);
    if is_rooted { Some(format!("./{}", last_name(&path))) } else { is_an_ending.then_some(path) }
}

impl FileNames {
    fn add(&mut self, path: &str) {
        let path = path.trim_start_matches("./").trim_start_matches('/');
        if is_of_data(path) {
            self.files.extend([path, last_name(path)].map(str::to_owned));
        } else if path.ends_with(SEPARATORS) && path.starts_with(char::is_alphabetic) {
            self.folders.insert(path.to_owned());
        }
    }

    /// With the student's own samples, wherever a project's settings may have had them found. They
    /// are in each folder down to the one that the program `runs_in`.
    pub(super) fn into_offer(mut self, main: &str, runs_in: &str, own: &[TextFile]) -> Vec<String> {
        let is_a_sample = |file: &&TextFile| {
            (is_of_data(&file.path) || extension(&file.path).is_none())
                && file.text.matches(char::is_numeric).count() >= FEWEST_DIGITS_IN_A_SAMPLE
        };
        let (samples, others): (Vec<_>, Vec<_>) = own.iter().partition(is_a_sample);
        for TextFile { path, .. } in samples {
            let ends = path.rmatch_indices('/').take(2).map(|(at, _)| &path[at + 1..]);
            self.files.extend(ends.chain([path.as_str()]).map(str::to_owned));
        }
        self.folders.insert(prefix_of(&folders(main).join("/")));
        let names = TYPED_NAMES.into_iter().chain(SAMPLES).chain(self.files.iter().map(|it| &**it));
        let names = Vec::from_iter(names.take(MOST_FILES));
        let prefixes = [""].into_iter().chain(self.folders.iter().map(|it| &**it));
        let paths = prefixes.flat_map(|prefix| names.iter().map(move |it| [prefix, it].concat()));
        let levels = runs_in.match_indices('/').map(|(at, _)| &runs_in[..=at]).rev().chain([""]);
        let paths = paths.flat_map(|path| levels.clone().map(move |level| [level, &path].concat()));
        let others = others.into_iter().filter(|file| !file.text.trim().is_empty());
        let mut taken = HashSet::<_>::from_iter(others.map(|file| file.path.clone()));
        paths.filter(|path| taken.insert(path.clone())).take(MOST_FILES).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_path_on_another_computer_is_changed() {
        let local = |source: &str| with_local_paths(source, "//", &mut FileNames::default());
        for (source, wanted) in [
            (r#"f(@"C:\Users\a b\x.txt")"#, r#"f(@"./x.txt")"#),
            (r#"f(@"C:\dir\" + name, "D:\\dir\\bad-")"#, r#"f(@"./" + name, "./bad-")"#),
            (r#"f("..\\..\\x.txt", "/Users/a/x.txt")"#, r#"f("./x.txt", "./x.txt")"#),
            (
                r#"f(here + "\\x.txt", here + "\\" + name)"#,
                r#"f(here + "/x.txt", here + "/" + name)"#,
            ),
        ] {
            assert_eq!(local(source), wanted);
        }
        for source in [
            r#"f("R:\n", "VALID/INVALID", "INVALID\nSee x.txt", a + "\\s+", "/dev/stdin", '\\')"#,
            "#include \"../grid.h\"\n// \"C:/a/b.txt\"\nf(here + \"/data/x.txt\")",
        ] {
            assert_eq!(local(source), source);
        }
    }
}
