//! The styles that hide text, sheets, rows and columns, strike text out, or colour it.

use quick_xml::events::BytesStart;

use crate::unpack::Error;
use crate::unpack::document::colour::Colour;
use crate::unpack::document::look::{Look, Style, Styles};
use crate::unpack::document::xml::{self, Node};

#[derive(Default)]
pub(super) struct StyleSheet {
    styles: Styles,
    /// The name and the family of the style that is being read.
    open: Option<(String, String, Style)>,
    /// Which text is on which page is not worked out, so it is unknown if they differ.
    pub page: Option<Colour>,
}

impl StyleSheet {
    /// Names are unique only within a family.
    pub(super) fn look(&self, family: &str, tag: &BytesStart, attribute: &str) -> Option<Look> {
        xml::attribute(tag, attribute).map(|name| self.styles.look(&format!("{family} {name}")))
    }

    pub(super) fn visit(&mut self, node: &Node) -> Result<(), Error> {
        if let Node::Open("page-layout-properties", tag) = *node
            && xml::attribute(tag, "page-width").is_some()
        {
            let own = fill(tag).filter(|&fill| fill != Colour::Clear).unwrap_or(Colour::WHITE);
            let is_alike = self.page.is_none_or(|other| other == own);
            self.page = Some(if is_alike { own } else { Colour::Unknown });
        }
        match (node, &mut self.open) {
            (Node::Open(kind @ ("style" | "number-style" | "text-style"), tag), _) => {
                let value = |name| xml::attribute(tag, name).unwrap_or_default();
                let family = if *kind == "style" { value("family") } else { "format".to_owned() };
                let parent = Some(format!("{family} {}", value("parent-style-name")));
                let format = self.look("format", tag, "data-style-name");
                let number_colour = format.map(|format| format.colour.unwrap_or(Colour::Clear));
                let look = Look { number_colour, ..Look::default() };
                self.open = Some((value("name"), family, Style { parent, look }));
            }
            (Node::Close("style" | "number-style" | "text-style"), open) => {
                if let Some((name, family, style)) = open.take() {
                    self.styles.add(format!("{family} {name}"), style)?;
                }
            }
            // A number format with conditions takes the colour of one of several others.
            (Node::Open("map", tag), Some((_, family, style))) if family == "format" => {
                let other = xml::attribute(tag, "apply-style-name").unwrap_or_default();
                if self.styles.look(&format!("format {other}")).colour != style.look.colour {
                    style.look.colour = Some(Colour::Unknown);
                }
            }
            // A condition may put another style in this one's place.
            (Node::Open("map", tag), Some((_, family, style))) => {
                let other = xml::attribute(tag, "apply-style-name").unwrap_or_default();
                if self.styles.look(&format!("{family} {other}")).over(style.look).is_faint() {
                    style.look.colour = Some(Colour::Clear);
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
            look.is_off_the_line =
                xml::attribute(tag, "text-position").map(|it| !it.starts_with('0'));
            let points = |size: String| size.strip_suffix("pt")?.parse::<f32>().ok();
            look.size =
                xml::attribute(tag, "font-size").and_then(points).map(|it| (2.0 * it) as u16);
            let colour = xml::attribute(tag, "color").map(|colour| Colour::parse(&colour));
            let is_automatic = xml::is_set(tag, "use-window-font-color");
            look.colour = if is_automatic { Some(Colour::Automatic) } else { colour };
            look.highlight = fill(tag);
        }
        "table-properties" if xml::has(tag, "display", "false") => *look = Look::hidden(),
        "table-row-properties" if is_zero("row-height") => *look = Look::hidden(),
        "table-column-properties" if is_zero("column-width") => *look = Look::hidden(),
        _ => look.background = fill(tag).or(look.background),
    }
}

fn fill(tag: &BytesStart) -> Option<Colour> {
    let colour = |name| xml::attribute(tag, name).map(|colour| Colour::parse(&colour));
    match xml::attribute(tag, "fill").as_deref() {
        None | Some("none") => colour("background-color").or(colour("fill")),
        Some("solid") => colour("fill-color").or(Some(Colour::Unknown)),
        Some(_) => Some(Colour::Unknown),
    }
}
