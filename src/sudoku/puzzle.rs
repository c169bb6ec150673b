//! What was set, as data: givens, and groups of cells that may not repeat a number.

use super::{BLANK, Cell, Grid, Place, Shape};

/// Cells that may not repeat a number, and may have to reach a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub place: Place,
    pub cells: Vec<Cell>,
    pub sum: Option<u32>,
}

impl Group {
    pub(super) fn new(place: Place, cells: impl IntoIterator<Item = Cell>) -> Group {
        Group { place, cells: cells.into_iter().collect(), sum: None }
    }

    pub(crate) fn values<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = u8> + Clone {
        self.cells.iter().map(|&cell| grid[cell])
    }
}

/// The puzzle that was set: givens, killer cages, jigsaw regions and diagonals, in any mix.
///
/// It is read from the text of a puzzle file, in any format that `--puzzle` takes.
///
/// ```
/// use sudoku_check::Puzzle;
///
/// let puzzle: Puzzle = "size = 6\ndiagonals = ['falling']".parse()?;
/// assert_eq!(puzzle.shape().side(), 6);
/// # Ok::<(), sudoku_check::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) givens: Grid,
    /// The rows, then the columns.
    lines: Vec<Group>,
    /// The boxes, or the regions that replace them.
    pub(crate) blocks: Vec<Group>,
    pub(crate) is_jigsaw: bool,
    pub(crate) diagonals: Vec<Group>,
    pub(crate) cages: Vec<Group>,
    pub(super) warnings: Vec<String>,
}

impl Puzzle {
    /// The puzzle that any correct grid of this shape solves.
    ///
    /// ```
    /// use sudoku_check::{Puzzle, Shape};
    ///
    /// assert_eq!(Puzzle::blank(Shape::default()).shape().side(), 9);
    /// ```
    pub fn blank(shape: Shape) -> Puzzle {
        let numbers = 0..shape.side();
        let rows = numbers.clone().map(|n| Group::new(Place::Row(n), shape.row(n)));
        let columns = numbers.clone().map(|n| Group::new(Place::Column(n), shape.column(n)));
        Puzzle {
            givens: Grid::blank(shape),
            lines: rows.chain(columns).collect(),
            blocks: numbers.map(|n| Group::new(Place::Block(n), shape.block(n))).collect(),
            is_jigsaw: false,
            diagonals: Vec::new(),
            cages: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// The shape that answers must have.
    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// What the puzzle file holds that may be a rule, but is not checked: a drawing, say.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Every group, in the order of their places.
    pub(crate) fn groups(&self) -> impl Iterator<Item = &Group> {
        [&self.lines, &self.blocks, &self.diagonals, &self.cages].into_iter().flatten()
    }

    pub(crate) fn group(&self, place: Place) -> Option<&Group> {
        match place {
            Place::Row(number) => self.lines.get(number),
            Place::Column(number) => self.lines.get(self.shape().side() + number),
            Place::Block(number) => self.blocks.get(number),
            Place::Diagonal(_) => self.diagonals.iter().find(|group| group.place == place),
            Place::Cage(number) => self.cages.get(number),
            Place::Given(_) => None,
        }
    }

    pub(crate) fn given_count(&self) -> usize {
        self.shape().area() - self.givens.blanks()
    }

    /// Whether anything narrows the answer down to a few grids.
    pub(crate) fn has_clues(&self) -> bool {
        self.given_count() > 0 || !self.cages.is_empty()
    }

    /// This puzzle with the givens that stand beside one answer added to its own.
    pub(crate) fn with_givens(&self, more: &Grid) -> Puzzle {
        let pairs = self.givens.values().iter().zip(more.values());
        let merged = pairs.map(|(&own, &other)| if own == BLANK { other } else { own });
        Puzzle { givens: Grid::collect(self.shape(), merged), ..self.clone() }
    }
}
