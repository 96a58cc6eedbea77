import { isDeepStrictEqual } from "node:util";
import type { Competition, MakeWay } from "../../competitions/competition.ts";
import { HouseError } from "../../errors.ts";
import { type GameSnapshot, type GameState, statusOf } from "../../games/game-log.ts";
import type { Player } from "../../games/player.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { Source } from "../../ledger/log.ts";
import { applyToTournament } from "../commands/change.ts";
import type { LaneGame, TournamentSnapshot } from "../log/state.ts";
import { tournamentLog } from "../log/tournament-log.ts";
import { earlierGamesAt } from "./earlier-games.ts";
import { framesSkippedIn } from "./lane-terms.ts";
import { checkNothingIsTyped, letLanesFollow, reportOn } from "./lanes-follow.ts";
import { nextMatchGame } from "./matches.ts";
import { nothingToOpen, stillBowling } from "./open-game.ts";
import { rollOffAgain } from "./roll-off-games.ts";
import { moveOn } from "./squad-games.ts";

/** Tournaments, as the owners of games. */
export const games: Competition["games"] = {
  counts: async (source, game) => (await placeOf(source, game)) !== undefined,
  followUp,
  nextGame,
  enterAverage: () => Promise.reject(refusal(KEEPS_ITS_BOWLERS)),
  async settingOf(source, game) {
    const { bowlers } = (await findPlace(source, game)).tournament.state;
    return { averageOf: (bowlerId) => bowlers.get(bowlerId)?.average ?? null, night: null };
  },
  async earlierGamesOf(source, game) {
    const { tournament, known } = await findPlace(source, game);
    return earlierGamesAt(tournament.state, known);
  },
};

interface Place {
  readonly tournament: TournamentSnapshot;
  readonly known: LaneGame;
}

async function placeOf(source: Source, { id, state: { fixture } }: GameSnapshot): Promise<Place | undefined> {
  const tournament = fixture && (await source.get(tournamentLog, fixture.owner.id));
  const known = tournament?.state.games.get(id);
  return tournament && known ? { tournament, known } : undefined;
}

async function findPlace(source: Source, game: GameSnapshot): Promise<Place> {
  const place = await placeOf(source, game);
  if (!place) throw new Error(`game ${game.id} belongs to no tournament`);
  return place;
}

async function followUp(draft: Draft, before: GameSnapshot, after: GameSnapshot | null): Promise<void> {
  const { tournament, known } = await findPlace(draft, before);
  if (!after) {
    await applyToTournament(draft, tournament, [{ type: "game-dropped", gameId: before.id }]);
    return;
  }
  checkLines(before.state, after.state);
  checkRollOffStartsLate(known, after.state);
  checkNothingIsTyped(tournament.state, known, after);
  const reports = reportOn(known, after, known.lines);
  // A skip or a late arrival changes no score, and may still change a line's terms.
  const events = reports.length > 0 ? reports : await letLanesFollow(draft, tournament, [known]);
  await applyToTournament(draft, tournament, events);
}

const refusal = (reason: string): HouseError => new HouseError("invalid-lineup", reason);

const KEEPS_ITS_BOWLERS =
  "A tournament's game keeps its bowlers. Mark one absent, or have the director add, change or withdraw the entry.";

function checkLines(before: GameState, after: GameState): void {
  const heldBy = ({ details }: Player): unknown => [
    details.id,
    details.bowlerId,
    details.name,
    details.team,
    details.baker,
  ];
  if (!isDeepStrictEqual(before.players.map(heldBy), after.players.map(heldBy))) throw refusal(KEEPS_ITS_BOWLERS);
  for (const [index, was] of before.players.entries()) {
    const now = after.players[index] as Player;
    if (now.details.handicap !== was.details.handicap)
      throw refusal(`The tournament gives ${was.name}'s handicap. Its director can correct the average.`);
  }
}

function checkRollOffStartsLate(known: LaneGame, { players }: GameState): void {
  const skipped = framesSkippedIn(known);
  const isEarly = ({ throws }: Player): boolean =>
    !throws.away &&
    ((throws.lateFrames < skipped && !throws.stopped) || throws.rolls.some(({ frame }) => frame && frame <= skipped));
  if (skipped > 0 && players.some(isEarly))
    throw refusal(`This roll-off starts in frame ${skipped + 1}, so its bowlers stay marked ${skipped} frames late.`);
}

async function nextGame(draft: Draft, game: GameSnapshot, makeWay: MakeWay): Promise<GameSnapshot> {
  const { tournament, known } = await findPlace(draft, game);
  const { lanes } = game.state;
  // An abandoned game of a match goes on if the match still needs it.
  const isOfSeriesInMatch = known.match && !known.rollOff;
  if (statusOf(game.state) !== "finished" && !isOfSeriesInMatch) throw stillBowling(game, "the tournament");
  if (known.group) return moveOn(draft, tournament, known, known.group, makeWay);
  const again = known.rollOff && (await rollOffAgain(draft, tournament, known, lanes, makeWay));
  if (again) return again;
  if (!known.match) throw nothingToOpen("The roll-off is over. The director goes on from here.");
  return nextMatchGame(draft, tournament, known, lanes, makeWay);
}
