//! How a checker's answers earn the parts of its mark.

use super::{Criterion, Exam, Test, Trial};
use crate::sudoku::Status;
use crate::sudoku::checkers::{Claim, UnitKind};

impl Exam {
    /// Each part with its share of full marks. One that no test asks for has none, or it would be
    /// earned by saying nothing.
    pub(crate) fn parts(&self) -> Vec<(Criterion, f64)> {
        let rights = || self.tests.iter().filter_map(Test::right_claim);
        let is_tested = |&(criterion, weight): &(Criterion, f64)| match criterion {
            Criterion::Places(kind) => weight > 0.0 && rights().any(|it| it.of_kind(kind) != 0),
            Criterion::Verdict => weight > 0.0 && self.is_for_checkers(),
        };
        let tested = Vec::from_iter(self.rubric.0.iter().copied().filter(is_tested));
        let total: f64 = tested.iter().map(|(_, weight)| weight).sum();
        tested.into_iter().map(|(criterion, weight)| (criterion, weight / total)).collect()
    }
}

impl Trial {
    /// Of full marks, for a checker.
    pub(crate) fn share(&self, exam: &Exam) -> f64 {
        match &exam.parts()[..] {
            _ if self.did_not_read() => 0.0,
            [] => self.passes() as f64 / exam.tests.len() as f64,
            parts => parts.iter().map(|&(it, most)| most * self.share_of(it, exam)).sum(),
        }
    }

    pub(crate) fn share_of(&self, criterion: Criterion, exam: &Exam) -> f64 {
        if self.tests.is_empty() || self.did_not_read() {
            return 0.0;
        }
        let rights = exam.tests.iter().filter_map(Test::right_claim);
        let answers = self.tests.iter().map(|tried| tried.claim()).zip(rights);
        match criterion {
            Criterion::Places(kind) => {
                share_true(answers.filter_map(|(claim, right)| finds(kind, claim, right)))
            }
            Criterion::Verdict => {
                let among = |are_valid: bool| {
                    let some = answers.clone();
                    let some = some.filter(|(_, it)| (it.status == Status::Valid) == are_valid);
                    share_true(
                        some.map(|(claim, it)| claim.is_some_and(|own| own.status == it.status)),
                    )
                };
                among(true).min(among(false))
            }
        }
    }
}

/// Whether it names just the broken places of this kind. `None` is a test that says nothing of that.
fn finds(kind: UnitKind, claim: Option<Claim>, right: Claim) -> Option<bool> {
    let is_a_false_alarm =
        right.status != Status::Invalid && claim.is_none_or(|it| it.status != right.status);
    let contradicts_itself =
        claim.is_some_and(|it| it.status != Status::Invalid && it.places().next().is_some());
    let (named, broken) = (claim.map_or(0, |it| it.of_kind(kind)), right.of_kind(kind));
    if is_a_false_alarm || contradicts_itself {
        return Some(false);
    }
    (named | broken != 0).then_some(named == broken)
}

/// Where there is nothing to get wrong, all is right.
fn share_true(all: impl Iterator<Item = bool>) -> f64 {
    let (count, right) = all.fold((0, 0), |(count, right), it| (count + 1, right + u32::from(it)));
    if count == 0 { 1.0 } else { f64::from(right) / f64::from(count) }
}
