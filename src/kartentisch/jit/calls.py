"""Calls that compiled code replaces by a few LLVM instructions."""

import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba import extending
from numba.core import registry
from numba.core.base import BaseContext
from numba.core.typing import Signature, templates

Typer = Callable[..., Signature]
Emitter = Callable[[BaseContext, ir.IRBuilder, Signature, list[ir.Value]], ir.Value]


def define_call(function: Callable[..., object], typer: Typer, emit: Emitter) -> None:
    """Have compiled code replace each call of the function by what `emit` builds.

    `typer` gets the arguments' types, and returns the signature to which they are converted.
    """

    class Template(templates.AbstractTemplate):
        key = function

        def generic(self, arguments: tuple[numba.types.Type, ...], _keywords: object) -> Signature:
            return typer(*arguments)

    templates.infer_global(function, numba.types.Function(Template))
    extending.lower_builtin(function, numba.types.VarArg(numba.types.Any))(emit)


def widened(kind: numba.types.Type) -> numba.types.Type:
    """Return int64 for any signed integer type, and other types as they are."""
    return numba.int64 if isinstance(kind, numba.types.Integer) and kind.signed else kind


def _extreme(compare: Callable[[Any, Any], bool]) -> Callable[..., object]:
    """Return `min` or `max` of several numbers, for compiled code."""

    def typer(*arguments: numba.types.Type) -> Signature:
        kind = registry.cpu_target.typing_context.unify_types(*map(widened, arguments))
        return kind(*[kind] * len(arguments))

    def emit(
        context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: list[ir.Value]
    ) -> ir.Value:
        beats = context.get_function(compare, numba.boolean(*signature.args[:2]))
        best, *others = values
        for value in others:
            best = builder.select(beats(builder, (value, best)), value, best)
        return best

    define_call(extreme := lambda: None, typer, emit)
    return extreme


# Numba would compile and optimize each of these in full, for each combination of types.
SCALAR_BUILTINS = {"min": _extreme(operator.lt), "max": _extreme(operator.gt), "int": lambda: None}
define_call(
    SCALAR_BUILTINS["int"], lambda _kind: numba.int64(numba.int64), lambda *call: call[-1][0]
)
