"""Many labelled cells, made on every core."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from cells import LEFT_OUT, PATCH, Sheet, patches


@dataclass
class Pool:
    patches: Tensor
    labels: Tensor

    @classmethod
    def of(cls, sheet: Callable[[int, Generator], Sheet], count: int, side: int, seed: int) -> Self:
        cut = np.empty((count, side * side, PATCH, PATCH), np.float16)
        labels = np.empty((count, side * side), np.int64)

        def fill(number: int) -> None:
            made = sheet(number, np.random.default_rng([seed, number]))
            cut[number], labels[number] = patches(made.picture, side), made.labels.ravel()

        with ThreadPoolExecutor(torch.get_num_threads()) as threads:
            list(threads.map(fill, range(count)))
        kept = labels != LEFT_OUT
        return cls(torch.from_numpy(cut[kept]), torch.from_numpy(labels[kept]))

    def sample(self, count: int) -> tuple[Tensor, Tensor]:
        chosen = torch.randint(len(self.labels), (count,))
        return self.patches[chosen].float(), self.labels[chosen]
