"""Fits the calibration's models one after another, by penalised maximum likelihood."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.calibration.episodes import Episode, far_from_the_cohort
from whowrote.decision.calibration import TRAIT, Calibration, chances
from whowrote.decision.calibration_features import (
    Features,
    Regime,
    case_features,
    context_features,
    ngram_bias_features,
    regime,
    style_bias_features,
    subject_features,
    threshold_features,
)
from whowrote.maths.perceptron import CONSTANT, Perceptron, table

OUTSIDERS_NAMED = 0.07
_PRESENCE_UNITS: dict[Regime, int] = {"one_class": 10, "few_works": 12, "many_works": 0, "no_background": 5}
_FITS, _STEPS = 3, 300
_MOST_QUESTIONS = 20  # the weight of a study with more
_RANKING_PENALTY, _PRESENCE_PENALTY = 1e-4, 1e-4
_THRESHOLD_PENALTY = 2.0  # its slopes differ from corpus to corpus, so they are held near zero


class Trainable(nn.Module):
    """A Perceptron with its inputs: for each episode, its features and their number of rows."""

    def __init__(self, inputs: Sequence[tuple[Features, int]], hidden: int, start: float = 0.0) -> None:
        super().__init__()
        self.names = (*inputs[0][0], CONSTANT)
        rows = [np.broadcast_to(table(features, self.names), (count, len(self.names))) for features, count in inputs]
        self.inputs = _tensor(rows)
        weights = torch.randn(1 + hidden, len(self.names)) * 0.15
        weights[0], weights[0, -1] = 0, start
        self.weights, self.output = nn.Parameter(weights), nn.Parameter(torch.randn(hidden) * 0.02)

    def forward(self) -> Tensor:
        sums = self.inputs @ self.weights.T
        return sums[:, 0] + sums[:, 1:].tanh() @ self.output

    def penalty(self) -> Tensor:
        return (
            self.weights[1:, :-1].square().sum() + self.output.square().sum() + self.weights[0, :-1].square().sum() / 10
        )

    def exported(self) -> Perceptron:
        return Perceptron(self.names, *(part.detach().double().numpy().round(4) for part in self.parameters()))


def fit(episodes: Sequence[Episode]) -> Calibration:
    torch.manual_seed(0)
    ranking = _fit_ranking([episode for episode in episodes if len(episode.case.words) > 1])
    return with_presence(episodes, ranking)


def with_presence(episodes: Sequence[Episode], ranking: Calibration) -> Calibration:
    episodes = [*episodes, *far_from_the_cohort(episodes)]
    presence: dict[str, Any] = {
        name: _fit_presence([episode for episode in episodes if regime(episode.case) == name], ranking, hidden)
        for name, hidden in _PRESENCE_UNITS.items()
    }
    model = replace(ranking, **presence)
    return replace(model, threshold=_fit_threshold(episodes, model))


def _tensor(parts: Sequence[np.ndarray]) -> Tensor:
    return torch.from_numpy(np.concatenate(parts)).float()


def _minimise(loss: Callable[[], Tensor], parameters: list[Tensor]) -> None:
    optimiser = torch.optim.LBFGS(
        parameters, max_iter=_STEPS, history_size=30, tolerance_change=0, line_search_fn="strong_wolfe"
    )

    def evaluate() -> Tensor:
        optimiser.zero_grad()
        (value := loss()).backward()
        return value

    optimiser.step(evaluate)


def _fit_ranking(episodes: Sequence[Episode]) -> Calibration:
    """The true authors' likelihood under a softmax. Most tensors have an entry for each question and class."""
    inside = [episode.truths >= 0 for episode in episodes]
    pairs = list(zip(episodes, inside, strict=True))
    asked, classes = np.array([own.sum() for own in inside]), np.array([len(one.case.words) for one in episodes])
    questions = torch.from_numpy(np.repeat(np.arange(asked.sum()), np.repeat(classes, asked)))
    studies = torch.from_numpy(np.repeat(np.arange(len(episodes)), asked * classes))
    firsts = np.cumsum(classes) - classes
    columns = _tensor([np.tile(first + np.arange(n), q) for first, n, q in zip(firsts, classes, asked, strict=True)])
    ngrams, cosines, traits, subjects = (
        _tensor([getattr(one.readings, name)[own].ravel() for one, own in pairs])
        for name in ("ngrams", "cosines", "traits", "subjects")
    )
    truths = _tensor(
        [
            ((one.truths[:, None] == np.arange(len(one.case.words))) * one.weights[:, None])[own].ravel()
            * min(float(own.sum() / one.weights[own].sum().clip(1e-9)), _MOST_QUESTIONS)
            for one, own in pairs
        ]
    )
    is_read = torch.tensor([one.case.style is not None for one in episodes])
    inputs: list[tuple[list[tuple[Features, int]], int, float]] = [
        ([(ngram_bias_features(one.case), len(one.case.words)) for one in episodes], 0, 0.0),
        ([(style_bias_features(one.case), len(one.case.words)) for one in episodes], 0, 0.0),
        ([(case_features(one.case), 1) for one in episodes], 8, -2.0),
        ([(subject_features(one.case), 1) for one in episodes], 0, -2.0),
        ([(context_features(e.case, e.readings.only(own)), int(own.sum())) for e, own in pairs if own.any()], 12, 2.5),
    ]
    columns, zeros = columns.long(), torch.zeros(int(asked.sum()))

    def fitted() -> tuple[float, list[Perceptron]]:
        ngram_bias, style_bias, weight, discount, sharpness = parts = [Trainable(*own) for own in inputs]
        tail = torch.ones((), requires_grad=True)

        def loss() -> Tensor:
            styles = (weight().exp() * is_read)[studies] * (cosines - style_bias()[columns])
            scores = ngrams - ngram_bias()[columns] + styles - discount().exp()[studies] * subjects**2
            logits = scores * sharpness().exp()[questions] + TRAIT * traits
            gaps = zeros.scatter_reduce(0, questions, logits, "amax", include_self=False)[questions] - logits
            odds = -((gaps + 1e-6) ** tail)
            shares = odds - zeros.index_add(0, questions, odds.exp()).log()[questions]
            penalty = weight.penalty() + discount.penalty() + sharpness.penalty()
            return -(shares * truths).sum() / truths.sum() + _RANKING_PENALTY * penalty

        _minimise(loss, [tail, *(one for part in parts for one in part.parameters())])
        for bias in ngram_bias, style_bias:
            bias.weights.data[0, -1] = 0
        return tail.item(), [part.exported() for part in parts]

    tails, fits = zip(*(fitted() for _ in range(_FITS)), strict=True)
    ngram, style, fused, subject, sharp = map(_mean, zip(*fits, strict=True))
    return Calibration(ngram, style, fused, subject, sharp, round(fmean(tails), 4), *[sharp] * 5)


def _fit_presence(episodes: Sequence[Episode], ranking: Calibration, hidden: int) -> Perceptron:
    """Outsiders weigh as much as candidates in every study, so the log odds are a log likelihood ratio."""
    inside, weights = _tensor([one.truths >= 0 for one in episodes]), _tensor([one.weights for one in episodes])

    def loss(logs: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(logs, inside, weights, reduction="sum") / weights.sum()

    inputs = [(ranking.presence_inputs(one.case, one.readings), len(one.truths)) for one in episodes]
    return _mean_of_fits(inputs, hidden, loss, _PRESENCE_PENALTY)


def _mean_of_fits(
    inputs: Sequence[tuple[Features, int]], hidden: int, loss: Callable[[Tensor], Tensor], penalty: float
) -> Perceptron:
    def fitted() -> Perceptron:
        model = Trainable(inputs, hidden)
        _minimise(lambda: loss(model()) + penalty * model.penalty(), list(model.parameters()))
        return model.exported()

    return _mean([fitted() for _ in range(_FITS)])


def _mean(fits: Sequence[Perceptron]) -> Perceptron:
    """Fits from different starts disagree most where there are few studies, and their mean is steadier there."""
    linear = np.mean([one.weights[0] for one in fits], axis=0).round(4)
    output = (np.concatenate([one.output for one in fits]) / len(fits)).round(4)
    return Perceptron(fits[0].inputs, np.vstack([linear, *(one.weights[1:] for one in fits)]), output)


def _fit_threshold(episodes: Sequence[Episode], model: Calibration) -> Perceptron:
    """Quantile regression of the chance that outsiders' texts give the best class."""
    pairs = [(episode, episode.truths < 0) for episode in episodes if len(episode.case.words) > 1]
    found = _tensor([chances(model.log_ratios(one.case, one.readings)).max(axis=1)[own] for one, own in pairs])
    inputs = [(threshold_features(e.case, e.readings.only(own)), int(own.sum())) for e, own in pairs if own.any()]

    def loss(thresholds: Tensor) -> Tensor:
        gaps = found - thresholds
        return ((1 - OUTSIDERS_NAMED) * gaps + functional.softplus(-gaps, beta=100)).mean()

    return _mean_of_fits(inputs, 0, loss, _THRESHOLD_PENALTY)
