import { hash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { MANUAL_FILES, manual } from "./scripts/manual/plugin.mjs";

/** The server sends these as they are, so it compresses nothing while balls are being bowled. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }) {
    for (const name of readdirSync(join(dir, "assets")).filter((file) => /\.(js|css)$/.test(file))) {
      const path = join(dir, "assets", name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
};

/** Vite bundles only modules, and this must run in a browser that has none. */
const tooOldNotice: Plugin = {
  name: "too-old-notice",
  buildStart() {
    this.emitFile({ type: "asset", name: "too-old.js", source: readFileSync("src/web/old-browsers/too-old.js") });
  },
  transformIndexHtml(_html, { bundle = {} }) {
    const file = Object.keys(bundle).find((name) => name.includes("too-old"));
    return [{ tag: "script", attrs: { defer: true, src: `/${file}` } }];
  },
};

/** Tells the service worker which files make up this build. A lane's console has no need to keep the manual's pictures. */
const serviceWorker: Plugin = {
  name: "service-worker",
  writeBundle({ dir = "" }) {
    const names = readdirSync(join(dir, "assets")).filter((name) => !name.endsWith(".gz") && name !== MANUAL_FILES);
    const assets = JSON.stringify(names.map((name) => `/assets/${name}`));
    const constants = `const ASSETS = ${assets};\nconst CACHE = "pinfall-${hash("sha256", assets).slice(0, 12)}";\n`;
    const source = readFileSync(new URL("src/web/console/service-worker.js", import.meta.url), "utf8");
    writeFileSync(join(dir, "service-worker.js"), constants + source);
  },
};

/** These fields of an operation are for the server and the API's reference, and the client reads none of them. */
const SERVERS_FIELDS = /^ +(name|summary|role|reply|status|etag|ifMatch|confirm): .+,$|^ +tag,$/gm;

const onlyClientsFields: Plugin = {
  name: "only-clients-fields",
  enforce: "pre",
  transform: (code, id) => (id.includes("/src/protocol/operations/") ? code.replace(SERVERS_FIELDS, "") : null),
};

export default defineConfig({
  root: "src/web",
  plugins: [manual, onlyClientsFields, tooOldNotice, serviceWorker, precompress],
  build: {
    // Houses hang old televisions and tablets. test/old-browsers.test.ts holds the built files to these.
    target: ["chrome85", "safari15"],
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    // A browser that cannot preload a module loads it a moment later, and the lanes' scripts have no room to spare.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Importing the scorer's index must not bring the forecasts into the lane's script.
      treeshake: { moduleSideEffects: (id) => !id.includes("/src/bowling/") },
      // A dozen tiny files compress badly and cost a request each, so what draws a live sheet travels together,
      // and so does what fills it in.
      output: {
        codeSplitting: {
          groups: [
            { name: "start", tags: ["$initial"] },
            {
              name: "live-sheet",
              test: /src[\\/](web[\\/](data|sheet)[\\/]|bowling[\\/]leaves)|(use-awake|use-forecasts|celebration)\.tsx?$/,
            },
            { name: "keys", test: /src[\\/]web[\\/](entry[\\/]correction|console[\\/]waiting)/ },
            { name: "forms", test: /src[\\/]web[\\/](entry[\\/]|app[\\/]sign-in)/ },
          ],
        },
      },
    },
    license: { fileName: "licenses.md" },
  },
});
