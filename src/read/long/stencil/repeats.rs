//! Answers that are still text. Turning millions into readings would cost more than checking them.

use fearless_simd::{Level, Simd, dispatch};

use super::matcher::{Spot, Stencil};
use crate::read::grids::{is_wrecked, line_in_doubt};
use crate::read::{Notation, Reading};
use crate::sudoku::check::{Quick, check_text, grid_of};

/// How many repeats are picked apart before any is checked. A load waits for the stores that it
/// overlaps, unless they are long done.
const BATCH: usize = 32;

#[derive(Clone, Copy)]
pub(crate) struct Repeats<'a> {
    pub(super) stencil: &'a Stencil,
    pub(super) text: &'a [u8],
    pub(super) anchors: &'a [u32],
    pub(super) first_line: u64,
    /// What the checker found, if that is known already.
    pub(super) checked: &'a [Quick],
}

#[inline(always)]
pub(super) fn may_be_suspect(found: Quick) -> bool {
    found.needs_a_look() | is_wrecked(found.counts(), 9)
}

impl Repeats<'_> {
    /// How many answers there are.
    pub(crate) fn len(self) -> usize {
        self.anchors.len() / self.stencil.stride() * self.answers()
    }

    pub(crate) fn has_ids(self) -> bool {
        self.stencil.pattern.id.is_some()
    }

    pub(crate) fn line(self, index: usize) -> u64 {
        let pattern = &self.stencil.pattern;
        let (repeat, answer) = (index / pattern.answers.len(), index % pattern.answers.len());
        self.first_line + repeat as u64 * pattern.lines + pattern.answers[answer].line
    }

    /// How many lines there are from each answer to the next, if that is always the same.
    pub(crate) fn lines_apart(self) -> Option<u64> {
        let pattern = &self.stencil.pattern;
        (pattern.answers.len() == 1).then_some(pattern.lines)
    }

    pub(crate) fn reading(self, index: usize) -> Reading {
        let (answers, stride) = (self.answers(), self.stencil.stride());
        let anchors = &self.anchors[index / answers * stride..][..stride];
        let pattern = &self.stencil.pattern;
        let grid = |number: usize| {
            let (gather, mut cells) = (self.stencil.grids.get(number)?, [0; _]);
            dispatch!(Level::new(), simd => gather.pick(simd, self.text, anchors, &mut cells));
            Some(grid_of(&cells))
        };
        Reading {
            givens: pattern.givens.and_then(|_| grid(answers)),
            solution: pattern.solution_index.and_then(grid).map(Box::new),
            id: self.stencil.id(self.text, anchors).map(|id| String::from_utf8_lossy(id).into()),
            ..Reading::new(Some(self.line(index)), Ok(grid(index % answers).expect("an answer")))
        }
    }

    /// What the vector checker finds in each answer.
    pub(crate) fn check(self) -> Vec<Quick> {
        if !self.checked.is_empty() {
            return self.checked.to_vec();
        }
        let mut found = vec![Quick::default(); self.len()];
        let grids = &self.stencil.grids;
        let packed = grids.iter().map(|gather| gather.packed).collect::<Option<Vec<_>>>();
        let packed = packed.filter(|_| self.stencil.pattern.solution_index.is_none());
        dispatch!(Level::new(), simd => match (packed.as_deref(), self.answers()) {
            (Some(&[answer]), _) => self.check_in_place(simd, answer, None, &mut found),
            (Some(&[answer, givens]), 1) => {
                self.check_in_place(simd, answer, Some(givens), &mut found);
            }
            _ => self.check_gathered(simd, &mut found),
        });
        found
    }

    /// Whether the text's reader must see this answer: its cells may be labels, or out of step.
    #[inline]
    pub(super) fn is_suspect(self, index: usize, is_counting_rows: bool) -> bool {
        let found = self.checked[index];
        let is_in_doubt = || {
            let Reading { grid, givens, .. } = self.reading(index);
            grid.iter().chain(&givens).any(|it| line_in_doubt(it, &Notation::default()).is_some())
        };
        may_be_suspect(found) && (is_counting_rows || is_in_doubt())
    }

    fn answers(self) -> usize {
        self.stencil.pattern.answers.len()
    }

    fn may_have_blanks(self) -> bool {
        self.stencil.pattern.blank.is_some() && self.stencil.pattern.givens.is_none()
    }

    #[inline(always)]
    fn check_in_place<S: Simd>(
        self,
        simd: S,
        answer: Spot,
        givens: Option<Spot>,
        found: &mut [Quick],
    ) {
        let (text, may_have_blanks) = (self.text, self.may_have_blanks());
        for (anchors, found) in self.anchors.chunks_exact(self.stencil.stride()).zip(found) {
            let givens = givens.map(|givens| givens.bytes(text, anchors));
            *found = check_text(simd, answer.bytes(text, anchors), givens, may_have_blanks);
        }
    }

    #[inline(always)]
    fn check_gathered<S: Simd>(self, simd: S, found: &mut [Quick]) {
        let (gathers, stride) = (&self.stencil.grids, self.stencil.stride());
        let (answers, may_have_blanks) = (self.answers(), self.may_have_blanks());
        let pattern = &self.stencil.pattern;
        let mut room = vec![[0; _]; BATCH * gathers.len()];
        let batches = self.anchors.chunks(BATCH * stride).zip(found.chunks_mut(BATCH * answers));
        for (anchors, found) in batches {
            for (anchors, grids) in anchors.chunks(stride).zip(room.chunks_mut(gathers.len())) {
                for (gather, cells) in gathers.iter().zip(grids) {
                    gather.pick(simd, self.text, anchors, cells);
                }
            }
            for (grids, found) in room.chunks(gathers.len()).zip(found.chunks_mut(answers)) {
                for (answer, found) in grids.iter().zip(found) {
                    *found = check_text(
                        simd,
                        answer,
                        pattern.givens.as_ref().map(|_| &grids[answers]),
                        may_have_blanks,
                    );
                    if let Some(index) = pattern.solution_index {
                        *found = found
                            .needing_a_look(found.is_valid() && answer[..81] != grids[index][..81]);
                    }
                }
            }
        }
    }
}
