import { onLeague } from "./leagues.ts";

const startFile = ({ any }) => new Blob([`bowler,games,pins\n${any.name()},3,450\n`]);

export const commands = {
  previewStart: { weight: 1, run: (turn) => turn.pinfall.leagues.previewStart(startFile(turn)) },
  readStart: onLeague(1, (turn, { id }) => turn.pinfall.leagues.readStart(id, startFile(turn))),
  enterStart: onLeague(2, ({ pinfall, any, dice }, { id, teams }) => {
    const games = dice.pick([0, 2, 9]);
    return pinfall.leagues.enterStart(id, {
      week: dice.pick([undefined, 0, 0, 1]),
      bowlers: [{ name: any.name(), games, pins: games * dice.between(100, 200) }],
      teams: [{ name: dice.pick(teams).name, won: dice.pick([0, 2.5, 7]), lost: 3, pins: 4000 }],
    });
  }),
  changeGroups: onLeague(2, ({ pinfall, any, dice }, league) =>
    pinfall.leagues.changeGroups(league.id, {
      divisions: [{ team: any.team(league), division: dice.pick(["East", "east", "West", null]) }],
      categories: [{ bowler: dice.pick(league.bowlers).name, category: dice.pick(["Youth", "Women", null]) }],
    }),
  ),
  adjustPoints: onLeague(2, ({ pinfall, any, dice }, league) =>
    pinfall.leagues.adjustPoints(league.id, any.week(league).week, any.team(league), {
      points: dice.pick([-2, 0, 0.5, 0.3]),
      note: "By the board",
    }),
  ),
  changeMasthead: onLeague(1, ({ pinfall, any, dice }, league) =>
    pinfall.leagues.changeMasthead(league.id, {
      sanction: dice.pick(["", "123456"]),
      message: { week: any.week(league).week, text: dice.pick(["", "Fees are due."]) },
    }),
  ),
  setPlayoff: onLeague(1, ({ pinfall, any }, league) => {
    const { week, playoff } = any.week(league);
    return pinfall.leagues.changeWeek(league.id, week, { playoff: !playoff });
  }),
  startNextSeason: onLeague(
    1,
    ({ pinfall, house }, { id }) =>
      house.leagues.length < 3 && pinfall.leagues.nextSeason(id, { name: "Next", weeks: 4 }),
  ),
};
