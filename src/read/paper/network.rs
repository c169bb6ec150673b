//! The digit model: a few convolutions, as `training/network.py` defines and writes them.

use std::sync::LazyLock;

use ndarray::{Array1, Array2, ArrayView2, Axis};

use super::patches::{CHANNELS, PATCH, Patch};

/// Blank, the nine digits, several candidates, one candidate, and what is crossed out, corrected or
/// no digit.
pub(super) const CLASSES: usize = 13;
pub(super) const TURNS: usize = 8;
/// Print, and then a hand's pencil or black, blue, red and green.
pub(super) const INKS: usize = 5;
/// Each layer's outputs, width and stride. The last scores the mean of the one before.
const SHAPES: [(usize, usize, usize); 8] = [
    (24, 4, 2),
    (48, 3, 2),
    (64, 3, 1),
    (80, 3, 1),
    (96, 3, 1),
    (128, 3, 1),
    (192, 1, 1),
    (CLASSES + TURNS + INKS + 9, 1, 1),
];
/// Each is the upper half of an `f32`.
const WEIGHTS: &[u8] = include_bytes!("digits.weights");
/// So many patches go through together, which shares the cost of fetching the weights.
const BATCH: usize = 9;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let halves = WEIGHTS.as_chunks().0.iter();
    let mut numbers = halves.map(|&[low, high]| f32::from_le_bytes([0, 0, low, high]));
    let mut inputs = CHANNELS;
    let mut next = || numbers.next().expect("the file has every layer's weights");
    let layer = |(outputs, width, stride)| {
        let weights = Array2::from_shape_simple_fn((width * width * inputs, outputs), &mut next);
        inputs = outputs;
        Layer { weights, biases: Array1::from_shape_simple_fn(outputs, &mut next), width, stride }
    };
    SHAPES.map(layer).into()
});

struct Layer {
    /// A row for each place in the window and each input there.
    weights: Array2<f32>,
    biases: Array1<f32>,
    width: usize,
    stride: usize,
}

/// Four sets of chances, each of which adds up to 1.
#[derive(Clone)]
pub(super) struct Belief {
    pub classes: [f32; CLASSES],
    /// That the cell has its columns reversed (bit 0), its rows (bit 1), and then the two exchanged.
    pub turns: [f32; TURNS],
    /// Of its digit, whatever else is drawn on it.
    pub inks: [f32; INKS],
    /// That it was meant as each digit from 1, if it is crossed out or corrected.
    pub meant: [f32; 9],
    /// What the chances were worked out from. It is alike for digits that look alike.
    pub features: Array1<f32>,
}

pub(super) fn beliefs(patches: &[Patch]) -> Vec<Belief> {
    patches.chunks(BATCH).flat_map(beliefs_of_a_batch).collect()
}

fn beliefs_of_a_batch(patches: &[Patch]) -> Vec<Belief> {
    let (scoring, convolutions) = LAYERS.split_last().expect("there are layers");
    let pixels = Vec::from_iter(patches.iter().map(|it| it.pixels.as_flattened())).concat();
    let (mut features, mut size) = (pixels, PATCH);
    for layer in convolutions {
        (features, size) = (layer.apply(&features, size), layer.size_after(size));
    }
    let belief = |features: &[f32]| {
        let places = ArrayView2::from_shape((size * size, scoring.weights.nrows()), features);
        let features = places.expect("it has that size").sum_axis(Axis(0)) / (size * size) as f32;
        let scores = (features.dot(&scoring.weights) + &scoring.biases).to_vec();
        Belief {
            classes: chances(&scores),
            turns: chances(&scores[CLASSES..]),
            inks: chances(&scores[CLASSES + TURNS..]),
            meant: chances(&scores[CLASSES + TURNS + INKS..]),
            features,
        }
    };
    features.chunks(features.len() / patches.len()).map(belief).collect()
}

impl Layer {
    fn size_after(&self, size: usize) -> usize {
        (size - self.width) / self.stride + 1
    }

    /// `squares` are of this `size`, one after another, by row, column and channel. So is the result.
    fn apply(&self, squares: &[f32], size: usize) -> Vec<f32> {
        let (length, count) = (self.weights.nrows(), self.size_after(size));
        let channels = length / self.width.pow(2);
        let mut windows =
            Vec::with_capacity(squares.len() / size.pow(2) * count.pow(2) * self.width.pow(2));
        for square in squares.chunks(size * size * channels) {
            for place in 0..count * count {
                let (top, left) = (place / count * self.stride, place % count * self.stride);
                for row in top..top + self.width {
                    let start = (row * size + left) * channels;
                    windows.extend_from_slice(&square[start..start + self.width * channels]);
                }
            }
        }
        let windows = Array2::from_shape_vec((windows.len() / length, length), windows);
        let sums = windows.expect("it has that size").dot(&self.weights) + &self.biases;
        sums.mapv_into(|it| it.max(0.0)).into_raw_vec_and_offset().0
    }
}

/// Of the first `N` scores.
fn chances<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|it| (scores[it] - highest).exp());
    odds.map(|it| it / odds.iter().sum::<f32>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_holds_just_these_layers_in_under_a_megabyte() {
        let numbers: usize = LAYERS.iter().map(|it| it.weights.len() + it.biases.len()).sum();
        assert_eq!(2 * numbers, WEIGHTS.len());
        assert!(WEIGHTS.len() < 1_000_000);
    }

    #[test]
    fn a_layer_gives_what_a_plain_convolution_would() {
        let (mut rng, mut size) = (fastrand::Rng::with_seed(3), PATCH);
        for layer in LAYERS.iter() {
            let (width, count) = (layer.width, layer.size_after(size));
            let (inputs, outputs) = (layer.weights.nrows() / width.pow(2), layer.biases.len());
            let squares = Vec::from_iter((0..2 * size * size * inputs).map(|_| rng.f32() - 0.3));
            let found = layer.apply(&squares, size);
            assert_eq!(found.len(), 2 * count * count * outputs);
            for _ in 0..50 {
                let [square, y, x, output] = [2, count, count, outputs].map(|it| rng.usize(..it));
                let term = |place: usize| {
                    let row = y * layer.stride + place / inputs / width;
                    let column = x * layer.stride + place / inputs % width;
                    squares[((square * size + row) * size + column) * inputs + place % inputs]
                        * layer.weights[(place, output)]
                };
                let sum = (0..layer.weights.nrows()).map(term).sum::<f32>() + layer.biases[output];
                let found = found[((square * count + y) * count + x) * outputs + output];
                assert!((found - sum.max(0.0)).abs() < 1e-3, "{found} is not {sum}");
            }
            size = count;
        }
    }
}
