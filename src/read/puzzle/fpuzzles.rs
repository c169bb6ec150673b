//! Puzzles from the f-puzzles editor, as JSON or as a link that holds the JSON.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::error::require_modest_size;
use super::plain_grid::shape_with_side;
use super::{MAX_PAYLOAD, Problem};
use crate::sudoku::rules::{Diagonal, Slope};
use crate::sudoku::{Cell, Draft, DraftCage, Grid, OUT_OF_RANGE, Shape};
use crate::text::{Quoted, quoted, shortened};

const PAYLOAD_MARKS: [&str; 3] = ["?load=", "/fpuzzles", "/fpuz"];
const SITES: [&str; 4] = ["f-puzzles.com", "sudokupad.", "crackingthecryptic.com", "tinyurl.com"];
const NOT_RULES: [&str; 4] = ["title", "author", "ruleset", "solution"];
const DRAWINGS: [&str; 5] = ["line", "cage", "text", "circle", "rectangle"];

#[derive(Deserialize)]
struct Export {
    size: Option<usize>,
    #[serde(default)]
    grid: Vec<Vec<ExportedCell>>,
    killercage: Option<Vec<ExportedCage>>,
    #[serde(rename = "diagonal-")]
    falling: Option<bool>,
    #[serde(rename = "diagonal+")]
    rising: Option<bool>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Deserialize)]
#[serde(expecting = "a cell such as {\"value\": 5, \"given\": true}")]
struct ExportedCell {
    #[serde(default)]
    value: Value,
    given: Option<bool>,
    region: Option<usize>,
}

#[derive(Deserialize)]
struct ExportedCage {
    cells: Vec<String>,
    #[serde(default)]
    value: Value,
}

/// The JSON that the text is or links to, or `None` if the text is something else.
pub(super) fn json_in(text: &str) -> Option<Result<String, Problem>> {
    // An object anywhere counts: read as a plain grid, its solution would be taken for givens.
    let mut objects = text.match_indices('{').map(|(start, _)| &text[start..]);
    if let Some(json) = objects.find(|object| object[1..].trim_start().starts_with('"')) {
        // One key with an array of numbers is a plain grid, as in an answer file.
        let has_numbers = json.contains('[') && json.contains(|c: char| c.is_ascii_digit());
        return (!has_numbers || json.matches(':').count() > 1).then(|| Ok(json.to_owned()));
    }
    let link = text.lines().find(|line| SITES.iter().any(|site| line.contains(site)))?;
    Some(unpack(link))
}

fn unpack(link: &str) -> Result<String, Problem> {
    let Some((_, payload)) = PAYLOAD_MARKS.iter().find_map(|mark| link.split_once(mark)) else {
        return Err(Problem::OnlineLink);
    };
    let payload = payload.split(['&', '?', '#', '"']).next().unwrap_or_default().trim_end();
    let payload = percent_encoding::percent_decode_str(payload).decode_utf8_lossy();
    if payload.len() > MAX_PAYLOAD {
        return Err(Problem::LongLink);
    }
    let payload = payload.replace(' ', "+");
    let is_base64 = payload.bytes().all(|b| b.is_ascii_alphanumeric() || b"+/=".contains(&b));
    let json = is_base64.then(|| lz_str::decompress_from_base64(&payload)).flatten();
    json.filter(|json| !json.is_empty())
        .map(|json| String::from_utf16_lossy(&json))
        .ok_or(Problem::DamagedLink)
}

pub(super) fn read(json: &str, asked: Option<Shape>) -> Result<Draft, Problem> {
    require_modest_size(json)?;
    let export: Export = serde_json::from_str(json)
        .map_err(|error| Problem::Json(shortened(&error.to_string(), 200)))?;
    let set_keys = export.others.iter().filter(|(_, value)| is_set(value));
    let (drawings, rules): (Vec<&str>, Vec<&str>) = set_keys
        .map(|(key, _)| key.as_str())
        .filter(|key| !NOT_RULES.contains(key))
        .partition(|key| DRAWINGS.contains(key));
    if !rules.is_empty() {
        return Err(Problem::UncheckedRules(rules.into_iter().take(10).map(quoted).collect()));
    }

    let side = export.size.or((!export.grid.is_empty()).then_some(export.grid.len()));
    let shape = side.map_or(Ok(asked.unwrap_or_default()), |side| shape_with_side(side, asked))?;
    let mut draft = read_cells(&export.grid, shape)?;
    for (is_set, slope) in [(export.falling, Slope::Falling), (export.rising, Slope::Rising)] {
        if is_set == Some(true) {
            draft.add(Diagonal::new(slope, shape.side()));
        }
    }
    for cage in export.killercage.unwrap_or_default() {
        draft.cages.push(read_cage(&cage, shape)?);
    }
    if !drawings.is_empty() {
        let kinds = drawings.join(", ");
        draft
            .warnings
            .push(format!("any rule that its drawings ({kinds}) stand for is not checked"));
    }
    Ok(draft)
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_set) => *is_set,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(entries) => !entries.is_empty(),
        Value::Number(_) => true,
    }
}

/// Numbers come as JSON numbers or as strings. The error is what stands in place of one.
fn number(value: &Value) -> Result<Option<u32>, Quoted> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    match text.parse() {
        Ok(number) => Ok(Some(number)),
        Err(_) if value.is_null() || text.is_empty() => Ok(None),
        Err(_) => Err(quoted(&text)),
    }
}

fn read_cells(rows: &[Vec<ExportedCell>], shape: Shape) -> Result<Draft, Problem> {
    let side = shape.side();
    if !rows.is_empty() && (rows.len() != side || rows.iter().any(|row| row.len() != side)) {
        return Err(Problem::JsonGridSize { side });
    }
    let mut draft = Draft::new(Grid::blank(shape));
    let mut regions = BTreeMap::<usize, Vec<Cell>>::new();
    for (exported, cell) in rows.iter().flatten().zip(shape.cells()) {
        if exported.given == Some(true) {
            let given = number(&exported.value).map_err(|text| Problem::JsonGiven(cell, text))?;
            draft.givens[cell] = given.unwrap_or(0).try_into().unwrap_or(OUT_OF_RANGE);
        }
        regions.entry(exported.region.unwrap_or(shape.block_of(cell))).or_default().push(cell);
    }
    if rows.iter().flatten().any(|cell| cell.region.is_some()) {
        draft.regions =
            Some(regions.into_iter().map(|(n, cells)| (n.to_string(), cells)).collect());
    }
    Ok(draft)
}

fn read_cage(cage: &ExportedCage, shape: Shape) -> Result<DraftCage, Problem> {
    let cell = |name: &String| {
        let index =
            |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&n| n < shape.side());
        let cell = name.strip_prefix(['R', 'r']).and_then(|rest| rest.split_once(['C', 'c']));
        cell.and_then(|(row, column)| Some(Cell::new(index(row)?, index(column)?)))
            .ok_or_else(|| Problem::JsonCell(quoted(name)))
    };
    let cells = cage.cells.iter().map(cell).collect::<Result<_, _>>()?;
    let name = format!("at {}", cage.cells.first().map_or("no cell", String::as_str));
    let sum = number(&cage.value).map_err(|text| Problem::JsonSum { cage: name.clone(), text })?;
    Ok(DraftCage { name, is_labelled: false, cells, sum })
}
