//! A pattern, laid out for the processor's vector instructions.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};

use super::pattern::{Pattern, Places};
use super::slot::Slot;
use crate::sudoku::check::Padded;

const LANES: usize = 32;
/// Vectors may reach this far past a repeat, so none fits that has less after it.
pub(super) const MARGIN_BYTES: usize = LANES;

#[derive(Debug)]
pub(crate) struct Stencil {
    pub(super) pattern: Pattern,
    /// What lies before, between and after the slots.
    stretches: Vec<Stretch>,
    /// In the order of [`Pattern::grids`].
    pub(super) grids: Vec<Gather>,
}

#[derive(Debug)]
struct Stretch {
    length: usize,
    chunks: Vec<Chunk>,
    next: Option<Slot>,
}

/// A byte fits if it is at most `span` above `low`, or else is `blank`.
#[derive(Debug)]
#[repr(align(32))]
struct Chunk {
    low: [u8; LANES],
    span: [u8; LANES],
    blank: [u8; LANES],
}

/// A byte of a repeat, by where it is from the start of its stretch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    stretch: usize,
    offset: usize,
}

/// How to pick a grid's cells out of a repeat.
#[derive(Debug)]
pub(super) struct Gather {
    /// Where they start, if nothing stands between them.
    pub packed: Option<Spot>,
    picks: Vec<Pick>,
}

/// Some cells that follow each other, out of 16 bytes.
#[derive(Debug)]
struct Pick {
    from: Spot,
    lanes: [u8; 16],
    first_cell: usize,
}

/// Repeats that follow each other.
#[derive(Debug, Default)]
pub(super) struct Run {
    /// Where each stretch of each repeat starts.
    pub anchors: Vec<u32>,
    pub end: usize,
}

impl Stencil {
    pub(super) fn new(pattern: Pattern) -> Stencil {
        let cells = pattern.cells();
        let (mut stretches, mut starts) = (Vec::new(), vec![0]);
        for next in pattern.slots.iter().map(Some).chain([None]) {
            let (start, end) =
                (starts[stretches.len()], next.map_or(cells.len(), |it| it.range.start));
            let parts =
                pattern.sample[start..end].chunks(LANES).zip(cells[start..end].chunks(LANES));
            let chunks =
                parts.map(|(bytes, cells)| Chunk::new(bytes, cells, pattern.blank)).collect();
            stretches.push(Stretch { length: end - start, chunks, next: next.cloned() });
            starts.extend(next.map(|slot| slot.range.end));
        }
        let grids = pattern.grids().map(|places| Gather::new(places, &starts)).collect();
        Stencil { pattern, stretches, grids }
    }

    /// How many anchors a repeat has.
    pub(super) fn stride(&self) -> usize {
        self.stretches.len()
    }

    /// The repeats from this byte on, but no more than `most`.
    pub(super) fn run(&self, text: &[u8], start: usize, most: usize) -> Run {
        let mut run = Run { anchors: Vec::new(), end: start };
        let mut count = 0;
        dispatch!(Level::new(), simd => {
            while count < most && let Some(end) = self.fit(simd, text, run.end, &mut run.anchors) {
                (run.end, count) = (end, count + 1);
            }
        });
        run.anchors.truncate(count * self.stride());
        run
    }

    #[inline(always)]
    fn fit<S: Simd>(
        &self,
        simd: S,
        text: &[u8],
        mut at: usize,
        anchors: &mut Vec<u32>,
    ) -> Option<usize> {
        let mut blanks = u8x32::splat(simd, 0);
        for Stretch { length, chunks, next } in &self.stretches {
            let bytes = text.get(at..at + length + MARGIN_BYTES)?.as_chunks::<LANES>().0;
            let mut excess = u8x32::splat(simd, 0);
            for (bytes, chunk) in bytes.iter().zip(chunks) {
                let bytes = u8x32::load_array_ref(simd, bytes);
                let span = u8x32::load_array_ref(simd, &chunk.span);
                let outside = (bytes - u8x32::load_array_ref(simd, &chunk.low)).max(span) ^ span;
                excess |= outside.min(bytes ^ u8x32::load_array_ref(simd, &chunk.blank));
                blanks |= outside;
            }
            if !excess.simd_eq(0).all_true() {
                return None;
            }
            anchors.push(at as u32);
            at += length;
            if let Some(slot) = next {
                at += slot.fit(&text[at..])?;
            }
        }
        (self.pattern.givens.is_none() || !blanks.simd_eq(0).all_true()).then_some(at)
    }

    /// The id of the repeat with these anchors.
    pub(super) fn id<'a>(&self, text: &'a [u8], anchors: &[u32]) -> Option<&'a [u8]> {
        let start = self.pattern.id?;
        let slot = self.pattern.slots.iter().position(|slot| slot.range.start == start)?;
        Some(
            &text[anchors[slot] as usize + self.stretches[slot].length..anchors[slot + 1] as usize],
        )
    }
}

impl Chunk {
    fn new(bytes: &[u8], cells: &[Option<bool>], blank: Option<u8>) -> Chunk {
        let mut chunk = Chunk { low: [0; LANES], span: [u8::MAX; LANES], blank: [0; LANES] };
        for (lane, (&byte, &cell)) in bytes.iter().zip(cells).enumerate() {
            (chunk.low[lane], chunk.span[lane]) =
                if cell.is_some() { (b'1', 8) } else { (byte, 0) };
            chunk.blank[lane] = blank.filter(|_| cell == Some(true)).unwrap_or(chunk.low[lane]);
        }
        chunk
    }
}

impl Spot {
    #[inline(always)]
    pub(super) fn bytes<'a, const N: usize>(self, text: &'a [u8], anchors: &[u32]) -> &'a [u8; N] {
        let rest = &text[anchors[self.stretch] as usize + self.offset..];
        rest.first_chunk().expect("a repeat has a margin after it")
    }
}

impl Gather {
    /// `starts` are those of the stretches, in the sample.
    fn new(places: &Places, starts: &[usize]) -> Gather {
        let spots = places.map(|place| {
            let stretch = starts.partition_point(|&start| start <= place) - 1;
            Spot { stretch, offset: place - starts[stretch] }
        });
        let mut picks = Vec::<Pick>::new();
        for (cell, spot) in spots.into_iter().enumerate() {
            let lane_in = |from: Spot| {
                let lane = spot.offset.checked_sub(from.offset)?;
                (from.stretch == spot.stretch && lane < 16).then_some(lane as u8)
            };
            match picks.last_mut().and_then(|pick| Some((lane_in(pick.from)?, pick))) {
                Some((lane, pick)) => pick.lanes[cell - pick.first_cell] = lane,
                None => picks.push(Pick { from: spot, lanes: [0; 16], first_cell: cell }),
            }
        }
        let is_packed = places.is_sorted_by(|a, b| a + 1 == *b);
        Gather { packed: is_packed.then_some(spots[0]), picks }
    }

    #[inline(always)]
    pub(super) fn pick<S: Simd>(&self, simd: S, text: &[u8], anchors: &[u32], cells: &mut Padded) {
        for Pick { from, lanes, first_cell } in &self.picks {
            let bytes = u8x16::load_array_ref(simd, from.bytes(text, anchors));
            let picked = bytes.swizzle_dyn_within_blocks(u8x16::load_array_ref(simd, lanes));
            picked.store_slice(&mut cells[*first_cell..][..16]);
        }
    }
}
