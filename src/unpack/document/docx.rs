//! Word documents. Headers, footers, notes and comments are in other parts, which are not opened.

use std::io::BufRead;
use std::mem::take;

use quick_xml::events::BytesStart;

use super::Document;
use super::colour::Colour;
use super::flow::Flow;
use super::look::{Look, Style, Styles};
use super::xml::{self, Node, is_on};
use crate::unpack::Error;

/// Tab stops, a second copy of each text box, a shape's outline and shadow, and formatting that
/// tracked changes have replaced.
const SKIPPED: [&str; 9] = [
    "tabs",
    "Fallback",
    "ln",
    "effectLst",
    "rPrChange",
    "pPrChange",
    "tcPrChange",
    "trPrChange",
    "tblPrChange",
];

/// `styles` is the part of that name, which may be empty.
pub(crate) fn read(part: impl BufRead, styles: impl BufRead) -> Result<Document, Error> {
    let mut reader = DocxReader::default();
    reader.read_styles(styles)?;
    xml::walk(part, &SKIPPED, |node| {
        match node {
            Node::Open(name, tag) => {
                if name == "fldSimple" {
                    reader.flow.link_targets.extend(xml::attribute(tag, "instr"));
                }
                reader.open(name, tag);
            }
            Node::Close(name) => reader.close(name),
            Node::Text(text) if reader.is_in_text => reader.push(text),
            // A link may be a field, whose instruction has the address.
            Node::Text(text) => reader.flow.link_targets.push_str(text),
        }
        Ok(())
    })?;
    reader.flow.finish()
}

#[derive(Default)]
struct DocxReader {
    flow: Flow,
    styles: Styles,
    /// The look of all text, and of a paragraph that names no style.
    defaults: Look,
    default_paragraph: Look,
    /// The innermost of the open elements that bear on what is seen, and those around it.
    scope: Scope,
    outer_scopes: Vec<Scope>,
    is_in_text: bool,
    is_in_properties: bool,
    is_in_run_properties: bool,
    is_in_shape_properties: bool,
    page: Option<Colour>,
    /// The last paragraph's mark is not seen, so the next goes on in the same line.
    joins_next: bool,
    drop_down: DropDown,
}

#[derive(Clone, Copy, Default)]
struct Scope {
    table_style: Look,
    paragraph_style: Look,
    run_style: Look,
    direct: Look,
    /// The background of the elements around this one.
    behind: Option<Colour>,
    /// Deleted, hidden or a placeholder, with all that it holds.
    is_left_out: bool,
    has_lost_its_mark: bool,
}

#[derive(Default)]
struct DropDown {
    chosen: Option<usize>,
    default: usize,
    entries: Vec<String>,
}

impl Scope {
    fn look(&self) -> Look {
        let own = self.direct.over(self.run_style).over(self.paragraph_style);
        own.over(self.table_style).inside(Look::on(self.behind))
    }
}

impl DocxReader {
    fn read_styles(&mut self, part: impl BufRead) -> Result<(), Error> {
        let (mut id, mut style, mut is_default) = (None, Style::default(), false);
        let mut is_for_runs = false;
        // Which cells are a table style's headings and bands is not worked out.
        xml::walk(part, &[&SKIPPED[..], &["tblStylePr"]].concat(), |node| {
            match node {
                Node::Open("style", tag) => {
                    (id, style) = (xml::attribute(tag, "styleId"), Style::default());
                    is_default = xml::is_set(tag, "default") && xml::has(tag, "type", "paragraph");
                }
                Node::Open("basedOn", tag) => style.parent = xml::attribute(tag, "val"),
                Node::Open("rPr", _) => is_for_runs = true,
                Node::Close("rPr") => is_for_runs = false,
                Node::Open(name, tag) => format(&mut style.look, name, tag, is_for_runs),
                Node::Close("rPrDefault") => self.defaults = take(&mut style).look,
                Node::Close("style") => {
                    if is_default {
                        self.default_paragraph = style.look;
                    }
                    self.styles.add(id.take().unwrap_or_default(), take(&mut style))?;
                }
                _ => {}
            }
            Ok(())
        })
    }

    fn open(&mut self, name: &str, tag: &BytesStart) {
        let value = || xml::attribute(tag, "val").unwrap_or_default();
        if self.is_scope(name) {
            self.enter_scope();
        }
        match name {
            "pPr" | "trPr" => self.is_in_properties = true,
            "rPr" => self.is_in_run_properties = true,
            "background" => {
                self.page = Some(colour(tag, "color")).filter(|&it| it != Colour::Automatic)
            }
            "spPr" => self.is_in_shape_properties = true,
            "srgbClr" | "schemeClr" if self.is_in_shape_properties => {
                self.scope.direct.background = Some(colour(tag, "val"))
            }
            "shape" | "rect" => {
                self.scope.direct.background =
                    xml::attribute(tag, "fillcolor").map(|it| Colour::parse(&it))
            }
            "tblStyle" => {
                self.scope.table_style = self.styles.look(&value());
                self.scope.direct.background = self.scope.table_style.background.take();
            }
            "pStyle" => self.scope.paragraph_style = self.styles.look(&value()),
            "rStyle" => self.scope.run_style = self.styles.look(&value()),
            "del" | "moveFrom" if self.is_in_properties => self.scope.has_lost_its_mark = true,
            "hidden" if self.is_in_properties => self.scope.has_lost_its_mark |= is_on(tag),
            "del" | "moveFrom" | "cellDel" => self.scope.is_left_out = true,
            "vMerge" => self.scope.is_left_out |= value() != "restart",
            "altChunk" | "object" | "blip" | "imagedata" | "contentPart" => {
                self.flow.has_picture = true
            }
            "showingPlcHdr" => self.scope.is_left_out |= is_on(tag),
            "t" => self.is_in_text = true,
            "tab" | "ptab" => self.push("\t"),
            "noBreakHyphen" => self.push("-"),
            "br" | "cr" if !self.scope.is_left_out && !self.look().hides() => self.flow.end_line(),
            "p" => self.start_paragraph(),
            "tbl" => self.flow.start_table(),
            // A text box has looks of its own, but vanishes with the run that holds it.
            "txbxContent" => self.scope.is_left_out |= self.look().hides(),
            "docPr" => self.scope.is_left_out |= xml::is_set(tag, "hidden"),
            "ddList" => self.drop_down = DropDown::default(),
            "result" => self.drop_down.chosen = value().parse().ok(),
            "default" => self.drop_down.default = value().parse().unwrap_or(0),
            "listEntry" => self.drop_down.entries.push(value()),
            _ => format(&mut self.scope.direct, name, tag, self.is_in_run_properties),
        }
    }

    fn close(&mut self, name: &str) {
        let is_kept = !self.scope.has_lost_its_mark;
        match name {
            "pPr" | "trPr" => self.is_in_properties = false,
            "rPr" => self.is_in_run_properties = false,
            "spPr" => self.is_in_shape_properties = false,
            "t" => self.is_in_text = false,
            "p" if is_kept && !self.look().hides() => self.flow.end_line(),
            "p" => self.joins_next = true,
            "tc" => self.flow.end_cell(),
            "tr" => self.flow.end_rows(is_kept.into()),
            "tbl" => self.flow.end_table(),
            "ddList" => {
                let DropDown { chosen, default, entries } = take(&mut self.drop_down);
                self.push(entries.get(chosen.unwrap_or(default)).map_or("", String::as_str));
            }
            _ => {}
        }
        if self.is_scope(name) {
            self.scope = self.outer_scopes.pop().unwrap_or_default();
        }
    }

    fn is_scope(&self, name: &str) -> bool {
        match name {
            "tbl" | "tr" | "tc" | "p" | "r" | "sdt" => true,
            // Among properties, these only mark the paragraph or the row.
            "del" | "moveFrom" => !self.is_in_properties,
            _ => false,
        }
    }

    fn enter_scope(&mut self) {
        self.outer_scopes.push(self.scope);
        let Scope { table_style, paragraph_style, is_left_out, .. } = self.scope;
        let behind = self.scope.look().background;
        let paragraph_style = Look { background: None, ..paragraph_style };
        self.scope =
            Scope { table_style, paragraph_style, behind, is_left_out, ..Scope::default() };
    }

    fn start_paragraph(&mut self) {
        self.scope.paragraph_style = self.default_paragraph;
        if !take(&mut self.joins_next) {
            self.flow.start_block();
        }
    }

    fn look(&self) -> Look {
        self.scope.look().over(Look { background: self.page, ..self.defaults })
    }

    fn push(&mut self, text: &str) {
        if !self.scope.is_left_out && self.look().counts() {
            self.flow.show(text, self.look());
        }
    }
}

fn format(look: &mut Look, property: &str, tag: &BytesStart, is_for_runs: bool) {
    match property {
        "vanish" => look.is_hidden = Some(is_on(tag)),
        "strike" => look.is_struck = Some(is_on(tag)),
        "dstrike" => look.is_struck_twice = Some(is_on(tag)),
        "vertAlign" => look.is_off_the_line = Some(!xml::has(tag, "val", "baseline")),
        "sz" => look.size = xml::attribute(tag, "val").and_then(|size| size.parse().ok()),
        "color" => look.colour = Some(colour(tag, "val")),
        "highlight" if !xml::has(tag, "val", "none") => look.highlight = Some(colour(tag, "val")),
        "shd" if is_for_runs => look.highlight = look.highlight.or(Some(shading(tag))),
        "shd" => look.background = Some(shading(tag)),
        _ => {}
    }
}

/// Word writes a theme's colour out in full, beside its name.
fn colour(tag: &BytesStart, attribute: &str) -> Colour {
    Colour::parse(&xml::attribute(tag, attribute).unwrap_or_default())
}

/// Shading is a pattern in one colour, over a fill in another. Only a solid pattern hides the fill.
fn shading(tag: &BytesStart) -> Colour {
    match xml::attribute(tag, "fill").as_deref() {
        _ if xml::has(tag, "val", "solid") => colour(tag, "color"),
        None | Some("auto") => Colour::Clear,
        Some(fill) => Colour::parse(fill),
    }
}
