import { parseGame } from "../../src/bowling/index.ts";
import { markAttendance } from "../../src/house/games/attendance.ts";
import { changeGame } from "../../src/house/games/change.ts";
import { changePlayer } from "../../src/house/games/lineup.ts";
import { bowlBall, correctFrame, enterGame } from "../../src/house/games/play.ts";
import { findGame } from "../../src/house/games/queries.ts";
import { gameJson } from "../../src/house/games/view.ts";
import { currentGame, nextGame } from "../../src/house/lanes/lanes.ts";
import { runOnLeague } from "../../src/house/leagues/commands/change.ts";
import { createLeague } from "../../src/house/leagues/commands/create.ts";
import { enterAverage } from "../../src/house/leagues/commands/entering-averages.ts";
import { changeLeague } from "../../src/house/leagues/commands/settings.ts";
import { changeTeam } from "../../src/house/leagues/commands/teams.ts";
import { typeScores } from "../../src/house/leagues/commands/typed-scores.ts";
import { planLeague } from "../../src/house/leagues/import/plan.ts";
import { openNight } from "../../src/house/leagues/lanes/open-night.ts";
import { findLeague } from "../../src/house/leagues/log/league-log.ts";
import { countedGame, weekView } from "../../src/house/leagues/reading/views.ts";
import { weeklySheet } from "../../src/house/leagues/reading/weekly-sheet.ts";
import { changeWeek } from "../../src/house/leagues/schedule/weeks.ts";
import { Draft } from "../../src/house/ledger/draft.ts";
import { NOTHING } from "../../src/house/ledger/log.ts";

// Given-when-then for the house's commands. A draft over nothing stands for the house: no server and no database.

/** A house in which these commands have been done. */
export async function given(...commands) {
  const draft = new Draft(NOTHING, {}, Date.UTC(2026, 8, 1, 19));
  const league = () => findLeague(draft, 1);
  const house = {
    draft,
    async when(...more) {
      for (const command of more) await draft.attempt(command);
    },
    game: async (id = 1) => JSON.parse(gameJson(await findGame(draft, id))),
    week: async (number = 1) => weekView(draft, await league(), number),
    sheet: async (number) => weeklySheet(draft, (await league()).state, number),
    counted: async (id = 1) => countedGame(draft, await league(), id),
    /** Each team's total in a game, as the lane shows it and as the league counts it. */
    async totals(id = 1) {
      const { teams } = await house.game(id);
      const { sides } = await house.counted(id);
      const named = ({ name, total }) => `${name} ${total}`;
      return { lane: teams.map(named), league: sides.map(named) };
    },
  };
  await house.when(...commands);
  return house;
}

const ROSTERS = { Reds: ["Ann", "Ben"], Blues: ["Cy", "Dee"], Golds: ["Eli", "Fay"], Greys: ["Gus", "Hal"] };

export const created = (league) => (draft) => createLeague(draft, league, planLeague(league));

/** Everybody enters at 150, which is a handicap of 50. Reds meet Blues on lanes 1 and 2 in week 1. */
export const aLeague =
  ({ teams = 2, rosters = {}, newcomers = [], ...more } = {}) =>
  async (draft) => {
    const named = Object.entries({ ...ROSTERS, ...rosters }).slice(0, teams);
    const entering = named.flatMap(([, roster]) => roster).filter((name) => name && !newcomers.includes(name));
    const league = await created({
      name: "Pairs",
      rules: { base: 200 },
      weeks: 4,
      gamesPerNight: 1,
      teams: named.map(([name, roster]) => ({ name, roster })),
      bowlers: entering.map((name) => ({ name, enteringAverage: 150 })),
      ...more,
    })(draft);
    const pairings = [1, 3].filter((lane) => lane < teams).map((lane) => ({ lane, teams: [lane, lane + 1] }));
    await runOnLeague(draft, league, (atHand) => changeWeek(atHand, 1, { pairings }));
  };

export const onLeague =
  (command, ...args) =>
  async (draft) =>
    runOnLeague(draft, await findLeague(draft, 1), (league) => command(league, ...args));

export const opened = (week = 1, only = {}) => onLeague(openNight, week, only, 12);
export const rulesChanged = (rules, fromWeek) => onLeague(changeLeague, { rules, fromWeek });
export const teamChanged = (id, name, roster, fromWeek) => onLeague(changeTeam, id, { name, roster, fromWeek });
export const locked = (week, isLocked = true) => onLeague(changeWeek, week, { locked: isLocked });

export const averageEntered = (name, enteringAverage, fromWeek) =>
  onLeague(enterAverage, { name, enteringAverage, fromWeek });

/** Each row is a bowler and their games, in lineup order. */
export function typed(week, team, ...rows) {
  const lines = rows.map(([bowler, ...games], index) => ({ bowler, slot: index + 1, games }));
  return onLeague(typeScores, week, team, { lines });
}

/** A change to the line of whoever has this name in a game. */
export const onLine =
  (name, command, gameId = 1) =>
  async (draft) =>
    changeGame(draft, await findGame(draft, gameId), (game) =>
      command(draft, game, game.state.players.find((player) => player.name === name).id),
    );

export const marked = (name, attendance, id) => onLine(name, (...line) => markAttendance(...line, attendance), id);
export const changed = (name, change, id) => onLine(name, (...line) => changePlayer(...line, change), id);
export const entered = (name, text, id) => onLine(name, (...line) => enterGame(...line, parseGame(text)), id);
export const bowled = (name, pins, id) => onLine(name, (...line) => bowlBall(...line, pins), id);
export const corrected = (name, frame, balls, id) => onLine(name, (...line) => correctFrame(...line, frame, balls), id);

export const substituted = (name, substitute, enteringAverage = null, id = 1) =>
  marked(name, { status: "present", substitute: { name: substitute, enteringAverage } }, id);

/** Nine and a miss in every frame that is left, which makes 90, for all who are not skipped. */
export const bowledOut =
  (gameId = 1) =>
  async (draft) => {
    for (;;) {
      const { players } = (await findGame(draft, gameId)).state;
      const player = players.find(({ next, skipped }) => next && !skipped);
      if (!player) return;
      await bowled(player.name, player.next.ball === 1 ? 9 : 0, gameId)(draft);
    }
  };

export const nextStarted =
  (lane = 1) =>
  async (draft) =>
    nextGame(draft, await currentGame(draft, lane));
