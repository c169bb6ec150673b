//! A rule as plain data, which can be moved across the grid, stored and read back.

use std::fmt;

use super::{Cell, Freedom, Symmetry};

/// Its text is stored data, such as `cage r1c1 r1c2 = 3`. Cells are in reading order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Statement {
    pub kind: Kind,
    pub cells: Vec<Cell>,
    pub sum: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Region,
    Diagonal,
    Cage,
}

const WORDS: [(Kind, &str); 3] =
    [(Kind::Region, "region"), (Kind::Diagonal, "diagonal"), (Kind::Cage, "cage")];

impl Statement {
    pub(super) fn new(
        kind: Kind,
        cells: impl IntoIterator<Item = Cell>,
        sum: Option<u32>,
    ) -> Statement {
        let mut cells = Vec::from_iter(cells);
        cells.sort();
        Statement { kind, cells, sum }
    }

    /// `None` unless it is such a text, with cells inside the grid.
    pub(crate) fn read(text: &str, side: usize) -> Option<Statement> {
        let (text, sum) = match text.split_once(" = ") {
            Some((text, sum)) => (text, Some(sum.parse().ok()?)),
            None => (text, None),
        };
        let (word, cells) = text.split_once(' ')?;
        let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < side);
        let cell = |text: &str| {
            let (row, column) = text.strip_prefix('r')?.split_once('c')?;
            Some(Cell::new(index(row)?, index(column)?))
        };
        let cells: Vec<Cell> = cells.split(' ').take(side + 1).map(cell).collect::<Option<_>>()?;
        Some(Statement::new(WORDS.iter().find(|(_, it)| *it == word)?.0, cells, sum))
    }

    pub(super) fn freedom(&self) -> Freedom {
        if self.sum.is_some() { Freedom::TurnKeepingSums } else { Freedom::Turn }
    }

    /// The change is one that its freedom allows.
    pub(super) fn moved(&self, by: &Symmetry) -> Statement {
        let opposite = |sum| (self.cells.len() * (by.numbers.len() + 1)) as u32 - sum;
        let sum = self.sum.map(|sum| if by.number(1) == 1 { sum } else { opposite(sum) });
        Statement::new(self.kind, self.cells.iter().map(|&cell| by.cell(cell)), sum)
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        WORDS.iter().filter(|(kind, _)| *kind == self.kind).try_for_each(|it| f.write_str(it.1))?;
        self.cells
            .iter()
            .try_for_each(|cell| write!(f, " r{}c{}", cell.row + 1, cell.column + 1))?;
        self.sum.iter().try_for_each(|sum| write!(f, " = {sum}"))
    }
}
