// This esbuild plugin lets a screen load when it is opened, together with its styles.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { transform } from "esbuild";

/** The page's content security policy allows no inline styles, but it allows adopted sheets. */
const adopt = (css) => `const sheet = new CSSStyleSheet();
sheet.replaceSync(${JSON.stringify(css)});
document.adoptedStyleSheets.push(sheet);`;

export function lazyScreens(main, target) {
  return {
    name: "lazy-screens",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        const file = resolve(resolveDir, path);
        if (kind === "dynamic-import") return { path: file, namespace: "screen" };
        if (kind === "import-statement" && path.endsWith(".css"))
          return { path: file, namespace: "sheet" };
      });
      // esbuild makes a chunk for each set of screens that share a file. If every screen imports
      // the whole first load, that stays one chunk, which compresses better than a dozen.
      build.onLoad({ filter: /./, namespace: "screen" }, ({ path }) => ({
        contents: `import ${JSON.stringify(resolve(main))}; export * from ${JSON.stringify(path)};`,
        resolveDir: ".",
      }));
      build.onLoad({ filter: /./, namespace: "sheet" }, async ({ path }) => {
        const options = { loader: "css", minify: true, target, sourcefile: path };
        return { contents: adopt((await transform(readFileSync(path, "utf8"), options)).code) };
      });
    },
  };
}
