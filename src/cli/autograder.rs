//! `generate --autograder`: a zip for Gradescope, with this very program in it.

use std::path::Path;

use super::args::GenerateArgs;
use super::exit::{Stop, tell, warn};
use super::programs;
use super::staged::Staged;
use crate::grade::export::autograder;
use crate::grade::model::Exam;
use crate::grade::program::solver_test;
use crate::text::counted;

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
            programs::checker_tests(args.tests.as_ref().and_then(|it| it.path()), args.seed, asked)?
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
    let run = args.program.run.clone().unwrap_or_default();
    let exam = Exam { build: args.program.build.clone(), run, tests };
    let options = [
        args.program.no_sandbox.then(|| "--no-sandbox".to_owned()),
        args.program.timeout.map(|it| format!("--timeout={}", it.as_secs_f64())),
        args.points.map(|it| format!("--points={it}")),
        args.size.map(|it| format!("--size={}x{}", it.box_rows(), it.box_columns())),
    ];
    let own_path = Path::new("/proc/self/exe");
    let program = std::fs::read(own_path).map_err(|error| Stop::at(own_path, error))?;
    let allowed = args.program.allow.iter().map(|path| format!("--allow={}", path.display()));
    let options = Vec::from_iter(options.into_iter().flatten().chain(allowed));
    Staged::put_in_place(vec![Staged::written(target, |file| {
        autograder::write(&exam, &options, program, file)
    })?])?;

    let usual = if exam.is_for_checkers() { 100 } else { exam.tests.len() };
    let points = args.points.map_or(usual.to_string(), |it| it.to_string());
    let tests = counted(exam.tests.len(), "test");
    tell(format_args!(
        "wrote an autograder with {tests} to {}; give it {points} points",
        target.display()
    ));
    Ok(())
}
