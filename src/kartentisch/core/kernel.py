"""The one module that knows about Numba.

A `@kernel` is a small function over a `@state`. Called from Python it runs as plain Python;
called from an entry point (`@direct`, or `for_game`) it becomes machine code. So one definition of
a rule serves the fast paths and the explanations alike, and only entry points cost compile time.

Compiled code checks no bounds, so check all input before it gets there. It never allocates
either: Python owns each buffer, and `reader` shows its bytes as a state.
"""

import ctypes
import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Annotated, Any, ParamSpec, Protocol, TypeVar, cast, get_type_hints, overload

import numba
import numpy as np
from llvmlite import ir
from numba import extending
from numba.core import cgutils, event
from numpy.typing import NDArray

from kartentisch.core.folders import cache_folder

P = ParamSpec("P")
T = TypeVar("T")

Buffer = NDArray[np.uint8]
Codes = Annotated[Any, np.int16]  # an array of moves
Deck = Annotated[Any, bytes]
Int8 = Annotated[int, ctypes.c_int8]
Int32 = Annotated[int, ctypes.c_int32]

_numba: Any = numba
_extending: Any = extending
_event: Any = event

# Nothing allocates, so reference counts are waste; nothing divides by zero.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


class Ints(Protocol):
    """An array of integers, inside a state or from NumPy."""

    @overload
    def __getitem__(self, index: int, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[int]: ...
    def __setitem__(self, index: Any, value: Any, /) -> None: ...
    def __len__(self) -> int: ...


class Rows(Protocol):
    """An array of arrays of integers."""

    def __getitem__(self, index: int, /) -> Ints: ...


class Floats(Protocol):
    """An array of 32-bit floats, inside a state or from NumPy."""

    def __getitem__(self, index: int, /) -> float: ...
    def __setitem__(self, index: Any, value: Any, /) -> None: ...


def table(values: object, dtype: type[np.integer[Any]] = np.int64) -> Ints:
    """A constant that compiled code can index."""
    return cast(Ints, np.array(values, dtype))


def kernel(function: Callable[P, T]) -> Callable[P, T]:
    """Let compiled code call this function."""
    _extending.register_jitable(**_OPTIONS, forceinline=True)(function)
    return function


def direct(function: Callable[P, T]) -> Callable[[], Callable[P, T]]:
    """An entry point that is so short that looking at its arguments' types would be most of it.

    Call the result once to get the machine code, which takes on trust that each argument is
    what its annotation says: `int`, `Buffer`, `Codes` or `Deck`.
    """
    dispatcher: Any = _entry_point(function, nogil=False)

    @cache
    def machine_code() -> Callable[P, T]:
        if _numba.config.DISABLE_JIT:
            return function
        kinds = {int: _numba.int64, Buffer: _numba.uint8[::1], Codes: _numba.int16[::1]}
        kinds[Deck] = _numba.typeof(b"")
        *hints, _result = get_type_hints(function, include_extras=True).values()
        return cast(Callable[P, T], dispatcher.compile(tuple(kinds[hint] for hint in hints)))

    return machine_code


PLACEHOLDER: Any = object()
_templates: set[object] = set()


def template(function: Callable[P, T]) -> Callable[P, T]:
    """A kernel for any game: `for_game` makes a copy in which `PLACEHOLDER` is one game's kernels.

    Copies have their own names. Numba could dispatch on the state's type instead, but it names
    such machine code by a counter, which two processes that fill one cache can both reach.
    """
    _templates.add(function)
    return function


def for_game(function: Callable[P, T], kernels: object, *, nogil: bool = True) -> Callable[P, T]:
    """A template as an entry point. Keep the GIL if a call takes only microseconds."""
    return cast(Callable[P, T], _entry_point_for(cast(Any, function), cast(Any, kernels), nogil))


@cache
def _entry_point_for(function: Any, kernels: Any, nogil: bool) -> Any:
    return _entry_point(_copy_for(function, kernels), nogil=nogil)


@cache
def _copy_for(function: Any, kernels: Any) -> Any:
    names = dict(function.__globals__)
    for name in function.__code__.co_names:
        if names.get(name) is PLACEHOLDER:
            names[name] = kernels
        elif isinstance(names.get(name), FunctionType) and names[name] in _templates:
            names[name] = _copy_for(names[name], kernels)
    copy = FunctionType(function.__code__, names)
    copy.__qualname__ += "_" + kernels.__name__.split(".")[-2]
    # Inlining these too would double the time to compile the search, for no gain.
    return _extending.register_jitable(**_OPTIONS)(copy)


def _entry_point(function: Callable[P, T], *, nogil: bool) -> Callable[P, T]:
    folder = _cache_folder()
    # Numba reads the setting only now, so other users of Numba keep their own folder.
    theirs, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, folder
    try:
        decorate = _numba.njit(cache=bool(folder), nogil=nogil, no_cfunc_wrapper=True, **_OPTIONS)
        return cast(Callable[P, T], decorate(function))
    finally:
        _numba.config.CACHE_DIR = theirs


@cache
def _cache_folder() -> str:
    """A folder named for the compiled sources, or "" if none can be written.

    Numba's own check misses a change in a function of another file, and in the bounds setting.
    """
    digest = hashlib.sha256(f"{_numba.__version__} {_numba.config.BOUNDSCHECK}".encode())
    for path in sorted(Path(__file__).parent.parent.rglob("*.py")):
        source = path.read_bytes()
        if b"from kartentisch.core.kernel import" in source:
            digest.update(source)
    folder = cache_folder() / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return ""
    return os.fspath(folder)


@contextmanager
def on_first_compile(notify: Callable[[], None]) -> Iterator[None]:
    """Call `notify` once, if anything in the block turns out to need compiling."""
    pending = [notify]

    def on_start(_listener: object, _started: object) -> None:
        while pending:
            pending.pop()()

    methods = {"on_start": on_start, "on_end": lambda _listener, _ended: None}
    with _event.install_listener("numba:compile", type("Once", (_event.Listener,), methods)()):
        yield


def state(declaration: type[T]) -> type[T]:
    """Make a fixed-size structure of a class whose fields are annotated with ctypes types."""
    hints = get_type_hints(declaration, include_extras=True)
    fields = [(name, hint.__metadata__[0]) for name, hint in hints.items()]
    members = {"_fields_": fields, "__doc__": declaration.__doc__}
    return cast(type[T], type(declaration.__name__, (ctypes.Structure,), members))


def new_buffer(structure: Any, *count: int) -> Buffer:
    """Zeroed bytes for one state, or a row of them for each of several."""
    size = ctypes.sizeof(structure)
    return np.zeros((*count, size) if count else size, np.uint8)


def aligned_buffer(structure: Any) -> Buffer:
    """For one state, starting on a cache line, so that vector loads do not straddle two."""
    size, line = ctypes.sizeof(structure), 64
    room = np.zeros(size + line, np.uint8)
    return room[-room.ctypes.data % line :][:size]


@kernel
def copy_buffer(target: Buffer, source: Buffer) -> None:
    """Assigning a slice would allocate."""
    for index in range(len(source)):
        target[index] = source[index]


def reader(structure: type[T]) -> Callable[[Buffer], T]:
    """A kernel that shows a buffer as this state, without copying.

    In compiled code the result does not keep the buffer alive.
    """
    record = _numba.from_dtype(_dtype(structure))

    def read(buffer: Buffer) -> T:
        return cast(T, cast(Any, structure).from_buffer(buffer))

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array = context.make_array(signature.args[0])(context, builder, arguments[0])
        return builder.bitcast(array.data, context.get_value_type(record))

    _build_in(read, record, emit)
    return read


def _dtype(structure: Any) -> np.dtype[np.void]:
    names, formats, offsets = [], [], []
    for name, item in structure._fields_:
        shape = []
        element = item
        while issubclass(element, ctypes.Array):
            shape.append(element._length_)
            element = element._type_
        names.append(name)
        formats.append(np.dtype((element, tuple(shape))))
        offsets.append(getattr(structure, name).offset)
    size = ctypes.sizeof(structure)
    layout: Any = {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}
    return cast("np.dtype[np.void]", np.dtype(layout, align=True))


def _build_in(function: Callable[..., object], result: Any, emit: Callable[..., Any]) -> None:
    """Have compiled code replace calls of a one-argument function by what `emit` builds."""
    instruction = _extending.intrinsic(lambda _context, value: (result(value), emit))
    _extending.overload(function, jit_options=_OPTIONS, strict=False)(
        lambda *_types: lambda value: instruction(value)
    )


def count_bits(bits: int) -> int:
    """How many bits of a non-negative 64-bit integer are set."""
    return int(bits).bit_count()


def lowest_bit(bits: int) -> int:
    """The index of the lowest set bit of a positive 64-bit integer."""
    return int(bits & -bits).bit_length() - 1


_build_in(count_bits, _numba.int64, lambda _c, builder, _s, values: builder.ctpop(values[0]))
_build_in(
    lowest_bit,
    _numba.int64,
    lambda context, builder, _s, values: builder.cttz(
        values[0], context.get_constant(_numba.boolean, False)
    ),
)


def sum_rows(
    out: Floats, start: Floats, matrix: Any, rows: Ints, scales: Floats, count: int
) -> None:
    """`out` becomes `start` plus the first `count` of those rows of the matrix, each scaled.

    All arrays are fields of states. Compiled, the whole sum stays in vector registers.
    """
    width = range(len(matrix[0]))
    terms = [(scales[index], matrix[rows[index]]) for index in range(count)]
    for column in width:
        out[column] = start[column] + sum(scale * row[column] for scale, row in terms)


def _emit_sum_rows(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    out, start, matrix, rows, scales = (
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args[:5], arguments, strict=False)
    )
    width = signature.args[2].shape[1]
    row_type, lane = ir.VectorType(ir.FloatType(), width), ir.IntType(32)

    def row_at(floats: Any, index: Any) -> Any:
        return builder.gep(floats, [builder.mul(index, index.type(width))])

    def load(floats: Any) -> Any:
        return builder.load(builder.bitcast(floats, row_type.as_pointer()), align=4)

    total = cgutils.alloca_once_value(builder, load(start))
    with cgutils.for_range(builder, arguments[5]) as loop:
        row = load(row_at(matrix, builder.load(builder.gep(rows, [loop.index]))))
        scale = builder.load(builder.gep(scales, [loop.index]))
        first = builder.insert_element(row_type(None), scale, lane(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(lane, width)(None))
        term = builder.fmul(row, spread, flags=["contract"])
        builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)
    builder.store(builder.load(total), builder.bitcast(out, row_type.as_pointer()), align=4)


_sum_rows = _extending.intrinsic(
    lambda _context, a, b, c, d, e, f: (_numba.void(a, b, c, d, e, _numba.int64), _emit_sum_rows)
)
_extending.overload(sum_rows, jit_options=_OPTIONS, strict=False)(
    lambda *_types: lambda a, b, c, d, e, f: _sum_rows(a, b, c, d, e, f)
)
