use fastrand::Rng;

use super::*;
use crate::read::{Block, Reader};
use crate::sudoku::generate::{line_form, samples};
use crate::sudoku::{Puzzle, Shape};

const EVERYTHING: Wanted = Wanted { detail: Detail::Explanations, fixes: true };

/// One-line grids, some with blanks, and some with a puzzle whose givens they may change.
fn lines(rng: &mut Rng) -> Vec<u8> {
    let has_puzzles = rng.bool();
    let mut text = Vec::new();
    for grid in samples(60, 0.3, rng.u64(..)) {
        let mut line = line_form(&grid);
        if has_puzzles {
            text.push(if rng.u8(..4) == 0 { b'7' } else { line[0] });
            text.extend([b'.'; 80].into_iter().chain([b',']));
        } else if rng.u8(..8) == 0 {
            line[rng.usize(..81)] = b'.';
        }
        text.extend(line);
    }
    text
}

#[test]
fn judging_lines_from_their_text_agrees_with_judging_each_reading() {
    let (mut rng, judge) = (Rng::with_seed(30), Judge::new(Puzzle::blank(Shape::CLASSIC)));
    for _ in 0..100 {
        let text = lines(&mut rng);
        let judged = |detail| {
            let (mut tally, mut verdicts) = (Tally::default(), Vec::new());
            let parts = Block::split(&text, Shape::CLASSIC).read(&mut Reader::new(Shape::CLASSIC));
            assert!(parts.iter().any(|readings| readings.as_table().is_some()));
            for readings in parts {
                judge.judge_all(readings, Wanted { detail, fixes: false }, |outcomes| {
                    tally.add("a", outcomes);
                    outcomes.for_each(|one| verdicts.push((one.line, one.verdict.clone())));
                });
            }
            (tally, verdicts)
        };
        let plain = judged(Detail::Explanations);
        assert_eq!(judged(Detail::Places), plain);
        assert_eq!(judged(Detail::Counts).0, plain.0);
    }
}

fn outcome(puzzle: &str, text: &str) -> Outcome {
    let judge = Judge::new(puzzle.parse().unwrap());
    let (readings, _) = Reader::new(judge.puzzle().shape()).read_all(text.as_bytes());
    judge.judge(&readings[0], EVERYTHING)
}

#[test]
fn a_changed_given_is_explained_by_the_number_that_was_changed() {
    let reasons = |puzzle: &str| {
        let outcome = outcome(puzzle, "2...............,1234341221434321");
        Vec::from_iter(outcome.explanation.unwrap().reasons().map(|(_, reason)| reason))
    };
    assert_eq!(reasons("size = 4"), ["the puzzle has 2 here, not 1"]);
    assert_eq!(reasons("1... .... .... ...."), ["the puzzle has 2 here, not 1"]);
    assert_eq!(reasons("3... .... .... ...."), ["the puzzle has 3 here, not 1"]);
}

#[test]
fn a_fix_is_not_sought_not_found_or_a_list_that_may_be_empty() {
    let unique = "12.. .4.2 2.4. ...1";
    assert_eq!(outcome(unique, "1234341221434321").fix, Fix::NotSought);
    assert_eq!(outcome(unique, "123.341221434321").fix, Fix::Changes(Vec::new()));
    assert_eq!(outcome("size = 4", "123.341221434321").fix, Fix::NotFound);
    assert_eq!(outcome(unique, "1234341221434322").fix().unwrap()[0].to_string(), "[3][3]=1");
}
