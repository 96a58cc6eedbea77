import { spawn } from "node:child_process";
import { connect } from "node:net";
import { BUILD_HEADER } from "../../protocol/pages.ts";
import { serve } from "../commands/serve.ts";
import { ownDatabase } from "../data-folder.ts";
import { refuseBesidePackage } from "./service.ts";

/** Where another program has the usual port, the next free one is taken. */
const PORTS_TRIED = 10;
const PATIENCE_MS = 5000;

const NEW_HOUSE = "This is a new, empty house. If you already have one, restore its backup on the first page.";

interface AppOptions {
  readonly port: number;
  readonly isPortChosen: boolean;
  readonly db: string | undefined;
}

export async function openApp({ port: first, isPortChosen, db }: AppOptions): Promise<void> {
  const ports = Array.from({ length: isPortChosen ? 1 : PORTS_TRIED }, (_, step) => first + step);
  for (const port of ports) {
    if (!(await isTaken(port))) return start(port, db);
    if (!(await isPinfall(port))) continue;
    console.log(`Pinfall is already running at http://localhost:${port}`);
    return openBrowser(`http://localhost:${port}`);
  }
  // The server says what to do about a port that is in use.
  return start(first, db);
}

async function start(port: number, db: string | undefined): Promise<void> {
  if (db === undefined) refuseBesidePackage("It is not running. `sudo systemctl start pinfall` starts it.");
  let isOpen = false;
  function openOnce(url: string): void {
    if (!isOpen) openBrowser(url);
    isOpen = true;
  }
  const flags = { port, db: db ?? ownDatabase(), logLevel: "warn", offerBackup: true } as const;
  const server = await serve(flags, { newHouse: NEW_HOUSE, onOffer: openOnce });
  // Closing the window is how most people stop it.
  process.on("SIGHUP", () => void server.close());
  console.log("Keep this window open while you use Pinfall. Closing it stops the server, and loses nothing.");
  // A browser keeps its sign-in under the name of the host, so that is the same whatever the server listens on.
  openOnce(`http://localhost:${new URL(server.url).port}`);
}

function isTaken(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return new Promise<boolean>((resolve) => {
    socket.on("connect", () => resolve(true)).on("error", () => resolve(false));
  }).finally(() => socket.destroy());
}

function isPinfall(port: number): Promise<boolean> {
  const request = { method: "HEAD", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) } as const;
  return fetch(`http://127.0.0.1:${port}/`, request).then(
    ({ headers }) => headers.has(BUILD_HEADER),
    () => false,
  );
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer.exe" };

function openBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log(`Open ${url} in a browser.`))
    .unref();
}
