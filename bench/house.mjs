// A house after 200 seasons, at 15 leagues a year, each with its book and weekly pots. The argument scales the seasons.
import { BOWLERS_A_LEAGUE, longHouse, WEEKS } from "./long-house.mjs";
import { milliseconds, report } from "./measure.mjs";
import { download, each, nameOf, openHouse } from "./seasons.mjs";
import { reportWait } from "./waits.mjs";

const USUAL_SEASONS = 200;
const scale = Number(process.argv[2] ?? 1);
const seasons = Math.ceil(USUAL_SEASONS * scale);
const seasonsRead = Math.min(seasons, USUAL_SEASONS);
const isPromised = scale <= 1;

async function readSeason(house, id) {
  const nights = each(WEEKS / 2, (index) => `pots/${id * WEEKS - 2 * index}`);
  await Promise.all(["sheet", "awards", "money", ...nights].map((page) => download(house, `leagues/${id}/${page}`)));
}

const first = await openHouse(await longHouse(seasons));
const memory = [];
for (let number = 0; number < seasonsRead; number++) {
  await readSeason(first, 1 + Math.floor((number * seasons) / seasonsRead));
  memory.push(first.megabytes("VmHWM"));
}
await first.stop();
const [halfway, atLast] = [memory[(seasonsRead - 1) >> 1], memory.at(-1)];
report(`Peak memory after reading ${seasonsRead} of ${seasons} seasons`, atLast / halfway, "times that after half", {
  atMost: seasonsRead === USUAL_SEASONS ? 1.2 : undefined,
  beside: `${atLast.toFixed(1)} against ${halfway.toFixed(1)} MB`,
});

const house = await openHouse(first.db);
await download(house, "house");
const timed = (path) => milliseconds(() => download(house, path));
report("The list of leagues, straight after a start", await timed("leagues?limit=200"), "ms", {
  atMost: isPromised ? 50 : undefined,
});
report("The oldest season's sheet, read for the first time", await timed("leagues/1/sheet"), "ms");

const options = { isPromised };
await reportWait(
  "while 200 bowlers' pages are first read",
  house,
  () =>
    Promise.all(
      each(200, (index) =>
        download(house, `bowlers/${1 + (index % (BOWLERS_A_LEAGUE * Math.min(seasons, 4)))}/summary`),
      ),
    ),
  options,
);
const twin = await house.bowlers.register({ name: nameOf(1_000_000) });
await reportWait("while a bowler of every year is merged", house, () => house.bowlers.merge(1, twin.id), options);
await house.stop();
