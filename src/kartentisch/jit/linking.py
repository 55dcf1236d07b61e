"""How kernels become machine code: each is lowered once, and optimized only inside entry points.

Numba's own way optimizes every function and emits machine code for it, and then does both again in
each caller. It also compiles a function anew for each width of its integer arguments.
"""

from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any

import numba
from llvmlite import binding, ir
from numba.core import codegen, compiler, compiler_machinery, registry, typed_passes
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.calls import SCALAR_BUILTINS, define_call, widened

# Nothing allocates, so reference counts would be waste. Nothing divides by zero.
OPTIONS = {"_nrt": False, "error_model": "numpy"}


def define_kernel(function: Callable[..., object], *, inline: bool) -> None:
    """Let compiled code call this function. Its integer arguments are all widened to 64 bits."""

    @cache
    def lowered(arguments: tuple[numba.types.Type, ...]) -> compiler.CompileResult:
        target, flags = registry.cpu_target, compiler.Flags()
        target.options.parse_as_flags(flags, OPTIONS | {"nopython": True})
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.forceinline = inline
        source = FunctionType(function.__code__, function.__globals__ | SCALAR_BUILTINS)
        source.__qualname__ = function.__qualname__
        library = _KernelLibrary(target.target_context.codegen(), function.__name__)
        contexts = target.typing_context, target.target_context
        pipeline = _KernelCompiler(*contexts, library, arguments, None, flags, {})
        return pipeline.compile_extra(source)

    def typer(*arguments: numba.types.Type) -> Signature:
        return lowered(tuple(map(widened, arguments))).signature

    def emit(
        context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: list[ir.Value]
    ) -> ir.Value:
        result = lowered(signature.args)
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, values)

    define_call(function, typer, emit)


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
        tuning.loop_vectorization = False  # The loops are so short that vectors would slow them.
        passes = binding.create_pass_builder(self._codegen._tm, tuning)
        passes.getModulePassManager().run(self._final_module, passes)


def _add_callees(library: codegen.CodeLibrary, found: list[codegen.CodeLibrary]) -> None:
    """Append each library that this one needs, after all that it needs in turn."""
    for callee in library._linking_libraries if isinstance(library, _KernelLibrary) else ():
        if callee not in found:
            _add_callees(callee, found)
            found.append(callee)


@compiler_machinery.register_pass(mutates_CFG=False, analysis_only=False)
class _UnsignedIndexes(compiler_machinery.LoweringPass):
    """Takes each computed index to be 0 or more, which spares every access a test of its sign."""

    _name = "kartentisch_unsigned_indexes"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for step, signature in [*state.calltypes.items()]:
            if isinstance(step, numba.core.ir.SetItem) or getattr(step, "op", "") == "getitem":
                array, index, *value = signature.args
                if isinstance(array, numba.types.Array) and isinstance(index, numba.types.Integer):
                    unsigned = signature.replace(args=(array, numba.uintp, *value))
                    state.calltypes.update({step: unsigned})
        return True


class _KernelCompiler(compiler.CompilerBase):
    def define_pipelines(self) -> list[compiler_machinery.PassManager]:
        passes = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.add_pass_after(_UnsignedIndexes, typed_passes.IRLegalization)
        passes.finalize()
        return [passes]


class EntryCompiler(_KernelCompiler):
    """The same pipeline, with the library of an entry point."""

    def __init__(self, typing: object, target: BaseContext, _library: None, *rest: Any) -> None:
        library = _EntryLibrary(target.codegen(), "entry point")
        library.enable_object_caching()
        super().__init__(typing, target, library, *rest)
