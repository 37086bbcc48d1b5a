"""The network, and the file that `src/vision/network.rs` reads it from."""

import struct

import torch
from torch import Tensor, nn

from labels import CLASSES

# Each is a 3x3 convolution: its channels and its stride. They leave 2x2 pixels.
LAYERS = [(16, 2), (24, 1), (48, 2), (48, 1), (64, 2), (96, 2)]
OUTPUTS = CLASSES + 1
"""The last says whether a digit is handwritten."""


def untrained() -> nn.Sequential:
    layers, inputs = [], 3
    for outputs, stride in LAYERS:
        convolution = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
        layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return nn.Sequential(*layers, nn.Conv2d(inputs, OUTPUTS, 2), nn.Flatten())


def normalised(patches: Tensor) -> Tensor:
    """By the middle of each, where no line is. The floor keeps a blank cell's noise small."""
    middle = patches[:, :, 7:25, 7:25]
    mean = middle.mean((2, 3), keepdim=True)
    deviation = (middle - mean).square().mean((1, 2, 3), keepdim=True).sqrt()
    floor = 3 + 0.03 * mean.mean(1, keepdim=True)
    return ((patches - mean) / (deviation + floor)).clamp(-4, 4)


def packed(network: nn.Sequential) -> bytes:
    """For each layer: five bytes of shape, each output's scale, each one's bias, then a signed byte
    for each weight, by row, column, input and output."""
    modules = list(network.eval())
    fuse = nn.utils.fuse_conv_bn_eval
    layers = [fuse(modules[3 * at], modules[3 * at + 1]) for at in range(len(LAYERS))]
    file = b""
    for layer in [*layers, modules[-2]]:
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        size, _, inputs, outputs = weights.shape
        scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-9) / 127
        file += bytes([size, layer.stride[0], layer.padding[0], inputs, outputs])
        file += struct.pack(f"<{2 * outputs}f", *scales.tolist(), *layer.bias.tolist())
        file += (weights / scales).round().to(torch.int8).numpy().tobytes()
    return file
