"""Trains the network that finds small digits and cage lines. `./dev train` runs this."""

import sys
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

import network
from detail_examples import examples
from fitting import SEED, fitted
from labels import NO_DIGIT

BATCH = 32
STEPS = 36_000


def loss(outputs: Tensor, digits: Tensor, measures: Tensor) -> Tensor:
    classes, sizes, lines = outputs.split([NO_DIGIT + 1, 3, 2], 1)
    is_digit = (digits != NO_DIGIT)[:, None]
    of_sizes = functional.smooth_l1_loss(sizes * is_digit, measures[:, :3], beta=0.2)
    of_lines = functional.binary_cross_entropy_with_logits(lines, measures[:, 3:])
    return 10 * (functional.cross_entropy(classes, digits) + 2 * of_sizes + 0.25 * of_lines)


def main(data: Path, weights: Path) -> None:
    pixels, digits, measures = map(torch.from_numpy, examples(data, SEED))

    def loss_of_a_batch(model: nn.Module) -> Tensor:
        chosen = torch.randint(len(pixels), (BATCH,))
        patches = pixels[chosen][..., torch.randperm(3)].permute(0, 3, 1, 2).float()
        # Swapping light and dark makes another example, at no cost.
        signs = torch.where(torch.rand(BATCH, 1, 1, 1) < 0.2, -1, 1)
        outputs = model(network.levelled(patches) * signs)
        return loss(outputs, digits[chosen].long(), measures[chosen].float())

    weights.write_bytes(network.packed(fitted(network.for_details, STEPS, loss_of_a_batch)))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
