//! Answers that are still text. Turning millions into readings would cost more than checking them.

use fearless_simd::{Level, dispatch};

use super::matcher::Stencil;
use crate::read::Reading;
use crate::sudoku::check::{Padded, Quick, check_each, grid_of};

/// How many repeats are picked apart before any is checked. A load waits for the stores that it
/// overlaps, unless they are long done.
const BATCH: usize = 32;

#[derive(Clone, Copy)]
pub(crate) struct Repeats<'a> {
    pub(super) stencil: &'a Stencil,
    pub(super) text: &'a [u8],
    pub(super) anchors: &'a [u32],
    pub(super) first_line: u64,
}

impl Repeats<'_> {
    /// How many answers there are.
    pub(crate) fn len(self) -> usize {
        self.anchors.len() / self.stencil.stride() * self.stencil.pattern.answers.len()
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
        let (answers, stride) = (self.stencil.pattern.answers.len(), self.stencil.stride());
        let anchors = &self.anchors[index / answers * stride..][..stride];
        let grid = |number: usize| {
            let (gather, mut cells) = (self.stencil.grids.get(number)?, [0; _]);
            dispatch!(Level::new(), simd => gather.pick(simd, self.text, anchors, &mut cells));
            Some(grid_of(&cells))
        };
        Reading {
            givens: grid(answers),
            id: self.stencil.id(self.text, anchors).map(|id| String::from_utf8_lossy(id).into()),
            ..Reading::new(Some(self.line(index)), Ok(grid(index % answers).expect("an answer")))
        }
    }

    /// Gives the vector checker each answer and its givens, and `report` its index and the result.
    #[inline(always)]
    pub(crate) fn check(self, mut report: impl FnMut(usize, Option<Quick>)) {
        let Repeats { stencil, text, anchors, .. } = self;
        let (answers, stride) = (stencil.pattern.answers.len(), stencil.stride());
        let packed = stencil.grids.iter().map(|gather| gather.packed).collect::<Option<Vec<_>>>();
        if let (Some(spots), 1) = (packed, answers) {
            let (answer, givens) = (spots[0], spots.get(1).copied());
            let pairs = anchors.chunks_exact(stride).map(|anchors| {
                (givens.map(|spot| spot.bytes(text, anchors)), answer.bytes(text, anchors))
            });
            return check_each(pairs, report);
        }
        let mut gathered = vec![[0; _]; BATCH * stencil.grids.len()];
        for (batch, anchors) in anchors.chunks(BATCH * stride).enumerate() {
            let grids = self.gather(anchors, &mut gathered).chunks_exact(stencil.grids.len());
            let pairs = grids.flat_map(|grids| {
                grids[..answers].iter().map(move |answer| (grids.get(answers), answer))
            });
            let first = batch * BATCH * answers;
            check_each(
                pairs,
                #[inline(always)]
                |index, quick| report(first + index, quick),
            );
        }
    }

    fn gather<'g>(self, anchors: &[u32], room: &'g mut [Padded]) -> &'g [Padded] {
        let mut count = 0;
        dispatch!(Level::new(), simd => for anchors in anchors.chunks_exact(self.stencil.stride()) {
            for gather in &self.stencil.grids {
                gather.pick(simd, self.text, anchors, &mut room[count]);
                count += 1;
            }
        });
        &room[..count]
    }
}
