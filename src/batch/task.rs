//! What waits in the queue.

use super::PathList;
use super::blocks::{BlockTask, UncutText};
use super::span::Span;
use crate::read::Piecewise;

pub(super) enum Task {
    Span(Span),
    List(PathList),
    Pieces(Box<dyn Piecewise>),
    Text(UncutText),
    Block(BlockTask),
}
