import { expect } from "vitest";
import { printed, recapOf, resultOf } from "../night-invariants.ts";
import { onLeague } from "./leagues.ts";

// Nights in any order. What a recap promised beforehand is what the night is then bowled with.

const weekIn = ({ leagues }, { id }, week) => leagues.find((league) => league.id === id).weeks[week.week - 1];
const isUntouched = (week, team) =>
  !resultOf(week, team)?.lines.length && week.typed.every((night) => night.team !== team);
const rated = (lines) => lines.filter(([, bowler, handicap]) => bowler !== null && handicap !== null);

/** Any team that is still to bowl a week, with a leaning to weeks that are postponed. */
function anyNight({ dice }, { weeks }) {
  const nights = weeks.flatMap((week) =>
    (week.scheduled.pairings ?? []).flatMap(({ teams }) => teams.map((team) => ({ week, team }))),
  );
  const open = nights.filter(({ week, team }) => isUntouched(week, team));
  return dice.chance(0.25) ? dice.prefer(open, ({ week }) => week.postponed) : dice.pick(open);
}

async function typeAsPrinted(turn, league, { week, team }) {
  const promised = printed(recapOf(week, team));
  const games = (bowler) =>
    Array.from({ length: league.gamesPerNight }, () => (bowler ? turn.dice.between(60, 280) : "vacant"));
  const lines = promised.map(([slot, bowler]) => ({ bowler, slot, games: games(bowler) }));
  await turn.pinfall.leagues.typeScores(league.id, week.week, team, { lines });
  // The recap of a match that later nights have passed by is for its make-up, and these scores have no such date.
  if (league.weeks.some(({ date, begun }) => begun && week.date && date > week.date)) return;
  turn.afterwards((house) => {
    const counted = printed(recapOf(weekIn(house, league, week), team));
    expect(counted, `Week ${week.week} is scored as printed`).toEqual(expect.arrayContaining(rated(promised)));
  });
}

export const commands = {
  putOff: onLeague(3, ({ pinfall, dice }, { id, weeks }) => {
    const { week } = dice.prefer(weeks.slice(0, 2), ({ begun }) => !begun) ?? {};
    return week && pinfall.seasons.postpone(id, week, { date: `2026-05-0${dice.between(1, 3)}` }, { confirm: true });
  }),
  typeAsPrinted: onLeague(12, (turn, league) => {
    const night = anyNight(turn, league);
    return night && typeAsPrinted(turn, league, night);
  }),
  typeTotals: onLeague(2, ({ pinfall, any, dice }, league) => {
    const scratch = Array.from({ length: league.gamesPerNight }, () => dice.pick([null, 250, 290]));
    const totals = dice.pick([{ scratch }, { scratch, handicap: scratch.map((total) => total && 40) }]);
    return pinfall.leagues.typeScores(league.id, any.week(league).week, any.team(league), { lines: [], totals });
  }),
  clearLanes: onLeague(2, async ({ pinfall, dice, afterwards }, league) => {
    const week = dice.prefer(league.weeks, ({ games }) => games.some(({ begun }) => !begun));
    await pinfall.leagues.clearLanes(league.id, week.week);
    afterwards((house) => {
      const bowled = ({ games }) => games.filter(({ begun }) => begun);
      expect(bowled(weekIn(house, league, week)), "No ball is lost").toEqual(bowled(week));
    });
  }),
};
