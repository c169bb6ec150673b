import re
from pathlib import Path

import numpy as np
import torch

import glyphs
import measure
import photos
import sheets
import strokes
import train
from cells import CLASSES, PATCH
from network import LAYERS, Network, export


def drawn_glyphs():
    rng = np.random.default_rng(0)
    digits = {n: [glyphs.glyph_of(strokes.written(max(n, 1), rng))] for n in range(10)}
    hand = glyphs.Hand(True, digits)
    return glyphs.Glyphs([hand], [1], [hand], digits[1])


def test_one_seed_makes_the_same_sheets_and_they_have_every_class():
    first, second = (train.made_up_pool(drawn_glyphs(), 12, seed=5) for _ in range(2))
    assert first.patches.shape == (12 * sheets.SIDE**2, PATCH, PATCH)
    assert torch.equal(first.patches, second.patches) and first.patches.isfinite().all()
    assert first.labels.unique().tolist() == list(range(CLASSES))


def test_the_test_split_is_never_opened(tmp_path):
    (tmp_path / "labels.tsv").write_text("file\tsplit\tcells\na.jpg\ttest\t1\nb.jpg\ttrain\t2\n")
    assert [row["file"] for row in photos.training_rows(tmp_path)] == ["b.jpg"]


def test_the_exported_weights_give_the_networks_own_scores(tmp_path):
    torch.manual_seed(1)
    network, patches = Network(), torch.rand(4, PATCH, PATCH)
    network(patches)
    export(network.eval(), 2.0, tmp_path / "weights")
    left = torch.from_numpy(np.fromfile(tmp_path / "weights", "<f4"))

    features = patches[:, None]
    for inputs, outputs, width, stride in LAYERS:
        weights, biases, left = left.tensor_split(
            [count := width * width * inputs * outputs, count + outputs]
        )
        weights = weights.reshape(width, width, inputs, outputs).permute(3, 2, 0, 1)
        features = torch.conv2d(features, weights, biases, stride, width // 2).relu()
    scoring = left.reshape(LAYERS[-1][1] + 1, -1)
    scores = features.mean((2, 3)) @ scoring[:-1] + scoring[-1]
    assert torch.allclose(scores * 2, network(patches), atol=1e-4)


def test_the_thresholds_are_the_programs():
    source = Path(photos.PROJECT, "src/read/sight.rs").read_text()
    limits = {name: int(it) for name, it in re.findall(r"const (\w+): u32 = ([\d_]+);", source)}
    assert limits["SURE"] / limits["CERTAIN"] == measure.SURE
    assert limits["RULED_OUT"] / limits["CERTAIN"] == measure.RULED_OUT
