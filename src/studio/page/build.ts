// Bundles the page into dist/, which is committed so that cargo alone builds the product.
// The same sources and lock file give the same bytes.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const read = (path: string) => readFileSync(path, "utf8");

await build({
  entryPoints: [
    { in: "src/main.tsx", out: "studio" },
    { in: "src/styles/index.css", out: "studio" },
  ],
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
  legalComments: "none",
  banner: { js: "/* Holds three.js and Preact, under the MIT licence: see licenses.txt. */" },
});

const bundled = Object.keys(JSON.parse(read("package.json")).dependencies);
const licenses = bundled.map((name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`)}`);
writeFileSync("dist/licenses.txt", licenses.join("\n\n"));
