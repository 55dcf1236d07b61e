// Bundle the client into the folder that is given.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2];
const licences = ["preact", "@preact/signals", "uqr"].map(
  (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
);

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: { app: "src/main.tsx", style: "src/styles/index.css" },
  bundle: true,
  minify: true,
  target: ["chrome110", "firefox115", "safari16"],
  outdir,
});
cpSync("public", outdir, { recursive: true });
writeFileSync(join(outdir, "licences.txt"), licences.join("\n\n"));

// An open page compares its own build with the server's, and reloads if they differ.
const hash = createHash("sha256");
for (const name of readdirSync(outdir).sort()) hash.update(readFileSync(join(outdir, name)));
const id = hash.digest("hex").slice(0, 16);
const page = join(outdir, "index.html");
writeFileSync(page, readFileSync(page, "utf8").replaceAll("{build}", id));
writeFileSync(join(outdir, "build.txt"), id);
