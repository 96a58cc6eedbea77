import type { NewRollOff } from "../../../protocol/schemas/tournaments.ts";
import { TournamentError } from "../../../tournament/errors.ts";
import { tiesIn } from "../../../tournament/flags.ts";
import type { Tie } from "../../../tournament/results.ts";
import { release } from "../../competitions/restate.ts";
import { HouseError } from "../../errors.ts";
import { type GameSnapshot, statusOf } from "../../games/game-log.ts";
import { closeLane } from "../../games/play.ts";
import { findGame } from "../../games/queries.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import type { Source } from "../../ledger/log.ts";
import { Id, List, Optional, OrNull, Shape, Whole } from "../../ledger/stored.ts";
import type { LaneGameEvent } from "../lanes/game-events.ts";
import { usingId, withStage } from "../log/edits.ts";
import { inStage } from "../log/shapes.ts";
import { findStage, type Stage, type TournamentState } from "../log/state.ts";
import { resultOfStage } from "../reading/results.ts";
import { logEvent, type TournamentAtHand } from "./command.ts";

export const isAmong = (some: readonly number[], all: readonly number[]): boolean =>
  some.every((entry) => all.includes(entry));

/** A roll-off is among all who are in one tie. Only two who are tied in two matches need the match named. */
export function findTie(
  state: TournamentState,
  stage: Stage,
  { entries, match }: { readonly entries: readonly number[]; readonly match?: number | null | undefined },
): Tie {
  const ties = tiesIn(resultOfStage(state, stage));
  const tie = ties.find(
    (own) => own.entries.length === entries.length && isAmong(own.entries, entries) && (!match || own.match === match),
  );
  if (tie) return tie;
  const reason = ties[0] ? `${ties[0].why}. Name each of them once.` : `${stage.rules.name} waits for no roll-off.`;
  throw new TournamentError("invalid-score", reason);
}

/** The lanes' game in which a tie is being rolled off. */
export async function unfinishedRollOff(
  source: Source,
  { games }: TournamentState,
  { rollOffs }: Stage,
  tie: Tie,
): Promise<GameSnapshot | undefined> {
  for (const { match, game, gameId } of rollOffs) {
    if (gameId === null || match !== tie.match || game !== tie.game) continue;
    const entries = games.get(gameId)?.lines.map(({ entry }) => entry) ?? [];
    const onLanes = await findGame(source, gameId);
    if (isAmong(tie.entries, entries) && statusOf(onLanes.state) !== "finished") return onLanes;
  }
  return undefined;
}

/** Typed scores take the place of a roll-off that is unfinished on the lanes. */
export async function addRollOff(
  { draft, state }: TournamentAtHand,
  place: Stage["place"],
  { scores, match }: NewRollOff,
): Promise<RollOffEvent[]> {
  const stage = findStage(state, place);
  const tie = findTie(state, stage, { entries: scores.map(({ entry }) => entry), match });
  const begun = await unfinishedRollOff(draft, state, stage, tie);
  if (begun) draft.putAtStake("This roll-off has begun on the lanes, and that game would no longer count.");
  const id = state.lastIds.rollOff + 1;
  const typed = { type: "rolled-off", ...place, id, match: tie.match, game: tie.game, scores } as const;
  return begun ? [letGo(draft, begun), typed] : [typed];
}

export async function removeRollOff(
  { draft, state }: TournamentAtHand,
  place: Stage["place"],
  id: number,
): Promise<RollOffEvent[]> {
  const { rollOffs, rules } = findStage(state, place);
  const rollOff = rollOffs.find((own) => own.id === id);
  if (!rollOff) throw new HouseError("roll-off-not-found", `${rules.name} has no roll-off ${id}.`);
  const removed = { type: "roll-off-removed", ...place, id } as const;
  return rollOff.gameId ? [letGo(draft, await findGame(draft, rollOff.gameId)), removed] : [removed];
}

/** A roll-off's game becomes an ordinary one, and leaves its lanes. */
function letGo(draft: Draft, game: GameSnapshot): RollOffEvent {
  const released = release(draft, game);
  if (released.state.onLane) closeLane(draft, released);
  return { type: "game-dropped", gameId: game.id };
}

type RollOffEvent = EventOf<typeof rollOffEvents> | LaneGameEvent;

export const rollOffEvents = [
  /** One that is bowled on the lanes has no scores here. */
  logEvent(
    "rolled-off",
    {
      ...inStage,
      id: Id,
      match: OrNull(Id),
      game: Optional(OrNull(Id)),
      scores: List(Shape({ entry: Id, score: Whole })),
    },
    {
      apply: (state, { id, match, game = null, scores, ...place }) =>
        withStage(usingId(state, "rollOff", id), place, (stage) => ({
          ...stage,
          rollOffs: [...stage.rollOffs, { id, match, game, gameId: null, scores }],
        })),
    },
  ),

  logEvent(
    "roll-off-removed",
    { ...inStage, id: Id },
    {
      apply: (state, event) =>
        withStage(state, event, (stage) => ({
          ...stage,
          rollOffs: stage.rollOffs.filter(({ id }) => id !== event.id),
        })),
    },
  ),
];
