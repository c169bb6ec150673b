//! The text that is seen, and the tables or sheets that it stands in.

use std::io::BufRead;

use quick_xml::events::BytesStart;

use super::controls::Controls;
use super::sheets::Sheets;
use super::styles::StyleSheet;
use crate::unpack::Error;
use crate::unpack::document::Document;
use crate::unpack::document::flow::Flow;
use crate::unpack::document::look::Look;
use crate::unpack::document::xml::{self, Node};

/// Comments, deletions, notes, prompts, list numbers, and descriptions of shapes.
const SKIPPED: [&str; 9] = [
    "annotation",
    "tracked-changes",
    "note",
    "placeholder",
    "content-validations",
    "master-styles",
    "number",
    "title",
    "desc",
];

/// `styles` is the part of that name, which may be empty.
pub(crate) fn read(part: impl BufRead, styles: impl BufRead) -> Result<Document, Error> {
    let mut reader = OpenDocumentReader::default();
    xml::walk(styles, &SKIPPED, |node| reader.styles.visit(&node))?;
    xml::walk(part, &SKIPPED, |node| reader.visit(node))?;
    let document = match reader.sheets {
        Some(sheets) => sheets.finish(),
        None => reader.flow.finish()?,
    };
    Ok(Document { link_targets: reader.link_targets, ..document })
}

#[derive(Default)]
struct OpenDocumentReader {
    flow: Flow,
    styles: StyleSheet,
    sheets: Option<Sheets>,
    /// The open element, and those around it.
    scope: Scope,
    outer_scopes: Vec<Scope>,
    controls: Controls,
    link_targets: String,
}

#[derive(Clone, Copy, Default)]
struct Scope {
    look: Look,
    /// No style inside can bring it back.
    is_left_out: bool,
    is_in_paragraph: bool,
    /// How many equal cells or rows the element stands for.
    count: u32,
}

impl OpenDocumentReader {
    fn visit(&mut self, node: Node) -> Result<(), Error> {
        self.styles.visit(&node)?;
        if let Some(shown) = self.controls.visit(&node)? {
            self.push(&shown);
        }
        match node {
            Node::Open(name, tag) => {
                self.outer_scopes.push(self.scope);
                self.open(name, tag);
                match &mut self.sheets {
                    Some(sheets) => {
                        let look = sheets.open(name, tag, &self.styles, &mut self.flow);
                        self.scope.look = look.unwrap_or(self.scope.look);
                    }
                    None => self.open_table(name, tag),
                }
            }
            Node::Close(name) => {
                if matches!(name, "p" | "h") && !self.scope.look.hides() {
                    self.flow.end_line();
                }
                match &mut self.sheets {
                    Some(sheets) => sheets.close(name, &mut self.flow)?,
                    None => self.close_table(name),
                }
                self.scope = self.outer_scopes.pop().unwrap_or_default();
            }
            Node::Text(text) if self.scope.is_in_paragraph => {
                self.push(&text.replace(['\n', '\r'], " "));
            }
            Node::Text(_) => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, tag: &BytesStart) {
        match name {
            "body" => self.scope.look = Look::on(self.styles.page),
            "spreadsheet" => self.sheets = Some(Sheets::default()),
            "p" | "h" => {
                self.apply_style("paragraph", tag);
                self.scope.is_in_paragraph = true;
                self.flow.start_block();
            }
            "span" => self.apply_style("text", tag),
            "s" => self.push(" "),
            "tab" => self.push("\t"),
            "line-break" if !self.scope.look.hides() => self.flow.end_line(),
            // A shape has looks of its own, but vanishes with the text that holds it.
            "frame" | "custom-shape" | "rect" | "ellipse" | "circle" | "polygon" | "path"
            | "caption" => {
                self.scope.is_left_out |= self.scope.look.hides();
                self.scope.look = Look::on(self.scope.look.background);
                self.apply_fill("graphic", tag);
                self.scope.is_in_paragraph = false;
            }
            "a" => {
                self.link_targets.extend(xml::attribute(tag, "href").map(|target| target + "\n"));
            }
            "object" | "object-ole" | "image" => self.flow.has_picture = true,
            "section" => {
                self.apply_fill(name, tag);
                let is_hidden = xml::has(tag, "display", "none") || xml::is_set(tag, "is-hidden");
                self.scope.is_left_out |= is_hidden;
            }
            "hidden-text" => self.scope.is_left_out |= xml::is_set(tag, "is-hidden"),
            "hidden-paragraph" if xml::is_set(tag, "is-hidden") => {
                if let Some(paragraph) = self.outer_scopes.last_mut() {
                    paragraph.is_left_out = true;
                }
            }
            "content-control" => self.scope.is_left_out |= xml::is_set(tag, "showing-place-holder"),
            _ => {}
        }
    }

    fn apply_style(&mut self, family: &str, tag: &BytesStart) {
        let look = self.styles.look(family, tag, "style-name").unwrap_or_default();
        self.scope.look = look.inside(self.scope.look);
    }

    fn apply_fill(&mut self, family: &str, tag: &BytesStart) {
        let look = self.styles.look(family, tag, "style-name").unwrap_or_default();
        self.scope.look = Look::on(look.background).inside(self.scope.look);
    }

    fn open_table(&mut self, name: &str, tag: &BytesStart) {
        let count = |repeats| xml::number(tag, repeats).unwrap_or(1);
        if matches!(name, "table" | "table-row" | "table-cell") {
            self.apply_fill(name, tag);
        }
        match name {
            "table" => {
                let look = self.styles.look("table", tag, "style-name");
                self.scope.is_left_out |= look.is_some_and(Look::hides);
                self.flow.start_table();
            }
            "table-row" if xml::has(tag, "visibility", "collapse") => self.scope.count = 0,
            "table-row" => self.scope.count = count("number-rows-repeated"),
            "table-cell" => self.scope.count = count("number-columns-repeated"),
            _ => {}
        }
    }

    fn close_table(&mut self, name: &str) {
        match name {
            "table" => self.flow.end_table(),
            "table-row" => self.flow.end_rows(self.scope.count),
            "table-cell" => self.flow.end_cells(self.scope.count),
            _ => {}
        }
    }

    fn push(&mut self, text: &str) {
        if !self.scope.is_left_out && self.scope.look.counts() {
            let look = self.scope.look;
            let is_in_cell = self.sheets.as_mut().is_some_and(|sheets| sheets.note_look(look));
            if is_in_cell { self.flow.push(text) } else { self.flow.show(text, look) }
        }
    }
}
