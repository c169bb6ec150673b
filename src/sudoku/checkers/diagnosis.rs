//! Which wrong checker says just what a student's does.

use super::slip::report;
use super::{Claim, Flaw, Slip, UnitKind, flaw};
use crate::sudoku::Grid;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WrongChecker {
    /// In finding rows, columns and blocks.
    pub flaws: [Option<Flaw>; 3],
    pub slip: Option<Slip>,
}

impl WrongChecker {
    pub(super) fn claim(self, grid: &Grid) -> Claim {
        let found = UnitKind::ALL.map(|kind| match self.flaws[kind as usize] {
            Some(flaw) => flaw.finds(kind, grid.values()),
            None => flaw::broken(kind, grid.values()),
        });
        report(self.slip, found, grid.values())
    }
}

/// Every wrong checker, as it would fare on some grids.
pub(crate) struct Catalogue<'a>(Vec<&'a Grid>);

impl<'a> Catalogue<'a> {
    /// It knows only full 9x9s of the digits 1 to 9.
    pub(crate) fn on(grids: Vec<&'a Grid>) -> Option<Catalogue<'a>> {
        let is_known = |grid: &&Grid| {
            grid.as_classic().is_some() && grid.values().iter().all(|it| (1..=9).contains(it))
        };
        grids.iter().all(is_known).then_some(Catalogue(grids))
    }

    /// There is a claim for each grid, and not all of them are right.
    pub(crate) fn diagnose(&self, claims: &[Claim]) -> Option<WrongChecker> {
        let found_flaws = |first_number: u32| {
            let named =
                |kind| Vec::from_iter(claims.iter().map(|it| it.of_kind(kind) >> first_number));
            UnitKind::ALL.map(|kind| self.flaw_behind(kind, &named(kind)))
        };
        let without_blocks = [None, None, Some(Flaw::Unchecked)];
        let fits = |suspect: &WrongChecker| {
            self.0.iter().zip(claims).all(|(grid, &claim)| suspect.claim(grid) == claim)
        };
        // The simplest explanation is tried first.
        let with_any_slip =
            |flaws| Slip::all().map(move |slip| WrongChecker { flaws, slip: Some(slip) });
        (with_any_slip([None; 3]))
            .chain([WrongChecker { flaws: found_flaws(0), slip: None }])
            .chain(with_any_slip(without_blocks))
            .chain([WrongChecker { flaws: found_flaws(1), slip: Some(Slip::CountsFromOne) }])
            .find(fits)
    }

    /// The only flaw that finds just these units in each grid.
    fn flaw_behind(&self, kind: UnitKind, named: &[u64]) -> Option<Flaw> {
        let tests = || self.0.iter().map(|grid| grid.values()).zip(named);
        let misses = tests().filter(|&(cells, &units)| flaw::broken(kind, cells) != units).count();
        if misses == 0 {
            return None;
        } else if named.iter().all(|&units| units == 0) {
            return Some(Flaw::Unchecked);
        }
        let mut fitting = Flaw::all(kind)
            .into_iter()
            .filter(|flaw| tests().all(|(cells, &units)| flaw.finds(kind, cells) == units));
        // Some cell or pair would explain nearly any one miss.
        let is_telling =
            |it: &Flaw| misses > 1 || !matches!(it, Flaw::CellLeftOut(_) | Flaw::PairLeftOut(..));
        fitting.next().filter(|it| is_telling(it) && fitting.next().is_none())
    }
}
