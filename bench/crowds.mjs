// 200 phones on each public page of the largest real league and tournament, just after a score has changed. The argument
// scales the crowd.
import { setTimeout as sleep } from "node:timers/promises";
import { randomSheets } from "./games.mjs";
import { median, milliseconds, report } from "./measure.mjs";
import { download, each, nameOf, newLeague, openHouse, scoresOf, sellPots } from "./seasons.mjs";
import { reportWait } from "./waits.mjs";

const scale = Number(process.argv[2] ?? 1);
const phones = Math.ceil(200 * scale);
const ARRIVING_MS = 5 * phones;
const [TEAMS, WEEKS, ENTRIES] = scale < 1 ? [4, 4, 20] : [48, 36, 500];
const house = await openHouse();

/** All but the last two weeks are typed. The last is still on the lanes. */
async function bowlLeague() {
  const { leagues, lanes, games } = house;
  const league = await newLeague(house, { name: "League", teams: TEAMS, weeks: WEEKS });
  const sheets = randomSheets(100);
  async function bowlPair(lane, isToEnd) {
    for (let number = 1; number <= 3; number++) {
      const { game } = await lanes.get(lane);
      for (const { id } of game.players) await games.enter(game.id, id, { text: sheets[id % sheets.length] });
      if (number === 3 && !isToEnd) return;
      await (number < 3 ? lanes.next(lane) : lanes.close(lane));
    }
  }
  async function bowlWeek(week) {
    await leagues.openNight(league.id, week);
    await Promise.all(each(TEAMS / 2, (pair) => bowlPair(2 * pair + 1, week < WEEKS)));
  }
  for (let week = 1; week < WEEKS - 1; week++) await league.typeWeek(week);
  await bowlWeek(WEEKS - 1);
  const pots = await sellPots(house.leaguePots, league.id, WEEKS);
  await bowlWeek(WEEKS);
  return { change: (seed) => league.typeScores(1, 0, seed), ...pots };
}

async function bowlTournament() {
  const { tournaments } = house;
  const events = [
    { name: "Singles", stages: [{ kind: "qualifying", games: 3, cut: 8 }, { kind: "single-elimination" }] },
  ];
  const { id } = await tournaments.create({ name: "Open", rules: { base: 220 }, events });
  await tournaments.addEntries(
    id,
    each(ENTRIES, (index) => ({ event: 1, bowlers: [{ name: nameOf(1000 + index), average: 170 }] })),
  );
  await tournaments.addSquad(id, { event: 1, firstLane: 101, pairs: ENTRIES / 10 });
  const pots = await sellPots(house.tournamentPots, id, 1);
  const type = (entries, seed) =>
    tournaments.typeScores(id, 1, 1, {
      series: entries.map((entry) => ({ entry, games: [scoresOf(entry, seed).slice(0, 2)] })),
    });
  for (let first = 1; first <= ENTRIES; first += 20)
    await type(
      each(20, (index) => first + index),
      0,
    );
  return { change: (seed) => type([1], seed), ...pots };
}

const league = await bowlLeague();
const tournament = await bowlTournament();
const { game } = await house.lanes.get(1);

// In a path, BOWLER and TEAM stand for each phone's own.
const PAGES = [
  [league, ["lanes", "lanes/1", "lobby", "games", `games/${game.id}`, `games/${game.id}/forecasts`]],
  [league, ["bowlers", "bowlers/BOWLER/summary", "bowlers/BOWLER/results", "leagues", "leagues/1"]],
  [
    league,
    [
      "sheet",
      `weeks/${WEEKS}`,
      "schedule",
      "recaps",
      "averages",
      "awards",
      "forecast",
      "prizes",
      "teams/TEAM",
      "bowlers/BOWLER",
    ].map((page) => `leagues/1/${page}`),
  ],
  [
    league,
    ["", `/${league.night}`, `/${league.night}/brackets?bowlerId=BOWLER`].map((page) => `leagues/1/pots${page}`),
  ],
  [
    tournament,
    ["", "/1", "/1/standings", "/1/events/1/stages/1/scores", "/1/forecast"].map((page) => `tournaments${page}`),
  ],
  [tournament, ["", "/brackets?bowlerId=BOWLER"].map((page) => `tournaments/1/pots/${tournament.night}${page}`)],
];

async function crowdOn(page, { bowlerIds }) {
  async function phone(number) {
    await sleep((ARRIVING_MS * number) / phones);
    const path = page.replace("BOWLER", bowlerIds[number % bowlerIds.length]).replace("TEAM", 1 + (number % TEAMS));
    return milliseconds(() => download(house, path));
  }
  const crowd = () => Promise.all(each(phones, phone));
  const waits = await reportWait(`with ${phones} phones on ${page}`, house, crowd, { isPromised: scale <= 1 });
  report("  A phone's wait", median(waits), "ms", { beside: `${Math.max(...waits).toFixed(1)} ms at most` });
}

let seed = 100;
for (const [competition, pages] of PAGES) {
  for (const page of pages) {
    await competition.change(seed++);
    await crowdOn(page, competition);
  }
}
await house.stop();
