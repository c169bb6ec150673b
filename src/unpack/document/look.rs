//! Whether text is hidden or struck out, and the named styles that say so.

use std::collections::HashMap;

use super::budget::require_few;
use crate::unpack::Error;

/// A style may be based on itself, so the search for what it inherits ends here.
const MOST_ANCESTORS: usize = 32;

/// `None` leaves the matter to what lies beneath.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Look {
    pub is_hidden: Option<bool>,
    pub is_struck: Option<bool>,
    pub is_struck_twice: Option<bool>,
}

impl Look {
    pub(super) const HIDDEN: Look =
        Look { is_hidden: Some(true), is_struck: None, is_struck_twice: None };

    pub(super) fn over(self, beneath: Look) -> Look {
        Look {
            is_hidden: self.is_hidden.or(beneath.is_hidden),
            is_struck: self.is_struck.or(beneath.is_struck),
            is_struck_twice: self.is_struck_twice.or(beneath.is_struck_twice),
        }
    }

    pub(super) fn hides(self) -> bool {
        self.is_hidden == Some(true)
    }

    /// Whether text that looks like this is part of what the document says.
    pub(super) fn counts(self) -> bool {
        ![self.is_hidden, self.is_struck, self.is_struck_twice].contains(&Some(true))
    }
}

#[derive(Default)]
pub(super) struct Style {
    pub parent: Option<String>,
    pub look: Look,
}

#[derive(Default)]
pub(super) struct Styles(HashMap<String, Style>);

impl Styles {
    pub(super) fn add(&mut self, name: String, style: Style) -> Result<(), Error> {
        self.0.insert(name, style);
        require_few(self.0.len())
    }

    pub(super) fn look(&self, name: &str) -> Look {
        let (mut look, mut next) = (Look::default(), self.0.get(name));
        for _ in 0..MOST_ANCESTORS {
            let Some(style) = next else { break };
            look = look.over(style.look);
            // No program writes a longer name, and looking one up for every run would be slow.
            let parent = style.parent.as_ref().filter(|parent| parent.len() <= 256);
            next = parent.and_then(|parent| self.0.get(parent));
        }
        look
    }
}
