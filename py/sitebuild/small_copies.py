"""Speeds up indexing in NumPy's WebAssembly build.

NumPy moves each indexed entry with `memmove`, which is compiled to the instruction `memory.copy`. Browsers leave
WebAssembly to run that, at several times the cost of a load and a store. So each such instruction becomes a call to a
function that moves 1, 2, 4 or 8 bytes itself. A call is made as long as the instruction, so that no other code moves.
The encodings are those of https://webassembly.github.io/spec/core/binary/.
"""

import re
from collections.abc import Iterator

_HEADER_BYTES = 8
_TYPES, _IMPORTS, _FUNCTIONS, _CODE = 1, 2, 3, 10
_IMPORTED_FUNCTION, _IMPORTED_TABLE, _IMPORTED_MEMORY = range(3)

_LOCAL_GET, _CONSTANT, _EQUALS, _IF, _RETURN, _END, _CALL = 0x20, 0x41, 0x46, 0x04, 0x0F, 0x0B, 0x10
_MEMORY_COPY = b"\xfc\x0a\x00\x00"
_COPY_OF_A_VARIABLE_SIZE = re.compile(rb"(?<=\x20[\x00-\x7f])" + _MEMORY_COPY)
_THREE_INTEGERS_TO_NOTHING = b"\x60\x03\x7f\x7f\x7f\x00"
_LOAD_AND_STORE = {4: (0x28, 0x36), 8: (0x29, 0x37), 2: (0x2F, 0x3B), 1: (0x2D, 0x3A)}


def with_small_copies(module: bytes) -> bytes:
    sections = list(_sections(module))
    own = dict(sections)
    function = _imported_functions(own[_IMPORTS]) + _number(own[_FUNCTIONS], 0)[0]
    code = _COPY_OF_A_VARIABLE_SIZE.sub(lambda _: bytes([_CALL]) + _encoded(function, 3), own[_CODE])
    changed = {
        _TYPES: _appended(own[_TYPES], _THREE_INTEGERS_TO_NOTHING),
        _FUNCTIONS: _appended(own[_FUNCTIONS], _encoded(_number(own[_TYPES], 0)[0])),
        _CODE: _appended(code, _sized(_copying_function())),
    }
    return module[:_HEADER_BYTES] + b"".join(bytes([kind]) + _sized(changed.get(kind, data)) for kind, data in sections)


def _copying_function() -> bytes:
    """Of a target, a source and a size. A load comes before its store, so the two places may overlap."""
    target, source, size = ((_LOCAL_GET, number) for number in range(3))
    no_result, unaligned, body = 0x40, (0, 0), [0]
    for width, (load, store) in _LOAD_AND_STORE.items():
        body += [*size, _CONSTANT, width, _EQUALS, _IF, no_result]
        body += [*target, *source, load, *unaligned, store, *unaligned, _RETURN, _END]
    return bytes([*body, *target, *source, *size, *_MEMORY_COPY, _END])


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    at = _HEADER_BYTES
    while at < len(module):
        size, start = _number(module, at + 1)
        yield module[at], module[start : start + size]
        at = start + size


def _imported_functions(imports: bytes) -> int:
    """They are numbered before the module's own."""
    count, at = _number(imports, 0)
    functions = 0
    for _ in range(count):
        for _name in range(2):
            at = sum(_number(imports, at))
        kind, at = imports[at], at + 1 + (imports[at] == _IMPORTED_TABLE)
        functions += kind == _IMPORTED_FUNCTION
        has_maximum = kind in (_IMPORTED_TABLE, _IMPORTED_MEMORY) and imports[at] & 1
        for _field in range(1 if kind == _IMPORTED_FUNCTION else 2 + has_maximum):
            at = _number(imports, at)[1]
    return functions


def _appended(vector: bytes, item: bytes) -> bytes:
    count, start = _number(vector, 0)
    return _encoded(count + 1) + vector[start:] + item


def _sized(data: bytes) -> bytes:
    return _encoded(len(data)) + data


def _number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    stop = next(place for place in range(at, len(data)) if data[place] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(data[at:stop])), stop


def _encoded(number: int, length: int = 5) -> bytes:
    """As LEB128, which may be padded."""
    return bytes((number >> 7 * place) & 0x7F | 0x80 * (place < length - 1) for place in range(length))
