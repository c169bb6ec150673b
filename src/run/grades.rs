//! A graded class, and all that can be written of it.

use std::io::{self, Write};

use crate::grade::export::{self, Filled, Target};
use crate::grade::{Class, Layout, Student};
use crate::report::{self, Format, Style};
use crate::text::seal_of;

/// What a [`Grader`](crate::Grader) made of a class.
///
/// ```
/// use sudoku_check::{Format, Grader, Input};
///
/// let class = Input::bytes("class.zip", std::fs::read("fixtures/class/small.zip")?);
/// let grades = Grader::default().grade(class)?;
/// assert_eq!((grades.students().len(), grades.max_score()), (3, 100.0));
/// assert!(grades.warnings().is_empty());
///
/// let (mut summary, mut zip) = (Vec::new(), Vec::new());
/// grades.write_report(Format::Summary, &mut summary)?;
/// assert!(summary.starts_with(b"3 students: 1 valid, 1 invalid"));
/// grades.write_feedback(&mut zip)?;
/// assert!(zip.starts_with(b"PK"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Grades {
    pub(crate) class: Class,
    pub(crate) has_gradebook: bool,
}

impl Grades {
    /// Everyone in the download or on the roster, sorted by name.
    pub fn students(&self) -> &[Student] {
        &self.class.students
    }

    /// Full marks.
    pub fn max_score(&self) -> f64 {
        self.class.assignment.points.as_f64()
    }

    /// The layout that the download was read by. [`Layout`] has an example.
    pub fn layout(&self) -> Layout {
        self.class.layout
    }

    /// Writes the teacher's report, with a row for each student. A page shows the solutions.
    pub fn write_report(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        report::class::write(&self.class, Style::plain(format), &mut out).and_then(|()| out.flush())
    }

    /// The roster with its marks filled in, ready to upload, if one was asked for.
    /// [`Grader`](crate::Grader) has an example.
    pub fn gradebook(&self) -> Option<Vec<u8>> {
        self.filled_gradebook().map(|gradebook| gradebook.bytes())
    }

    pub(crate) fn filled_gradebook(&self) -> Option<Filled<'_>> {
        let Class { gradebook, students, assignment, .. } = &self.class;
        let gradebook = gradebook.as_ref().filter(|_| self.has_gradebook)?;
        Some(Filled::new(gradebook, students, |it| report::class::comment(it, assignment)))
    }

    /// A CSV for [`Grader::corrections`](crate::Grader::corrections), which has an example. It has a
    /// row for everyone who needs a look, and corrects nothing until it is filled in.
    pub fn corrections_template(&self) -> Vec<u8> {
        let style = Style { is_file: true, ..Style::plain(Format::Csv) };
        report::class::corrections_template(&self.class, style)
    }

    /// What was taken from any form and from the roster, for the teacher to check: the columns, and
    /// the students. [`Grader::new_column`](crate::Grader::new_column) has an example.
    pub fn lists(&self) -> Vec<String> {
        self.class.lists.iter().map(ToString::to_string).collect()
    }

    /// What the teacher should hear of the class as a whole, and of its feedback.
    pub fn warnings(&self) -> Vec<String> {
        let notices = self.class.notices.iter().map(ToString::to_string);
        notices
            .chain(report::class::letter_warnings(&self.class).map(|it| it.to_string()))
            .collect()
    }

    /// Writes a zip with a letter for each student, named so that the LMS takes it back. It tells
    /// what is broken, but never the solution.
    pub fn write_feedback(&self, out: impl Write) -> io::Result<()> {
        export::write_sealed_zip(self.feedback(Target::Zip), out)
    }

    /// Each file's path and bytes.
    pub(crate) fn feedback(&self, target: Target) -> impl Iterator<Item = (String, Vec<u8>)> {
        let is_of_the_lms = |name: &str| self.class.layout.importer().names_a_student(name);
        let files = export::feedback_files(&self.class.students, target, &is_of_the_lms);
        files.into_iter().map(|file| {
            let letter = report::class::letter(&file.students, &self.class.assignment);
            let sealed = format!("{letter}\n{}\n", seal_of(letter.as_bytes()));
            (file.path, export::letter_file(sealed, file.kind))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grader, Input};

    fn feedback_names(files: &[&str], target: Target) -> Vec<String> {
        let (answer, mut zip) = (include_bytes!("../../fixtures/Suduko-good.txt"), Vec::new());
        let files = files.iter().map(|name| (name.to_string(), answer.to_vec()));
        export::write_zip(files, &mut zip).unwrap();
        let grades = Grader::default().grade(Input::bytes("class.zip", zip)).unwrap();
        grades.feedback(target).map(|(path, _)| path).collect()
    }

    #[test]
    fn windows_takes_every_name_of_feedback_that_no_lms_needs_back() {
        let (long, cut) = ("n".repeat(250) + ".txt", "n".repeat(240) + ".txt");
        let files = ["Ada.txt", "NUL.txt", "a<b>?.txt", "ada.txt", "com1.x.txt", &long];
        let wanted = ["Ada.txt", "_NUL.txt", "a_b__.txt", "ada.txt-2.txt", "_com1.x.txt", &cut];
        for target in [Target::Zip, Target::Folder] {
            assert_eq!(feedback_names(&files, target), wanted);
        }
    }

    #[test]
    fn a_name_that_is_made_safe_does_not_take_anothers() {
        let names = feedback_names(&["a?b.txt", "a_b.txt"], Target::Zip);
        assert_eq!(names, ["a_b.txt-2.txt", "a_b.txt"]);
    }

    #[test]
    fn an_lms_gets_its_own_names_back() {
        for name in ["ada_1_9_right?.txt", "1-8 - Ada - Oct 5, 2026 9:26 p.m./feedback.txt"] {
            assert_eq!(feedback_names(&[name], Target::Zip), [name]);
        }
    }
}
