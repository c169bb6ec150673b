//! The styles that hide text, sheets, rows and columns, or strike text out.

use quick_xml::events::BytesStart;

use crate::unpack::Error;
use crate::unpack::document::look::{Look, Style, Styles};
use crate::unpack::document::xml::{self, Node};

#[derive(Default)]
pub(super) struct StyleSheet {
    styles: Styles,
    /// The name and the family of the style that is being read.
    open: Option<(String, String, Style)>,
}

impl StyleSheet {
    /// Names are unique only within a family.
    pub(super) fn look(&self, family: &str, tag: &BytesStart, attribute: &str) -> Option<Look> {
        xml::attribute(tag, attribute).map(|name| self.styles.look(&format!("{family} {name}")))
    }

    pub(super) fn visit(&mut self, node: &Node) -> Result<(), Error> {
        match (node, &mut self.open) {
            (Node::Open("style", tag), _) => {
                let value = |name| xml::attribute(tag, name).unwrap_or_default();
                let family = value("family");
                let parent = Some(format!("{family} {}", value("parent-style-name")));
                self.open = Some((value("name"), family, Style { parent, ..Style::default() }));
            }
            (Node::Close("style"), open) => {
                if let Some((name, family, style)) = open.take() {
                    self.styles.add(format!("{family} {name}"), style)?;
                }
            }
            (Node::Open(name, tag), Some((.., style))) => format(&mut style.look, name, tag),
            _ => {}
        }
        Ok(())
    }
}

fn format(look: &mut Look, properties: &str, tag: &BytesStart) {
    let is_zero = |name| {
        let length = xml::attribute(tag, name).unwrap_or_default();
        length.trim_end_matches(char::is_alphabetic).parse() == Ok(0.0)
    };
    match properties {
        "text-properties" => {
            look.is_hidden = xml::attribute(tag, "display").map(|display| display == "none");
            let line = ["text-line-through-style", "text-line-through-type"]
                .map(|name| xml::attribute(tag, name));
            look.is_struck = line.into_iter().flatten().map(|line| line != "none").min();
        }
        "table-properties" if xml::has(tag, "display", "false") => *look = Look::HIDDEN,
        "table-row-properties" if is_zero("row-height") => *look = Look::HIDDEN,
        "table-column-properties" if is_zero("column-width") => *look = Look::HIDDEN,
        _ => {}
    }
}
