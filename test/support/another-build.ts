import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { launch } from "./product.ts";
import { scratch } from "./scratch.ts";

/** Serves from a copy of the built product, to whose code `addition` has been added. */
export async function serveCopy(addition, { db, port = "0" }) {
  const root = scratch("product");
  for (const name of ["dist", "package.json"]) cpSync(name, join(root, name), { recursive: true });
  symlinkSync(join(process.cwd(), "node_modules"), join(root, "node_modules"));
  appendFileSync(join(root, "dist/house/games/view.js"), addition);
  return launch([process.execPath, join(root, "dist/cli/main.js"), "serve", "--port", port, "--db", db]);
}
