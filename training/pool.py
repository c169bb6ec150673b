"""Many labelled cells, made on every core."""

import multiprocessing
import os
from collections.abc import Callable
from dataclasses import dataclass
from mmap import mmap
from typing import Self

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from cells import CHANNELS, LEFT_OUT, ONE, PATCH, Sheet, cutter_folder, patches


def as_input(cut: Tensor) -> Tensor:
    return cut.float().div_(ONE).permute(0, 3, 1, 2)


@dataclass
class Pool:
    """Its cells are in the order of their sheets."""

    patches: Tensor
    labels: Tensor
    inks: Tensor
    meant: Tensor

    def __post_init__(self) -> None:
        self.kept = torch.nonzero(self.labels != LEFT_OUT)[:, 0]

    @classmethod
    def of(cls, sheet: Callable[[int, Generator], Sheet], count: int, side: int, seed: int) -> Self:
        def shared(*shape: int) -> np.typing.NDArray[np.int8]:
            return np.frombuffer(mmap(-1, int(np.prod(shape))), np.int8).reshape(shape)

        cut = shared(count, side * side, PATCH, PATCH, CHANNELS)
        answers = shared(count, 3, side, side)
        cores = os.cpu_count() or 1

        def fill(first: int) -> None:
            for number in range(first, count, cores):
                made = sheet(number, np.random.default_rng([seed, number]))
                cut[number], answers[number] = patches(made), (made.labels, made.inks, made.meant)

        cutter_folder()
        forking = multiprocessing.get_context("fork")
        workers = [forking.Process(target=fill, args=(first,)) for first in range(cores)]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join()
        if any(worker.exitcode for worker in workers):
            raise RuntimeError("a sheet could not be made")
        flat = (torch.from_numpy(it.ravel()).long() for it in answers.swapaxes(0, 1))
        return cls(torch.from_numpy(cut).flatten(0, 1), *flat)

    def sample(self, count: int) -> tuple[Tensor, ...]:
        chosen = self.kept[torch.randint(len(self.kept), (count,))]
        return tuple(it[chosen] for it in (self.patches, self.labels, self.inks, self.meant))
