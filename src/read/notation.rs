//! What a grid is written with, and how its symbols become numbers.

use std::str::FromStr;

use super::Defect;
use crate::sudoku::{BLANK, Grid, MAX_SIDE, MIN_SIDE, OUT_OF_RANGE, Shape};
use crate::text::quoted;

/// Above 9x9, what a symbol stands for shows only in the whole grid. Until then a blank's mark is
/// kept apart from `0`, and letters from numbers.
const MARK: u8 = 199;
const LETTER_A: u8 = 200;
const LETTER_X: u8 = LETTER_A + (b'X' - b'A');
const LETTER_Z: u8 = LETTER_A + 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notation {
    pub shape: Shape,
    /// As many as the grid's side. `None` is numbers, and above 9x9 letters too.
    pub symbols: Option<Symbols>,
    /// Whether each grid may give its own size. `shape` is then only the first to be tried.
    pub is_any_size: bool,
}

/// The characters that stand for 1, 2 and so on, in upper case and padded with zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symbols([u8; MAX_SIDE]);

/// Not from 4 to 36 different letters and digits.
#[derive(Debug)]
pub(crate) struct SymbolsError;

impl std::error::Error for SymbolsError {}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Symbols, SymbolsError> {
        let text = text.to_ascii_uppercase().into_bytes();
        let is_new =
            |(at, byte): (usize, &u8)| byte.is_ascii_alphanumeric() && !text[..at].contains(byte);
        if !(MIN_SIDE..=MAX_SIDE).contains(&text.len()) || !text.iter().enumerate().all(is_new) {
            return Err(SymbolsError);
        }
        Ok(Symbols(std::array::from_fn(|at| text.get(at).copied().unwrap_or(0))))
    }
}

impl Symbols {
    pub(crate) fn len(self) -> usize {
        self.0.iter().take_while(|&&symbol| symbol != 0).count()
    }

    pub(crate) fn symbol_of(self, number: u8) -> Option<char> {
        self.0[..self.len()].get(usize::from(number).checked_sub(1)?).map(|&symbol| symbol.into())
    }
}

impl From<Shape> for Notation {
    fn from(shape: Shape) -> Notation {
        Notation { shape, symbols: None, is_any_size: false }
    }
}

impl Notation {
    /// Whether symbols wait for [`Notation::grid`] to give them their meaning.
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.symbols.is_none() && self.shape.side() > 9
    }

    pub(super) fn blank(&self) -> u8 {
        if self.is_open() { MARK } else { BLANK }
    }

    /// The sizes that a grid may have: this one, and then any others, the commonest first.
    pub(super) fn sizes(self) -> impl Iterator<Item = Notation> {
        const COMMONEST: [usize; 5] = [9, 4, 6, 16, 25];
        let rarer = (MIN_SIDE..=MAX_SIDE).filter(|side| !COMMONEST.contains(side));
        let sides = COMMONEST.into_iter().chain(rarer).take_while(move |_| self.is_any_size);
        let shapes = sides.filter_map(|side| Shape::with_side(side).ok());
        // A prime side has no boxes, and is more likely a row that has lost or gained a cell.
        let others = shapes.filter(move |&shape| shape != self.shape && shape.box_rows() > 1);
        [self.shape].into_iter().chain(others).map(move |shape| Notation { shape, ..self })
    }

    /// How many cells the smallest of those has.
    #[inline]
    pub(super) fn smallest_area(&self) -> usize {
        if self.is_any_size { MIN_SIDE * MIN_SIDE } else { self.shape.area() }
    }

    /// Whether a cell is a blank or one of the grid's symbols.
    #[inline]
    pub(super) fn is_in_range(&self, value: u8) -> bool {
        usize::from(value) <= self.shape.side()
            || self.is_open() && (MARK..=LETTER_Z).contains(&value)
    }

    #[inline]
    pub(super) fn are_in_range(&self, values: &[u8]) -> bool {
        values.iter().all(|&value| self.is_in_range(value))
    }

    #[inline(always)]
    pub(super) fn is_all_in_range(&self, grid: &Grid) -> bool {
        usize::from(grid.largest()) <= self.shape.side() || self.are_in_range(grid.values())
    }

    /// What a cell adds to a sum.
    #[inline]
    pub(super) fn amount(&self, value: u8) -> u32 {
        if self.is_open() && value >= MARK { 0 } else { value.into() }
    }

    /// The letter with this index in the alphabet, as a cell above 9x9.
    pub(super) fn letter(index: usize) -> u8 {
        LETTER_A.saturating_add(index as u8)
    }

    /// A cell that is written as this label or sum.
    #[inline]
    pub(super) fn whole(&self, number: u32) -> u8 {
        match self.symbols {
            None if number < MARK.into() => number as u8,
            _ => self.number(number.into()),
        }
    }

    /// A cell that is written as one character.
    #[inline]
    pub(crate) fn character(&self, byte: u8) -> Option<u8> {
        match (byte, &self.symbols) {
            (b'0'..=b'9', None) => Some(byte - b'0'),
            (b'.' | b'_' | b'*' | b'?', _) => Some(self.blank()),
            (_, None) if self.is_open() && byte.is_ascii_alphabetic() => {
                Some(LETTER_A + (byte.to_ascii_uppercase() - b'A'))
            }
            (b'x' | b'X', None) => Some(BLANK),
            (_, Some(symbols)) if byte.is_ascii_alphanumeric() => {
                let upper = byte.to_ascii_uppercase();
                match (symbols.0.iter().position(|&symbol| symbol == upper), upper) {
                    (Some(index), _) => Some(index as u8 + 1),
                    (None, b'0' | b'X') => Some(BLANK),
                    (None, b'1'..=b'9') => Some(OUT_OF_RANGE),
                    (None, _) => None,
                }
            }
            _ => None,
        }
    }

    /// A cell that is written as a whole number.
    pub(super) fn number(&self, number: f64) -> u8 {
        let limit = match self.symbols {
            Some(_) if (0.0..10.0).contains(&number) => {
                return self.character(b'0' + number as u8).unwrap_or(OUT_OF_RANGE);
            }
            Some(_) => 0,
            None if self.is_open() => MARK,
            None => OUT_OF_RANGE,
        };
        if (0.0..limit.into()).contains(&number) { number as u8 } else { OUT_OF_RANGE }
    }

    /// Gives a whole grid's symbols their meaning. `is_packed` says that nothing stood between them.
    #[inline(always)]
    pub(super) fn grid(&self, grid: Grid, is_packed: bool) -> Result<Grid, Defect> {
        if (!is_packed || !self.is_open()) && grid.largest() < MARK {
            // Four grids that stand two by two have as many cells as one of twice their side.
            let (found, side) = (usize::from(grid.largest()), self.shape.side());
            let is_four =
                self.is_any_size && found >= MIN_SIDE && 2 * found == side && grid.is_full();
            return if is_four { Err(Defect::OtherSize { found, side }) } else { Ok(grid) };
        }
        self.grid_with_symbols(grid, is_packed)
    }

    fn grid_with_symbols(&self, mut grid: Grid, is_packed: bool) -> Result<Grid, Defect> {
        let beyond = || grid.values().iter().filter(|&&value| value == OUT_OF_RANGE).count();
        if !is_packed && self.symbols.is_none() && beyond() > self.shape.side() {
            return Err(Defect::NegativeBlanks);
        }
        if self.is_open() {
            let meaning = Meaning::of(grid.values(), self.shape.side(), is_packed)?;
            grid.values_mut().iter_mut().for_each(|symbol| *symbol = meaning.number(*symbol));
        }
        Ok(grid)
    }
}

#[derive(Clone, Copy)]
enum Meaning {
    /// `A` follows 9. `X` is a blank, unless the grid is so large as to need it.
    AfterNine {
        needs_x: bool,
    },
    Hexadecimal,
    FromA {
        needs_x: bool,
    },
}

impl Meaning {
    fn of(symbols: &[u8], side: usize, is_packed: bool) -> Result<Meaning, Defect> {
        let last_after_nine = LETTER_A + side as u8 - 10;
        let after_nine = Meaning::AfterNine { needs_x: last_after_nine >= LETTER_X };
        let has = |range: std::ops::RangeInclusive<u8>| symbols.iter().any(|it| range.contains(it));
        let letters = symbols.iter().copied().filter(|it| (LETTER_A..=LETTER_Z).contains(it));
        let Some(last) = letters.filter(|&letter| letter != LETTER_X).max() else {
            let numbers = Meaning::AfterNine { needs_x: false };
            return if is_packed && has(1..=9) { Err(Defect::Unseparated) } else { Ok(numbers) };
        };
        if has(10..=MARK - 1) || has(OUT_OF_RANGE..=OUT_OF_RANGE) {
            let letter = char::from(b'A' + (last - LETTER_A)).to_string();
            return Err(Defect::NotANumber(quoted(&letter)));
        }
        let could_be_zero_based = side == 16 || has(0..=0);
        match last {
            _ if last > last_after_nine && !has(1..=9) => {
                Ok(Meaning::FromA { needs_x: side >= 24 })
            }
            _ if last > last_after_nine => Err(Defect::UnclearSymbols),
            _ if last == last_after_nine && has(1..=9) => Ok(after_nine),
            _ if side == 16 && has(0..=0) && last < last_after_nine => Ok(Meaning::Hexadecimal),
            _ if !could_be_zero_based && has(1..=9) => Ok(after_nine),
            _ => Err(Defect::UnclearSymbols),
        }
    }

    fn number(self, symbol: u8) -> u8 {
        match (self, symbol) {
            (_, MARK) | (Meaning::Hexadecimal, LETTER_X) => BLANK,
            (
                Meaning::AfterNine { needs_x: false } | Meaning::FromA { needs_x: false },
                LETTER_X,
            ) => BLANK,
            (Meaning::AfterNine { .. }, LETTER_A..=LETTER_Z) => symbol - LETTER_A + 10,
            (Meaning::FromA { .. }, LETTER_A..=LETTER_Z) => symbol - LETTER_A + 1,
            (Meaning::Hexadecimal, LETTER_A..=LETTER_Z) => symbol - LETTER_A + 11,
            (Meaning::Hexadecimal, digit) => digit + 1,
            (_, number) => number,
        }
    }
}
