//! Puzzles from the f-puzzles editor, as JSON or as a link that holds the JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::fpuzzles_clues::{add_rule, number};
use super::plain_grid::shape_with_side;
use super::{Problem, link};
use crate::messages::say;
use crate::sudoku::variants::pencil_marks;
use crate::sudoku::{Cell, Draft, Grid, OUT_OF_RANGE, Shape};
use crate::text::{quoted, shortened};

const NOT_RULES: [&str; 11] = [
    "title",
    "author",
    "ruleset",
    "solution",
    "successMessage",
    "metadata",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "fogofwar",
    "foglight",
];
const DRAWINGS: [&str; 5] = ["line", "cage", "text", "circle", "rectangle"];
/// On a drawing that only pictures a rule which is stored under its own key.
const PICTURE_MARKS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];
/// What SudokuPad keeps in a cage with no cells.
const NOTES: [&str; 6] = ["msgcorrect", "msgincorrect", "solution", "title", "author", "rules"];

#[derive(Deserialize)]
struct Export {
    size: Option<usize>,
    #[serde(default)]
    grid: Vec<Vec<ExportedCell>>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Deserialize)]
#[serde(expecting = "a cell such as {\"value\": 5, \"given\": true}")]
struct ExportedCell {
    #[serde(default)]
    value: Value,
    given: Option<bool>,
    #[serde(default, deserialize_with = "region")]
    region: Region,
    #[serde(rename = "givenPencilMarks")]
    pencil_marks: Option<Vec<Value>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Region {
    #[default]
    ItsBox,
    None,
    Numbered(usize),
}

fn region<'de, D: Deserializer<'de>>(value: D) -> Result<Region, D::Error> {
    Ok(Option::deserialize(value)?.map_or(Region::None, Region::Numbered))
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
    link::json_in(text)
}

pub(super) fn read(json: &str, asked: Option<Shape>) -> Result<Draft, Problem> {
    let export: Export = serde_json::from_str(json)
        .map_err(|error| Problem::Json(shortened(&error.to_string(), 200)))?;
    let side = export.size.or((!export.grid.is_empty()).then_some(export.grid.len()));
    let shape = side.map_or(Ok(asked.unwrap_or_default()), |side| shape_with_side(side, asked))?;
    let mut draft = read_cells(&export.grid, shape)?;

    let (mut drawings, mut unchecked) = (Vec::new(), Vec::new());
    for (key, value) in &export.others {
        let key = key.as_str();
        if !is_set(value) || NOT_RULES.contains(&key) {
            continue;
        }
        if !DRAWINGS.contains(&key) {
            unchecked.extend(add_rule(&mut draft, key, value)?);
        } else if value.as_array().is_none_or(|all| all.iter().any(may_be_a_rule)) {
            drawings.push(key);
        }
    }
    if !unchecked.is_empty() {
        return Err(Problem::UncheckedRules(
            unchecked.iter().take(10).map(|it| quoted(it)).collect(),
        ));
    }
    if !drawings.is_empty() {
        let kinds = drawings.join(", ");
        draft.warnings.push(say!(puzzle_has_drawings { kinds }));
    }
    Ok(draft)
}

fn may_be_a_rule(drawing: &Value) -> bool {
    let text = drawing["value"].as_str().unwrap_or_default();
    let is_a_note = matches!(text, "FOW" | "FOGLIGHT")
        || text.split_once(':').is_some_and(|(name, _)| NOTES.contains(&name.trim()));
    !is_a_note && !PICTURE_MARKS.iter().any(|mark| is_set(&drawing[mark]))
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

fn read_cells(rows: &[Vec<ExportedCell>], shape: Shape) -> Result<Draft, Problem> {
    let side = shape.side();
    if !rows.is_empty() && (rows.len() != side || rows.iter().any(|row| row.len() != side)) {
        return Err(Problem::JsonGridSize { side });
    }
    let mut draft = Draft::new(Grid::blank(shape));
    let mut regions = BTreeMap::<usize, Vec<Cell>>::new();
    for (exported, cell) in rows.iter().flatten().zip(shape.cells()) {
        let number = |value| number(value).map_err(|text| Problem::JsonGiven(cell, text));
        if exported.given == Some(true) {
            draft.givens[cell] =
                number(&exported.value)?.unwrap_or(0).try_into().unwrap_or(OUT_OF_RANGE);
        }
        let marks = exported.pencil_marks.iter().flatten().filter_map(|it| number(it).transpose());
        if let marks @ [_, ..] = &marks.collect::<Result<Vec<_>, _>>()?[..] {
            let (variant, terms) = pencil_marks::only(cell, marks.to_vec(), shape);
            draft.state(variant, terms)?;
        }
        match exported.region {
            Region::ItsBox => regions.entry(shape.block_of(cell)).or_default().push(cell),
            Region::Numbered(number) => regions.entry(number).or_default().push(cell),
            Region::None => draft.drop_boxes(),
        }
    }
    if rows.iter().flatten().any(|cell| cell.region != Region::ItsBox) {
        draft.regions =
            Some(regions.into_iter().map(|(n, cells)| (n.to_string(), cells)).collect());
    }
    Ok(draft)
}
