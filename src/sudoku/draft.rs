//! A puzzle as a file states it, and the checks that it is one.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

use super::rules::{Cage, House, Rule, SharedRule};
use super::{Cell, Grid, Place, Puzzle, Shape};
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
    pub cages: Vec<DraftCage>,
    /// Those that are not numbered by their place among others.
    rules: Vec<SharedRule>,
    pub warnings: Vec<String>,
}

impl Draft {
    pub(crate) fn new(givens: Grid) -> Draft {
        Draft { givens, regions: None, cages: vec![], rules: vec![], warnings: vec![] }
    }

    pub(crate) fn add(&mut self, rule: impl Rule) {
        self.rules.push(Arc::new(rule));
    }

    pub(crate) fn build(mut self) -> Result<Puzzle, String> {
        let shape = self.givens.shape();
        let regions = self.regions.take().map(|all| numbered_regions(all, shape)).transpose()?;
        for cage in numbered_cages(std::mem::take(&mut self.cages), shape.side())? {
            self.add(cage);
        }
        Ok(Puzzle::new(self.givens, regions, self.rules, self.warnings))
    }
}

fn numbered_regions(
    mut regions: Vec<(String, Vec<Cell>)>,
    shape: Shape,
) -> Result<Vec<House>, String> {
    let side = shape.side();
    if let Some((name, cells)) = regions.iter().find(|(_, cells)| cells.len() != side) {
        return Err(format!("region {name} has {}, expected {side}", counted(cells.len(), "cell")));
    }
    if regions.len() != side {
        return Err(format!("{}, expected {side}", counted(regions.len(), "region")));
    }
    regions.sort_by_key(|(_, cells)| cells.iter().copied().min());
    let numbered = regions.into_iter().enumerate();
    Ok(numbered.map(|(number, (_, cells))| House::new(Place::Block(number), cells)).collect())
}

fn numbered_cages(mut cages: Vec<DraftCage>, side: usize) -> Result<Vec<Cage>, String> {
    for cage in &mut cages {
        cage.cells.sort();
        require_possible(cage, side).map_err(|cause| format!("cage {} {cause}", cage.name))?;
    }
    cages.sort_by(|a, b| a.cells.cmp(&b.cells));
    let numbered = cages.into_iter().enumerate();
    Ok(numbered.map(|(number, cage)| Cage::new(number, cage.cells, cage.sum)).collect())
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
