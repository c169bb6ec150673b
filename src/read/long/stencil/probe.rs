//! Asking a text's own reader what it makes of made-up repeats.

use fastrand::Rng;

use super::pattern::{Filling, Pattern};
use super::slot::TRICKY_TOGETHER;
use crate::read::Reading;
use crate::read::long::{Results, Step, Stepwise, Window};
use crate::sudoku::check::{Digits, grid_of};

/// A digit for each row and column.
type Numbering = fn(u8, u8) -> u8;

/// Rows or columns that count up could be labels.
const TRICKY_GRIDS: [Numbering; 6] = [
    |_, column| column + 1,
    |row, _| row + 1,
    |row, column| (row + column) % 9 + 1,
    |row, column| (row * 3 + row / 3 + column) % 9 + 1,
    |_, _| 1,
    |_, _| 9,
];

/// Blanks could be a drawn line, a full stop, a leading zero or a label.
const TRICKY_BLANKS: [fn(u8, u8) -> bool; 8] = [
    |_, _| true,
    |row, column| (row, column) == (0, 0),
    |row, column| (row, column) == (8, 8),
    |row, column| (row, column) != (4, 4),
    |row, _| row == 0,
    |row, _| row % 4 == 3 || row == 8,
    |_, column| column == 0,
    |_, column| column == 8,
];

const RANDOM_GRIDS: u8 = 8;
/// A cell, a box's row, a row, and as long as may be.
const TELLING_LENGTHS: [usize; 4] = [1, 3, 9, 128];

pub(super) struct Prober<'a> {
    reader: &'a dyn Stepwise,
    pub bytes_read: usize,
}

/// Made-up repeats, and what they should read as.
struct Trial<'a> {
    pattern: &'a Pattern,
    text: Vec<u8>,
    expected: Results,
    repeats: u64,
}

impl<'a> Prober<'a> {
    /// The reader is at a seam.
    pub(super) fn new(reader: &'a dyn Stepwise) -> Prober<'a> {
        Prober { reader, bytes_read: 0 }
    }

    /// What the text reads as and how many lines it ends, if it ends at a seam.
    pub(super) fn read(&mut self, text: &[u8]) -> Option<(Results, u64)> {
        self.bytes_read += text.len();
        let (mut reader, mut window) = (self.reader.afresh(), Window::over(text.to_vec()));
        loop {
            match reader.step(&mut window) {
                Step::Seam(_) if window.rest().is_empty() => {
                    return Some((reader.settle(), window.line - 1));
                }
                Step::Seam(_) | Step::Within => {}
                Step::End => return None,
            }
        }
    }

    /// Whether the cells' places are all that matters, whatever they hold.
    pub(super) fn takes_any_cells(&mut self, pattern: &Pattern) -> bool {
        let mut rng = Rng::with_seed(0);
        let mut full =
            Vec::from_iter(TRICKY_GRIDS.map(|number| digits(|r, c| b'0' + number(r, c))));
        full.extend((0..RANDOM_GRIDS).map(|_| digits(|_, _| rng.u8(b'1'..=b'9'))));
        let mut unfinished = Vec::new();
        if let Some(mark) = pattern.blank {
            let digit = |is_blank, number| if is_blank { mark } else { b'0' + number };
            unfinished.extend(TRICKY_BLANKS.map(|it| digits(|r, c| digit(it(r, c), c + 1))));
            unfinished.push(digits(|r, c| digit((r + c) % 9 == 0, (r + c) % 9)));
            for share in 1..=RANDOM_GRIDS {
                unfinished.push(digits(|_, _| digit(rng.u8(..9) < share, rng.u8(1..=9))));
            }
        }
        let mut trial = Trial::new(pattern);
        for (index, grid) in full.iter().chain(&unfinished).enumerate() {
            let (answers, givens) = match pattern.givens {
                Some(_) => (&full, unfinished.get(index % unfinished.len().max(1))),
                None if index < full.len() => (&full, None),
                None => (&unfinished, None),
            };
            let mut others = answers.iter().cycle().skip(index);
            let first = if givens.is_some() { others.next() } else { Some(grid) };
            let answers = first.into_iter().chain(others).take(pattern.answers.len());
            let solution = pattern.solution.map(|_| &full[index * 3 % full.len()]);
            trial.add(&Vec::from_iter(answers.chain(givens).chain(solution).copied()), &[]);
        }
        self.bears_out(trial)
    }

    /// Whether none of these texts makes a difference in this slot, but to the id.
    pub(super) fn takes_fillings(
        &mut self,
        pattern: &Pattern,
        slot: usize,
        fillings: impl Iterator<Item = Vec<u8>>,
    ) -> bool {
        self.takes_sets(pattern, fillings.map(|filling| vec![(slot, filling)]))
    }

    /// Whether digits in all the slots at once make none either.
    pub(super) fn takes_digits_everywhere(&mut self, pattern: &Pattern) -> bool {
        let mut sets = Vec::new();
        for text in TRICKY_TOGETHER {
            let fillings = Vec::from_iter(pattern.slots.iter().map(|slot| slot.fillings_of(text)));
            for length in TELLING_LENGTHS {
                let nearest = |(slot, all): (usize, &Vec<Vec<u8>>)| {
                    Some((slot, all.iter().min_by_key(|it| it.len().abs_diff(length))?.clone()))
                };
                sets.push(Vec::from_iter(fillings.iter().enumerate().filter_map(nearest)));
            }
        }
        sets.retain(|set| set.len() > 1);
        sets.dedup();
        sets.is_empty() || self.takes_sets(pattern, sets.into_iter())
    }

    pub(super) fn takes_sets(
        &mut self,
        pattern: &Pattern,
        sets: impl Iterator<Item = Vec<Filling>>,
    ) -> bool {
        let grids = Vec::from_iter(pattern.grids().map(|it| it.map(|at| pattern.sample[at])));
        let mut trial = Trial::new(pattern);
        trial.add(&grids, &[]);
        for set in sets {
            trial.add(&grids, &set);
            trial.add(&grids, &[]);
        }
        self.bears_out(trial)
    }

    fn bears_out(&mut self, Trial { pattern, text, mut expected, repeats }: Trial) -> bool {
        let Some((found, lines)) = self.read(&text) else { return false };
        expected.passed_over = pattern.passed_over_in(repeats, 1);
        found == expected && lines == repeats * pattern.lines
    }
}

impl<'a> Trial<'a> {
    fn new(pattern: &'a Pattern) -> Trial<'a> {
        Trial { pattern, text: Vec::new(), expected: Results::default(), repeats: 0 }
    }

    /// `grids` are in the order of [`Pattern::grids`], and `fillings` in that of their slots.
    fn add(&mut self, grids: &[Digits], fillings: &[Filling]) {
        let (pattern, start) = (self.pattern, self.text.len());
        self.text.extend(&pattern.sample);
        for (places, digits) in pattern.grids().zip(grids) {
            places.iter().zip(digits).for_each(|(at, &digit)| self.text[start + at] = digit);
        }
        let id_slot = pattern.slots.iter().position(|slot| Some(slot.range.start) == pattern.id);
        let mut id = id_slot.map(|slot| &pattern.sample[pattern.slots[slot].range.clone()]);
        for &(slot, ref filling) in fillings.iter().rev() {
            let range = &pattern.slots[slot].range;
            self.text.splice(start + range.start..start + range.end, filling.iter().copied());
            id = if id_slot == Some(slot) { Some(filling) } else { id };
        }
        let first_line = 1 + self.repeats * pattern.lines;
        for (answer, digits) in pattern.answers.iter().zip(grids) {
            self.expected.readings.push(Reading {
                givens: pattern.givens.map(|_| grid_of(&grids[pattern.answers.len()])),
                solution: pattern.solution_index.map(|index| Box::new(grid_of(&grids[index]))),
                id: id.map(|id| String::from_utf8_lossy(id).into()),
                ..Reading::new(Some(first_line + answer.line), Ok(grid_of(digits)))
            });
        }
        self.expected
            .several_answers
            .extend(pattern.several_answers.iter().map(|it| first_line + it));
        self.repeats += 1;
    }
}

fn digits(mut digit: impl FnMut(u8, u8) -> u8) -> Digits {
    std::array::from_fn(|cell| digit(cell as u8 / 9, cell as u8 % 9))
}
