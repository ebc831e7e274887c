"""The large files in data/, which the page downloads only when a study needs them."""

from collections.abc import Callable
from importlib.resources import files

AssetLoader = Callable[[str], bytes]
"""From a file's name in data/ to its content. Raises AssetUnavailable if that has to be downloaded and cannot be."""


class AssetUnavailable(Exception):
    """Its argument is the asset's name."""


def packaged_asset(name: str) -> bytes:
    return files("whowrote").joinpath(f"data/{name}").read_bytes()
