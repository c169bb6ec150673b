//! A pattern, laid out for the processor's vector instructions.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::pattern::{Pattern, Places};
use super::slot::Slot;
use crate::read::byte_ranges::{ByteRanges, LANES};
use crate::sudoku::check::{Padded, Quick};

/// So many repeats are tested at once, which wastes fewer lanes and branches.
const GANG: usize = 16;
/// Vectors may reach this far past a repeat, so none fits that has less after it.
pub(super) const MARGIN_BYTES: usize = LANES;

#[derive(Debug)]
pub(crate) struct Stencil {
    pub(super) pattern: Pattern,
    /// What lies before, between and after the slots.
    stretches: Vec<Stretch>,
    /// [`GANG`] repeats as one stretch, where nothing has to be known of each.
    gang: Option<Stretch>,
    /// In the order of [`Pattern::grids`].
    pub(super) grids: Vec<Gather>,
    pub(super) has_rows: bool,
}

#[derive(Debug)]
struct Stretch {
    length: usize,
    chunks: Vec<ByteRanges>,
    next: Option<Slot>,
}

/// A byte of a repeat, by where it is from the start of its stretch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    stretch: usize,
    offset: u32,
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
    /// What the checker finds in each answer, where the repeats are rows.
    pub checked: Vec<Quick>,
    /// Whether any of those is unfinished or wrecked.
    pub may_have_suspects: bool,
}

impl Stencil {
    pub(super) fn new(pattern: Pattern) -> Stencil {
        let cells = pattern.cells();
        let (mut stretches, mut starts) = (Vec::new(), vec![0]);
        for next in pattern.slots.iter().map(Some).chain([None]) {
            let (start, end) =
                (starts[stretches.len()], next.map_or(cells.len(), |it| it.range.start));
            let (bytes, cells) = (&pattern.sample[start..end], &cells[start..end]);
            stretches.push(Stretch::new(bytes, cells, pattern.blank, next.cloned()));
            starts.extend(next.map(|slot| slot.range.end));
        }
        let grids = pattern.grids().map(|places| Gather::new(places, &starts)).collect();
        let gang = (pattern.slots.is_empty() && pattern.givens.is_none()).then(|| {
            Stretch::new(&pattern.sample.repeat(GANG), &cells.repeat(GANG), pattern.blank, None)
        });
        Stencil { has_rows: pattern.has_rows(), pattern, stretches, gang, grids }
    }

    /// How many anchors a repeat has.
    pub(super) fn stride(&self) -> usize {
        self.stretches.len()
    }

    /// The repeats from this byte on, but no more than `most`.
    pub(super) fn run(&self, text: &[u8], start: usize, most: usize) -> Run {
        dispatch!(Level::new(), simd => match &self.stretches[..] {
            [only] => self.even_run(simd, only, text, start, most),
            _ => self.uneven_run(simd, text, start, most),
        })
    }

    /// With no slots, where a repeat starts does not wait on the one before.
    #[inline(always)]
    fn even_run<S: Simd>(
        &self,
        simd: S,
        only: &Stretch,
        text: &[u8],
        start: usize,
        most: usize,
    ) -> Run {
        let (length, needs_blank) = (only.length, self.pattern.givens.is_some());
        let (mut rest, mut count) = (&text[start..], 0);
        let gang = self.gang.as_ref().filter(|_| only.fit(simd, rest).is_some());
        while let Some(gang) = gang
            && count + GANG <= most
            && gang.fit(simd, rest).is_some()
        {
            (rest, count) = (&rest[gang.length..], count + GANG);
        }
        while count < most
            && let Some(has_blank) = only.fit(simd, rest)
            && has_blank | !needs_blank
        {
            (rest, count) = (&rest[length..], count + 1);
        }
        let anchors = (0..count as u32).map(|index| start as u32 + index * length as u32);
        Run { anchors: anchors.collect(), end: start + count * length, ..Run::default() }
    }

    #[inline(always)]
    fn uneven_run<S: Simd>(&self, simd: S, text: &[u8], start: usize, most: usize) -> Run {
        let (mut anchors, mut end, mut count) = (Vec::new(), start, 0);
        'repeats: while count < most {
            let (mut at, mut has_enough_blanks) = (end, self.pattern.givens.is_none());
            for stretch in &self.stretches {
                let Some(has_blank) = stretch.fit(simd, &text[at..]) else { break 'repeats };
                anchors.push(at as u32);
                (at, has_enough_blanks) = (at + stretch.length, has_enough_blanks | has_blank);
                if let Some(slot) = &stretch.next {
                    let Some(length) = slot.fit(&text[at..]) else { break 'repeats };
                    at += length;
                }
            }
            if !has_enough_blanks {
                break;
            }
            (end, count) = (at, count + 1);
        }
        anchors.truncate(count * self.stride());
        Run { anchors, end, ..Run::default() }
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

impl Stretch {
    fn new(bytes: &[u8], cells: &[Option<bool>], blank: Option<u8>, next: Option<Slot>) -> Stretch {
        let range = |(&byte, cell): (&u8, &Option<bool>)| match *cell {
            Some(may_be_blank) => [b'1', b'9', blank.filter(|_| may_be_blank).unwrap_or(b'1')],
            None => [byte; 3],
        };
        let parts = bytes.chunks(LANES).zip(cells.chunks(LANES));
        let chunks = parts
            .map(|(bytes, cells)| ByteRanges::new(bytes.iter().zip(cells).map(range)))
            .collect();
        Stretch { length: bytes.len(), chunks, next }
    }

    /// If the text starts with this stretch, whether that has a blank.
    #[inline(always)]
    fn fit<S: Simd>(&self, simd: S, text: &[u8]) -> Option<bool> {
        ByteRanges::fit(simd, &self.chunks, text.get(..self.length + MARGIN_BYTES)?)
    }
}

impl Spot {
    #[inline(always)]
    pub(super) fn bytes<'a, const N: usize>(self, text: &'a [u8], anchors: &[u32]) -> &'a [u8; N] {
        let start = anchors[self.stretch] as usize + self.offset as usize;
        text[start..start + N].try_into().expect("a repeat has a margin after it")
    }
}

impl Gather {
    /// `starts` are those of the stretches, in the sample.
    fn new(places: &Places, starts: &[usize]) -> Gather {
        let spots = places.map(|place| {
            let stretch = starts.partition_point(|&start| start <= place) - 1;
            Spot { stretch, offset: (place - starts[stretch]) as u32 }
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
