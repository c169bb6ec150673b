"""How the weights follow their gradients."""

import torch
from torch import Tensor

from network import Network

CONVOLUTION_RATE, OTHER_RATE = 0.01, 3e-3
MOMENTUM, DECAY = 0.9, 0.03
WARMING_UP = 200


def evened(matrix: Tensor) -> Tensor:
    """With all of its singular values near 1, by the Newton-Schulz iteration that Muon uses."""
    is_tall = matrix.shape[0] > matrix.shape[1]
    wide: Tensor = (matrix.T if is_tall else matrix) / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = wide @ wide.T
        wide = 3.4445 * wide + (2.0315 * square @ square - 4.775 * square) @ wide
    return wide.T if is_tall else wide


class Descent:
    """Muon for the convolutions, and Adam for the rest.

    PyTorch's own Muon takes only matrices, and works in a type that most processors lack.
    """

    def __init__(self, network: Network, steps: int, pace: float) -> None:
        self.network, self.steps, self.pace = network, steps, pace
        self.weights = list(network.convolutions.parameters())
        self.momenta = [torch.zeros_like(it) for it in self.weights]
        others = [*network.norms.parameters(), *network.scores.parameters()]
        self.adam = torch.optim.AdamW(others, weight_decay=0.02, fused=True)

    @torch.no_grad()
    def step(self, number: int) -> None:
        pace = self.pace * min((number + 1) / WARMING_UP, 1 - number / self.steps)
        for weights, momentum in zip(self.weights, self.momenta, strict=True):
            assert weights.grad is not None
            momentum.lerp_(weights.grad, 1 - MOMENTUM)
            way = evened(weights.grad.lerp(momentum, MOMENTUM).flatten(1)).reshape(weights.shape)
            weights.sub_(way + DECAY * weights, alpha=CONVOLUTION_RATE * pace)
        self.adam.param_groups[0]["lr"] = OTHER_RATE * pace
        self.adam.step()
        self.network.zero_grad()
