//! From one cell to all that its lines lead to.

use kurbo::{Point, Vec2};

use super::Lattice;
use super::edge::{Edge, ranked};
use super::ink::Layer;

/// Past the largest Sudoku, there is nothing to learn.
const MOST_CELLS_A_SIDE: usize = 32;
/// How far from where it is expected a node may be, in cells: along its row, and across it.
const SIDEWAYS: f64 = 0.2;
const ONWARD: f64 = 0.3;
/// What straying by a whole cell costs, against an edge's pull.
const STIFFNESS: f32 = 9.0;
/// A line that is fainter than this part of the grid's thin lines is of something else.
const FAINTEST: f32 = 0.25;

/// A row of nodes that might be added below a lattice.
struct Step {
    nodes: Vec<Point>,
    /// The shares that are drawn, of the edges that lead to it and of those that join it up.
    leading: f32,
    closing: f32,
}

pub(super) fn grow(seed: Lattice, ink: Layer) -> Option<Lattice> {
    let lattice = centred(seed, ink);
    let is_closed = lattice.edges().iter().all(|edge| edge.darkness(ink) > 0.0);
    is_closed.then(|| extended(lattice, ink, &[1.0]))
}

/// As far as it goes if a row may be far taller or shorter than the last, as in a word processor.
pub(super) fn grow_unevenly(lattice: Lattice, ink: Layer) -> Lattice {
    extended(lattice, ink, &[1.0, 0.32, 0.45, 0.62, 1.5, 2.1, 3.0])
}

fn extended(mut lattice: Lattice, ink: Layer, stretches: &[f64]) -> Lattice {
    // A side that will not grow may yet, once it is longer.
    let mut refusals = 0;
    while refusals < 4 {
        let faintest = faintest(&lattice, ink);
        let step = stretches.iter().find_map(|&stretch| {
            let step = step_below(&lattice, stretch, ink, faintest);
            let least = if stretch == 1.0 { 0.55 } else { 0.85 };
            (step.leading > least && step.closing > least - 0.05).then_some(step)
        });
        match step.filter(|_| lattice.rows() < MOST_CELLS_A_SIDE) {
            Some(step) => {
                lattice.nodes.push(step.nodes);
                refusals = 0;
            }
            None => refusals += 1,
        }
        lattice = lattice.quarter_turned();
    }
    lattice
}

pub(super) fn faintest(lattice: &Lattice, ink: Layer) -> f32 {
    let drawn = lattice.edges().into_iter().map(|it| it.darkness(ink)).filter(|&it| it > 0.0);
    FAINTEST * ranked(drawn, 0.2)
}

/// For each node of the last row, the way to where the next would be.
pub(super) fn strides(lattice: &Lattice) -> Vec<Vec2> {
    let (rows, columns) = (lattice.rows(), lattice.columns());
    let stride =
        |row: usize, column: usize| lattice.nodes[row][column] - lattice.nodes[row - 1][column];
    let length = |row| (0..=columns).map(|column| stride(row, column).hypot()).sum::<f64>();
    // Perspective keeps up a trend in the rows' heights, and an uneven hand does not.
    let trend = if rows > 1 { (length(rows) / length(rows - 1)).clamp(0.8, 1.25) } else { 1.0 };
    let trend = if (0.92..1.08).contains(&trend) { trend.sqrt() } else { trend.sqrt().recip() };
    let smoothed = |column: usize| {
        let beside =
            stride(rows, column.saturating_sub(1)) + stride(rows, (column + 1).min(columns));
        (stride(rows, column) * 2.0 + beside) * (trend / 4.0)
    };
    (0..=columns).map(smoothed).collect()
}

/// The edges from the last row to these nodes.
pub(super) fn leading_edges(lattice: &Lattice, nodes: &[Point]) -> Vec<Edge> {
    let last = &lattice.nodes[lattice.rows()];
    let aside = |it: usize| last[it.max(1)] - last[it.max(1) - 1];
    (0..last.len()).map(|it| Edge { from: last[it], to: nodes[it], aside: aside(it) }).collect()
}

pub(super) fn share_drawn(edges: &[Edge], ink: Layer, faintest: f32) -> f32 {
    edges.iter().filter(|edge| edge.darkness(ink) > faintest).count() as f32 / edges.len() as f32
}

fn step_below(lattice: &Lattice, stretch: f64, ink: Layer, faintest: f32) -> Step {
    let last = &lattice.nodes[lattice.rows()];
    let strides = Vec::from_iter(strides(lattice).into_iter().map(|it| it * stretch));
    let expected = Vec::from_iter(last.iter().zip(&strides).map(|(&node, &stride)| node + stride));
    let along_its_line = |edge: Edge| {
        let end = |offset: f64| edge.to + edge.aside * offset;
        let worth = |&offset: &f64| Edge { to: end(offset), ..edge }.pull(ink) - strain(offset);
        let offsets = offsets(SIDEWAYS, edge.aside, ink);
        end(best(offsets.iter().map(|it| (worth(it), *it))).1)
    };
    let ends = Vec::from_iter(leading_edges(lattice, &expected).into_iter().map(along_its_line));
    let nodes = closing_line(&ends, &strides, ink);
    let closing =
        (1..nodes.len()).map(|it| Edge { from: nodes[it - 1], to: nodes[it], aside: strides[it] });
    Step {
        leading: share_drawn(&leading_edges(lattice, &nodes), ink, faintest),
        closing: share_drawn(&Vec::from_iter(closing), ink, faintest),
        nodes,
    }
}

/// Slides each end along its stride so that together they lie on the best line, by Viterbi's method.
fn closing_line(ends: &[Point], strides: &[Vec2], ink: Layer) -> Vec<Point> {
    const MOST_SLOPE: usize = 3;
    let offsets = offsets(ONWARD, strides[0], ink);
    let node = |column: usize, choice: usize| ends[column] + strides[column] * offsets[choice];
    // For each column and choice, the worth of the best line up to it, and its choice before.
    let mut table = vec![Vec::from_iter(offsets.iter().map(|&it| (-strain(it) / 2.0, 0)))];
    for column in 1..ends.len() {
        let best_way = |choice: usize| {
            let near =
                choice.saturating_sub(MOST_SLOPE)..(choice + MOST_SLOPE + 1).min(offsets.len());
            best(near.map(|before| {
                let (from, to) = (node(column - 1, before), node(column, choice));
                let pull = Edge { from, to, aside: strides[column] }.pull(ink);
                let cost =
                    strain(offsets[choice]) + 3.0 * strain(offsets[choice] - offsets[before]);
                (table[column - 1][before].0 + pull - cost, before)
            }))
        };
        table.push((0..offsets.len()).map(best_way).collect());
    }
    let mut choice = best(table[ends.len() - 1].iter().map(|it| it.0).zip(0..)).1;
    let mut nodes = ends.to_vec();
    for column in (0..ends.len()).rev() {
        (nodes[column], choice) = (node(column, choice), table[column][choice].1);
    }
    nodes
}

/// Moves each node to the middle of its lines, and in step with its neighbours where they are faint.
pub(super) fn centred(mut lattice: Lattice, ink: Layer) -> Lattice {
    for _ in 0..4 {
        for row in 0..=lattice.rows() {
            let edges = Vec::from_iter(lattice.line(row));
            let shift = |edge: &Edge| {
                let moved = |it: f64| Edge {
                    from: edge.from + edge.aside * it,
                    to: edge.to + edge.aside * it,
                    ..*edge
                };
                let worth = |it: f64| moved(it).weight(ink) - 0.3 * strain(it);
                edge.aside
                    * best((-4..=4).map(|it| f64::from(it) * 0.015).map(|it| (worth(it), it))).1
            };
            let shifts = Vec::from_iter(edges.iter().map(shift));
            for (column, node) in lattice.nodes[row].iter_mut().enumerate() {
                *node +=
                    (shifts[column.saturating_sub(1)] + shifts[column.min(shifts.len() - 1)]) / 2.0;
            }
        }
        lattice = lattice.transposed();
    }
    lattice
}

/// Parts of a stride up to the reach either way, about a pixel apart.
fn offsets(reach: f64, stride: Vec2, ink: Layer) -> Vec<f64> {
    let count = ((reach * stride.hypot() / ink.pixel) as i32).clamp(4, 24);
    (-count..=count).map(|it| reach * f64::from(it) / f64::from(count)).collect()
}

fn strain(offset: f64) -> f32 {
    STIFFNESS * (offset * offset) as f32
}

fn best<T>(options: impl Iterator<Item = (f32, T)>) -> (f32, T) {
    options.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is always a choice")
}
