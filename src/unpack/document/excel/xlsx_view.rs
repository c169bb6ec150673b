//! What an `.xlsx` hides or strikes out, and its text boxes.

use std::collections::HashMap;
use std::mem::{replace, take};

use quick_xml::events::BytesStart;

use super::number_format::NumberFormat;
use super::palette::Palette;
use super::values::{CellStyle, Overlay, Run};
use crate::unpack::Error;
use crate::unpack::archive::{Archive, Entry};
use crate::unpack::document::UNCALCULATED;
use crate::unpack::document::budget::require_few;
use crate::unpack::document::colour::Colour;
use crate::unpack::document::look::Look;
use crate::unpack::document::merged::Merge;
use crate::unpack::document::sheet::Workbook;
use crate::unpack::document::xml::{self, Node, is_on};

/// Phonetic hints, second copies, and the colours of borders, outlines and shadows.
const SKIPPED: [&str; 6] = ["rPh", "Fallback", "border", "ln", "style", "effectLst"];

const STYLES: &str = "xl/styles.xml";

/// So many runs take about the memory that is allowed for one definition.
const RUNS_A_STRING: usize = 4;
/// Each link of a part holds a copy of its folder's name.
const LONGEST_NAME: usize = 128;

pub(super) struct Package<'a> {
    archive: &'a Archive,
    /// The parts not yet read, by their names in lower case.
    parts: HashMap<String, &'a Entry>,
    /// Each sheet's part, by the sheet's name.
    sheets: HashMap<String, String>,
    colours: Colours,
    cell_styles: Vec<CellStyle>,
    /// Whether each style of a conditional format would hide plain text.
    hiding_styles: Vec<bool>,
    /// The shared strings that have runs with formats of their own, by their index.
    rich_strings: HashMap<usize, Vec<Run>>,
    /// The program that wrote it left its formulas to be calculated when it is opened.
    awaits_calculation: bool,
}

#[derive(Default)]
struct Colours {
    palette: Palette,
    theme: Vec<Colour>,
}

impl Colours {
    fn of(&self, tag: &BytesStart) -> Colour {
        // A theme lists each dark colour before its light one, but they are numbered the other way.
        let place = xml::number(tag, "theme").map(|n: usize| if n < 4 { n ^ 1 } else { n });
        let themed = place.and_then(|place| self.theme.get(place).copied());
        let indexed = xml::number(tag, "indexed").map(|number| self.palette.colour(number));
        let Some(Colour::Rgb(rgb)) = themed.or(indexed).or(rgb(tag)) else {
            return Colour::Automatic;
        };
        // A tint goes that part of the way to white, or to black if it is negative.
        let tint: f32 = xml::number(tag, "tint").unwrap_or(0.0);
        let end = if tint < 0.0 { 0.0 } else { 255.0 };
        Colour::Rgb(rgb.map(f32::from).map(|part| (part + (end - part) * tint.abs()) as u8))
    }

    fn format(&self, font: &mut Look, property: &str, tag: &BytesStart) {
        match property {
            "strike" => font.is_struck = Some(is_on(tag)),
            "vertAlign" => font.is_off_the_line = Some(!xml::has(tag, "val", "baseline")),
            "color" => font.colour = Some(self.of(tag)),
            _ => {}
        }
    }
}

/// Excel ignores the two digits of opacity that come first.
fn rgb(tag: &BytesStart) -> Option<Colour> {
    let digits = xml::attribute(tag, "rgb")?;
    digits.get(digits.len().saturating_sub(6)..).map(Colour::parse)
}

impl<'a> Package<'a> {
    pub(super) fn open(archive: &'a Archive) -> Result<Package<'a>, Error> {
        let named = |entry| (archive.name(entry).to_ascii_lowercase(), entry);
        let mut package = Package {
            archive,
            parts: archive.entries.iter().map(named).collect(),
            sheets: HashMap::new(),
            colours: Colours::default(),
            cell_styles: Vec::new(),
            hiding_styles: Vec::new(),
            rich_strings: HashMap::new(),
            awaits_calculation: false,
        };
        package.sheets = package.read_sheet_list()?;
        package.colours = package.read_colours()?;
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

    fn read_colours(&mut self) -> Result<Colours, Error> {
        let (mut colours, styles) = (Colours::default(), self.parts.get(STYLES).copied());
        self.walk("xl/theme/theme1.xml", |node| {
            if let Node::Open("srgbClr" | "sysClr", tag) = node {
                let digits = xml::attribute(tag, "lastClr").or(xml::attribute(tag, "val"));
                colours.theme.push(Colour::parse(&digits.unwrap_or_default()));
            }
        })?;
        self.walk(STYLES, |node| {
            if let Node::Open("rgbColor", tag) = node {
                colours.palette.0.push(rgb(tag).unwrap_or(Colour::Unknown));
            }
        })?;
        // The palette comes after the styles that use it, so their part is read once more.
        self.parts.extend(styles.map(|entry| (STYLES.to_owned(), entry)));
        Ok(colours)
    }

    fn read_cell_styles(&mut self) -> Result<Vec<CellStyle>, Error> {
        let (mut fonts, mut fills, mut formats) = (Vec::new(), Vec::new(), HashMap::new());
        let (mut font, mut fill) = (Look::default(), Colour::Clear);
        let (mut styles, mut is_for_cells, mut is_conditional) = (Vec::new(), false, false);
        let Some(entry) = self.parts.remove(STYLES) else { return Ok(styles) };
        xml::walk(xml::part(self.archive, entry)?, &SKIPPED, |node| {
            match node {
                Node::Open("dxfs", _) => is_conditional = true,
                Node::Open("bgColor", tag) if is_conditional => {
                    font.background = Some(self.colours.of(tag))
                }
                Node::Close("dxf") => self.hiding_styles.push(take(&mut font).hides_plain_text()),
                Node::Close("font") if !is_conditional => fonts.push(take(&mut font)),
                Node::Open("patternFill", tag) if xml::has(tag, "patternType", "solid") => {
                    fill = Colour::BLACK
                }
                Node::Open("gradientFill", _) => fill = Colour::Unknown,
                // Only a solid fill is black so far.
                Node::Open("fgColor", tag) if fill == Colour::BLACK => fill = self.colours.of(tag),
                Node::Close("fill") => fills.push(replace(&mut fill, Colour::Clear)),
                Node::Open("numFmt", tag) if !is_conditional => {
                    let code = xml::attribute(tag, "formatCode").unwrap_or_default();
                    let format = NumberFormat::parse(&code, &self.colours.palette);
                    formats.insert(xml::number::<u32>(tag, "numFmtId"), format);
                }
                Node::Open("cellXfs", _) => is_for_cells = true,
                Node::Close("cellXfs") => is_for_cells = false,
                Node::Open("xf", tag) if is_for_cells => {
                    let id = |name| xml::number::<usize>(tag, name).unwrap_or(0);
                    let font = fonts.get(id("fontId")).copied().unwrap_or_default();
                    let look = font.over(Look::on(fills.get(id("fillId")).copied()));
                    let number = xml::number(tag, "numFmtId");
                    let built_in = NumberFormat::built_in(number.unwrap_or(0));
                    styles.push(CellStyle {
                        look,
                        format: *formats.get(&number).unwrap_or(&built_in),
                    });
                }
                // A gradient's colours are no font's.
                Node::Open(name, tag) if fill != Colour::Unknown => {
                    self.colours.format(&mut font, name, tag)
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(styles)
    }

    fn read_rich_strings(&mut self) -> Result<HashMap<usize, Vec<Run>>, Error> {
        let (mut strings, mut index, mut text) = (HashMap::new(), 0, RichText::default());
        let mut run_count = 0;
        let Some(entry) = self.parts.remove("xl/sharedstrings.xml") else { return Ok(strings) };
        xml::walk(xml::part(self.archive, entry)?, &SKIPPED, |node| {
            text.visit(&node, &self.colours);
            if let Node::Close("si") = node {
                let runs = take(&mut text).runs;
                if runs.iter().any(|(font, _)| font.is_struck.is_some()) {
                    run_count += runs.len();
                    strings.insert(index, runs);
                }
                index += 1;
            }
            require_few(strings.len().max((run_count + text.runs.len()) / RUNS_A_STRING))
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
        let (mut shape, mut run) = (Look::default(), Look::default());
        let (mut is_for_shape, mut is_in_text) = (false, false);
        self.walk(name, |node| match node {
            Node::Open("cNvPr", tag) => {
                shape = Look { is_hidden: Some(xml::is_set(tag, "hidden")), ..Look::default() };
                is_for_shape = true;
            }
            Node::Open("txBody" | "r" | "fld", _) => (run, is_for_shape) = (Look::default(), false),
            Node::Open("rPr", tag) => {
                run.is_struck = xml::attribute(tag, "strike").map(|it| it != "noStrike");
            }
            Node::Open("srgbClr" | "schemeClr", tag) => {
                let colour = xml::attribute(tag, "val").map(|it| Colour::parse(&it));
                *if is_for_shape { &mut shape.background } else { &mut run.colour } = colour;
            }
            Node::Open("t", _) => is_in_text = true,
            Node::Close("t") => is_in_text = false,
            Node::Text(more) if is_in_text && run.over(shape).counts() => {
                text.push_str(&run.over(shape).seen(more))
            }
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
    /// The cells of the last conditional format.
    conditional: Option<Merge>,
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
            Node::Open("conditionalFormatting", tag) => {
                let names = xml::attribute(tag, "sqref").unwrap_or_default();
                self.conditional = names.split(' ').filter_map(merge).reduce(Merge::with);
            }
            Node::Open("cfRule", tag)
                if xml::number(tag, "dxfId")
                    .and_then(|id: usize| package.hiding_styles.get(id))
                    == Some(&true) =>
            {
                self.overlay.may_hide(self.conditional);
            }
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
            Node::Close("c") if self.cell.is_filled() => self.end_cell(package, workbook)?,
            _ => {
                self.cell.inline.visit(node, &package.colours);
                require_few(self.cell.inline.runs.len())?;
            }
        }
        Ok(())
    }

    fn end_cell(&mut self, package: &Package, workbook: &mut Workbook) -> Result<(), Error> {
        let cell = &self.cell;
        let index = cell.value.trim().parse().ok().filter(|_| cell.kind == "s");
        let runs =
            index.and_then(|index| package.rich_strings.get(&index)).unwrap_or(&cell.inline.runs);
        if cell.is_uncalculated(package) {
            self.overlay.replace(cell.at, UNCALCULATED, workbook)?;
        }
        let is_text = matches!(&*cell.kind, "s" | "str" | "inlineStr");
        self.overlay.apply(cell.at, cell.style, is_text, runs, workbook)
    }
}

impl OpenCell {
    fn is_filled(&self) -> bool {
        self.has_value || self.has_formula || !self.inline.runs.is_empty()
    }

    /// Libraries that cannot calculate write no value, or 0 or an empty text in its place.
    fn is_uncalculated(&self, package: &Package) -> bool {
        let value = self.value.trim();
        let is_missing = value.is_empty() && !(self.has_value && self.kind == "str");
        let is_stand_in = package.awaits_calculation && matches!(value, "" | "0");
        self.has_formula && self.kind != "inlineStr" && (is_missing || is_stand_in)
    }
}

/// A string's runs. One with no format of its own takes the cell's.
#[derive(Default)]
struct RichText {
    runs: Vec<Run>,
    font: Look,
    is_in_text: bool,
}

impl RichText {
    fn visit(&mut self, node: &Node, colours: &Colours) {
        match *node {
            Node::Close("r") => self.font = Look::default(),
            Node::Open("rPr", _) => {
                (self.font.is_struck, self.font.colour) = (Some(false), Some(Colour::Automatic))
            }
            Node::Open("t", _) => self.is_in_text = true,
            Node::Close("t") => self.is_in_text = false,
            Node::Open(name, tag) => colours.format(&mut self.font, name, tag),
            Node::Text(text) if self.is_in_text => self.runs.push((self.font, text.to_owned())),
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
    let (first, last) = name.split_once(':').unwrap_or((name, name));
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
