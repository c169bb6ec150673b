//! Tags and text, read as a browser shows them.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::css::{Css, Display, Element};
use crate::unpack::document::Document;
use crate::unpack::document::flow::Flow;
use crate::unpack::{Container, Damage, Error};

/// Each open element is remembered, so nesting costs memory.
const MAX_DEPTH: usize = 1_000;
/// How many of the open elements a tag may end at once.
const MOST_SEARCHED: usize = 100;

const BLOCKS: [&str; 28] = [
    "section",
    "article",
    "main",
    "header",
    "footer",
    "aside",
    "center",
    "details",
    "summary",
    "figure",
    "figcaption",
    "fieldset",
    "dt",
    "dd",
    "p",
    "div",
    "li",
    "pre",
    "blockquote",
    "hr",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "body",
    "textarea",
];
const WITHOUT_END: [&str; 13] = [
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track",
    "wbr",
];

pub(crate) fn read(html: &str) -> Result<Document, Error> {
    let style_sheets = style_sheets(html);
    let css = Css::parse(&style_sheets);
    let mut reader = HtmlReader::default();
    for token in tokens(html) {
        match token {
            Token::StartTag(tag) => reader.open(element(tag), &css)?,
            Token::EndTag(tag) => reader.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => reader.text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.close_from(0);
    reader.flow.finish()
}

fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// A style sheet holds for the whole page, wherever it stands.
fn style_sheets(html: &str) -> String {
    let (mut css, mut is_in_style) = (String::new(), false);
    for token in tokens(html) {
        match token {
            Token::StartTag(tag) => is_in_style = **tag.name == *b"style",
            Token::EndTag(_) => is_in_style = false,
            Token::String(text) if is_in_style => css.push_str(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    css.replace("<!--", "").replace("-->", "")
}

fn element(tag: StartTag<()>) -> Element {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let attributes = tag.attributes.iter().map(|(key, value)| (text(key), text(value))).collect();
    Element { name: text(&tag.name), attributes, display: Display::default() }
}

#[derive(Default)]
struct HtmlReader {
    flow: Flow,
    open: Vec<Element>,
    /// How many of the open elements keep their line breaks.
    preformatted: usize,
    /// What the open drop-down shows, and whether the open option is that.
    choice: Option<String>,
    is_in_choice: bool,
}

impl HtmlReader {
    fn open(&mut self, element: Element, css: &Css) -> Result<(), Error> {
        let name = element.name.clone();
        self.close_implied_by(&name);
        if self.open.len() == MAX_DEPTH {
            return Err(Container::Document.damaged(Damage::NestsTooDeeply));
        }
        self.open.push(element);
        let (display, last) = (css.display(&self.open)?, self.open.len() - 1);
        self.open[last].display = display;
        let element = &self.open[last];
        match name.as_str() {
            _ if display.is_removed => {}
            "img" | "iframe" | "video" | "object" => {
                let is_margin = |outer: &Element| matches!(&*outer.name, "header" | "footer");
                self.flow.has_picture |= !self.open.iter().any(is_margin);
            }
            "a" => self.flow.link_targets.extend([element.attribute("href").unwrap_or(""), "\n"]),
            "br" => self.flow.end_line(),
            "table" => self.flow.start_table(),
            "tr" => self.flow.start_row(),
            "pre" | "textarea" => {
                self.preformatted += 1;
                self.flow.start_block();
            }
            "input" => {
                let is_typed = ["text", "number", "tel"].iter().any(|kind| element.has_type(kind));
                if let Some(value) = element.attribute("value").filter(|_| is_typed) {
                    self.text(&format!(" {value} "));
                }
            }
            "option" => {
                self.is_in_choice =
                    self.choice.is_none() || element.attribute("selected").is_some();
                if self.is_in_choice {
                    self.choice = Some(String::new());
                }
            }
            name if BLOCKS.contains(&name) => self.flow.start_block(),
            _ => {}
        }
        if WITHOUT_END.contains(&name.as_str()) {
            self.open.pop();
        }
        Ok(())
    }

    /// HTML may leave out the end tags of paragraphs, items, options, cells and rows.
    fn close_implied_by(&mut self, name: &str) {
        let (ended, within): (&[&str], &[&str]) = match name {
            "td" | "th" => (&["td", "th", "caption"], &["table"]),
            "tr" => (&["tr", "td", "th", "caption"], &["table"]),
            "tbody" | "tfoot" => (&["thead", "tbody", "tr", "td", "th", "caption"], &["table"]),
            "option" => (&["option"], &["select"]),
            "li" => (&["li"], &["ul", "ol", "table"]),
            _ if name == "table" || name != "textarea" && BLOCKS.contains(&name) => {
                (&["p"], &["table"])
            }
            _ => return,
        };
        let mut outermost = self.open.len();
        for (index, element) in self.open.iter().enumerate().rev().take(MOST_SEARCHED) {
            if within.contains(&element.name.as_str()) {
                break;
            } else if ended.contains(&element.name.as_str()) {
                outermost = index;
            }
        }
        self.close_from(outermost);
    }

    /// An end tag with no start in the same table is ignored.
    fn close(&mut self, name: &str) {
        let mut nearest = (0..self.open.len()).rev().take(MOST_SEARCHED);
        let found =
            nearest.find(|&index| [name, "table"].contains(&self.open[index].name.as_str()));
        match found.filter(|&index| self.open[index].name == name) {
            Some(index) => self.close_from(index),
            None if name == "p" => self.flow.start_block(),
            None => {}
        }
    }

    fn close_from(&mut self, index: usize) {
        while self.open.len() > index
            && let Some(element) = self.open.pop()
        {
            match element.name.as_str() {
                _ if element.display.is_removed => {}
                "td" | "th" => self.flow.end_cell(),
                "tr" => self.flow.end_row(),
                "table" => self.flow.end_table(),
                "pre" | "textarea" => {
                    self.preformatted -= 1;
                    self.flow.start_block();
                }
                "option" => self.is_in_choice = false,
                "select" => {
                    let choice = self.choice.take().unwrap_or_default();
                    self.text(&format!(" {choice} "));
                }
                name if BLOCKS.contains(&name) => self.flow.start_block(),
                _ => {}
            }
        }
    }

    /// Outside `<pre>`, a line break in the markup is only a space.
    fn text(&mut self, text: &str) {
        let parent = self.open.last();
        let display = parent.map(|parent| parent.display).unwrap_or_default();
        if display.is_removed || !display.look.counts() || parent.is_some_and(Element::is_folded) {
            return;
        }
        let text = &*display.look.seen(text);
        if parent.is_some_and(|parent| parent.name == "option") {
            if let Some(choice) = self.choice.as_mut().filter(|_| self.is_in_choice) {
                choice.push_str(text);
            }
        } else if self.preformatted > 0 {
            self.flow.push(text);
        } else if text.trim_ascii().is_empty() {
            self.flow.push(" ");
        } else {
            self.flow.push(&text.replace('\n', " "));
        }
    }
}
