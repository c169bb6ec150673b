//! A long text must read the same with stencils as without, however it is cut into blocks.

use fastrand::Rng;

use crate::read::records::{Fields, open_long};
use crate::read::{Block, Event, Notation, PassedOver, Reading, Readings, Sink};
use crate::unpack::{Source, Store};

#[derive(Default)]
pub(crate) struct Found {
    pub readings: Vec<Reading>,
    several_answers: Vec<u64>,
    pub passed_over: PassedOver,
    /// How many of the readings a stencil gave.
    pub repeats: usize,
    /// How many blocks were read before their turn, and taken over.
    pub blocks_ahead: usize,
}

impl Sink for Found {
    fn readings(&mut self, _: &str, readings: Readings) {
        self.repeats += readings.as_repeats().map_or(0, |repeats| repeats.len());
        self.readings.extend(readings.into_list());
    }

    fn event(&mut self, _: &str, event: Event) {
        match event {
            Event::SeveralAnswers(line) => self.several_answers.push(line),
            Event::Finished(passed_over) => self.passed_over = passed_over,
            _ => {}
        }
    }
}

/// The bytes become a layout: they are repeated with other digits, and now and then changed.
pub(super) fn run(bytes: &[u8]) {
    let mut rng = Rng::with_seed(bytes.len() as u64);
    let mut text = Vec::new();
    for repeat in 0..24 {
        let shift = rng.u8(..9);
        let shifted = |&byte| match byte {
            b'1'..=b'9' => b'1' + (byte - b'1' + shift) % 9,
            _ => byte,
        };
        let start = text.len();
        text.extend(bytes.iter().map(shifted));
        if repeat > 12 && repeat % 4 == 0 && !bytes.is_empty() {
            text[start + rng.usize(..bytes.len())] = bytes[rng.usize(..bytes.len())];
        }
    }
    same_as_plain(&text, &Fields::default(), text.len() * 2 / 3 + 1);
}

/// Reads a file as `batch` does.
fn read_in_blocks(text: &[u8], fields: &Fields, length: usize) -> Found {
    let store = Store::from(text.to_vec());
    let mut rest = Some(open_long(Source::Stored(store.clone()), Notation::default(), fields));
    let (mut found, mut block, mut start) = (Found::default(), Block::default(), 0);
    while let Some(text) = rest {
        let end = store.size.min(start + length as u64);
        block.fetch(&store, start..end, text.hint());
        let was_read_ahead = block.ahead.is_some();
        let results;
        ((results, rest), start) = (text.read(&mut block), end);
        found.blocks_ahead += usize::from(was_read_ahead && block.ahead.is_none());
        results.give("", &block, &mut found);
    }
    found
}

pub(crate) fn same_as_plain(text: &[u8], fields: &Fields, block_length: usize) -> Found {
    let (notation, mut plain) = (Notation::default(), Found::default());
    let whole = open_long(Source::Stored(text.to_vec().into()), notation, fields);
    whole.read_plainly().give("", true, &mut plain);

    let mut fast = read_in_blocks(text, fields, block_length);
    let start = text[..text.len().min(600)].escape_ascii();
    for (fast, plain) in fast.readings.iter().zip(&plain.readings) {
        assert_eq!(fast, plain, "{start}");
    }
    assert_eq!(fast.readings.len(), plain.readings.len(), "{start}");
    assert_eq!(fast.passed_over, plain.passed_over, "{start}");
    fast.several_answers.sort_unstable();
    plain.several_answers.sort_unstable();
    assert_eq!(fast.several_answers, plain.several_answers, "{start}");
    fast
}
