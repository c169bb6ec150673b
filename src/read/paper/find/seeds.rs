//! Patches of paper that ink encloses and that are shaped as a cell is.

use kurbo::{Point, Vec2};

use super::Lattice;
use crate::unpack::Picture;

/// Faint lines close a cell only at the first, and ink stands out from a pattern only at the last.
const INK_LEVELS: [u8; 4] = [7, 14, 32, 75];
const FEWEST_PIXELS: usize = 90;
/// The cells of a word processor's table are this many times as wide as they are high.
const MOST_OBLONG: f64 = 6.0;

/// Some paper in one row of pixels.
struct Run {
    row: u32,
    start: u32,
    end: u32,
    /// An earlier run of the same patch, or itself.
    parent: usize,
}

/// Lattices of one cell, largest first.
pub(super) fn seeds(ink: &Picture) -> Vec<Lattice> {
    let patches = INK_LEVELS.into_iter().flat_map(|level| patches(ink, level));
    let mut seeds = Vec::from_iter(patches.filter_map(|(area, outline)| cell(area, &outline)));
    seeds.sort_by(|a, b| b.area().total_cmp(&a.area()));
    seeds
}

/// The area of each patch of paper, and the ends of its runs.
fn patches(ink: &Picture, level: u8) -> Vec<(usize, Vec<Point>)> {
    let mut runs = joined_runs(ink, level);
    let mut areas = vec![0; runs.len()];
    for index in 0..runs.len() {
        runs[index].parent = runs[runs[index].parent].parent;
        areas[runs[index].parent] += (runs[index].end - runs[index].start) as usize;
    }
    let (mut patches, mut places) = (Vec::new(), vec![0; runs.len()]);
    let sizes = FEWEST_PIXELS..ink.pixels.len() / 4;
    for (index, run) in runs.iter().enumerate().filter(|(_, it)| sizes.contains(&areas[it.parent]))
    {
        if run.parent == index {
            places[index] = patches.len();
            patches.push((areas[index], Vec::new()));
        }
        let ends = [run.start, run.end].map(|x| Point::new(x.into(), f64::from(run.row) + 0.5));
        patches[places[run.parent]].1.extend(ends);
    }
    patches
}

fn joined_runs(ink: &Picture, level: u8) -> Vec<Run> {
    let (mut runs, mut above) = (Vec::<Run>::new(), 0..0);
    for (row, pixels) in (0..).zip(ink.pixels.chunks(ink.width)) {
        let (first, mut end) = (runs.len(), 0);
        for stretch in pixels.chunk_by(|a, b| (*a < level) == (*b < level)) {
            let (start, own) = (end, runs.len());
            end += stretch.len() as u32;
            if stretch[0] >= level {
                continue;
            }
            runs.push(Run { row, start, end, parent: own });
            while !above.is_empty() && runs[above.start].end <= start {
                above.start += 1;
            }
            for other in above.clone() {
                if runs[other].start >= end {
                    break;
                }
                let (a, b) = (root(&mut runs, other), root(&mut runs, own));
                runs[a.max(b)].parent = a.min(b);
            }
        }
        above = first..runs.len();
    }
    runs
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].parent != index {
        runs[index].parent = runs[runs[index].parent].parent;
        index = runs[index].parent;
    }
    index
}

/// The patch as a cell, if it fills most of a shape that is nearly a parallelogram.
fn cell(area: usize, outline: &[Point]) -> Option<Lattice> {
    let farthest = |measure: &dyn Fn(Point) -> f64| {
        outline.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let a = farthest(&|it| it.distance_squared(outline[0]))?;
    let c = farthest(&|it| it.distance_squared(a))?;
    let a = farthest(&|it| it.distance_squared(c))?;
    let (b, d) = (farthest(&|it| (it - a).cross(c - a))?, farthest(&|it| (c - a).cross(it - a))?);

    let (across, down) = (((b - a) + (c - d)) / 2.0, ((d - a) + (c - b)) / 2.0);
    let (width, height, whole) = (across.hypot(), down.hypot(), across.cross(down));
    let is_cell = (0.55..1.2).contains(&(area as f64 / whole))
        && ((b - a) - (c - d)).hypot() < 0.25 * whole.sqrt()
        && whole > 0.75 * width * height
        && width.min(height) * MOST_OBLONG > width.max(height);
    // The lines' middles lie a little outside the paper.
    let out = |x: f64, y: f64| -> Vec2 { (across * (x / width) + down * (y / height)) * 1.5 };
    let rows = [[a + out(-1., -1.), b + out(1., -1.)], [d + out(-1., 1.), c + out(1., 1.)]];
    is_cell.then(|| Lattice::new(rows.map(Vec::from).into()))
}
