import { counted } from "../../reports/words.ts";
import { deleteGame } from "../bin/games.ts";
import { deleteTotal } from "../bin/totals.ts";
import { bowlerLog } from "../bowlers/bowlers.ts";
import { deleteBowler, whyBowlerIsNeeded } from "../bowlers/delete.ts";
import { totalLists, totalLog, totalSourceClaim } from "../bowlers/totals.ts";
import { gameLists, gameLog } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import { type Ledger, madeBy } from "../ledger/ledger.ts";
import type { Snapshot, Source } from "../ledger/log.ts";
import { type Replacement, uploadLog } from "./upload-log.ts";
import { findUpload } from "./uploads.ts";

// An upload may have 50,000 games, so it is taken back in many small commits, and no lane waits. It stays listed until
// the last of them, so one that breaks off can be taken back again.

const LOGS_PER_COMMIT = 50;

/** Says what taking an upload back would remove. */
export async function putUploadAtStake(draft: Draft, id: number): Promise<void> {
  const { name, games, registered } = (await findUpload(draft, id)).state;
  draft.putAtStake(`This removes the ${counted(games, "game")} that ${name ?? `upload ${id}`} added.`);
  if (registered.length > 0)
    draft.putAtStake(`It registered ${counted(registered.length, "bowler")}. Any who has nothing else goes too.`);
}

export async function takeBack(ledger: Ledger, id: number, author?: string): Promise<void> {
  async function inParts(ids: readonly number[], remove: (draft: Draft, id: number) => Promise<void>): Promise<void> {
    for (let first = 0; first < ids.length; first += LOGS_PER_COMMIT) {
      await ledger.write(
        madeBy(author, async (draft) => {
          for (const each of ids.slice(first, first + LOGS_PER_COMMIT)) await remove(draft, each);
        }),
      );
    }
  }

  // It goes round again if games were still being added meanwhile.
  for (;;) {
    const committed = await ledger.read();
    const upload = await committed.get(uploadLog, id);
    if (!upload) return;
    const replaced = new Map(upload.state.replaced.map(({ gameId, total }) => [gameId, total]));
    await inParts(await committed.listed(gameLists.upload(id)), (draft, game) =>
      removeGame(draft, game, replaced.get(game)),
    );
    await inParts(await committed.listed(totalLists.upload(id)), removeTotal);
    await inParts(upload.state.registered, removeBowler);
    await ledger.write(async (draft) => {
      if ((await draft.get(uploadLog, id))?.version === upload.version && !(await hasGames(draft, id)))
        draft.erase(uploadLog, upload);
    });
  }
}

async function hasGames(source: Source, id: number): Promise<boolean> {
  return (await source.listed(gameLists.upload(id))).length + (await source.listed(totalLists.upload(id))).length > 0;
}

/** What is as the file had it is erased. What somebody has worked on since goes to the bin. */
const isAsUploaded = ({ createdAt, changedAt }: Snapshot<unknown>): boolean => changedAt === createdAt;

async function removeGame(draft: Draft, id: number, replaced: Replacement["total"] | undefined): Promise<void> {
  const game = await draft.get(gameLog, id);
  if (!game) return;
  if (isAsUploaded(game)) draft.erase(gameLog, game);
  else await deleteGame(draft, game);
  if (replaced) await bringBack(draft, replaced);
}

/** The total whose place a game took was there before, unless its own upload has been taken back since. */
async function bringBack(draft: Draft, { source, ...total }: Replacement["total"]): Promise<void> {
  if (total.uploadId && !(await draft.get(uploadLog, total.uploadId))) return;
  if (total.bowlerId && !(await draft.get(bowlerLog, total.bowlerId))) return;
  if (source && (await draft.holder(totalSourceClaim(source))) !== null) return;
  draft.create(totalLog, { source, ...total });
}

async function removeTotal(draft: Draft, id: number): Promise<void> {
  const total = await draft.get(totalLog, id);
  if (total?.version === 1) draft.erase(totalLog, total);
  else if (total) await deleteTotal(draft, id);
}

/** One who has been renamed or merged, or who has any other game or a place in a competition, stays. */
async function removeBowler(draft: Draft, id: number): Promise<void> {
  const bowler = await draft.get(bowlerLog, id);
  if (bowler?.version === 1 && (await whyBowlerIsNeeded(draft, id)) === null) await deleteBowler(draft, id);
}
