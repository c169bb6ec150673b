//! A place in a layout for text that varies and is no cell: an id, a name, a time.

use std::ops::Range;

/// Kinds of byte, a bit each.
pub(super) type Kinds = u8;

const DIGIT: Kinds = 1;
const LETTER: Kinds = 2;
const NOT_ASCII: Kinds = 4;
const SPACE: Kinds = 8;
const MARK: Kinds = 16;
const SEPARATOR: Kinds = 32;
/// Of a whole text: JSON has no such numbers.
const LEADING_ZERO: Kinds = 64;
/// Line ends, quotes, brackets and the like, which no slot holds.
const STOP: Kinds = 128;

/// What a slot may be made of, from the narrowest.
pub(super) const CLASSES: [Kinds; 3] = [WORD, PHRASE, PHRASE | SEPARATOR];
const WORD: Kinds = DIGIT | LETTER | NOT_ASCII;
pub(super) const PHRASE: Kinds = WORD | SPACE | MARK;

const MOST_BYTES: usize = 127;
const MOST_WORDS: usize = 32;

static KINDS: [Kinds; 256] = {
    let (mut kinds, mut byte) = ([NOT_ASCII; 256], 0);
    while byte < 128 {
        kinds[byte as usize] = match byte {
            b'0'..=b'9' => DIGIT,
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => LETTER,
            b' ' => SPACE,
            b'.' | b'-' | b'+' | b':' | b'/' | b'(' | b')' | b'#' | b'@' | b'%' | b'\'' | b'?' => {
                MARK
            }
            b',' | b';' => SEPARATOR,
            _ => STOP,
        };
        byte += 1;
    }
    kinds
};

/// Texts that a reader may take for part of a grid or a note. Each is repeated to any length.
const TRICKY: [&[u8]; 22] = [
    b"215647398",
    b"123456789",
    b"100000000",
    b"9",
    b"0",
    b"a",
    b"x",
    b"_",
    b" ",
    b".",
    b"-",
    b"#",
    b"2 1 5 6 4 7 3 9 8 ",
    b"215 647 398 ",
    b"2-1-5-6-4-7-3-9-8-",
    b"2,1,5,6,4,7,3,9,8,",
    b";",
    b"\xFF",
    "２１５６４７３９８".as_bytes(),
    b"2.15647E80",
    b"2.15647E+80",
    b"80",
];
const KEYWORDS: [&str; 14] = [
    "NA",
    "row",
    "nan",
    "None",
    "VALID",
    "INVALID",
    "MALFORMED",
    "INCOMPLETE",
    "UNREADABLE",
    "gpt",
    "user",
    "human",
    "system",
    "assistant",
];
/// Digits that may make a row, a cell or a number only together with those of other slots.
pub(super) const TRICKY_TOGETHER: [&[u8]; 4] = [b"215647398", b"1", b"0", b"80"];
/// A note starts with one of these, and the slots after it may go on to finish it.
const NOTE_STARTS: [[u8; 5]; 5] = [*b"valid", *b"inval", *b"incom", *b"malfo", *b"unrea"];

#[inline(always)]
pub(super) fn may_start_a_note(text: &[u8]) -> bool {
    text.first_chunk::<5>().is_some_and(|start| NOTE_STARTS.contains(&start.map(|it| it | b' ')))
}

/// All that a slot asks of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    kinds: Kinds,
    pub length: usize,
}

impl Look {
    /// Of the bytes of this class that the text starts with.
    #[inline(always)]
    pub(super) fn of(text: &[u8], class: Kinds) -> Look {
        let (mut kinds, mut length) = (0, 0);
        for &byte in text.iter().take(MOST_BYTES) {
            let kind = KINDS[usize::from(byte)];
            if kind & !class != 0 {
                break;
            }
            (kinds, length) = (kinds | kind, length + 1);
        }
        Look {
            kinds: if text.first() == Some(&b'0') { kinds | LEADING_ZERO } else { kinds },
            length,
        }
    }

    /// As long, but with all that the class has.
    pub(super) fn widest(self, class: Kinds) -> Look {
        Look { kinds: class | LEADING_ZERO, ..self }
    }

    /// The texts with this look, or fewer kinds, that are likeliest to make a difference.
    pub(super) fn tricky_texts(self) -> impl Iterator<Item = Vec<u8>> {
        let repeated = move |text: &[u8]| text.iter().copied().cycle().take(self.length).collect();
        let padded = move |word: &str| format!("{word:0$}", self.length).into_bytes();
        TRICKY.into_iter().map(repeated).chain(KEYWORDS.into_iter().map(padded)).filter(
            move |text: &Vec<u8>| {
                let look = Look::of(text, !STOP);
                text.len() == self.length && look.kinds & !self.kinds == 0
            },
        )
    }
}

pub(super) fn is_in_class(byte: u8, class: Kinds) -> bool {
    KINDS[usize::from(byte)] & !class == 0
}

#[derive(Clone, Debug)]
pub(super) struct Slot {
    /// In the pattern's sample.
    pub range: Range<usize>,
    /// It runs to the first byte of any other kind.
    pub class: Kinds,
    /// For each set of kinds, a bit for each length that makes no difference.
    lengths: Box<[u128; STOP as usize]>,
    /// Texts that make none, though others with their look do: `true` and `false`, say.
    words: Vec<Box<[u8]>>,
}

impl Slot {
    /// It takes nothing yet.
    pub(super) fn new(range: Range<usize>, class: Kinds) -> Slot {
        Slot { range, class, lengths: Box::new([0; STOP as usize]), words: Vec::new() }
    }

    /// How much of the text fills it, if it takes that.
    #[inline(always)]
    pub(super) fn fit(&self, text: &[u8]) -> Option<usize> {
        let Look { kinds, length } = Look::of(text, self.class);
        let has_look = self.lengths[usize::from(kinds % STOP)] >> length & 1 == 1
            && !(kinds & LETTER != 0 && may_start_a_note(&text[..length]));
        (has_look || self.words.iter().any(|word| **word == text[..length])).then_some(length)
    }

    /// Each length at which it takes this text, repeated.
    pub(super) fn fillings_of(&self, text: &[u8]) -> Vec<Vec<u8>> {
        let lengths = self.lengths[usize::from(Look::of(text, !STOP).kinds)];
        let taken = (1..=MOST_BYTES).filter(|length| lengths >> length & 1 == 1);
        taken.map(|length| text.iter().copied().cycle().take(length).collect()).collect()
    }

    /// Takes texts with this look from now on, and those with fewer kinds.
    pub(super) fn allow_look(&mut self, look: Look) {
        for kinds in (0..STOP).filter(|kinds| kinds & !look.kinds == 0) {
            self.lengths[usize::from(kinds)] |= 1 << look.length;
        }
    }

    pub(super) fn has_room_for_a_word(&self) -> bool {
        self.words.len() < MOST_WORDS
    }

    pub(super) fn allow_word(&mut self, word: &[u8]) {
        self.words.push(word.into());
    }
}
