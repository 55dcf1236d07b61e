"""Makes a WebAssembly library of the entry points that some work calls.

Numba compiles the work for this computer, but hardly optimizes it. Its LLVM code is then given
32-bit pointers, optimized for WebAssembly, and linked as a library that Pyodide can load.
"""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numba
from llvmlite import binding as llvm
from numba.core import event

from kartentisch.jit.native import layers
from kartentisch.jit.native.cache import MachineCodeCache
from kartentisch.jit.native.objects import OBJECT
from kartentisch.jit.wasm.prebuilt import Kind, symbol_of
from kartentisch.jit.wasm.wrappers import ADAPTED, SIZED_CALLS, adapters, wrapper

# Numba reads these when it is imported. Its vectors would be made for this computer's processor.
ENVIRONMENT = {
    "NUMBA_OPT": "1",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_BOUNDSCHECK": "0",
    "NUMBA_DISABLE_JIT": "0",
}
TRIPLE = "wasm32-unknown-emscripten"
# Every browser that the page supports has these.
FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
VECTOR_BITS = 128
_SIZED_CALL = re.compile(rf"@({'|'.join(SIZED_CALLS)})\(")


def build_library(work: Callable[[], None], library: Path) -> None:
    """Write the library and its index. The process needs `ENVIRONMENT`, and an empty cache."""
    layers.use_vectors_of(VECTOR_BITS)
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="mvp", features=FEATURES, opt=3, reloc="pic"
    )
    compiled = dict(_entry_points(work))
    module = _parse(str(adapters()), machine)
    for name, result in compiled.items():
        code = _SIZED_CALL.sub(rf"@{ADAPTED}\1(", result.library.get_llvm_str())
        module.link_in(_parse(code, machine))
        module.link_in(_parse(str(wrapper(name, result)), machine))
    for each in (*module.functions, *module.global_variables):
        if not each.is_declaration and each.name not in compiled:
            each.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
    _link(machine.emit_object(module), library)
    index = {name: [*map(_kind, result.signature.args)] for name, result in compiled.items()}
    library.with_suffix(".json").write_text(json.dumps(index))


def _entry_points(work: Callable[[], None]) -> Iterator[tuple[str, Any]]:
    """Yield the name and the compiled result of each entry point that the work calls."""
    with event.install_recorder("numba:compile") as recorder:
        work()
    for dispatcher in dict.fromkeys(each.data["dispatcher"] for _, each in recorder.buffer):
        if isinstance(dispatcher._cache, MachineCodeCache):
            (result,) = dispatcher.overloads.values()  # A library has one version of each.
            yield symbol_of(dispatcher.py_func), result


def _kind(kind: Any) -> Kind:
    types = numba.types
    if isinstance(kind, types.BaseTuple):
        return ["tuple", *map(_kind, kind)]
    if isinstance(kind, types.Array):
        return ["array", kind.dtype.name, kind.ndim]
    names = {
        types.boolean: "int",
        types.int64: "int",
        types.float64: "float",
        numba.typeof(b""): "bytes",
        OBJECT: "object",
    }
    return [names[kind]]


def _parse(text: str, machine: llvm.TargetMachine) -> llvm.ModuleRef:
    module = llvm.parse_assembly(re.sub(r"(?m)^target .*$", "", text))
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    return module


def _link(code: bytes, library: Path) -> None:
    """What the library leaves undefined, Pyodide provides: Python's C API and the C library."""
    unlinked = library.with_suffix(".o")
    unlinked.write_bytes(code)
    options = ["--shared", "--experimental-pic", "--unresolved-symbols=import-dynamic"]
    linker = [sys.executable, "-m", "ziglang", "wasm-ld"]
    subprocess.run([*linker, *options, unlinked, "-o", library], check=True)
    unlinked.unlink()
