//! The `3x3::k:` strings that killer Sudoku programs exchange.

use std::collections::BTreeMap;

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

pub(super) fn read(string: &str) -> Result<Draft, String> {
    let shape = Shape::CLASSIC;
    let mut draft = Draft::new(Grid::blank(shape));
    let mut fields = string.trim_end_matches([' ', '\t', '\n', '"', ':']).split(':').map(str::trim);
    match (fields.next(), fields.next()) {
        (Some(""), Some("k")) => {}
        (Some("d"), Some("k")) => {
            draft.add(Diagonal::new(Slope::Falling, shape.side()));
            draft.add(Diagonal::new(Slope::Rising, shape.side()));
        }
        _ => {
            let start = quoted(&format!("3x3:{string}"));
            return Err(format!("only 3x3::k: and 3x3:d:k: puzzles are checked, not {start}"));
        }
    }
    let count = fields.clone().count();
    if count != shape.area() {
        return Err(format!("the 3x3 string has {count} numbers, expected 81"));
    }

    let mut cages = BTreeMap::new();
    for (field, cell) in fields.zip(shape.cells()) {
        let number: u32 =
            field.parse().map_err(|_| format!("{} is not a number", quoted(field)))?;
        let (id, sum) = (number % 256, Some(number / 256));
        if sum != Some(0) {
            let new = || DraftCage { name: format!("at {cell}"), cells: Vec::new(), sum };
            let cage = cages.entry(id).or_insert_with(new);
            if cage.sum != sum {
                return Err(format!("cage {} has two sums", cage.name));
            }
            cage.cells.push(cell);
        }
    }
    draft.cages = cages.into_values().collect();
    Ok(draft)
}
