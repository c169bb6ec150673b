//! The command line.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, ValueHint};

use super::exit::Stop;
use super::values::{
    LayoutChoice, OptionalPath, command, delimiter, formats, languages, layouts, levels,
    optional_path, papers, per_page, rubric, score, scorings, seconds, separators, share,
    visibilities, wordings,
};
use crate::grade::model::Paper;
use crate::grade::model::Rubric;
use crate::grade::{Points, Scoring};
use crate::messages::{Language, Wording};
use crate::read::Symbols;
use crate::report::Format;
use crate::sudoku::Shape;
use crate::sudoku::logic::Level;
use crate::unpack::Filter;

/// Examples lead. They go in `before_help`, since a command's `about` is also its line in the list
/// of commands.
const LAYOUT: &str = "\
{about-with-newline}
{before-help}{usage-heading} {usage}

{all-args}{after-help}";

const EXAMPLES: &str = "\
Examples:
  sudoku-check answer.txt --explain          Show where one answer went wrong
  sudoku-check answers/ -o report.csv        Check a folder or a zip
  solver | sudoku-check - -f summary         Check a program's output
  sudoku-check grade class.zip -p week3.txt  Grade a class
  sudoku-check assign --into w3 --copies 30  Set a puzzle for each student";

const GRADE_EXAMPLES: &str = "\
Examples:
  sudoku-check grade class.zip --puzzle week3.txt -o class.html
  sudoku-check grade class.zip --puzzle week3.txt --scoring cells \\
      --roster export.csv --gradebook upload.csv --feedback feedback.zip
  sudoku-check grade scans.pdf --assignment week3/assignment.toml
  sudoku-check grade class.zip --run 'python3 check.py {}'";

const GRADE_MORE_EXAMPLES: &str = "\
More examples:
  sudoku-check grade class.zip --build make --run ./solve --puzzles set.txt
  sudoku-check grade class.zip -p week3.txt --corrections-template fixes.csv
  sudoku-check grade class.zip -p week3.txt --corrections fixes.csv

Exit codes: 0 graded; 1 someone is below --fail-under; 2 an error.";

const ASSIGN_EXAMPLES: &str = "\
Examples:
  sudoku-check assign --into week3 --roster class.csv --difficulty easy
  sudoku-check assign --into week4 --copies 30 --puzzle killer.toml
  sudoku-check grade class.zip --assignment week3/assignment.toml";

const GENERATE_EXAMPLES: &str = "\
Examples:
  sudoku-check generate samples --count 1000
  sudoku-check generate grids.txt --count 1000000 --lines
  sudoku-check generate puzzles.txt --count 100 --puzzles --difficulty hard
  sudoku-check generate tests --tests --seed 7
  sudoku-check generate grader.zip --autograder --run 'python3 check.py {}'";

const EXIT_CODES: &str = "\
Rows, columns and blocks count from 0.
Exit codes: 0 all valid; 1 any invalid, incomplete or malformed; 2 an error.";

// The headings of the help, which come in the order of their first options. `-h` leaves out what
// has `hide_short_help`, so that it fits a screen.
const AGAINST: &str = "What to check against";
const ANSWERS: &str = "Sample answers";
const CLASS: &str = "The homework";
const CORRECTIONS: &str = "Your corrections";
const COUNT: &str = "Count and seed";
const FEEDBACK: &str = "Feedback";
const FILES: &str = "Input files";
const GRADEBOOK: &str = "Gradebook";
const PRINTING: &str = "Printing";
const PROGRAMS: &str = "Students' programs";
const PUZZLES: &str = "Puzzles";
const RECORDS: &str = "Records in CSV, sheets and JSON";
const REPORTS: &str = "Reports";
const SCORES: &str = "Scores";
const STORED: &str = "Stored for grade";
const TERMINAL: &str = "Threads and terminal";

/// More threads than this only cost memory and descriptors.
const MOST_THREADS: usize = 256;

#[derive(Parser)]
#[command(version, about = "Checks Sudoku answers, and names every broken row, column and block")]
#[command(help_template = LAYOUT, before_help = EXAMPLES, after_help = EXIT_CODES)]
#[command(max_term_width = 100)]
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
    /// Grade a class's answers or programs, with one result for each student
    #[command(help_template = LAYOUT, before_help = GRADE_EXAMPLES)]
    #[command(after_long_help = GRADE_MORE_EXAMPLES)]
    Grade(Box<GradeArgs>),
    /// Set homework, with a different, equally hard puzzle for each student
    #[command(help_template = LAYOUT, before_help = ASSIGN_EXAMPLES)]
    Assign(Box<AssignArgs>),
    /// Write sample answers, puzzles, tests or an autograder
    #[command(help_template = LAYOUT, before_help = GENERATE_EXAMPLES)]
    Generate(Box<GenerateArgs>),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(super) struct CheckArgs {
    /// Files, folders and archives; `-` is standard input
    #[arg(value_name = "PATH", required_unless_present = "files_from")]
    pub paths: Vec<PathBuf>,
    /// The puzzle that the answers must solve
    #[arg(short, long, value_name = "FILE", help_heading = AGAINST)]
    pub puzzle: Option<PathBuf>,
    /// Pass a grid when its verdict equals the note under it, as in a test case
    #[arg(long, help_heading = AGAINST, hide_short_help = true, display_order = 100)]
    pub expect_notes: bool,
    /// Say what is broken and which cells to change
    #[arg(long, help_heading = FEEDBACK)]
    pub explain: bool,
    /// Give the next step in an unfinished grid
    #[arg(long, help_heading = FEEDBACK)]
    pub hint: bool,
    #[command(flatten)]
    pub common: CommonArgs,
    /// List only the grids that are not valid
    #[arg(long, help_heading = REPORTS)]
    pub failures: bool,
    /// Add the columns `grid` and `unsure`: each grid as it was read, and its unclear cells
    #[arg(long, help_heading = REPORTS, hide_short_help = true)]
    pub grids: bool,
    /// Take paths from a list, one a line; `-` is standard input
    #[arg(long, value_name = "FILE", help_heading = FILES, hide_short_help = true)]
    pub files_from: Option<PathBuf>,
    /// The paths in that list are separated by NUL
    #[arg(short = '0', requires = "files_from", help_heading = FILES, hide_short_help = true)]
    pub null: bool,
    /// Include hidden files
    #[arg(long, help_heading = FILES, hide_short_help = true)]
    pub hidden: bool,
    /// Follow symbolic links
    #[arg(short = 'L', long, help_heading = FILES, hide_short_help = true)]
    pub follow: bool,
    /// Give each record one result, from this field
    #[arg(long, value_name = "NAME", help_heading = RECORDS, hide_short_help = true)]
    pub answer_field: Option<String>,
    /// The field with the givens that the record's answer must keep
    #[arg(long, value_name = "NAME", help_heading = RECORDS, hide_short_help = true)]
    pub puzzle_field: Option<String>,
    /// The field to report in a last column, `id`
    #[arg(long, value_name = "NAME", help_heading = RECORDS, hide_short_help = true)]
    pub id_field: Option<String>,
}

#[derive(Args)]
pub(super) struct CommonArgs {
    /// The grid's side, 4 to 36, or a box such as 2x3 [default: 9]
    ///
    /// With auto, each record's puzzle, or else each grid, gives its own size. grade has no auto.
    #[arg(long, value_name = "N|RxC", help_heading = AGAINST)]
    size: Option<Size>,
    /// The letters or digits that stand for 1, 2 and so on, such as 012345678
    #[arg(long, value_name = "CHARS", help_heading = AGAINST, hide_short_help = true)]
    pub symbols: Option<Symbols>,
    /// How explanations, pages and letters are worded [default: technical, or an assignment's own]
    #[arg(long, value_parser = wordings(), help_heading = FEEDBACK, hide_short_help = true)]
    pub wording: Option<Wording>,
    /// The language of explanations, pages and letters [default: en, or an assignment's own]
    ///
    /// Any but English brings plain wording. Verdicts and report columns are always English.
    #[arg(long, value_parser = languages(), help_heading = FEEDBACK, hide_short_help = true)]
    pub language: Option<Language>,
    /// Write a report to a .csv, .jsonl, .html or .txt file
    ///
    /// For grade, .xml is JUnit and .json is Gradescope. Repeatable.
    #[arg(short, long, value_name = "FILE", help_heading = REPORTS)]
    pub output: Vec<PathBuf>,
    /// Let an output replace a file that this program did not write
    ///
    /// This run's inputs, filled-in corrections and assignments are never replaced.
    #[arg(long, help_heading = REPORTS, hide_short_help = true)]
    pub force: bool,
    /// What to print [default: text, or summary with -o]
    ///
    /// The formats gradescope and junit are only for grade.
    #[arg(short, long, value_parser = formats(), help_heading = REPORTS)]
    pub format: Option<Format>,
    /// The CSV delimiter; ';' suits spreadsheets that use decimal commas
    #[arg(long, value_name = "CHAR", default_value = ",", value_parser = delimiter)]
    #[arg(help_heading = REPORTS, hide_short_help = true)]
    pub delimiter: u8,
    /// Choose files by pattern; `!GLOB` excludes. Repeatable
    #[arg(short, long, help_heading = FILES, hide_short_help = true)]
    glob: Vec<String>,
    /// How many threads to use [default: every core]
    #[arg(short = 'j', long, value_name = "N", help_heading = TERMINAL, hide_short_help = true)]
    threads: Option<usize>,
    /// Show a progress bar on standard error
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    #[arg(help_heading = TERMINAL, hide_short_help = true)]
    pub progress: When,
    /// Use colour
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    #[arg(help_heading = TERMINAL, hide_short_help = true)]
    pub color: When,
}

#[derive(Args)]
pub(super) struct GradeArgs {
    /// An LMS's download, a form's responses, a scanned pile or a folder
    ///
    /// A download may be zipped or unpacked. A plain folder has a file, folder or zip for each
    /// student.
    #[arg(value_hint = ValueHint::AnyPath)]
    pub submissions: PathBuf,
    /// The puzzle that was set. Repeat it for several
    ///
    /// Points are split equally between them.
    #[arg(short, long, value_name = "FILE", help_heading = AGAINST)]
    pub puzzle: Vec<PathBuf>,
    /// A file or folder of puzzles, worth a point each. With --run, the programs must solve them
    #[arg(long, value_name = "FILE|DIR", conflicts_with_all = ["puzzle", "assignment"])]
    #[arg(help_heading = AGAINST, hide_short_help = true)]
    pub puzzles: Option<PathBuf>,
    /// What `assign` wrote, with each student's own puzzle
    #[arg(long, value_name = "FILE", conflicts_with_all = ["puzzle", "run"])]
    #[arg(help_heading = AGAINST)]
    pub assignment: Option<PathBuf>,
    /// How an answer earns points [default: pass]
    #[arg(long, value_parser = scorings(), help_heading = SCORES)]
    pub scoring: Option<Scoring>,
    /// Full marks [default: the roster's maximum, else 100]
    #[arg(long, value_name = "N", help_heading = SCORES, hide_short_help = true)]
    pub points: Option<Points>,
    /// Give 0 to students who sent nothing
    #[arg(long, help_heading = SCORES, hide_short_help = true)]
    pub zero_missing: bool,
    /// Exit with 1 if anyone scores less than this, or is not scored
    #[arg(long, value_name = "SCORE", value_parser = score)]
    #[arg(help_heading = SCORES, hide_short_help = true)]
    pub fail_under: Option<Points>,
    /// The LMS's gradebook export, or any class list
    ///
    /// A class list is a CSV or spreadsheet with names, ids or email addresses, or a name a line.
    #[arg(long, value_name = "FILE", help_heading = GRADEBOOK)]
    pub roster: Option<PathBuf>,
    /// The roster's column of names, by its title or its number from 1
    ///
    /// Repeat it for a first and a last name.
    #[arg(long, value_name = "TITLE", requires = "roster")]
    #[arg(help_heading = GRADEBOOK, hide_short_help = true)]
    pub name_column: Vec<String>,
    /// Write the roster back with the marks, ready to upload
    #[arg(long, value_name = "FILE", requires = "roster", help_heading = GRADEBOOK)]
    pub gradebook: Option<PathBuf>,
    /// The header of the column that takes the marks, or a part of it
    #[arg(long, value_name = "TEXT", requires = "roster")]
    #[arg(help_heading = GRADEBOOK, hide_short_help = true)]
    pub column: Option<String>,
    /// Add a column of this title for the marks, to a class list of your own
    #[arg(long, value_name = "TITLE", requires = "gradebook", conflicts_with = "column")]
    #[arg(help_heading = GRADEBOOK, hide_short_help = true)]
    pub new_column: Option<String>,
    /// Replace numbers that are already in that column
    #[arg(long, help_heading = GRADEBOOK, hide_short_help = true)]
    pub overwrite: bool,
    /// Write each student a letter, to a new folder, .zip or .pdf
    #[arg(long, value_name = "PATH", help_heading = FEEDBACK)]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub print: PrintArgs,
    /// Write a CSV to fill in, with a row for everyone who needs a look
    #[arg(long, value_name = "FILE", help_heading = CORRECTIONS, hide_short_help = true)]
    pub corrections_template: Option<PathBuf>,
    /// Apply such a file of your own marks, comments and readings
    #[arg(long, value_name = "FILE", help_heading = CORRECTIONS, hide_short_help = true)]
    pub corrections: Option<PathBuf>,
    #[command(flatten)]
    pub program: ProgramArgs,
    /// The grids to try a checker on [default: the built-in tests]
    #[arg(long, value_name = "DIR", requires = "run", conflicts_with_all = ["puzzle", "puzzles"])]
    #[arg(help_heading = PROGRAMS, hide_short_help = true)]
    pub tests: Option<PathBuf>,
    /// For the autograder: the id of a user who owns nothing, to run programs as
    #[arg(long, value_name = "UID", requires = "run", hide = true)]
    pub run_as: Option<u32>,
    /// For the autograder: no program runs once this time has passed
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "run", hide = true)]
    pub finish_within: Option<Duration>,
    #[command(flatten)]
    pub common: CommonArgs,
    /// How the download is laid out
    #[arg(long, default_value = "auto", value_parser = layouts())]
    #[arg(help_heading = FILES, hide_short_help = true)]
    pub layout: LayoutChoice,
    /// Which assignment of a Teams download to grade
    #[arg(long, value_name = "NAME", help_heading = FILES, hide_short_help = true)]
    pub task: Option<String>,
    /// The column of a form's responses that holds the answer
    #[arg(long, value_name = "NAME", help_heading = FILES, hide_short_help = true)]
    pub answer_field: Option<String>,
    /// The column of a form's responses that says who it is
    #[arg(long, value_name = "NAME", help_heading = FILES, hide_short_help = true)]
    pub id_field: Option<String>,
}

#[derive(Args)]
pub(super) struct ProgramArgs {
    /// Run each student's program on each test, in a sandbox
    ///
    /// auto builds and runs Python, C, C++, Java and C#, and finds how each program takes its grid.
    /// In a command of your own, `{}` is the test's path; without it, the test is standard input.
    #[arg(long, value_name = "auto|COMMAND", value_parser = command, help_heading = PROGRAMS)]
    pub run: Option<String>,
    /// Build each student's program with this command first
    #[arg(long, value_name = "COMMAND", value_parser = command, requires = "run")]
    #[arg(help_heading = PROGRAMS, hide_short_help = true)]
    pub build: Option<String>,
    /// What earns a checker its mark [default: rows=40,cols=40,blocks=20]
    ///
    /// The parts are rows, cols, blocks and verdict, and their weights are relative. With `tests`,
    /// each test has an equal share.
    #[arg(long, value_name = "PART=N,...", value_parser = rubric, requires = "run", conflicts_with = "puzzles")]
    #[arg(help_heading = PROGRAMS, hide_short_help = true)]
    pub rubric: Option<Rubric>,
    /// What stands between the digits of the built-in tests [default: comma]
    #[arg(long, value_parser = separators(), conflicts_with = "puzzles")]
    #[arg(help_heading = PROGRAMS, hide_short_help = true)]
    pub separator: Option<&'static str>,
    /// When Gradescope shows the tests to students [default: visible]
    #[arg(long, value_name = "WHEN", value_parser = visibilities(), requires = "run")]
    #[arg(help_heading = PROGRAMS, hide_short_help = true)]
    pub visibility: Option<&'static str>,
    /// The time allowed for each test [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "run")]
    #[arg(help_heading = PROGRAMS, hide_short_help = true)]
    pub timeout: Option<Duration>,
    /// A file or folder that programs may read, besides those that the commands name. Repeatable
    #[arg(long, value_name = "PATH", requires = "run")]
    #[arg(help_heading = PROGRAMS, hide_short_help = true)]
    pub allow: Vec<PathBuf>,
    /// Run programs with all of your rights, as in a container or on a spare machine
    #[arg(long, requires = "run", help_heading = PROGRAMS, hide_short_help = true)]
    pub no_sandbox: bool,
}

#[derive(Args)]
pub(super) struct PrintArgs {
    /// The size of a PDF's pages [default: a4, or an assignment's own]
    #[arg(long, value_parser = papers(), help_heading = PRINTING, hide_short_help = true)]
    pub paper: Option<Paper>,
    /// A TrueType or OpenType font to print in, before the built-in one and the system's
    #[arg(long, value_name = "FILE", help_heading = PRINTING, hide_short_help = true)]
    pub font: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct AssignArgs {
    /// A new or empty folder for the worksheets, forms, spreadsheets and key
    #[arg(long, value_name = "DIR", help_heading = CLASS)]
    pub into: PathBuf,
    /// The class: a gradebook export, or a name on each line
    #[arg(long, value_name = "FILE", required_unless_present = "copies", help_heading = CLASS)]
    pub roster: Option<PathBuf>,
    /// The roster's column of names, by its title or its number from 1
    ///
    /// Repeat it for a first and a last name.
    #[arg(long, value_name = "TITLE", requires = "roster")]
    #[arg(help_heading = CLASS, hide_short_help = true)]
    pub name_column: Vec<String>,
    /// The roster's column of each student's difficulty [default: one called level or difficulty]
    ///
    /// Give its title, or its number from 1. An empty cell gets --difficulty.
    #[arg(long, value_name = "TITLE", requires = "roster", conflicts_with_all = ["puzzle", "copies"])]
    #[arg(help_heading = CLASS, hide_short_help = true)]
    pub level_column: Option<String>,
    /// Take no difficulty from the roster, as when its Level is a year group
    #[arg(long, conflicts_with = "level_column", help_heading = CLASS, hide_short_help = true)]
    pub no_levels: bool,
    /// Add so many copies with a line for the name, at --difficulty
    #[arg(long, value_name = "N", conflicts_with = "copies")]
    #[arg(help_heading = CLASS, hide_short_help = true)]
    pub spare: Option<usize>,
    /// Make numbered copies, in place of a roster
    #[arg(long, value_name = "N", conflicts_with = "roster", help_heading = CLASS)]
    pub copies: Option<NonZeroUsize>,
    /// The heading of each page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku", help_heading = CLASS)]
    pub title: String,
    /// The language of all that students get, here and from grade
    #[arg(long, default_value = "en", value_parser = languages(), help_heading = CLASS)]
    pub language: Language,
    /// Your own words above the puzzles, in place of the rules
    #[arg(long, value_name = "TEXT", help_heading = CLASS, hide_short_help = true)]
    pub instructions: Option<String>,
    /// How hard the puzzles are
    #[arg(long, value_name = "LEVEL", default_value = "easy", value_parser = levels())]
    #[arg(help_heading = PUZZLES)]
    pub difficulty: Level,
    /// The grid's side; 4 and 6 suit young children [default: 9]
    ///
    /// A box's rows and columns, such as 2x3, also name a size.
    #[arg(long, value_name = "N|RxC", help_heading = PUZZLES)]
    pub size: Option<Shape>,
    /// How many puzzles each student gets
    #[arg(long, value_name = "K", default_value = "1", help_heading = PUZZLES)]
    pub count: NonZeroUsize,
    /// Your own puzzle, in place of new ones. Repeatable
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["difficulty", "count"])]
    #[arg(help_heading = PUZZLES)]
    pub puzzle: Vec<PathBuf>,
    /// Give everyone the same puzzles
    #[arg(long, help_heading = PUZZLES)]
    pub same: bool,
    /// The same seed gives the same bytes [default: random]
    #[arg(long, value_name = "S", help_heading = PUZZLES, hide_short_help = true)]
    pub seed: Option<u64>,
    /// Full marks [default: the roster's maximum at grading, else 100]
    #[arg(long, value_name = "N", help_heading = STORED, hide_short_help = true)]
    pub points: Option<Points>,
    /// How an answer earns points
    #[arg(long, default_value = "pass", value_parser = scorings())]
    #[arg(help_heading = STORED, hide_short_help = true)]
    pub scoring: Scoring,
    /// How feedback is worded
    #[arg(long, default_value = "plain", value_parser = wordings())]
    #[arg(help_heading = STORED, hide_short_help = true)]
    pub wording: Wording,
    /// How many of a student's puzzles share a page [default: four 4x4s, two 6x6s, else one]
    #[arg(long, value_name = "N", value_parser = per_page)]
    #[arg(help_heading = PRINTING, hide_short_help = true)]
    pub per_page: Option<usize>,
    #[command(flatten)]
    pub print: PrintArgs,
}

#[derive(Args)]
#[command(override_usage = "sudoku-check generate [OPTIONS] <TARGET>")]
#[command(group(ArgGroup::new("sized").args(["puzzles", "autograder"]).multiple(true)))]
#[command(group(ArgGroup::new("runs").arg("run").requires("autograder")))]
pub(super) struct GenerateArgs {
    /// The folder to write; with --lines, --puzzles or --autograder, the file
    ///
    /// Nothing is ever overwritten.
    pub target: Option<PathBuf>,
    /// How many answers or puzzles
    #[arg(long, value_name = "N", required_unless_present_any = ["tests", "autograder"])]
    #[arg(help_heading = COUNT)]
    pub count: Option<u64>,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "S", default_value = "0", help_heading = COUNT)]
    pub seed: u64,
    /// The share of the answers that is wrong, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0.3", value_parser = share)]
    #[arg(help_heading = ANSWERS)]
    pub invalid: f64,
    /// Write one file, with a grid on each line
    #[arg(long, help_heading = ANSWERS)]
    pub lines: bool,
    /// Write puzzles with one solution, one on each line
    ///
    /// With --autograder, it names the list that the students' programs must solve.
    #[arg(long, value_name = "FILE|DIR", num_args = 0..=1, default_missing_value = "", value_parser = optional_path(), conflicts_with = "invalid")]
    #[arg(help_heading = PUZZLES)]
    pub puzzles: Option<OptionalPath>,
    /// How hard the puzzles are [default: easy]
    #[arg(long, value_name = "LEVEL", value_parser = levels(), requires = "puzzles")]
    #[arg(help_heading = PUZZLES)]
    pub difficulty: Option<Level>,
    /// The grid's side, or a box such as 2x3 [default: 9]
    #[arg(long, value_name = "N|RxC", requires = "sized", help_heading = PUZZLES)]
    pub size: Option<Shape>,
    /// Write the built-in tests for a checker
    ///
    /// With --autograder, it names your own tests.
    #[arg(long, value_name = "DIR", num_args = 0..=1, default_missing_value = "", value_parser = optional_path(), conflicts_with_all = ["count", "invalid", "lines", "puzzles"])]
    #[arg(help_heading = PROGRAMS)]
    pub tests: Option<OptionalPath>,
    /// Write a zip for Gradescope, with this program and the tests
    #[arg(long, requires = "run", conflicts_with_all = ["count", "invalid", "lines", "difficulty"])]
    #[arg(help_heading = PROGRAMS)]
    pub autograder: bool,
    #[command(flatten)]
    pub program: ProgramArgs,
    /// The autograder's full marks [default: 100, or a point for each puzzle]
    #[arg(long, value_name = "N", requires = "autograder")]
    #[arg(help_heading = PROGRAMS, hide_short_help = true)]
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Size {
    Auto,
    Fixed(Shape),
}

impl std::str::FromStr for Size {
    type Err = <Shape as std::str::FromStr>::Err;

    fn from_str(text: &str) -> Result<Size, Self::Err> {
        if text == "auto" { Ok(Size::Auto) } else { text.parse().map(Size::Fixed) }
    }
}

impl CommonArgs {
    pub(super) fn is_any_size(&self) -> bool {
        self.size == Some(Size::Auto) && self.symbols.is_none()
    }

    /// The shape that `--size` names, or else the count of `--symbols`.
    pub(super) fn size(&self) -> Result<Option<Shape>, Stop> {
        let size = if let Some(Size::Fixed(shape)) = self.size { Some(shape) } else { None };
        let Some(count) = self.symbols.map(Symbols::len) else { return Ok(size) };
        match size.or_else(|| Shape::with_side(count).ok()) {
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
