//! What the network sees of each cell of a flattened grid.
//!
//! `training/cut.rs` compiles this file alone, so it uses nothing else of the crate.

/// In pixels, as are the next two.
pub const CELL: usize = 32;
/// Wide enough to show a digit that spills over its lines, and where a stray stroke comes from.
const MARGIN: usize = 8;
pub const PATCH: usize = CELL + 2 * MARGIN;
/// Shade, strokes, blue and red.
pub const CHANNELS: usize = 4;

/// A mark up to twice this wide is a stroke. What is wider is a shadow or a cell's own colour.
const STROKE_REACH: usize = 4;
/// The part of a patch that is clear of the cell's lines.
const INSIDE: std::ops::Range<usize> = MARGIN + 5..MARGIN + CELL - 5;
/// Nothing fainter is strengthened any further, or the paper's grain would look like writing.
const FAINTEST_STROKE: f32 = 0.06;
/// Below this grey, the camera's noise would count as ink.
const DARKEST_PAPER: f32 = 24.0;

/// A square grid from straight above, with half a cell round it. Each plane is row by row.
pub struct Flat<'a> {
    pub grey: &'a [u8],
    /// How much bluer and redder than grey each pixel is, from 128.
    pub colour: Option<[&'a [u8]; 2]>,
}

#[derive(Clone)]
pub struct Patch {
    /// Row by row. 0 is the cell's paper, and about 1 is ink.
    pub pixels: Vec<[f32; CHANNELS]>,
    /// The share of the paper's light that the cell's own strokes take.
    pub darkness: f32,
}

impl Patch {
    /// Round a point so many pixels from its middle, showing `scale` times as much.
    pub fn moved(&self, scale: f32, across: f32, down: f32) -> Patch {
        let middle = (PATCH - 1) as f32 / 2.0;
        let between = |pixel: usize, shift: f32| {
            let at = (pixel as f32 - middle) * scale + middle + shift;
            let at = at.clamp(0.0, 2.0 * middle - 0.001);
            (at as usize, at.fract())
        };
        let mix = |a: [f32; CHANNELS], b: [f32; CHANNELS], part: f32| {
            std::array::from_fn(|it| a[it] + (b[it] - a[it]) * part)
        };
        let pixel = |index: usize| {
            let (row, lower) = between(index / PATCH, down);
            let (column, right) = between(index % PATCH, across);
            let along = |at: usize| mix(self.pixels[at], self.pixels[at + 1], right);
            mix(along(row * PATCH + column), along((row + 1) * PATCH + column), lower)
        };
        Patch { pixels: (0..PATCH * PATCH).map(pixel).collect(), ..*self }
    }
}

/// By row.
pub fn patches(flat: &Flat) -> Vec<Patch> {
    let size = flat.grey.len().isqrt();
    let side = size / CELL - 1;
    let paper = spread(&spread(flat.grey, size, u8::max), size, u8::min);
    let stroke = |(&grey, &paper): (&u8, &u8)| {
        (f32::from(paper - grey) * 255.0 / f32::from(paper).max(DARKEST_PAPER)) as u8
    };
    let strokes = Vec::from_iter(flat.grey.iter().zip(&paper).map(stroke));
    let darkest = (percentiles(strokes.iter().copied(), [98])[0] / 255.0).max(0.1);

    let patch = |index: usize| {
        let [top, left] = [index / side, index % side].map(|it| it * CELL + CELL / 2 - MARGIN);
        let place = |row: usize, column: usize| (top + row) * size + left + column;
        let inside = |plane: &[u8], percents| {
            let rows = INSIDE.map(|row| &plane[place(row, INSIDE.start)..place(row, INSIDE.end)]);
            percentiles(rows.flatten().copied(), percents)
        };
        let [ground, _] = inside(flat.grey, [60, 60]);
        let [grain, ink] = inside(&strokes, [40, 98]);
        let (light, darkness) = (ground.max(DARKEST_PAPER), (ink - grain) / 255.0);
        let shade_gain = 1.0 / (light * darkest);
        let stroke_gain = 1.0 / (255.0 * darkness.max(FAINTEST_STROKE));

        let mut pixels = vec![[0.0; CHANNELS]; PATCH * PATCH];
        let mut fill = |channel: usize, plane: &[u8], zero: f32, gain: f32| {
            let values: [f32; 256] = std::array::from_fn(|it| eased((it as f32 - zero) * gain));
            for (row, pixels) in pixels.chunks_mut(PATCH).enumerate() {
                for (pixel, &value) in pixels.iter_mut().zip(&plane[place(row, 0)..]) {
                    pixel[channel] = values[usize::from(value)];
                }
            }
        };
        fill(0, flat.grey, ground, -shade_gain);
        fill(1, &strokes, grain, stroke_gain);
        for (channel, plane) in (2..).zip(flat.colour.into_iter().flatten()) {
            fill(channel, plane, inside(plane, [50, 50])[0], 2.0 / light);
        }
        Patch { pixels, darkness }
    };
    (0..side * side).map(patch).collect()
}

/// The root brings faint pencil nearer to print.
fn eased(value: f32) -> f32 {
    let value = value.clamp(-2.0, 3.0);
    value / (value.abs() + 0.1).sqrt()
}

/// Gives each pixel the pick of the square round it.
fn spread(plane: &[u8], size: usize, pick: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    let merge = |line: &mut [u8], before: &[u8], step: usize| {
        for shift in (1..=STROKE_REACH).map(|it| it * step) {
            line[shift..].iter_mut().zip(before).for_each(|(it, &other)| *it = pick(*it, other));
            line.iter_mut().zip(&before[shift..]).for_each(|(it, &other)| *it = pick(*it, other));
        }
    };
    let mut across = plane.to_vec();
    across.chunks_mut(size).zip(plane.chunks(size)).for_each(|(row, before)| merge(row, before, 1));
    let mut both = across.clone();
    merge(&mut both, &across, size);
    both
}

fn percentiles<const N: usize>(values: impl Iterator<Item = u8>, percents: [usize; N]) -> [f32; N] {
    let mut counts = [0; 256];
    values.for_each(|it| counts[usize::from(it)] += 1);
    let mut total = 0;
    let up_to = counts.map(|count| {
        total += count;
        total
    });
    percents.map(|percent| up_to.partition_point(|&it| it * 100 <= total * percent) as f32)
}
