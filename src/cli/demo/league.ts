import type { Client, Game } from "../../protocol/index.ts";
import type { Random } from "../../tictactoe/index.ts";
import { keepDemoBook } from "./book.ts";
import { sellDemoPots } from "./pots.ts";

type Match = NonNullable<Game["competition"]>;

const NAME = "Simulated Mixed Fours";
const TEAMS = ["Alley Cats", "Pin Pals", "Split Decision", "Gutter Ballet"];
const WEEKS_BOWLED = 4;
const WEEKS = 12;

export const LEAGUE_LANES = [5, 6, 7, 8];

/** Makes a league of the first sixteen of `names`, types in its first weeks, and opens the next on the lanes. */
export async function startDemoLeague(
  api: Client,
  names: readonly string[],
  firstNight: (weeksAgo: number) => string,
  random: Random,
): Promise<void> {
  const { leagues } = api;
  const bowlers = names
    .slice(0, 4 * TEAMS.length)
    .map((name) => ({ name, enteringAverage: 135 + Math.floor(random() * 55) }));
  const rosters = TEAMS.map((_, team) => bowlers.slice(4 * team, 4 * team + 4));
  const { id } = await leagues.create({
    name: NAME,
    rules: { base: 220, percent: 90 },
    forecasts: true,
    teams: TEAMS.map((name, team) => ({ name, roster: rosters[team]?.map((bowler) => bowler.name) ?? [] })),
    bowlers,
    weeks: WEEKS,
    positionRounds: [WEEKS],
    firstLane: LEAGUE_LANES[0],
    startDate: firstNight(WEEKS_BOWLED),
  });
  for (let week = 1; week <= WEEKS_BOWLED; week++) {
    for (const [team, roster] of rosters.entries()) {
      const lines = roster.map(({ name, enteringAverage }, slot) => {
        const absent = random() < 0.08;
        return {
          bowler: name,
          slot: slot + 1,
          games: [1, 2, 3].map(() => (absent ? "absent" : enteringAverage + Math.round(70 * (random() - 0.45)))),
        };
      });
      await leagues.typeScores(id, week, team + 1, { lines });
    }
  }
  await sellDemoPots(api.leaguePots, id, WEEKS_BOWLED + 1);
  await keepDemoBook(api.money, id, WEEKS_BOWLED, firstNight);
  await leagues.openNight(id, WEEKS_BOWLED + 1);
}

/** Once every match of the night is bowled, opens the next week, or after the last one the next season. */
export async function openNextWeek({ lanes, leagues }: Client, { id: leagueId, week }: Match): Promise<void> {
  for (const lane of LEAGUE_LANES) {
    const { game } = await lanes.get(lane);
    if (game?.competition?.kind !== "league") continue;
    if (game.status === "playing" || game.competition.number < game.competition.of) return;
  }
  if (week !== null && week < WEEKS) {
    await leagues.openNight(leagueId, week + 1);
    return;
  }
  // Each of the league's lanes comes here, and the key makes that one season.
  const season = { name: `${NAME}, next season`, positionRounds: [WEEKS] };
  const { id } = await leagues.nextSeason(leagueId, season, { idempotencyKey: `season-after-${leagueId}` });
  await leagues.openNight(id, 1);
}

/** A league that bowls today and has not begun, so that the desk shows its lanes as held. */
export async function holdLanes({ leagues }: Client, today: string): Promise<void> {
  const teams = ["Night Owls", "Last Orders"].map((name) => ({ name, roster: [`${name} captain (sim)`] }));
  await leagues.create({ name: "Simulated Late Singles", teams, weeks: 4, firstLane: 9, startDate: today });
}
