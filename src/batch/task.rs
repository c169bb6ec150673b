//! What waits in the queue.

use std::sync::Arc;

use super::PathList;
use super::blocks::{BlockTask, UncutText};
use super::span::Span;
use crate::read::{Pages, Piecewise};

pub(super) enum Task {
    Span(Span),
    List(PathList),
    Pieces(Box<dyn Piecewise>),
    /// From this page on, and this page alone.
    Pages(Arc<dyn Pages>, usize),
    Page(Arc<dyn Pages>, usize),
    Text(UncutText),
    Block(BlockTask),
}
