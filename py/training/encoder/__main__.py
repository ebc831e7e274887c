"""Brings two samples by one writer together against rivals of their kind: a softmax over cosines."""

import argparse
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from training.encoder.batches import Batch, Sampler, altered
from training.encoder.network import Network
from training.encoder.streams import read_streams
from training.shipped import DATA
from whowrote.encoders.learned import ASSET

_PAIRS, _RUN, _LENGTHS = 48, 4, (64, 128, 224)
_INVERSE_TEMPERATURE = 10.0
_WORD_DROPOUT = 0.08
_CENTRING = 2.0
_MATRIX_RATE, _EMBEDDING_RATE, _DECAY, _WARM_UP = 5e-3, 1e-2, 0.1, 50
_SETTLING = 0.15  # the last share of the steps, which standardise as the product will and not by the batch
_CHECKPOINT_STEPS = 500


def loss_of(network: Network, batch: Batch) -> Tensor:
    """Each kind's mean is also drawn to zero, so that two texts are not alike merely for being of one kind."""
    groups, samples = batch.writers.shape
    vectors = network(batch.pieces.flatten(0, 1), batch.present.flatten(0, 1)).unflatten(0, (groups, samples))
    partners = torch.arange(samples, device=vectors.device).roll(samples // 2)
    is_own = (batch.writers[:, :, None] == batch.writers[:, None]) & ~functional.one_hot(partners).bool()
    logits = (_INVERSE_TEMPERATURE * vectors @ vectors.transpose(1, 2)).masked_fill(is_own, -1e4)
    contrast = functional.cross_entropy(logits.flatten(0, 1), partners.repeat(groups))
    return contrast + _CENTRING * vectors.mean(1).square().sum(-1).mean()


def train(corpora: Path, steps: int, groups: int, checkpoint: Path) -> Network:
    torch.manual_seed(0)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    vocabulary, streams = read_streams(corpora)
    sampler, network = Sampler(streams, device), Network(vocabulary)
    network.to(device)
    matrices = [network.context.weight, network.detectors.weight, network.projection.weight]
    others = [network.embeddings.weight, network.context.bias, network.detectors.bias]
    optimisers = {
        _MATRIX_RATE: torch.optim.Muon(matrices, weight_decay=_DECAY, adjust_lr_fn="match_rms_adamw"),
        _EMBEDDING_RATE: torch.optim.AdamW(others, weight_decay=_DECAY, betas=(0.9, 0.98), fused=True),
    }
    parts, done, losses = [network, *optimisers.values()], 0, []
    if checkpoint.exists():
        done, states = torch.load(checkpoint, map_location=device)
        torch.manual_seed(done)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    for step in range(done, steps):
        network.standardise.train(step < steps * (1 - _SETTLING))
        network.zero_grad()
        batch = sampler.batch(groups, _PAIRS, _LENGTHS[step % len(_LENGTHS)], _RUN)
        loss = loss_of(network, altered(batch, _WORD_DROPOUT))
        loss.backward()
        losses.append(loss.detach())
        for rate, optimiser in optimisers.items():
            optimiser.param_groups[0]["lr"] = rate * min((step + 1) / _WARM_UP, 1 - step / steps)
            optimiser.step()
        if (step + 1) % _CHECKPOINT_STEPS == 0:
            torch.save((step + 1, [part.state_dict() for part in parts]), checkpoint)
            print(f"Step {step + 1:,}: loss {torch.stack(losses[-_CHECKPOINT_STEPS:]).mean():.3f}", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of corpora")
    parser.add_argument("--steps", type=int, default=12_000)
    parser.add_argument("--groups", type=int, default=4, help="of 48 pairs, in each step")
    parser.add_argument("--checkpoint", type=Path, default=Path(".cache/encoder.pt"), help="resumed if it exists")
    parser.add_argument("--out", type=Path, default=DATA / ASSET)
    args = parser.parse_args()
    size = args.out.write_bytes(train(args.corpora, args.steps, args.groups, args.checkpoint).exported().to_bytes())
    print(f"Wrote {size:,} bytes to {args.out}")


if __name__ == "__main__":
    main()
