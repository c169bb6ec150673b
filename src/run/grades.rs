//! A graded class, and all that can be written of it.

use std::io::{self, Write};

use crate::grade::export::{self, Target};
use crate::grade::{Class, Layout, Student};
use crate::report::{self, Format, Style};

/// What a [`Grader`](crate::Grader) made of a class.
///
/// ```
/// use sudoku_check::{Format, Grader, Input};
///
/// let class = Input::bytes("class.zip", std::fs::read("fixtures/class/small.zip")?);
/// let grades = Grader::default().grade(class)?;
/// assert_eq!((grades.students().len(), grades.max_score()), (3, 100.0));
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
        let Class { gradebook, students, assignment, .. } = &self.class;
        let gradebook = gradebook.as_ref().filter(|_| self.has_gradebook)?;
        Some(export::filled_gradebook(gradebook, students, |it| report::problems(it, assignment)))
    }

    /// Writes a zip with a text for each student, named so that the LMS takes it back. It tells
    /// what is broken, but never the solution.
    pub fn write_feedback(&self, out: impl Write) -> io::Result<()> {
        export::write_zip(self.feedback(Target::Zip), out)
    }

    /// Each file's path and text.
    pub(crate) fn feedback(&self, target: Target) -> impl Iterator<Item = (String, String)> {
        let files = export::feedback_files(&self.class.students, target);
        files.map(|(path, student)| (path, report::class::letter(student, &self.class.assignment)))
    }
}
