import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { finished } from "node:stream";
import { BackupFolder } from "../house/backups/folder.ts";
import { newestSoundBackup, type SoundBackup, type Trouble, troubleWith } from "../house/backups/newest-sound.ts";
import { withPrepared } from "../house/backups/prepared.ts";
import { restoreAnyhow, setAside } from "../house/backups/restore.ts";
import { readAsItIs } from "../house/open.ts";
import { BUILD_HEADER } from "../protocol/pages.ts";
import { holdingsInWords } from "../reports/holdings.ts";
import { escaped } from "../reports/writers/html.ts";

interface Rescue {
  readonly db: string;
  readonly port: number;
  readonly backups: string | undefined;
  /** Hears where the page is. */
  onOffer(url: string): void;
}

interface Choice {
  readonly label: string;
  /** Only the page knows it, so no other site can make the choice. */
  readonly path: string;
  /** Gives the sentences that say what was done. */
  make(): Promise<string[]>;
}

/**
 * If the database is damaged, or has gone and left backups, a page on this computer says so and offers the newest sound backup, in place of the server.
 * It resolves, with the port that it had, once the owner has chosen.
 */
export async function offerBackupIfNeeded({ db, port, backups, onOffer }: Rescue): Promise<number> {
  const trouble = await troubleWith(db);
  if (!trouble) return port;
  const location = resolve(db);
  const backup = await newestSoundBackup(location, backups);
  if (trouble === "missing" && !backup) return port;
  const situation = [
    `Pinfall's database, ${location}, is ${trouble}.`,
    ...offerOf(backup, new BackupFolder(location, backups)),
    trouble === "damaged" ? "The damaged file is kept." : "If you have moved the file, close Pinfall and put it back.",
  ];
  const choices = choicesFor(location, trouble, backup);
  let isChoosing = false;

  const server = createServer(async ({ method, url, headers }, response) => {
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host ?? "")) return void response.writeHead(403).end();
    const choice = choices.find(({ path }) => method === "POST" && path === url);
    if (!choice || isChoosing) return send(response, 503, page("Pinfall needs your help", situation, choices));
    isChoosing = true;
    try {
      send(response, 200, page("Pinfall is starting", await choice.make(), []), () =>
        server.close().closeAllConnections(),
      );
    } catch (error) {
      isChoosing = false;
      send(response, 503, page("That did not work", [(error as Error).message], choices));
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const taken = (server.address() as AddressInfo).port;
  onOffer(`http://localhost:${taken}`);
  await once(server, "close");
  return taken;
}

function offerOf(backup: SoundBackup | undefined, { path }: BackupFolder): string[] {
  if (!backup)
    return [
      `There is no sound backup in ${path}. If you have one elsewhere, start a new house, and restore it on the first page.`,
    ];
  const when = new Date(backup.madeAt).toLocaleString(undefined, { dateStyle: "full", timeStyle: "short" });
  return [
    `The newest sound backup was made on ${when}, and holds ${holdingsInWords(backup.holds)}.`,
    "Restoring it takes everything back to that time, the keys and the staff too.",
  ];
}

function choicesFor(location: string, trouble: Trouble, backup: SoundBackup | undefined): Choice[] {
  const choice = (label: string, make: Choice["make"]): Choice => ({ label, path: `/${randomUUID()}`, make });
  const keptAt = (path: string): string => `The damaged file is kept at ${path}`;
  async function restore({ path }: SoundBackup): Promise<string[]> {
    const { kept } = await withPrepared(path, path, (prepared) => restoreAnyhow(location, prepared));
    return kept ? ["The backup is restored.", keptAt(kept)] : ["The backup is restored."];
  }
  async function goOn(): Promise<string[]> {
    await readAsItIs(location, async () => {});
    return ["Some scores may not open, and no backup can be made. You will be asked again at the next start."];
  }
  const restoring = backup ? [choice("Restore this backup", () => restore(backup))] : [];
  if (trouble === "missing")
    return [...restoring, choice("Start a new house", async () => ["The backups are still under Settings."])];
  const instead = restoring[0] ?? choice("Start a new house", async () => [keptAt(await setAside(location))]);
  return [instead, choice("Try the damaged one for now", goOn)];
}

const STYLE = `body { max-width: 38rem; margin: 3rem auto; padding: 0 1rem; font: 1.1rem/1.5 system-ui; overflow-wrap: anywhere }
  button { margin-top: 0.75rem; padding: 0.6rem 1rem; font: inherit } form:first-of-type button { font-weight: 700 }`;

function page(title: string, sentences: readonly string[], choices: readonly Choice[]): string {
  const buttons = choices.map(
    ({ label, path }) => `<form method="post" action="${path}"><button>${label}</button></form>`,
  );
  // With nothing left to choose, the server is about to take this page's place.
  const onward = '<meta http-equiv="refresh" content="6; url=/"><p><a href="/">Open Pinfall</a></p>';
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>${title}</title><style>${STYLE}</style><h1>${title}</h1>${sentences.map((text) => `<p>${escaped(text)}</p>`).join("")}
${buttons.join("") || onward}</html>`;
}

function send(response: ServerResponse, status: number, html: string, onSent?: () => void): void {
  if (onSent) finished(response, onSent);
  response.writeHead(status, {
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-store",
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    // By this a second `pinfall app` knows that the port is Pinfall's.
    [BUILD_HEADER]: "rescue",
  });
  response.end(html);
}
