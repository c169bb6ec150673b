//! What the rest of a sheet shows of whoever filled it in: their ink, how hard they press, and how
//! they write each digit. It goes by the cells' pictures alone, never by where they stand.

use std::ops::Range;

use ndarray::Array1;

use super::network::{Belief, CLASSES, INKS};
use super::patches::Patch;

const PRINT: usize = 0;
const DIGITS: Range<usize> = 1..10;
/// A digit with less than this of the writer's usual darkness may have been rubbed out.
const RUBBED_OUT: f32 = 0.3;
/// A digit that has less than this chance of being in the writer's ink is in another. It is low because
/// black looks blue in warm light.
const OTHER_INK: f32 = 0.01;
/// Where one digit in ten is no darker than this, another may be too faint to show.
const FAINT: f32 = 0.15;
/// It takes about two such digits. What shows through the paper is only half believed, and adds little.
const FEWEST_FAINT: f32 = 1.5;
/// Two digits are alike by 1 if their looks are the same, and by a third if the cosine is less by this.
const LOOKS_DIFFER: f32 = 0.15;
/// What likeness a digit has with no other to show it.
const LIKENESS_UNSEEN: f32 = 0.05;
/// The part of each chance that stays as it was, since nobody always writes a digit one way.
const OUT_OF_HABIT: f32 = 0.15;

pub(super) struct Writer<'a> {
    beliefs: &'a [Belief],
    patches: &'a [Patch],
    /// Each cell that has a digit by hand, and how that looks beside the others, at length 1.
    looks: Vec<(usize, Array1<f32>)>,
    /// The median of those.
    darkness: f32,
    /// The one that most of them are in.
    ink: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn of(beliefs: &'a [Belief], patches: &'a [Patch]) -> Writer<'a> {
        let by_hand = Vec::from_iter((0..beliefs.len()).filter(|&it| is_by_hand(&beliefs[it])));
        let mut darkness = Vec::from_iter(by_hand.iter().map(|&it| patches[it].darkness));
        darkness.sort_by(f32::total_cmp);
        let darkness = darkness.get(darkness.len() / 2).copied().unwrap_or(0.0);
        let votes = |ink: &usize| by_hand.iter().map(|&it| beliefs[it].inks[*ink]).sum::<f32>();
        let ink = (PRINT + 1..INKS).max_by(|a, b| votes(a).total_cmp(&votes(b)));

        let mut usual = Array1::zeros(beliefs[0].features.len());
        by_hand
            .iter()
            .for_each(|&it| usual.scaled_add(1.0 / by_hand.len() as f32, &beliefs[it].features));
        let look = |&cell: &usize| {
            let own = &beliefs[cell].features - &usual;
            (cell, &own / own.dot(&own).sqrt().max(f32::EPSILON))
        };
        let looks = by_hand.iter().map(look).collect();
        Writer { beliefs, patches, looks, darkness, ink: ink.expect("there are several") }
    }

    pub(super) fn is_faint(&self) -> bool {
        let cells = self.looks.iter().map(|it| it.0);
        let lead = |cell: usize| 2.0 * digit_chance(&self.beliefs[cell]) - 1.0;
        let faint = cells.clone().filter(|&it| self.patches[it].darkness < FAINT).map(lead);
        faint.sum::<f32>() >= FEWEST_FAINT.max(cells.map(lead).sum::<f32>() / 10.0)
    }

    pub(super) fn may_have_rubbed_out(&self, cell: usize) -> bool {
        self.patches[cell].darkness < RUBBED_OUT * self.darkness
    }

    /// Whether this cell has a digit by hand that is not in the writer's ink.
    pub(super) fn is_other_ink(&self, cell: usize) -> bool {
        is_by_hand(&self.beliefs[cell]) && self.beliefs[cell].inks[self.ink] < OTHER_INK
    }

    /// A digit gains from the others as far as the cell looks like the writer's own examples of it.
    /// So one who crosses every 7 has written a 1 where there is no bar.
    pub(super) fn classes(&self, cell: usize) -> [f32; CLASSES] {
        let mut classes = self.beliefs[cell].classes;
        let Some((_, own)) = self.looks.iter().find(|it| it.0 == cell) else { return classes };
        let (mut likeness, mut examples) = ([LIKENESS_UNSEEN; CLASSES], [1.0; CLASSES]);
        for (other, look) in self.looks.iter().filter(|it| it.0 != cell) {
            let alike = ((own.dot(look) - 1.0) / LOOKS_DIFFER).exp();
            for digit in DIGITS {
                likeness[digit] += alike * self.beliefs[*other].classes[digit];
                examples[digit] += self.beliefs[*other].classes[digit];
            }
        }
        let weight = |digit: usize| (likeness[digit] / examples[digit]).powi(3);
        let usual = DIGITS.map(|it| classes[it] * weight(it)).sum::<f32>()
            / classes[DIGITS].iter().sum::<f32>();
        for digit in DIGITS {
            classes[digit] *= OUT_OF_HABIT + (1.0 - OUT_OF_HABIT) * weight(digit) / usual;
        }
        classes
    }
}

fn digit_chance(belief: &Belief) -> f32 {
    belief.classes[DIGITS].iter().sum()
}

fn is_by_hand(belief: &Belief) -> bool {
    digit_chance(belief) > 0.5 && belief.inks[PRINT] < 0.5
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_hand(look: [f32; 3]) -> Belief {
        let (classes, inks) = ([0.0; CLASSES], [0.0, 1.0, 0.0, 0.0, 0.0]);
        let (turns, meant) = Default::default();
        Belief { classes, turns, inks, meant, features: look.to_vec().into() }
    }

    /// Each has its look, and its chance of being a 1 and not a 7.
    fn chance_of_a_one(cells: &[([f32; 3], f32)]) -> f32 {
        let belief = |&(look, one): &([f32; 3], f32)| {
            let mut belief = by_hand(look);
            (belief.classes[1], belief.classes[7]) = (one, 1.0 - one);
            belief
        };
        let beliefs = Vec::from_iter(cells.iter().map(belief));
        let patches = vec![Patch { pixels: Vec::new(), darkness: 0.5 }; cells.len()];
        let classes = Writer::of(&beliefs, &patches).classes(0);
        assert!((classes.iter().sum::<f32>() - 1.0).abs() < 1e-4);
        classes[1]
    }

    #[test]
    fn what_shows_through_the_paper_is_not_faint_writing() {
        // Each has its chance of being a digit, and its darkness.
        let is_faint = |cells: &[(f32, f32)]| {
            let belief = |&(chance, _): &(f32, f32)| {
                let mut belief = by_hand([0.0; 3]);
                (belief.classes[0], belief.classes[1]) = (1.0 - chance, chance);
                belief
            };
            let patch = |it: &(f32, f32)| Patch { pixels: Vec::new(), darkness: it.1 };
            let beliefs = Vec::from_iter(cells.iter().map(belief));
            Writer::of(&beliefs, &Vec::from_iter(cells.iter().map(patch))).is_faint()
        };
        assert!(!is_faint(&[(0.65, 0.04); 4]));
        assert!(is_faint(&[(0.65, 0.04); 12]));
        assert!(is_faint(&[(0.95, 0.1); 2]));
        assert!(!is_faint(&[[(0.95, 0.1); 2].as_slice(), &[(0.99, 0.5); 40]].concat()));
    }

    #[test]
    fn a_digit_is_read_as_those_that_it_looks_like_but_no_rival_is_ruled_out_by_that() {
        let (plain, barred) = ([1.0, 0.0, 0.0], [0.0, 1.0, 0.0]);
        let others = [[(plain, 0.99); 4], [(barred, 0.001); 4]].concat();
        let among_them = |look| chance_of_a_one(&[&[(look, 0.3)], &others[..]].concat());
        assert!(among_them(plain) > 0.8);
        assert!((0.04..0.1).contains(&among_them(barred)));
        assert!((among_them([0.0, 0.0, 9.0]) - 0.3).abs() < 0.02);
        assert!((chance_of_a_one(&[(plain, 0.3)]) - 0.3).abs() < 1e-4);
    }
}
