//! What each of f-puzzles' keys means.

use serde_json::Value;

use super::Problem;
use crate::sudoku::rules::{Diagonal, Slope};
use crate::sudoku::variants::{
    Form, Variant, arrow, between, chess, consecutive, disjoint, kropki, little_killer, min_max,
    palindrome, parity, quad, region_sum, renban, sandwich, skyscraper, thermo, whisper, x_sum, xv,
};
use crate::sudoku::{Cell, Draft, DraftCage, Shape, Terms};
use crate::text::{Quoted, quoted};

/// An entry is read by its variant's form.
static KEYS: [(&str, &Variant); 22] = [
    ("thermometer", &thermo::THERMO),
    ("arrow", &arrow::ARROW),
    ("renban", &renban::RENBAN),
    ("whispers", &whisper::WHISPER),
    ("palindrome", &palindrome::PALINDROME),
    ("betweenline", &between::BETWEEN),
    ("regionsumline", &region_sum::REGION_SUM),
    ("difference", &kropki::WHITE),
    ("ratio", &kropki::BLACK),
    ("maximum", &min_max::MAXIMUM),
    ("minimum", &min_max::MINIMUM),
    ("antiknight", &chess::KNIGHT),
    ("antiking", &chess::KING),
    ("nonconsecutive", &consecutive::WITHOUT_A_DOT),
    ("disjointgroups", &disjoint::DISJOINT),
    ("odd", &parity::ODD),
    ("even", &parity::EVEN),
    ("quadruple", &quad::QUAD),
    ("littlekillersum", &little_killer::LITTLE_KILLER),
    ("sandwichsum", &sandwich::SANDWICH),
    ("xsum", &x_sum::X_SUM),
    ("skyscraper", &skyscraper::SKYSCRAPER),
];
static NEGATIVES: [(&str, &Variant); 2] = [("ratio", &kropki::ALL_BLACK), ("xv", &xv::ALL_MARKS)];
const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

/// The value is set. Returns the names of whatever in it is not checked.
pub(super) fn add_rule(
    draft: &mut Draft,
    key: &str,
    value: &Value,
) -> Result<Vec<String>, Problem> {
    let (shape, mut unchecked) = (draft.givens.shape(), Vec::new());
    let unread =
        |entry: &Value| Problem::JsonClue(quoted(&format!("{key}: {entry}").replace('"', "")));
    let entries = || value.as_array().ok_or_else(|| unread(value));
    let require_true = || if *value == true { Ok(()) } else { Err(unread(value)) };
    match (key, KEYS.iter().find(|(it, _)| *it == key)) {
        ("diagonal-" | "diagonal+", _) => {
            require_true()?;
            let slope = if key == "diagonal-" { Slope::Falling } else { Slope::Rising };
            draft.add(Diagonal::new(slope, shape.side()));
        }
        ("killercage" | "extraregion", _) => {
            for entry in entries()? {
                let names = names(&entry["cells"]).ok_or_else(|| unread(entry))?;
                let sum = if key == "killercage" { &entry["value"] } else { &Value::Null };
                draft.cages.push(cage(&names, sum, shape)?);
            }
        }
        ("xv", _) => {
            for entry in entries()?.iter().filter(|entry| !entry["value"].is_null()) {
                let variant = match entry["value"].as_str().map(str::trim) {
                    Some("") => continue,
                    Some("X" | "x") => &xv::X,
                    Some("V" | "v") => &xv::V,
                    _ => return Err(unread(entry)),
                };
                let cells = cells(&entry["cells"], shape).ok_or_else(|| unread(entry))?;
                draft.state(variant, Terms::new(cells, []))?;
            }
        }
        ("negative", _) => {
            for word in entries()? {
                match NEGATIVES.iter().find(|(it, _)| word == it) {
                    Some((_, variant)) => draft.state(variant, Terms::default())?,
                    None => unchecked.push(format!("negative {}", word.as_str().unwrap_or("?"))),
                }
            }
        }
        (_, Some((_, variant))) if variant.form == Form::Grid => {
            require_true()?;
            draft.state(variant, Terms::default())?;
        }
        (_, Some((_, variant))) => {
            for entry in entries()? {
                for terms in clues(variant.form, entry, shape).ok_or_else(|| unread(entry))? {
                    draft.state(variant, terms)?;
                }
            }
        }
        (_, None) => unchecked.push(key.to_owned()),
    }
    Ok(unchecked)
}

/// Numbers come as JSON numbers or as strings. The error is what stands in place of one.
pub(super) fn number(value: &Value) -> Result<Option<u32>, Quoted> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    match text.parse() {
        Ok(number) => Ok(Some(number)),
        Err(_) if value.is_null() || text.is_empty() => Ok(None),
        Err(_) => Err(quoted(&text)),
    }
}

fn cage(names: &[&str], sum: &Value, shape: Shape) -> Result<DraftCage, Problem> {
    let name = format!("at {}", names.first().unwrap_or(&"no cell"));
    let cell = |name: &&str| shape.cell_called(name).ok_or_else(|| Problem::JsonCell(quoted(name)));
    let cells = names.iter().map(cell).collect::<Result<_, _>>()?;
    let sum = number(sum).map_err(|text| Problem::JsonSum { cage: name.clone(), text })?;
    Ok(DraftCage { name, is_labelled: false, cells, sum })
}

fn names(list: &Value) -> Option<Vec<&str>> {
    list.as_array()?.iter().map(Value::as_str).collect()
}

fn cells(list: &Value, shape: Shape) -> Option<Vec<Cell>> {
    names(list)?.into_iter().map(|name| shape.cell_called(name)).collect()
}

/// A clue that has no value, or a line that never leaves its first cell, says nothing.
fn clues(form: Form, entry: &Value, shape: Shape) -> Option<Vec<Terms>> {
    let own_cells = || cells(&entry["cells"], shape);
    let lines =
        || entry["lines"].as_array()?.iter().map(|it| cells(it, shape)).collect::<Option<Vec<_>>>();
    let value = number(&entry["value"]).ok()?;
    Some(match form {
        Form::Grid => return None,
        Form::Cell => vec![Terms::new([shape.cell_called(entry["cell"].as_str()?)?], [])],
        Form::Neighbours => vec![Terms::new(own_cells()?, value)],
        Form::Line => {
            lines()?.into_iter().filter(|it| it.len() > 1).map(|it| Terms::new(it, value)).collect()
        }
        Form::Arrow => {
            let head = own_cells()?;
            let shaft = |line: Vec<Cell>| {
                head.contains(&line[0])
                    .then(|| Terms { others: line[1..].to_vec(), ..Terms::new(head.clone(), []) })
            };
            lines()?.into_iter().filter(|it| it.len() > 1).map(shaft).collect::<Option<_>>()?
        }
        Form::Square => {
            let values = entry["values"].as_array().into_iter().flatten();
            let values = values.map(|it| number(it).ok()?);
            let terms = Terms::new(own_cells()?, values.collect::<Option<Vec<_>>>()?);
            Vec::from_iter(Some(terms).filter(|it| !it.numbers.is_empty()))
        }
        Form::Across | Form::Diagonal if value.is_none() => Vec::new(),
        Form::Across | Form::Diagonal => vec![Terms::new(looked_at(entry, form, shape)?, value)],
    })
}

/// The cells in front of a clue that stands outside the grid, in row or column 0 or N + 1.
fn looked_at(entry: &Value, form: Form, shape: Shape) -> Option<Vec<Cell>> {
    let (row, column) = entry["cell"].as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let (row, column) =
        (isize::from(row.parse::<u8>().ok()?), isize::from(column.parse::<u8>().ok()?));
    let inward = |at: isize| isize::from(at == 0) - isize::from(at == shape.side() as isize + 1);
    let step = match form {
        Form::Diagonal => DIRECTIONS.iter().find(|(name, _)| entry["direction"] == *name)?.1,
        _ => (inward(row), inward(column)),
    };
    let first = shape.step(Cell::new(0, 0), (row - 1 + step.0, column - 1 + step.1))?;
    ((inward(row), inward(column)) != (0, 0)).then(|| shape.ray(first, step).collect())
}
