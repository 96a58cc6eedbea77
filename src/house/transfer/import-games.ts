import { hash } from "node:crypto";
import type { Game } from "../../bowling/index.ts";
import type { Bytes } from "../../files/bytes.ts";
import { isIsoDate } from "../../files/dates.ts";
import { FileError } from "../../files/errors.ts";
import { readGames } from "../../files/games/read.ts";
import { type GameRecord, hasBalls, type Total } from "../../files/games/record.ts";
import { nameKey } from "../../files/names.ts";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import { bowlerIdFor, nameOfBowler } from "../bowlers/bowlers.ts";
import { totalLog, totalSourceClaim } from "../bowlers/totals.ts";
import { dayOf } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import { sourceClaim, statusOf } from "../games/game-log.ts";
import { startGame } from "../games/lineup.ts";
import { abandonGame, enterGame } from "../games/play.ts";
import type { Bulk } from "../ledger/bulk.ts";
import type { Draft } from "../ledger/draft.ts";
import { GUEST, HeldResults } from "./held-results.ts";
import type { ImportOptions, ImportReport } from "./report.ts";

/** Adds each game of a file under its bowler. Every bad line is reported, and then as a rule nothing is imported. */
export async function importGames(bulk: Bulk, bytes: Bytes, options: ImportOptions): Promise<ImportReport> {
  const { notice, skipBadRows } = options;
  const report = { added: 0, alreadyThere: 0, skipped: 0 };
  const occurrences = new Map<string, number>();
  const held = new HeldResults(bulk.ids());
  let nameless = 0;
  for await (const results of readGames(bytes, { ...options, knownNames: await namesIn(bulk) })) {
    await bulk.step(async (draft) => {
      for (const result of results) {
        const record = result instanceof FileError ? result : (faultIn(result) ?? result);
        if (record instanceof FileError) {
          notice(record.message);
          report.skipped++;
        } else if (report.skipped === 0 || skipBadRows) {
          const isNew = await add(draft, record, sourceOf(record, occurrences), held);
          report[isNew ? "added" : "alreadyThere"]++;
          if (isNew && record.name === null) nameless++;
        }
      }
    });
  }
  if (report.skipped > 0 && !(skipBadRows && occurrences.size > 0)) {
    const lines = report.skipped === 1 ? "that line" : `those ${report.skipped} lines`;
    const otherwise = skipBadRows ? "" : ", or take the rest with --skip-bad-rows";
    throw new HouseError("import-refused", `Nothing was imported. Mend ${lines} and try again${otherwise}.`);
  }
  if (occurrences.size === 0) throw new FileError("unreadable-file", "The file has no games.");
  if (nameless > 0) notice("Games without a name are on nobody's record. --bowler NAME says whose they are.");
  return report;
}

async function namesIn(bulk: Bulk): Promise<string[]> {
  const names: string[] = [];
  await bulk.step(async (draft) => {
    for (const id of await draft.listed("bowlers")) names.push(await nameOfBowler(draft, id));
  });
  return names;
}

function faultIn({ line, name, date, baker = [] }: GameRecord): FileError | undefined {
  if (date !== null && !isIsoDate(date))
    return new FileError("ambiguous-date", `the date "${date}" cannot be told for sure`, line);
  const isBad = (text: string | null): boolean =>
    text !== null && ([...text].length > MAX_NAME_LENGTH || text.includes("\0"));
  if ([name, ...baker].some(isBad))
    return new FileError("bad-cell", `a name is at most ${MAX_NAME_LENGTH} characters of text`, line);
  return undefined;
}

/** A game is known by its bowler, date and balls or total, and by how many just like it came before in the file. */
function sourceOf({ name, date, game }: GameRecord, occurrences: Map<string, number>): string {
  const score = hasBalls(game) ? game.balls.map(({ pins }) => pins) : game.total;
  const digest = digestOf([nameKey(name ?? ""), date, game.rules, score]);
  const occurrence = (occurrences.get(digest) ?? 0) + 1;
  occurrences.set(digest, occurrence);
  return `${digest}.${occurrence}`;
}

const digestOf = (facts: unknown): string =>
  hash("sha256", JSON.stringify(facts), "buffer").toString("base64url", 0, 15);

/** Whether the game was new to the house. Balls take the place of a bare total that they make. */
async function add(draft: Draft, record: GameRecord, source: string, held: HeldResults): Promise<boolean> {
  const { game } = record;
  const same = await held.take(draft, record);
  if ((await draft.holder(hasBalls(game) ? sourceClaim(source) : totalSourceClaim(source))) !== null) return false;
  if (!hasBalls(game)) {
    if (!same) await addTotal(draft, record, game, source);
    return !same;
  }
  if (same && !same.total) return false;
  if (same?.total) draft.erase(totalLog, same.total);
  await addGame(draft, record, game, source);
  return true;
}

async function addGame(draft: Draft, record: GameRecord, game: Game, source: string): Promise<void> {
  const { name, date, baker } = record;
  const bowlerId = await bowlerOf(draft, record);
  const player = bowlerId === null ? { name: name ?? GUEST, baker } : { bowlerId };
  const started = await startGame(draft, { rules: game.rules, date: date ?? undefined, source, players: [player] });
  const entered = enterGame(draft, started, started.state.players[0]?.id ?? 0, game);
  if (statusOf(entered.state) === "playing") abandonGame(draft, entered);
}

async function addTotal(draft: Draft, record: GameRecord, { rules, total }: Total, source: string): Promise<void> {
  const date = record.date ?? dayOf(draft.now);
  // Files that are imported on different days may both have a week 1.
  const series = record.series && digestOf([date, record.series]);
  const bowlerId = await bowlerOf(draft, record);
  draft.create(totalLog, { type: "recorded", bowlerId, rules, date, total, series, source });
}

/** A Baker game is a team's, and on nobody's record. */
async function bowlerOf(draft: Draft, { name, baker }: GameRecord): Promise<number | null> {
  return name === null || baker ? null : bowlerIdFor(draft, name);
}
