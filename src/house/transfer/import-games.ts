import { hash } from "node:crypto";
import type { Bytes } from "../../files/bytes.ts";
import { isIsoDate } from "../../files/dates.ts";
import { FileError } from "../../files/errors.ts";
import { readGames } from "../../files/games/read.ts";
import type { GameFileOptions, GameRecord } from "../../files/games/record.ts";
import { nameKey } from "../../files/names.ts";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import { bowlerIdFor } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import { sourceClaim, statusOf } from "../games/game-log.ts";
import { startGame } from "../games/lineup.ts";
import { abandonGame, enterGame } from "../games/play.ts";
import type { Bulk } from "../ledger/bulk.ts";
import type { Draft } from "../ledger/draft.ts";
import type { ImportReport } from "./report.ts";

/** Adds each game of a file under its bowler. Every bad line is reported, and then nothing is imported. */
export async function importGames(bulk: Bulk, bytes: Bytes, options: GameFileOptions): Promise<ImportReport> {
  const report = { added: 0, alreadyThere: 0 };
  const occurrences = new Map<string, number>();
  let faults = 0;
  for await (const results of readGames(bytes, options)) {
    await bulk.step(async (draft) => {
      for (const result of results) {
        const record = result instanceof FileError ? result : (faultIn(result) ?? result);
        if (record instanceof FileError) {
          options.notice(record.message);
          faults++;
        } else if (faults === 0)
          report[(await add(draft, record, sourceOf(record, occurrences))) ? "added" : "alreadyThere"]++;
      }
    });
  }
  if (faults > 0)
    throw new HouseError(
      "import-refused",
      `Nothing was imported. Mend ${faults === 1 ? "that line" : `those ${faults} lines`} and try again.`,
    );
  if (occurrences.size === 0) throw new FileError("unreadable-file", "The file has no games.");
  return report;
}

function faultIn({ line, name, date }: GameRecord): FileError | undefined {
  if (date !== null && !isIsoDate(date))
    return new FileError("ambiguous-date", `the date "${date}" cannot be told for sure`, line);
  if (name !== null && ([...name].length > MAX_NAME_LENGTH || name.includes("\0"))) {
    return new FileError("bad-cell", `a name is at most ${MAX_NAME_LENGTH} characters of text`, line);
  }
  return undefined;
}

/** A game is known by its bowler, date and balls, and by how many just like it came before in the file. */
function sourceOf({ name, date, game }: GameRecord, occurrences: Map<string, number>): string {
  const facts = JSON.stringify([nameKey(name ?? ""), date, game.rules, game.balls.map(({ pins }) => pins)]);
  const digest = hash("sha256", facts, "buffer").toString("base64url", 0, 15);
  const occurrence = (occurrences.get(digest) ?? 0) + 1;
  occurrences.set(digest, occurrence);
  return `${digest}.${occurrence}`;
}

async function add(draft: Draft, { name, date, game }: GameRecord, source: string): Promise<boolean> {
  if ((await draft.holder(sourceClaim(source))) !== null) return false;
  const player = name?.trim() ? { bowlerId: await bowlerIdFor(draft, name) } : { name: "Guest" };
  const started = await startGame(draft, { rules: game.rules, date: date ?? undefined, source, players: [player] });
  const entered = enterGame(draft, started, started.state.players[0]?.id ?? 0, game);
  if (statusOf(entered.state) === "playing") abandonGame(draft, entered);
  return true;
}
