import re

import numpy as np
import torch

import glyphs
import measure
import photos
import printing
import strokes
import train
from cells import CHANNELS, CLASSES, INKS, LEFT_OUT, PATCH, PROJECT, SPOILT
from network import LAYERS, Network, export, imported


def drawn_glyphs():
    rng = np.random.default_rng(0)
    digits = {n: [glyphs.glyph_of(strokes.written(max(n, 1), rng))] for n in range(10)}
    hand = glyphs.Hand(glyphs.Form.LINE, digits)
    return glyphs.Glyphs([hand], [1], [hand], digits[1])


def test_one_seed_makes_the_same_sheets_and_they_have_every_class():
    first, second = (train.made_up_pool(drawn_glyphs(), 40, seed=5) for _ in range(2))
    assert first.patches.shape == (40 * printing.SIDE**2, PATCH, PATCH, CHANNELS)
    assert torch.equal(first.patches, second.patches)
    assert first.labels[first.kept].unique().tolist() == list(range(CLASSES))
    assert set(first.inks.tolist()) - {LEFT_OUT} == set(range(INKS))
    assert first.meant[first.labels == SPOILT].unique().tolist() == list(range(10))


def test_the_test_split_is_never_opened(tmp_path):
    (tmp_path / "labels.tsv").write_text("file\tsplit\tcells\na.jpg\ttest\t1\nb.jpg\ttrain\t2\n")
    assert [row["file"] for row in photos.training_rows(tmp_path)] == ["b.jpg"]


def test_the_exported_weights_give_the_networks_own_scores(tmp_path):
    torch.manual_seed(1)
    network, patches = Network(), torch.rand(4, CHANNELS, PATCH, PATCH)
    network(patches)
    export(network.eval(), 2.0, tmp_path / "weights")
    left = torch.from_numpy(np.fromfile(tmp_path / "weights", "<i2")).view(torch.bfloat16).float()

    features = patches
    for outputs, width, stride in LAYERS:
        inputs = features.shape[1]
        weights, biases, left = left.tensor_split(
            [count := width * width * inputs * outputs, count + outputs]
        )
        weights = weights.reshape(width, width, inputs, outputs).permute(3, 2, 0, 1)
        features = torch.conv2d(features, weights, biases, stride).relu()
    scoring = left.reshape(LAYERS[-1][0] + 1, -1)
    scores = features.mean((2, 3)) @ scoring[:-1] + scoring[-1]
    assert torch.allclose(scores * 2, network(patches), atol=1e-3)
    again = imported(tmp_path / "weights", patches).eval()
    assert torch.allclose(scores, again(patches), atol=1e-4)


def test_the_thresholds_are_the_programs():
    source = (PROJECT / "src/read/on_paper.rs").read_text()
    limits = {name: int(it) for name, it in re.findall(r"const (\w+): u32 = ([\d_]+);", source)}
    assert limits["SURE"] / limits["CERTAIN"] == measure.SURE
    assert limits["RULED_OUT"] / limits["CERTAIN"] == measure.RULED_OUT
    source = (PROJECT / "src/read/paper/digits.rs").read_text()
    assert f"SPOILT_IN_LIFE: f32 = {measure.SPOILT_IN_LIFE};" in source
