//! Numbers in a square. Nothing here knows the rules.

use std::ops::{Index, IndexMut};

use super::{Cell, MAX_SIDE, Shape};
use crate::text::joined;

pub(crate) const BLANK: u8 = 0;
/// Stands for any number that a byte cannot hold, so that 261 never passes for 5.
pub(crate) const OUT_OF_RANGE: u8 = u8::MAX;

/// Copying these is quicker than asking the allocator for zeros.
static BLANKS: [u8; MAX_SIDE * MAX_SIDE] = [BLANK; MAX_SIDE * MAX_SIDE];

/// A square of numbers, right or wrong. A blank is 0.
///
/// Indexing by a [`Cell`] outside the grid panics.
///
/// ```
/// use sudoku_check::{Cell, Grid};
///
/// let mut grid = Grid::from([[0; 9]; 9]);
/// grid[Cell::new(1, 0)] = 7;
/// assert_eq!(grid.values()[9], 7);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid(Storage);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Storage {
    Classic([[u8; 9]; 9]),
    /// A smaller one needs no allocation either. What lies past its area stays blank.
    Small(Shape, [u8; 81]),
    Other(Shape, Box<[u8]>),
}

impl Grid {
    /// A grid of any shape from its values in reading order, or `None` if they do not fill it.
    ///
    /// ```
    /// use sudoku_check::Grid;
    ///
    /// assert!(Grid::new("4".parse()?, &[1; 16]).is_some());
    /// assert!(Grid::new("4".parse()?, &[1; 15]).is_none());
    /// # Ok::<(), sudoku_check::ShapeError>(())
    /// ```
    pub fn new(shape: Shape, values: &[u8]) -> Option<Grid> {
        (values.len() == shape.area()).then(|| Grid::collect(shape, values.iter().copied()))
    }

    /// Fills a grid in reading order. Cells past the last value stay blank.
    #[inline]
    pub(crate) fn collect(shape: Shape, values: impl IntoIterator<Item = u8>) -> Grid {
        let mut grid = Grid::blank(shape);
        for (slot, value) in grid.values_mut().iter_mut().zip(values) {
            *slot = value;
        }
        grid
    }

    #[inline]
    pub(crate) fn blank(shape: Shape) -> Grid {
        match shape {
            Shape::CLASSIC => Grid::from([[BLANK; 9]; 9]),
            _ if shape.area() <= 81 => Grid(Storage::Small(shape, [BLANK; 81])),
            _ => Grid(Storage::Other(shape, BLANKS[..shape.area()].into())),
        }
    }

    /// The grid's size and boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        match self.0 {
            Storage::Classic(_) => Shape::CLASSIC,
            Storage::Small(shape, _) | Storage::Other(shape, _) => shape,
        }
    }

    /// Every value, in reading order.
    #[inline]
    pub fn values(&self) -> &[u8] {
        match &self.0 {
            Storage::Classic(rows) => rows.as_flattened(),
            Storage::Small(shape, values) => &values[..shape.area()],
            Storage::Other(_, values) => values,
        }
    }

    #[inline]
    pub(crate) fn values_mut(&mut self) -> &mut [u8] {
        match &mut self.0 {
            Storage::Classic(rows) => rows.as_flattened_mut(),
            Storage::Small(shape, values) => &mut values[..shape.area()],
            Storage::Other(_, values) => values,
        }
    }

    #[inline]
    pub(crate) fn as_classic(&self) -> Option<&[[u8; 9]; 9]> {
        match &self.0 {
            Storage::Classic(rows) => Some(rows),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn blanks(&self) -> usize {
        // A narrow sum lets the compiler count many cells at once.
        let count = |values: &[u8]| values.iter().map(|&it| u8::from(it == BLANK)).sum::<u8>();
        match &self.0 {
            Storage::Classic(rows) => count(rows.as_flattened()).into(),
            Storage::Small(shape, values) => usize::from(count(values)) - (81 - shape.area()),
            Storage::Other(_, values) => values.chunks(128).map(|it| usize::from(count(it))).sum(),
        }
    }

    #[inline(always)]
    pub(crate) fn largest(&self) -> u8 {
        match &self.0 {
            // With the length known, the compiler looks at many cells at once.
            Storage::Classic(rows) => rows.as_flattened().iter().copied().fold(0, u8::max),
            Storage::Small(_, values) => values.iter().copied().fold(0, u8::max),
            Storage::Other(_, values) => values.iter().copied().fold(0, u8::max),
        }
    }

    /// This grid, with its blanks filled from another.
    pub(crate) fn or(&self, other: &Grid) -> Grid {
        let mut both = self.clone();
        for (own, &other) in both.values_mut().iter_mut().zip(other.values()) {
            *own = if *own == BLANK { other } else { *own };
        }
        both
    }

    /// One line with `.` for a blank. Above 9x9, spaces part the cells.
    pub(crate) fn as_line(&self) -> String {
        let cell = |&number: &u8| if number == BLANK { ".".to_owned() } else { number.to_string() };
        joined(self.values().iter().map(cell), if self.shape().side() > 9 { " " } else { "" })
    }

    /// A line of comma-separated numbers for each row, with 0 for a blank.
    pub(crate) fn as_rows(&self) -> String {
        self.values().chunks(self.shape().side()).map(|row| joined(row, ",") + "\n").collect()
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.blanks() == 0
    }

    /// Whether it keeps at least half of the givens.
    pub(crate) fn is_a_try_at(&self, givens: &Grid) -> bool {
        let pairs = self.values().iter().zip(givens.values());
        let kept = pairs.map(|(&value, &given)| u16::from((given != BLANK) & (value == given)));
        self.shape() == givens.shape()
            && 2 * usize::from(kept.sum::<u16>()) >= givens.values().len() - givens.blanks()
    }

    pub(crate) fn keeps(&self, givens: &Grid) -> bool {
        let pairs = self.values().iter().zip(givens.values());
        pairs.fold(true, |all, (&value, &given)| all & ((given == BLANK) | (value == given)))
    }
}

impl From<[[u8; 9]; 9]> for Grid {
    #[inline]
    fn from(rows: [[u8; 9]; 9]) -> Grid {
        Grid(Storage::Classic(rows))
    }
}

impl Index<Cell> for Grid {
    type Output = u8;

    #[inline]
    fn index(&self, cell: Cell) -> &u8 {
        match &self.0 {
            Storage::Classic(rows) => &rows[cell.row][cell.column],
            _ => {
                let side = self.shape().side();
                &self.values()[cell.row * side..][..side][cell.column]
            }
        }
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        let side = self.shape().side();
        &mut self.values_mut()[cell.row * side..][..side][cell.column]
    }
}
