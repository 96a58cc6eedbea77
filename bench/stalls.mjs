// The largest real league on a server with 256 MB of heap, and how long a ball on another lane waits meanwhile.
import { alternate, median, milliseconds, report } from "./measure.mjs";
import { download, each, nameOf, openHouse } from "./seasons.mjs";
import { reportWait } from "./waits.mjs";

function seasonFile({ teams, weeks, slots = 5, games = 3 }) {
  const rows = [["week", "lane", "team", "bowler", "average", ...each(games, (game) => `game${game + 1}`)]];
  for (let week = 1; week <= weeks; week++) {
    for (let team = 0; team < teams; team++) {
      for (let slot = 0; slot < slots; slot++) {
        const bowler = team * slots + slot;
        const scores = each(games, (game) => 110 + ((bowler * 13 + week * 29 + game * 41) % 120));
        rows.push([week, 1 + ((team + week) % teams), `Team ${team + 1}`, nameOf(bowler), 160, ...scores]);
      }
    }
  }
  return new Blob([rows.join("\n")]);
}

async function joinSeason({ leagues }, size) {
  const { league } = await leagues.preview(seasonFile(size), { rules: '{"base":220}' });
  return (await leagues.create({ ...league, name: "League", weeks: size.weeks + 2 })).id;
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
  report("The sheet of 48 teams after one score of week 36 changes", median(last), "ms", { atMost: 100, beside });
  await house.stop();
}

async function largestLeague() {
  const size = { teams: 48, weeks: 34 };
  const first = await openHouse();
  const id = await reportWait("while a season of 48 teams is previewed and created", first, () =>
    joinSeason(first, size),
  );
  await first.stop();

  const house = await openHouse(first.db);
  const { leagues } = house;
  await reportWait("while its sheet is first read after a restart", house, () => leagues.sheet(id));
  await reportWait("while its history is read", house, () => leagues.history(id));
  await reportWait("while it is exported", house, () => download(house, "export"));
  await reportWait("while its night is opened", house, () => leagues.openNight(id, size.weeks + 1));
  await reportWait("while its rules change", house, () => leagues.change(id, { rules: { base: 210 } }));
  await house.stop();
}

await oneLeaguesSheet();
await largestLeague();
