//! How much of a grid a line of text may hold, in a layout that we do not know.
//!
//! This only ever turns silence into `MALFORMED`, so it goes by looks and need not be exact.

/// A line this short that has a small number in it may be one cell: `<td>5</td>`.
const SHORT_LINE: usize = 24;

/// Whether this many are about a grid's worth.
pub(super) fn is_a_grids_worth(numbers: usize, side: usize) -> bool {
    3 * numbers >= 2 * side * side
}

/// How many cells the line may hold, or 0 if it looks like any other text.
pub(super) fn numbers(text: &str, side: usize) -> usize {
    // A verdict of ours lists up to 27 small numbers.
    if text.contains("INVALID ") {
        return 0;
    }
    let text = text.trim();
    let (mut small, mut groups, mut others) = (0, 0, 0);
    let mut packed = 0;
    for run in text
        .split(|c: char| !c.is_numeric() && c != '.')
        .filter(|run| run.contains(char::is_numeric))
    {
        let whole = run.trim_matches('.').trim_end_matches(".0");
        let length = run.chars().count();
        let is_fraction = whole.matches('.').count() == 1;
        match length {
            _ if whole
                .parse()
                .map_or(whole.chars().count() == 1, |number: usize| number <= side)
                && whole.len() < side =>
            {
                small += 1
            }
            _ if is_fraction => others += 1,
            _ if length + 1 >= side => packed += length,
            _ if length > 1 && side.is_multiple_of(length) => groups += length,
            _ => others += 1,
        }
    }
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let letters = if side > 9 { words.clone().filter(|word| word.len() == 1).count() } else { 0 };
    let has_words = words.clone().any(|word| word.len() > 1);
    let marks = if has_words { 0 } else { text.matches(['-', '·', '□']).count().min(side) };

    let all = small + letters + packed + if groups >= side || !has_words { groups } else { 0 };
    let is_bare = !has_words && others == 0;
    if all >= (3 * side / 4 + 1).max(4) && 4 * others <= all {
        all
    } else if is_bare && all > 0 {
        (all + marks).min(side)
    } else {
        usize::from(text.len() <= SHORT_LINE && small > 0 && others == 0)
    }
}
