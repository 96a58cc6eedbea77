import { expect } from "vitest";

const TEAMS = ["Aces", "Bees", "Cats", "Dogs", "Elks", "Foxes"];

/** Two to four small teams, with vacancies, newcomers, a bye if they are odd, and often a position round. */
export function createLeague({ pinfall, house, any, dice }) {
  const names = any.names();
  const size = dice.pick([1, 2, 2, 3]);
  const teams = TEAMS.slice(0, dice.pick([2, 3, 3, 4])).map((name) => ({
    name,
    roster: Array.from({ length: size }, (_, slot) => (slot > 0 && dice.chance(0.2) ? null : names.pop())),
  }));
  const members = teams.flatMap(({ roster }) => roster).filter((name) => name !== null);
  const taken = house.leagues.map(({ weeks }) => weeks[0].pairings[0]?.lane);
  const firstLane = taken.some((lane) => lane < 5) ? 5 : 1;
  const gamesPerNight = dice.pick([1, 2, 2, 3]);
  const bowledSide = ({ name, roster }, side) => ({
    team: name,
    lane: firstLane + side,
    lines: roster.map((bowler, index) => ({
      bowler,
      slot: index + 1,
      games: Array.from({ length: gamesPerNight }, () => (bowler ? dice.between(80, 250) : "vacant")),
    })),
  });
  return pinfall.leagues.create({
    name: dice.pick(["Monday", "Tuesday", "Mixed"]),
    rules: any.rules(),
    teams,
    bowlers: members.map((name) => ({ name, enteringAverage: any.average() })),
    weeks: 4,
    gamesPerNight,
    firstLane,
    positionRounds: dice.pick([[], [2], [3]]),
    ...(dice.chance(0.5) && { startDate: any.day() }),
    ...(dice.chance(0.2) && { matches: [{ week: 1, sides: teams.slice(0, 2).map(bowledSide) }] }),
  });
}

export function typedLines({ any, dice }, { gamesPerNight }, roster) {
  const score = () =>
    dice.chance(0.75)
      ? dice.between(60, dice.chance(0.02) ? 400 : 280)
      : dice.pick([null, null, "absent", "vacant", { pins: dice.between(30, 90), missedFrames: dice.between(1, 5) }]);
  const line = (member, index) => {
    const bowler = dice.chance(0.15) ? any.name() : member;
    return {
      bowler,
      slot: index + 1,
      games: Array.from({ length: gamesPerNight }, () => (bowler ? score() : "vacant")),
    };
  };
  const whole = roster.map(line);
  const [first, ...others] = whole;
  const relieved = [
    { ...first, games: first.games.slice(0, 1) },
    { bowler: any.name(), slot: 1, games: first.games.with(0, null) },
  ];
  const oneTooMany = [...whole, line(any.name(), roster.length)];
  const onePreBowl = [dice.pick(whole)];
  return dice.pick([whole, whole, whole, onePreBowl, onePreBowl, [], [], [...relieved, ...others], oneTooMany]);
}

function newPairings({ dice }, { teams }, { pairings }) {
  const order = dice.shuffled(teams.map((_, index) => index + 1));
  const lane = dice.pick([1, 5, 7]);
  const redrawn = [order.slice(0, 2), order.slice(2)]
    .filter(({ length }) => length > 0)
    .map((teams, index) => ({ lane: lane + 2 * index, teams }));
  const moved = pairings.map(({ teams }, index) => ({ lane: lane + 2 * index, teams }));
  return dice.pick([null, redrawn, redrawn, redrawn.slice(0, 1), moved]);
}

/** The teams that a week's sheet gives to the bowlers who have games, by number. */
const membersOn = ({ teams, weeks }, week) =>
  weeks[week - 1].sheet.bowlers
    .filter(({ games }) => games > 0)
    .map(({ name, team }) => `${name}: ${teams.findIndex((other) => other.name === team) + 1}`)
    .sort();

export const onLeague = (weight, run) => ({
  weight,
  run(turn) {
    const league = turn.any.league();
    return league && run(turn, league);
  },
});

export const commands = {
  createLeague: { weight: 6, run: (turn) => turn.house.leagues.length < 2 && createLeague(turn) },
  deleteLeague: onLeague(1, ({ pinfall, dice }, { id }) => dice.chance(0.5) && pinfall.leagues.delete(id)),
  previewLeague: {
    weight: 1,
    run({ pinfall, any, dice }) {
      const file = Buffer.from(`week,lane,team,bowler,game1\n2,1,A,${any.name()},150\n2,2,B,${any.name()},A\n`);
      const facts = { start: { teams: [{ name: "A", won: 3, lost: 1 }] } };
      return pinfall.leagues.preview(dice.pick([new Blob([file]), { scores: file.toString("base64"), facts }]));
    },
  },
  changeLeague: onLeague(3, ({ pinfall, any, dice }, { id }) =>
    pinfall.leagues.change(
      id,
      dice.chance(0.25) ? { name: `League ${dice.between(1, 9)}`, forecasts: id % 2 === 1 } : { rules: any.rules() },
    ),
  ),
  changeFromWeek: onLeague(1, ({ pinfall, any, dice }, league) => {
    if (dice.chance(0.5)) return false;
    const fromWeek = any.week(league).week;
    return dice.chance(0.5)
      ? pinfall.leagues.change(league.id, { rules: any.rules(), fromWeek })
      : pinfall.leagues.enterAverage(league.id, { name: any.name(), enteringAverage: any.average(), fromWeek });
  }),
  changeTeam: onLeague(4, async ({ pinfall, any, dice, afterwards }, league) => {
    const number = any.team(league);
    const { name, roster } = league.teams[number - 1] ?? league.teams[0];
    const replaced = roster.with(dice.between(0, roster.length - 1), dice.chance(0.8) ? any.name() : null);
    const change = dice.pick([
      { name: dice.pick(TEAMS), roster },
      { name: dice.pick(TEAMS), roster },
      { name, roster: replaced },
      { name, roster: replaced },
      { name, roster: replaced, fromWeek: any.week(league).week },
      { name, roster: dice.shuffled(roster) },
      { name, roster: dice.pick([roster.slice(1), [...roster.slice(0, 3), any.name()]]) },
    ]);
    await pinfall.leagues.changeTeam(league.id, number, change);
    afterwards(({ leagues }) => {
      const hasBowled = ({ results }) =>
        results.some(({ teams }) => teams.some(({ team, games }) => team === name && games[0] !== null));
      const changed = leagues.find(({ id }) => id === league.id);
      for (const week of league.weeks) {
        if (change.fromWeek ? week.week >= change.fromWeek : !hasBowled(week)) break;
        if (week.postponed || league.weeks[change.fromWeek - 1]?.postponed) continue;
        expect(membersOn(changed, week.week), `The rosters of week ${week.week}`).toEqual(membersOn(league, week.week));
      }
    });
  }),
  enterAverage: onLeague(3, ({ pinfall, any, dice }, { id, bowlers }) =>
    pinfall.leagues.enterAverage(id, {
      name: dice.chance(0.8) ? dice.pick(bowlers).name : any.name(),
      enteringAverage: any.average(),
    }),
  ),
  changeWeek: onLeague(2, (turn, league) => {
    const { pinfall, any, dice } = turn;
    const week = any.week(league);
    const change = dice.chance(0.3) ? { date: any.day() } : { pairings: newPairings(turn, league, week) };
    return pinfall.leagues.changeWeek(league.id, week.week, change);
  }),
  lockWeek: onLeague(2, ({ pinfall, dice }, { id, weeks }) => {
    const { week, locked } = dice.prefer(weeks, ({ begun }) => begun);
    return pinfall.leagues.changeWeek(id, week, { locked: !locked });
  }),
  openNight: onLeague(10, ({ pinfall, any, dice }, league) => {
    const team = any.team(league);
    const only = dice.pick([{}, {}, {}, { team }, { team, lane: any.lane((game) => !game) }]);
    return pinfall.leagues.openNight(league.id, any.week(league).week, only);
  }),
  /** As a secretary does who saves a grid that the lanes have filled in. */
  retypeScores: onLeague(2, ({ pinfall, dice }, { id, weeks }) => {
    const { week, results } = dice.prefer(weeks, ({ games }) => games.length > 0);
    const result = dice.pick(results.flatMap(({ teams }) => teams));
    const lines = result?.lines.map(({ bowler, slot, games }) => ({ bowler, slot, games }));
    return result && pinfall.leagues.typeScores(id, week, result.teamId, { lines });
  }),
  typeScores: onLeague(6, (turn, league) => {
    const { pinfall, any, dice } = turn;
    const team = any.team(league);
    const lines = typedLines(turn, league, (league.teams[team - 1] ?? league.teams[0]).roster);
    const bowledOn = dice.chance(0.3) ? any.day() : null;
    if (lines[0] && dice.chance(0.2)) lines[0] = { ...lines[0], bowledOn: dice.pick([null, any.day(), "2026-04-25"]) };
    return pinfall.leagues.typeScores(league.id, any.week(league).week, team, { bowledOn, lines });
  }),
};
