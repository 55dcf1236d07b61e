"""The same kernels as WebAssembly: `build` makes it here, and `prebuilt` calls it in a browser."""
