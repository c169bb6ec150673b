//! Our own puzzle format.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::de::{DeTable, DeValue, Deserializer};

use super::plain_grid::{one_grid, shape_with_side};
use super::{Problem, label_map};
use crate::sudoku::rules::{Diagonal, Slope};
use crate::sudoku::variants::{self, Form, Variant};
use crate::sudoku::{Draft, Grid, Shape, Terms};
use crate::text::{joined, shortened, toml_fault};

/// The variants' keys are read apart.
const KEYS: [&str; 7] = ["size", "boxes", "diagonals", "givens", "regions", "cages", "sums"];

#[derive(Deserialize)]
struct PuzzleFile {
    size: Option<Size>,
    boxes: Option<bool>,
    #[serde(default)]
    diagonals: Vec<Slope>,
    givens: Option<String>,
    regions: Option<String>,
    cages: Option<String>,
    #[serde(default)]
    sums: BTreeMap<String, u32>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "size must be a side such as 9, or a box shape such as \"2x3\"")]
enum Size {
    Side(usize),
    Text(String),
}

/// Whether a line sets one of our keys, or sets any key to what only TOML would.
pub(super) fn recognises(text: &str) -> bool {
    let is_setting = |line: &str| line.is_empty() || line.contains(" = ");
    let has_only_settings = text.lines().map(str::trim).all(is_setting) && !text.contains("[[");
    text.lines().filter_map(|line| line.split_once('=')).any(|(key, value)| {
        let (key, value) = (key.trim().trim_matches('"'), value.trim());
        let is_key = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
        let is_toml_value =
            ["true", "false", "\"", "'", "[\"", "['"].iter().any(|v| value.starts_with(v));
        is_our_key(key) || is_key && !key.is_empty() && (is_toml_value || has_only_settings)
    }) || text.lines().any(|line| line.trim() == "[sums]")
}

pub(super) fn read(text: &str, asked: Option<Shape>) -> Result<Draft, Problem> {
    let at_fault = |error| {
        let (line, message) = toml_fault(text, &error);
        Problem::Toml { line, message }
    };
    let table = DeTable::parse(text).map_err(at_fault)?;
    if let Some(key) = table.get_ref().keys().find(|key| !is_our_key(key.get_ref())) {
        let line = text[..key.span().start].matches('\n').count() + 1;
        let known = joined(KEYS.into_iter().chain(variants::ALL.iter().map(|it| it.key)), ", ");
        let message =
            format!("unknown field `{}`, expected one of {known}", shortened(key.get_ref(), 40));
        return Err(Problem::Toml { line, message });
    }
    let file = PuzzleFile::deserialize(Deserializer::from(table.clone())).map_err(at_fault)?;
    let shape = match file.size {
        None => asked.unwrap_or_default(),
        Some(Size::Side(side)) => shape_with_side(side, asked)?,
        Some(Size::Text(text)) => text.parse().map_err(|_| Problem::NoSuchShape)?,
    };
    let under = |key| move |problem| Problem::UnderKey(key, Box::new(problem));
    let map = |key, text: &str| label_map::read(text, shape).map_err(under(key));

    let mut draft = Draft::new(match &file.givens {
        Some(text) => one_grid(text, shape).map_err(under("givens"))?,
        None => Grid::blank(shape),
    });
    for slope in file.diagonals {
        draft.add(Diagonal::new(slope, shape.side()));
    }
    draft.regions = file.regions.map(|text| map("regions", &text)).transpose()?;
    let cages = file.cages.map(|text| map("cages", &text)).transpose()?;
    draft.cages = label_map::cages(cages.unwrap_or_default(), file.sums)?;
    if file.boxes == Some(false) {
        draft.drop_boxes();
    }
    for (key, value) in table.get_ref() {
        if let Some(variant) = variant_called(key.get_ref()) {
            add_clues(&mut draft, variant, value.get_ref()).map_err(under(variant.key))?;
        }
    }
    Ok(draft)
}

fn is_our_key(key: &str) -> bool {
    KEYS.contains(&key) || variant_called(key).is_some()
}

fn variant_called(key: &str) -> Option<&'static Variant> {
    variants::ALL.iter().copied().find(|variant| variant.key == key)
}

/// Clues are a list of texts, or the lines of one.
fn add_clues(draft: &mut Draft, variant: &'static Variant, value: &DeValue) -> Result<(), Problem> {
    let texts = match (variant.form, value) {
        (Form::Grid, DeValue::Boolean(true)) => return Ok(draft.state(variant, Terms::default())?),
        (Form::Grid, DeValue::Boolean(false)) => return Ok(()),
        (Form::Grid, _) => return Err(Problem::NotAFlag),
        (_, DeValue::Array(all)) => all.iter().map(|it| it.get_ref().as_str()).collect(),
        (_, value) => value.as_str().map(|text| vec![text]),
    };
    let lines = texts.ok_or(Problem::NotAList)?.into_iter().flat_map(str::lines);
    for line in lines.filter(|it| !it.trim().is_empty()) {
        let terms = Terms::read(line, draft.givens.shape()).map_err(Problem::NotACell)?;
        if variant.form == Form::Cell && !terms.cells.is_empty() {
            for &cell in &terms.cells {
                draft.state(variant, Terms { cells: vec![cell], ..terms.clone() })?;
            }
        } else {
            draft.state(variant, terms)?;
        }
    }
    Ok(())
}
