//! The command line.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use super::exit::Stop;
use crate::grade::{Layout, Points, Scoring};
use crate::read::Symbols;
use crate::report::Format;
use crate::sudoku::{Shape, Wording};
use crate::unpack::Filter;

const EXAMPLES: &str = "\
Checks Sudoku answers, and names every broken row, column and block.

Examples:
  sudoku-check answer.txt                    Check one file
  sudoku-check answer.txt --explain          Show where it went wrong
  sudoku-check answers/ -o report.csv        Check a folder or a zip
  solver | sudoku-check - -f summary         Check a program's output
  sudoku-check grade class.zip -p week3.txt  Grade a class";

const GRADE_EXAMPLES: &str = "\
Give each student one result, from an LMS download or a plain folder.

Examples:
  sudoku-check grade submissions.zip --puzzle week3.txt -o class.html
  sudoku-check grade submissions.zip --puzzle week3.txt --scoring cells \\
      --roster export.csv --gradebook upload.csv --feedback feedback.zip";

const GENERATE_EXAMPLES: &str = "\
Write sample answers, right and wrong. Nothing is overwritten.

Examples:
  sudoku-check generate samples --count 1000
  sudoku-check generate grids.txt --count 1000000 --lines";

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
    #[command(about = "Give each student in a class one result", long_about = GRADE_EXAMPLES)]
    Grade(Box<GradeArgs>),
    #[command(about = "Write sample answers", long_about = GENERATE_EXAMPLES)]
    Generate(GenerateArgs),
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
    /// Pass a grid when its verdict equals the note under it
    #[arg(long)]
    pub expect_notes: bool,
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
    /// Also write a report: .csv, .jsonl, .html or .txt. Repeatable
    #[arg(short, long, value_name = "FILE", help_heading = "Reports")]
    pub output: Vec<PathBuf>,
    /// The CSV delimiter; ';' suits spreadsheets that use decimal commas
    #[arg(long, value_name = "CHAR", default_value = ",", value_parser = delimiter, help_heading = "Reports")]
    pub delimiter: u8,
    /// How explanations, pages and feedback are put
    #[arg(long, default_value = "technical", value_parser = wordings(), help_heading = "Reports")]
    pub wording: Wording,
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
    /// How an answer earns points
    #[arg(long, default_value = "pass", value_parser = scorings())]
    pub scoring: Scoring,
    /// Full marks [default: the roster's maximum, else 100]
    #[arg(long, value_name = "N")]
    pub points: Option<Points>,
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
    /// Write an explanation for each student, to a new folder or a .zip
    #[arg(long, value_name = "PATH", help_heading = "Reports")]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Args)]
pub(super) struct GenerateArgs {
    /// The folder to write to; with --lines, the file
    pub target: PathBuf,
    /// How many answers
    #[arg(long, value_name = "N")]
    pub count: u64,
    /// The share of them that is wrong, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value = "0.3", value_parser = share)]
    pub invalid: f64,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "S", default_value = "0")]
    pub seed: u64,
    /// Write one file with a grid a line
    #[arg(long)]
    pub lines: bool,
}

#[derive(Clone, Copy)]
pub(super) enum LayoutChoice {
    Auto,
    Named(Layout),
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

/// Parses one of these words. The library's types know nothing of clap, so that its API does not
/// change with clap's.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (PossibleValue, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices = Vec::from_iter(choices);
    let words = PossibleValuesParser::new(choices.iter().map(|(word, _)| word.clone()));
    words.map(move |chosen| {
        let found = choices.iter().find(|(word, _)| word.get_name() == chosen);
        found.expect("clap lets only these words through").1
    })
}

fn formats() -> impl TypedValueParser<Value = Format> {
    one_of([
        ("text".into(), Format::Text),
        ("summary".into(), Format::Summary),
        ("csv".into(), Format::Csv),
        ("jsonl".into(), Format::Jsonl),
        ("html".into(), Format::Html),
    ])
}

fn wordings() -> impl TypedValueParser<Value = Wording> {
    let word = |word, help| PossibleValue::new(word).help(help);
    one_of([
        (word("technical", "ROW 4: 8 twice, no 9, counted from 0"), Wording::Technical),
        (word("plain", "Row 5 has two 8s and no 9, counted from 1"), Wording::Plain),
    ])
}

fn scorings() -> impl TypedValueParser<Value = Scoring> {
    let word = |word, help| PossibleValue::new(word).help(help);
    let cells = "The share of open cells that are right; needs a puzzle with one solution";
    let units =
        "The share of rows, columns, blocks, diagonals and cages that are full and unbroken";
    one_of([
        (word("pass", "Full points for VALID, else 0"), Scoring::Pass),
        (word("cells", cells), Scoring::Cells),
        (word("units", units), Scoring::Units),
    ])
}

fn layouts() -> impl TypedValueParser<Value = LayoutChoice> {
    let named = Layout::all().map(|layout| {
        (PossibleValue::new(layout.name()).help(layout.help()), LayoutChoice::Named(layout))
    });
    one_of([("auto".into(), LayoutChoice::Auto)].into_iter().chain(named))
}

fn delimiter(text: &str) -> Result<u8, &'static str> {
    match text {
        "," | ";" | "|" | "\t" => Ok(text.as_bytes()[0]),
        "tab" | "\\t" => Ok(b'\t'),
        _ => Err("expected one of , ; | or tab"),
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("expected a number from 0 to 1, such as 0.3")
}
