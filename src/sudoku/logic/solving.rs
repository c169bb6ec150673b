//! Going as far as the techniques of a level allow. No order of steps gets further than another.

use super::technique::Strike;
use super::{Board, Level, Map, Technique, patterns, singles, subsets};
use crate::sudoku::{Grid, MIN_SIDE};

/// In percent of the cells: 36 of a 9x9.
const LEAST_GIVENS_FOR_A_BEGINNER: usize = 44;

impl Map {
    /// The level of the puzzle with these givens, which has one solution.
    pub(crate) fn level(&self, givens: &Grid) -> Level {
        let (mut board, area) = (Board::new(self, givens), self.shape.area());
        let least = match area - givens.blanks() {
            count if 100 * count >= LEAST_GIVENS_FOR_A_BEGINNER * area => Level::Beginner,
            // A look at the boxes solves any 4x4, so only fewer givens make it harder.
            5 if self.is_a_plain_4x4() => Level::Medium,
            ..5 if self.is_a_plain_4x4() => Level::Hard,
            _ => Level::Easy,
        };
        let mut levels = Level::ALL.into_iter().filter(|it| (least..Level::Fiendish).contains(it));
        levels.find(|&level| board.finishes(level)).unwrap_or(Level::Fiendish)
    }

    fn is_a_plain_4x4(&self) -> bool {
        self.shape.side() == MIN_SIDE && self.stated_rules == 3 * MIN_SIDE
    }
}

impl Board<'_> {
    pub(in crate::sudoku) fn finishes(&mut self, level: Level) -> bool {
        self.reaches(level, Board::is_full)
    }

    /// Works on until it has what it wants, or is stuck.
    pub(in crate::sudoku) fn reaches(
        &mut self,
        level: Level,
        goal: impl Fn(&Self) -> bool,
    ) -> bool {
        while !goal(self) {
            if !self.fill_singles(level) {
                let Some((_, strike)) = self.easiest_strike(level) else { return false };
                self.apply(&strike);
            }
        }
        true
    }

    /// One look over the grid. Returns whether it found any.
    fn fill_singles(&mut self, level: Level) -> bool {
        let (map, mut has_found) = (self.map, false);
        if level > Level::Beginner {
            for cell in 0..self.marks.len() {
                if let Some((cell, number)) = singles::naked(self, cell) {
                    self.fill(cell, number);
                    has_found = true;
                }
            }
        }
        for house in if level == Level::Beginner { map.blocks() } else { &map.houses } {
            while let Some((cell, number)) = singles::hidden(self, house) {
                self.fill(cell, number);
                has_found = true;
            }
        }
        has_found
    }

    pub(super) fn easiest_strike(&self, level: Level) -> Option<(Technique, Strike)> {
        let mut known = Technique::STRIKING.into_iter().take_while(|&(_, needs)| needs <= level);
        known.find_map(|(technique, _)| Some((technique, self.strike_by(technique)?)))
    }

    pub(super) fn strike_by(&self, technique: Technique) -> Option<Strike> {
        let Map { shape, block_count, stated_rules, index, .. } = self.map;
        match technique {
            Technique::Given
            | Technique::HiddenSingle
            | Technique::NakedSingle
            | Technique::Trial => None,
            Technique::Rule => {
                patterns::by_rules(self, 2 * shape.side() + block_count..*stated_rules)
            }
            Technique::LeftoverSum => patterns::by_rules(self, *stated_rules..index.rules.len()),
            Technique::Intersection => patterns::intersection(self),
            Technique::NakedPair => subsets::naked(self, 2),
            Technique::HiddenPair => subsets::hidden(self, 2),
            Technique::NakedTriple => subsets::naked(self, 3),
            Technique::HiddenTriple => subsets::hidden(self, 3),
            Technique::XWing => subsets::fish(self, 2),
            Technique::Swordfish => subsets::fish(self, 3),
            Technique::XyWing => patterns::xy_wing(self),
        }
    }
}
