//! Setting homework: a puzzle for each student, and the file that remembers them.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;

#[cfg(feature = "fs")]
use crate::batch::on_every_core;
use crate::grade::homework::{self, Remark, Takers, Tier, most_puzzles};
use crate::grade::model::{Homework, Refusal, SettingProblem, Terms};
use crate::grade::{Assignment, SetPuzzle};
use crate::sudoku::logic::Level;
use crate::sudoku::{Composer, DerivedPuzzle, Shape};

const MOST_TRIES_FOR_A_NEW_SOLUTION: usize = 5;
/// In characters. More would be too small to read above four puzzles.
const LONGEST_INSTRUCTIONS: usize = 1_000;

pub(crate) enum Masters {
    /// `level` is for those to whom the class list gives none.
    New {
        shape: Shape,
        level: Level,
        count: usize,
    },
    Own(Vec<SetPuzzle>),
}

pub(crate) struct NewHomework {
    pub homework: Homework,
    /// The text of its assignment file.
    pub file: String,
    pub remarks: Vec<Remark>,
}

/// With `is_same`, everyone gets their masters as they are.
pub(crate) fn set_homework(
    masters: Masters,
    takers: Takers,
    terms: Terms,
    is_same: bool,
    mut rng: Rng,
) -> Result<NewHomework, Refusal> {
    if terms.instructions.as_ref().is_some_and(|text| text.chars().count() > LONGEST_INSTRUCTIONS) {
        let most = LONGEST_INSTRUCTIONS;
        return Err(Refusal::Setting(SettingProblem::LongInstructions { most }));
    }
    let (tiers, of_levels) = match masters {
        Masters::New { shape, level, count } => {
            require_modest(shape, takers.count(), count)?;
            let (levels, remark) = copies_by_level(&takers, shape, level)?;
            (new_tiers(levels, shape, count, &mut rng)?, remark)
        }
        Masters::Own(puzzles) => (vec![own_tier(puzzles, &takers, &terms)?], None),
    };
    let homework = homework::deal(tiers, takers, terms, is_same, &mut rng);
    // The homework is only worth printing if it can be graded.
    let file = homework::write(&homework);
    if homework::is_too_large(&file) {
        return Err(Refusal::HomeworkTooLarge);
    }
    let remarks = of_levels.into_iter().chain(homework::remarks(&homework, is_same)).collect();
    Ok(NewHomework { homework, file, remarks })
}

type CopiesByLevel = BTreeMap<Level, Vec<usize>>;

/// One list serves for every size, so a level on it that a size lacks becomes the hardest there is.
fn copies_by_level(
    takers: &Takers,
    shape: Shape,
    usual: Level,
) -> Result<(CopiesByLevel, Option<Remark>), Refusal> {
    Composer::new(shape, usual).map_err(Refusal::OutOfReach)?;
    let reach = Composer::new(shape, Level::Fiendish).err();
    let hardest = reach.map_or(Level::Fiendish, |reach| reach.hardest);
    let (mut copies, mut students) = (CopiesByLevel::new(), 0);
    for copy in 0..takers.count() {
        let level = takers.level(copy).unwrap_or(usual);
        students += usize::from(level > hardest);
        copies.entry(level.min(hardest)).or_default().push(copy);
    }
    Ok((copies, reach.filter(|_| students > 0).map(|reach| Remark::MadeEasier { students, reach })))
}

fn new_tiers(
    levels: CopiesByLevel,
    shape: Shape,
    count: usize,
    rng: &mut Rng,
) -> Result<Vec<Tier>, Refusal> {
    // One grid must not answer two puzzles, but a 4x4 has few solutions.
    let mut solutions = HashSet::new();
    let tier = |(level, copies): (Level, Vec<usize>)| {
        let composer = Composer::new(shape, level).map_err(Refusal::OutOfReach)?;
        let seeds = Vec::from_iter((0..count).map(|_| rng.u64(..)));
        let mut masters = on_every_core(&seeds, |&seed| composer.compose_for(copies.len(), seed));
        for master in &mut masters {
            for _ in 0..MOST_TRIES_FOR_A_NEW_SOLUTION {
                if solutions.insert(master.solution.clone()) {
                    break;
                }
                *master = composer.compose_for(copies.len(), rng.u64(..));
            }
        }
        Ok(Tier { masters, copies })
    };
    levels.into_iter().map(tier).collect()
}

fn own_tier(puzzles: Vec<SetPuzzle>, takers: &Takers, terms: &Terms) -> Result<Tier, Refusal> {
    let assignment = Assignment::new(puzzles, Shape::default(), terms.scoring)?;
    require_modest(assignment.shape(), takers.count(), assignment.puzzles.len())?;
    if let Some(full) = assignment.puzzles.iter().find(|set| set.puzzle().givens().is_full()) {
        return Err(Refusal::Setting(SettingProblem::FullGrid { puzzle: full.name.clone() }));
    }
    let copies = Vec::from_iter(0..takers.count());
    if copies.iter().any(|&copy| takers.level(copy).is_some()) {
        return Err(Refusal::Setting(SettingProblem::LevelsBesideOwnPuzzle));
    }
    let master = |set: &SetPuzzle| {
        DerivedPuzzle::master(set.puzzle().clone(), set.judge.solver().solution().cloned())
    };
    Ok(Tier { masters: assignment.puzzles.iter().map(master).collect(), copies })
}

fn require_modest(shape: Shape, copies: usize, each: usize) -> Result<(), Refusal> {
    match copies.saturating_mul(each) <= most_puzzles(shape) {
        true => Ok(()),
        false => Err(Refusal::TooManyPuzzles { most: most_puzzles(shape), side: shape.side() }),
    }
}

#[cfg(not(feature = "fs"))]
fn on_every_core<I, T>(inputs: &[I], job: impl Fn(&I) -> T) -> Vec<T> {
    inputs.iter().map(job).collect()
}
