"""Trains the network that says what a cell holds. `./dev train` fetches the data and runs this."""

import sys
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

import network
from examples import examples
from fitting import SEED, fitted
from labels import BLANK, CLASSES, NO_CELL, NOTES, PATCH, STORED, TURNED, UNKNOWN

BATCH = 128
STEPS = 22_000
TURNED_IN_A_BATCH = 5
"""For each of the three wrong ways up."""


def varied(images: Tensor, kinds: Tensor) -> tuple[Tensor, Tensor]:
    """Shifted, with the colours swapped, and a few of them turned."""
    room = STORED - PATCH
    shifts = torch.randint(room // 2 + 1, (len(images), 2, 2)).sum(2).tolist()
    patches = torch.stack(
        [it[y : y + PATCH, x : x + PATCH] for it, (x, y) in zip(images, shifts, strict=True)]
    )
    is_digit = (kinds > BLANK) & (kinds < NOTES)
    for turns in (1, 2, 3):
        some = slice(turns * TURNED_IN_A_BATCH, (turns + 1) * TURNED_IN_A_BATCH)
        patches[some] = patches[some].rot90(turns, (1, 2))
        kinds[some] = torch.where(is_digit[some], TURNED + turns - 1, kinds[some])
    return patches[..., torch.randperm(3)].permute(0, 3, 1, 2).float(), kinds


def loss(outputs: Tensor, kinds: Tensor, writing: Tensor) -> Tensor:
    is_known = (writing != UNKNOWN) & (kinds < NO_CELL)
    of_kind = functional.cross_entropy(outputs[:, :CLASSES], kinds, label_smoothing=0.003)
    of_writing = functional.binary_cross_entropy_with_logits(
        outputs[is_known, CLASSES], writing[is_known].float()
    )
    return of_kind + 0.5 * of_writing


def main(data: Path, sheets: Path, weights: Path) -> None:
    images, labels = map(torch.from_numpy, examples(data, sheets, SEED))

    def loss_of_a_batch(model: nn.Module) -> Tensor:
        chosen = torch.randint(len(images), (BATCH,))
        patches, kinds = varied(images[chosen], labels[chosen, 0])
        return loss(model(network.normalised(patches)).flatten(1), kinds, labels[chosen, 1])

    weights.write_bytes(network.packed(fitted(network.for_cells, STEPS, loss_of_a_batch)))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
