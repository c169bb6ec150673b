//! Words and numbers written straight into a buffer, which is several times as fast as `write!`.

use super::{Cell, Change, OUT_OF_RANGE, Place};
use crate::messages::{Value, say};

/// A part of a sentence. Where a type has a `Display`, the bytes are the same.
pub(crate) trait Phrase {
    fn write_to(&self, out: &mut Vec<u8>);
}

/// Lets phrases be chained: `out.put("row ").put(4)`.
pub(crate) trait Put {
    fn put(&mut self, phrase: impl Phrase) -> &mut Self;
}

impl Put for Vec<u8> {
    #[inline(always)]
    fn put(&mut self, phrase: impl Phrase) -> &mut Self {
        phrase.write_to(self);
        self
    }
}

/// What `write` writes, where speed does not matter.
pub(crate) fn written(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut text = Vec::new();
    write(&mut text);
    String::from_utf8(text).expect("phrases are UTF-8")
}

impl<T: Phrase + ?Sized> Phrase for &T {
    #[inline(always)]
    fn write_to(&self, out: &mut Vec<u8>) {
        T::write_to(self, out);
    }
}

impl Phrase for str {
    #[inline(always)]
    fn write_to(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.as_bytes());
    }
}

impl Phrase for u64 {
    #[inline(always)]
    fn write_to(&self, out: &mut Vec<u8>) {
        #[inline(never)]
        fn write_long(number: u64, out: &mut Vec<u8>) {
            out.put(itoa::Buffer::new().format(number));
        }
        match *self {
            digit @ 0..=9 => out.push(b'0' + digit as u8),
            number => write_long(number, out),
        }
    }
}

impl Phrase for usize {
    #[inline(always)]
    fn write_to(&self, out: &mut Vec<u8>) {
        out.put(*self as u64);
    }
}

/// A cell's number in a sentence.
pub(crate) struct Spelled(pub u8);

impl From<Spelled> for Value {
    fn from(Spelled(number): Spelled) -> Value {
        match number {
            OUT_OF_RANGE => say!(number_out_of_range).into(),
            number => number.into(),
        }
    }
}

impl Phrase for Spelled {
    #[inline(always)]
    fn write_to(&self, out: &mut Vec<u8>) {
        match self.0 {
            OUT_OF_RANGE => out.put(&*Value::from(Spelled(OUT_OF_RANGE)).to_string()),
            number => out.put(u64::from(number)),
        };
    }
}

impl Phrase for Cell {
    #[inline(always)]
    fn write_to(&self, out: &mut Vec<u8>) {
        out.put("[").put(self.row).put("][").put(self.column).put("]");
    }
}

impl Phrase for Change {
    #[inline]
    fn write_to(&self, out: &mut Vec<u8>) {
        out.put(self.cell).put("=").put(u64::from(self.number));
    }
}

impl Phrase for Place {
    #[inline(always)]
    fn write_to(&self, out: &mut Vec<u8>) {
        match self {
            Place::Row(number) => out.put("ROW ").put(number),
            Place::Column(number) => out.put("COL ").put(number),
            Place::Block(number) => out.put("BLK ").put(number),
            Place::Diagonal(number) => out.put("DIAG ").put(number),
            Place::Cage(number) => out.put("CAGE ").put(number),
            Place::Given(cell) => out.put("GIVEN ").put(cell),
            Place::Clue(kind, cell) => out.put(kind.word()).put(" ").put(cell),
        };
    }
}

/// Phrases with commas between them.
pub(crate) struct List<'a> {
    out: &'a mut Vec<u8>,
    start: usize,
}

impl<'a> List<'a> {
    pub(crate) fn new(out: &'a mut Vec<u8>) -> List<'a> {
        List { start: out.len(), out }
    }

    /// Where to write the next.
    #[inline]
    pub(crate) fn item(&mut self) -> &mut Vec<u8> {
        if self.out.len() > self.start {
            self.out.put(", ");
        }
        self.out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_as_displayed(phrase: impl Phrase + std::fmt::Display) {
        assert_eq!(written(|out| phrase.write_to(out)), phrase.to_string());
    }

    #[test]
    fn a_phrase_is_written_as_it_is_displayed() {
        let mut rng = fastrand::Rng::with_seed(40);
        for _ in 0..200 {
            let cell = Cell::new(rng.usize(..36), rng.usize(..36));
            assert_as_displayed(rng.u64(..) >> rng.u32(..64));
            assert_as_displayed(Change { cell, number: rng.u8(..) });
            assert_as_displayed(Place::Given(cell));
            for place in [Place::Row, Place::Column, Place::Block, Place::Diagonal, Place::Cage] {
                assert_as_displayed(place(cell.row));
            }
        }
    }
}
