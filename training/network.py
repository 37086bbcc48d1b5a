"""The two networks, and the files that `src/vision/network.rs` reads them from."""

import struct

import torch
from torch import Tensor, nn

from labels import CLASSES, NO_DIGIT


def convolutions(shapes: list[tuple[int, int, int]]) -> list[nn.Module]:
    """Each shape has a convolution's channels, its side and its stride."""
    layers: list[nn.Module] = []
    inputs = 3
    for outputs, side, stride in shapes:
        convolution = nn.Conv2d(inputs, outputs, side, stride, 1, bias=False)
        layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return layers


def for_cells() -> nn.Sequential:
    """After the classes, its last output says whether a digit is handwritten."""
    shapes = [(16, 3, 2), (24, 3, 1), (48, 3, 2), (48, 3, 1), (64, 3, 2), (96, 3, 2)]
    return nn.Sequential(*convolutions(shapes), nn.Conv2d(96, CLASSES + 1, 2))


def for_details() -> nn.Sequential:
    """For each spot it has the classes, and then the five measures of `detail_examples.py`."""
    shapes = [(24, 4, 2), (24, 3, 1), (48, 4, 2), (48, 3, 1), (48, 3, 1)]
    return nn.Sequential(*convolutions(shapes), nn.Conv2d(48, NO_DIGIT + 1 + 5, 1))


def normalised(patches: Tensor) -> Tensor:
    """By the middle of each, where no line is. The floor keeps a blank cell's noise small."""
    middle = patches[:, :, 7:25, 7:25]
    mean = middle.mean((2, 3), keepdim=True)
    deviation = (middle - mean).square().mean((1, 2, 3), keepdim=True).sqrt()
    floor = 3 + 0.03 * mean.mean(1, keepdim=True)
    return ((patches - mean) / (deviation + floor)).clamp(-4, 4)


def levelled(patches: Tensor) -> Tensor:
    """Scales each by all of it, unclamped, so that a sum in an empty cell keeps its grey edges."""
    centred = patches - patches.mean((2, 3), keepdim=True)
    return centred / (12 + centred.square().mean((1, 2, 3), keepdim=True).sqrt())


def packed(network: nn.Sequential) -> bytes:
    """For each layer: five bytes of shape, each output's scale, each one's bias, then a signed byte
    for each weight, by row, column, input and output."""
    modules = list(network.eval())
    fuse = nn.utils.fuse_conv_bn_eval
    layers = [fuse(modules[3 * at], modules[3 * at + 1]) for at in range(len(modules) // 3)]
    file = b""
    for layer in [*layers, modules[-1]]:
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        size, _, inputs, outputs = weights.shape
        scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-9) / 127
        file += bytes([size, layer.stride[0], layer.padding[0], inputs, outputs])
        file += struct.pack(f"<{2 * outputs}f", *scales.tolist(), *layer.bias.tolist())
        file += (weights / scales).round().to(torch.int8).numpy().tobytes()
    return file
