import { expect } from "vitest";
import { onLeague, typedLines } from "./leagues.ts";

const scheduleOf = ({ weeks }) => weeks.map(({ scheduled }) => scheduled);
const isSettled = ({ results }) => results.length > 0 && results.every(({ complete }) => complete);
const outcomeOf = ({ results }) =>
  results.filter(({ complete }) => complete).map(({ teams }) => teams.map(({ points }) => points));

/** A change that is previewed first. The preview saves nothing, and the change does what the preview said. */
const previewed = (choose) =>
  onLeague(1, async (turn, league) => {
    const { pinfall, dice, afterwards } = turn;
    const [name, path, body] = choose(turn, league);
    const isSaved = dice.chance(0.8);
    const plan = await pinfall.seasons[name](league.id, ...path, { ...body, preview: true });
    const done = isSaved && (await pinfall.seasons[name](league.id, ...path, body, { ifMatch: plan.etag }));
    afterwards(({ leagues }) => {
      const now = leagues.find(({ id }) => id === league.id);
      if (!done) return expect([now.version, scheduleOf(now)]).toEqual([league.version, scheduleOf(league)]);
      expect(done.weeks).toEqual(plan.weeks);
      for (const week of league.weeks.filter((week) => isSettled(week) && week.week < (body.fromWeek ?? 0)))
        expect(outcomeOf(now.weeks[week.week - 1]), `Week ${week.week} stands`).toEqual(outcomeOf(week));
    });
  });

const anyWeek = ({ dice }, { weeks }) => dice.prefer(weeks, ({ begun }) => !begun);

export const commands = {
  addTeam: previewed((turn, league) => {
    const { dice } = turn;
    const name = dice.pick(["Cats", "Gnus", "Hens", "Ibex"]);
    const roster = [`${name} captain`, null, null].slice(0, dice.between(1, 3));
    return ["addTeam", [], { name, roster, fromWeek: dice.pick(league.weeks).week }];
  }),
  dropTeam: previewed((turn, league) => [
    "dropTeam",
    [turn.any.team(league)],
    { fromWeek: anyWeek(turn, league).week },
  ]),
  addWeeks: previewed((turn, league) => [
    "addWeeks",
    [],
    { after: anyWeek(turn, league).week, positionRound: turn.dice.chance(0.3) },
  ]),
  removeWeek: previewed((turn, league) => ["removeWeek", [anyWeek(turn, league).week], {}]),
  postponeWeek: previewed((turn, league) => [
    "postpone",
    [anyWeek(turn, league).week],
    turn.dice.pick([{}, { date: "2026-05-02" }]),
  ]),
  setHolidays: previewed((turn, league) => {
    const { date } = anyWeek(turn, league);
    return ["setHolidays", [], { dates: date && turn.dice.chance(0.7) ? [...league.holidays, date] : [] }];
  }),
  sizeLineup: onLeague(1, ({ pinfall, dice }, { id }) => pinfall.seasons.sizeLineup(id, { size: dice.between(1, 3) })),
  previewScores: onLeague(1, async (turn, league) => {
    const { pinfall, any, dice, afterwards } = turn;
    const { week, rosters } = any.week(league);
    const { team, roster } = dice.pick(rosters);
    const scores = { lines: typedLines(turn, league, roster) };
    const { results } = await pinfall.seasons.previewScores(league.id, week, team, scores);
    await pinfall.leagues.typeScores(league.id, week, team, scores);
    afterwards(({ leagues }) => {
      const { weeks } = leagues.find(({ id }) => id === league.id);
      for (const { week, teamId, after } of results) {
        const result = weeks[week - 1].results.flatMap(({ teams }) => teams).find((team) => team.teamId === teamId);
        expect({ points: result.points, pins: result.series }, `Week ${week}, team ${teamId}`).toEqual(after);
      }
    });
  }),
};
