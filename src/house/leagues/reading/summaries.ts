import type { EventOf, LeagueEvent } from "../log/events.ts";
import {
  findTeam,
  findWeek,
  type InForce,
  type LeagueState,
  matchOfTeam,
  type PlacedGame,
  placeOfGame,
  rosterOf,
} from "../log/state.ts";
import {
  changeOf,
  dayInWords,
  linesChanged,
  listed,
  matchesInWords,
  rosterInWords,
  rulesChanged,
  type Step,
  scoreInWords,
  since,
  teamsInWords,
  weekName,
  whoIs,
} from "./phrases.ts";

/** What an event changed, from what and to what, as a secretary would say it. */
export function summaryOf(event: LeagueEvent, step: Step): string {
  const { before, after } = step;
  const week = "week" in event ? weekName(event.type === "week-added" ? after : before, event.week) : "";
  const team = "team" in event ? findTeam(after, event.team).name : "";
  switch (event.type) {
    case "created": {
      const teams = event.teams.map(({ name }) => name).join(", ");
      return `${event.name} was created, with ${event.weeks.length} weeks and the teams ${teams}`;
    }
    case "changed":
      return settingsChanged(event, step);
    case "average-entered": {
      const was = inForce(before, event.fromWeek).enteringAverages.get(event.bowlerId) ?? "none";
      const what = `${step.bowler(event.bowlerId)}'s entering average`;
      const changes = changeOf(what, was, event.average ?? "none");
      return listed(changes, `${what} stayed ${was}`) + since(before, event.fromWeek);
    }
    case "team-changed":
      return teamChanged(event, step);
    case "team-added":
      return `${team} joined with ${rosterInWords(step, event.roster)}${since(before, event.fromWeek)}`;
    case "team-dropped":
      return `${team} was dropped${since(before, event.fromWeek)}`;
    case "lineup-sized": {
      const changes = changeOf("The bowlers in a lineup", inForce(before, event.fromWeek).lineupSize, event.size);
      return listed(changes, `A lineup stayed at ${event.size} bowlers`) + since(before, event.fromWeek);
    }
    case "week-added":
      return `${week} was added${event.date ? ` on ${dayInWords(event.date)}` : ""}`;
    case "week-removed": {
      const { date } = findWeek(before, event.week);
      return `${week}${date ? ` on ${dayInWords(date)}` : ""} was removed`;
    }
    case "week-postponed":
      return `${week} was postponed from ${dayInWords(findWeek(before, event.week).date)} to ${dayInWords(event.date)}`;
    case "holidays-set": {
      const [was, now] = [before, after].map(({ holidays }) => holidays.map(dayInWords).join(", ") || "none");
      return listed(changeOf("The holidays", was, now), "The holidays stayed as they were");
    }
    case "week-scheduled":
      return `${week}: ${rescheduled(event, step)}`;
    case "week-locked":
      return `${week} was ${event.locks ? "locked" : "unlocked"}`;
    case "playoff-set":
      return `${week} became ${event.playoff ? "a playoff, for no season points" : "a week of the season again"}`;
    case "scores-typed":
      return `${week}, ${team}: ${scoresTyped(event, step)}`;
    case "points-adjusted":
      return `${week}, ${team}: ${pointsAdjusted(event, step)}`;
    case "start-entered":
      return startEntered(step);
    case "groups-changed":
      return groupsChanged(event, step);
    case "game-opened":
    case "game-restored": {
      const teams = matchOfTeam(findWeek(after, event.week), event.team)?.teams ?? [event.team];
      const happened = event.type === "game-opened" ? "was opened on the lanes" : "was brought back";
      return `${week}: game ${event.number} of ${teamsInWords(after, teams)} ${happened}`;
    }
    case "game-corrected":
      return `${week}: ${gameCorrected(event, step)}`;
    case "game-deleted":
      return `${week}: ${gameDeleted(event, step)}`;
    case "lane-reported":
    case "game-released":
    case "ratings-held":
    case "revealed":
    case "bowler-renamed":
      throw new Error(`Nobody made the change "${event.type}", so it has no summary.`);
  }
}

const inForce = (state: LeagueState, weekId: number | null | undefined): InForce =>
  weekId ? findWeek(state, weekId) : state;

function settingsChanged({ fromWeek }: EventOf<"changed">, { before, after }: Step): string {
  // A change to the whole season also undoes any that held from a later week.
  const weeks = fromWeek ? [fromWeek] : [before.weeks[0]?.id, null];
  const rules = weeks.flatMap((id) => rulesChanged(inForce(before, id).rules, inForce(after, id).rules));
  const changes = [...new Set(rules)].map((change) => change + since(before, fromWeek));
  return listed(
    [...changeOf("The league's name", before.name, after.name), ...changes],
    "The rules were saved as they were",
  );
}

function teamChanged({ team, name }: EventOf<"team-changed">, step: Step): string {
  const { before, after } = step;
  const changes = changeOf("A team's name", findTeam(before, team).name, name);
  const rosterIn = (holder: InForce): string => rosterInWords(step, rosterOf(holder, team));
  for (const id of [...before.weeks.map((week) => week.id), null]) {
    const [was, now] = [rosterIn(inForce(before, id)), rosterIn(inForce(after, id))];
    if (was === now) continue;
    changes.push(`The roster of ${name} changed from ${was} to ${now}${since(before, id)}`);
    break;
  }
  return listed(changes, `${name} was saved as it was`);
}

function rescheduled({ week: id }: EventOf<"week-scheduled">, { before, after }: Step): string {
  const [was, now] = [findWeek(before, id), findWeek(after, id)];
  const matches = matchesInWords(after, now);
  const changes = changeOf("the date", dayInWords(was.date), dayInWords(now.date));
  if (!was.matches && now.matches) changes.push(`the matches were drawn as ${matches}`);
  else changes.push(...changeOf("the matches", matchesInWords(after, was), matches));
  return listed(changes, "saved as it was");
}

function scoresTyped({ week, team, lines, bowledOn }: EventOf<"scores-typed">, step: Step): string {
  const was = findWeek(step.before, week).typed.get(team);
  const changes = linesChanged(step, was?.lines ?? [], lines);
  if (was && lines.length > 0)
    changes.push(...changeOf("the day bowled", dayInWords(was.bowledOn), dayInWords(bowledOn)));
  else if (bowledOn) changes.push(`bowled on ${dayInWords(bowledOn)}`);
  return listed(changes, "no score changed");
}

function pointsAdjusted({ week, team, note }: EventOf<"points-adjusted">, { before, after }: Step): string {
  const [was, now] = [before, after].map((state) => {
    const given = findWeek(state, week).adjustments.get(team);
    return given ? `${given.points} won and ${given.lost} lost` : "none";
  });
  return listed(changeOf("the adjustment", was, now), `the adjustment stayed ${now}`) + (note && ` (${note})`);
}

function startEntered(step: Step): string {
  const [was, now] = [step.before, step.after].map((state) => startingFigures(step, state)) as [Figures, Figures];
  const changes = changeOf("the weeks covered", step.before.start.week, step.after.start.week);
  for (const name of new Set([...now.keys(), ...was.keys()])) {
    const [old, figures = "none"] = [was.get(name), now.get(name)];
    changes.push(...(old === undefined ? [`${name} ${figures}`] : changeOf(name, old, figures)));
  }
  return `Starting figures: ${listed(changes, "saved as they were")}`;
}

type Figures = Map<string, string>;

function startingFigures({ bowler }: Step, state: LeagueState): Figures {
  const figures: Figures = new Map();
  for (const { name, won, lost, pins } of state.start.teams ?? []) {
    const team = findTeam(state, Number(name));
    figures.set(`team ${team.name}`, `${won} won, ${lost} lost${pins ? `, ${pins} pins` : ""}`);
  }
  for (const { name, games, pins } of state.start.bowlers ?? [])
    figures.set(bowler(Number(name)), `${pins} pins in ${games} games`);
  return figures;
}

function groupsChanged({ divisions, categories }: EventOf<"groups-changed">, { before, bowler }: Step): string {
  const changes: string[] = [];
  for (const { team, division } of divisions) {
    const what = `The division of ${findTeam(before, team).name}`;
    changes.push(...changeOf(what, before.divisions.get(team) ?? "none", division ?? "none"));
  }
  for (const { bowlerId, category } of categories) {
    const what = `${bowler(bowlerId)}'s category`;
    changes.push(...changeOf(what, before.categories.get(bowlerId) ?? "none", category ?? "none"));
  }
  return listed(changes, "The divisions and categories were saved as they were");
}

const gameName = (state: LeagueState, { match, game }: PlacedGame): string =>
  `game ${game.number} of ${teamsInWords(state, match.teams)}`;

function gameCorrected({ week, gameId, bowlerId }: EventOf<"game-corrected">, step: Step): string {
  const [was, now] = [step.before, step.after].map((state) => placeOfGame(state, week, gameId));
  const changes: string[] = [];
  for (const [side, slots] of (was?.game.sides ?? []).entries()) {
    for (const [index, old] of slots.entries()) {
      const slot = now?.game.sides[side]?.[index];
      if (!slot || old.bowlerId !== bowlerId) continue;
      const [from, to] = [old, slot].map(
        ({ bowlerId, score }) => `${whoIs(step, bowlerId)} ${score === null ? "unfinished" : scoreInWords(score)}`,
      );
      if (was) changes.push(...changeOf(gameName(step.after, was), from, to));
    }
  }
  // Format 1 noted a correction without its scores.
  return listed(changes, `${whoIs(step, bowlerId)}'s line of game ${gameId} was changed on the lanes`);
}

function gameDeleted({ week, gameId }: EventOf<"game-deleted">, step: Step): string {
  const place = placeOfGame(step.before, week, gameId);
  if (!place) return `game ${gameId} was deleted`;
  const scored = place.game.sides.flat().filter(({ score }) => score !== null);
  const scores = scored.map(({ bowlerId, score }) => `${whoIs(step, bowlerId)} ${scoreInWords(score)}`);
  return `${gameName(step.before, place)} was deleted, with ${scores.join(", ") || "no scores"}`;
}
