import { readBills } from "./bill-invariants.ts";
import { readDesk } from "./desk-invariants.ts";
import { readHandouts } from "./handout-invariants.ts";
import { readMoney } from "./money-invariants.ts";
import { readPots } from "./pot-invariants.ts";
import { readSightings } from "./sighting-invariants.ts";
import { readTournaments } from "./tournament-invariants.ts";

/** Everything that the house shows, through the public client. Each page must load. */
export async function readHouse(pinfall) {
  const all = (items, read) => Promise.all(items.map(read));
  const [{ lanes }, { keys, officials }, leagues, games, bowlers] = await Promise.all([
    pinfall.lanes.list(),
    pinfall.keys.list(),
    everyPage(pinfall, "leagues").then((listed) => all(listed, ({ id }) => readLeague(pinfall, id))),
    everyPage(pinfall, "games").then((listed) => all(listed, ({ id }) => pinfall.games.get(id))),
    everyPage(pinfall, "bowlers").then((listed) =>
      all(listed, ({ id }) => pinfall.bowlers.record(id, { rules: "tenpin" })),
    ),
  ]);
  // A line keeps the id of a bowler who has been merged, and that id leads to the one who was kept.
  const known = new Set(bowlers.map(({ id }) => id));
  for (const game of [...games, ...lanes.flatMap(({ game }) => game ?? [])]) {
    for (const player of game.players)
      if (player.bowlerId && !known.has(player.bowlerId))
        player.bowlerId = (await pinfall.bowlers.get(player.bowlerId)).id;
  }
  return {
    lanes,
    screens: (await pinfall.screens.list()).screens,
    settings: await pinfall.settings.get(),
    bin: (await pinfall.bin.list({ limit: 200 })).items,
    keys: [...keys, ...officials],
    staff: (await pinfall.staff.list()).staff,
    members: await all(bowlers, ({ id }) => pinfall.members.get(id)),
    leagues,
    games,
    bowlers,
    tournaments: await readTournaments(pinfall),
    pots: await readPots(pinfall),
    ...(await readDesk(pinfall)),
    sightings: await readSightings(pinfall),
    bills: await readBills(pinfall, lanes),
  };
}

async function everyPage(pinfall, kind, after = undefined) {
  const page = await pinfall[kind].list({ limit: 200, after });
  return page.next === null ? page[kind] : [...page[kind], ...(await everyPage(pinfall, kind, page.next))];
}

/** A league with its public sheet, and each of its weeks with the sheet as it stood then. */
async function readLeague(pinfall, id) {
  const { leagues } = pinfall;
  const [league, published] = await Promise.all([leagues.get(id), leagues.sheet(id)]);
  const weeks = league.weeks.map(async (scheduled) => {
    // The weeks before a league joined have no sheet, and no matches. They are given the first that there is.
    const sheetWeek = Math.max(scheduled.week, published.firstWeek);
    const [week, { sheet }] = await Promise.all([leagues.week(id, scheduled.week), leagues.sheet(id, sheetWeek)]);
    const counted = await Promise.all(week.games.map(({ gameId }) => leagues.game(id, gameId)));
    return { ...week, scheduled, sheet, counted, recaps: await pinfall.handouts.recaps(id, scheduled.week) };
  });
  return {
    ...league,
    published,
    weeks: await Promise.all(weeks),
    handouts: await readHandouts(pinfall, league, published),
    money: await readMoney(pinfall, id),
    recipients: (await pinfall.mail.get(id, published.firstWeek)).recipients,
  };
}

export const everyWeek = (house) =>
  house.leagues.flatMap((league) =>
    league.weeks.map((week) => ({ league, week, where: `League ${league.id}, week ${week.week}` })),
  );

/** Each team's part in each league game: its players on the lane, and its result in the league. */
export function everySide(house) {
  const sides = [];
  for (const { league, week, where } of everyWeek(house)) {
    const results = week.results.flatMap(({ teams }) => teams);
    for (const { team: first, number, gameId } of week.games) {
      const game = house.games.find(({ id }) => id === gameId);
      if (!game) continue;
      const { teams } = week.pairings.find(({ teams }) => teams[0] === first);
      for (const [side, team] of teams.entries()) {
        sides.push({
          where: `${where}, game ${gameId}, team ${team}`,
          league,
          week,
          game,
          side,
          number,
          shown: game.teams[side],
          players: game.players.filter((player) => player.side === side),
          result: results.find((result) => result.team === league.teams[team - 1].name),
          typed: week.typed.find((typed) => typed.team === team)?.lines ?? [],
        });
      }
    }
  }
  return sides;
}

/** The line that has the score of one slot in one game. */
export const lineAt = (lines, slot, number) =>
  lines.find((line) => line.slot === slot && (line.games[number - 1] ?? null) !== null);

export const isBowled = (score) => score !== null && typeof score !== "string";

export const hasBalls = ({ frames, blind }) =>
  frames.slice(blind?.kind === "late" ? blind.frames : 0).some(({ balls }) => balls.length > 0);

/** What a player's own balls score, whatever is typed over them or credited beside them. */
export const pinsOf = ({ frames }) => frames.reduce((pins, { score }) => pins + (score ?? 0), 0);

/** What `leagueSheet` needs of a league besides its rules and scores, as far as it concerns these teams. */
export function factsOf({ teams, bowlers, start, weeks }, joined) {
  const hasJoined = ({ team, name = team }) => joined.some((other) => other.name === name);
  const adjustments = weeks.flatMap(({ week, adjustments }) =>
    adjustments.map((adjustment) => ({
      ...adjustment,
      week,
      team: teams.find(({ id }) => id === adjustment.team).name,
    })),
  );
  return {
    start: start ? { ...start, teams: start.teams.filter(hasJoined) } : undefined,
    divisions: teams.map(({ name, division }) => ({ team: name, division })).filter(hasJoined),
    categories: bowlers.map(({ name, category }) => ({ bowler: name, category })),
    playoffWeeks: weeks.filter(({ playoff }) => playoff).map(({ week }) => week),
    adjustments: adjustments.filter(hasJoined),
  };
}
