"""How kernels become machine code: each is lowered once, and optimized only inside entry points.

Numba's own way optimizes every function and emits machine code for it, and then does both again in
each caller. It also compiles a function anew for each width of its integer arguments.
"""

import operator
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any

import numba
from llvmlite import binding, ir
from numba import extending
from numba.core import codegen, compiler, registry
from numba.core.base import BaseContext
from numba.core.typing import Signature, templates

# Nothing allocates, so reference counts would be waste. Nothing divides by zero.
OPTIONS = {"_nrt": False, "error_model": "numpy"}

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


def define_kernel(function: Callable[..., object], *, inline: bool) -> None:
    """Let compiled code call this function. Its integer arguments are all widened to 64 bits."""

    @cache
    def lowered(arguments: tuple[numba.types.Type, ...]) -> compiler.CompileResult:
        target, flags = registry.cpu_target, compiler.Flags()
        target.options.parse_as_flags(flags, OPTIONS | {"nopython": True})
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        source = FunctionType(function.__code__, function.__globals__ | _SCALAR_BUILTINS)
        source.__qualname__ = function.__qualname__
        library = _KernelLibrary(target.target_context.codegen(), function.__name__)
        result = compiler.compile_extra(
            target.typing_context, target.target_context, source, arguments, None, flags, {}, library
        )
        if inline:
            library.get_function(result.fndesc.llvm_func_name).add_function_attribute("alwaysinline")
        return result

    def typer(*arguments: numba.types.Type) -> Signature:
        return lowered(tuple(map(_widened, arguments))).signature

    def emit(
        context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: list[ir.Value]
    ) -> ir.Value:
        result = lowered(signature.args)
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, values)

    define_call(function, typer, emit)


def _widened(kind: numba.types.Type) -> numba.types.Type:
    return numba.int64 if isinstance(kind, numba.types.Integer) and kind.signed else kind


def _extreme(compare: Callable[[Any, Any], bool]) -> Callable[..., object]:
    """Return `min` or `max` of several numbers, for compiled code."""

    def typer(*arguments: numba.types.Type) -> Signature:
        kind = registry.cpu_target.typing_context.unify_types(*map(_widened, arguments))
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
_SCALAR_BUILTINS = {"min": _extreme(operator.lt), "max": _extreme(operator.gt), "int": lambda: None}
define_call(
    _SCALAR_BUILTINS["int"], lambda _kind: numba.int64(numba.int64), lambda *call: call[-1][0]
)


class _KernelLibrary(codegen.JITCodeLibrary):
    """One kernel's code, which never runs by itself."""

    def _optimize_functions(self, module: binding.ModuleRef) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True


class _EntryLibrary(_KernelLibrary):
    """An entry point's code, with a private copy of every kernel that it needs."""

    def finalize(self) -> None:
        # The linker drops a function that nothing has called yet, so each comes after its callers.
        found: list[codegen.CodeLibrary] = []
        _add_callees(self, found)
        self._linking_libraries = found[::-1]
        codegen.JITCodeLibrary.finalize(self)

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.linkage == binding.Linkage.linkonce_odr:
                function.linkage = binding.Linkage.internal
        tuning = binding.create_pipeline_tuning_options(speed_level=int(numba.config.OPT))
        tuning.loop_vectorization = True
        passes = binding.create_pass_builder(self._codegen._tm, tuning)
        passes.getModulePassManager().run(self._final_module, passes)


def _add_callees(library: codegen.CodeLibrary, found: list[codegen.CodeLibrary]) -> None:
    """Append each library that this one needs, after all that it needs in turn."""
    for callee in library._linking_libraries if isinstance(library, _KernelLibrary) else ():
        if callee not in found:
            _add_callees(callee, found)
            found.append(callee)


class EntryCompiler(compiler.Compiler):
    """Numba's pipeline, with the library of an entry point."""

    def __init__(self, typing: object, target: BaseContext, _library: None, *rest: Any) -> None:
        library = _EntryLibrary(target.codegen(), "entry point")
        library.enable_object_caching()
        super().__init__(typing, target, library, *rest)
