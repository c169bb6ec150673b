//! A puzzle as a file states it, and the checks that it is one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::rules::{Cage, Clue, House, Rule, SharedRule};
use super::variants::{Setting, Unfit, Variant};
use super::{Cell, Grid, Puzzle, Shape, Terms};
use crate::messages::Message;

pub(crate) const MOST_CLUES: usize = 5_000;

/// What makes a draft no puzzle. Regions and cages go by the file's names for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    RegionSize { region: String, size: usize, side: usize },
    RegionCount { count: usize, side: usize },
    CellTwice { cage: String, cell: Cell },
    CageSize { cage: String, size: usize, side: usize },
    CageSum { cage: String, sum: u32, size: usize, possible: RangeInclusive<usize> },
    Clue { variant: &'static Variant, terms: Box<Terms>, unfit: Unfit },
    TooManyClues,
}

#[derive(Debug)]
pub(crate) struct DraftCage {
    /// What the file calls it, for messages.
    pub name: String,
    /// Whether that is a label that its author chose.
    pub is_labelled: bool,
    pub cells: Vec<Cell>,
    pub sum: Option<u32>,
}

/// What every puzzle format is read into. Cells lie inside the grid.
#[derive(Debug)]
pub(crate) struct Draft {
    pub givens: Grid,
    /// Named jigsaw regions, no two of which share a cell.
    pub regions: Option<Vec<(String, Vec<Cell>)>>,
    /// Whether some cells, or all, may be in no region.
    may_lack_regions: bool,
    pub cages: Vec<DraftCage>,
    clues: Vec<(&'static Variant, Terms)>,
    /// Those that are not numbered by their place among others.
    rules: Vec<SharedRule>,
    pub warnings: Vec<Message>,
}

impl Draft {
    pub(crate) fn new(givens: Grid) -> Draft {
        Draft {
            givens,
            regions: None,
            may_lack_regions: false,
            cages: Vec::new(),
            clues: Vec::new(),
            rules: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Leaves only the regions that are named, if any.
    pub(crate) fn drop_boxes(&mut self) {
        self.regions.get_or_insert_default();
        self.may_lack_regions = true;
    }

    pub(crate) fn state(
        &mut self,
        variant: &'static Variant,
        terms: Terms,
    ) -> Result<(), Impossible> {
        let vetted = variant.vet(terms.clone(), self.givens.shape());
        let unfit = |unfit| Impossible::Clue { variant, terms: terms.into(), unfit };
        self.clues.push((variant, vetted.map_err(unfit)?));
        if self.clues.len() > MOST_CLUES { Err(Impossible::TooManyClues) } else { Ok(()) }
    }

    pub(crate) fn add(&mut self, rule: impl Rule) {
        self.rules.push(Arc::new(rule));
    }

    pub(crate) fn build(mut self) -> Result<Puzzle, Impossible> {
        let shape = self.givens.shape();
        let numbered = |all| numbered_regions(all, shape, self.may_lack_regions);
        let regions = self.regions.take().map(numbered).transpose()?;
        for cage in numbered_cages(std::mem::take(&mut self.cages), shape.side())? {
            self.add(cage);
        }
        if !self.clues.is_empty() {
            self.add_clues(regions.as_deref())?;
        }
        Ok(Puzzle::new(self.givens, regions, self.rules, self.warnings))
    }

    fn add_clues(&mut self, jigsaw: Option<&[House]>) -> Result<(), Impossible> {
        let (shape, mut clues) = (self.givens.shape(), std::mem::take(&mut self.clues));
        clues.sort();
        clues.dedup();
        let regions = match jigsaw {
            Some(regions) => Vec::from_iter(regions.iter().map(|it| it.cells().to_vec())),
            None => (0..shape.side()).map(|number| shape.block(number).collect()).collect(),
        };
        let setting =
            Setting { shape, regions: &regions, is_jigsaw: jigsaw.is_some(), clues: &clues };
        for &(variant, ref terms) in &clues {
            let unfit = |unfit| Impossible::Clue { variant, terms: terms.clone().into(), unfit };
            for clue in Clue::all(variant, terms, &setting).map_err(unfit)? {
                self.add(clue);
            }
        }
        Ok(())
    }
}

fn numbered_regions(
    mut regions: Vec<(String, Vec<Cell>)>,
    shape: Shape,
    may_be_few: bool,
) -> Result<Vec<House>, Impossible> {
    let side = shape.side();
    if let Some((name, cells)) = regions.iter().find(|(_, cells)| cells.len() != side) {
        return Err(Impossible::RegionSize { region: name.clone(), size: cells.len(), side });
    }
    if regions.len() != side && !may_be_few {
        return Err(Impossible::RegionCount { count: regions.len(), side });
    }
    regions.sort_by_key(|(_, cells)| cells.iter().copied().min());
    let numbered = regions.into_iter().enumerate();
    Ok(numbered.map(|(number, (_, cells))| House::region(number, cells)).collect())
}

fn numbered_cages(mut cages: Vec<DraftCage>, side: usize) -> Result<Vec<Cage>, Impossible> {
    for cage in &mut cages {
        cage.cells.sort();
        require_possible(cage, side)?;
    }
    cages.sort_by(|a, b| a.cells.cmp(&b.cells));
    let numbered = cages.into_iter().enumerate();
    let built = |(number, cage): (usize, DraftCage)| {
        Cage::new(number, cage.cells, cage.sum).labelled(cage.is_labelled.then_some(cage.name))
    };
    Ok(numbered.map(built).collect())
}

fn require_possible(cage: &DraftCage, side: usize) -> Result<(), Impossible> {
    let (size, name) = (cage.cells.len(), || cage.name.clone());
    if let Some(twice) = cage.cells.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(Impossible::CellTwice { cage: name(), cell: twice[0] });
    }
    if !(1..=side).contains(&size) {
        return Err(Impossible::CageSize { cage: name(), size, side });
    }
    let possible = (1..=size).sum()..=(1..=side).rev().take(size).sum();
    match cage.sum {
        Some(sum) if !possible.contains(&(sum as usize)) => {
            Err(Impossible::CageSum { cage: name(), sum, size, possible })
        }
        _ => Ok(()),
    }
}
