//! Rich text, as TextEdit, WordPad and Word save it.
//!
//! The rtf-parser crate drops the text after `\~` and the spaces between groups, either of which
//! changes a row of numbers.

use std::mem::take;

use super::Document;
use super::colour::Colour;
use super::flow::{Flow, MAX_TABLE_DEPTH};
use super::look::Look;
use crate::unpack::{Container, Damage, Error};

/// Each open group is remembered, so nesting costs memory.
const MAX_DEPTH: usize = 10_000;
/// Word allows 25.
const MOST_CHOICES: usize = 1_000;
/// Far more colours, or cells in a row, than a program writes. Any further ones are not known.
const MOST_COLOURS: usize = 10_000;

/// Groups that hold settings, data, margins or a second copy, rather than the document's text.
const NOT_TEXT: &[&str] = &[
    "fonttbl",
    "colortbl",
    "stylesheet",
    "info",
    "pict",
    "object",
    "listtext",
    "pntext",
    "sp",
    "shprslt",
    "nonesttables",
    "header",
    "headerl",
    "headerr",
    "headerf",
    "footer",
    "footerl",
    "footerr",
    "footerf",
    "footnote",
    "annotation",
    "xe",
    "tc",
];

/// Groups that are marked as safe to skip, yet hold text boxes, drop-downs or the ends of rows.
const OPENED: [&str; 6] = ["shpinst", "do", "nesttableprops", "fldinst", "formfield", "ffl"];

/// What a group inherits, and gives back when it ends.
#[derive(Clone, Copy, Default)]
struct Group {
    is_skipped: bool,
    is_in_margin: bool,
    /// How deep the group lies that holds a picture's bytes, as hexadecimal digits.
    picture_depth: Option<usize>,
    /// A field's instruction is not shown, but the choices of a drop-down are kept in it.
    is_instruction: bool,
    is_choice: bool,
    is_deleted: bool,
    is_colour_table: bool,
    /// The shape in it is the page's background.
    is_page: bool,
    /// Of the text box that it is in.
    box_fill: Option<Colour>,
    look: Look,
    /// Behind the letters, but beneath their highlight.
    shading: Option<Colour>,
    table_depth: usize,
    /// How many stand-in characters follow each `\u`.
    stand_ins: usize,
}

#[derive(Default)]
struct RtfReader {
    flow: Flow,
    group: Group,
    outer_groups: Vec<Group>,
    /// The group goes unread unless its first word is known.
    is_after_star: bool,
    is_in_row: bool,
    stand_ins_left: usize,
    drop_down: DropDown,
    /// The field's result would only repeat it.
    has_shown_choice: bool,
    /// A digit a byte.
    pictures: Vec<Vec<u8>>,
    colours: Colours,
}

#[derive(Default)]
struct Colours {
    /// `None` is automatic.
    table: Vec<Option<Colour>>,
    next_entry: Option<[u8; 3]>,
    /// The fills of the row's cells, which are listed before their text.
    cells: Vec<Option<Colour>>,
    next_cell: Option<Colour>,
    open_cell: usize,
    /// The fills of the last shape, and of the page.
    shape: Option<Colour>,
    page: Option<Colour>,
}

#[derive(Default)]
struct DropDown {
    chosen: Option<u32>,
    default: u32,
    choices: Vec<String>,
}

pub(crate) fn read(mut bytes: &[u8]) -> Result<Document, Error> {
    let mut reader = RtfReader::default();
    reader.group.stand_ins = 1;
    while let Some((&byte, rest)) = bytes.split_first() {
        bytes = rest;
        match byte {
            b'{' if reader.outer_groups.len() == MAX_DEPTH => {
                return Err(Container::Document.damaged(Damage::NestsTooDeeply));
            }
            b'{' => reader.outer_groups.push(reader.group),
            b'}' => reader.end_group(),
            b'\\' => bytes = reader.control(bytes),
            b'\r' | b'\n' | 0 => {}
            _ if reader.group.picture_depth == Some(reader.outer_groups.len()) => {
                if let Some(picture) = reader.pictures.last_mut() {
                    picture.extend(char::from(byte).to_digit(16).map(|digit| digit as u8));
                }
            }
            _ => reader.character(byte),
        }
    }
    let bytes =
        |digits: &Vec<u8>| digits.as_chunks().0.iter().map(|[high, low]| high << 4 | low).collect();
    Ok(Document { pictures: reader.pictures.iter().map(bytes).collect(), ..reader.flow.finish()? })
}

impl RtfReader {
    /// Reads what follows a backslash, and returns the bytes after it.
    fn control<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        let (word, rest) = split_while(bytes, u8::is_ascii_alphabetic);
        if word.is_empty() {
            return self.symbol(rest);
        }
        let unsigned =
            rest.strip_prefix(b"-").filter(|r| r.first().is_some_and(u8::is_ascii_digit));
        let (digits, rest) = split_while(unsigned.unwrap_or(rest), u8::is_ascii_digit);
        let number: Option<u32> = str::from_utf8(digits).ok().and_then(|text| text.parse().ok());
        // Code units past 32767 are written as negative numbers.
        let number = number.map(|n| if unsigned.is_some() { 65_536u32.wrapping_sub(n) } else { n });
        let rest = rest.strip_prefix(b" ").unwrap_or(rest);
        match str::from_utf8(word).unwrap_or_default() {
            "bin" => return rest.get(number.unwrap_or(0) as usize..).unwrap_or_default(),
            "sn" => self.shape_property(rest),
            word => self.word(word, number),
        }
        rest
    }

    fn symbol<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        let Some((&symbol, rest)) = bytes.split_first() else { return bytes };
        match symbol {
            b'\'' => {
                let (hex, rest) = rest.split_at(rest.len().min(2));
                let byte =
                    str::from_utf8(hex).ok().and_then(|hex| u8::from_str_radix(hex, 16).ok());
                self.character(byte.unwrap_or(b'?'));
                return rest;
            }
            b'*' => self.is_after_star = true,
            b'\n' | b'\r' => self.word("par", None),
            b'~' => self.character(b' '),
            b'_' => self.character(b'-'),
            b'\\' | b'{' | b'}' => self.character(symbol),
            _ => {}
        }
        rest
    }

    fn word(&mut self, word: &str, number: Option<u32>) {
        self.group.is_in_margin |= word.len() <= "headerf".len()
            && (word.starts_with("header") || word.starts_with("footer"));
        self.flow.has_picture |=
            matches!(word, "pict" | "object" | "mmath" | "NeXTGraphic") && !self.group.is_in_margin;
        if matches!(word, "pngblip" | "jpegblip")
            && !self.group.is_in_margin
            && !self.group.is_deleted
        {
            self.group.picture_depth = Some(self.outer_groups.len());
            self.pictures.push(Vec::new());
        }
        self.colour_word(word, number);
        let is_unknown = take(&mut self.is_after_star) && !OPENED.contains(&word);
        self.group.is_skipped |= is_unknown || NOT_TEXT.contains(&word);
        if self.group.is_skipped {
            return;
        }
        let is_on = number != Some(0);
        match word {
            "v" => self.group.look.is_hidden = Some(is_on),
            "strike" => self.group.look.is_struck = Some(is_on),
            "striked" => self.group.look.is_struck_twice = Some(is_on),
            "super" | "sub" | "nosupersub" => {
                self.group.look.is_off_the_line = Some(word != "nosupersub")
            }
            "fs" => self.group.look.size = number.and_then(|size| size.try_into().ok()),
            "deleted" => self.group.is_deleted = is_on,
            "plain" => {
                self.group.look = Look::on(self.group.look.background);
                (self.group.shading, self.group.is_deleted) = (None, false);
            }
            "shptxt" | "dptxbxtext" => self.flow.start_block(),
            "par" | "line" | "page" | "sect" => self.push("\n"),
            "tab" => self.push("\t"),
            "enspace" | "emspace" => self.push(" "),
            "endash" => self.push("-"),
            "emdash" => self.push("--"),
            "uc" => self.group.stand_ins = number.unwrap_or(1) as usize,
            "u" => {
                let c = number.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER);
                // TextEdit writes a line break as the line separator.
                self.push(if c == '\u{2028}' { '\n' } else { c }.encode_utf8(&mut [0; 4]));
                self.stand_ins_left = self.group.stand_ins;
            }
            "field" => self.has_shown_choice = false,
            "fldrslt" => self.group.is_skipped = take(&mut self.has_shown_choice),
            "fldinst" => self.group.is_instruction = true,
            "ffres" => self.drop_down.chosen = number,
            "ffdefres" => self.drop_down.default = number.unwrap_or(0),
            "ffl" if self.drop_down.choices.len() < MOST_CHOICES => {
                self.group.is_choice = true;
                self.drop_down.choices.push(String::new());
            }
            _ => self.table_word(word, number),
        }
    }

    /// The bytes go on as `fillColor}{\sv 255}` does, whose number has red in its lowest byte.
    fn shape_property(&mut self, bytes: &[u8]) {
        let Some(rest) = bytes.strip_prefix(b"fillColor}") else { return };
        let (_, rest) = split_while(rest, |byte| b"{\\sv \r\n".contains(byte));
        let number = str::from_utf8(split_while(rest, u8::is_ascii_digit).0).unwrap_or_default();
        let fill = number.parse().ok().map(u32::to_le_bytes).map(|[rgb @ .., _]| Colour::Rgb(rgb));
        *if self.group.is_page { &mut self.colours.page } else { &mut self.colours.shape } = fill;
    }

    fn colour_word(&mut self, word: &str, number: Option<u32>) {
        let (colours, group, index) = (&mut self.colours, &mut self.group, number.unwrap_or(0));
        let colour = colours.table.get(index as usize).copied().unwrap_or(Some(Colour::Unknown));
        let colour = colour.filter(|_| index > 0);
        match word {
            "colortbl" => group.is_colour_table = true,
            "red" => colours.next_entry.get_or_insert_default()[0] = index as u8,
            "green" => colours.next_entry.get_or_insert_default()[1] = index as u8,
            "blue" => colours.next_entry.get_or_insert_default()[2] = index as u8,
            "background" => group.is_page = true,
            "shp" => colours.shape = None,
            "shptxt" => group.box_fill = colours.shape,
            _ if group.is_skipped => {}
            "cf" => group.look.colour = colour,
            "highlight" => group.look.highlight = colour,
            "chcbpat" => group.shading = colour,
            // TextEdit writes white for none.
            "cb" => group.shading = colour.filter(|&fill| fill != Colour::WHITE),
            "cbpat" => group.look.background = colour,
            "pard" => group.look.background = None,
            // A nested table's fills come after its text, and replace those of the row around it.
            "trowd" | "nestrow" => colours.cells.clear(),
            "clcbpat" | "clcbpatraw" => colours.next_cell = colour,
            "cellx" if colours.cells.len() < MOST_COLOURS => {
                colours.cells.push(colours.next_cell.take())
            }
            "cell" => colours.open_cell += 1,
            "row" => colours.open_cell = 0,
            _ => {}
        }
    }

    /// The look of text at this depth in tables.
    fn look(&self, depth: usize) -> Look {
        let Colours { ref cells, open_cell, page, .. } = self.colours;
        let behind = match (depth, cells.get(open_cell)) {
            (0, _) => None,
            (1, Some(&fill)) => fill,
            _ => Some(Colour::Unknown),
        };
        let highlight = self.group.look.highlight.or(self.group.shading);
        Look { highlight, ..self.group.look }
            .inside(Look::on(behind.or(self.group.box_fill).or(page)))
    }

    /// Nothing opens or closes a table. Each paragraph says how deep in tables it is.
    fn table_word(&mut self, word: &str, number: Option<u32>) {
        match word {
            "trowd" | "intbl" => self.is_in_row = true,
            "pard" => self.group.table_depth = 0,
            "itap" => self.group.table_depth = number.unwrap_or(1) as usize,
            "cell" | "row" | "nestcell" | "nestrow" => {
                let is_nested = word.starts_with("nest");
                self.go_to_depth(if is_nested { self.group.table_depth.max(2) } else { 1 });
                if word.ends_with("cell") {
                    self.flow.end_cell()
                } else {
                    self.flow.end_row()
                }
                self.is_in_row = word != "row";
                if word == "row" {
                    self.group.table_depth = 0;
                }
            }
            _ => {}
        }
    }

    fn go_to_depth(&mut self, depth: usize) {
        let depth = depth.min(MAX_TABLE_DEPTH);
        while self.flow.table_depth() > depth {
            self.flow.end_table();
        }
        while self.flow.table_depth() < depth {
            self.flow.start_table();
        }
    }

    fn end_group(&mut self) {
        let was_instruction = self.group.is_instruction;
        self.group = self.outer_groups.pop().unwrap_or(self.group);
        (self.stand_ins_left, self.is_after_star) = (0, false);
        if was_instruction && !self.group.is_instruction {
            // A choice past the list's end stands for the default.
            let DropDown { chosen, default, choices } = take(&mut self.drop_down);
            let chosen = chosen.and_then(|chosen| choices.get(chosen as usize));
            if let Some(shown) = chosen.or(choices.get(default as usize)) {
                self.push(shown);
                self.has_shown_choice = true;
            }
        }
    }

    fn character(&mut self, byte: u8) {
        if self.group.is_colour_table && byte == b';' && self.colours.table.len() < MOST_COLOURS {
            self.colours.table.push(self.colours.next_entry.take().map(Colour::Rgb));
        } else if self.stand_ins_left > 0 {
            self.stand_ins_left -= 1;
        } else {
            self.push(&encoding_rs::WINDOWS_1252.decode_without_bom_handling(&[byte]).0);
        }
    }

    fn push(&mut self, text: &str) {
        let Group { is_skipped, is_instruction, is_choice, is_deleted, look, .. } = self.group;
        // A line through a paragraph's mark does not join it to the next.
        let is_seen = if text == "\n" { !look.hides() } else { look.counts() };
        if is_skipped {
            return;
        }
        if let Some(choice) = self.drop_down.choices.last_mut().filter(|_| is_choice) {
            choice.push_str(text);
        } else if is_instruction {
            self.flow.link_targets.push_str(text);
        } else if is_seen && !is_deleted {
            let depth = self.group.table_depth.max(self.is_in_row.into());
            self.go_to_depth(depth);
            self.flow.show(text, self.look(depth));
        }
    }
}

fn split_while(bytes: &[u8], keep: impl Fn(&u8) -> bool) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().take_while(|byte| keep(byte)).count())
}
