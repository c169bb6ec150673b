//! Tests from grids and puzzles.

use crate::grade::model::{Question, Test};
use crate::judge::Judge;
use crate::read::list::Listed;
use crate::sudoku::checkers::{Claim, suite};
use crate::sudoku::{Grid, Puzzle};

/// The `separator` stands between the digits of a row.
pub(crate) fn built_in_tests(seed: u64, separator: &str) -> Vec<Test> {
    let listed = |(entry, number): (Grid, usize)| {
        let text = entry.as_rows().replace(',', separator);
        checker_test(Listed { name: format!("test-{number:02}"), text, entry })
    };
    suite(seed).into_iter().zip(1..).map(listed).collect()
}

pub(crate) fn checker_test(Listed { name, entry: grid, text }: Listed<Grid>) -> Test {
    let right = Claim::from(&Judge::new(Puzzle::blank(grid.shape())).verdict(&grid, None));
    Test { name, input: text, question: Question::Check { grid, right } }
}

pub(crate) fn solver_test(listed: &Listed<Puzzle>) -> Test {
    Test { name: listed.name.clone(), input: listed.text.clone(), question: Question::Solve }
}
