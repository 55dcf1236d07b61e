"""Files of weights: reading and checking them, and packing them for compiled code.

A file is an `.npz` of 16-bit floats, read without pickle. An array is named like a field of
`Networks`, such as `policy.head`. Two more, `game` and `layout`, say what the weights are for.
"""

import ctypes
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted
from kartentisch.games import GAMES
from kartentisch.games.kernels import load_kernels
from kartentisch.jit import EMBEDDING_STEP, Buffer, aligned_buffer
from kartentisch.search.network import POLICIES, Networks, as_networks

Weights = Mapping[str, NDArray[np.floating]]
MAX_UNPACKED_BYTES = 32_000_000
MAX_WEIGHT = 63  # An embedding's 16 bits hold no more.
OLDEST_LAYOUT = 2  # Later layouts have only added inputs, checkpoints and styles.


def shipped_path(game: str) -> Path:
    """Return the file of the weights that come with Kartentisch."""
    return Path(__file__).parent / "shipped" / f"{game}.npz"


def _fields(buffer: Buffer) -> Iterator[tuple[str, NDArray[np.generic]]]:
    """Yield the name of each array of `Networks`, and that array within the buffer."""
    for network_name in Networks.__annotations__:
        network = getattr(as_networks(buffer), network_name)
        for name in network.__annotations__:
            field: ctypes.Array[ctypes.c_float] = getattr(network, name)
            yield f"{network_name}.{name}", np.ctypeslib.as_array(field)


def policy_as(name: str, weights: Weights) -> Weights:
    """Return the weights of the policy alone, under the name of a checkpoint."""
    policy = {key: values for key, values in weights.items() if key.startswith("policy.")}
    return {key.replace("policy", name): values for key, values in policy.items()}


def with_checkpoints(weights: Weights) -> Weights:
    """Return the weights, with the policy in the place of each checkpoint that they lack."""
    stand_ins = (each for name in POLICIES for each in policy_as(name, weights).items())
    return {**dict(stand_ins), **weights}


def packed(weights: Weights) -> Buffer:
    """Return a buffer that holds `Networks`. An input that the weights leave out counts nothing."""
    buffer, weights = aligned_buffer(Networks), with_checkpoints(weights)
    for name, field in _fields(buffer):
        if name in weights:
            values = np.asarray(weights[name], np.float32)
            field[: len(values)] = (
                np.rint(values / EMBEDDING_STEP) if field.dtype == np.int16 else values
            )
    return buffer


def write_weights(file: BinaryIO, game: str, weights: Weights) -> None:
    """Write the weights. Embeddings are rounded to their step, so that they compress well."""
    arrays: dict[str, NDArray[np.generic]] = {}
    for name, field in _fields(packed(weights)):
        if name in weights:
            step = EMBEDDING_STEP if field.dtype == np.int16 else 1
            arrays[name] = np.multiply(field[: len(weights[name])], step).astype(np.float16)
    arrays |= {"game": np.array(game), "layout": np.array(load_kernels(game).WEIGHTS_LAYOUT)}
    np.savez_compressed(file, allow_pickle=False, **arrays)


def read_weights(path: Path) -> tuple[str, Weights]:
    """Return the game that a file is for, and its weights. Refuse any that would not fit."""
    game, arrays = _checked_arrays(path)
    return game, {name: values.astype(np.float32) for name, values in arrays.items()}


def _checked_arrays(path: Path) -> tuple[str, Weights]:
    """These still have 16 bits, which spares a phone's memory."""
    arrays = _read_arrays(path)
    game, layout = str(arrays.pop("game", "")), arrays.pop("layout", None)
    if game not in GAMES or layout is None:
        raise _refusal(path, "they do not name a game and a layout")
    if (layout := layout.tolist()) not in range(
        OLDEST_LAYOUT, load_kernels(game).WEIGHTS_LAYOUT + 1
    ):
        raise _refusal(path, f"they have layout {quoted(layout)}, which this version does not use")
    shapes = {name: field.shape for name, field in _fields(aligned_buffer(Networks))}
    if odd := {"styles.score", *with_checkpoints(arrays)} ^ shapes.keys():
        raise _refusal(path, f"{quoted(min(odd))} is missing or unknown")
    for name, values in arrays.items():
        rows, *row_shape = shapes[name]
        if not values.ndim or len(values) > rows or list(values.shape[1:]) != row_shape:
            raise _refusal(path, f"{name} has the shape {values.shape}")
        if values.dtype.kind != "f" or not (np.abs(values) <= MAX_WEIGHT).all():
            raise _refusal(path, f"{name} must hold numbers from -{MAX_WEIGHT} to {MAX_WEIGHT}")
    return game, arrays


def _read_arrays(path: Path) -> dict[str, NDArray[np.float32]]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise _refusal(path, f"they unpack to more than {MAX_UNPACKED_BYTES:,} bytes")
            return {
                name.removesuffix(".npy"): np.lib.format.read_array(archive.open(name))
                for name in archive.namelist()
            }
    except BadInput:
        raise
    except OSError as error:
        raise _refusal(path, error.strerror or "the file cannot be read") from None
    except (ValueError, EOFError, MemoryError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise _refusal(path, "it is not an .npz file that training wrote") from None


def _refusal(path: Path, reason: str) -> BadInput:
    return BadInput("bad-weights", f"cannot use the weights in {quoted(str(path))}: {reason}")


@dataclass(frozen=True, eq=False)
class WeightsFile:
    """A user's file of weights, read and packed."""

    path: Path
    game: str
    networks: Buffer

    def networks_for(self, game: str) -> Buffer:
        """Return the networks, unless they are for another game."""
        if game != self.game:
            raise _refusal(self.path, f"they are for {self.game}, not for {game}")
        return self.networks


def open_weights(path: Path) -> WeightsFile:
    """Read a user's file. An arena makes a bot for each deal, so this remembers the last few."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        raise _refusal(path, "there is no such file") from None
    if not path.is_file():
        raise _refusal(path, "it is not a file")
    return _open_version(path, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=4)
def _open_version(path: Path, _version: tuple[int, ...]) -> WeightsFile:
    game, weights = read_weights(path)
    return WeightsFile(path, game, packed(weights))


@cache
def shipped_networks(game: str) -> Buffer:
    """Return the game's shipped weights, packed."""
    return packed(_checked_arrays(shipped_path(game))[1])


@cache
def shipped_digest(game: str) -> str:
    """Return a short name for the game's shipped weights, which changes whenever they do."""
    return sha256(shipped_path(game).read_bytes()).hexdigest()[:8]
