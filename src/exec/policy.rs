//! What the teacher says about the sandbox, and the paths that her commands name.

use std::path::{Path, PathBuf};

/// What parts the paths in one word of a command, as in `-cp .:/a.jar` or `make</b`.
const SEPARATORS: [char; 11] = ['=', ':', ',', ';', '&', '|', '<', '>', '(', ')', '`'];

#[allow(dead_code, reason = "not every system has a sandbox")]
pub(crate) struct Policy {
    /// The paths and tools that these name may be read.
    pub commands: Vec<String>,
    /// More paths that may be read.
    pub allowed: Vec<PathBuf>,
    /// The run's inputs and outputs. They stay unreadable inside a folder that may be read.
    pub private: Vec<PathBuf>,
    /// The id of a user who owns nothing, to run programs as. That is then enough by itself, where
    /// the system offers no more.
    pub user: Option<u32>,
}

/// The files and folders of the teacher's that these commands name, and those that she allows.
pub(crate) fn named_paths(commands: &[String], allowed: &[PathBuf]) -> Vec<PathBuf> {
    let home = std::env::home_dir();
    let words = commands.iter().flat_map(|command| words(command, home.as_deref()));
    let allowed = allowed.iter().filter_map(|path| std::path::absolute(path).ok());
    words.filter_map(|word| path_in(&word)).chain(allowed).collect()
}

/// All in a command that may be a path or a tool.
pub(super) fn words(command: &str, home: Option<&Path>) -> Vec<String> {
    let with_home = |word: &str| {
        let rest = ["~/", "$HOME/", "${HOME}/"].iter().find_map(|start| word.strip_prefix(start));
        rest.zip(home).map_or(word.to_owned(), |(rest, home)| format!("{}/{rest}", home.display()))
    };
    let mut all = Vec::new();
    for word in shlex::split(command).unwrap_or_default() {
        let whole = with_home(&word);
        if whole.starts_with('/') && Path::new(&whole).exists() {
            all.push(whole);
            continue;
        }
        for part in word.split(SEPARATORS) {
            // An option's letter may stand right before its path, as in `-I/a`.
            let part = with_home(part.strip_prefix('-').and_then(|it| it.get(1..)).unwrap_or(part));
            if part.contains(char::is_whitespace)
                && path_in(&part).is_none()
                && part.len() < command.len()
            {
                // It is a command itself, as after `sh -c`.
                all.extend(words(&part, home));
            } else {
                all.push(part);
            }
        }
    }
    all
}

/// A relative path is the student's own. A pattern stands for the folder that it starts in. A lone
/// `/` is more often a division than a path, and would give everything away.
fn path_in(word: &str) -> Option<PathBuf> {
    let is_fixed = |name: &&std::ffi::OsStr| !name.to_string_lossy().contains(['*', '?']);
    let path = PathBuf::from_iter(Path::new(word).iter().take_while(is_fixed));
    let is_below_root = path.canonicalize().is_ok_and(|real| real.parent().is_some());
    (path.is_absolute() && is_below_root).then_some(path)
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_command_names_the_paths_that_a_person_would_see_in_it() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path();
        for name in ["My", "My Course", "lib"] {
            fs::create_dir(home.join(name)).unwrap();
        }
        for (command, wanted) in [
            ("python3 '@/My Course' {}", vec!["My Course"]),
            (r"cp @/My\ Course/* .", vec!["My Course"]),
            ("java -cp '.:@/lib:@/My Course' Main", vec!["lib", "My Course"]),
            ("cc -I@/lib x.c&&cat<@/My", vec!["lib", "My"]),
            ("PYTHONPATH=~/lib python3 \"$HOME/My Course\"", vec!["lib", "My Course"]),
            ("sh -c 'cd src; cat @/lib'", vec!["lib"]),
            ("awk '{ print $1 / 2 }' lib /* // /usr/.. @/absent", vec![]),
        ] {
            let words = words(&command.replace('@', home.to_str().unwrap()), Some(home));
            let paths = Vec::from_iter(words.iter().filter_map(|word| path_in(word)));
            assert_eq!(paths, Vec::from_iter(wanted.iter().map(|it| home.join(it))), "{command}");
        }
    }
}
