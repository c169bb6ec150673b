//! Homework that gives each student a puzzle of their own.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::{GivensIndex, Points, Scoring, occurrences};
use crate::messages::{Language, Wording};
use crate::sudoku::logic::Level;
use crate::sudoku::{DerivedPuzzle, Grid, Shape};
use crate::text::{joined, printable, without_accents, word_keys};

#[derive(Debug, PartialEq)]
pub(crate) struct Homework {
    /// Tells its worksheets from those of any other.
    pub id: String,
    pub terms: Terms,
    /// One for each puzzle that a student gets. There is at least one.
    pub tasks: Vec<Task>,
    /// Numbered from 1 wherever a person sees them. There is at least one.
    pub copies: Vec<Handout>,
    /// The layout whose own export the holders are from.
    pub roster_system: Option<String>,
    pub lookup: Lookup,
}

/// What saves each student's work a search through all copies. Each part is built when first needed.
#[derive(Debug, Default)]
pub(crate) struct Lookup {
    tables: OnceLock<Tables>,
    /// For each copy, whether its holder has one.
    has_a_namesake: OnceLock<Vec<bool>>,
    spares: OnceLock<Vec<usize>>,
}

#[derive(Debug)]
struct Tables {
    /// For each task and derived puzzle.
    copies: Vec<Vec<Vec<usize>>>,
    /// Each task and derived puzzle, in the order in which `givens` has them.
    puzzles: Vec<(usize, usize)>,
    givens: Option<GivensIndex>,
}

/// It says nothing that the rest of a homework does not.
impl PartialEq for Lookup {
    fn eq(&self, _: &Lookup) -> bool {
        true
    }
}

/// What the teacher chose, beside the puzzles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Terms {
    pub title: String,
    pub points: Option<Points>,
    pub scoring: Scoring,
    pub wording: Wording,
    pub language: Language,
    pub paper: Paper,
    /// The teacher's words, in place of the rules as we word them.
    pub instructions: Option<String>,
    /// How many of a student's puzzles share a page. `None` is the usual number for their size.
    pub per_page: Option<usize>,
}

impl Terms {
    pub(crate) const PER_PAGE: RangeInclusive<usize> = 1..=4;

    /// What the teacher typed, with its lines, but with nothing that a sheet cannot show.
    pub(crate) fn instructions_from(typed: &str) -> Option<String> {
        let lines = typed.trim().lines().map(|line| joined(line.split_whitespace(), " "));
        let lines = lines.map(|line| printable(&line).into_owned());
        Some(joined(lines, "\n")).filter(|text| !text.is_empty())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "app", serde(rename_all = "lowercase"))]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Task {
    /// One for each tier. There is at least one.
    pub masters: Vec<Master>,
    /// Of all masters in turn. Copies of one tier share one where there are too few.
    pub derived_puzzles: Vec<DerivedPuzzle>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Master {
    pub derived: DerivedPuzzle,
    /// Where it has one solution.
    pub level: Option<Level>,
}

/// One copy of the homework.
#[derive(Debug, PartialEq)]
pub(crate) struct Handout {
    /// Where the first copy has one, each that has none is a spare.
    pub holder: Option<Holder>,
    /// The copies of one tier have the same masters. A class has a tier for each of its levels.
    pub tier: usize,
    /// For each task, which of its derived puzzles.
    pub derived_puzzles: Vec<usize>,
}

/// A student, as the roster had them. A text is empty where it had none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Holder {
    /// Whole, or as a first and a last name.
    pub name_parts: Vec<String>,
    pub id: String,
    /// What the export wrote before the id, such as `Participant `.
    pub id_prefix: String,
    /// With any email addresses.
    pub other_ids: Vec<String>,
    pub group: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Holders {
    /// There is at least one.
    pub all: Vec<Holder>,
    /// For each, where the list gives levels.
    pub levels: Vec<Option<Level>>,
    /// The layout whose own export they are from.
    pub system: Option<String>,
}

impl Homework {
    pub(crate) fn shape(&self) -> Shape {
        self.master(0, 0).puzzle.shape()
    }

    pub(crate) fn is_by_name(&self) -> bool {
        self.copies[0].holder.is_some()
    }

    /// Whether it has no name on it, though others have.
    pub(crate) fn is_spare(&self, copy: usize) -> bool {
        self.is_by_name() && self.copies[copy].holder.is_none()
    }

    /// In ascending order.
    pub(crate) fn spares(&self) -> &[usize] {
        let find = || (0..self.copies.len()).filter(|&copy| self.is_spare(copy)).collect();
        self.lookup.spares.get_or_init(find)
    }

    /// A copy's number, with zeros before it so that names sort by it.
    pub(crate) fn padded_number(&self, copy: usize) -> String {
        format!("{:01$}", copy + 1, self.copies.len().to_string().len())
    }

    /// A copy's holder, and an id of theirs if another has the same name.
    pub(crate) fn holder(&self, copy: usize) -> Option<(&Holder, Option<&String>)> {
        let have_namesakes = self.lookup.has_a_namesake.get_or_init(|| {
            let key = |copy: &Handout| copy.holder.as_ref().map(Holder::namesake_key);
            let keys = Vec::from_iter(self.copies.iter().map(key));
            let counts = occurrences(keys.iter());
            keys.iter().map(|key| counts[key] > 1).collect()
        });
        let holder = self.copies[copy].holder.as_ref()?;
        Some((holder, holder.ids().next().filter(|_| have_namesakes[copy])))
    }

    /// That, as a sheet shows it.
    pub(crate) fn label(&self, copy: usize) -> Option<String> {
        let (holder, id) = self.holder(copy)?;
        Some(id.map_or_else(|| holder.label(), |id| format!("{} ({id})", holder.label())))
    }

    /// For each copy.
    pub(crate) fn holders(&self) -> impl Iterator<Item = Option<(&Holder, Option<&String>)>> {
        (0..self.copies.len()).map(|copy| self.holder(copy))
    }

    pub(crate) fn derived(&self, copy: usize, task: usize) -> &DerivedPuzzle {
        &self.tasks[task].derived_puzzles[self.copies[copy].derived_puzzles[task]]
    }

    /// What the copy's puzzle was derived from.
    pub(crate) fn master(&self, copy: usize, task: usize) -> &DerivedPuzzle {
        &self.tasks[task].masters[self.copies[copy].tier].derived
    }

    pub(crate) fn has_several_tiers(&self) -> bool {
        self.tasks[0].masters.len() > 1
    }

    /// How hard the copy's puzzle is, where it has one solution.
    pub(crate) fn level(&self, copy: usize, task: usize) -> Option<Level> {
        self.tasks[task].masters[self.copies[copy].tier].level
    }

    /// In ascending order.
    pub(crate) fn copies_with(&self, task: usize, derived: usize) -> &[usize] {
        &self.tables().copies[task][derived]
    }

    /// Each task and derived puzzle.
    pub(crate) fn puzzles(&self) -> &[(usize, usize)] {
        &self.tables().puzzles
    }

    /// Of those, the ones whose givens the grid keeps but for a slip, where that is quick to say.
    pub(crate) fn puzzles_near(&self, grid: &Grid) -> Vec<(usize, usize)> {
        let Tables { puzzles, givens, .. } = self.tables();
        givens.iter().flat_map(|index| index.near(grid)).map(|at| puzzles[at]).collect()
    }

    fn tables(&self) -> &Tables {
        self.lookup.tables.get_or_init(|| {
            let for_each_derived = |task: &Task| vec![Vec::new(); task.derived_puzzles.len()];
            let mut copies = Vec::from_iter(self.tasks.iter().map(for_each_derived));
            for (copy, handout) in self.copies.iter().enumerate() {
                handout
                    .derived_puzzles
                    .iter()
                    .enumerate()
                    .for_each(|(task, &derived)| copies[task][derived].push(copy));
            }
            let of_task = |(at, task): (usize, &Task)| {
                (0..task.derived_puzzles.len()).map(move |derived| (at, derived))
            };
            let puzzles = Vec::from_iter(self.tasks.iter().enumerate().flat_map(of_task));
            let givens = puzzles
                .iter()
                .map(|&(task, derived)| self.tasks[task].derived_puzzles[derived].puzzle.givens());
            Tables { givens: GivensIndex::new(givens), copies, puzzles }
        })
    }
}

impl Handout {
    pub(crate) fn group(&self) -> Option<&str> {
        self.holder.as_ref().map(|it| &*it.group).filter(|group| !group.is_empty())
    }
}

impl Holder {
    pub(crate) fn name(&self) -> String {
        self.name_parts.join(" ").trim().to_owned()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &String> {
        [&self.id].into_iter().chain(&self.other_ids).filter(|id| !id.is_empty())
    }

    /// Equal for two whom a file's name could not tell apart.
    pub(crate) fn namesake_key(&self) -> String {
        let mut words = word_keys(&without_accents(&self.label()));
        words.sort();
        words.concat()
    }

    /// Their name, or else an id.
    pub(crate) fn label(&self) -> String {
        let name = self.name();
        if name.is_empty() { self.ids().next().cloned().unwrap_or_default() } else { name }
    }
}

impl Paper {
    pub(crate) const ALL: [Paper; 2] = [Paper::A4, Paper::Letter];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Paper::A4 => "a4",
            Paper::Letter => "letter",
        }
    }
}
