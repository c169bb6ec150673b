//! Whom the words are for.

use super::Cell;
use crate::text::joined;

/// How explanations, pages and feedback are put. A report's columns are the same in both.
///
/// ```
/// use sudoku_check::{Checker, Format, Input, Wording};
///
/// let input = Input::bytes("a.txt", std::fs::read("fixtures/Suduko-bad-1.txt")?);
/// let checker = Checker::default().explain(true).wording(Wording::Plain);
/// let mut text = Vec::new();
/// checker.write_report(input, Format::Text, &mut text)?;
/// assert!(String::from_utf8(text)?.contains("Row 5 has two 8s and no 9."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wording {
    /// `ROW 4: 8 twice, no 9`, counted from 0.
    #[default]
    Technical,
    /// `Row 5 has two 8s and no 9.`, counted from 1.
    Plain,
}

impl Wording {
    pub(crate) const ALL: [Wording; 2] = [Wording::Technical, Wording::Plain];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Wording::Technical => "technical",
            Wording::Plain => "plain",
        }
    }

    /// The number of the first row or column.
    pub(crate) fn first(self) -> usize {
        match self {
            Wording::Technical => 0,
            Wording::Plain => 1,
        }
    }
}

/// `row 1, column 5` for `[0][4]`.
pub(crate) fn plain_cell(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.column + 1)
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn in_a_sentence(
    parts: impl IntoIterator<Item = impl ToString>,
    last_link: &str,
) -> String {
    let parts = Vec::from_iter(parts.into_iter().map(|it| it.to_string()));
    match &parts[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {last_link} {last}", joined(most, ", "))
        }
        _ => parts.concat(),
    }
}

/// `two` for 2.
pub(super) fn count_in_words(count: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}
