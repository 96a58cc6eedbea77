import type { Entry } from "../../../store/store.ts";
import { nameOfBowler } from "../../bowlers/bowlers.ts";
import { isoMoment } from "../../calendar.ts";
import { isMerge, type MergeEvent } from "../../competitions/merges.ts";
import { authorOf, unsigned } from "../../ledger/authors.ts";
import type { Committed } from "../../ledger/log.ts";
import { type Binning, isBinning } from "../../ledger/log.ts";
import { Aliases } from "../../members/aliases.ts";
import { Pacer } from "../../pacer.ts";
import { type LeagueEvent, leagueEvents } from "../log/events.ts";
import { leagueLog } from "../log/league-log.ts";
import type { LeagueSnapshot, LeagueState } from "../log/state.ts";
import { Names } from "./names.ts";

/** A league's changes as JSON, each with its facts and a sentence. The season is gone through again for that, in slices. */
export async function leagueHistoryJson(
  committed: Committed,
  league: LeagueSnapshot,
  withAuthors: boolean,
): Promise<Buffer> {
  const entries = await committed.entries(leagueLog, league.id);
  const bowler = await namesIn(committed, league.state, entries);
  const aliases = await Aliases.inForce(committed);
  const changes: Buffer[] = [];
  const pacer = new Pacer();
  let state: LeagueState | undefined;
  let beforeReport: LeagueState | undefined;
  for (const { version, at, event: stored } of entries) {
    if (version > league.version) break;
    const event = aliases.parse(unsigned(stored)) as LeagueEvent | MergeEvent | Binning;
    if (isBinning(event)) continue;
    const readied = state && isMerge(event) ? await leagueLog.readied(state, event) : event;
    const after = leagueLog.apply(state, readied, version, at);
    if (event.type === "lane-reported") beforeReport = state;
    // A correction is noted just after the lane's report, which is what changes the score.
    const before = (event.type === "game-corrected" ? beforeReport : state) ?? after;
    const summary = isMerge(event)
      ? mergeInWords(event, bowler)
      : leagueEvents.kindOf(event).sentence?.(event, { before, after, bowler });
    if (summary !== undefined) {
      const madeBy = withAuthors ? authorOf(stored) : undefined;
      const change = JSON.stringify({ version, at: isoMoment(at), ...event, summary, madeBy });
      changes.push(Buffer.from(changes.length > 0 ? `,${change}` : change));
    }
    state = after;
    await pacer.letOthersRun();
  }
  return Buffer.concat([Buffer.from('{"changes":['), ...changes, Buffer.from("]}")]);
}

/** The past may name a bowler whom a merge, or its undoing, has since taken out of the league. */
async function namesIn(
  committed: Committed,
  state: LeagueState,
  entries: readonly Entry[],
): Promise<(id: number) => string> {
  const names = await Names.of(committed, state);
  const merged = new Map<number, string>();
  for (const entry of entries) {
    if (!entry.event.includes('"type":"bowlers-merged"')) continue;
    const { from, into } = JSON.parse(entry.event) as { from: number; into: number };
    for (const id of [from, into]) merged.set(id, await nameOfBowler(committed, id));
  }
  return (id) => merged.get(id) ?? names.bowler(id);
}

function mergeInWords(event: MergeEvent, bowler: (id: number) => string): string {
  if (event.type === "bowlers-unmerged") return `The merge of ${event.name} was undone`;
  return `${event.name} was merged into ${bowler(event.into)}`;
}
