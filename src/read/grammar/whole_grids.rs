//! Lines that hold whole grids, or were meant to.

use super::words::{MAX_PACKED_SIDE, Word, Words, not_a_digit, stray_character};
use crate::read::Defect;
use crate::sudoku::{BLANK, Grid, MAX_SIDE, OUT_OF_RANGE, Shape};

/// The grids on a line, or why it is one broken grid.
pub(super) type WholeGrids = Result<Vec<Grid>, Defect>;

pub(super) fn find(line: &Words, shape: Shape) -> Option<WholeGrids> {
    let words = &line.words[..];
    if let Some(word) = words.iter().find(|word| is_broken_grid(word, shape)) {
        return Some(Err(why_broken(word, shape)));
    }
    if words.iter().any(|word| is_rounded_grid(word, shape)) {
        return Some(Err(Defect::Rounded));
    }
    let values = separated(words, shape)
        .or_else(|| with_empty_fields(line, shape))
        .or_else(|| packed(words, shape));
    match values {
        Some(values) => {
            let grids = values.chunks(shape.area()).filter_map(|values| Grid::new(shape, values));
            Some(Ok(grids.collect()))
        }
        None => too_long_for_a_row(words, shape).map(Err),
    }
}

/// A long word that is mostly cells, yet no grid. Without a digit it is only a drawn line.
fn is_broken_grid(word: &Word, shape: Shape) -> bool {
    if word.text.len() < 3 * shape.side() || word.is_decimal() {
        return false;
    }
    let (length, cells) = (word.text.chars().count(), word.packed_cells().count());
    let is_grid = shape.side() <= MAX_PACKED_SIDE && cells == length && cells == shape.area();
    !is_grid && 5 * cells > 4 * length && word.text.contains(|c: char| c.is_ascii_digit())
}

/// `2.15647E+80` is what a spreadsheet makes of 81 digits.
fn is_rounded_grid(word: &Word, shape: Shape) -> bool {
    let exponent = || word.text.split_once(['e', 'E'])?.1.parse().ok();
    word.cell == Some(OUT_OF_RANGE)
        && exponent()
            .is_some_and(|digits: usize| (shape.area() * 3 / 4..shape.area()).contains(&digits))
}

fn why_broken(word: &Word, shape: Shape) -> Defect {
    match stray_character(&[*word]) {
        _ if shape.side() > MAX_PACKED_SIDE => Defect::Unseparated,
        Some(stray) => not_a_digit(stray),
        None => wrong_length(word.text.len(), shape),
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

fn with_empty_fields(line: &Words, shape: Shape) -> Option<Vec<u8>> {
    let area = shape.area();
    let first_field = line.words.first()?.field;
    // Cells with no blank between them may be a padded row, or a grid that lost a value.
    let has_inner_blank = (line.words.last()?.field - first_field) as usize >= line.words.len();
    if line.fields as usize != area || !has_inner_blank {
        return None;
    }
    let mut values = vec![BLANK; area];
    for word in &line.words {
        values[word.field as usize] = word.cell?;
    }
    Some(values)
}

fn packed(words: &[Word], shape: Shape) -> Option<Vec<u8>> {
    let length: usize = words.iter().map(|word| word.text.len()).sum();
    if shape.side() > MAX_PACKED_SIDE || length < shape.area() {
        return None;
    }
    let width = |word: &Word| if word.can_be_packed() { word.text.len() } else { 0 };
    let stretches = words.chunk_by(|a, b| width(a) == width(b));
    let stretches = stretches.map(|groups| (groups, groups.len() * width(&groups[0])));
    Some(in_whole_grids(stretches, shape)?.iter().flat_map(|word| word.packed_cells()).collect())
}

/// Nearer a grid than a row: a grid pasted on one line, with a value lost or added.
fn too_long_for_a_row(words: &[Word], shape: Shape) -> Option<Defect> {
    let is_group = |word: &Word| word.text.len() > 2 && word.can_be_packed();
    let groups = words.iter().filter(|word| is_group(word)).count();
    let cells = words.iter().filter(|word| word.cell.is_some() || is_group(word)).count();
    let is_packed = shape.side() <= MAX_PACKED_SIDE && groups > 2 && 2 * groups > words.len();
    let count = match is_packed {
        true => words.iter().map(|word| word.packed_cells().count()).sum(),
        false => cells,
    };
    if count <= MAX_SIDE.max(shape.area() * 3 / 4) || 2 * cells <= words.len() {
        return None;
    }
    Some(match words.iter().find(|word| word.cell.is_none() && !is_group(word)) {
        Some(word) => not_a_digit(word.text),
        None => wrong_length(count, shape),
    })
}
