// Bundle the client into the folder that is given.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { glyphs } from "./glyphs.js";
import { lazyScreens } from "./lazy-screens.js";

const outdir = process.argv[2];
// All dependencies but the two tools of the build are in the bundle.
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const licences = Object.keys(dependencies)
  .filter((name) => !["esbuild", "opentype.js"].includes(name))
  .map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);

// Each folder in src/messages is a catalogue, and its name is the language's tag.
const languages = readdirSync("src/messages", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const main = "src/app/main.tsx";
// The page names these to an older browser, which it knows by the features that base.css asks for.
const oldestBrowsers = ["Safari 17", "Chrome 117", "Firefox 125"];
const target = oldestBrowsers.map((name) => name.toLowerCase().replace(" ", ""));

// A static host sends no policy, so the site's page has its own.
const SITE_HEAD = `<meta http-equiv="content-security-policy" content="default-src 'self'; \
img-src 'self' data:; base-uri 'none'; form-action 'none'">
    <meta name="referrer" content="no-referrer">
    <meta name="site" content="{manifest}">
    `;

const anyBrowser = (_, tag) =>
  new Intl.ListFormat(tag, { type: "disjunction" }).format(oldestBrowsers);
const GLYPHS = JSON.stringify(glyphs(200));

/** Write the page's files. Return its build's id, and the chunk that holds the first load's code. */
async function bundlePage(folder, isSite) {
  const { metafile } = await build({
    entryPoints: { app: main, style: "src/app/style.css" },
    define: { LANGUAGES: JSON.stringify(languages.sort()), GLYPHS, SITE: String(isSite) },
    loader: { ".woff2": "file", ".svg": "file" },
    bundle: true,
    minify: true,
    format: "esm",
    splitting: true,
    plugins: [lazyScreens(main, target)],
    metafile: true,
    target,
    outdir: folder,
  });
  // The entry point only imports one chunk, which holds all the code of the first load.
  const entry = Object.values(metafile.outputs).find((output) => output.entryPoint === main);
  if (entry.imports.length !== 1) throw new Error("the first load's code must be one chunk");
  const chunk = basename(entry.imports[0].path);
  // On Windows, cpSync copies nothing into a path with an umlaut (nodejs/node#61878).
  for (const name of readdirSync("public")) copyFileSync(join("public", name), join(folder, name));
  writeFileSync(join(folder, "licences.txt"), licences.join("\n\n"));

  // An open page compares its own build with the server's, and reloads if they differ.
  const hash = createHash("sha256");
  for (const name of readdirSync(folder).sort()) hash.update(readFileSync(join(folder, name)));
  const id = hash.digest("hex").slice(0, 16);
  const page = join(folder, "index.html");
  let html = readFileSync(page, "utf8").replace(/{browsers:([\w-]+)}/g, anyBrowser);
  if (isSite) html = html.replace("{address}", "").replace("<title>", `${SITE_HEAD}<title>`);
  writeFileSync(page, html.replaceAll("{build}", id).replace("{chunk}", chunk));
  writeFileSync(join(folder, "build.txt"), id);
  return [id, chunk];
}

rmSync(outdir, { recursive: true, force: true });
const [id, chunk] = await bundlePage(outdir, false);
// The service worker stores what the first load needs, under the addresses that the page uses.
const shown = readdirSync(outdir).filter((name) => /\.(svg|woff2|webmanifest)$/.test(name));
await build({
  entryPoints: ["service-worker.js"],
  define: {
    BUILD: JSON.stringify(id),
    FILES: JSON.stringify([`app.js?${id}`, chunk, `style.css?${id}`, ...shown]),
  },
  minify: true,
  outdir,
});

// `kartentisch site` adds Python to this second bundle.
const site = { outdir: join(outdir, "site"), bundle: true, minify: true, target };
const workers = ["tables", "search"].map((name) => `src/net/site/${name}-worker.ts`);
await build({ ...site, entryPoints: workers, format: "esm" });
await build({ ...site, entryPoints: { "service-worker": "site-service-worker.js" } });
await bundlePage(site.outdir, true);
