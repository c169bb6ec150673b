//! The `3x3::k:` strings that killer Sudoku programs exchange.

use std::collections::BTreeMap;

use super::Problem;
use crate::sudoku::rules::{Diagonal, Slope};
use crate::sudoku::{Draft, DraftCage, Grid, Shape};
use crate::text::quoted;

/// What follows `3x3:`, if a line starts with it.
pub(super) fn find(text: &str) -> Option<&str> {
    let mut rest = text;
    for line in text.split_inclusive('\n') {
        let start = line.trim_start_matches([' ', '\t', '"']);
        if start.starts_with("3x3:") && start.matches(':').nth(2).is_some() {
            return Some(&rest[line.len() - start.len() + 4..]);
        }
        rest = &rest[line.len()..];
    }
    None
}

pub(super) fn read(string: &str) -> Result<Draft, Problem> {
    let shape = Shape::CLASSIC;
    let mut draft = Draft::new(Grid::blank(shape));
    let mut fields = string.trim_end_matches([' ', '\t', '\n', '"', ':']).split(':').map(str::trim);
    match (fields.next(), fields.next()) {
        (Some(""), Some("k")) => {}
        (Some("d"), Some("k")) => {
            draft.add(Diagonal::new(Slope::Falling, shape.side()));
            draft.add(Diagonal::new(Slope::Rising, shape.side()));
        }
        _ => return Err(Problem::KillerKind(quoted(&format!("3x3:{string}")))),
    }
    let count = fields.clone().count();
    if count != shape.area() {
        return Err(Problem::KillerLength(count));
    }

    let mut cages = BTreeMap::new();
    for (field, cell) in fields.zip(shape.cells()) {
        let number: u32 = field.parse().map_err(|_| Problem::KillerNumber(quoted(field)))?;
        let (id, sum) = (number % 256, Some(number / 256));
        if sum != Some(0) {
            let new = || DraftCage {
                name: format!("at {cell}"),
                is_labelled: false,
                cells: Vec::new(),
                sum,
            };
            let cage = cages.entry(id).or_insert_with(new);
            if cage.sum != sum {
                return Err(Problem::KillerSums { cage: cage.name.clone() });
            }
            cage.cells.push(cell);
        }
    }
    draft.cages = cages.into_values().collect();
    Ok(draft)
}
