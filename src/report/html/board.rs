//! A puzzle's lines as SVG paths, and how often each of its cells was wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::Heat;
use crate::messages::{Audience, Value};
use crate::report::linework::{Linework, Segment, margin};
use crate::sudoku::figure::{CELL, Stroke, Text, Tint};
use crate::sudoku::{Cell, Place, Puzzle};
use crate::text::joined;

pub(in crate::report) struct Board {
    pub(super) title: String,
    pub(super) side: usize,
    pub(super) cell_lines: String,
    pub(super) block_lines: String,
    pub(super) cage_lines: String,
    pub(super) diagonals: String,
    pub(super) sums: Vec<Label>,
    pub(super) under: Vec<Stroke>,
    pub(super) over: Vec<Stroke>,
    pub(super) texts: Vec<Text>,
    pub(super) margin: isize,
    pub(super) has_heat_map: bool,
    pub(super) hot_cells: Vec<Label>,
    pub(super) commonest_mistakes: Vec<String>,
    pub(super) answers_left_out: u64,
    /// Each rule's name and its cells, to be lit up.
    pub(super) areas: Vec<(String, String)>,
}

/// Text at a cell's top left corner.
pub(super) struct Label {
    pub x: isize,
    pub y: isize,
    pub text: String,
    /// How strongly a hot cell is shaded, in percent.
    pub shade: u64,
}

impl Board {
    pub(in crate::report) fn new(
        title: Option<Value>,
        puzzle: &Puzzle,
        heat: &Heat,
        audience: Audience,
    ) -> Board {
        let (shape, lines) = (puzzle.shape(), Linework::of(puzzle));
        let size = shape.side() as isize * CELL;
        let offsets = (1..shape.side() as isize).map(|line| line * CELL);
        let hot_cells = heat.cells();
        let hottest = hot_cells.values().copied().max().unwrap_or(0);
        let square = |&cell: &Cell| {
            let Label { x, y, .. } = Label::at(cell, String::new(), 0);
            format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")
        };
        // Clues that start in one cell share an area, in which no cell may be drawn twice.
        let mut areas = BTreeMap::<Place, BTreeSet<Cell>>::new();
        for rule in puzzle.rules() {
            areas.entry(rule.place()).or_default().extend(rule.cells());
        }
        let areas = areas
            .iter()
            .map(|(&place, cells)| (area_name(place), cells.iter().map(square).collect()));
        Board {
            title: title.map(|it| audience.language.shown(it)).unwrap_or_default(),
            side: shape.side(),
            cell_lines: offsets.map(|at| format!("M{at} 0v{size}M0 {at}h{size}")).collect(),
            hot_cells: hot_cells
                .into_iter()
                .map(|(cell, count)| Label::at(cell, brief(count), 12 + 48 * count / hottest))
                .collect(),
            commonest_mistakes: heat.commonest(audience),
            answers_left_out: heat.unknown,
            areas: areas.collect(),
            block_lines: path(&lines.borders),
            cage_lines: path(&lines.outlines),
            diagonals: path(&lines.diagonals),
            sums: lines.labels.into_iter().map(|(cell, text)| Label::at(cell, text, 0)).collect(),
            under: lines.under,
            over: lines.over,
            texts: lines.texts,
            margin: margin(puzzle.has_margin()),
            has_heat_map: true,
        }
    }

    pub(in crate::report) fn without_heat_map(self) -> Board {
        Board { has_heat_map: false, ..self }
    }

    pub(super) fn view_box(&self) -> String {
        let (start, length) = (-22 - self.margin, self.side as isize * CELL + 24 + 2 * self.margin);
        format!("{start} {start} {length} {length}")
    }

    /// A line needs some length for its ends to be drawn.
    pub(super) fn path_of(&self, stroke: &Stroke) -> String {
        let points = joined(stroke.points.iter().map(|(x, y)| format!("{x} {y}")), "L");
        format!("M{points}{}", if stroke.points.len() == 1 { "h.01" } else { "" })
    }

    pub(super) fn class_of(&self, tint: &Tint) -> String {
        format!("{tint:?}").to_lowercase()
    }
}

impl Label {
    fn at(cell: Cell, text: String, shade: u64) -> Label {
        Label { x: cell.column as isize * CELL, y: cell.row as isize * CELL, text, shade }
    }
}

pub(super) fn area_name(place: Place) -> String {
    place.to_string().replace([' ', '['], "-").replace(']', "")
}

/// A count short enough for a cell.
fn brief(count: u64) -> String {
    match count {
        0..1_000 => count.to_string(),
        1_000..1_000_000 => format!("{}k", count / 1_000),
        _ => format!("{}M", count / 1_000_000),
    }
}

fn path(segments: &[Segment]) -> String {
    segments.iter().map(|[(x, y), (to_x, to_y)]| format!("M{x} {y}L{to_x} {to_y}")).collect()
}
