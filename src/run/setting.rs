//! Setting homework: a puzzle for each student, and the file that remembers them.

use std::collections::HashSet;

use fastrand::Rng;

#[cfg(feature = "fs")]
use crate::batch::on_every_core;
use crate::grade::homework::{self, Takers, most_puzzles};
use crate::grade::model::{Homework, Refusal, Terms};
use crate::grade::{Assignment, SetPuzzle};
use crate::sudoku::logic::Level;
use crate::sudoku::{Composer, Guise, Shape};

const MOST_TRIES_FOR_A_NEW_SOLUTION: usize = 5;

pub(crate) enum Masters {
    New { shape: Shape, level: Level, count: usize },
    Own(Vec<SetPuzzle>),
}

/// The homework, and its assignment file. With `is_same`, everyone gets the masters as they are.
pub(crate) fn set_homework(
    masters: Masters,
    takers: Takers,
    terms: Terms,
    is_same: bool,
    mut rng: Rng,
) -> Result<(Homework, String), Refusal> {
    let masters = match masters {
        Masters::New { shape, level, count } => {
            require_modest(shape, takers.count(), count)?;
            let composer = Composer::new(shape, level).map_err(Refusal::OutOfReach)?;
            new_masters(&composer, count, takers.count(), &mut rng)
        }
        Masters::Own(puzzles) => {
            let assignment = Assignment::new(puzzles, Shape::default(), terms.scoring)?;
            require_modest(assignment.shape(), takers.count(), assignment.puzzles.len())?;
            let master = |set: &SetPuzzle| {
                Guise::master(set.puzzle().clone(), set.judge.solver().solution().cloned())
            };
            assignment.puzzles.iter().map(master).collect()
        }
    };
    let homework = homework::deal(masters, takers, terms, is_same, &mut rng);
    // The homework is only worth printing if it can be graded.
    let text = homework::write(&homework);
    if homework::is_too_large(&text) {
        Err(Refusal::HomeworkTooLarge)
    } else {
        Ok((homework, text))
    }
}

fn new_masters(composer: &Composer, count: usize, copies: usize, rng: &mut Rng) -> Vec<Guise> {
    let seeds = Vec::from_iter((0..count).map(|_| rng.u64(..)));
    let mut masters = on_every_core(&seeds, |&seed| composer.compose_for(copies, seed));
    // One grid must not answer two puzzles, but a 4x4 has few solutions.
    let mut solutions = HashSet::new();
    for master in &mut masters {
        for _ in 0..MOST_TRIES_FOR_A_NEW_SOLUTION {
            if solutions.insert(master.solution.clone()) {
                break;
            }
            *master = composer.compose_for(copies, rng.u64(..));
        }
    }
    masters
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
