import { hash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { basename, relative } from "node:path";
import { renderGuide } from "./render.mjs";

/** The folder among the built assets that holds the manual's pictures and sample files. */
export const MANUAL_FILES = "manual";

/** The product carries pictures and samples. A link to anything else, such as source code, is shown as plain words. */
const isCarried = (file) => /^(docs|deploy)\//.test(file) && statSync(file, { throwIfNoEntry: false })?.isFile();

/** Lets the pages import a Markdown file as a `Guide`. */
export const manual = {
  name: "manual",
  transform: {
    filter: { id: /\.md$/ },
    handler(markdown, path) {
      const publish = (file) => {
        if (!isCarried(file)) return undefined;
        const source = readFileSync(file);
        const fileName = `assets/${MANUAL_FILES}/${hash("sha256", source).slice(0, 8)}-${basename(file)}`;
        this.emitFile({ type: "asset", fileName, source });
        return `/${fileName}`;
      };
      const guide = renderGuide(relative(".", path).replaceAll("\\", "/"), markdown, publish);
      return { code: `export default ${JSON.stringify(guide)};`, moduleType: "js" };
    },
  },
};
