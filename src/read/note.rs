//! The verdict that an answer file expects of itself: `INVALID ROW: 4 COL: 4 BLK: 4`.

use crate::sudoku::{Cell, ClueKind, MIN_SIDE, Place, Status, Units, Verdict, ones, variants};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Keyword {
    Row,
    Column,
    Block,
    Diagonal,
    Cage,
    /// A given, or else a clue of this kind; and its row, once that has been read.
    AtACell(Option<ClueKind>, Option<usize>),
}

const KEYWORDS: [(&str, Keyword); 6] = [
    ("ROW", Keyword::Row),
    ("COL", Keyword::Column),
    ("BLK", Keyword::Block),
    ("DIAG", Keyword::Diagonal),
    ("CAGE", Keyword::Cage),
    ("GIVEN", Keyword::AtACell(None, None)),
];

/// More places than any verdict has; a longer note is prose.
const MOST_PLACES: usize = 8192;

/// The verdict that a note states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Expectation {
    pub status: Status,
    /// Sorted.
    pub places: Vec<Place>,
}

/// A note as far as it has been read. It may run over any number of lines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Note {
    status: Option<Status>,
    /// A bit for each row, column and block. Most notes name nothing else, and so need no allocation.
    units: [u64; 3],
    places: Vec<Place>,
    awaiting_number: Option<Keyword>,
}

impl Note {
    /// The note that the first line of these bytes is, and that line's length, if it is written just
    /// as the assignment's are. This only spares [`Note::read_line`] its work.
    #[inline]
    pub(super) fn at_start_of(bytes: &[u8]) -> Option<(Note, usize)> {
        let (status, mut rest) = match bytes.strip_prefix(b"VALID") {
            Some(rest) => (Status::Valid, rest),
            None => (Status::Invalid, bytes.strip_prefix(b"INVALID")?),
        };
        let mut units = [0; 3];
        while let [b' ', a, b, c, after @ ..] = rest {
            let (&[b' ', digit @ b'0'..=b'9'], after) =
                after.strip_prefix(b":").unwrap_or(after).split_first_chunk()?
            else {
                return None;
            };
            let kind = [b"ROW", b"COL", b"BLK"].iter().position(|&name| *name == [*a, *b, *c])?;
            units[kind] |= 1 << (digit - b'0');
            rest = after;
        }
        let note = Note { status: Some(status), units, ..Note::default() };
        matches!(rest, [b'\n' | b'\r', ..]).then_some((note, bytes.len() - rest.len()))
    }

    /// Adds a line, or a row of cells, to the note if it holds nothing else, and says whether it did.
    pub(super) fn read_line<'a>(&mut self, cells: impl Iterator<Item = &'a str>) -> bool {
        let Note { status, units, awaiting_number, .. } = *self;
        let place_count = self.places.len();
        let is_separator = |c| matches!(c, ' ' | '\t' | ':' | ',' | ';' | '[' | ']' | '"');
        let words = cells.flat_map(|text| text.split(is_separator));
        let mut words = words.filter(|word| !word.is_empty()).peekable();
        let is_note = words.peek().is_some() && words.all(|word| self.read_word(word).is_some());
        if !is_note {
            (self.status, self.units, self.awaiting_number) = (status, units, awaiting_number);
            self.places.truncate(place_count);
        }
        is_note
    }

    fn read_word(&mut self, word: &str) -> Option<()> {
        if let Some(keyword) = self.awaiting_number.take() {
            // A longer number is a packed row, under a title such as `Row`.
            return self.read_number(keyword, word.parse().ok().filter(|_| word.len() < MIN_SIDE)?);
        }
        // Before a status, "King" or "Between" is prose.
        let kinds = self.status.into_iter().flat_map(|_| variants::kinds());
        let clues = kinds.map(|kind| (kind.word(), Keyword::AtACell(Some(kind), None)));
        let mut keywords = KEYWORDS.into_iter().chain(clues);
        if let Some((_, keyword)) = keywords.find(|(name, _)| word.eq_ignore_ascii_case(name)) {
            self.awaiting_number = Some(keyword);
            return Some(());
        }
        let status =
            Status::ALL.into_iter().find(|status| word.eq_ignore_ascii_case(status.word()));
        self.status.replace(status?).is_none().then_some(())
    }

    fn read_number(&mut self, keyword: Keyword, number: usize) -> Option<()> {
        let kind =
            [Keyword::Row, Keyword::Column, Keyword::Block].iter().position(|&it| it == keyword);
        if let Some((kind, bit)) = kind.zip(1u64.checked_shl(number as u32)) {
            self.units[kind] |= bit;
            return Some(());
        }
        self.places.push(match keyword {
            Keyword::Row => Place::Row(number),
            Keyword::Column => Place::Column(number),
            Keyword::Block => Place::Block(number),
            Keyword::Diagonal => Place::Diagonal(number),
            Keyword::Cage => Place::Cage(number),
            Keyword::AtACell(None, Some(row)) => Place::Given(Cell::new(row, number)),
            Keyword::AtACell(Some(kind), Some(row)) => Place::Clue(kind, Cell::new(row, number)),
            Keyword::AtACell(kind, None) => {
                self.awaiting_number = Some(Keyword::AtACell(kind, Some(number)));
                return Some(());
            }
        });
        (self.places.len() <= MOST_PLACES).then_some(())
    }

    /// Whether a line with this first byte could be added.
    #[inline]
    pub(super) fn may_go_on_with(&self, first: u8) -> bool {
        let mut words = KEYWORDS.iter().map(|it| it.0).chain(Status::ALL.map(Status::word));
        *self != Note::default()
            || !first.is_ascii_alphabetic()
            || words.any(|word| word.as_bytes()[0] == first.to_ascii_uppercase())
    }

    pub(crate) fn is_stated(&self) -> bool {
        self.status.is_some()
    }

    /// Whether it gives just this verdict, in the verdict's own order.
    #[inline]
    pub(crate) fn spells(&self, verdict: &Verdict) -> bool {
        self.status == Some(verdict.status())
            && self.units == [verdict.rows, verdict.columns, verdict.blocks].map(Units::bits)
            && self.places == verdict.others
    }

    /// Places alone are no note.
    #[inline]
    pub(crate) fn expectation(&self) -> Option<Expectation> {
        let status = self.status?;
        let [rows, columns, blocks] = self.units.map(ones);
        let units =
            rows.map(Place::Row).chain(columns.map(Place::Column)).chain(blocks.map(Place::Block));
        let mut places = Vec::from_iter(units.chain(self.places.iter().copied()));
        places.sort_unstable();
        places.dedup();
        Some(Expectation { status, places })
    }
}
