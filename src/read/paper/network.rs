//! The digit model: a few convolutions, as `training/network.py` defines and writes them.

use std::sync::LazyLock;

use ndarray::{Array1, Array2, Axis};

use super::cells::PATCH;

/// Blank, the nine digits, several candidates, one candidate, and what is crossed out or no digit.
pub(super) const CLASSES: usize = 13;
pub(super) const TURNS: usize = 8;
/// Each layer's outputs, width and stride. The last scores the mean of the one before.
const SHAPES: [(usize, usize, usize); 8] = [
    (24, 5, 2),
    (24, 3, 1),
    (48, 3, 2),
    (64, 3, 1),
    (96, 3, 2),
    (96, 3, 1),
    (160, 1, 1),
    (CLASSES + TURNS, 1, 1),
];
const WEIGHTS: &[u8] = include_bytes!("digits.weights");

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut numbers = WEIGHTS.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it));
    let mut inputs = 1;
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

/// Two sets of chances, each of which adds up to 1.
pub(super) struct Belief {
    pub classes: [f32; CLASSES],
    /// That the cell has its columns reversed (bit 0), its rows (bit 1), and then the two exchanged.
    pub turns: [f32; TURNS],
}

pub(super) fn believe(patch: &[f32]) -> Belief {
    let (scoring, convolutions) = LAYERS.split_last().expect("there are layers");
    let mut features = Array2::from_shape_fn((PATCH * PATCH, 1), |(pixel, _)| patch[pixel]);
    for layer in convolutions {
        features = layer.windows(&features).dot(&layer.weights) + &layer.biases;
        features.mapv_inplace(|it| it.max(0.0));
    }
    let means = features.sum_axis(Axis(0)) / features.nrows() as f32;
    let scores = (means.dot(&scoring.weights) + &scoring.biases).to_vec();
    Belief { classes: chances(&scores[..CLASSES]), turns: chances(&scores[CLASSES..]) }
}

impl Layer {
    /// From a row for each pixel of a square, a row for each window on it. Outside, all is 0.
    fn windows(&self, features: &Array2<f32>) -> Array2<f32> {
        let (size, channels, reach) = (features.nrows().isqrt(), features.ncols(), self.width / 2);
        let (features, count) = (features.as_standard_layout(), size.div_ceil(self.stride));
        let features = features.as_slice().expect("it is in rows");
        let mut windows = vec![0.0; count * count * self.weights.nrows()];
        for (index, window) in windows.chunks_mut(self.weights.nrows()).enumerate() {
            let (y, x) = (index / count * self.stride, index % count * self.stride);
            let (left, right) = (x.saturating_sub(reach), size.min(x + reach + 1));
            for row in y.saturating_sub(reach)..size.min(y + reach + 1) {
                let start = ((row + reach - y) * self.width + left + reach - x) * channels;
                let inside =
                    &features[(row * size + left) * channels..(row * size + right) * channels];
                window[start..start + inside.len()].copy_from_slice(inside);
            }
        }
        Array2::from_shape_vec((count * count, self.weights.nrows()), windows)
            .expect("it has that size")
    }
}

fn chances<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|it| (scores[it] - highest).exp());
    odds.map(|it| it / odds.iter().sum::<f32>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_holds_just_these_layers_in_under_a_megabyte() {
        let numbers: usize = LAYERS.iter().map(|it| it.weights.len() + it.biases.len()).sum();
        assert_eq!(numbers * size_of::<f32>(), WEIGHTS.len());
        assert!(WEIGHTS.len() < 1_000_000);
    }

    #[test]
    fn windows_hold_what_a_plain_convolution_would_read() {
        let mut rng = fastrand::Rng::with_seed(3);
        for (layer, size) in LAYERS.iter().zip([40, 20, 20, 10, 10, 5, 5]) {
            let (width, channels) = (layer.width, layer.weights.nrows() / layer.width.pow(2));
            let features = Array2::from_shape_simple_fn((size * size, channels), || rng.f32());
            let count = size.div_ceil(layer.stride);
            for ((window, place), &found) in layer.windows(&features).indexed_iter() {
                let at = |start: usize, step: usize| {
                    (start * layer.stride + step).checked_sub(width / 2).filter(|&it| it < size)
                };
                let pixel = at(window / count, place / channels / width)
                    .zip(at(window % count, place / channels % width));
                assert_eq!(
                    found,
                    pixel.map_or(0.0, |(y, x)| features[(y * size + x, place % channels)])
                );
            }
        }
    }
}
