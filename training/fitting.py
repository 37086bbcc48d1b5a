"""The training loop that both networks share."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

SEED = 1


def fitted(
    make: Callable[[], nn.Sequential], steps: int, loss: Callable[[nn.Module], Tensor]
) -> nn.Sequential:
    """`loss` draws a batch, and says how wrong the model is on it."""
    # The sums, and so the weights, depend on the number of threads.
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    model = make().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 6e-3, total_steps=steps, pct_start=0.15
    )
    recent = 0.0
    for step in range(1, steps + 1):
        error = loss(model)
        optimiser.zero_grad()
        error.backward()
        optimiser.step()
        schedule.step()
        recent += error.item() / 500
        if step % 500 == 0:
            print(f"Step {step} of {steps}: loss {recent:.3f}", flush=True)
            recent = 0.0
    return model
