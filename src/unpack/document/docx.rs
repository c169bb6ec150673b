//! Word documents.

use std::io::BufRead;

use super::Document;
use super::flow::Flow;
use super::xml::{self, Node};
use crate::unpack::Error;

/// Tab stops, a second copy of each text box, and text that tracked changes have taken out.
const SKIPPED: [&str; 4] = ["pPr", "Fallback", "moveFrom", "del"];

pub(crate) fn read(part: impl BufRead) -> Result<Document, Error> {
    let mut flow = Flow::default();
    let mut is_in_text = false;
    xml::walk(part, &SKIPPED, |node| {
        match node {
            Node::Open("t", _) => is_in_text = true,
            Node::Close("t") => is_in_text = false,
            Node::Text(text) if is_in_text => flow.push(text),
            Node::Open("tab", _) => flow.push("\t"),
            Node::Open("noBreakHyphen", _) => flow.push("-"),
            Node::Open("p", _) => flow.start_block(),
            Node::Open("br" | "cr", _) | Node::Close("p") => flow.end_line(),
            Node::Open("tr", _) => flow.start_row(),
            Node::Close("tc") => flow.end_cell(),
            Node::Close("tr") => flow.end_row(),
            _ => {}
        }
        Ok(())
    })?;
    Ok(flow.finish())
}
