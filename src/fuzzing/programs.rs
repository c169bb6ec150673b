//! A program with any source that prints anything, and a list that holds anything.

use crate::grade::model::{Bench, Command, Exam, Run, Setup, TextFile};
use crate::grade::program::{checker_test, solver_test, try_out};
use crate::grade::{Assignment, Scoring, SetPuzzle};
use crate::read::list::{List, Listed};
use crate::read::{Entry, Notation, TextReader, read_serially};
use crate::sudoku::{Grid, Puzzle, Shape};
use crate::unpack::Bytes;

struct Parrot<'a>(&'a str);

impl Bench for Parrot<'_> {
    fn has_tool(&self, _: &str) -> bool {
        true
    }

    fn write(&mut self, _: &TextFile) -> std::io::Result<()> {
        Ok(())
    }

    fn build(&mut self, _: &Command) -> Run {
        Run::new(Ok(0), self.0.to_owned(), self.0.to_owned())
    }

    fn run(&mut self, setup: &Setup, _: &str, _: &[&str]) -> Run {
        self.build(&setup.command)
    }
}

pub(super) fn run(text: &str) {
    let shape: Shape = "4".parse().unwrap();
    outputs(text, shape);
    let (notation, mut list) = (Notation::from(shape), List::default());
    let bytes = Ok(Bytes::in_memory(text.as_bytes().to_vec()));
    let deliver = |part| list.append(part);
    let _ = read_serially(
        &List::opener(notation),
        Entry::named("a"),
        bytes,
        &|_| true,
        List::default,
        deliver,
    );
    // A program gets the grid, and nothing that stood beside it.
    for Listed { entry, text, .. } in list.grids(notation).unwrap_or_default() {
        let [only] = &TextReader::new(notation).read_all(text.as_bytes()).0[..] else {
            panic!("{text}")
        };
        assert!(
            only.grid == Ok(entry) && only.givens.is_none() && only.note.expectation().is_none()
        );
    }
    let _ = list.puzzles(notation);
}

/// The same output never passes both a valid grid and an invalid one.
fn outputs(text: &str, shape: Shape) {
    fn listed<T>(entry: T) -> Listed<T> {
        Listed { name: String::new(), entry, text: String::new() }
    }
    let grids = [b"1234341221434321", b"1134341221434321"]
        .map(|it| Grid::collect(shape, it.map(|it| it - b'0')));
    let puzzle = listed(Puzzle::blank(shape));
    let set = vec![SetPuzzle::new(String::new(), puzzle.entry.clone())];
    let assignment = Assignment::new(set, shape, Scoring::Pass).unwrap();
    for tests in [grids.map(listed).map(checker_test).into(), vec![solver_test(&puzzle)]] {
        let exam = Exam { tests, ..Exam::default() };
        let path = ["a.py", "a.c", "a.java", "a.cs"][text.len() % 4].to_owned();
        let source = TextFile { path, text: text.to_owned() };
        assert!(try_out(&mut Parrot(text), &[source], &exam, &assignment).passes() < 2);
    }
}
