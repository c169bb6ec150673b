//! Our own puzzle format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::error::require_modest_size;
use super::plain_grid::{one_grid, shape_with_side};
use super::{Problem, label_map};
use crate::sudoku::rules::{Diagonal, Slope};
use crate::sudoku::{Draft, Grid, Shape};
use crate::text::toml_fault;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleFile {
    size: Option<Size>,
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
        let is_ours = matches!(key, "size" | "diagonals" | "givens" | "regions" | "cages" | "sums");
        let is_toml_value =
            ["true", "false", "\"", "'", "[\"", "['"].iter().any(|v| value.starts_with(v));
        is_ours || is_key && !key.is_empty() && (is_toml_value || has_only_settings)
    }) || text.lines().any(|line| line.trim() == "[sums]")
}

pub(super) fn read(text: &str, asked: Option<Shape>) -> Result<Draft, Problem> {
    require_modest_size(text)?;
    let file: PuzzleFile = toml::from_str(text).map_err(|error| {
        let (line, message) = toml_fault(text, &error);
        Problem::Toml { line, message }
    })?;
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
    file.diagonals.into_iter().for_each(|slope| draft.add(Diagonal::new(slope, shape.side())));
    draft.regions = file.regions.map(|text| map("regions", &text)).transpose()?;
    let cages = file.cages.map(|text| map("cages", &text)).transpose()?;
    draft.cages = label_map::cages(cages.unwrap_or_default(), file.sums)?;
    Ok(draft)
}
