// A whole season goes out as a site, a zip and PDFs, while a lane bowls. `publish=0.25` has a quarter of the teams and weeks.
import { join } from "node:path";
import { milliseconds, report } from "./measure.mjs";
import { scratchFolder } from "./product.mjs";
import { download, newLeague, openHouse } from "./seasons.mjs";
import { reportWait } from "./waits.mjs";

const scale = Number(process.argv[2] ?? 1);
const [teams, weeks] = [48, 36].map((count) => Math.ceil(count * scale));

const house = await openHouse();
const { id, typeWeek } = await newLeague(house, { name: "Big", teams, weeks });
for (let week = 1; week <= weeks; week++) await typeWeek(week);
await house.leagueSite.chooseFolder(id, join(scratchFolder(), "site"));

const taken = await reportWait("while a season is published", house, () =>
  milliseconds(() => house.leagueSite.publish(id)),
);
report(`Publishing ${teams} teams of five after ${weeks} weeks`, taken / 1000, "s", { atMost: 10 });
for (const file of ["site.zip", "sheet.pdf", "recaps.pdf"])
  await reportWait(`during ${file}`, house, () => download(house, `leagues/${id}/${file}`));
await house.stop();
