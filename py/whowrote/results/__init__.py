"""Frozen dataclasses: all that leaves the package. The page's types are generated from them."""

import json
from dataclasses import fields
from typing import Any


def to_json(result: object, indent: int | None = None) -> str:
    return json.dumps(result, default=_as_dict, allow_nan=False, ensure_ascii=False, indent=indent)


def _as_dict(result: Any) -> dict[str, object]:
    return {field.name: getattr(result, field.name) for field in fields(result)}
