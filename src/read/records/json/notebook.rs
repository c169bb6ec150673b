//! What a notebook shows under its cells. Source is code, and may hold any puzzle or key.

use super::parser::{Value, ValueKind};
use super::shapes;
use crate::read::grids::could_hold_a_grid;
use crate::read::{Notation, Reading, TextReader, read_document};
use crate::unpack::document::from_html;

/// One output is saved in several forms. The first that holds a grid counts.
const FORMS: [&str; 5] = ["text/plain", "text/markdown", "text/latex", HTML, JSON];
const HTML: &str = "text/html";
const JSON: &str = "application/json";

pub(super) fn is_cell(value: Value) -> bool {
    value.member("cell_type").is_some()
}

pub(super) fn outputs(cell: Value, notation: Notation) -> Vec<Reading> {
    let outputs = Vec::from_iter(cell.member("outputs").into_iter().flat_map(Value::children));
    let mut readings = Vec::new();
    // What a cell prints may be saved in several outputs, cut anywhere.
    let is_printed = |output: &Value| output.member("text").is_some();
    for group in outputs.chunk_by(|a, b| is_printed(a) && is_printed(b)) {
        readings.extend(read(group.iter().filter_map(|output| output.member("text")), notation));
        let forms =
            FORMS.iter().filter_map(|&name| Some((name, group[0].member("data")?.member(name)?)));
        let mut found = forms.map(|(name, form)| match name {
            HTML => read_page(form, notation),
            JSON => shapes::grids_in(form, notation).unwrap_or_default(),
            _ => read([form].into_iter(), notation),
        });
        readings.extend(found.find(|found| !found.is_empty()).unwrap_or_default());
    }
    readings
}

/// A text is one string, or an array of strings to be joined.
fn parts(text: Value) -> impl Iterator<Item = Value> + Clone {
    text.children().chain((text.kind() == ValueKind::Text).then_some(text))
}

/// As a browser shows it.
fn read_page(html: Value, notation: Notation) -> Vec<Reading> {
    let Ok(page) = from_html(&String::from_iter(parts(html).map(Value::text))) else {
        return read([html].into_iter(), notation);
    };
    let readings = read_document(page, notation).into_iter().filter(|it| it.line.is_some());
    readings.map(|reading| reading.moved_to(html.line())).collect()
}

fn read<'a>(texts: impl Iterator<Item = Value<'a>>, notation: Notation) -> Vec<Reading> {
    let (mut reader, mut whole) = (TextReader::new(notation), String::new());
    for part in texts.flat_map(parts) {
        for line in part.text().split_inclusive('\n') {
            if whole.is_empty() || whole.ends_with('\n') {
                reader.go_to_line(part.line());
            }
            reader.feed(line.as_bytes(), false);
            whole.push_str(line);
        }
    }
    let ((mut readings, _), keeps_faults) =
        (reader.finish_part(), could_hold_a_grid(&whole, notation.shape));
    readings.retain(|reading| reading.grid.is_ok() || keeps_faults);
    readings
}
