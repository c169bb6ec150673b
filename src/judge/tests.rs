use fastrand::Rng;

use super::*;
use crate::read::{Entry, Event, Opener, Readings, Sink, TextReader, read_serially};
use crate::sudoku::generate::{line_form, samples};
use crate::sudoku::{Puzzle, Shape, Status};
use crate::unpack::Bytes;

const EVERYTHING: Wanted = Wanted {
    grids: false,
    hints: true,
    detail: Detail::Explanations,
    of_valid: Detail::Explanations,
    fixes: true,
    mistakes: false,
};

/// Grids with blanks, or with a puzzle whose givens they may change, in a layout by this number.
fn repeats(layout: u8, rng: &mut Rng) -> Vec<u8> {
    let mut text = Vec::new();
    for grid in samples(900, 0.3, rng.u64(..)) {
        let mut line = line_form(&grid);
        if layout >= 2 {
            text.push(if rng.u8(..4) == 0 { b'7' } else { line[0] });
            text.extend([b"._"[usize::from(layout % 2)]; 80].into_iter().chain([b',']));
        } else if rng.u8(..8) == 0 {
            line[rng.usize(..81)] = b'.';
        }
        match layout {
            1 => line.chunks(9).for_each(|row| text.extend(row.iter().chain(b"\n"))),
            3 => text.extend([&line[..81], b",", &line].concat()),
            _ => text.extend(line),
        }
    }
    text
}

struct Judged<'a> {
    judge: &'a Judge,
    wanted: Wanted,
    tally: Tally,
    outcomes: Vec<Outcome>,
    has_repeats: bool,
}

impl Sink for Judged<'_> {
    fn readings(&mut self, file: &str, readings: Readings) {
        self.has_repeats |= readings.as_repeats().is_some();
        self.judge.judge_all(readings, self.wanted, |outcomes| {
            self.tally.add(file, outcomes);
            outcomes.for_each(|outcome| self.outcomes.push(outcome.clone()));
        });
    }

    fn event(&mut self, _: &str, _: Event) {}
}

#[test]
fn judging_repeats_from_their_text_agrees_with_judging_each_reading() {
    use Detail::{Counts, Explanations, Places};
    let (mut rng, judge) = (Rng::with_seed(30), &Judge::new(Puzzle::blank(Shape::CLASSIC)));
    for layout in 0..4 {
        let text = repeats(layout, &mut rng);
        let judged = |detail, of_valid| {
            let wanted = Wanted { detail, of_valid, fixes: false, hints: false, ..EVERYTHING };
            let (mut tally, mut outcomes, mut has_repeats) = (Tally::default(), Vec::new(), false);
            let new = || Judged {
                judge,
                wanted,
                tally: Tally::default(),
                outcomes: vec![],
                has_repeats: false,
            };
            let bytes = Ok(Bytes::in_memory(text.clone()));
            let Ok(()) = read_serially(
                &Opener::default(),
                Entry::named("a"),
                bytes,
                &|_| true,
                new,
                |judged| {
                    tally.merge(judged.tally);
                    has_repeats |= judged.has_repeats;
                    outcomes.extend(judged.outcomes.into_iter().map(|it| (it.line, it.verdict)));
                    Ok::<(), std::convert::Infallible>(())
                },
            );
            assert!(has_repeats);
            let mut wrong = outcomes.clone();
            wrong.retain(|(_, verdict)| verdict.as_ref().unwrap().status() != Status::Valid);
            (tally, wrong, outcomes)
        };
        let plain = judged(Explanations, Explanations);
        assert_eq!(judged(Places, Places), plain);
        assert_eq!(judged(Counts, Counts).0, plain.0);
        for (tally, wrong, _) in [judged(Places, Counts), judged(Explanations, Counts)] {
            assert_eq!((&tally, &wrong), (&plain.0, &plain.1));
        }
    }
}

#[test]
fn counting_readings_agrees_with_judging_each_under_any_rules() {
    let mut rng = Rng::with_seed(31);
    let killer = include_str!("../../fixtures/killer/puzzle.toml");
    let right =
        include_str!("../../fixtures/killer/right.txt").replace(|c: char| !c.is_ascii_digit(), "");
    let mut text = Vec::new();
    for grid in samples(600, 0.3, 1) {
        let mut line = if rng.bool() { line_form(&grid) } else { format!("{right}\n").into() };
        if rng.u8(..5) == 0 {
            line[rng.usize(..81)] = rng.choice(*b".5").unwrap();
        }
        let note = rng.choice(["", "", "", "VALID\n", "INVALID ROW 4 COL 4 BLK 4\n"]).unwrap();
        text.extend(line.into_iter().chain(note.bytes()));
    }
    let (readings, _) = TextReader::new(Shape::CLASSIC).read_all(&text);
    for puzzle in ["size = 9", killer, &format!("{:.<81}", &right[..2])] {
        let judge = Judge::new(puzzle.parse().unwrap());
        let tally = |detail, of_valid| {
            let wanted = Wanted { detail, of_valid, fixes: false, hints: false, ..EVERYTHING };
            let mut tally = Tally::default();
            judge.judge_all(readings.clone().into(), wanted, |outcomes| tally.add("a", outcomes));
            tally
        };
        let plain = tally(Detail::Places, Detail::Places);
        assert!(plain.count(Status::Valid) > 100 && plain.count(Status::Invalid) > 100);
        assert_eq!(tally(Detail::Counts, Detail::Counts), plain);
        assert_eq!(tally(Detail::Places, Detail::Counts), plain);
    }
}

fn outcome(puzzle: &str, text: &str) -> Outcome {
    let judge = Judge::new(puzzle.parse().unwrap());
    let (readings, _) = TextReader::new(judge.puzzle().shape()).read_all(text.as_bytes());
    judge.judge(&readings[0], EVERYTHING)
}

#[test]
fn a_changed_given_is_explained_by_the_number_that_was_changed() {
    let reasons = |puzzle: &str| {
        let outcome = outcome(puzzle, "2...............,1234341221434321");
        Vec::from_iter(outcome.explanation.unwrap().reasons().iter().map(|(_, it)| it.to_string()))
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
