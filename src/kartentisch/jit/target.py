"""Where compiled code comes from. A browser has no compiler, and loads what the site brings."""

import sys

if sys.platform == "emscripten":
    from kartentisch.jit.wasm import prebuilt as target
else:
    from kartentisch.jit import native as target

__all__ = ["target"]
