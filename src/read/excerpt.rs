//! One grid cut from a text just as it is written there, without whatever stands round it.

use super::{Notation, TextReader};
use crate::sudoku::Grid;

/// `lines` is the whole text, and the grid was read at the one with index `start`. What is returned
/// reads as that grid and nothing else.
pub(super) fn excerpt(
    lines: &[&str],
    start: usize,
    grid: &Grid,
    notation: Notation,
) -> Option<String> {
    let is_just_it = |text: &String| match &TextReader::new(notation).read_all(text.as_bytes()).0[..]
    {
        [only] => {
            only.grid.as_ref() == Ok(grid)
                && only.givens.is_none()
                && only.note.expectation().is_none()
        }
        _ => false,
    };
    let (area, side) = (grid.values().len(), grid.shape().side());
    let first = lines.get(start)?;
    let words = first.split([',', ';', '|', '\t', ' ', '"', '\'', ':']);
    let fields = first.split([',', ';', '\t', '"']).map(str::trim);
    let one_line = words.chain(fields).filter(|it| it.len() >= area).map(|it| format!("{it}\n"));

    let block = |end: usize| {
        let top = start - usize::from(start > 0 && is_border(lines[start - 1]));
        let bottom =
            end + usize::from(top < start && lines.get(end).is_some_and(|it| is_border(it)));
        String::from_iter(lines[top..bottom].iter().flat_map(|it| [without_comment(it), "\n"]))
    };
    // A drawn grid has a rule or a gap under each row at most.
    let ends = [start + 1].into_iter().chain(start + side..=start + 2 * side + 2);
    one_line.chain(ends.filter(|&end| end <= lines.len()).map(block)).find(is_just_it)
}

fn is_border(line: &str) -> bool {
    line.contains(['-', '=', '─', '═']) && !line.contains(|c: char| c.is_alphanumeric() || c == '.')
}

fn without_comment(line: &str) -> &str {
    let start = [line.find(" #"), line.find("//")].into_iter().flatten().min();
    start.map_or(line, |start| line[..start].trim_end())
}
