//! What a grid is written with.

use crate::sudoku::Shape;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notation {
    pub shape: Shape,
}

impl From<Shape> for Notation {
    fn from(shape: Shape) -> Notation {
        Notation { shape }
    }
}
