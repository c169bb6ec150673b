//! One student's `results.json`.

use std::io::{self, Write};

use serde_json::json;

use super::cases::{Case, Outcome, cases};
use super::feedback::letter;
use crate::grade::{Class, Points, Student};

pub(super) fn write(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let [student] = &class.students[..] else {
        let cause = "Gradescope's format is for one student";
        return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
    };
    let cases = cases(student, &class.assignment);
    // Gradescope has no way to say "not scored".
    let earned = || cases.iter().fold(Points::ZERO, |sum, case| sum + case.score);
    let score = student.score.unwrap_or_else(earned);
    let output = letter(&[&Student { score: Some(score), ..student.clone() }], &class.assignment);
    let test = |Case { name, score, most, outcome }: &Case| {
        let (status, output) = match outcome {
            Outcome::Passed => ("passed", ""),
            Outcome::Failed(cause) => ("failed", &**cause),
            Outcome::NotRun => ("failed", "not run"),
        };
        json!({
            "name": name,
            "score": score.as_f64(),
            "max_score": most.as_f64(),
            "status": status,
            "output": output,
            "output_format": "text",
            "visibility": "visible",
        })
    };
    let results = json!({
        "extra_data": {"grader": "sudoku-check"},
        "output": output,
        "output_format": "text",
        "score": score.as_f64(),
        "test_name_format": "text",
        "test_output_format": "text",
        "tests": Vec::from_iter(cases.iter().map(test)),
    });
    out.write_all(format!("{results:#}\n").as_bytes())
}
