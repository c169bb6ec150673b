//! An answer typed into an LMS's editor.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::Document;
use super::flow::Flow;

const BLOCKS: [&str; 13] =
    ["p", "div", "li", "pre", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "body"];

pub(crate) fn read(html: &str) -> Document {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = Reader::default();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => reader.open(&String::from_utf8_lossy(&tag.name)),
            Token::EndTag(tag) => reader.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => reader.text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.flow.finish()
}

#[derive(Default)]
struct Reader {
    flow: Flow,
    is_unseen: bool,
    is_preformatted: bool,
    /// For each open table, whether a row and a cell are open: HTML may leave out their end tags.
    tables: Vec<(bool, bool)>,
}

impl Reader {
    fn open(&mut self, tag: &str) {
        self.is_preformatted |= tag == "pre";
        match tag {
            "title" | "style" | "script" => self.is_unseen = true,
            "img" | "iframe" | "video" | "object" => self.flow.has_picture = true,
            "br" => self.flow.end_line(),
            "table" => self.tables.push((false, false)),
            "tr" | "td" | "th" => {
                if tag == "tr" {
                    self.end_row()
                } else {
                    self.end_cell()
                }
                if let Some((in_row, in_cell)) = self.tables.last_mut() {
                    if !std::mem::replace(in_row, true) {
                        self.flow.start_row();
                    }
                    *in_cell = tag != "tr";
                }
            }
            _ if BLOCKS.contains(&tag) => self.flow.start_block(),
            _ => {}
        }
    }

    fn close(&mut self, tag: &str) {
        self.is_preformatted &= tag != "pre";
        match tag {
            "title" | "style" | "script" => self.is_unseen = false,
            "td" | "th" => self.end_cell(),
            "tr" => self.end_row(),
            "table" => {
                self.end_row();
                self.tables.pop();
            }
            _ if BLOCKS.contains(&tag) => self.flow.start_block(),
            _ => {}
        }
    }

    /// Outside `<pre>`, a line break in the markup is only a space.
    fn text(&mut self, text: &str) {
        if self.is_preformatted {
            self.flow.push(text);
        } else if !self.is_unseen {
            let is_layout = text.trim_ascii().is_empty();
            self.flow.push(&if is_layout { " ".to_owned() } else { text.replace('\n', " ") });
        }
    }

    fn end_cell(&mut self) {
        if self.tables.last_mut().is_some_and(|(_, in_cell)| std::mem::take(in_cell)) {
            self.flow.end_cell();
        }
    }

    fn end_row(&mut self) {
        self.end_cell();
        if self.tables.last_mut().is_some_and(|(in_row, _)| std::mem::take(in_row)) {
            self.flow.end_row();
        }
    }
}
