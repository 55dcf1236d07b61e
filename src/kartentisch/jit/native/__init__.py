"""The target that compiles with Numba, for this computer's processor."""

from kartentisch.jit.native import layers
from kartentisch.jit.native.functions import (
    define_kernel,
    entry_point,
    inlined,
    on_first_compile,
    typed_entry_point,
)
from kartentisch.jit.native.structs import define_local, define_view

__all__ = [
    "define_kernel",
    "define_local",
    "define_view",
    "entry_point",
    "inlined",
    "layers",
    "on_first_compile",
    "typed_entry_point",
]
