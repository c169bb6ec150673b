//! What a notebook shows under its cells. Source is code, and may hold any puzzle or key.

use super::arrays;
use super::value::{Kind, Value};
use crate::read::records::field_text;
use crate::read::{Notation, Reading, tables};
use crate::unpack::document::from_html;

/// One output is saved in several forms. The first that holds a grid counts.
const FORMS: [&str; 5] = ["text/plain", "text/markdown", "text/latex", HTML, JSON];
const HTML: &str = "text/html";
const JSON: &str = "application/json";

/// `None` unless the object is a notebook or one of its cells.
pub(super) fn outputs(object: &Value, notation: Notation) -> Option<Vec<Reading>> {
    if object.member("nbformat").is_some()
        && let Some(cells) = object.member("cells")
    {
        return Some(cells.children.iter().flat_map(|cell| of_cell(cell, notation)).collect());
    }
    object.member("cell_type").map(|_| of_cell(object, notation))
}

fn of_cell(cell: &Value, notation: Notation) -> Vec<Reading> {
    let outputs = cell.member("outputs").map_or(&[][..], |outputs| &outputs.children);
    let mut readings = Vec::new();
    // What a cell prints may be saved in several outputs, cut anywhere.
    let is_printed = |output: &Value| output.member("text").is_some();
    for group in outputs.chunk_by(|a, b| is_printed(a) && is_printed(b)) {
        let printed = group.iter().filter_map(|output| output.member("text"));
        readings.extend(read(printed, notation));
        let forms = FORMS.iter().filter_map(|form| group[0].member("data")?.member(form));
        let mut found = forms.map(|form| match &*form.key {
            HTML => read_page(form, notation),
            JSON => arrays::as_grid(form, notation).unwrap_or_default(),
            _ => read([form], notation),
        });
        readings.extend(found.find(|found| !found.is_empty()).unwrap_or_default());
    }
    readings
}

/// As a browser shows it.
fn read_page(html: &Value, notation: Notation) -> Vec<Reading> {
    let parts = html.children.iter().chain([html]);
    let Ok(page) = from_html(&String::from_iter(parts.map(|part| &*part.text))) else {
        return read([html], notation);
    };
    let shown =
        tables::blocks_as_text(&page, notation.shape).unwrap_or_else(|| tables::as_text(&page));
    read([&Value::new(Kind::Text, shown.into(), html.line)], notation)
}

/// A text is one string, or an array of strings to be joined.
fn read<'a>(texts: impl IntoIterator<Item = &'a Value>, notation: Notation) -> Vec<Reading> {
    let (mut whole, mut lines) = (String::new(), Vec::new());
    for text in texts {
        let parts =
            if text.kind == Kind::Array { &text.children } else { std::slice::from_ref(text) };
        for part in parts {
            for line in part.text.split_inclusive('\n') {
                if whole.is_empty() || whole.ends_with('\n') {
                    lines.push(part.line);
                }
                whole.push_str(line);
            }
        }
    }
    match field_text::may_be_a_grid(&whole, notation)
        || field_text::has_whole_grid(&whole, notation)
    {
        true => field_text::read_spread(&whole, &lines, notation),
        false => Vec::new(),
    }
}
