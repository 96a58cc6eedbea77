import { isoMoment } from "../calendar.ts";
import type { Committed } from "../ledger/ledger.ts";
import { Pacer } from "../pacer.ts";
import { isEdit, type LeagueEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { leagueLog } from "./league-log.ts";
import { Names } from "./names.ts";
import type { LeagueSnapshot, LeagueState } from "./state.ts";
import { summaryOf } from "./summaries.ts";

/** A league's changes as JSON, each with its facts and a sentence. The season is gone through again for that, in slices. */
export async function leagueHistoryJson(committed: Committed, league: LeagueSnapshot): Promise<Buffer> {
  const { bowler } = await Names.of(committed, league.state);
  const changes: Buffer[] = [];
  const pacer = new Pacer();
  let state: LeagueState | undefined;
  let beforeReport: LeagueState | undefined;
  for (const { version, at, event: stored } of await committed.entries(leagueLog, league.id)) {
    if (version > league.version) break;
    const event = JSON.parse(stored) as LeagueEvent;
    const after = evolve(state, event, version, at);
    if (event.type === "lane-reported") beforeReport = state;
    if (isEdit(event)) {
      // A correction is noted just after the lane's report, which is what changes the score.
      const before = (event.type === "game-corrected" ? beforeReport : state) ?? after;
      const summary = summaryOf(event, { before, after, bowler });
      const change = JSON.stringify({ version, at: isoMoment(at), ...event, summary });
      changes.push(Buffer.from(changes.length > 0 ? `,${change}` : change));
    }
    state = after;
    await pacer.letOthersRun();
  }
  return Buffer.concat([Buffer.from('{"changes":['), ...changes, Buffer.from("]}")]);
}
