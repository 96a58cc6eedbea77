import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { optionsFrom } from "../../server/options.ts";
import { startWith } from "../../server/start.ts";
import { DemoHouse } from "./house.ts";

const LANES = 16;

/** Serves a house in a temporary database until it is interrupted. No setting can point it at a real one. */
export async function runDemo({ port, host }: { readonly port: number; readonly host?: string }): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "pinfall-demo-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stopping.abort());

  const server = await startWith({
    ...optionsFrom({ port, host, lanes: LANES, db: join(folder, "demo.db"), logLevel: "warn" }),
    demo: true,
  });
  try {
    const house = new DemoHouse({ url: server.url, key: server.newKey });
    console.log("Bowling the first weeks of a demo house, which takes a few seconds…");
    await house.prepare();
    console.log(
      `A demo house is at ${server.url}\nIts bowlers are simulated, and it is thrown away when you press Ctrl-C.`,
    );
    for (const url of server.networkUrls) console.log(`Other devices reach it at ${url}`);
    if (server.newKey) console.log(`The desk's key: ${server.newKey}`);
    await house.play(folder, stopping.signal);
  } finally {
    await server.close();
  }
}
