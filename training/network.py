"""The network, and the file that src/read/paper/network.rs reads."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from cells import CLASSES

TURNS = 8
# Each convolution's inputs, outputs, width and stride.
LAYERS = [
    (1, 24, 5, 2),
    (24, 24, 3, 1),
    (24, 48, 3, 2),
    (48, 64, 3, 1),
    (64, 96, 3, 2),
    (96, 96, 3, 1),
    (96, 160, 1, 1),
]


class Network(nn.Module):
    """Scores a cell's classes, and then the ways in which it may have been turned."""

    def __init__(self) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(
            nn.Conv2d(inputs, outputs, width, stride, width // 2, bias=False)
            for inputs, outputs, width, stride in LAYERS
        )
        self.norms = nn.ModuleList(nn.BatchNorm2d(layer[1]) for layer in LAYERS)
        self.scores = nn.Linear(LAYERS[-1][1], CLASSES + TURNS)

    def forward(self, patches: Tensor) -> Tensor:
        features = patches[:, None].contiguous(memory_format=torch.channels_last)
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            features = torch.relu_(norm(convolution(features)))
        scores: Tensor = self.scores(features.mean((2, 3)))
        return scores


def turned(patches: Tensor, turn: int) -> Tensor:
    """Bit 0 reverses the columns, bit 1 the rows, and bit 2 then exchanges the two."""
    flipped = patches.flip([axis for bit, axis in ((1, -1), (2, -2)) if turn & bit])
    return flipped.transpose(-1, -2) if turn & 4 else flipped


def export(network: Network, temperature: float, path: Path) -> None:
    """Writes each layer's weights, by row, column, input and output, and then its biases."""
    parts = []
    for convolution, norm in zip(network.convolutions, network.norms, strict=True):
        state = norm.state_dict()
        gain = state["weight"] / (state["running_var"] + 1e-5).sqrt()
        parts += [convolution.state_dict()["weight"].permute(2, 3, 1, 0) * gain]
        parts += [state["bias"] - state["running_mean"] * gain]
    parts += [network.scores.weight.T / temperature, network.scores.bias / temperature]
    np.concatenate([part.detach().numpy().ravel() for part in parts]).astype("<f4").tofile(path)
