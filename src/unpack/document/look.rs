//! Whether text is hidden, struck out or lost in its background, and the named styles that say so.

use std::borrow::Cow;
use std::collections::HashMap;

use super::budget::require_few;
use super::colour::Colour;
use crate::unpack::Error;

/// A style may be based on itself, so the search for what it inherits ends here.
const MOST_ANCESTORS: usize = 32;

/// It stands for each character that may be a cell, yet may not be seen.
pub(super) const FAINT: char = '\u{FFFC}';

/// `None` leaves the matter to what lies beneath.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Look {
    pub is_hidden: Option<bool>,
    pub is_struck: Option<bool>,
    pub is_struck_twice: Option<bool>,
    /// A superscript or a subscript.
    pub is_off_the_line: Option<bool>,
    /// Of its type, in half points.
    pub size: Option<u16>,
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
            is_off_the_line: self.is_off_the_line.or(beneath.is_off_the_line),
            size: self.size.or(beneath.size),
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

    /// Whether the text may have the colour of the nearest fill. Whatever else lies behind it is
    /// not worked out, since a mistake costs only a refusal.
    pub(super) fn is_faint(self) -> bool {
        let mut fills = [self.highlight, self.background].into_iter().flatten();
        let behind = fills.find(|&fill| fill != Colour::Clear).unwrap_or(Colour::WHITE);
        match (self.colour, behind) {
            (None | Some(Colour::Automatic), _) => false,
            (Some(ink), Colour::Rgb(_)) => ink.is_lost_on(behind),
            (Some(ink), _) => ink == Colour::Clear || !ink.is_lost_on(Colour::BLACK),
        }
    }

    /// Of a conditional format, which may come to lie over any cell.
    #[cfg(feature = "excel")]
    pub(super) fn hides_plain_text(self) -> bool {
        self.over(Look { colour: Some(Colour::BLACK), ..Look::default() }).is_faint()
    }

    pub(super) fn seen(self, text: &str) -> Cow<'_, str> {
        if self.is_faint() { marked_faint(text).into() } else { self.placed(text) }
    }

    /// A note or a candidate must not pass for a cell, or join the digit beside it.
    pub(super) fn placed(self, text: &str) -> Cow<'_, str> {
        let raised = |c: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(c.to_digit(10)? as usize);
        match self.is_off_the_line {
            Some(true) => text.chars().map(|c| raised(c).unwrap_or(c)).collect(),
            _ => text.into(),
        }
    }
}

/// Words stay, since they are no cells, and a table's titles are often white.
pub(super) fn marked_faint(text: &str) -> String {
    let is_a_word = |word: &str| {
        word.chars().filter(|c| c.is_alphabetic()).count() > 1 && !word.contains(char::is_numeric)
    };
    let marked = |word: &str| {
        let is_kept = is_a_word(word);
        String::from_iter(
            word.chars().map(|c| if is_kept || c.is_whitespace() { c } else { FAINT }),
        )
    };
    text.split_inclusive(char::is_whitespace).map(marked).collect()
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
