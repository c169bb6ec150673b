//! One block of a large file, split so that little of it has to be read in order.
//!
//! What a line means can depend on the lines before it, and its number always does. Inside a
//! [`Table`] nothing else does, so tables are found before the block's turn comes, and checked
//! after it has passed.

use super::Reader;
use super::fast::Table;
use crate::read::{Notation, Readings};
use crate::sudoku::Shape;

/// A shorter table is not worth setting apart.
const FEWEST_LINES: usize = 4;

pub(crate) struct Block<'a>(Vec<Segment<'a>>);

enum Segment<'a> {
    Text(&'a [u8]),
    Table(Table<'a>),
}

impl<'a> Block<'a> {
    /// Splits bytes that may start and end anywhere in a line.
    pub(crate) fn split(bytes: &'a [u8], notation: impl Into<Notation>) -> Block<'a> {
        let has_tables = notation.into() == Shape::CLASSIC.into();
        let mut segments = Vec::new();
        let (mut text_start, mut at) = (0, 0);
        while has_tables && let Some(line_end) = memchr::memchr(b'\n', &bytes[at..]) {
            at += line_end + 1;
            let Some(table) = Table::at_start_of(&bytes[at..]) else { continue };
            if table.len() >= FEWEST_LINES {
                // The first line closes whatever came before, and the last may get a note.
                let (first, rest) = table.split_at(1);
                let (inner, _) = rest.split_at(rest.len() - 1);
                let inner_start = at + first.text.len();
                segments.push(Segment::Text(&bytes[text_start..inner_start]));
                segments.push(Segment::Table(inner));
                text_start = inner_start + inner.text.len();
                at = text_start;
            }
        }
        segments.push(Segment::Text(&bytes[text_start..]));
        Block(segments)
    }

    /// Moves the reader past this block. Blocks must take their turns in order.
    pub(crate) fn read(self, reader: &mut Reader) -> Vec<Readings<'a>> {
        let mut parts = Vec::new();
        for segment in self.0 {
            match segment {
                _ if reader.has_stopped() => break,
                Segment::Text(text) => reader.feed(text, false),
                Segment::Table(table) => {
                    let (first_line, readings) = reader.pass_over(table);
                    parts.extend([readings.into(), Readings::in_table(first_line, table)]);
                }
            }
        }
        parts.push(reader.take_finished().into());
        parts
    }
}
