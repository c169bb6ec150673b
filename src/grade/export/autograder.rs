//! A zip that Gradescope unpacks to `/autograder/source`, and runs on each submission.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use super::write_zip_with_programs;
use crate::grade::model::Exam;
use crate::text::{joined, safe_name};

const PROGRAM: &str = "sudoku-check";
/// Gradescope stops a run after ten minutes. The rest is for clearing away what a program has made.
const SECONDS_FOR_A_PROGRAM: u32 = 480;
/// What Ubuntu calls the package of each tool that a command may name.
const PACKAGES: [(&str, &str); 20] = [
    ("c++", "build-essential"),
    ("cargo", "cargo"),
    ("cc", "build-essential"),
    ("clang", "clang"),
    ("cmake", "cmake build-essential"),
    ("dotnet", "dotnet-sdk-8.0"),
    ("g++", "build-essential"),
    ("gcc", "build-essential"),
    ("ghc", "ghc"),
    ("go", "golang"),
    ("java", "default-jdk-headless"),
    ("javac", "default-jdk-headless"),
    ("make", "build-essential"),
    ("mcs", "mono-mcs"),
    ("mono", "mono-mcs"),
    ("node", "nodejs"),
    ("python", "python-is-python3"),
    ("python3", "python3"),
    ("ruby", "ruby"),
    ("rustc", "rustc"),
];

pub(crate) struct Autograder<'a> {
    pub exam: &'a Exam,
    /// More words for `grade`.
    pub options: Vec<String>,
    /// Of each list, one tool is needed besides those that the commands name. Each has its package.
    pub tools: Vec<Vec<(&'static str, &'static str)>>,
    /// The teacher's, by their whole paths, and the home folder that her commands mean.
    pub files: BTreeMap<String, Vec<u8>>,
    pub home: Option<String>,
    /// This program's own bytes.
    pub program: Vec<u8>,
}

impl Autograder<'_> {
    pub(crate) fn write(self, out: impl Write) -> io::Result<()> {
        let folder = if self.exam.is_for_checkers() { "tests" } else { "puzzles" };
        let mut names = HashSet::new();
        let tests = self.exam.tests.iter().zip(1..).map(|(test, number)| {
            let mut name = safe_name(&test.name, true);
            while !names.insert(name.to_lowercase()) {
                name += &format!("-{number}");
            }
            (format!("{folder}/{name}.txt"), test.input.clone().into_bytes())
        });
        let ours = [
            ("setup.sh", self.setup().into_bytes()),
            ("run_autograder", self.run_autograder(folder).map_err(io::Error::other)?.into_bytes()),
            (PROGRAM, self.program),
        ];
        let programs = ours.each_ref().map(|(name, _)| *name);
        let ours = ours.into_iter().map(|(name, bytes)| (name.to_owned(), bytes));
        let teachers = self.files.into_iter().map(|(path, bytes)| (format!("files{path}"), bytes));
        write_zip_with_programs(ours.chain(tests).chain(teachers), &programs, out)
    }

    fn setup(&self) -> String {
        let words =
            self.exam.command_lines().flat_map(|it| it.split([' ', ';', '&', '|', '(', '\n']));
        let words = Vec::from_iter(words);
        let named =
            PACKAGES.into_iter().filter(|(tool, _)| words.contains(tool)).map(|it| vec![it]);
        let need = |any: Vec<(&str, &str)>| {
            joined(any.iter().map(|(tool, package)| format!("need {tool} {package}")), " || ")
                + "\n"
        };
        let needs = String::from_iter(named.chain(self.tools.iter().cloned()).map(need));
        format!(
            r#"#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"

# need TOOL PACKAGE... installs what the students' programs are built and run with.
need() {{
  command -v "$1" >/dev/null && return
  apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y "${{@:2}}"
}}
{needs}
# The files that the commands name go where they were on the teacher's machine.
[ ! -d files ] || find files -type f -print0 | while IFS= read -r -d '' file; do
  path=${{file#files}}
  [ ! -e "$path" ] || continue
  install -D -m 755 "$file" "$path"
  while path=${{path%/*}}; [ -n "$path" ]; do [ ! -O "$path" ] || chmod o+x "$path"; done
done

# If the grader cannot run on this machine, let that show now.
chmod +x {PROGRAM}
./{PROGRAM} --version
"#
        )
    }

    fn run_autograder(&self, folder: &str) -> Result<String, shlex::QuoteError> {
        let Exam { commands, rubric, visibility, .. } = self.exam;
        let weights =
            joined(rubric.0.iter().map(|(it, weight)| format!("{}={weight}", it.word())), ",");
        let rubric = if weights.is_empty() { "tests" } else { &weights };
        let options = [
            ("build", commands.as_ref().and_then(|it| it.build.as_deref())),
            ("run", Some(commands.as_ref().map_or("auto", |it| &it.run))),
            ("rubric", self.exam.is_for_checkers().then_some(rubric)),
            ("visibility", *visibility),
        ];
        let options =
            options.into_iter().filter_map(|(name, it)| Some(format!("--{name}={}", it?)));
        let words = Vec::from_iter(options.chain(self.options.iter().cloned()));
        let words = shlex::try_join(words.iter().map(String::as_str))?;
        let home = self.home.as_deref().map(shlex::try_quote).transpose()?;
        let home = home.map(|home| format!("HOME={home} ")).unwrap_or_default();
        Ok(format!(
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
{home}source/{PROGRAM} grade submission --layout one --{folder} source/{folder} "${{user[@]}}" \
  {words} \
  --finish-within={SECONDS_FOR_A_PROGRAM} --format gradescope > results/unfinished
mv results/unfinished results/results.json
"#
        ))
    }
}
