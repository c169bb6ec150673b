//! What every kind of document is read into.

#[derive(Debug, Default)]
pub(crate) struct Document {
    pub passages: Vec<Passage>,
    /// A picture may be the answer, so its presence matters for grading.
    pub has_picture: bool,
    pub author: Option<Author>,
}

/// Who an LMS says that a document is from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Author {
    pub name: String,
    pub username: String,
}

/// Lines that follow each other. No grid runs from one passage into the next.
#[derive(Debug)]
pub(crate) struct Passage {
    pub first_line: u64,
    pub text: String,
}

impl Document {
    pub(crate) fn from_text(text: String) -> Document {
        let passage = Passage { first_line: 1, text };
        Document { passages: vec![passage], ..Document::default() }
    }
}
