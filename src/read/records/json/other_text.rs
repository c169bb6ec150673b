//! Lines that are not JSON, in a file that starts like it. They go to the grammar.

use crate::read::records::RecordFault;
use crate::read::steps::{Results, Window};
use crate::read::{Notation, PassedOver, Reader};

pub(super) struct OtherText {
    reader: Reader,
    /// The lines that are not empty.
    lines: PassedOver,
    /// The first line with a `\n` in a string: the grammar cannot see a grid written so.
    escaped_line: Option<u64>,
}

impl OtherText {
    pub(super) fn new(line: u64, notation: Notation) -> OtherText {
        let mut reader = Reader::new(notation);
        reader.go_to_line(line);
        OtherText { reader, lines: PassedOver { lines: 0, first_line: line }, escaped_line: None }
    }

    /// Returns whether it can take another.
    pub(super) fn read_line(&mut self, window: &mut Window, results: &mut Results) -> bool {
        let (line, mut recent, mut has_text) = (window.line, [0; 2], false);
        window.take_line(|piece| {
            for &byte in piece {
                if recent == *b"\\n" && matches!(byte, b'0'..=b'9' | b'.' | b'|' | b'[' | b' ') {
                    self.escaped_line.get_or_insert(line);
                }
                recent = [recent[1], byte];
                has_text |= !byte.is_ascii_whitespace();
            }
            self.reader.feed(piece, false);
        });
        self.lines.lines += u64::from(has_text);
        results.readings.extend(self.reader.take_finished());
        !self.reader.has_stopped()
    }

    /// `is_among_records` says that text with no grid stands where a record should.
    pub(super) fn finish(self, is_among_records: bool, results: &mut Results) {
        let (mut readings, passed_over) = self.reader.finish();
        readings.retain(|it| !it.found_nothing());
        readings.extend(self.escaped_line.map(|line| RecordFault::NotJson.reading(line)));
        results.passed_over.add(if readings.is_empty() && is_among_records {
            self.lines
        } else {
            passed_over
        });
        results.readings.append(&mut readings);
    }
}
