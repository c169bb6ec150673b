//! The line of cells along one side of a block. The block stands free only if no margin could as
//! well be a row or a column of it.

use super::shown::Kind;

/// A margin's cells, one for each row or column of the block.
pub(super) type Line<'a> = Vec<Option<(Kind, &'a str)>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Margin {
    /// Empty, or mostly notes and large numbers.
    Clear,
    /// Words, letters in order, or a count from 0.
    Labels,
    /// A count from 1, which may be labels or a line of the grid.
    Count,
    /// Each line's sum, or the same check on each.
    Totals,
    /// Values that may belong to the grid.
    Crowded,
}

impl Margin {
    /// `sums` are those of the block's lines that end at this margin.
    pub(super) fn of(line: &Line, sums: &[f64]) -> Margin {
        let count = |kind| line.iter().flatten().filter(|cell| cell.0 == kind).count();
        let (values, words) = (count(Kind::Value), count(Kind::Words));
        let numbers_are = |wanted: &dyn Fn(usize) -> f64| {
            (0..line.len()).all(|index| number(line, index) == Some(wanted(index)))
        };
        if words == line.len() || is_alphabet(line) || numbers_are(&|index| index as f64) {
            Margin::Labels
        } else if numbers_are(&|index| index as f64 + 1.0) {
            Margin::Count
        } else if values <= words + count(Kind::OutOfRange) + count(Kind::Uncalculated) {
            Margin::Clear
        } else if numbers_are(&|index| sums[index])
            || number(line, 0).is_some_and(|first| first > 0.0 && numbers_are(&|_| first))
        {
            Margin::Totals
        } else {
            Margin::Crowded
        }
    }

    pub(super) fn labels(self) -> bool {
        matches!(self, Margin::Labels | Margin::Count)
    }
}

fn number(line: &Line, index: usize) -> Option<f64> {
    line[index]?.1.parse().ok()
}

fn is_alphabet(line: &Line) -> bool {
    let is_letter = |text: &str, letter| text.as_bytes().eq_ignore_ascii_case(&[letter]);
    let mut pairs = line.iter().zip(b'a'..=u8::MAX);
    pairs.all(|(cell, letter)| cell.is_some_and(|(_, text)| is_letter(text, letter)))
}
