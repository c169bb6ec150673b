//! The words and numbers that options take.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::grade::model::{Criterion, Paper, Rubric, Terms};
use crate::grade::{Layout, Points, Scoring};
use crate::messages::{Language, Wording};
use crate::report::Format;
use crate::sudoku::logic::Level;

#[derive(Clone, Copy)]
pub(super) enum LayoutChoice {
    Auto,
    Named(Layout),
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

pub(super) fn formats() -> impl TypedValueParser<Value = Format> {
    one_of([
        ("text".into(), Format::Text),
        ("summary".into(), Format::Summary),
        ("csv".into(), Format::Csv),
        ("jsonl".into(), Format::Jsonl),
        ("html".into(), Format::Html),
        ("gradescope".into(), Format::Gradescope),
        ("junit".into(), Format::Junit),
    ])
}

pub(super) fn languages() -> impl TypedValueParser<Value = Language> {
    one_of(Language::all().map(|it| (PossibleValue::new(it.tag()), it)))
}

pub(super) fn wordings() -> impl TypedValueParser<Value = Wording> {
    let help = |wording| match wording {
        Wording::Technical => "ROW 4: 8 twice, no 9, counted from 0",
        Wording::Plain => "Row 5 has two 8s and no 9, counted from 1",
    };
    one_of(Wording::ALL.map(|it| (PossibleValue::new(it.word()).help(help(it)), it)))
}

pub(super) fn scorings() -> impl TypedValueParser<Value = Scoring> {
    let help = |scoring| match scoring {
        Scoring::Pass => "Full points for VALID, else 0",
        Scoring::Cells => {
            "The share of open cells that are right; needs a puzzle with one solution"
        }
        Scoring::Units => {
            "The share of rows, columns, blocks, cages and other clues that are full and unbroken"
        }
    };
    one_of(Scoring::ALL.map(|it| (PossibleValue::new(it.word()).help(help(it)), it)))
}

pub(super) fn separators() -> impl TypedValueParser<Value = &'static str> {
    one_of([("comma".into(), ","), ("space".into(), " "), ("none".into(), "")])
}

pub(super) fn visibilities() -> impl TypedValueParser<Value = &'static str> {
    one_of(["visible", "after_due_date", "after_published", "hidden"].map(|it| (it.into(), it)))
}

pub(super) fn rubric(text: &str) -> Result<Rubric, &'static str> {
    if text == "tests" {
        return Ok(Rubric(Vec::new()));
    }
    let mut parts = Vec::new();
    for part in text.split(',') {
        let (word, weight) =
            part.split_once('=').ok_or("expected tests, or parts such as rows=1,cols=1")?;
        let criterion = Criterion::ALL.into_iter().find(|it| it.word() == word.trim());
        let criterion = criterion.ok_or("the parts are rows, cols, blocks and verdict")?;
        let weight = weight.trim().parse().ok().filter(|it| (0.0..=1e6).contains(it));
        if parts.iter().any(|(earlier, _)| *earlier == criterion) {
            return Err("a part is named twice");
        }
        parts.push((criterion, weight.ok_or("a weight is a number from 0 to 1000000")?));
    }
    let has_weight = parts.iter().any(|(_, weight)| *weight > 0.0);
    has_weight.then_some(Rubric(parts)).ok_or("some part needs a weight above 0")
}

pub(super) fn papers() -> impl TypedValueParser<Value = Paper> {
    one_of(Paper::ALL.map(|paper| (paper.word().into(), paper)))
}

pub(super) fn levels() -> impl TypedValueParser<Value = Level> {
    let help = |level| match level {
        Level::Beginner => "The only place for a number in a box, with plenty of givens",
        Level::Easy => "Naked and hidden singles",
        Level::Medium => "Also pairs, and box and line intersections",
        Level::Hard => "Also triples, X-wings, swordfish and XY-wings",
        Level::Fiendish => "None of these suffices",
    };
    one_of(Level::ALL.map(|level| (PossibleValue::new(level.word()).help(help(level)), level)))
}

pub(super) fn layouts() -> impl TypedValueParser<Value = LayoutChoice> {
    let named = Layout::all().map(|layout| {
        (PossibleValue::new(layout.name()).help(layout.help()), LayoutChoice::Named(layout))
    });
    one_of([("auto".into(), LayoutChoice::Auto)].into_iter().chain(named))
}

pub(super) fn delimiter(text: &str) -> Result<u8, &'static str> {
    match text {
        "," | ";" | "|" | "\t" => Ok(text.as_bytes()[0]),
        "tab" | "\\t" => Ok(b'\t'),
        _ => Err("expected one of , ; | or tab"),
    }
}

pub(super) fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("expected a number from 0 to 1, such as 0.3")
}

pub(super) fn per_page(text: &str) -> Result<usize, &'static str> {
    let count = text.parse().ok().filter(|count| Terms::PER_PAGE.contains(count));
    count.ok_or("expected 1, 2, 3 or 4")
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

pub(super) fn score(text: &str) -> Result<Points, &'static str> {
    Points::of_score(text).ok_or("expected a score in points, such as 7.5")
}

pub(super) fn command(text: &str) -> Result<String, &'static str> {
    Some(text.to_owned()).filter(|it| !it.trim().is_empty()).ok_or("expected a command")
}

/// What may follow a flag.
#[derive(Clone)]
pub(super) struct OptionalPath(PathBuf);

impl OptionalPath {
    pub(super) fn path(&self) -> Option<&Path> {
        Some(&*self.0).filter(|path| !path.as_os_str().is_empty())
    }
}

pub(super) fn optional_path() -> impl TypedValueParser<Value = OptionalPath> {
    OsStringValueParser::new().map(|path| OptionalPath(path.into()))
}
