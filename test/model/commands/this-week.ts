import { expect } from "vitest";
import { formatScore } from "../../../src/league/score-text.ts";
import { onLeague, typedLines } from "./leagues.ts";

/** One or two teams' scores as a captain's file, with every stranger in it answered for as somebody new. */
function nightFile(turn, league, { rosters }) {
  const rows = [];
  const answers = [];
  for (const { team: id, roster } of turn.dice.shuffled(rosters).slice(0, 2)) {
    const team = league.teams.find((own) => own.id === id).name;
    for (const { bowler, games } of typedLines(turn, league, roster)) {
      rows.push([team, bowler ?? "Vacant", ...games.map(formatScore)].map((cell) => `"${cell}"`).join());
      if (bowler) answers.push({ ask: "bowler", name: bowler, team, is: bowler });
    }
  }
  const header = ["team", "bowler", ...Array.from({ length: league.gamesPerNight }, (_, game) => `game${game + 1}`)];
  return { scores: Buffer.from([header, ...rows].join("\n")).toString("base64"), answers };
}

const weekIn = ({ leagues }, id, week) => leagues.find((own) => own.id === id).weeks[week - 1];
const byTeam = ({ typed }) => typed.toSorted((a, b) => a.team - b.team);
const pointsIn = (matches) => matches.flatMap(({ teams }) => teams.map(({ teamId, points }) => [teamId, points]));

export const commands = {
  previewWeek: onLeague(1, async (turn, league) => {
    const before = turn.any.week(league);
    await turn.pinfall.thisWeek.preview(league.id, before.week, nightFile(turn, league, before));
    turn.afterwards((house) => expect(weekIn(house, league.id, before.week).typed).toEqual(before.typed));
  }),
  importWeek: onLeague(3, async (turn, league) => {
    const { thisWeek } = turn.pinfall;
    const { week, rosters } = turn.any.week(league);
    const file = nightFile(turn, league, { rosters });
    const { matches } = await thisWeek.preview(league.id, week, file);
    const { importId } = await thisWeek.import(league.id, week, file, { confirm: true });
    const again = await thisWeek.import(league.id, week, file, { confirm: true });
    turn.afterwards((house) => {
      expect(again.importId, "The second import of a file").toBeNull();
      if (importId) expect(pointsIn(weekIn(house, league.id, week).results)).toEqual(pointsIn(matches));
    });
  }),
  takeBackWeek: onLeague(2, async (turn, league) => {
    const { thisWeek } = turn.pinfall;
    const before = turn.any.week(league);
    const { importId } = await thisWeek.import(league.id, before.week, nightFile(turn, league, before), {
      confirm: true,
    });
    await thisWeek.takeBack(league.id, before.week, importId ?? 999);
    turn.afterwards((house) => expect(byTeam(weekIn(house, league.id, before.week))).toEqual(byTeam(before)));
  }),
  takeBackAnOldImport: onLeague(1, async ({ pinfall, any }, league) => {
    const { week } = any.week(league);
    const { imports } = await pinfall.thisWeek.checks(league.id, week);
    if (imports[0]) await pinfall.thisWeek.takeBack(league.id, week, imports[0].id, { confirm: true });
  }),
};
