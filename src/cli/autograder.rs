//! `generate --autograder`: a zip for Gradescope, with this very program in it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::args::GenerateArgs;
use super::exit::{Stop, tell, warn};
use super::programs;
use super::staged::Staged;
use crate::batch::entries_under;
use crate::exec::named_paths;
use crate::grade::export::autograder::Autograder;
use crate::grade::model::Exam;
use crate::grade::program::{solver_test, tools_to_install};
use crate::text::counted;

const MOST_BYTES_HELD: u64 = 100_000_000;
/// Gradescope's machine has its own of all that is in these.
const IN_EVERY_SYSTEM: [&str; 6] = ["/bin", "/dev", "/etc", "/proc", "/sys", "/usr/bin"];
/// A command may name these as places to work in.
const SHARED_FOLDERS: [&str; 2] = ["/tmp", "/var/tmp"];

pub(super) fn write(target: &Path, args: &GenerateArgs) -> Result<(), Stop> {
    if !cfg!(target_os = "linux") {
        return Err(Stop::Error(
            "an autograder holds this program, so it must be made on Linux".into(),
        ));
    } else if !cfg!(target_arch = "x86_64") {
        warn("Gradescope's machines are x86-64, and this program is not");
    }
    let asked = (args.size, None);
    let tests = match &args.puzzles {
        None => {
            let own = args.tests.as_ref().and_then(|it| it.path());
            programs::checker_tests(own, args.seed, args.program.separator, asked)?
        }
        Some(list) => {
            let list = list
                .path()
                .ok_or_else(|| Stop::Error("--puzzles needs the list's path here".into()))?;
            let puzzles = programs::puzzles(list, asked)?;
            if let Some(first) = puzzles.iter().find(|it| !it.entry.has_only_givens()) {
                let cause = format!(
                    "{} has more rules than givens, which is all that an autograder holds",
                    first.name
                );
                return Err(Stop::at(list, cause));
            }
            puzzles.iter().map(solver_test).collect()
        }
    };
    let exam = programs::exam(&args.program, tests)?;
    let options = [
        args.program.no_sandbox.then(|| "--no-sandbox".to_owned()),
        args.program.timeout.map(|it| format!("--timeout={}", it.as_secs_f64())),
        args.points.map(|it| format!("--points={it}")),
        args.size.map(|it| format!("--size={}x{}", it.box_rows(), it.box_columns())),
    ];
    let own_path = Path::new("/proc/self/exe");
    let program = std::fs::read(own_path).map_err(|error| Stop::at(own_path, error))?;
    let allowed = named_paths(&[], &args.program.allow);
    let allowed = allowed.iter().map(|path| format!("--allow={}", path.display()));
    let files = teachers_files(&exam, args)?;
    let held = files
        .keys()
        .next()
        .map(|first| format!("{}, such as {first}", counted(files.len(), "file")));
    let autograder = Autograder {
        exam: &exam,
        options: options.into_iter().flatten().chain(allowed).collect(),
        tools: if exam.commands.is_none() { tools_to_install() } else { Vec::new() },
        home: std::env::home_dir().filter(|_| held.is_some()).map(|it| it.display().to_string()),
        files,
        program,
    };
    Staged::put_in_place(vec![Staged::written(target, |file| autograder.write(file))?])?;
    held.iter().for_each(|held| tell(format_args!("it holds what your commands name: {held}")));

    let usual = if exam.is_for_checkers() { 100 } else { exam.tests.len() };
    let points = args.points.map_or(usual.to_string(), |it| it.to_string());
    let tests = counted(exam.tests.len(), "test");
    tell(format_args!(
        "wrote an autograder with {tests} to {}; give it {points} points",
        target.display()
    ));
    Ok(())
}

/// What the commands and `--allow` name, by its whole path. The tests are left out, since students'
/// programs may read these files.
fn teachers_files(exam: &Exam, args: &GenerateArgs) -> Result<BTreeMap<String, Vec<u8>>, Stop> {
    let tests =
        args.tests.iter().chain(&args.puzzles).filter_map(|it| it.path()?.canonicalize().ok());
    let tests = Vec::from_iter(tests);
    let is_a_test = |path: &Path| {
        path.canonicalize().is_ok_and(|real| tests.iter().any(|it| real.starts_with(it)))
    };
    let is_the_teachers = |path: &&PathBuf| {
        !IN_EVERY_SYSTEM.iter().any(|folder| path.starts_with(folder))
            && !SHARED_FOLDERS.iter().any(|folder| *path == Path::new(folder))
    };
    let named = named_paths(&Vec::from_iter(exam.command_lines().cloned()), &args.program.allow);
    let (mut files, mut bytes) = (BTreeMap::new(), 0);
    for path in named.iter().filter(is_the_teachers) {
        for entry in entries_under(path, usize::MAX, true) {
            let (file, about) = entry.map_err(|error| Stop::at(path, error))?;
            if !about.is_file() || is_a_test(&file) {
                continue;
            }
            bytes += about.len();
            let name = file.to_str().filter(|name| !name.contains("/../"));
            let name = name.ok_or_else(|| Stop::at(path, "name it by a plain path, without .."))?;
            if bytes > MOST_BYTES_HELD {
                return Err(Stop::at(path, "an autograder holds at most 100 MB of your files"));
            }
            let content = std::fs::read(name).map_err(|error| Stop::at(&file, error))?;
            files.insert(name.to_owned(), content);
        }
    }
    Ok(files)
}
