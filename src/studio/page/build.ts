// Bundles the page into dist/, which is committed so that cargo alone builds the product.
// With --check it writes nothing, and fails if dist/ is not what the sources give.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const read = (path: string) => readFileSync(path, "utf8");

const { outputFiles } = await build({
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
  write: false,
});

const bundled = Object.keys(JSON.parse(read("package.json")).dependencies);
const licenses = bundled.map((name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`)}`);
const outputs = [...outputFiles, { path: "dist/licenses.txt", text: licenses.join("\n\n") }];

for (const { path, text } of outputs) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || read(path) !== text) {
    console.error(`${path} is out of date: run \`npm run build\` and commit it`);
    process.exitCode = 1;
  }
}
