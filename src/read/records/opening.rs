//! Where a text turns off to be read as records.

use std::io;

use super::Fields;
use super::detect::{Kind, detect, is_plainly_a_grid};
use super::json::JsonFile;
use super::table::TableFile;
use crate::read::steps::{Results, Step, Stepwise, Window};
use crate::read::{LongText, Notation, Reader, Reading};
use crate::text::BYTE_ORDER_MARK;
use crate::unpack::{Source, decode};

/// A text that is in hand, or `None` if it is for the grammar.
#[inline]
pub(crate) fn open_short(
    text: &[u8],
    notation: Notation,
    fields: &Fields,
) -> Option<Box<LongText>> {
    if is_plainly_a_grid(text, fields) {
        return None;
    }
    let is_utf16 = matches!(text, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    let decoded = is_utf16.then(|| decode(text));
    let text = decoded.as_ref().map_or(text, |decoded| decoded.as_bytes());
    let kind = detect(text, true, notation, fields).filter(|kind| !matches!(kind, Kind::Plain))?;
    Some(start(kind, Window::over(text.to_vec()), notation, fields))
}

pub(crate) fn open_long(source: Source, notation: Notation, fields: &Fields) -> Box<LongText> {
    let mut window = Window::new(source);
    loop {
        let has_ended = !window.fill();
        let kind = match is_plainly_a_grid(window.rest(), fields) {
            true => Some(Kind::Plain),
            false => detect(window.rest(), has_ended, notation, fields),
        };
        if let Some(kind) = kind {
            return start(kind, window, notation, fields);
        }
    }
}

fn start(kind: Kind, mut window: Window, notation: Notation, fields: &Fields) -> Box<LongText> {
    let reader: Box<dyn Stepwise> = match kind {
        Kind::Plain => Box::new(Reader::new(notation)),
        Kind::Table(header) => {
            window.pass(header.end);
            Box::new(TableFile::new(header, notation))
        }
        Kind::Json => {
            if window.rest().starts_with(BYTE_ORDER_MARK) {
                window.advance(BYTE_ORDER_MARK.len());
            }
            Box::new(JsonFile::new(notation, fields))
        }
        Kind::Lacking(reading) => Box::new(Refusal(reading)),
    };
    LongText::new(window, reader)
}

/// Reads nothing, and says why.
#[derive(Clone)]
struct Refusal(Reading);

impl Stepwise for Refusal {
    fn step(&mut self, _: &mut Window) -> Step {
        Step::End
    }

    fn take_finished(&mut self) -> Results {
        Results::default()
    }

    fn settle(&mut self) -> Results {
        Results::default()
    }

    fn afresh(&self, _: u64) -> Box<dyn Stepwise> {
        Box::new(self.clone())
    }

    fn finish(self: Box<Self>, _: Option<io::Error>) -> Results {
        Results { readings: vec![self.0], ..Results::default() }
    }
}
