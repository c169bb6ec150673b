//! One block of a large file, split so that little of it has to be read in order.
//!
//! What a line means can depend on the lines before it, and its number always does. Inside a
//! [`Table`] nothing else does, so tables are found before the block's turn comes, and checked
//! after it has passed.

use super::Reader;
use super::fast::Table;
use crate::read::Answer;

/// A shorter table is not worth setting apart.
const FEWEST_LINES: usize = 4;

pub(crate) struct Block<'a>(Vec<Segment<'a>>);

enum Segment<'a> {
    Text(&'a [u8]),
    Table(Table<'a>),
}

/// What a block holds, in order.
pub(crate) enum Part<'a> {
    Answers(Vec<Answer>),
    Table { first_line: u64, table: Table<'a> },
}

impl<'a> Block<'a> {
    /// Splits bytes that may start and end anywhere in a line.
    pub(crate) fn split(bytes: &'a [u8], reads_tables: bool) -> Block<'a> {
        let mut segments = Vec::new();
        let (mut text_start, mut at) = (0, 0);
        while reads_tables && let Some(line_end) = memchr::memchr(b'\n', &bytes[at..]) {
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
    pub(crate) fn read(self, reader: &mut Reader) -> Vec<Part<'a>> {
        let mut parts = Vec::new();
        for segment in self.0 {
            match segment {
                _ if reader.has_stopped() => break,
                Segment::Text(text) => reader.feed(text, false),
                Segment::Table(table) => {
                    let (first_line, answers) = reader.pass_over(table);
                    parts.extend([Part::Answers(answers), Part::Table { first_line, table }]);
                }
            }
        }
        parts.push(Part::Answers(reader.take_finished()));
        parts
    }
}
