//! Lines that hold whole grids, or were meant to.

use super::words::{Word, Words, not_a_digit, stray_character};
use crate::read::{Defect, Notation};
use crate::sudoku::{Grid, MAX_SIDE, MIN_SIDE, OUT_OF_RANGE, Shape};

/// The grids on a line, or why it is one broken grid.
pub(super) type WholeGrids = Result<smallvec::SmallVec<[Grid; 2]>, Defect>;

/// If the line numbers a grid's cells, from 0 or from 1, whether an index column comes first.
pub(super) fn header(line: &Words, notation: &Notation) -> Option<bool> {
    if line.words.len() < notation.shape.area() {
        return None;
    }
    let numbers =
        Vec::from_iter(line.words.iter().filter_map(|word| word.text.parse::<usize>().ok()));
    let counts = numbers.len() >= notation.shape.area()
        && numbers[0] <= 1
        && numbers.is_sorted_by(|&a, &b| Some(b) == a.checked_add(1));
    let first = line.words.iter().find(|word| word.cell.is_some())?;
    counts.then_some(first.field == 1)
}

pub(super) fn find(line: &Words, notation: &Notation, has_index: bool) -> Option<WholeGrids> {
    let shape = notation.shape;
    // Too little for anything below, as nearly every row is.
    let is_short = line.fields as usize <= MAX_SIDE.min(shape.area() - 1);
    if is_short && line.words.iter().all(|word| word.text.len() == 1) {
        return None;
    }
    if are_rows_side_by_side(line, shape.side()) {
        return None;
    }
    let skips_index =
        has_index && line.fields as usize % shape.area() == 1 && line.words[0].field == 0;
    let words = &line.words[usize::from(skips_index)..];
    if let Some(word) = words.iter().find(|word| is_broken_grid(word, notation)) {
        return Some(Err(why_broken(word, notation)));
    }
    if words.iter().any(|word| is_rounded_grid(word, shape)) {
        return Some(Err(Defect::Rounded));
    }
    let spaced = separated(words, shape)
        .or_else(|| with_empty_fields(words, usize::from(skips_index), line.fields, notation));
    let is_packed = spaced.is_none();
    match spaced.or_else(|| packed(words, notation)) {
        Some(values) => {
            let grids = values.chunks(shape.area()).filter_map(|values| Grid::new(shape, values));
            Some(grids.map(|grid| notation.grid(grid, is_packed)).collect())
        }
        None => too_long_for_a_row(words, notation).or_else(|| smaller(words, notation)).map(Err),
    }
}

/// Whether whole rows stand so far apart that each is another grid's. Together they may have just as
/// many cells or fields as one grid.
fn are_rows_side_by_side(line: &Words, side: usize) -> bool {
    let (words, wide_gap) = (&line.words[..], "    ");
    let is_near = |a: &Word, b: &Word| {
        let gap = line.text.get(a.end()..b.start as usize).unwrap_or_default();
        b.field == a.field + 1 && !(gap.starts_with(wide_gap) && gap.trim().is_empty())
    };
    let runs = || words.chunk_by(is_near);
    let is_a_row = |run: &[Word]| run.len() == side && run.iter().all(|word| word.cell.is_some());
    let count = if runs().all(is_a_row) { runs().count() } else { 0 };
    match count == side {
        // No page has room for so many larger grids.
        true => side <= 6,
        // A puzzle on one line may have whole rows of empty fields.
        false => {
            (2..side).contains(&count)
                && runs().any(|run| !(run[0].field as usize).is_multiple_of(side))
        }
    }
}

/// A word that is a whole grid of a smaller size, and too short to be taken for a broken one.
fn smaller(words: &[Word], notation: &Notation) -> Option<Defect> {
    let is_smaller = |word: &&Word| {
        let (count, side) = (word.text.len(), word.text.len().isqrt());
        let values = || word.packed_cells(notation);
        (MIN_SIDE..notation.shape.side()).contains(&side)
            && side * side == count
            && count != notation.shape.side()
            && values().filter(|&value| usize::from(value) <= side).count() == count
            && values().filter(|&value| value > 1).count() >= side
    };
    words.iter().find(is_smaller).map(|word| wrong_length(word.text.len(), notation.shape))
}

/// A long word that is mostly cells, yet no grid. Without a digit it is only a drawn line.
fn is_broken_grid(word: &Word, notation: &Notation) -> bool {
    let (side, area) = (notation.shape.side(), notation.shape.area());
    // Where letters are cells, so are those of a checksum or of a long name.
    let has_letters = notation.character(b'a').is_some();
    let shortest =
        if has_letters && word.text.contains(char::is_alphabetic) { area / 2 } else { 0 };
    if word.text.len() < shortest.max(3 * side) || word.is_decimal() || word.is_a_time(notation) {
        return false;
    }
    let (length, cells) = (word.text.chars().count(), word.packed_cells(notation).count());
    let is_written = |c: char| c.is_ascii_digit() || has_letters && c.is_ascii_alphabetic();
    (cells != length || cells != area) && 5 * cells > 4 * length && word.text.contains(is_written)
}

/// `2.15647E+80` is what a spreadsheet makes of 81 digits.
fn is_rounded_grid(word: &Word, shape: Shape) -> bool {
    let exponent = || word.text.split_once(['e', 'E'])?.1.parse().ok();
    word.cell == Some(OUT_OF_RANGE)
        && word.text.contains(['.', '+'])
        && exponent()
            .is_some_and(|digits: usize| (shape.area() * 3 / 4..shape.area()).contains(&digits))
}

fn why_broken(word: &Word, notation: &Notation) -> Defect {
    match stray_character(&[*word], notation) {
        _ if notation.is_open() && !word.text.contains(char::is_alphabetic) => Defect::Unseparated,
        Some(stray) => not_a_digit(stray),
        None => wrong_length(word.text.len(), notation.shape),
    }
}

fn wrong_length(count: usize, shape: Shape) -> Defect {
    match count == shape.area() {
        true => Defect::UnevenGroups,
        false => Defect::GridLength { count, side: shape.side() },
    }
}

/// The words of the stretches that hold whole grids. Any other stretch must be too short to be
/// a piece of one.
fn in_whole_grids<'a, 'w>(
    stretches: impl Iterator<Item = (&'a [Word<'w>], usize)>,
    shape: Shape,
) -> Option<Vec<&'a Word<'w>>> {
    let mut found = Vec::new();
    for (words, cells) in stretches {
        if cells > 0 && cells.is_multiple_of(shape.area()) {
            found.extend(words);
        } else if words.len() > 1 && cells >= 3 * shape.side() {
            return None;
        }
    }
    (!found.is_empty()).then_some(found)
}

fn separated(words: &[Word], shape: Shape) -> Option<Vec<u8>> {
    if words.len() < shape.area() {
        return None;
    }
    let stretches = words.split(|word| word.cell.is_none()).map(|cells| (cells, cells.len()));
    Some(in_whole_grids(stretches, shape)?.iter().filter_map(|word| word.cell).collect())
}

/// The grid's fields are those from `first` up to `fields`.
fn with_empty_fields(
    words: &[Word],
    first: usize,
    fields: u32,
    notation: &Notation,
) -> Option<Vec<u8>> {
    let area = notation.shape.area();
    // Cells with no blank between them may be a padded row, or a grid that lost a value.
    let has_inner_blank = (words.last()?.field - words.first()?.field) as usize >= words.len();
    if fields as usize != first + area || !has_inner_blank {
        return None;
    }
    let mut values = vec![notation.blank(); area];
    for word in words {
        values[word.field as usize - first] = word.cell?;
    }
    Some(values)
}

fn packed(words: &[Word], notation: &Notation) -> Option<Vec<u8>> {
    let length: usize = words.iter().map(|word| word.text.len()).sum();
    if length < notation.shape.area() {
        return None;
    }
    let width = |word: &Word| if word.can_be_packed(notation) { word.text.len() } else { 0 };
    let stretches = words.chunk_by(|a, b| width(a) == width(b));
    let stretches = stretches.map(|groups| (groups, groups.len() * width(&groups[0])));
    let groups = in_whole_grids(stretches, notation.shape)?;
    // A grid with `-1` for its blanks falls into stretches that are each too short to notice.
    if words.iter().filter(|word| word.text == "-1").count() >= 2 * notation.shape.side() {
        return None;
    }
    // After one long word a number is a rating, but after groups it may be a cell too many.
    let last = groups.last()?;
    let next = words.iter().find(|word| word.field > last.field);
    if last.text.len() < notation.shape.area() && next.is_some_and(|it| width(it) == 1) {
        return None;
    }
    Some(groups.iter().flat_map(|word| word.packed_cells(notation)).collect())
}

/// Nearer a grid than a row: a grid pasted on one line, with a value lost or added.
fn too_long_for_a_row(words: &[Word], notation: &Notation) -> Option<Defect> {
    // Any word could be a group of letters, so only those with a digit are taken for one.
    let is_group = |word: &Word| {
        word.text.len() > 2
            && word.can_be_packed(notation)
            && !word.text.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    let groups = words.iter().filter(|word| is_group(word)).count();
    let cells = words.iter().filter(|word| word.cell.is_some() || is_group(word)).count();
    let count = match groups > 2 && 2 * groups > words.len() {
        true => words.iter().map(|word| word.packed_cells(notation).count()).sum(),
        false => cells,
    };
    if count <= MAX_SIDE.max(notation.shape.area() * 3 / 4) || 2 * cells <= words.len() {
        return None;
    }
    Some(match words.iter().find(|word| word.cell.is_none() && !is_group(word)) {
        Some(word) => not_a_digit(word.text),
        None => wrong_length(count, notation.shape),
    })
}
