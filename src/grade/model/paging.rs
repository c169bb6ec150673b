//! Which of a student's puzzles share a page. Marking counts on it, to miss a grid that it was not
//! given, so it goes only by what the teacher cannot edit.

use std::ops::Range;

use super::{Homework, Terms};
use crate::sudoku::Shape;

impl Terms {
    /// The cells of a larger grid would be too small to write in, and to read back.
    pub(crate) fn most_per_page(shape: Shape) -> usize {
        if shape.side() <= 9 { *Terms::PER_PAGE.end() } else { 1 }
    }
}

impl Homework {
    /// Whether each grid has its code right above it, since a page may have several.
    pub(crate) fn shares_pages(&self) -> bool {
        self.per_page().min(self.tasks.len()) > 1
    }

    /// The tasks on each page of a copy. A page states the rules once, so they must be the same.
    pub(crate) fn pages(&self, copy: usize) -> Vec<Range<usize>> {
        let rules = |task| self.derived(copy, task).puzzle.instructions();
        let mut pages = Vec::<Range<usize>>::new();
        for task in 0..self.tasks.len() {
            match pages.last_mut() {
                Some(page) if page.len() < self.per_page() && rules(page.start) == rules(task) => {
                    page.end += 1;
                }
                _ => pages.push(task..task + 1),
            }
        }
        pages
    }

    /// The tasks on the page that has this one.
    pub(crate) fn page_with(&self, copy: usize, task: usize) -> Range<usize> {
        self.pages(copy).into_iter().find(|page| page.contains(&task)).unwrap_or_default()
    }

    fn per_page(&self) -> usize {
        let usual = match self.shape().side() {
            ..=4 => 4,
            6 => 2,
            _ => 1,
        };
        self.terms.per_page.unwrap_or(usual).min(Terms::most_per_page(self.shape()))
    }
}
