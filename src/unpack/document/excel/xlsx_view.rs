//! What an `.xlsx` hides or strikes out, and its text boxes.

use std::collections::HashMap;
use std::mem::take;

use super::number_format::Concealed;
use super::values::Overlay;
use crate::unpack::Error;
use crate::unpack::archive::{Archive, Entry};
use crate::unpack::document::UNCALCULATED;
use crate::unpack::document::budget::require_few;
use crate::unpack::document::merged::Merge;
use crate::unpack::document::sheet::Workbook;
use crate::unpack::document::xml::{self, Node, is_on};

/// Phonetic hints, second copies, and the styles of conditional formats.
const SKIPPED: [&str; 4] = ["rPh", "Fallback", "dxfs", "extLst"];

/// Each link of a part holds a copy of its folder's name.
const LONGEST_NAME: usize = 128;

pub(super) struct Package<'a> {
    archive: &'a Archive,
    /// The parts not yet read, by their names in lower case.
    parts: HashMap<String, &'a Entry>,
    /// Each sheet's part, by the sheet's name.
    sheets: HashMap<String, String>,
    cell_styles: Vec<CellStyle>,
    /// The shared strings that have runs with formats of their own, by their index.
    rich_strings: HashMap<usize, RichText>,
    /// The program that wrote it left its formulas to be calculated when it is opened.
    awaits_calculation: bool,
}

#[derive(Clone, Copy, Default)]
struct CellStyle {
    is_struck: bool,
    concealed: Concealed,
}

impl<'a> Package<'a> {
    pub(super) fn open(archive: &'a Archive) -> Result<Package<'a>, Error> {
        let named = |entry| (archive.name(entry).to_ascii_lowercase(), entry);
        let mut package = Package {
            archive,
            parts: archive.entries.iter().map(named).collect(),
            sheets: HashMap::new(),
            cell_styles: Vec::new(),
            rich_strings: HashMap::new(),
            awaits_calculation: false,
        };
        package.sheets = package.read_sheet_list()?;
        package.cell_styles = package.read_cell_styles()?;
        package.rich_strings = package.read_rich_strings()?;
        Ok(package)
    }

    /// Reads a part once, however many others point to it. A missing one is empty.
    fn walk(&mut self, name: &str, mut visit: impl FnMut(Node)) -> Result<(), Error> {
        let Some(entry) = self.parts.remove(name) else { return Ok(()) };
        xml::walk(xml::part(self.archive, entry)?, &SKIPPED, |node| {
            visit(node);
            Ok(())
        })
    }

    /// The parts that this one points to, by their ids.
    fn links(&mut self, name: &str) -> Result<HashMap<String, String>, Error> {
        let (folder, file) =
            name.rsplit_once('/').filter(|_| name.len() <= LONGEST_NAME).unwrap_or_default();
        let mut links = HashMap::new();
        self.walk(&format!("{folder}/_rels/{file}.rels"), |node| {
            if let Node::Open("Relationship", tag) = node {
                let target = xml::attribute(tag, "Target").map(|it| resolved(folder, &it));
                links.extend(xml::attribute(tag, "Id").zip(target));
            }
        })?;
        Ok(links)
    }

    fn read_sheet_list(&mut self) -> Result<HashMap<String, String>, Error> {
        let (mut links, mut sheets) = (self.links("xl/workbook.xml")?, HashMap::new());
        let mut awaits_calculation = false;
        self.walk("xl/workbook.xml", |node| match node {
            Node::Open("sheet", tag) => {
                let part = xml::attribute(tag, "id").and_then(|id| links.remove(&id));
                sheets.extend(xml::attribute(tag, "name").zip(part));
            }
            Node::Open("calcPr", tag) => awaits_calculation = xml::is_set(tag, "fullCalcOnLoad"),
            _ => {}
        })?;
        self.awaits_calculation = awaits_calculation;
        Ok(sheets)
    }

    fn read_cell_styles(&mut self) -> Result<Vec<CellStyle>, Error> {
        let (mut struck_fonts, mut formats) = (Vec::new(), HashMap::new());
        let (mut styles, mut is_for_cells) = (Vec::new(), false);
        self.walk("xl/styles.xml", |node| match node {
            Node::Open("font", _) => struck_fonts.push(false),
            Node::Open("strike", tag) => {
                if let Some(is_struck) = struck_fonts.last_mut() {
                    *is_struck = is_on(tag);
                }
            }
            Node::Open("numFmt", tag) => {
                let code = xml::attribute(tag, "formatCode").unwrap_or_default();
                formats.insert(xml::number::<u32>(tag, "numFmtId"), Concealed::by(&code));
            }
            Node::Open("cellXfs", _) => is_for_cells = true,
            Node::Close("cellXfs") => is_for_cells = false,
            Node::Open("xf", tag) if is_for_cells => styles.push(CellStyle {
                is_struck: struck_fonts.get(xml::number(tag, "fontId").unwrap_or(0)) == Some(&true),
                concealed: formats.get(&xml::number(tag, "numFmtId")).copied().unwrap_or_default(),
            }),
            _ => {}
        })?;
        Ok(styles)
    }

    fn read_rich_strings(&mut self) -> Result<HashMap<usize, RichText>, Error> {
        let (mut strings, mut index, mut text) = (HashMap::new(), 0, RichText::default());
        let Some(entry) = self.parts.remove("xl/sharedstrings.xml") else { return Ok(strings) };
        xml::walk(xml::part(self.archive, entry)?, &SKIPPED, |node| {
            text.visit(&node);
            if let Node::Close("si") = node {
                let text = take(&mut text);
                if text.has_formats {
                    strings.insert(index, text);
                }
                index += 1;
            }
            require_few(strings.len())
        })?;
        Ok(strings)
    }

    pub(super) fn overlay(
        &mut self,
        sheet: &str,
        workbook: &mut Workbook,
    ) -> Result<Overlay, Error> {
        let name = self.sheets.remove(sheet).unwrap_or_default();
        let mut reader = SheetReader::default();
        if let Some(entry) = self.parts.remove(&name) {
            let part = xml::part(self.archive, entry)?;
            xml::walk(part, &SKIPPED, |node| reader.visit(&node, self, workbook))?;
        } else {
            // Sheets may share a part, which calamine then reads again for each.
            workbook.charge(self.archive.total_cost())?;
        }
        let view = &mut reader.overlay.view;
        for linked in self.links(&name)?.into_values() {
            if linked.starts_with("xl/tables/") {
                self.walk(&linked, |node| {
                    view.has_filter |= matches!(node, Node::Open("autoFilter", _))
                })?;
            } else if linked.starts_with("xl/drawings/") && linked.ends_with(".xml") {
                self.read_text_boxes(&linked, &mut view.text_boxes)?;
            }
        }
        Ok(reader.overlay)
    }

    fn read_text_boxes(&mut self, name: &str, text: &mut String) -> Result<(), Error> {
        let (mut is_hidden, mut is_struck, mut is_in_text) = (false, false, false);
        self.walk(name, |node| match node {
            Node::Open("cNvPr", tag) => is_hidden = xml::is_set(tag, "hidden"),
            Node::Open("r", _) => is_struck = false,
            Node::Open("rPr", tag) => {
                is_struck = xml::attribute(tag, "strike").is_some_and(|it| it != "noStrike");
            }
            Node::Open("t", _) => is_in_text = true,
            Node::Close("t") => is_in_text = false,
            Node::Text(more) if is_in_text && !is_hidden && !is_struck => text.push_str(more),
            Node::Close("p" | "br" | "txBody") => text.push('\n'),
            _ => {}
        })
    }
}

#[derive(Default)]
struct SheetReader {
    overlay: Overlay,
    /// A row or a cell that does not say where it is follows the one before.
    next_row: u32,
    next_column: u32,
    cell: OpenCell,
}

#[derive(Default)]
struct OpenCell {
    at: (u32, u32),
    style: CellStyle,
    /// The `t` attribute, which a number need not have.
    kind: String,
    has_formula: bool,
    has_value: bool,
    is_in_value: bool,
    value: String,
    inline: RichText,
}

impl SheetReader {
    fn visit(
        &mut self,
        node: &Node,
        package: &Package,
        workbook: &mut Workbook,
    ) -> Result<(), Error> {
        let is_hidden =
            |tag, size| xml::is_set(tag, "hidden") || xml::number(tag, size) == Some(0.0);
        let index = |tag, name| xml::number(tag, name).map(|number: u32| number.saturating_sub(1));
        let view = &mut self.overlay.view;
        match *node {
            Node::Open("autoFilter", _) => view.has_filter = true,
            Node::Open("col", tag) if is_hidden(tag, "width") => {
                let ends = index(tag, "min").zip(xml::number(tag, "max"));
                view.hidden_columns.extend(ends.map(|(start, end)| start..end));
            }
            Node::Open("row", tag) => {
                let row = index(tag, "r").unwrap_or(self.next_row);
                (self.next_row, self.next_column) = (row.saturating_add(1), 0);
                view.hidden_rows.extend(is_hidden(tag, "ht").then_some(row..self.next_row));
            }
            Node::Open("c", tag) => {
                let at = xml::attribute(tag, "r").and_then(|name| position(&name));
                let at = at.unwrap_or((self.next_row.saturating_sub(1), self.next_column));
                self.next_column = at.1.saturating_add(1);
                let style = package.cell_styles.get(xml::number(tag, "s").unwrap_or(0));
                let style = style.copied().unwrap_or_default();
                let kind = xml::attribute(tag, "t").unwrap_or_default();
                self.cell = OpenCell { at, style, kind, ..OpenCell::default() };
            }
            Node::Open("mergeCell", tag) => {
                view.merges.extend(xml::attribute(tag, "ref").and_then(|name| merge(&name)));
                workbook.charge(size_of::<Merge>() as u64)?;
            }
            Node::Open("f", _) => self.cell.has_formula = true,
            Node::Open("v", _) => (self.cell.has_value, self.cell.is_in_value) = (true, true),
            Node::Close("v") => self.cell.is_in_value = false,
            Node::Text(text) if self.cell.is_in_value => self.cell.value.push_str(text),
            Node::Close("c") => {
                if let Some(text) = self.cell.remains(package) {
                    self.overlay.replace(self.cell.at, text, workbook)?;
                }
            }
            _ => self.cell.inline.visit(node),
        }
        Ok(())
    }
}

impl OpenCell {
    /// What is seen of the cell, if that may not be its value.
    fn remains<'a>(&'a self, package: &'a Package) -> Option<&'a str> {
        let index = self.value.trim().parse().ok().filter(|_| self.kind == "s");
        let text = index.and_then(|index| package.rich_strings.get(&index)).unwrap_or(&self.inline);
        if self.style.concealed.hides(matches!(&*self.kind, "s" | "str" | "inlineStr")) {
            Some("")
        } else if self.style.is_struck {
            Some(&text.in_struck_cell)
        } else if self.is_uncalculated(package) {
            Some(UNCALCULATED)
        } else {
            text.has_struck_run.then_some(&text.in_plain_cell)
        }
    }

    /// Libraries that cannot calculate write no value, or 0 or an empty text in its place.
    fn is_uncalculated(&self, package: &Package) -> bool {
        let value = self.value.trim();
        let is_missing = value.is_empty() && !(self.has_value && self.kind == "str");
        let is_stand_in = package.awaits_calculation && matches!(value, "" | "0");
        self.has_formula && self.kind != "inlineStr" && (is_missing || is_stand_in)
    }
}

/// A string without its struck runs. A run with no format of its own takes the cell's.
#[derive(Default)]
struct RichText {
    in_plain_cell: String,
    in_struck_cell: String,
    has_formats: bool,
    has_struck_run: bool,
    run_is_struck: Option<bool>,
    is_in_text: bool,
}

impl RichText {
    fn visit(&mut self, node: &Node) {
        match *node {
            Node::Close("r") => self.run_is_struck = None,
            Node::Open("rPr", _) => (self.run_is_struck, self.has_formats) = (Some(false), true),
            Node::Open("strike", tag) if is_on(tag) => {
                (self.run_is_struck, self.has_struck_run) = (Some(true), true);
            }
            Node::Open("t", _) => self.is_in_text = true,
            Node::Close("t") => self.is_in_text = false,
            Node::Text(text) if self.is_in_text && self.run_is_struck != Some(true) => {
                self.in_plain_cell.push_str(text);
                if self.run_is_struck.is_some() {
                    self.in_struck_cell.push_str(text);
                }
            }
            _ => {}
        }
    }
}

/// The row and column of a name such as `C5`, from 0.
fn position(name: &str) -> Option<(u32, u32)> {
    let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    let mut column = 0u32;
    for letter in letters.bytes() {
        column = column.checked_mul(26)?.checked_add(u32::from(letter & 0x1F))?;
    }
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

/// The cells of a name such as `C5:D6`.
fn merge(name: &str) -> Option<Merge> {
    let (first, last) = name.split_once(':')?;
    Some(Merge { first: position(first)?, last: position(last)? })
}

/// The name of the part that a link from this folder points to, in lower case.
fn resolved(folder: &str, target: &str) -> String {
    let is_from_root = target.starts_with('/') || target.starts_with("xl/");
    let mut path = if is_from_root { Vec::new() } else { Vec::from_iter(folder.split('/')) };
    for step in target.split('/') {
        match step {
            "" | "." => {}
            ".." => _ = path.pop(),
            _ => path.push(step),
        }
    }
    path.join("/").to_ascii_lowercase()
}
