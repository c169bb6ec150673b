//! The command line.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, ValueHint};

use super::exit::Stop;
use super::values::{
    LayoutChoice, OptionalPath, command, delimiter, formats, layouts, levels, optional_path,
    papers, score, scorings, seconds, share, wordings,
};
use crate::grade::model::Paper;
use crate::grade::{Points, Scoring};
use crate::read::Symbols;
use crate::report::Format;
use crate::sudoku::logic::Level;
use crate::sudoku::{Shape, Wording};
use crate::unpack::Filter;

const EXAMPLES: &str = "\
Checks Sudoku answers, and names every broken row, column and block.

Examples:
  sudoku-check answer.txt                    Check one file
  sudoku-check answer.txt --explain          Show where it went wrong
  sudoku-check answers/ -o report.csv        Check a folder or a zip
  solver | sudoku-check - -f summary         Check a program's output
  sudoku-check grade class.zip -p week3.txt  Grade a class
  sudoku-check assign --into w3 --copies 30  Set a puzzle for each student";

const ASSIGN_EXAMPLES: &str = "\
Give each student a different, equally hard puzzle: worksheets, spreadsheets and a key.

Examples:
  sudoku-check assign --into week3 --roster class.csv --difficulty easy
  sudoku-check assign --into week4 --copies 30 --puzzle killer.toml
  sudoku-check grade submissions.zip --assignment week3/assignment.toml";

const GRADE_EXAMPLES: &str = "\
Give each student one result, from an LMS download or a plain folder.

Examples:
  sudoku-check grade submissions.zip --puzzle week3.txt -o class.html
  sudoku-check grade submissions.zip --puzzle week3.txt --scoring cells \\
      --roster export.csv --gradebook upload.csv --feedback feedback.zip
  sudoku-check grade submissions --run 'python3 check.py {}'
  sudoku-check grade submissions --build make --run ./solve --puzzles set.txt";

const GENERATE_EXAMPLES: &str = "\
Write sample answers, puzzles, or tests for students' programs. Nothing is overwritten.

Examples:
  sudoku-check generate samples --count 1000
  sudoku-check generate grids.txt --count 1000000 --lines
  sudoku-check generate puzzles.txt --count 100 --puzzles --difficulty hard
  sudoku-check generate tests --tests --seed 7
  sudoku-check generate grader.zip --autograder --run 'python3 check.py {}'";

const EXIT_CODES: &str = "\
Rows, columns and blocks count from 0.
Exit codes: 0 all valid; 1 something invalid, incomplete or malformed; 2 an error.";

/// More threads than this only cost memory and descriptors.
const MOST_THREADS: usize = 256;

#[derive(Parser)]
#[command(version, about = EXAMPLES, after_help = EXIT_CODES, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(arg_required_else_help = true, disable_help_subcommand = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub check: CheckArgs,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    #[command(about = "Set homework, with a puzzle for each student", long_about = ASSIGN_EXAMPLES)]
    Assign(Box<AssignArgs>),
    #[command(about = "Give each student in a class one result", long_about = GRADE_EXAMPLES)]
    Grade(Box<GradeArgs>),
    #[command(about = "Write sample answers, puzzles or tests", long_about = GENERATE_EXAMPLES)]
    Generate(Box<GenerateArgs>),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(super) struct CheckArgs {
    /// Files, folders, zips and tars; `-` is standard input
    #[arg(value_name = "PATH", required_unless_present = "files_from")]
    pub paths: Vec<PathBuf>,
    /// The puzzle that the answers must solve
    #[arg(short, long, value_name = "FILE")]
    pub puzzle: Option<PathBuf>,
    /// Say why each place is broken and which cells to change
    #[arg(long)]
    pub explain: bool,
    /// Give the next step in an unfinished grid, and its technique
    #[arg(long)]
    pub hint: bool,
    /// Pass a grid when its verdict equals the note under it
    #[arg(long)]
    pub expect_notes: bool,
    /// Add the columns `grid` and `unsure`: each grid as it was read, and its unclear cells
    #[arg(long, help_heading = "Reports")]
    pub grids: bool,
    /// Leave valid grids out of the rows
    #[arg(long, help_heading = "Reports")]
    pub failures: bool,
    /// Give each record of a CSV, sheet or JSON file one result, from this field
    #[arg(long, value_name = "NAME", help_heading = "Records")]
    pub answer_field: Option<String>,
    /// The field with the givens that the record's answer must keep
    #[arg(long, value_name = "NAME", help_heading = "Records")]
    pub puzzle_field: Option<String>,
    /// The field to report in a last column, `id`
    #[arg(long, value_name = "NAME", help_heading = "Records")]
    pub id_field: Option<String>,
    /// Include hidden files
    #[arg(long, help_heading = "Choosing files")]
    pub hidden: bool,
    /// Follow symbolic links
    #[arg(short = 'L', long, help_heading = "Choosing files")]
    pub follow: bool,
    /// Take paths from a list, one a line; `-` is standard input
    #[arg(long, value_name = "FILE", help_heading = "Choosing files")]
    pub files_from: Option<PathBuf>,
    /// The paths in that list are separated by NUL
    #[arg(short = '0', requires = "files_from", help_heading = "Choosing files")]
    pub null: bool,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Args)]
pub(super) struct CommonArgs {
    /// The grid's side, 4 to 36, or a box's rows and columns such as 2x3 [default: 9]
    #[arg(long, value_name = "N|RxC")]
    size: Option<Shape>,
    /// The letters or digits that stand for 1, 2 and so on, such as 012345678
    #[arg(long, value_name = "CHARS")]
    pub symbols: Option<Symbols>,
    /// How many threads to use [default: every core]
    #[arg(short = 'j', long, value_name = "N")]
    threads: Option<usize>,
    /// Choose files by pattern; `!GLOB` excludes. Repeatable
    #[arg(short, long, help_heading = "Choosing files")]
    glob: Vec<String>,
    /// What standard output gets [default: text, or summary with -o]
    #[arg(short, long, value_parser = formats(), help_heading = "Reports")]
    pub format: Option<Format>,
    /// Also write a report: .csv, .jsonl, .html or .txt; for grade, .xml or .json too. Repeatable
    #[arg(short, long, value_name = "FILE", help_heading = "Reports")]
    pub output: Vec<PathBuf>,
    /// The CSV delimiter; ';' suits spreadsheets that use decimal commas
    #[arg(long, value_name = "CHAR", default_value = ",", value_parser = delimiter, help_heading = "Reports")]
    pub delimiter: u8,
    /// How explanations, pages and feedback are put [default: technical]
    #[arg(long, value_parser = wordings(), help_heading = "Reports")]
    pub wording: Option<Wording>,
    /// Show a progress bar on standard error
    #[arg(long, value_name = "WHEN", default_value = "auto", help_heading = "Reports")]
    pub progress: When,
    /// Use colour
    #[arg(long, value_name = "WHEN", default_value = "auto", help_heading = "Reports")]
    pub color: When,
}

#[derive(Args)]
pub(super) struct GradeArgs {
    /// The LMS's download, zipped or unpacked; a form's responses; or a folder or file per student
    #[arg(value_hint = ValueHint::AnyPath)]
    pub submissions: PathBuf,
    /// The puzzle that was set. Repeatable: points are split equally
    #[arg(short, long, value_name = "FILE")]
    pub puzzle: Vec<PathBuf>,
    /// A list of puzzles, worth a point each: a file or a folder
    #[arg(long, value_name = "FILE|DIR", conflicts_with_all = ["puzzle", "assignment"])]
    pub puzzles: Option<PathBuf>,
    /// What `assign` wrote: each student is judged against their own puzzle
    #[arg(long, value_name = "FILE", conflicts_with_all = ["puzzle", "run"])]
    pub assignment: Option<PathBuf>,
    /// How an answer earns points [default: pass]
    #[arg(long, value_parser = scorings())]
    pub scoring: Option<Scoring>,
    /// Full marks [default: the roster's maximum, else 100]
    #[arg(long, value_name = "N")]
    pub points: Option<Points>,
    /// Exit with 1 if anyone scores less than this, or is not scored
    #[arg(long, value_name = "SCORE", value_parser = score)]
    pub fail_under: Option<Points>,
    #[command(flatten)]
    pub program: ProgramArgs,
    /// The grids to try a checker on [default: the built-in tests]
    #[arg(long, value_name = "DIR", requires = "run", conflicts_with_all = ["puzzle", "puzzles"], help_heading = "Programs")]
    pub tests: Option<PathBuf>,
    /// How the download is laid out
    #[arg(long, default_value = "auto", value_parser = layouts(), help_heading = "The download")]
    pub layout: LayoutChoice,
    /// Which assignment of a Teams download to grade
    #[arg(long, value_name = "NAME", help_heading = "The download")]
    pub task: Option<String>,
    /// The column of a form's responses that holds the answer
    #[arg(long, value_name = "NAME", help_heading = "The download")]
    pub answer_field: Option<String>,
    /// The column of a form's responses that says who it is
    #[arg(long, value_name = "NAME", help_heading = "The download")]
    pub id_field: Option<String>,
    /// Your own marks, comments and readings, as a CSV
    #[arg(long, value_name = "FILE", help_heading = "Corrections")]
    pub corrections: Option<PathBuf>,
    /// Write such a file to fill in, with a row for everyone who needs a look
    #[arg(long, value_name = "FILE", help_heading = "Corrections")]
    pub corrections_template: Option<PathBuf>,
    /// The LMS's gradebook export, or any CSV or spreadsheet with a name, id or email column
    #[arg(long, value_name = "FILE", help_heading = "Gradebook")]
    pub roster: Option<PathBuf>,
    /// Write the roster back with one column filled in, ready to upload
    #[arg(long, value_name = "FILE", requires = "roster", help_heading = "Gradebook")]
    pub gradebook: Option<PathBuf>,
    /// That column's header, or a part of it
    #[arg(long, value_name = "TEXT", requires = "roster", help_heading = "Gradebook")]
    pub column: Option<String>,
    /// Replace numbers that are already in that column
    #[arg(long, help_heading = "Gradebook")]
    pub overwrite: bool,
    /// Give 0 to students who sent nothing
    #[arg(long, help_heading = "Gradebook")]
    pub zero_missing: bool,
    /// Write an explanation for each student, to a new folder, a .zip or a .pdf
    #[arg(long, value_name = "PATH", help_heading = "Reports")]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub common: CommonArgs,
    #[command(flatten)]
    pub print: PrintArgs,
}

#[derive(Args)]
pub(super) struct ProgramArgs {
    /// Run each student's program, with your rights. `{}` is the test's path; without it, the test
    /// is standard input
    #[arg(long, value_name = "COMMAND", value_parser = command, help_heading = "Programs")]
    pub run: Option<String>,
    /// Run this once before
    #[arg(long, value_name = "COMMAND", value_parser = command, requires = "run", help_heading = "Programs")]
    pub build: Option<String>,
    /// For each test [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "run", help_heading = "Programs")]
    pub timeout: Option<Duration>,
}

#[derive(Args)]
pub(super) struct PrintArgs {
    /// The size of a PDF's pages [default: a4]
    #[arg(long, value_parser = papers(), help_heading = "Printing")]
    pub paper: Option<Paper>,
    /// A TrueType or OpenType font, for names that ours lacks
    #[arg(long, value_name = "FILE", help_heading = "Printing")]
    pub font: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct AssignArgs {
    /// The folder to write to. It is never overwritten
    #[arg(long, value_name = "DIR")]
    pub into: PathBuf,
    /// The class: any roster that `grade` reads, or a name a line
    #[arg(long, value_name = "FILE", required_unless_present = "copies")]
    pub roster: Option<PathBuf>,
    /// In place of a roster, numbered copies with a line for the name
    #[arg(long, value_name = "N", conflicts_with = "roster")]
    pub copies: Option<NonZeroUsize>,
    /// What the pages are headed
    #[arg(long, value_name = "TEXT", default_value = "Sudoku")]
    pub title: String,
    /// The hardest technique that they need
    #[arg(long, value_name = "LEVEL", default_value = "easy", value_parser = levels(), help_heading = "Puzzles")]
    pub difficulty: Level,
    /// The grid's side, or a box's rows and columns; 4 and 6 suit young children [default: 9]
    #[arg(long, value_name = "N|RxC", help_heading = "Puzzles")]
    pub size: Option<Shape>,
    /// How many puzzles each student gets
    #[arg(long, value_name = "K", default_value = "1", help_heading = "Puzzles")]
    pub count: NonZeroUsize,
    /// Your own puzzle, in place of new ones. Repeatable
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["difficulty", "count"], help_heading = "Puzzles")]
    pub puzzle: Vec<PathBuf>,
    /// Give everyone the same puzzles
    #[arg(long, help_heading = "Puzzles")]
    pub same: bool,
    /// The same seed gives the same bytes [default: random]
    #[arg(long, value_name = "S", help_heading = "Puzzles")]
    pub seed: Option<u64>,
    /// Full marks [default: the roster's maximum at grading, else 100]
    #[arg(long, value_name = "N", help_heading = "Stored for grade")]
    pub points: Option<Points>,
    /// How an answer earns points
    #[arg(long, default_value = "pass", value_parser = scorings(), help_heading = "Stored for grade")]
    pub scoring: Scoring,
    /// How feedback is put
    #[arg(long, default_value = "plain", value_parser = wordings(), help_heading = "Stored for grade")]
    pub wording: Wording,
    #[command(flatten)]
    pub print: PrintArgs,
}

#[derive(Args)]
#[command(override_usage = "sudoku-check generate [OPTIONS] <TARGET>")]
#[command(group(ArgGroup::new("sized").args(["puzzles", "autograder"]).multiple(true)))]
#[command(group(ArgGroup::new("runs").arg("run").requires("autograder")))]
pub(super) struct GenerateArgs {
    /// The folder to write to; with --lines, --puzzles or --autograder, the file
    pub target: Option<PathBuf>,
    /// How many answers or puzzles
    #[arg(long, value_name = "N", required_unless_present_any = ["tests", "autograder"])]
    pub count: Option<u64>,
    /// The share of them that is wrong, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0.3", value_parser = share)]
    pub invalid: f64,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "S", default_value = "0")]
    pub seed: u64,
    /// Write one file with a grid a line
    #[arg(long)]
    pub lines: bool,
    /// Write unrelated puzzles, one a line, each with one solution. With --autograder, the list to solve
    #[arg(long, value_name = "FILE|DIR", num_args = 0..=1, default_missing_value = "", value_parser = optional_path(), conflicts_with = "invalid", help_heading = "Puzzles")]
    pub puzzles: Option<OptionalPath>,
    /// The hardest technique that they need [default: easy]
    #[arg(long, value_name = "LEVEL", value_parser = levels(), requires = "puzzles", help_heading = "Puzzles")]
    pub difficulty: Option<Level>,
    /// The grid's side, or a box's rows and columns such as 2x3 [default: 9]
    #[arg(long, value_name = "N|RxC", requires = "sized", help_heading = "Puzzles")]
    pub size: Option<Shape>,
    /// Write the built-in tests for a checker. With --autograder, your own
    #[arg(long, value_name = "DIR", num_args = 0..=1, default_missing_value = "", value_parser = optional_path(), conflicts_with_all = ["count", "invalid", "lines", "puzzles"], help_heading = "Programs")]
    pub tests: Option<OptionalPath>,
    /// Write a zip for Gradescope, with this program and the tests in it
    #[arg(long, requires = "run", conflicts_with_all = ["count", "invalid", "lines", "difficulty"], help_heading = "Programs")]
    pub autograder: bool,
    #[command(flatten)]
    pub program: ProgramArgs,
    /// Full marks [default: 100, or a point for each puzzle]
    #[arg(long, value_name = "N", requires = "autograder", help_heading = "Programs")]
    pub points: Option<Points>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum When {
    Auto,
    Always,
    Never,
}

impl When {
    pub(super) fn applies(self, automatically: impl FnOnce() -> bool) -> bool {
        self == When::Always || self == When::Auto && automatically()
    }
}

impl CommonArgs {
    /// The shape that `--size` names, or else the count of `--symbols`.
    pub(super) fn size(&self) -> Result<Option<Shape>, Stop> {
        let Some(count) = self.symbols.map(Symbols::len) else { return Ok(self.size) };
        match self.size.or_else(|| Shape::with_side(count).ok()) {
            Some(shape) if shape.side() == count => Ok(Some(shape)),
            Some(shape) => Err(Stop::Error(format!(
                "--symbols names {count} symbols, but the grid is {shape}"
            ))),
            None => Err(Stop::Error(format!(
                "--symbols names {count} symbols, and no grid with boxes has that side"
            ))),
        }
    }

    /// `None` is every core, which is also what 0 asks for.
    pub(super) fn threads(&self) -> Option<NonZeroUsize> {
        NonZeroUsize::new(self.threads?.min(MOST_THREADS))
    }

    pub(super) fn filter(&self) -> Result<Filter, Stop> {
        let filter = Filter::with_globs(&self.glob);
        filter.map_err(|error| Stop::Error(format!("--glob: {}", error.kind())))
    }

    pub(super) fn wants_progress(&self) -> bool {
        self.progress.applies(|| io::stderr().is_terminal() && allows_color())
    }
}

pub(super) fn allows_color() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}
