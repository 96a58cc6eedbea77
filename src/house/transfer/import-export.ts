import type Type from "typebox";
import { Compile } from "typebox/compile";
import type { Bytes } from "../../files/bytes.ts";
import { FileError, type Notice } from "../../files/errors.ts";
import type { Entry } from "../../store/store.ts";
import { totalLog } from "../bowlers/totals.ts";
import { HouseError } from "../errors.ts";
import { gameLog } from "../games/game-log.ts";
import { type KeyRing, keyLog } from "../keys/keys.ts";
import { KINDS } from "../kinds.ts";
import { signed } from "../ledger/authors.ts";
import type { Bulk } from "../ledger/bulk.ts";
import { foldInSlices } from "../ledger/cache.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind } from "../ledger/log.ts";
import { screensLog } from "../settings/screens.ts";
import { settingsLog } from "../settings/settings-log.ts";
import { upgradeFrom } from "../upgrade.ts";
import { exportLines } from "./export-lines.ts";
import { EntryLine, FORMAT_VERSION, Footer, Header } from "./format.ts";
import { joinStaff } from "./import-keys.ts";
import type { ImportReport } from "./report.ts";

/** All the entries of one log, and the line at which they begin. */
interface ExportedLog {
  readonly kind: LogKind<unknown, unknown>;
  readonly id: number;
  readonly line: number;
  readonly entries: Entry[];
}

const damaged = (reason: string, line?: number): FileError =>
  new FileError("bad-row", `${reason}. Nothing was imported.`, line);

/** An export keeps its ids, so it goes into an empty house. Into one that already has all of it, it adds nothing. */
export async function importExport(bulk: Bulk, bytes: Bytes, notice: Notice = () => {}): Promise<ImportReport> {
  const reader = new ExportReader();
  // Keys that the empty house has made for itself stay in force, so the export's are set aside.
  const hasKeys = (await bulk.reader.entries(keyLog.name, [1])).length > 0;
  let setAside: KeyRing | undefined;
  let games = 0;
  for await (const lines of exportLines(bytes)) {
    for (const { line, text } of lines) reader.read(line, text);
    const whole = reader.takeWholeLogs();
    const keys = whole.find(({ kind }) => hasKeys && kind === keyLog);
    if (keys) setAside = (await foldInSlices(keyLog, keys.entries))?.state;
    const logs = whole.filter((log) => log !== keys);
    if (logs.length === 0) continue;
    games += logs.filter(isKeptGame).length;
    if (bulk.wasEmpty) await makeWayFor(logs, bulk);
    if (bulk.wasEmpty) await bulk.step((draft) => restore(draft, logs));
    else await checkAlreadyThere(bulk, logs);
  }
  const { ids, version } = reader.finish();
  if (!bulk.wasEmpty) return { added: 0, alreadyThere: games };
  await bulk.step((draft) => draft.useUp(ids));
  await bulk.step((draft) => setAside && joinStaff(draft, setAside, notice));
  await upgradeFrom(bulk, version);
  return { added: games, alreadyThere: 0 };
}

/** The export's games were bowled on its own lanes, so its settings take the place of those of a house just set up. */
async function makeWayFor(logs: readonly ExportedLog[], bulk: Bulk): Promise<void> {
  for (const { kind, id } of logs.filter(({ kind }) => kind === settingsLog || kind === screensLog)) {
    await bulk.step(async (draft) => {
      const own = await draft.get(kind, id);
      if (own) draft.erase(kind, own);
    });
  }
}

/** What is in the bin comes along, and is not counted. */
function isKeptGame({ kind, entries }: ExportedLog): boolean {
  if (kind !== gameLog && kind !== totalLog) return false;
  const last = JSON.parse((entries.at(-1) as Entry).event) as { type: string };
  return last.type !== "binned";
}

/** Rejects unless an import would find the export whole. */
export async function checkExport(bytes: Bytes): Promise<void> {
  const reader = new ExportReader();
  for await (const lines of exportLines(bytes)) {
    for (const { line, text } of lines) reader.read(line, text);
    reader.takeWholeLogs();
  }
  reader.finish();
}

function restore(draft: Draft, logs: readonly ExportedLog[]): void {
  for (const { kind, id, line, entries } of logs) {
    try {
      draft.restore(kind, entries);
    } catch (error) {
      throw damaged(`this cannot have happened in ${kind.name} ${id} (${(error as Error).message})`, line);
    }
  }
}

async function checkAlreadyThere({ reader }: Bulk, logs: readonly ExportedLog[]): Promise<void> {
  for (const { kind, id, entries } of logs) {
    const stored = await reader.entries(kind.name, [id]);
    if (entries.every(({ at }, index) => stored[index]?.at === at)) continue;
    throw new HouseError(
      "import-refused",
      "An export keeps its ids, so it needs an empty database. To add its games to this one, export them with --csv.",
    );
  }
}

/** Checks an export line by line: its header, each entry's shape and place, and that its end is there. */
class ExportReader {
  readonly #is = { header: Compile(Header), entry: Compile(EntryLine), footer: Compile(Footer) };
  readonly #kinds = new Map(KINDS.map(({ kind, events }) => [kind.name, { kind, events: Compile(events), lastId: 0 }]));
  readonly #logs: ExportedLog[] = [];
  #header: Type.Static<typeof Header> | undefined;
  #count = 0;
  #ended = false;

  read(line: number, text: string): void {
    if (text.trim() === "") return;
    const value = parse(line, text);
    if (this.#ended) throw damaged("there is more after the export's end", line);
    if (!this.#header) this.#readHeader(line, value);
    else if (!this.#is.footer.Check(value)) this.#readEntry(line, value, this.#header.ids);
    else if (value.entries === this.#count) this.#ended = true;
    else throw damaged(`the export had ${value.entries} entries, and this file has ${this.#count}`, line);
  }

  /** The logs read since the last call, but for the one that the next line may continue. */
  takeWholeLogs(): ExportedLog[] {
    return this.#logs.splice(0, this.#ended ? this.#logs.length : this.#logs.length - 1);
  }

  finish(): Type.Static<typeof Header> {
    if (!this.#header || !this.#ended) throw damaged("The export is cut short");
    return this.#header;
  }

  #readHeader(line: number, value: unknown): void {
    if (!this.#is.header.Check(value)) throw damaged("this is JSON, but not a Pinfall export", line);
    if (value.version > FORMAT_VERSION)
      throw damaged(`a newer Pinfall wrote this export (format ${value.version}). Upgrade Pinfall`, line);
    this.#header = value;
  }

  #readEntry(line: number, value: unknown, lastIds: Record<string, number>): void {
    if (!this.#is.entry.Check(value)) throw damaged("this is not an entry of an export", line);
    const { kind, id, version, at, madeBy, event } = value;
    const known = this.#kinds.get(kind);
    if (!known?.events.Check(event)) throw damaged(`this is not an event of a ${kind}`, line);
    if (id > known.lastId && id <= (lastIds[kind] ?? 0)) {
      this.#logs.push({ kind: known.kind, id, line, entries: [] });
      known.lastId = id;
    }
    const log = this.#logs.at(-1);
    if (log?.kind !== known.kind || log.id !== id || version !== log.entries.length + 1)
      throw damaged(`version ${version} of ${kind} ${id} is out of place`, line);
    log.entries.push({ kind, id, version, at: Date.parse(at), event: signed(JSON.stringify(event), madeBy) });
    this.#count++;
  }
}

function parse(line: number, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged("this line is not JSON, so the export is damaged or cut short", line);
  }
}
