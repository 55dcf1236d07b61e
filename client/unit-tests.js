// Bundle each `*.test.js` in src, and run it with Node's test runner. Arguments choose among them.
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = "node_modules/.tests";
const wanted = process.argv.slice(2);
const entryPoints = readdirSync("src", { recursive: true })
  .filter((name) => name.endsWith(".test.js"))
  .filter((name) => !wanted.length || wanted.some((part) => name.includes(part)))
  .map((name) => join("src", name));

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints,
  inject: ["unit-test-globals.js"],
  define: { LANGUAGES: '["de", "en"]', SITE: "false", GLYPHS: "{}" },
  loader: { ".css": "empty", ".svg": "dataurl" },
  bundle: true,
  platform: "node",
  format: "esm",
  sourcemap: "inline",
  outExtension: { ".js": ".mjs" },
  metafile: true,
  outdir,
});
let status = 0;
// `node --test` passes over node_modules, but each file runs its own tests.
for (const file of Object.keys(metafile.outputs)) {
  const options = ["--enable-source-maps", "--no-warnings", "--test-reporter=dot", file];
  if (spawnSync(process.execPath, options, { stdio: "inherit" }).status !== 0) status = 1;
}
process.exit(status);
