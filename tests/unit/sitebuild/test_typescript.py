from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import pytest

from sitebuild.typescript import Declarations
from whowrote.text.corpus import Text


@pytest.mark.parametrize(
    ("annotation", "expected"),
    [
        (tuple[float | None, ...], "ReadonlyArray<number | null>"),
        (tuple[int, str], "readonly [number, string]"),
        (Literal["a", "b"] | None, '"a" | "b" | null'),
        (Mapping[str, bool], "Readonly<Record<string, boolean>>"),
        (Sequence[Text], "ReadonlyArray<PageText>"),
    ],
)
def test_annotations(annotation, expected):
    assert Declarations().name(annotation) == expected


def test_what_cannot_cross_is_refused():
    with pytest.raises(TypeError, match="cannot pass"):
        Declarations().name(complex)


def test_two_results_cannot_share_a_name():
    declared = Declarations()
    declared.name(dataclass(type("Row", (), {})))
    with pytest.raises(TypeError, match="both define Row"):
        declared.name(dataclass(type("Row", (), {})))
