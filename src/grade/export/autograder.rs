//! A zip that Gradescope unpacks to `/autograder/source`, and runs on each submission.

use std::collections::HashSet;
use std::io::{self, Write};

use super::write_zip_with_programs;
use crate::grade::model::Exam;
use crate::text::safe_name;

const PROGRAM: &str = "sudoku-check";
/// What Ubuntu calls the package of each tool that a command may name.
const PACKAGES: [(&str, &str); 16] = [
    ("cargo", "cargo"),
    ("cc", "build-essential"),
    ("clang", "clang"),
    ("cmake", "cmake build-essential"),
    ("g++", "build-essential"),
    ("gcc", "build-essential"),
    ("ghc", "ghc"),
    ("go", "golang"),
    ("java", "default-jdk-headless"),
    ("javac", "default-jdk-headless"),
    ("make", "build-essential"),
    ("node", "nodejs"),
    ("python", "python-is-python3"),
    ("python3", "python3"),
    ("ruby", "ruby"),
    ("rustc", "rustc"),
];

/// `options` are more words for `grade`, and `program` is this one's own bytes.
pub(crate) fn write(
    exam: &Exam,
    options: &[String],
    program: Vec<u8>,
    out: impl Write,
) -> io::Result<()> {
    let folder = if exam.is_for_checkers() { "tests" } else { "puzzles" };
    let mut names = HashSet::new();
    let tests = exam.tests.iter().zip(1..).map(|(test, number)| {
        let mut name = safe_name(&test.name, true);
        while !names.insert(name.to_lowercase()) {
            name += &format!("-{number}");
        }
        (format!("{folder}/{name}.txt"), test.input.clone().into_bytes())
    });
    let commands = [("--build", exam.build.as_ref()), ("--run", Some(&exam.run))];
    let commands = commands.into_iter().filter_map(|(flag, it)| Some(format!("{flag}={}", it?)));
    let words = Vec::from_iter(commands.chain(options.iter().cloned()));
    let words = shlex::try_join(words.iter().map(String::as_str)).map_err(io::Error::other)?;
    let files = [
        ("setup.sh", setup(exam).into_bytes()),
        ("run_autograder", run_autograder(folder, &words).into_bytes()),
        (PROGRAM, program),
    ];
    let programs = files.each_ref().map(|(name, _)| *name);
    let files = files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes));
    write_zip_with_programs(files.chain(tests), &programs, out)
}

fn setup(exam: &Exam) -> String {
    let commands = exam.build.iter().chain([&exam.run]);
    let words = Vec::from_iter(commands.flat_map(|it| it.split([' ', ';', '&', '|', '(', '\n'])));
    let needs = PACKAGES.iter().filter(|(tool, _)| words.contains(tool));
    let needs = String::from_iter(needs.map(|(tool, package)| format!("need {tool} {package}\n")));
    format!(
        r#"#!/usr/bin/env bash
set -euo pipefail

# need TOOL PACKAGE... installs what the students' programs are built and run with.
need() {{
  command -v "$1" >/dev/null && return
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y "${{@:2}}"
}}
{needs}
# If the grader cannot run on this machine, let that show now.
grader=$(dirname "$0")/{PROGRAM}
chmod +x "$grader"
"$grader" --version
"#
    )
}

fn run_autograder(folder: &str, words: &str) -> String {
    format!(
        r#"#!/usr/bin/env bash
set -euo pipefail

# Gradescope runs a copy of this script from the folder above.
cd "$(dirname "$0")"
[ -d source ] || cd ..

# The student's program runs as the user nobody, who can reach neither the tests nor the results.
mkdir -p results
chmod go-w . source
chmod go-rwx results source/{folder}
user=()
[ "$(id -u)" != 0 ] || user=(--run-as=65534)

# If grading itself fails, no results are left, and nobody gets a 0 for it.
source/{PROGRAM} grade submission --layout one --{folder} source/{folder} "${{user[@]}}" \
  {words} \
  --format gradescope > results/unfinished
mv results/unfinished results/results.json
"#
    )
}
