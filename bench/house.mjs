// A house of 24 lanes after ten years of 15 leagues, each with its book and weekly pots. The argument scales the years.
import { milliseconds, report } from "./measure.mjs";
import { download, each, nameOf, newLeague, openHouse, sellPots } from "./seasons.mjs";
import { reportWait } from "./waits.mjs";

const scale = Number(process.argv[2] ?? 1);
const [LEAGUES_A_YEAR, TEAMS, WEEKS] = [15, 12, 34];
const seasons = Math.ceil(10 * LEAGUES_A_YEAR * scale);
const isPromised = scale <= 1;

async function bowlSeason(house, number) {
  const firstBowler = (number % LEAGUES_A_YEAR) * TEAMS * 5;
  const { id, typeWeek } = await newLeague(house, {
    name: `Season ${number}`,
    teams: TEAMS,
    weeks: WEEKS,
    firstBowler,
  });
  await house.money.setTerms(id, {
    currency: "USD",
    fees: [{ fee: 1200, lineage: 800, expenses: 35 }],
    arrearsWeeks: 2,
  });
  for (let week = 1; week <= WEEKS; week++) {
    const { night, bowlerIds } = await sellPots(house.leaguePots, id, week);
    await typeWeek(week);
    await house.money.record(id, {
      entries: bowlerIds.map((bowlerId) => ({ kind: "payment", bowlerId, amount: 1200, week })),
    });
    await download(house, `leagues/${id}/pots/${night}`);
  }
  for (const page of ["sheet", "awards", "money"]) await download(house, `leagues/${id}/${page}`);
}

const first = await openHouse();
const memory = [];
for (let number = 0; number < seasons; number++) {
  await bowlSeason(first, number);
  memory.push(first.megabytes("VmHWM"));
}
await first.stop();
const [halfway, atLast] = [memory[(seasons - 1) >> 1], memory.at(-1)];
report(`Peak memory after ${seasons} seasons`, atLast / halfway, "times that after half of them", {
  atMost: seasons >= 100 ? 1.2 : undefined,
  beside: `${atLast.toFixed(1)} against ${halfway.toFixed(1)} MB`,
});

const house = await openHouse(first.db);
await download(house, "house");
const timed = (path) => milliseconds(() => download(house, path));
report("The list of leagues, straight after a start", await timed("leagues?limit=200"), "ms", { atMost: 50 });
report("The oldest season's sheet, read for the first time", await timed("leagues/1/sheet"), "ms");

const options = { isPromised };
await reportWait(
  "while 200 bowlers' pages are first read",
  house,
  () =>
    Promise.all(
      each(200, (index) => download(house, `bowlers/${1 + (index % (TEAMS * 5 * Math.min(seasons, 4)))}/summary`)),
    ),
  options,
);
const twin = await house.bowlers.register({ name: nameOf(1_000_000) });
await reportWait("while a bowler of every year is merged", house, () => house.bowlers.merge(1, twin.id), options);
await house.stop();
