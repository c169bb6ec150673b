//! How large a grid is, and how it is cut into cells and boxes.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::messages::{Message, Worded, say};

pub(crate) const MIN_SIDE: usize = 4;
pub(crate) const MAX_SIDE: usize = 36;

/// A position in a grid, counted from 0.
///
/// ```
/// assert_eq!(sudoku_check::Cell::new(0, 4).to_string(), "[0][4]");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Cell {
    /// The cell at this row and column.
    pub const fn new(row: usize, column: usize) -> Cell {
        Cell { row, column }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}][{}]", self.row, self.column)
    }
}

/// The size of a grid, given by the size of its boxes. The default is 9x9.
///
/// ```
/// use sudoku_check::Shape;
///
/// let six: Shape = "6".parse()?;
/// assert_eq!(six, "2x3".parse()?);
/// assert_eq!(six.side(), 6);
/// # Ok::<(), sudoku_check::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_rows: u8,
    box_columns: u8,
}

impl Shape {
    pub(crate) const CLASSIC: Shape = Shape { box_rows: 3, box_columns: 3 };

    /// The shape of this side whose boxes are squarest, and no taller than wide.
    pub(crate) fn with_side(side: usize) -> Result<Shape, ShapeError> {
        let tallest = side.min(MAX_SIDE).isqrt();
        let box_rows = (1..=tallest).rfind(|&rows| side.is_multiple_of(rows)).ok_or(ShapeError)?;
        Shape::with_boxes(box_rows, side / box_rows)
    }

    fn with_boxes(rows: usize, columns: usize) -> Result<Shape, ShapeError> {
        match rows.saturating_mul(columns) {
            MIN_SIDE..=MAX_SIDE => Ok(Shape { box_rows: rows as u8, box_columns: columns as u8 }),
            _ => Err(ShapeError),
        }
    }

    /// How many cells a row, a column and a block each have.
    #[inline]
    pub fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    pub(crate) fn area(self) -> usize {
        self.side() * self.side()
    }

    pub(crate) fn box_rows(self) -> usize {
        self.box_rows.into()
    }

    pub(crate) fn box_columns(self) -> usize {
        self.box_columns.into()
    }

    /// A cell's position in reading order.
    pub(crate) fn index_of(self, cell: Cell) -> usize {
        cell.row * self.side() + cell.column
    }

    pub(crate) fn cell_at(self, index: usize) -> Cell {
        Cell::new(index / self.side(), index % self.side())
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.side()).flat_map(move |row| self.row(row))
    }

    pub(crate) fn row(self, row: usize) -> impl Iterator<Item = Cell> {
        (0..self.side()).map(move |column| Cell::new(row, column))
    }

    pub(crate) fn column(self, column: usize) -> impl Iterator<Item = Cell> {
        (0..self.side()).map(move |row| Cell::new(row, column))
    }

    /// Blocks are numbered left to right, then top to bottom.
    pub(crate) fn block(self, block: usize) -> impl Iterator<Item = Cell> {
        let (height, width) = (self.box_rows(), self.box_columns());
        let blocks_across = height;
        let top = block / blocks_across * height;
        let left = block % blocks_across * width;
        (top..top + height)
            .flat_map(move |row| (left..left + width).map(move |column| Cell::new(row, column)))
    }

    /// The cell so many rows down and columns to the right, if there is one.
    pub(crate) fn step(self, from: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let cell =
            Cell::new(from.row.checked_add_signed(down)?, from.column.checked_add_signed(right)?);
        (cell.row.max(cell.column) < self.side()).then_some(cell)
    }

    /// From this cell to the edge. The step is not nothing.
    pub(crate) fn ray(self, from: Cell, step: (isize, isize)) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from), move |&cell| self.step(cell, step))
    }

    /// As players write it: `r1c5` or `R1C5`, from 1.
    pub(crate) fn cell_called(self, name: &str) -> Option<Cell> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        Some(Cell::new(self.index_called(row)?, self.index_called(column)?))
    }

    /// A whole row or column: `r3` or `C12`.
    pub(crate) fn line_called(self, name: &str) -> Option<Vec<Cell>> {
        match name.split_at_checked(1)? {
            ("r" | "R", row) => Some(self.row(self.index_called(row)?).collect()),
            ("c" | "C", column) => Some(self.column(self.index_called(column)?).collect()),
            _ => None,
        }
    }

    fn index_called(self, number: &str) -> Option<usize> {
        number.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < self.side())
    }

    pub(crate) fn block_of(self, cell: Cell) -> usize {
        cell.row / self.box_rows() * self.box_rows() + cell.column / self.box_columns()
    }
}

impl Default for Shape {
    fn default() -> Shape {
        Shape::CLASSIC
    }
}

/// Reads a side such as `9`, or a box shape such as `2x3` (rows, then columns).
impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Shape, ShapeError> {
        let number = |text: &str| text.trim().parse().map_err(|_| ShapeError);
        match text.split_once(['x', 'X', '×']) {
            Some((rows, columns)) => Shape::with_boxes(number(rows)?, number(columns)?),
            None => Shape::with_side(number(text)?),
        }
    }
}

impl Worded for Shape {
    fn message(&self) -> Message {
        say!(shape { side: self.side(), rows: self.box_rows(), columns: self.box_columns() })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.message(), f)
    }
}

/// Text that names no [`Shape`] from 4x4 to 36x36.
///
/// ```
/// assert!("37".parse::<sudoku_check::Shape>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShapeError;

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.message(), f)
    }
}

impl Worded for ShapeError {
    fn message(&self) -> Message {
        say!(size_expected { least: MIN_SIDE, most: MAX_SIDE })
    }
}

impl Error for ShapeError {}
