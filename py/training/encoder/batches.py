"""Pairs of samples by one writer from different works, among rivals of the same kind and often the same subject."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from training.encoder.streams import Stream
from training.writers import NOVELS
from whowrote.encoders.pieces import CASES, JOINED, MARK, SHAPES, UNKNOWN_WORD

_CASELESS, _UNPUNCTUATED, _UNSPACED, _FOREIGN = 0.2, 0.08, 0.2, 0.05
_NOVEL_WEIGHT = {"en": 0.8, "de": 0.5}


class Batch(NamedTuple):
    """Axes are group, sample, token and piece. A group has one source, and its second half pairs with its first."""

    pieces: Tensor
    present: Tensor
    writers: Tensor
    sources: Tensor


class Sampler:
    def __init__(self, streams: Sequence[Stream], device: str) -> None:
        self.device = device
        starts = torch.tensor([0, *(len(stream.pieces) for stream in streams)]).cumsum(0)
        self.pieces = torch.cat([torch.from_numpy(stream.pieces) for stream in streams]).to(device)
        self.works = torch.cat([torch.from_numpy(s.works) + at for s, at in zip(streams, starts, strict=False)])
        self.works = self.works.to(device)
        self.counts = torch.tensor([len(stream.works) for stream in streams], device=device)
        self.firsts = self.counts.cumsum(0) - self.counts
        self.weights = torch.tensor([_weight(stream) for stream in streams], device=device)

    def batch(self, groups: int, pairs: int, length: int, run: int) -> Batch:
        """First samples come in runs of neighbouring works, which share a subject and so are hard to tell apart."""
        sources = torch.multinomial(self.weights, groups, replacement=True)
        counts = self.counts[sources, None]
        chosen = self._below(counts.expand(groups, pairs // run)).repeat_interleave(run, 1)
        chosen = (chosen + torch.arange(pairs, device=self.device) % run) % counts
        start, end, first, last = self.works[self.firsts[sources, None] + chosen].unbind(-1)

        # A writer's works form a ring, so that those outside the chosen one are one stretch.
        ring, own = last - first, end - start
        sizes = torch.cat([own, ring - own], 1)
        lengths = sizes.clamp(max=length)
        offsets = torch.cat([start - first, end - first], 1) + self._below(sizes - lengths + 1)
        steps = torch.arange(length, device=self.device)
        places = first.repeat(1, 2)[..., None] + (offsets[..., None] + steps) % ring.repeat(1, 2)[..., None]
        return Batch(self.pieces[places].long(), steps < lengths[..., None], first.repeat(1, 2), sources)

    def _below(self, limits: Tensor) -> Tensor:
        return (torch.rand(limits.shape, device=self.device) * limits).long().minimum(limits - 1)


def _weight(stream: Stream) -> float:
    """Between equal shares for the sources and for their writers. Novelists are few, but each has much text."""
    language, _, kind = stream.name.partition("-")
    writers = len(set(stream.works[:, 2].tolist()))
    if kind == NOVELS:
        return float((2 * writers) ** 0.5 * _NOVEL_WEIGHT.get(language, 0.3))
    return float(min(writers, len(stream.pieces) / 800) ** 0.5 * (1.3 if language == "en" else 1))


def altered(batch: Batch, word_dropout: float) -> Batch:
    """Some groups levelled as a study's texts may be, and some as if in a language that the encoder has not seen."""
    device, present = batch.pieces.device, batch.present
    caseless, unpunctuated, unspaced, foreign = (
        torch.rand(len(present), 1, 1, device=device) < share
        for share in (_CASELESS, _UNPUNCTUATED, _UNSPACED, _FOREIGN)
    )
    shapes, affixes, words = batch.pieces[..., 0], batch.pieces[..., 1:-1], batch.pieces[..., -1]
    is_word = shapes >= MARK
    shapes = shapes - caseless * (shapes % CASES) - (unspaced | unpunctuated) * (shapes & JOINED)
    shift = torch.randint(UNKNOWN_WORD - SHAPES, (len(present), 1, 1, 1), device=device)
    shifted = SHAPES + (affixes + shift) % (UNKNOWN_WORD - SHAPES)
    affixes = torch.where((foreign & is_word)[..., None], shifted, affixes)

    is_dropped = foreign | (torch.rand(words.shape, device=device) < word_dropout)
    words = torch.where(is_dropped & is_word, UNKNOWN_WORD, words)
    pieces = torch.cat([shapes[..., None], affixes, words[..., None]], -1)

    present = present & (is_word | ~unpunctuated)
    order = torch.argsort(~present, dim=-1, stable=True)
    return batch._replace(pieces=pieces.gather(2, order[..., None].expand_as(pieces)), present=present.gather(2, order))
