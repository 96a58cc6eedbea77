import { TournamentError } from "../../../tournament/errors.ts";
import { tiesIn } from "../../../tournament/flags.ts";
import { MAX_BOWLERS_A_PAIR } from "../../../tournament/limits.ts";
import type { Tie } from "../../../tournament/results.ts";
import type { MakeWay } from "../../competitions/competition.ts";
import type { GameSnapshot } from "../../games/game-log.ts";
import type { Draft } from "../../ledger/draft.ts";
import { applyToTournament } from "../commands/change.ts";
import { findMatch } from "../commands/meetings.ts";
import { isAmong, unfinishedRollOff } from "../commands/roll-offs.ts";
import { findStage, type LaneGame, rowCountOf, type Stage, type TournamentSnapshot } from "../log/state.ts";
import { findTournament } from "../log/tournament-log.ts";
import { resultOfStage } from "../reading/results.ts";
import { openGame, stillBowling } from "./open-game.ts";

/** Another roll-off like one that is over, if some of its entries are still level. */
export async function rollOffAgain(
  draft: Draft,
  tournament: TournamentSnapshot,
  last: LaneGame,
  lanes: readonly number[],
  makeWay: MakeWay,
): Promise<GameSnapshot | undefined> {
  const { state } = tournament;
  const stage = findStage(state, last);
  const entries = last.lines.map(({ entry }) => entry);
  const tie = tiesIn(resultOfStage(state, stage)).find(
    (own) => own.match === (last.match?.number ?? null) && isAmong(own.entries, entries),
  );
  if (!tie || !last.rollOff) return undefined;
  const begun = await unfinishedRollOff(draft, state, stage, tie);
  if (begun) throw stillBowling(begun, "the roll-off");
  return startRollOff(draft, tournament, stage, { tie, frames: last.rollOff.frames, lanes }, makeWay);
}

export async function startRollOff(
  draft: Draft,
  { id, state }: TournamentSnapshot,
  stage: Stage,
  { tie, frames, lanes }: { tie: Tie; frames: number; lanes: readonly number[] },
  makeWay: MakeWay,
): Promise<GameSnapshot> {
  if (tie.entries.length * rowCountOf(stage) > MAX_BOWLERS_A_PAIR) {
    const reason = `A pair of lanes takes ${MAX_BOWLERS_A_PAIR} bowlers. Bowl this roll-off in open play, and type its scores.`;
    throw new TournamentError("invalid-entry", reason);
  }
  const rollOff = { id: state.lastIds.rollOff + 1, frames };
  const { match: number, game, entries } = tie;
  await applyToTournament(draft, await findTournament(draft, id), [
    { type: "rolled-off", ...stage.place, id: rollOff.id, match: number, game, scores: [] },
  ]);
  const title = number && findMatch(resultOfStage(state, stage), number).title;
  const match = number && title ? { number, title, awaitedBy: null } : null;
  return openGame(draft, id, { ...stage.place, number: 1, group: null, match, rollOff, entries, lanes }, makeWay);
}
