"""The encoder of whowrote.encoders.learned, in PyTorch."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from whowrote.encoders.learned import FLOOR, WIDTH, Encoder
from whowrote.encoders.pieces import UNKNOWN_WORD
from whowrote.maths.arrays import Ints
from whowrote.maths.keyset import KeySet

# These cost a quarter of a million operations a token, which is what a browser can afford.
_EMBEDDING, _CONTEXT, _DETECTORS, _VECTOR = 64, 128, 768, 256
_DROPOUT = 0.1


class Network(nn.Module):
    def __init__(self, vocabulary: Ints) -> None:
        super().__init__()
        self.vocabulary = vocabulary
        self.embeddings = nn.EmbeddingBag(UNKNOWN_WORD + 1 + len(vocabulary), _EMBEDDING, mode="sum")
        self.context = nn.Linear(WIDTH * _EMBEDDING, _CONTEXT)
        self.detectors = nn.Linear(_CONTEXT, _DETECTORS)
        self.standardise = nn.BatchNorm1d(_DETECTORS, affine=False, momentum=0.01)
        self.projection = nn.Linear(_DETECTORS, _VECTOR, bias=False)
        nn.init.normal_(self.embeddings.weight, std=0.1)

    def forward(self, pieces: Tensor, present: Tensor) -> Tensor:
        """From pieces by sample and token to a vector for each sample."""
        length = present.shape[1]
        with torch.autocast(pieces.device.type, torch.bfloat16):
            embedded = self.embeddings(pieces.flatten(0, 1)).unflatten(0, present.shape).bfloat16() * present[..., None]
            padded = functional.pad(embedded, (0, 0, WIDTH // 2, WIDTH // 2))
            windows = torch.cat([padded[:, at : at + length] for at in range(WIDTH)], -1)
            activations = self.detectors(self.context(windows).relu_()).relu_()
            sums = torch.bmm(present[:, None].bfloat16(), activations)[:, 0]
        roots = (sums.float() / present.sum(1, keepdim=True).clamp(min=1) + FLOOR).sqrt()
        standard = functional.dropout(self.standardise(roots), _DROPOUT, self.training)
        return functional.normalize(self.projection(standard), dim=-1)

    def exported(self) -> Encoder:
        """With the standardising folded into the projection."""
        weights = {name: value.detach().cpu().numpy() for name, value in self.state_dict().items()}
        projection = weights["projection.weight"] / (weights["standardise.running_var"] + self.standardise.eps) ** 0.5
        return Encoder(
            KeySet(self.vocabulary),
            weights["embeddings.weight"],
            weights["context.weight"],
            weights["detectors.weight"],
            projection,
            weights["context.bias"],
            weights["detectors.bias"],
            -projection @ weights["standardise.running_mean"],
        )
