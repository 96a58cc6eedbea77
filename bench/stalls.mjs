// Large but legal work on a server with 256 MB of heap, and how long a ball on another lane waits meanwhile.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "pinfall/client";
import { alternate, median, milliseconds, report } from "./measure.mjs";
import { scratchFolder, serve } from "./product.mjs";
import { PROBE_LANE, reportWait } from "./waits.mjs";

const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Names that are far apart, so that none is taken for a misspelling of another. */
const nameOf = (number) =>
  [1, 2].map((part) => (Math.imul(number * 2 + part, 0x9e3779b1) >>> 0).toString(36)).join(" ");

function seasonFile({ teams, weeks, slots = 5, games = 3, firstBowler = 0 }) {
  const rows = [["week", "lane", "team", "bowler", "average", ...each(games, (game) => `game${game + 1}`)]];
  for (let week = 1; week <= weeks; week++) {
    for (let team = 0; team < teams; team++) {
      for (let slot = 0; slot < slots; slot++) {
        const bowler = firstBowler + team * slots + slot;
        const scores = each(games, (game) => 110 + ((bowler * 13 + week * 29 + game * 41) % 120));
        rows.push([week, 1 + ((team + week) % teams), `Team ${team + 1}`, nameOf(bowler), 160, ...scores]);
      }
    }
  }
  return new Blob([rows.join("\n")]);
}

async function openHouse(db = join(scratchFolder(), "pinfall.db")) {
  const server = await serve(db, { lanes: PROBE_LANE, heapMegabytes: 256 });
  const client = createClient({ url: server.url, retries: 0 });
  return { ...server, ...client, db };
}

async function joinSeason({ leagues }, size, more) {
  const { league } = await leagues.preview(seasonFile(size), { rules: '{"base":220}' });
  return (await leagues.create({ ...league, name: "League", weeks: size.weeks + 2, ...more })).id;
}

async function fiftyLiveLeagues() {
  const house = await openHouse();
  const nights = [];
  for (let number = 0; number < 50; number++) {
    const lane = 1 + number * 12;
    const id = await joinSeason(house, { teams: 12, weeks: 30, firstBowler: number * 60 }, { firstLane: lane });
    await house.leagues.openNight(id, 31);
    await house.leagues.sheet(id);
    nights.push({ id, lane });
  }
  async function everySecond(offset, action) {
    await sleep(offset);
    for (let second = 0; second < 10; second++) await Promise.all([action(), sleep(1000)]);
  }
  const bowlAndWatch = ({ id, lane }, number) => [
    everySecond(number * 20, () => house.lanes.bowl(lane, { pins: 4 })),
    ...each(5, (phone) => everySecond(number * 4 + phone * 200, () => house.leagues.sheet(id))),
  ];
  await reportWait("among 50 live leagues with five phones each", house, () =>
    Promise.all(nights.flatMap(bowlAndWatch)),
  );
  await house.stop();
}

async function oneLeaguesSheet() {
  const house = await openHouse();
  const id = await joinSeason(house, { teams: 48, weeks: 36 });
  const game = await house.games.start({ players: each(4, (number) => ({ name: nameOf(number) })) });
  async function fetched(path, etag = '"none"') {
    const reply = await fetch(`${house.url}/api/v1${path}`, { headers: { "if-none-match": etag } });
    await reply.arrayBuffer();
    return reply.headers.get("etag");
  }
  const reread = (path) => async () => {
    const etag = await fetched(path);
    return milliseconds(async () => {
      for (let count = 0; count < 200; count++) await fetched(path, etag);
    });
  };
  const [sheets, boards] = await alternate(7, [reread(`/leagues/${id}/sheet`), reread(`/games/${game.id}`)]);
  report("An unchanged sheet against an unchanged board", median(sheets) / median(boards), "times", { atMost: 1.5 });

  const afterChangeIn = (week) => async (round) => {
    const games = (slot) => [slot === 0 ? 100 + round * 5 : 150, 150, 150];
    const lines = each(5, (slot) => ({ bowler: nameOf(slot), slot: slot + 1, games: games(slot) }));
    await house.leagues.typeScores(id, week, 1, { lines });
    return milliseconds(() => fetched(`/leagues/${id}/sheet`));
  };
  const [last] = await alternate(31, [afterChangeIn(36)]);
  const [first] = await alternate(31, [afterChangeIn(1)]);
  const beside = `${median(first).toFixed(1)} ms if it is in week 1`;
  report("The sheet of 48 teams after one score of week 36 changes", median(last), "ms", { atMost: 10, beside });
  await house.stop();
}

async function largeLeague(what, size) {
  const first = await openHouse();
  const file = seasonFile(size);
  const { league } = await reportWait(`while ${what} are previewed`, first, () => first.leagues.preview(file));
  const given = { ...league, name: "Large", weeks: size.weeks + 2 };
  const { id } = await reportWait("while that league is created", first, () => first.leagues.create(given));
  await first.stop();

  const house = await openHouse(first.db);
  const { leagues } = house;
  await reportWait("while its sheet is first read after a restart", house, () => leagues.sheet(id));
  await reportWait("while its last week is read", house, () => leagues.week(id, size.weeks));
  await reportWait("while its history is read", house, () => leagues.history(id));
  for (const path of ["schedule", "recaps", "teams/1", "bowlers/1", "averages.csv", "awards"])
    await reportWait(`while it hands out ${path}`, house, () => download(house, `/api/v1/leagues/${id}/${path}`));
  await reportWait("while it is exported", house, () => download(house, "/api/v1/export"));
  // Emptying a week leaves room for a night in a league that is full.
  for (let team = 1; team <= size.teams; team++) await leagues.typeScores(id, size.weeks, team, { lines: [] });
  await reportWait("while its night is opened", house, () => leagues.openNight(id, size.weeks));
  await reportWait("while its rules change", house, () => leagues.change(id, { rules: { base: 210 } }));
  await reportWait("while it is deleted", house, () => leagues.delete(id));
  await house.stop();
}

async function veryLargeGames() {
  const first = await openHouse();
  const bowler = await first.bowlers.register({ name: "Everywhere" });
  const players = each(1000, (number) => ({ name: nameOf(number), text: "9/ 81 7/ X 63 9/ 81 7/ 54 9/8" }));
  for (const player of players.slice(0, 100)) player.bowlerId = bowler.id;
  const ids = await reportWait("while thirty games of 1,000 players are entered", first, async () => {
    const started = [];
    for (let lane = 1; lane <= 30; lane++) started.push((await first.lanes.open(lane, { players })).id);
    return started;
  });
  await first.stop();

  const house = await openHouse(first.db);
  const paths = [
    "games",
    "games?name=on",
    `games/${ids[0]}`,
    `games/${ids[1]}/history`,
    `bowlers/${bowler.id}/record`,
    "lanes",
  ];
  for (const path of ["/games/", ...[...paths, "export", "export?format=csv"].map((rest) => `/api/v1/${rest}`)])
    await reportWait(`while they are read by GET ${path}`, house, () => download(house, path));
  await house.stop();
}

async function download({ url }, path) {
  const reply = await fetch(url + path);
  if (!reply.ok) throw new Error(`GET ${path} answered ${reply.status}.`);
  await reply.body.pipeTo(new WritableStream());
}

await oneLeaguesSheet();
await veryLargeGames();
await largeLeague("100,000 rows of 10 games, which is the limit,", { teams: 200, weeks: 100, games: 10 });
await largeLeague("teams of 20 with 20 games a night", { teams: 200, weeks: 12, slots: 20, games: 20 });
await fiftyLiveLeagues();
