import type Type from "typebox";
import { withValue } from "../../ledger/maps.ts";
import { BowlerId, Flag, Id, List, Optional, OrNull, Shape, Text, Whole } from "../../ledger/stored.ts";
import { leagueEvent } from "../commands/command.ts";
import { inWeek, withBowlers } from "../log/edits.ts";
import { StoredScore } from "../log/shapes.ts";
import {
  findWeek,
  type LaneGame,
  type LeagueState,
  matchOfTeam,
  type PlacedGame,
  placeOfGame,
  type ScheduledMatch,
} from "../log/state.ts";
import { changeOf, dayInWords, listed, scoreInWords, teamsInWords, weekName, whoIs } from "../reading/phrases.ts";

// What a league's log says of its games on the lanes. These follow from commands to those games, in the same commit.

/** `team` is the first of its match. Format 1 did not store the day. */
const Place = { week: Id, team: Id, number: Id, gameId: Id, day: Optional(Text) };
type Place = Type.Static<Type.TObject<typeof Place>>;

export const laneGameEvents = [
  leagueEvent("game-opened", Place, {
    apply: (state, place) => gameAdded({ ...state, lastOpenedWeek: place.week }, place),
    sentence: (place, { after }) => `${placeInWords(after, place)} was opened on the lanes`,
  }),
  leagueEvent("game-restored", Place, {
    apply: gameAdded,
    sentence: (place, { after }) => `${placeInWords(after, place)} was brought back`,
  }),
  /** The slots of a lanes' game that have changed. A score is null while it is being bowled. */
  leagueEvent(
    "lane-reported",
    {
      week: Id,
      gameId: Id,
      onLane: Flag,
      /** No ball has been bowled. Formats 1 and 2 did not say, and their games count from their opening. */
      idle: Optional(Flag),
      slots: List(Shape({ side: Whole, slot: Id, bowlerId: OrNull(BowlerId), score: StoredScore })),
    },
    {
      apply(state, { week, gameId, onLane, idle = false, slots }) {
        const bowlers = slots.map(({ bowlerId }) => bowlerId);
        const placed = {
          ...withBowlers(state, bowlers),
          onLanes: withValue(state.onLanes, gameId, onLane ? week : undefined),
        };
        if (slots.length === 0 && placeOfGame(state, week, gameId)?.game.isIdle === idle) return placed;
        return withGame(placed, week, gameId, (game) => {
          const sides = game.sides.map((side) => [...side]);
          for (const { side, slot, bowlerId, score } of slots) sides[side]?.splice(slot - 1, 1, { bowlerId, score });
          return [{ ...game, sides, isIdle: idle }];
        });
      },
      isEdit: false,
    },
  ),
  leagueEvent(
    "game-corrected",
    { week: Id, gameId: Id, bowlerId: OrNull(BowlerId) },
    {
      apply: (state) => state,
      sentence({ week, gameId, bowlerId }, step) {
        const [was, now] = [step.before, step.after].map((state) => placeOfGame(state, week, gameId));
        const changes: string[] = [];
        for (const [side, slots] of (was?.game.sides ?? []).entries()) {
          for (const [index, old] of slots.entries()) {
            const slot = now?.game.sides[side]?.[index];
            if (!slot || old.bowlerId !== bowlerId) continue;
            const [from, to] = [old, slot].map(
              ({ bowlerId, score }) =>
                `${whoIs(step, bowlerId)} ${score === null ? "unfinished" : scoreInWords(score)}`,
            );
            if (was) changes.push(...changeOf(gameName(step.after, was), from, to));
          }
        }
        // Format 1 noted a correction without its scores.
        const unscored = `${whoIs(step, bowlerId)}'s line of game ${gameId} was changed on the lanes`;
        return `${weekName(step.before, week)}: ${listed(changes, unscored)}`;
      },
    },
  ),
  leagueEvent(
    "game-redated",
    { week: Id, gameId: Id, day: Text },
    {
      apply: (state, { week, gameId, day }) =>
        withGame(state, week, gameId, (game) => [{ ...game, day, dueOn: findWeek(state, week).date }]),
      sentence({ week, gameId, day }, { after }) {
        const place = placeOfGame(after, week, gameId);
        const game = place ? gameName(after, place) : `game ${gameId}`;
        return `${weekName(after, week)}: the date of ${game} changed to ${dayInWords(day)}`;
      },
    },
  ),
  leagueEvent(
    "game-deleted",
    { week: Id, gameId: Id },
    {
      apply: (state, { week, gameId }) => gameDropped(state, week, gameId),
      sentence({ week, gameId }, step) {
        const place = placeOfGame(step.before, week, gameId);
        if (!place) return `${weekName(step.before, week)}: game ${gameId} was deleted`;
        const scored = place.game.sides.flat().filter(({ score }) => score !== null);
        const scores = scored.map(({ bowlerId, score }) => `${whoIs(step, bowlerId)} ${scoreInWords(score)}`);
        return `${weekName(step.before, week)}: ${gameName(step.before, place)} was deleted, with ${scores.join(", ") || "no scores"}`;
      },
    },
  ),
  /** The game was changed while the league was in the bin, and is about to be looked at again. */
  leagueEvent(
    "game-released",
    { week: Id, gameId: Id },
    {
      apply: (state, { week, gameId }) => gameDropped(state, week, gameId),
      isEdit: false,
    },
  ),
  /** It gives the league a new version, so that its readers and tonight's games take the new name. */
  leagueEvent(
    "bowler-renamed",
    { bowlerId: BowlerId },
    {
      apply: (state) => state,
      isEdit: false,
    },
  ),
];

/** A match's games are in the order in which they were first opened. */
function gameAdded(state: LeagueState, { week, team, number, gameId, day }: Place): LeagueState {
  const dueOn = findWeek(state, week).date;
  const withNewGame = (match: ScheduledMatch): ScheduledMatch => {
    const others = match.games.filter((game) => game.number !== number);
    const games = [...others, { gameId, number, day, dueOn, isIdle: false, sides: match.teams.map(() => []) }];
    return { ...match, games: games.sort((a, b) => a.gameId - b.gameId) };
  };
  return inWeek(state, week, ({ matches }) => ({
    matches: matches?.map((match) => (match.teams[0] === team ? withNewGame(match) : match)) ?? null,
  }));
}

function gameDropped(state: LeagueState, week: number, gameId: number): LeagueState {
  const place = placeOfGame(state, week, gameId);
  const stood = place && { teams: place.match.teams, number: place.game.number, day: place.game.day };
  const droppedGames = withValue(state.droppedGames, gameId, stood);
  const onLanes = withValue(state.onLanes, gameId, undefined);
  return withGame({ ...state, droppedGames, onLanes }, week, gameId, () => []);
}

function withGame(state: LeagueState, week: number, id: number, replace: (game: LaneGame) => LaneGame[]): LeagueState {
  const withReplacement = (match: ScheduledMatch): ScheduledMatch => {
    if (!match.games.some(({ gameId }) => gameId === id)) return match;
    return { ...match, games: match.games.flatMap((game) => (game.gameId === id ? replace(game) : game)) };
  };
  return inWeek(state, week, ({ matches }) => ({ matches: matches?.map(withReplacement) ?? null }));
}

const gameName = (state: LeagueState, { match, game }: PlacedGame): string =>
  `game ${game.number} of ${teamsInWords(state, match.teams)}`;

function placeInWords(state: LeagueState, { week, team, number }: Place): string {
  const teams = matchOfTeam(findWeek(state, week), team)?.teams ?? [team];
  return `${weekName(state, week)}: game ${number} of ${teamsInWords(state, teams)}`;
}
