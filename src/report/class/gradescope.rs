//! One student's `results.json`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::cases::{Case, Outcome, cases};
use super::feedback::letter;
use crate::grade::{Class, Points, Student};
use crate::messages::say;
use crate::report::wording::{build_report, part_name};

pub(super) fn write(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let [student] = &class.students[..] else {
        let cause = "Gradescope's format is for one student";
        return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
    };
    let (assignment, trial) = (&class.assignment, student.trial.clone().unwrap_or_default());
    let (cases, points) = (cases(student, assignment), assignment.points);
    // Gradescope has no way to say "not scored".
    let earned = || match assignment.checker_exam() {
        Some(exam) => points.share(trial.share(exam)),
        None if trial.did_not_read() => Points::ZERO,
        None => cases.iter().fold(Points::ZERO, |sum, case| sum + case.score),
    };
    let score = student.score.unwrap_or_else(earned);
    let letter = letter(&[&Student { score: Some(score), ..student.clone() }], assignment);

    let language = assignment.audience.language;
    let not_run = say!(test_not_run).text(language);
    let visibility = assignment.exam.as_ref().and_then(|exam| exam.visibility);
    let entry = |name: &str, has_passed: bool, output: &str, marks: Option<(Points, Points)>| {
        let mut entry = json!({
            "name": name,
            "status": if has_passed { "passed" } else { "failed" },
            "output": output,
            "output_format": "text",
            "visibility": visibility.unwrap_or("visible"),
        });
        if let Some((score, most)) = marks {
            (entry["score"], entry["max_score"]) = (score.as_f64().into(), most.as_f64().into());
        }
        entry
    };
    let parts = assignment.checker_exam().into_iter().flat_map(|exam| {
        exam.parts().into_iter().map(|(part, most)| {
            let (score, most) =
                (points.share(most * trial.share_of(part, exam)), points.share(most));
            entry(&part_name(part, language), score == most, "", Some((score, most)))
        })
    });
    let mut tests = Vec::<Value>::from_iter(parts);
    let has_parts = !tests.is_empty();
    tests.extend(cases.iter().map(|Case { name, score, most, outcome }| {
        let output = match outcome {
            Outcome::Passed => "",
            Outcome::Failed(cause) => cause,
            Outcome::NotRun => &not_run,
        };
        entry(
            name,
            matches!(outcome, Outcome::Passed),
            output,
            (!has_parts).then_some((*score, *most)),
        )
    }));
    // The letter shows a test, so it is hidden with them.
    let output = if visibility.is_some() {
        tests.insert(0, entry(&say!(feedback).text(language), score == points, &letter, None));
        build_report(&trial, language)
    } else {
        letter
    };
    let results = json!({
        "extra_data": {"grader": "sudoku-check"},
        "output": output,
        "output_format": "text",
        "score": score.as_f64(),
        "test_name_format": "text",
        "test_output_format": "text",
        "tests": tests,
    });
    out.write_all(format!("{results:#}\n").as_bytes())
}
