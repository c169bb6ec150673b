//! A puzzle as a file states it, and the checks that it is one.

use std::error::Error;
use std::fmt;

use super::{Group, Place, Puzzle};
use crate::sudoku::{Cell, Grid, Shape};
use crate::text::counted;

/// Why some text is not a puzzle that can be checked.
///
/// ```
/// let error = "antiknight = true".parse::<sudoku_check::Puzzle>().unwrap_err();
/// assert!(error.to_string().contains("antiknight"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleError(pub(crate) String);

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for PuzzleError {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Diagonal {
    Falling = 0,
    Rising = 1,
}

#[derive(Debug)]
pub(crate) struct DraftCage {
    /// What the file calls it, for messages.
    pub name: String,
    pub cells: Vec<Cell>,
    pub sum: Option<u32>,
}

/// What every puzzle format is read into. Cells lie inside the grid.
#[derive(Debug)]
pub(crate) struct Draft {
    pub givens: Grid,
    /// Named jigsaw regions, no two of which share a cell.
    pub regions: Option<Vec<(String, Vec<Cell>)>>,
    pub diagonals: Vec<Diagonal>,
    pub cages: Vec<DraftCage>,
    pub warnings: Vec<String>,
}

impl Draft {
    pub(crate) fn new(givens: Grid) -> Draft {
        Draft { givens, regions: None, diagonals: vec![], cages: vec![], warnings: vec![] }
    }

    pub(crate) fn build(self) -> Result<Puzzle, String> {
        let shape = self.givens.shape();
        let mut puzzle = Puzzle::blank(shape);
        if let Some(regions) = self.regions {
            puzzle.blocks = numbered_regions(regions, shape)?;
            puzzle.is_jigsaw = true;
        }
        puzzle.diagonals = [Diagonal::Falling, Diagonal::Rising]
            .into_iter()
            .filter(|diagonal| self.diagonals.contains(diagonal))
            .map(|diagonal| diagonal_group(diagonal, shape.side()))
            .collect();
        puzzle.cages = numbered_cages(self.cages, shape.side())?;
        puzzle.givens = self.givens;
        puzzle.warnings = self.warnings;
        Ok(puzzle)
    }
}

fn diagonal_group(diagonal: Diagonal, side: usize) -> Group {
    let cells = (0..side).map(|row| match diagonal {
        Diagonal::Falling => Cell::new(row, row),
        Diagonal::Rising => Cell::new(row, side - 1 - row),
    });
    Group::new(Place::Diagonal(diagonal as usize), cells)
}

fn numbered_regions(
    mut regions: Vec<(String, Vec<Cell>)>,
    shape: Shape,
) -> Result<Vec<Group>, String> {
    let side = shape.side();
    if let Some((name, cells)) = regions.iter().find(|(_, cells)| cells.len() != side) {
        return Err(format!("region {name} has {}, expected {side}", counted(cells.len(), "cell")));
    }
    if regions.len() != side {
        return Err(format!("{}, expected {side}", counted(regions.len(), "region")));
    }
    regions.sort_by_key(|(_, cells)| cells.iter().copied().min());
    let numbered = regions.into_iter().enumerate();
    Ok(numbered.map(|(number, (_, cells))| Group::new(Place::Block(number), cells)).collect())
}

fn numbered_cages(mut cages: Vec<DraftCage>, side: usize) -> Result<Vec<Group>, String> {
    for cage in &mut cages {
        cage.cells.sort();
        require_possible(cage, side).map_err(|cause| format!("cage {} {cause}", cage.name))?;
    }
    cages.sort_by(|a, b| a.cells.cmp(&b.cells));
    let group = |(number, cage): (usize, DraftCage)| Group {
        place: Place::Cage(number),
        cells: cage.cells,
        sum: cage.sum,
    };
    Ok(cages.into_iter().enumerate().map(group).collect())
}

fn require_possible(cage: &DraftCage, side: usize) -> Result<(), String> {
    let size = cage.cells.len();
    if let Some(twice) = cage.cells.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(format!("lists cell {} twice", twice[0]));
    }
    if !(1..=side).contains(&size) {
        return Err(format!("has {size} cells, but a cage holds 1 to {side} different numbers"));
    }
    let least: usize = (1..=size).sum();
    let most: usize = (1..=side).rev().take(size).sum();
    match cage.sum {
        Some(sum) if !(least..=most).contains(&(sum as usize)) => Err(format!(
            "cannot add up to {sum}: with {} its sum is from {least} to {most}",
            counted(size, "cell")
        )),
        _ => Ok(()),
    }
}
