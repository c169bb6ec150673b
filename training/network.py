"""The network, and the file that src/read/paper/network.rs reads."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from cells import CHANNELS, CLASSES, INKS

TURNS = 8
# How many scores a cell has: for its class, its turn, its ink, and the digit meant if it is spoilt.
HEADS = [CLASSES, TURNS, INKS, 9]
# About how long the weights of one output grow, which sets how far a step moves them.
TRAINED_LENGTH = 1.4
# Each convolution's outputs, width and stride.
LAYERS = [
    (24, 4, 2),
    (48, 3, 2),
    (64, 3, 1),
    (80, 3, 1),
    (96, 3, 1),
    (128, 3, 1),
    (192, 1, 1),
]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        inputs = [CHANNELS] + [layer[0] for layer in LAYERS]
        self.convolutions = nn.ModuleList(
            nn.Conv2d(count, *layer, bias=False)
            for count, layer in zip(inputs, LAYERS, strict=False)
        )
        self.norms = nn.ModuleList(nn.BatchNorm2d(layer[0]) for layer in LAYERS)
        self.scores = nn.Linear(inputs[-1], sum(HEADS))

    def features(self, patches: Tensor) -> Tensor:
        features = patches.contiguous(memory_format=torch.channels_last)
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            features = torch.relu_(norm(convolution(features)))
        return features.mean((2, 3))

    def forward(self, patches: Tensor) -> Tensor:
        scores: Tensor = self.scores(self.features(patches))
        return scores


def turned(patches: Tensor, turn: int) -> Tensor:
    """Bit 0 reverses the columns, bit 1 the rows, and bit 2 then exchanges the two."""
    flipped = patches.flip([axis for bit, axis in ((1, -1), (2, -2)) if turn & bit])
    return flipped.transpose(-1, -2) if turn & 4 else flipped


@torch.no_grad()
def imported(path: Path, patches: Tensor) -> Network:
    """Undoes `export`. The file has no statistics for the norms, so they are taken from these."""
    network, features = Network(), patches
    left = torch.from_numpy(np.fromfile(path, "<i2")).view(torch.bfloat16).float()
    for convolution, norm in zip(network.convolutions, network.norms, strict=True):
        assert isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d)
        outputs, inputs, width, _ = convolution.weight.shape
        count = convolution.weight.numel()
        weights, biases, left = left.tensor_split([count, count + outputs])
        weights = weights.reshape(width, width, inputs, outputs).permute(3, 2, 0, 1)
        gain = weights.flatten(1).norm(dim=1) / TRAINED_LENGTH + 1e-12
        convolution.weight.copy_(weights / gain[:, None, None, None])
        sums = convolution(features)
        variance, mean = torch.var_mean(sums, (0, 2, 3))
        state = {"running_mean": mean, "running_var": variance, "bias": biases + mean * gain}
        norm.load_state_dict(state | {"weight": gain * (variance + 1e-5).sqrt()}, strict=False)
        features = norm.eval()(sums).relu()
    scoring = left.reshape(-1, sum(HEADS))
    network.scores.load_state_dict({"weight": scoring[:-1].T, "bias": scoring[-1]})
    return network.train()


def export(network: Network, temperature: float, path: Path) -> None:
    """Writes each layer's weights, by row, column, input and output, and then its biases."""
    parts = []
    for convolution, norm in zip(network.convolutions, network.norms, strict=True):
        state = norm.state_dict()
        gain = state["weight"] / (state["running_var"] + 1e-5).sqrt()
        parts += [convolution.state_dict()["weight"].permute(2, 3, 1, 0) * gain]
        parts += [state["bias"] - state["running_mean"] * gain]
    parts += [network.scores.weight.T / temperature, network.scores.bias / temperature]
    halves = torch.cat([part.detach().ravel() for part in parts]).bfloat16().view(torch.int16)
    np.asarray(halves.numpy(), "<i2").tofile(path)
