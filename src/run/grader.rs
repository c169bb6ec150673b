//! Grading a class.

use std::convert::Infallible;

use super::{Grades, Input};
use crate::grade::model::Refusal;
use crate::grade::{
    self, Assignment, Decisions, GradeError, Layout, NamedFile, Options, Points, Scoring, SetPuzzle,
};
use crate::messages::{Language, Wording};
use crate::read::{Opener, Sought};
use crate::sudoku::{Puzzle, Shape};
use crate::unpack::Filter;

/// Gives each student in a download one result, as `sudoku-check grade` does. Each method stands
/// for the option of its name.
///
/// ```
/// use sudoku_check::{Grader, Input, Scoring};
///
/// let roster = "name,mark\nAda,\nBen,5\nCleo,\nDev,\n";
/// let grades = Grader::default()
///     .puzzle("week3", std::fs::read_to_string("fixtures/class/week3.txt")?.parse()?)
///     .scoring(Scoring::Cells)
///     .points(10.0)
///     .roster("class.csv", roster)
///     .gradebook(true)
///     .column("mark")
///     .overwrite(true)
///     .zero_missing(true)
///     .grade(Input::bytes("class.zip", std::fs::read("fixtures/class/small.zip")?))?;
///
/// // Cleo's file cannot be read, so her mark is left to the teacher.
/// assert_eq!(grades.gradebook().unwrap(), b"name,mark\nAda,10.00\nBen,9.80\nCleo,\nDev,0.00\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Grader {
    puzzles: Vec<(String, Puzzle)>,
    shape: Shape,
    assignment: Option<NamedFile>,
    scoring: Option<Scoring>,
    points: Option<f64>,
    wording: Option<Wording>,
    language: Option<Language>,
    options: Options,
}

impl Grader {
    /// Adds a puzzle that was set. Points are split equally. With none, any correct grid passes.
    pub fn puzzle(mut self, name: impl Into<String>, puzzle: Puzzle) -> Grader {
        self.puzzles.push((name.into(), puzzle));
        self
    }

    /// In place of puzzles, the `assignment.toml` that `sudoku-check assign` wrote. Each student is
    /// judged against their own copy. The name is for messages.
    ///
    /// ```
    /// use sudoku_check::{Grader, Input, Review};
    ///
    /// let assignment = std::fs::read("fixtures/homework/assignment.toml")?;
    /// let answer = std::fs::read("fixtures/homework/answers/Ada Lovelace.txt")?;
    /// let grades = Grader::default()
    ///     .assignment("assignment.toml", assignment)
    ///     .grade(Input::bytes("Ben Okri.txt", answer))?;
    /// let ben = &grades.students()[1];
    /// let [Review::AnothersPuzzle { holders, .. }] = ben.reviews() else { panic!() };
    /// assert_eq!((ben.score(), &*holders[0]), (None, "Ada Lovelace"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn assignment(self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Grader {
        Grader { assignment: Some(NamedFile { name: name.into(), bytes: bytes.into() }), ..self }
    }

    /// The size of the answers where no puzzle states it. The default is 9x9.
    ///
    /// ```
    /// use sudoku_check::{Grader, Input};
    ///
    /// let answer = Input::bytes("ada.txt", "1234341221434321");
    /// let grades = Grader::default().size("4".parse()?).grade(answer)?;
    /// assert_eq!(grades.students()[0].score(), Some(100.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn size(self, shape: Shape) -> Grader {
        Grader { shape, ..self }
    }

    /// How an answer earns points.
    pub fn scoring(self, scoring: Scoring) -> Grader {
        Grader { scoring: Some(scoring), ..self }
    }

    /// Full marks, from 0.01 to a million. The default is the roster's maximum, or else 100.
    pub fn points(self, points: f64) -> Grader {
        Grader { points: Some(points), ..self }
    }

    /// Names the download's layout, which is otherwise found out. [`Layout`] has an example.
    pub fn layout(mut self, layout: Layout) -> Grader {
        self.options.layout = Some(layout);
        self
    }

    /// The LMS's gradebook export, or any list of the class. The name is for messages.
    pub fn roster(mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Grader {
        self.options.roster = Some(NamedFile { name: name.into(), bytes: bytes.into() });
        self
    }

    /// Whether the roster must have or get a column for the marks, for [`Grades::gradebook`].
    pub fn gradebook(mut self, is_wanted: bool) -> Grader {
        self.options.writes_gradebook = is_wanted;
        self
    }

    /// That column's title, or a part of it.
    pub fn column(mut self, title: impl Into<String>) -> Grader {
        self.options.column = Some(title.into());
        self
    }

    /// In place of an existing column, the title of one to add to a list of the teacher's own.
    ///
    /// ```
    /// use sudoku_check::{Grader, Input};
    ///
    /// let list = "Kind,Partner,Woche 1\nAda,Ben,7\nBen,Ada,9\n";
    /// let grader = Grader::default().roster("7b.csv", list).name_column("Kind");
    /// let grader = grader.gradebook(true).new_column("Woche 2 /10");
    /// let grades = grader.grade(Input::bytes("ada.txt", std::fs::read("fixtures/Suduko-good.txt")?))?;
    /// assert!(grades.gradebook().unwrap().starts_with(b"Kind,Partner,Woche 1,Woche 2 /10\nAda,Ben,7,10.00\n"));
    /// assert_eq!(grades.lists(), [r#"7b.csv: 2 students, from "Ada" to "Ben"; names in "Kind""#]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new_column(mut self, title: impl Into<String>) -> Grader {
        self.options.new_column = Some(title.into());
        self
    }

    /// Adds a column of the roster that has the names, or a part of them: its title, or its number
    /// from 1. [`new_column`](Grader::new_column) has an example.
    pub fn name_column(mut self, title: impl Into<String>) -> Grader {
        self.options.name_columns.push(title.into());
        self
    }

    /// Whether to replace numbers that are already in that column.
    pub fn overwrite(mut self, overwrites: bool) -> Grader {
        self.options.overwrites = overwrites;
        self
    }

    /// Whether to give 0 to those who sent nothing.
    pub fn zero_missing(mut self, zeroes_missing: bool) -> Grader {
        self.options.zeroes_missing = zeroes_missing;
        self
    }

    /// The teacher's own decisions, as a CSV. The name is for messages.
    ///
    /// ```
    /// use sudoku_check::{Grader, Input, Wording};
    ///
    /// let zip = std::fs::read("fixtures/class/small.zip")?;
    /// let class = || Input::bytes("class.zip", zip.clone());
    /// let grader = Grader::default().wording(Wording::Plain);
    /// let template = String::from_utf8(grader.grade(class())?.corrections_template())?;
    ///
    /// let filled = template.replace("cleo,,,,", "cleo,,,,85");
    /// let grades = grader.corrections("fixes.csv", filled).grade(class())?;
    /// assert_eq!(grades.students()[2].score(), Some(85.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn corrections(mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Grader {
        let file = NamedFile { name: name.into(), bytes: bytes.into() };
        self.options.decisions = Some(Decisions::InAFile(file));
        self
    }

    /// How the page, the feedback and the gradebook's comments are put.
    pub fn wording(self, wording: Wording) -> Grader {
        Grader { wording: Some(wording), ..self }
    }

    /// Their language, in place of an assignment's own. Any but English brings plain wording, unless
    /// another was chosen.
    ///
    /// ```
    /// use sudoku_check::{Format, Grader, Input};
    ///
    /// let class = Input::bytes("class.zip", std::fs::read("fixtures/class/small.zip")?);
    /// let mut page = Vec::new();
    /// Grader::default().language("fr".parse()?).grade(class)?.write_report(Format::Html, &mut page)?;
    /// assert!(String::from_utf8(page)?.contains(r#"<html lang="fr">"#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn language(self, language: Language) -> Grader {
        Grader { language: Some(language), ..self }
    }

    /// Which assignment of a Teams download to grade.
    ///
    /// ```
    /// use sudoku_check::{Grader, Input};
    ///
    /// let answer = Input::bytes("ada.txt", std::fs::read("fixtures/Suduko-good.txt")?);
    /// let error = Grader::default().task("Sudoku 3").grade(answer).unwrap_err();
    /// assert!(error.to_string().contains("as in a Teams download"));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn task(mut self, name: impl Into<String>) -> Grader {
        self.options.choices.task = Some(name.into());
        self
    }

    /// The column of a form's responses that holds the answer.
    ///
    /// ```
    /// use sudoku_check::{Grader, Input};
    ///
    /// let form = Input::bytes("form.csv", "Desk,Try,Final\n7,1234123412341234,1234341221434321\n");
    /// let grader = Grader::default().size("4".parse()?).answer_field("Final").id_field("Desk");
    /// let grades = grader.grade(form)?;
    /// assert_eq!((grades.students()[0].id(), grades.students()[0].score()), (Some("7"), Some(100.0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn answer_field(mut self, title: impl Into<String>) -> Grader {
        self.options.choices.answer_field = Some(title.into());
        self
    }

    /// The column that says who it is.
    pub fn id_field(mut self, title: impl Into<String>) -> Grader {
        self.options.choices.id_field = Some(title.into());
        self
    }

    /// Reads and marks a download, zipped or unpacked.
    ///
    /// # Errors
    ///
    /// Only where no mark could be trusted: see [`GradeErrorKind`](crate::GradeErrorKind).
    pub fn grade(&self, download: Input) -> Result<Grades, GradeError> {
        self.try_grade(download).map_err(GradeError)
    }

    fn try_grade(&self, input: Input) -> Result<Grades, Refusal> {
        let points = self.points.map(Points::new).transpose();
        let points = points.map_err(|_| Refusal::PointsOutOfRange)?;
        let puzzles = self.puzzles.iter().cloned().map(|(name, it)| SetPuzzle::new(name, it));
        let assignment = match &self.assignment {
            Some(_) if !self.puzzles.is_empty() => return Err(Refusal::PuzzleBesideHomework),
            Some(file) => grade::stored_assignment(file, self.scoring)?,
            None => {
                Assignment::new(puzzles.collect(), self.shape, self.scoring.unwrap_or_default())?
            }
        };
        let assignment = assignment.worded(self.wording, self.language);
        let options = Options {
            points,
            finds_fixes: true,
            keeps_pages: true,
            writes_template: true,
            ..self.options.clone()
        };

        let name = input.name().to_owned();
        let opener = grading_opener(&assignment, &options, Filter::default());
        let new_download = || grade::new_download(&name, &opener.filter);
        let mut download = new_download();
        let Ok(()) = input.read(&opener, new_download, |part| {
            download.append(part);
            Ok::<(), Infallible>(())
        });

        let class = grade::grade(&name, download.into_contents(), assignment, options)?;
        class.require_right_puzzle()?;
        Ok(Grades { class, has_gradebook: self.options.writes_gradebook })
    }
}

/// Every file is tried, whatever its name, and what was typed into the LMS is read as it was shown.
pub(crate) fn grading_opener(
    assignment: &Assignment,
    options: &Options,
    mut filter: Filter,
) -> Opener {
    filter.reads_any_extension = true;
    let notation = assignment.notation();
    let originals = Some(options.originals());
    Opener {
        notation,
        filter,
        reads_pages: true,
        originals,
        sought: Sought { wants_pages: options.keeps_pages, ..assignment.sought() },
        ..Opener::default()
    }
}
