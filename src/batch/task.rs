//! What waits in the queue.

use super::PathList;
use super::blocks::{BlockTask, UncutText};
use super::span::Span;
use crate::read::OpenDocument;

pub(super) enum Task {
    Span(Span),
    List(PathList),
    Document(Box<OpenDocument>),
    Text(UncutText),
    Block(BlockTask),
}
