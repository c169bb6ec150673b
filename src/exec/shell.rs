//! The teacher's command, for the system's shell. No student's text ever becomes a part of it.

use std::path::Path;
use std::process::Command;

use crate::grade::model::TEST_PLACEHOLDER as PLACEHOLDER;

const VARIABLE: &str = "SUDOKU_CHECK_TEST";

/// A path that any shell takes as it is goes in as it is, so that quotes round `{}` do no harm.
/// Any other stays in a variable, where nothing in it can run.
pub(super) fn with_test(command: &str, test: &Path) -> Command {
    let is_plain = |c: char| {
        c.is_ascii_alphanumeric() || "/._-".contains(c) || cfg!(windows) && ":\\~".contains(c)
    };
    let line = match test.to_str().filter(|path| path.chars().all(is_plain)) {
        Some(path) => command.replace(PLACEHOLDER, path),
        None => {
            let quoted = if cfg!(windows) {
                format!("\"%{VARIABLE}%\"")
            } else {
                format!("\"${VARIABLE}\"")
            };
            command
                .replace("'{}'", PLACEHOLDER)
                .replace("\"{}\"", PLACEHOLDER)
                .replace(PLACEHOLDER, &quoted)
        }
    };
    let mut shell = new(&line);
    shell.env(VARIABLE, test);
    shell
}

#[cfg(not(windows))]
pub(super) fn new(line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
pub(super) fn new(line: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new(std::env::var_os("ComSpec").unwrap_or("cmd.exe".into()));
    shell.raw_arg(format!("/D /S /C \"{line}\""));
    shell
}
