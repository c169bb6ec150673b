"""How well the network reads what it was not trained on, and how far it can be believed."""

import torch
from torch import Tensor

from cells import ANY_DIGIT, ANY_NOTES, BLANK, CLASSES, LONE_NOTE, NOTES, SPOILT
from network import Network
from pool import Pool, as_input

# As in src/read/on_paper.rs.
SURE = 0.9
RULED_OUT = 0.0002
# As in src/read/paper/digits.rs.
SPOILT_IN_LIFE = 0.225


def class_loss(scores: Tensor, labels: Tensor) -> Tensor:
    chances = scores[:, :CLASSES].log_softmax(1)
    any_notes = chances[:, [NOTES, LONE_NOTE]].logsumexp(1, keepdim=True)
    return -torch.cat([chances, any_notes], 1).gather(1, labels[:, None]).mean()


def meant_loss(scores: Tensor, labels: Tensor, meant: Tensor) -> Tensor:
    chances = scores.log_softmax(1)
    with_any = torch.cat([chances.mean(1, keepdim=True), chances], 1)
    return -(with_any.gather(1, meant[:, None])[:, 0] * (labels == SPOILT)).mean()


def scores_of(network: Network, pool: Pool) -> Tensor:
    return torch.cat([network(as_input(pool.patches[it])) for it in torch.split(pool.kept, 256)])


def best_temperature(scores: Tensor, labels: Tensor) -> float:
    return min(
        (n / 20 for n in range(14, 40)), key=lambda it: float(class_loss(scores / it, labels))
    )


def describe(scores: Tensor, pool: Pool) -> str:
    labels, corrections = pool.labels[pool.kept], pool.meant[pool.kept]
    classes = scores[:, :CLASSES].softmax(1)
    chances = classes[:, :10].clone()
    chances[:, BLANK] += classes[:, NOTES] + classes[:, LONE_NOTE]
    chances[:, 1:] += classes[:, SPOILT, None] * SPOILT_IN_LIFE * scores[:, -9:].softmax(1)
    chance, read = chances.max(1)
    is_sure, is_spoilt = chance >= SURE, labels == SPOILT
    meant = torch.where((labels >= NOTES) & (labels <= ANY_NOTES), BLANK, labels)
    meant = torch.where(is_spoilt, corrections, meant)
    is_wrong, is_digit = read != meant, ~is_spoilt & (meant != BLANK)
    is_ruled_out = is_sure & (chances.gather(1, meant[:, None])[:, 0] < RULED_OUT)
    # Of the eight digits that a clearly written one is not, how many would still be asked about.
    rivals = ((chances[:, 1:] >= RULED_OUT).sum(1) - 1) / 8
    shares = {
        "right": (~is_wrong)[~is_spoilt],
        "unsure": (~is_sure)[~is_spoilt],
        "sure and wrong": (is_sure & is_wrong)[~is_spoilt],
        "right digit ruled out": is_ruled_out[is_digit],
        "mistakes asked about": torch.where(is_sure, rivals, 1.0)[is_digit],
        "spoilt and sure": is_sure[is_spoilt],
        "correction ruled out": is_ruled_out[is_spoilt & (corrections != ANY_DIGIT)],
    }
    figures = (f"{name} {100 * it.float().mean():.3f}%" for name, it in shares.items() if len(it))
    return f"{len(labels)} cells: {', '.join(figures)}"
