//! Rich text, as TextEdit, WordPad and Word save it.
//!
//! The rtf-parser crate drops the text after `\~` and the spaces between groups, either of which
//! changes a row of numbers.

use super::Document;
use super::flow::Flow;

/// Groups that hold settings or data rather than the document's text.
const NOT_TEXT: [&str; 14] = [
    "fonttbl",
    "colortbl",
    "stylesheet",
    "info",
    "pict",
    "object",
    "header",
    "footer",
    "footnote",
    "fldinst",
    "listtext",
    "pntext",
    "deleted",
    "nonesttables",
];

#[derive(Default)]
struct Reader {
    flow: Flow,
    depth: usize,
    /// The depth of the group that is being left out.
    skipped_from: Option<usize>,
    /// How many stand-in characters follow each `\u`, and how many are still to come.
    stand_ins: usize,
    stand_ins_left: usize,
}

pub(crate) fn read(mut bytes: &[u8]) -> Document {
    let mut reader = Reader { stand_ins: 1, ..Reader::default() };
    while let Some((&byte, rest)) = bytes.split_first() {
        bytes = rest;
        match byte {
            b'{' => reader.depth += 1,
            b'}' => {
                reader.skipped_from.take_if(|depth| *depth >= reader.depth);
                reader.depth = reader.depth.saturating_sub(1);
                reader.stand_ins_left = 0;
            }
            b'\\' => bytes = reader.control(bytes),
            b'\r' | b'\n' | 0 => {}
            _ => reader.character(byte),
        }
    }
    reader.flow.finish()
}

impl Reader {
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
            b'*' => _ = self.skipped_from.get_or_insert(self.depth),
            b'\n' | b'\r' => self.word("par", None),
            b'~' => self.character(b' '),
            b'_' => self.character(b'-'),
            b'\\' | b'{' | b'}' => self.character(symbol),
            _ => {}
        }
        rest
    }

    fn word(&mut self, word: &str, number: Option<u32>) {
        self.flow.has_picture |= matches!(word, "pict" | "NeXTGraphic");
        if NOT_TEXT.contains(&word) && number != Some(0) {
            self.skipped_from.get_or_insert(self.depth);
        }
        if self.skipped_from.is_some() {
            return;
        }
        match word {
            "par" | "line" | "page" | "sect" => self.flow.end_line(),
            "tab" => self.flow.push("\t"),
            "enspace" | "emspace" => self.flow.push(" "),
            "endash" => self.flow.push("-"),
            "emdash" => self.flow.push("--"),
            "trowd" | "intbl" if !self.flow.is_in_row() => self.flow.start_row(),
            "cell" | "nestcell" => self.flow.end_cell(),
            "row" => self.flow.end_row(),
            "uc" => self.stand_ins = number.unwrap_or(1) as usize,
            "u" => {
                let c = number.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER);
                // TextEdit writes a line break as the line separator.
                self.flow.push(if c == '\u{2028}' { '\n' } else { c }.encode_utf8(&mut [0; 4]));
                self.stand_ins_left = self.stand_ins;
            }
            _ => {}
        }
    }

    fn character(&mut self, byte: u8) {
        if self.stand_ins_left > 0 {
            self.stand_ins_left -= 1;
        } else if self.skipped_from.is_none() {
            self.flow.push(&encoding_rs::WINDOWS_1252.decode_without_bom_handling(&[byte]).0);
        }
    }
}

fn split_while(bytes: &[u8], keep: impl Fn(&u8) -> bool) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().take_while(|byte| keep(byte)).count())
}
