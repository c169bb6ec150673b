//! What each student is told: what is broken, but never the solution, a fix or another student.

use crate::grade::{Assignment, Class, Review, Student};
use crate::report::drawing::draw;
use crate::report::wording::{about, status_word};
use crate::sudoku::{Status, written};
use crate::text::{counted, has_extension, printable};

pub(crate) fn letter(student: &Student, assignment: &Assignment) -> String {
    let mut text = format!("Sudoku feedback\n\nResult: {}\n", status_word(student));
    match student.score {
        Some(score) => text += &format!("Score: {score} of {}\n", assignment.points),
        None => text += "Not scored yet: your teacher will look at what you sent.\n",
    }
    // Of all reviews, this one alone is about the student's own files and nothing else.
    let unchecked = student.reviews.iter().find_map(|review| match review {
        Review::NotScored { file, fault } => Some(format!("{file}: {fault}")),
        _ => None,
    });
    if let Some(cause) = &unchecked {
        text += &format!("\nThis could not be checked: {}\n", printable(cause));
    }
    for (puzzle, part) in student.parts.iter().enumerate() {
        let remark = match part.counted() {
            Some(answer) if answer.verdict.status() == Status::Valid => {
                "Every rule holds.\n".to_owned()
            }
            Some(answer) => {
                format!("Your grid:\n\n{}", written(|out| draw(&answer.explanation, false, out)))
            }
            None if unchecked.is_some() => continue,
            None => "No answer was found.\n".to_owned(),
        };
        text += &format!("\n{}", about(assignment.name_among_several(puzzle), &remark));
    }
    text
}

/// An LMS may show feedback under the extension of the file that it answers.
pub(crate) fn naming_warning(class: &Class) -> Option<String> {
    let title = class.layout.keeping_upload_names()?;
    let names = class.students.iter().filter_map(|student| student.feedback_path.last());
    let count = names.filter(|name| !has_extension(name, &["txt"])).count();
    (count > 0).then(|| {
        format!(
            "{title} needs each feedback file to keep its upload's name, so {} of plain text \
             will not end in .txt; students can open those in a text editor",
            counted(count, "file")
        )
    })
}
