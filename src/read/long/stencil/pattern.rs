//! What is known of a layout: one repeat of it, and what each of that repeat's bytes is for.

use std::ops::Range;

use super::slot::{Look, Slot};
use crate::read::PassedOver;

/// Where each of a grid's cells is in the sample.
pub(super) type Places = [usize; 81];

/// A slot's index, and a text in it.
pub(super) type Filling = (usize, Vec<u8>);

/// What may stand for a blank. A pattern has only one: `5.0` is no two cells.
pub(super) const BLANK_MARKS: &[u8] = b"0._*xX?";

#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub sample: Vec<u8>,
    /// How many lines it ends.
    pub lines: u64,
    pub answers: Vec<Answer>,
    /// With these, answers have no blank and the givens have one: that is how they are told apart.
    pub givens: Option<Places>,
    /// The solution that stands beside the answers, if it is none of them.
    pub solution: Option<Places>,
    /// Which of the grids is that solution.
    pub solution_index: Option<usize>,
    pub blank: Option<u8>,
    /// In order.
    pub slots: Vec<Slot>,
    /// Where the slot starts that holds the answers' id.
    pub id: Option<usize>,
    /// The lines of records with several answers, from 0.
    pub several_answers: Vec<u64>,
    /// Its lines of other text.
    pub passed_over: PassedOver,
}

#[derive(Clone, Debug)]
pub(super) struct Answer {
    /// From 0.
    pub line: u64,
    pub places: Places,
}

/// Why a text does not start with a repeat.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Misfit {
    /// It differs from the sample at this byte of the sample.
    Byte(usize),
    /// The slot with this index does not take these bytes of the text.
    Filling(usize, Range<usize>),
    Blank(u8),
    /// Nothing could be learned from it.
    Other,
}

impl Pattern {
    /// The answers' places, then those of the givens and of the solution.
    pub(super) fn grids(&self) -> impl Iterator<Item = &Places> {
        self.answers.iter().map(|answer| &answer.places).chain(&self.givens).chain(&self.solution)
    }

    /// The other text in so many repeats, of which the first starts at this line.
    pub(super) fn passed_over_in(&self, repeats: u64, first_line: u64) -> PassedOver {
        let mut all = PassedOver { lines: repeats * self.passed_over.lines, ..self.passed_over };
        all.move_down(first_line - 1);
        all
    }

    /// Whether a grid's cells stand on several lines, so that the finder looks at what they hold.
    pub(super) fn has_rows(&self) -> bool {
        let is_spread = |places: &Places| {
            let between = self.sample.get(places[0]..places[80]).unwrap_or_default();
            between.iter().any(|byte| b"\n\r\\[".contains(byte))
        };
        self.grids().any(is_spread)
    }

    /// For each byte of the sample that is a cell, whether it could be a blank.
    pub(super) fn cells(&self) -> Vec<Option<bool>> {
        let mut cells = vec![None; self.sample.len()];
        for (index, places) in self.grids().enumerate() {
            let may_be_blank = match self.givens {
                Some(_) => index == self.answers.len(),
                None => self.solution_index.is_none(),
            };
            places.iter().for_each(|&place| cells[place] = Some(may_be_blank));
        }
        cells
    }

    /// What stands in the slots of the repeat that the text starts with.
    pub(super) fn fillings(&self, text: &[u8]) -> Vec<Filling> {
        let (mut fillings, mut place, mut at) = (Vec::new(), 0, 0);
        for (index, slot) in self.slots.iter().enumerate() {
            let start = at + slot.range.start - place;
            (place, at) = (slot.range.end, start + Look::of(&text[start..], slot.class).length);
            fillings.push((index, text[start..at].to_vec()));
        }
        fillings
    }

    /// The length of the repeat that the text starts with. This is the plain twin of `matcher`.
    pub(super) fn fit(&self, text: &[u8]) -> Result<usize, Misfit> {
        let (cells, mut slots) = (self.cells(), self.slots.iter().enumerate().peekable());
        let (mut place, mut at, mut has_blank) = (0, 0, false);
        while place < self.sample.len() {
            if let Some((index, slot)) = slots.next_if(|(_, slot)| slot.range.start == place) {
                let end = at + Look::of(&text[at..], slot.class).length;
                if slot.fit(&text[at..]).is_none() {
                    return Err(Misfit::Filling(index, at..end));
                }
                (place, at) = (slot.range.end, end);
                continue;
            }
            match (cells[place], *text.get(at).ok_or(Misfit::Other)?) {
                (None, byte) if byte == self.sample[place] => {}
                (None, _) => return Err(Misfit::Byte(place)),
                (Some(_), b'1'..=b'9') => {}
                (Some(true), byte) if Some(byte) == self.blank => has_blank = true,
                (Some(true), byte) if self.blank.is_none() && BLANK_MARKS.contains(&byte) => {
                    return Err(Misfit::Blank(byte));
                }
                (Some(_), _) => return Err(Misfit::Other),
            }
            (place, at) = (place + 1, at + 1);
        }
        if has_blank || self.givens.is_none() { Ok(at) } else { Err(Misfit::Other) }
    }
}
