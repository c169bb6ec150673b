//! What the teacher set, and what it is worth.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use super::{Code, Exam, GivensIndex, Homework, Item, Points, Refusal, Scoring};
use crate::judge::Judge;
use crate::messages::{Audience, Language, Value, Wording, say};
use crate::read::{Notation, Sought, Symbols};
use crate::sudoku::{DerivedPuzzle, Grid, Puzzle, Shape, Status};

#[derive(Debug)]
pub(crate) struct SetPuzzle {
    pub name: String,
    pub judge: Judge,
    /// Where this is one student's puzzle, and not the class's.
    pub dealt: Option<Dealt>,
}

/// The derived puzzle of a task that a student is judged against, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dealt {
    pub derived: usize,
    pub holding: Holding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holding {
    /// It was handed to them.
    Given,
    /// The copies have no names, and their answer fits this one.
    Found,
    /// As that, but it fits another as well.
    FoundTwice,
    /// Nothing says that it is theirs.
    Unknown,
}

impl SetPuzzle {
    pub(crate) fn new(name: String, puzzle: Puzzle) -> SetPuzzle {
        SetPuzzle { name, judge: Judge::new(puzzle), dealt: None }
    }

    fn of_task(task: usize, derived: &DerivedPuzzle, dealt: Option<Dealt>) -> SetPuzzle {
        let judge = Judge::knowing(derived.puzzle.clone(), derived.solution.clone());
        SetPuzzle { name: format!("puzzle {}", task + 1), judge, dealt }
    }

    pub(crate) fn is_held(&self, holding: Holding) -> bool {
        self.dealt.is_some_and(|dealt| dealt.holding == holding)
    }

    pub(crate) fn is_solved_by(&self, grid: &Grid) -> bool {
        self.judge.verdict(grid, None).status() == Status::Valid
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.judge.puzzle()
    }
}

#[derive(Debug)]
pub(crate) struct Assignment {
    /// All of one shape. Where none was set, this holds the blank puzzle.
    pub puzzles: Vec<SetPuzzle>,
    pub has_set_puzzles: bool,
    pub scoring: Scoring,
    pub points: Points,
    /// Marks do not depend on it.
    pub audience: Audience,
    pub symbols: Option<Symbols>,
    /// Where each student has puzzles of their own. The class's are then the first copy's masters.
    pub homework: Option<Arc<Homework>>,
    /// Whether the puzzles are a list, in which each is worth a point and two may have one solution.
    pub is_a_list: bool,
    /// Where the students hand in programs.
    pub exam: Option<Arc<Exam>>,
    pub givens_index: OnceLock<Option<GivensIndex>>,
}

impl Assignment {
    /// `shape` is used where there are no puzzles.
    pub(crate) fn new(
        mut puzzles: Vec<SetPuzzle>,
        shape: Shape,
        scoring: Scoring,
    ) -> Result<Assignment, Refusal> {
        let has_set_puzzles = !puzzles.is_empty();
        if !has_set_puzzles && scoring == Scoring::Cells {
            return Err(Refusal::CellsWithoutPuzzle);
        }
        let mut names = HashSet::new();
        for set in &puzzles {
            let (first, puzzle, shape) = (&puzzles[0], set.name.clone(), set.puzzle().shape());
            if !names.insert(&set.name) {
                return Err(Refusal::SameName { puzzle });
            } else if shape != first.puzzle().shape() {
                return Err(Refusal::MixedShapes { puzzle, shape, first: first.name.clone() });
            } else if scoring == Scoring::Cells && set.judge.solver().solution().is_none() {
                return Err(Refusal::CellsWithoutSolution { puzzle });
            }
        }
        if !has_set_puzzles {
            puzzles.push(SetPuzzle::new(String::new(), Puzzle::blank(shape)));
        }
        Ok(Assignment {
            puzzles,
            has_set_puzzles,
            scoring,
            points: Points::HUNDRED,
            audience: Audience::default(),
            symbols: None,
            homework: None,
            is_a_list: false,
            exam: None,
            givens_index: OnceLock::new(),
        })
    }

    /// `scoring` wins over the one that was stored.
    pub(crate) fn of_homework(
        homework: Homework,
        scoring: Option<Scoring>,
    ) -> Result<Assignment, Refusal> {
        let (terms, tasks) = (&homework.terms, 0..homework.tasks.len());
        let masters = tasks.map(|task| SetPuzzle::of_task(task, homework.master(0, task), None));
        let assignment =
            Assignment::new(masters.collect(), homework.shape(), scoring.unwrap_or(terms.scoring))?;
        let audience = Audience { wording: terms.wording, language: terms.language };
        Ok(Assignment { audience, homework: Some(Arc::new(homework)), ..assignment })
    }

    /// The same terms, with one student's puzzles.
    pub(crate) fn dealt(
        &self,
        homework: &Homework,
        hand: impl Iterator<Item = Dealt>,
    ) -> Assignment {
        let own = |(task, dealt): (usize, Dealt)| {
            SetPuzzle::of_task(
                task,
                &homework.tasks[task].derived_puzzles[dealt.derived],
                Some(dealt),
            )
        };
        Assignment {
            puzzles: hand.enumerate().map(own).collect(),
            homework: self.homework.clone(),
            exam: None,
            givens_index: OnceLock::new(),
            ..*self
        }
    }

    pub(crate) fn worded(self, wording: Option<Wording>, language: Option<Language>) -> Assignment {
        Assignment { audience: self.audience.with(wording, language), ..self }
    }

    /// Puts a question to the judge of a student's own version of a puzzle.
    pub(super) fn ask_judge<T>(
        &self,
        puzzle: usize,
        dealt: Option<Dealt>,
        ask: impl Fn(&Judge) -> T,
    ) -> T {
        match self.derived(puzzle, dealt) {
            Some(derived) => ask(&SetPuzzle::of_task(puzzle, derived, None).judge),
            None => ask(&self.puzzles[puzzle].judge),
        }
    }

    /// A student's own version of a puzzle.
    pub(crate) fn derived(&self, puzzle: usize, dealt: Option<Dealt>) -> Option<&DerivedPuzzle> {
        Some(&self.homework.as_ref()?.tasks[puzzle].derived_puzzles[dealt?.derived])
    }

    /// The puzzles whose givens the grid keeps but for a slip, where that is quick to say.
    pub(crate) fn puzzles_near(&self, grid: &Grid) -> Vec<usize> {
        let build = || GivensIndex::new(self.puzzles.iter().map(|set| set.puzzle().givens()));
        self.givens_index.get_or_init(build).iter().flat_map(|index| index.near(grid)).collect()
    }

    pub(crate) fn shape(&self) -> Shape {
        self.puzzles[0].puzzle().shape()
    }

    pub(crate) fn notation(&self) -> Notation {
        Notation { symbols: self.symbols, ..self.shape().into() }
    }

    pub(crate) fn code_of(&self, item: &Item) -> Option<Code> {
        Code::read(item.code()?, self.homework.as_ref()?)
    }

    /// A worksheet's code says more than a master's givens could.
    pub(crate) fn sought(&self) -> Sought {
        match &self.homework {
            Some(homework) => Sought {
                wants_codes: true,
                shares_pages: homework.shares_pages(),
                instructions: homework.terms.instructions.as_deref().map(Arc::from),
                ..Sought::default()
            },
            None => Sought::for_puzzles(self.puzzles.iter().map(SetPuzzle::puzzle)),
        }
    }

    /// Full marks, where neither the teacher nor her roster says.
    pub(crate) fn usual_points(&self) -> Points {
        if self.is_a_list { Points::ONE.share(self.puzzles.len() as f64) } else { Points::HUNDRED }
    }

    /// The exam, if it is for checkers.
    pub(crate) fn checker_exam(&self) -> Option<&Exam> {
        self.exam.as_deref().filter(|exam| exam.is_for_checkers())
    }

    /// A puzzle's name, where there are several to tell apart.
    pub(crate) fn name_among_several(&self, puzzle: usize) -> Option<&str> {
        (self.puzzles.len() > 1).then(|| &*self.puzzles[puzzle].name)
    }

    /// The same for people to read.
    pub(crate) fn title(&self, puzzle: usize) -> Option<Value> {
        let name = self.name_among_several(puzzle)?;
        Some(match self.homework {
            Some(_) => say!(puzzle_number { number: puzzle + 1 }).into(),
            None => name.into(),
        })
    }
}
