import { ok } from "node:assert";
import { addRollOff } from "../../src/house/tournaments/commands/roll-offs.ts";
import { closeStage } from "../../src/house/tournaments/commands/stages.ts";
import { openMatches, openSquad } from "../../src/house/tournaments/lanes/open-lanes.ts";
import { findTournament } from "../../src/house/tournaments/log/tournament-log.ts";

// Every undecided stage has an action that moves it on. Each action is tried on a draft, of which nothing is kept.

/** Beyond the house's own, so that nothing is in the way. */
const SPARE = { lane: 101, laneCount: 120 };
const SHARES_A_BOWLER = "invalid-lineup";

export async function checkWaysOn(ledger, { tournaments, games }) {
  for (const tournament of tournaments) {
    const refusalOf = (command, ...args) =>
      ledger
        .write((draft) =>
          draft.suppose(async (trial) => {
            await command({ draft: trial, ...(await findTournament(trial, tournament.id)) }, ...args);
          }),
        )
        .catch((error) => error);
    const inPlay = tournament.standings.onLanes.filter(({ gameId }) =>
      games.some(({ id, status }) => id === gameId && status === "playing"),
    );
    for (const stage of tournament.stages) {
      const { event, number, result } = stage;
      if (result.standings.length === 0 || (number > 1 && !event.stages[number - 2].closed)) continue;
      const own = (list) => list.filter((item) => item.event === event.id && item.stage === number);
      const fault = await faultIn(stage, own(tournament.squads), own(inPlay), refusalOf);
      ok(
        !fault,
        `It should hold that every undecided stage has a way on. ${event.rules.name}, ${result.name}: ${fault}`,
      );
    }
  }
}

async function faultIn({ event, number, closed, result }, squads, inPlay, refusalOf) {
  const place = { event: event.id, stage: number };
  for (const { entries, match } of [...result.ties, ...result.flags.flatMap(({ ties }) => ties)]) {
    const refusal = await refusalOf(addRollOff, place, {
      match,
      scores: entries.map((entry) => ({ entry, score: entry })),
    });
    if (refusal) return refusal;
  }
  if (result.status === "roll-off") return result.ties.length === 0 && "it waits for a roll-off among nobody";
  if (result.status === "decided") return !closed && result.advancing?.length > 0 && refusalOf(closeStage, place);

  if (result.kind !== "qualifying") {
    const isOpen = ({ match }) => result.matches[match - 1]?.status === "bowling";
    if (inPlay.some(isOpen)) return null;
    const refusal = await refusalOf(openMatches, place, { lane: SPARE.lane }, SPARE.laneCount);
    return refusal?.code !== SHARES_A_BOWLER && refusal;
  }
  const short = result.standings.filter(({ withdrawn, games }) => !withdrawn && games.includes(null));
  for (const squad of inPlay.length > 0 ? [] : squads) {
    if (!short.some(({ id }) => squad.lineup.flat().includes(id))) continue;
    // A lane that is in use, or out of order, is the desk's to mend, and its refusal says so.
    const refusal = await refusalOf(openSquad, squad.id, SPARE.laneCount);
    if (refusal?.code === "nothing-to-open") return refusal;
  }
  return null;
}
