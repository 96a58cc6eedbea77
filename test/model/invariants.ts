import { ok } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { fullNameOf } from "../../src/protocol/names.ts";
import { leagueOf } from "./choices.ts";
import { handoutsAgreeWithTheSheet } from "./handout-invariants.ts";
import { booksBalance, overpaymentsShow, winnersHaveBowled } from "./money-invariants.ts";
import { nightsAgree } from "./night-invariants.ts";
import { everySide, everyWeek, factsOf, hasBalls, isBowled, lineAt, pinsOf } from "./reading.ts";
import { scoresOf, sheetThrough } from "./season-scores.ts";
import { everyScore } from "./tournament-invariants.ts";

const same = (actual, expected, what) => {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, what).toEqual(expected);
};
const isBowledInFull = ({ complete, blind, left }) => complete && !blind && !left?.ballsForgone;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const teamsOf = ({ results }) => results.flatMap(({ teams }) => teams);
const idOf = ({ bowlers }, name) => bowlers.find((bowler) => fullNameOf(bowler) === name)?.id ?? name;

/** A week is tonight's while it has a game on a lane, or was the last to be opened. */
const isTonight = ({ games }, { league, week }, { lastOpened }) =>
  lastOpened.get(league.id) === week.id ||
  week.games.some(({ gameId }) => games.some(({ id, onLane }) => id === gameId && onLane));

/** What a player's line on the lane gives the league, if nothing is typed over it. */
function laneScore(player) {
  const { blind, complete } = player;
  if (blind?.kind === "absent" || blind?.kind === "vacant") return blind.kind;
  if (!complete) return null;
  if (!blind && player.left?.ballsForgone > 0) return { pins: pinsOf(player), missedFrames: 0 };
  return blind && blind.kind !== "typed" ? { pins: pinsOf(player), missedFrames: blind.frames } : pinsOf(player);
}

/** Each bowler's whole games: the numbers in the leagues' results, and the finished lines that no league counts. */
function wholeGames(house) {
  const bare = (results) => results.flatMap(({ totalId, total }) => (totalId ? total : []));
  const totals = new Map(house.bowlers.map(({ id, results }) => [id, bare(results)]));
  for (const { week } of everyWeek(house)) {
    // A position round has no results until it is drawn, but its pre-bowls have been bowled.
    const nights = week.scheduled.pairings ? teamsOf(week) : week.typed;
    for (const { bowler, games } of nights.flatMap(({ lines }) => lines))
      totals.get(idOf(house, bowler))?.push(...games.filter((score) => typeof score === "number"));
  }
  const inTournaments = everyScore(house);
  for (const { bowlerId, typed, player } of inTournaments) {
    const score = typed ?? (player && isBowledInFull(player) ? player.total : null);
    if (typeof score === "number") totals.get(bowlerId)?.push(score);
  }
  const counted = new Set([
    ...everySide(house).flatMap(({ players }) => players),
    ...inTournaments.map(({ player }) => player),
  ]);
  for (const player of house.games.filter(({ rules }) => rules === "tenpin").flatMap(({ players }) => players)) {
    if (isBowledInFull(player) && !player.baker && !counted.has(player))
      totals.get(player.bowlerId)?.push(player.total);
  }
  return totals;
}

/** A week's scores and what they came to, without the names, which may change. */
function figuresOf(house, league, week) {
  const scores = [];
  const outcome = [];
  for (const { team, games, points, lost, lines } of teamsOf(week)) {
    const scored = lines.filter((line) => line.games.some((score) => score !== null));
    const number = league.teams.findIndex(({ name }) => name === team) + 1;
    scores.push([number, lines.map(({ bowler, slot, games }) => [idOf(house, bowler), slot, games])]);
    outcome.push({ games, points, lost, lines: scored.map(({ counted, rating }) => [counted, rating?.handicap]) });
  }
  return { scores: [week.pairings, scores], outcome };
}

/**
 * What holds after every step. Each is given the house as it now reads, and the step: the house `before` it, its
 * `writes` with their answers, `everyWrite` of the run so far, and the week that each league has `lastOpened`.
 */
export const INVARIANTS = {
  "a refusal changes nothing"(house, { before, writes }) {
    if (writes.every(({ status }) => status >= 400)) same(house, before, "The house");
  },

  "a lane shows the game that is on it"({ lanes, games }) {
    for (const { lane, game } of lanes) {
      const onIt = games.filter(({ onLane, lanes }) => onLane && lanes.includes(lane));
      same(game ? [game] : [], onIt, `Lane ${lane}`);
    }
  },

  "a game is in a match only while its league counts it"(house) {
    const counted = new Set(everySide(house).map(({ game }) => game));
    for (const game of house.games) {
      const { id, onLane } = game;
      const match = leagueOf(game);
      // An old game of a deleted league keeps its heading until it is next played.
      if (match && !onLane && !house.leagues.some((league) => league.id === match.id)) continue;
      same(match !== null, counted.has(game), `Game ${id} has a match`);
    }
  },

  "a slot's score is the typed one, or else the lane's"(house) {
    for (const { where, players, number, result, typed } of everySide(house)) {
      for (const [index, player] of players.entries()) {
        const [typedLine, counted] = [typed, result.lines].map((lines) => lineAt(lines, index + 1, number));
        const score = typedLine ? typedLine.games[number - 1] : laneScore(player);
        same(counted?.games[number - 1] ?? null, score, `${where}, slot ${index + 1}`);
        if (!isBowled(score)) continue;
        const bowler = typedLine ? idOf(house, typedLine.bowler) : (player.bowlerId ?? player.name);
        same(idOf(house, counted.bowler), bowler, `${where}, the bowler of slot ${index + 1}`);
      }
    }
  },

  "tonight's lanes show the league's names and totals"(house, step) {
    for (const side of everySide(house).filter((side) => isTonight(house, side, step))) {
      const { where, league, game, number, shown, result } = side;
      same([game.competition.name, shown.name], [league.name, result.team], `${where}, names`);
      const forfeited = result.forfeited.includes(number);
      same(shown.forfeited ?? false, forfeited, `${where}, forfeited`);
      const total = result.games[number - 1];
      if (total !== null && !forfeited) same(shown.total, total, `${where}, total`);
    }
  },

  "tonight's lanes show each bowler's handicap and typed score"(house, step) {
    for (const side of everySide(house).filter((side) => isTonight(house, side, step))) {
      const { where, number, players, result, typed } = side;
      for (const [index, player] of players.entries()) {
        const { bowlerId, blind, handicap, total } = player;
        const slot = `${where}, slot ${index + 1}`;
        const counted = lineAt(result.lines, index + 1, number);
        const typedLine = lineAt(typed, index + 1, number);
        if (blind?.kind === "typed") ok(typedLine, `${slot} shows as typed`);
        else if (typedLine) same(laneScore(player), typedLine.games[number - 1], `${slot} is typed as it was bowled`);
        if (typedLine) same(bowlerId, idOf(house, typedLine.bowler), `${slot}, the typed bowler`);
        if (counted) same(total, counted.counted[number - 1], `${slot}, total`);
        const line = counted ?? result.lines.find(({ bowler }) => idOf(house, bowler) === bowlerId);
        if (line?.rating) same(handicap, line.handicaps[number - 1], `${slot}, handicap`);
      }
    }
  },

  "any game's page has what its league counted"(house) {
    for (const { where, week, game, side, number, result } of everySide(house)) {
      const { total, points, slots } = week.counted.find(({ gameId }) => gameId === game.id).sides[side];
      same(total, result.games[number - 1], where);
      // Points for a place are not won in the match.
      if (week.sheet.rules.petersonPoints.length === 0) same(points, result.points, where);
      for (const { slot, score } of slots)
        same(score, lineAt(result.lines, slot, number)?.counted[number - 1] ?? null, `${where}, slot ${slot}`);
    }
  },

  "the grid, the recap and the sheet agree on each night's bowlers and handicaps": nightsAgree,
  "what is handed out agrees with the sheet": handoutsAgreeWithTheSheet,
  "every book balances": booksBalance,
  "no more is paid than the fund holds without a debt showing": overpaymentsShow,
  "nobody who bowled no ball has a league prize": winnersHaveBowled,

  "a finished game has its points"(house) {
    const finished = everySide(house).filter(({ game }) => game.status === "finished");
    for (const { where, number, result } of finished) {
      ok(result.games[number - 1] !== null, `${where} has no total`);
      const games = finished.filter((side) => side.result === result).length;
      const settled = result.points + result.lost + result.unearned;
      ok(settled >= games, `${where}: ${settled} points for ${games} games`);
    }
  },

  "nobody bowls for two teams in a week, or twice in a game"(house) {
    const sides = everySide(house);
    for (const { week, where } of everyWeek(house)) {
      const teams = new Map();
      const slots = new Map();
      const bowls = (bowler, team, slot, number) => {
        same(teams.get(bowler) ?? team, team, `${where}, the team of bowler ${bowler}`);
        same(slots.get(`${bowler} ${number}`) ?? slot, slot, `${where}, game ${number}, the slot of bowler ${bowler}`);
        teams.set(bowler, team);
        slots.set(`${bowler} ${number}`, slot);
      };
      for (const { team, lines } of teamsOf(week)) {
        for (const { bowler, slot, games } of lines)
          for (const [game, score] of games.entries())
            if (isBowled(score)) bowls(idOf(house, bowler), team, slot, game + 1);
      }
      for (const { players, result, typed, number } of sides.filter((side) => side.week === week)) {
        for (const [index, player] of players.entries()) {
          if (hasBalls(player) && !lineAt(typed, index + 1, number))
            bowls(player.bowlerId ?? idOf(house, player.name), result.team, index + 1, number);
        }
      }
    }
  },

  "a bowler's record equals their results"(house) {
    const expected = wholeGames(house);
    const inOrder = (totals) => totals.toSorted((a, b) => a - b);
    for (const { id, name, statistics, results } of house.bowlers) {
      const totals = inOrder(expected.get(id));
      const { games, pins, highGame } = statistics;
      const wanted = { games: totals.length, pins: sum(totals), highGame: totals.at(-1) };
      same({ games, pins, highGame }, wanted, `The record of ${name}, bowler ${id}`);
      same(inOrder(results.map(({ total }) => total)), totals, `The results of ${name}, bowler ${id}`);
    }
  },

  "a speed on show is on the sheet, and a record counts every speed of its games"({ games, bowlers }) {
    const speedsOf = ({ frames }) => frames.flatMap(({ balls }) => balls.flatMap(({ speed }) => speed ?? []));
    for (const { id, players, lastSpeeds = [] } of games) {
      for (const { playerId, speed } of lastSpeeds)
        ok(speedsOf(players.find((line) => line.id === playerId)).includes(speed), `The last speed of game ${id}`);
    }
    for (const { id, statistics, results } of bowlers) {
      const gameIds = results.flatMap(({ gameId, hasBalls }) => (hasBalls ? gameId : []));
      const lines = games.filter((game) => gameIds.includes(game.id)).flatMap(({ players }) => players);
      const own = lines.filter((line) => line.bowlerId === id && isBowledInFull(line) && !line.baker);
      // The record may have more: of unfinished games, and of those under a name that was merged in.
      const counted = sum([statistics.firstBallSpeed, statistics.spareBallSpeed].map((speeds) => speeds?.balls ?? 0));
      ok(counted >= own.flatMap(speedsOf).length, `The speeds of bowler ${id}`);
    }
  },

  "a locked week changes only through its own scores"(house, { before, writes }) {
    for (const { league, week, where } of everyWeek(house)) {
      const earlier = before.leagues.find(({ id }) => id === league.id);
      const address = `/api/v1/leagues/${league.id}/weeks/${week.week}`;
      const wasUnlocked = writes.some(({ path, sent }) => path === address && JSON.parse(sent).locked === false);
      const was = earlier?.weeks.find(({ id }) => id === week.id);
      if (!was?.locked || wasUnlocked) continue;
      const [then, now] = [figuresOf(before, earlier, was), figuresOf(house, league, week)];
      if (isDeepStrictEqual(now.scores, then.scores)) same(now.outcome, then.outcome, where);
    }
  },

  "the sheet equals leagueSheet of the same scores, up to the first lock"(house, { everyWrite }) {
    const figures = ({ standings, matches, bowlers, week }) => ({
      standings,
      matches: matches.filter((match) => match.week === week),
      bowlers: Object.fromEntries(
        bowlers.filter(({ games }) => games > 0).map(({ team: _, ...row }) => [row.name, row]),
      ),
    });
    for (const league of house.leagues) {
      const { id, rules, teams, bowlers, weeks } = league;
      // `leagueSheet` has one set of rules and of entering averages for a whole season.
      const settings = [`/api/v1/leagues/${id}`, `/api/v1/leagues/${id}/averages`];
      if (everyWrite.some(({ path, sent }) => settings.includes(path) && sent.includes('"fromWeek"'))) continue;
      const matches = weeks.flatMap((week) => scoresOf(house, week));
      const dates = league.weeks.map(({ week, date, postponed }) => ({ week, date, postponed }));
      for (const { week, locked, sheet } of weeks) {
        if (locked) break;
        if (sheet.week !== week) continue;
        // Its rosters hold for a whole season too, and a dropped team's bowlers may have joined others.
        const joined = teams.filter(({ firstWeek }) => (firstWeek ?? week + 1) <= week);
        const scores = {
          rules,
          teams: joined.map(({ name }) => ({ name, roster: [] })),
          bowlers,
          ...factsOf(league, joined),
          dates,
          // With make-ups as bowled, a week rests on later ones.
          matches,
        };
        const [shown, expected] = [figures(sheet), figures(sheetThrough(scores, week))];
        // The next week's lock is what its bowlers bowl off.
        const next =
          week >= league.latestWeek
            ? weeks.filter((other) => other.week > week || other.date > weeks[week - 1].date)
            : weeks.slice(week, week + 1);
        if (next.some(({ locked }) => locked)) expected.bowlers = shown.bowlers;
        if (!isDeepStrictEqual(shown, expected)) expect(shown, `League ${id}, week ${week}`).toMatchObject(expected);
      }
    }
  },

  "the public sheet is at a week in which some team has bowled"({ leagues }) {
    for (const { id, published, weeks, start } of leagues) {
      const week = weeks[published.latestWeek - 1];
      if (!week?.scheduled.pairings || week.games.length > 0 || week.week === start?.week) continue;
      const totals = teamsOf(week).flatMap(({ games }) => games);
      ok(
        totals.some((total) => total !== null),
        `League ${id} is at week ${week.week}`,
      );
    }
  },

  "a week pairs only teams that are in the league then, each once and on a pair of its own"(house) {
    for (const { week, where } of everyWeek(house)) {
      const paired = week.pairings.flatMap(({ teams }) => teams);
      same(
        paired,
        [...new Set(paired)].filter((id) => week.rosters.some(({ team }) => team === id)),
        where,
      );
      same(new Set(week.pairings.map(({ lane }) => lane)).size, week.pairings.length, `${where}, pairs`);
    }
  },

  "the sheets and the weeks agree"({ leagues }) {
    for (const { id, published, weeks } of leagues) {
      for (const { week, sheet, results } of weeks) same(sheet.matches, results, `League ${id}, week ${week}`);
      if (published.latestWeek > 0) same(published.sheet, weeks[published.latestWeek - 1].sheet, `League ${id}`);
    }
  },
};
