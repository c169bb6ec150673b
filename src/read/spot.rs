//! Where a fault lies in a document, in the document's own terms.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Spot {}
