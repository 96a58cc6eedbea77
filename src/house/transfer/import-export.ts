import type Type from "typebox";
import { Compile } from "typebox/compile";
import type { Bytes } from "../../files/bytes.ts";
import { FileError } from "../../files/errors.ts";
import { readLines } from "../../files/lines.ts";
import { MAX_BODY_BYTES } from "../../protocol/limits.ts";
import { HouseError } from "../errors.ts";
import { gameLog } from "../games/game-log.ts";
import { keyLog } from "../keys/keys.ts";
import type { Bulk } from "../ledger/bulk.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind } from "../ledger/log.ts";
import { EntryLine, FORMAT_VERSION, Footer, Header, LOGS } from "./format.ts";
import type { ImportReport } from "./report.ts";

interface Entry extends Type.Static<typeof EntryLine> {
  readonly line: number;
  readonly log: LogKind<unknown, unknown>;
}

const damaged = (reason: string, line?: number): FileError =>
  new FileError("bad-row", `${reason}. Nothing was imported.`, line);

/** An export keeps its ids, so it goes into an empty house. Into one that already has all of it, it adds nothing. */
export async function importExport(bulk: Bulk, bytes: Bytes): Promise<ImportReport> {
  const reader = new ExportReader();
  // Keys that the empty house has made for itself stay in force, and the export's are passed over.
  const hasKeys = (await bulk.reader.entries(keyLog.name, [1])).length > 0;
  let games = 0;
  for await (const lines of readLines(bytes, 4 * MAX_BODY_BYTES)) {
    const entries = lines
      .flatMap(({ line, text }) => reader.read(line, text) ?? [])
      .filter(({ log }) => !hasKeys || log !== keyLog);
    games += entries.filter(({ log, version }) => log === gameLog && version === 1).length;
    if (!bulk.wasEmpty) await checkAlreadyThere(bulk, entries);
    else {
      await bulk.step(async (draft) => {
        for (const entry of entries) await restore(draft, entry);
      });
    }
  }
  const ids = reader.finish();
  if (!bulk.wasEmpty) return { added: 0, alreadyThere: games };
  await bulk.step((draft) => draft.useUp(ids));
  return { added: games, alreadyThere: 0 };
}

async function restore(draft: Draft, { log, id, version, at, event, line }: Entry): Promise<void> {
  const before = version === 1 ? null : await draft.get(log, id);
  try {
    const after = draft.restore(log, id, before, event, Date.parse(at));
    log.lists(after.state);
    log.verify?.(after.state);
  } catch (error) {
    throw damaged(`this cannot have happened in ${log.name} ${id} (${(error as Error).message})`, line);
  }
}

async function checkAlreadyThere({ reader }: Bulk, entries: readonly Entry[]): Promise<void> {
  for (const { kind } of LOGS) {
    const wanted = entries.filter(({ log }) => log === kind);
    const stored = await reader.entries(kind.name, [...new Set(wanted.map(({ id }) => id))]);
    const present = new Set(stored.map(({ id, version, at }) => `${id} ${version} ${at}`));
    if (wanted.every(({ id, version, at }) => present.has(`${id} ${version} ${Date.parse(at)}`))) continue;
    throw new HouseError(
      "import-refused",
      "An export keeps its ids, so it needs an empty database. To add its games to this one, export them with --csv.",
    );
  }
}

/** Checks an export line by line: its header, each entry's shape and place, and that its end is there. */
class ExportReader {
  readonly #is = { header: Compile(Header), entry: Compile(EntryLine), footer: Compile(Footer) };
  readonly #logs = new Map(
    LOGS.map(({ kind, events }) => [kind.name, { log: kind, events: Compile(events), lastId: 0 }]),
  );
  #ids: Record<string, number> | undefined;
  #last: Entry | undefined;
  #count = 0;
  #ended = false;

  read(line: number, text: string): Entry | undefined {
    if (text.trim() === "") return undefined;
    const value = parse(line, text);
    if (this.#ended) throw damaged("there is more after the export's end", line);
    if (!this.#ids) this.#ids = this.#header(line, value);
    else if (!this.#is.footer.Check(value)) return this.#entry(line, value, this.#ids);
    else if (value.entries === this.#count) this.#ended = true;
    else throw damaged(`the export had ${value.entries} entries, and this file has ${this.#count}`, line);
    return undefined;
  }

  /** The last id used in each sequence. */
  finish(): Record<string, number> {
    if (!this.#ids || !this.#ended) throw damaged("The export is cut short");
    return this.#ids;
  }

  #header(line: number, value: unknown): Record<string, number> {
    if (!this.#is.header.Check(value)) throw damaged("this is JSON, but not a Pinfall export", line);
    if (value.version > FORMAT_VERSION)
      throw damaged(`a newer Pinfall wrote this export (format ${value.version}). Upgrade Pinfall`, line);
    return value.ids;
  }

  #entry(line: number, value: unknown, ids: Record<string, number>): Entry {
    if (!this.#is.entry.Check(value)) throw damaged("this is not an entry of an export", line);
    const { kind, id, version, event } = value;
    const known = this.#logs.get(kind);
    if (!known?.events.Check(event)) throw damaged(`this is not an event of a ${kind}`, line);
    const last = this.#last;
    const follows =
      version === 1 ? id > known.lastId : last?.kind === kind && last.id === id && last.version === version - 1;
    if (!follows || id > (ids[kind] ?? 0)) throw damaged(`version ${version} of ${kind} ${id} is out of place`, line);
    known.lastId = id;
    this.#count++;
    this.#last = { ...value, line, log: known.log };
    return this.#last;
  }
}

function parse(line: number, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged("this line is not JSON, so the export is damaged or cut short", line);
  }
}
