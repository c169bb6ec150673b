//! Form controls and drop-down fields, which keep what they show in attributes.

use std::collections::HashMap;
use std::mem::take;

use crate::unpack::Error;
use crate::unpack::document::budget::require_few;
use crate::unpack::document::xml::{self, Node};

#[derive(Default)]
pub(super) struct Controls {
    /// What each control shows, by its id. They are listed before the text that places them.
    shown: HashMap<String, String>,
    open_id: String,
    /// The open field's choices, and which of them it shows.
    choices: Vec<String>,
    chosen: usize,
}

impl Controls {
    /// Returns the text of a control or a field that stands here.
    pub(super) fn visit(&mut self, node: &Node) -> Result<Option<String>, Error> {
        match *node {
            Node::Open("text" | "textarea" | "formatted-text" | "combobox" | "listbox", tag) => {
                self.open_id = xml::attribute(tag, "id").unwrap_or_default();
                self.set(xml::attribute(tag, "current-value"));
            }
            Node::Open("option", tag) if xml::is_set(tag, "current-selected") => {
                self.set(xml::attribute(tag, "label"));
            }
            Node::Open("control", tag) => {
                return Ok(xml::attribute(tag, "control").and_then(|id| self.shown.remove(&id)));
            }
            Node::Open("param", tag) if xml::has(tag, "name", "Dropdown_ListEntry") => {
                self.choices.extend(xml::attribute(tag, "value"));
            }
            Node::Open("param", tag) if xml::has(tag, "name", "Dropdown_Selected") => {
                self.chosen = xml::number(tag, "value").unwrap_or(usize::MAX);
            }
            Node::Close("fieldmark" | "fieldmark-start") => {
                return Ok(take(&mut self.choices).into_iter().nth(take(&mut self.chosen)));
            }
            _ => {}
        }
        require_few(self.shown.len()).map(|()| None)
    }

    fn set(&mut self, shown: Option<String>) {
        if let Some(shown) = shown {
            self.shown.insert(take(&mut self.open_id), shown);
        }
    }
}
