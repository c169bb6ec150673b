//! Whether text is hidden, struck out or lost in its background, and the named styles that say so.

use std::borrow::Cow;
use std::collections::HashMap;

use super::budget::require_few;
use super::colour::Colour;
use crate::unpack::Error;

/// A style may be based on itself, so the search for what it inherits ends here.
const MOST_ANCESTORS: usize = 32;

/// `None` leaves the matter to what lies beneath.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Look {
    pub is_hidden: Option<bool>,
    pub is_struck: Option<bool>,
    pub is_struck_twice: Option<bool>,
    pub colour: Option<Colour>,
    /// What a cell's number format gives in place of that. A clear one gives none.
    pub number_colour: Option<Colour>,
    /// Just behind the letters, and so in front of the background.
    pub highlight: Option<Colour>,
    /// Of the paragraph, the cell or the page. With none, the page is white.
    pub background: Option<Colour>,
}

impl Look {
    pub(super) fn hidden() -> Look {
        Look { is_hidden: Some(true), ..Look::default() }
    }

    pub(super) fn on(background: Option<Colour>) -> Look {
        Look { background, ..Look::default() }
    }

    pub(super) fn over(self, beneath: Look) -> Look {
        Look {
            is_hidden: self.is_hidden.or(beneath.is_hidden),
            is_struck: self.is_struck.or(beneath.is_struck),
            is_struck_twice: self.is_struck_twice.or(beneath.is_struck_twice),
            colour: self.colour.or(beneath.colour),
            number_colour: self.number_colour.or(beneath.number_colour),
            highlight: self.highlight.or(beneath.highlight),
            background: self.background.or(beneath.background),
        }
    }

    /// A clear background replaces that of a style, but shows that of what the text stands in.
    pub(super) fn inside(self, outer: Look) -> Look {
        Look { background: self.background.filter(|&fill| fill != Colour::Clear), ..self }
            .over(outer)
    }

    pub(super) fn hides(self) -> bool {
        self.is_hidden == Some(true)
    }

    /// Whether text that looks like this is part of what the document says.
    pub(super) fn counts(self) -> bool {
        ![self.is_hidden, self.is_struck, self.is_struck_twice].contains(&Some(true))
    }

    /// Whether the text has the colour of what lies behind it.
    pub(super) fn blends_in(self) -> bool {
        let mut fills = [self.highlight, self.background].into_iter().flatten();
        let behind = fills.find(|&fill| fill != Colour::Clear).unwrap_or(Colour::WHITE);
        self.colour.is_some_and(|colour| colour.is_lost_on(behind))
    }

    /// Letters that blend in still take room, so they keep their neighbours apart.
    pub(super) fn seen(self, text: &str) -> Cow<'_, str> {
        if self.blends_in() {
            text.replace(|c: char| !c.is_whitespace(), " ").into()
        } else {
            text.into()
        }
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
