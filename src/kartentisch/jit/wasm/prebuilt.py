"""The target in a browser, which calls the WebAssembly that `build` has made.

A library NAME.so has an index NAME.json beside it, with the types that each entry point takes.
An entry point gets the address of its arguments, flattened as Numba does, with 8 bytes for each.
"""

import ctypes
import json
import struct
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np

P = ParamSpec("P")
T = TypeVar("T")
# A kind is ["int"], ["float"], ["object"], ["bytes"], ["array", dtype, axes] or ["tuple", *kinds].
Kind = list[Any]
Flatten = Callable[[Any], list[Any]]

FOLDER = Path(__file__).parent


def symbol_of(function: Callable[..., object]) -> str:
    """Return the name under which a library exports the function."""
    return f"{function.__module__}.{function.__qualname__}"


def entry_point(function: Callable[P, T], *, nogil: bool = False) -> Callable[P, T]:
    """Return the function's WebAssembly. An array of another type than it was made for raises."""
    name = symbol_of(function)

    def call(*arguments: object) -> object:
        machine_code, pack, flatten = _linked(name)
        return machine_code(pack(*flatten(arguments)))

    return cast(Callable[P, T], call)


typed_entry_point = entry_point


@cache
def _linked(name: str) -> tuple[Callable[[bytes], object], Callable[..., bytes], Flatten]:
    for path in sorted(FOLDER.glob("*.json")):
        if kinds := _index(path).get(name):
            machine_code = _library(path.with_suffix(".so"))[name]
            machine_code.restype = ctypes.py_object
            layout, flatten = _flattener(["tuple", *kinds])
            return machine_code, struct.Struct(f"<{layout}").pack, flatten
    raise LookupError(f"the site has no WebAssembly for {name}")


_index = cache(lambda path: json.loads(path.read_bytes()))
_library = cache(lambda path: ctypes.PyDLL(str(path)))


def _flattener(kind: Kind) -> tuple[str, Flatten]:
    """Return the format of a value's slots, and the function that lists them."""
    match kind:
        case ["tuple", *members]:
            layouts, parts = zip(*map(_flattener, members), strict=True)
            return "".join(layouts), lambda values: [
                slot for part, value in zip(parts, values, strict=True) for slot in part(value)
            ]
        case ["array", dtype, axes]:
            wanted = np.dtype(dtype), axes, True
            return "q" * (5 + 2 * axes), lambda array: _array_slots(array, wanted)
        case ["bytes"]:
            layout, flatten = _flattener(["array", "uint8", 1])
            return layout, lambda data: flatten(np.frombuffer(data, np.uint8))
        case ["object"]:
            return "q", lambda value: [id(value)]
    return "d" if kind == ["float"] else "q", lambda number: [number]


def _array_slots(array: Any, wanted: tuple[object, ...]) -> list[int]:
    """NumPy's default integer has only 32 bits in a browser, so the type must be checked."""
    if (found := (array.dtype, array.ndim, array.flags.c_contiguous)) != wanted:
        raise TypeError(f"the WebAssembly takes an array of {wanted}, not of {found}")
    owner = parent = 0
    address = array.__array_interface__["data"][0]
    return [owner, parent, array.size, array.itemsize, address, *array.shape, *array.strides]


def _ignore(*_arguments: object, **_options: object) -> None:
    """Only a compiler needs to know what a kernel may call."""


define_kernel = define_local = define_view = _ignore


def inlined(function: T) -> T:
    """Return the function, which is already part of its callers."""
    return function


def on_first_compile(_notify: Callable[[], None]) -> AbstractContextManager[None]:
    """Nothing is ever compiled here."""
    return nullcontext()
