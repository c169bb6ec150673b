//! Checking any number of answers.

use std::convert::Infallible;
use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use super::{Input, Reporting};
use crate::judge::{Detail, Judge, Outcome, Tally, Wanted};
use crate::messages::{Audience, Language, Wording};
use crate::read::{Event, Opener, Readings, Sink, Sought};
use crate::report::{Format, Listing, Plan, Style, Totals};
use crate::sudoku::{Puzzle, Shape};

/// Checks every grid in an [`Input`], as the command does. The default takes any correct 9x9.
///
/// ```
/// use sudoku_check::{Checker, Input};
///
/// let checker = Checker::new("size = 4\ngivens = '2... .... .... ....'".parse()?);
/// let mut found = Vec::new();
/// checker.check(Input::bytes("a.txt", "1234341221434321"), |file, outcome| {
///     found.push(format!("{file}: {}", outcome.verdict().unwrap()));
/// });
/// assert_eq!(found, ["a.txt: INVALID GIVEN [0][0]"]);
/// # Ok::<(), sudoku_check::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct Checker {
    judge: Judge,
    finds_fixes: bool,
    wording: Option<Wording>,
    language: Option<Language>,
}

impl Checker {
    /// Holds answers to this puzzle, and reads them at its size.
    pub fn new(puzzle: Puzzle) -> Checker {
        Checker { judge: Judge::new(puzzle), finds_fixes: false, wording: None, language: None }
    }

    /// Whether to search for the cells to change, as `--explain` does. [`Outcome`] has an example.
    #[must_use]
    pub fn explain(self, finds_fixes: bool) -> Checker {
        Checker { finds_fixes, ..self }
    }

    /// How explanations and pages are put. [`Wording`] has an example.
    #[must_use]
    pub fn wording(self, wording: Wording) -> Checker {
        Checker { wording: Some(wording), ..self }
    }

    /// The language of explanations and pages. Any but English brings plain wording, unless another
    /// was chosen. [`Language`] has an example.
    #[must_use]
    pub fn language(self, language: Language) -> Checker {
        Checker { language: Some(language), ..self }
    }

    /// Calls `each` with every outcome and the name of its file, one at a time and in report order.
    pub fn check(&self, input: Input, mut each: impl FnMut(&str, Outcome) + Send) -> Tally {
        let detail = Detail::Explanations;
        let wanted = Wanted {
            detail,
            of_valid: detail,
            fixes: self.finds_fixes,
            mistakes: false,
            hints: false,
            grids: false,
        };
        let new_sink =
            || Keeping { judge: &self.judge, wanted, tally: Tally::default(), outcomes: vec![] };
        let mut tally = Tally::default();
        let Ok(()) = input.read(&self.opener(), new_sink, |kept| {
            tally.merge(kept.tally);
            kept.outcomes.into_iter().for_each(|(file, outcome)| each(&file, outcome));
            Ok::<(), Infallible>(())
        });
        tally
    }

    /// Writes the report that `--format` prints, as the input is read. Only writing can fail, or a
    /// format that is only for grades.
    ///
    /// ```
    /// use sudoku_check::{Checker, Format, Input};
    ///
    /// let input = Input::bytes("a.txt", std::fs::read_to_string("fixtures/Suduko-bad-2.txt")?);
    /// let mut csv = Vec::new();
    /// Checker::default().write_report(input, Format::Csv, &mut csv)?;
    /// assert!(csv.ends_with(b"\na.txt,1,INVALID,,3 4,,,,agrees,\n"));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn write_report(
        &self,
        input: Input,
        format: Format,
        out: impl Write + Send,
    ) -> io::Result<Tally> {
        if format.is_only_for_grades() {
            return Err(io::Error::new(
                io::ErrorKind::InvalidInput,
                "that format is only for grades",
            ));
        }
        let audience = Audience::default().with(self.wording, self.language);
        let listing = Listing { shows_fixes: self.finds_fixes, audience, ..Listing::default() };
        let plan = Plan::new(&[Style::plain(format)], listing);
        let (mut totals, mut out) = (Totals::new(&plan), BufWriter::new(out));
        plan.headers().try_for_each(|header| out.write_all(&header))?;
        let new_sink = || Reporting::new(&self.judge, &plan);
        input.read(&self.opener(), new_sink, |Reporting { mut chunk, .. }| {
            totals.absorb(&mut chunk);
            out.write_all(&chunk.rows[0]).map(|()| chunk.recycle())
        })?;
        totals.write_end(format, self.judge.puzzle(), &mut out)?;
        out.flush().map(|()| totals.tally)
    }

    fn opener(&self) -> Opener {
        let puzzle = self.judge.puzzle();
        Opener {
            notation: puzzle.shape().into(),
            sought: Sought::for_puzzles([puzzle]),
            ..Opener::default()
        }
    }
}

impl Default for Checker {
    fn default() -> Checker {
        Checker::new(Puzzle::blank(Shape::default()))
    }
}

/// Judges a stretch of the input, and keeps each outcome for the caller.
struct Keeping<'a> {
    judge: &'a Judge,
    wanted: Wanted,
    tally: Tally,
    outcomes: Vec<(Arc<str>, Outcome)>,
}

impl Sink for Keeping<'_> {
    fn readings(&mut self, file: &str, readings: Readings) {
        let file = Arc::<str>::from(file);
        readings.for_each(|reading| {
            let outcome = self.judge.judge(reading, self.wanted);
            self.tally.add(&file, (&outcome).into());
            self.outcomes.push((file.clone(), outcome));
        });
    }

    fn event(&mut self, name: &str, event: Event) {
        self.tally.add_event(name, &event);
    }
}
