// Writes the two databases and the export in test/fixtures/format-3, through the public client of the last build.
// Until format 3 is released, each new kind of stored fact gets a step here and a check in test/upgrade.test.ts.
// After that the files stay as they are, and the next format gets a folder of its own.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { replaceDeskKey } from "../dist/house/keys/keys.js";
import { openLedger } from "../dist/house/open.js";
import { importFile } from "../dist/house/transfer/import.js";
import { createClient } from "../dist/protocol/index.js";
import { NewCameraSetUp } from "../dist/protocol/schemas/lane/cameras.js";
import { startServer } from "../dist/server/index.js";
import { dump, startPostgres } from "../test/support/postgres.mjs";
import { HOUSE_CHANGES } from "./fixture/house-changes.mjs";
import { LEAGUE_CHANGES } from "./fixture/league-changes.mjs";
import { TOURNAMENT_CHANGES } from "./fixture/tournament-changes.mjs";

const FOLDER = new URL("../test/fixtures/format-3/", import.meta.url);
const key = "the-desk-key-of-the-fixture";

async function openPlay({ bowlers, games, lanes, keys }) {
  const zoe = await bowlers.register({ name: "Zoe" });
  await bowlers.rename(zoe.id, { name: "Zoë" });
  await games.start({ date: "2026-03-04", players: [{ bowlerId: zoe.id, text: "X X X 72 (8)/ F9 X 7/ 9- XX8" }] });
  await games.delete((await games.start({ players: [{ name: "Gone" }] })).id);
  const game = await lanes.open(6, { players: [{ bowlerId: zoe.id, handicap: 12 }, { name: "Guest" }] });
  await lanes.bowl(6, { standing: [7, 10], speed: 27.35 });
  await lanes.bowl(6, { pins: 1 });
  await lanes.undo(6);
  await games.changePlayer(game.id, game.players[1].id, { skipped: true });
  await keys.revoke((await keys.issue({ lane: 6 })).id);
  await keys.issue({ lane: 1, label: "Tablet" });
}

async function leagueSeason({ bowlers, games, lanes, leagues }) {
  const { id } = await leagues.create({
    name: "Tuesday",
    rules: { base: 200, percent: 100, enteringGames: 9 },
    teams: [
      { name: "Reds", roster: ["Ann", "Ben"] },
      { name: "Blues", roster: ["Cy", null] },
    ],
    bowlers: ["Ann", "Ben", "Cy"].map((name) => ({ name, enteringAverage: 150 })),
    weeks: 3,
    gamesPerNight: 1,
    startDate: "2026-09-01",
  });
  const openWeek = async (week) => {
    await leagues.openNight(id, week, {});
    const { game } = await lanes.get(1);
    return { id: game.id, playerNamed: (name) => game.players.find((player) => player.name === name).id };
  };

  // The first week is bowled, corrected and locked.
  await leagues.changeWeek(id, 1, { locked: true });
  const first = await openWeek(1);
  const substitute = { name: "Sue", enteringAverage: 170 };
  await games.markAttendance(first.id, first.playerNamed("Ben"), { status: "present", substitute });
  for (const name of ["Ann", "Ben", "Cy"])
    await games.enter(first.id, first.playerNamed(name), { text: "X X X X X X X X X 9-" });
  await games.correct(first.id, first.playerNamed("Ann"), 10, [{ pins: 10 }, { pins: 10 }, { pins: 10 }]);
  await lanes.close(1);
  await leagues.typeScores(id, 1, 2, { lines: [{ bowler: "Cy", slot: 1, games: [250] }] });

  // The second is under way, with new rules, a new member and a pre-bowl.
  await leagues.change(id, { rules: { base: 210 }, fromWeek: 2 });
  await leagues.changeTeam(id, 1, { name: "Scarlets", roster: ["Ann", "Flo"] });
  await leagues.enterAverage(id, { name: "Flo", enteringAverage: 130, fromWeek: 2 });
  await leagues.changeWeek(id, 3, { date: "2026-09-16" });
  await leagues.typeScores(id, 2, 1, { bowledOn: "2026-09-05", lines: [{ bowler: "Ann", slot: 1, games: [201] }] });
  const second = await openWeek(2);
  await games.markAttendance(second.id, second.playerNamed("Flo"), { status: "late", missedFrames: 2 });
  await games.bowl(second.id, { playerId: second.playerNamed("Flo"), pins: 7 });
  const [cy] = (await bowlers.list({ name: "Cy" })).bowlers;
  await bowlers.rename(cy.id, { name: "Cyd" });
}

async function leagueMoney({ money, leaguePots }) {
  await money.setTerms(1, { currency: "USD", fees: [{ fee: 1200, lineage: 800, expenses: 35 }], arrearsWeeks: 2 });
  const payment = { kind: "payment", bowlerId: 2, amount: 2400, week: 1 };
  const { entries } = await money.record(1, { entries: [payment, { kind: "income", amount: 4000, note: "Raffle" }] });
  await money.reverse(1, entries[1].id, { note: "Entered twice" });
  await money.setPrizes(1, {
    teams: [{ segment: null, division: null, places: [2000], base: 0, pointsPool: 0 }],
    specials: [],
    oneSpecialEach: true,
    rounding: "cent",
    published: true,
  });

  await leaguePots.open(1, { round: 3, pots: [{ kind: "high-game", fee: 300, prizes: [500] }] });
  await leaguePots.sell(1, 1, [{ bowlerId: 2, pot: 1, count: 1 }]);
}

async function frontDesk({ bills, desk, lanes, waiting }) {
  await bills.setRates({ rates: [{ per: "hour", price: 3000 }], extras: [{ name: "Shoes", price: 350 }] });
  await lanes.open(7, { players: [{ name: "Ann" }], visit: { minutes: 30 } });
  const bill = await bills.ofLane(7);
  await bills.setExtras(bill.id, [{ name: "Shoes", quantity: 1 }]);
  await bills.pay(bill.id, { method: "cash", discount: { amount: 100, reason: "Birthday" } });
  await bills.mend(bill.id, { reason: "It was a card", payment: { method: "card" } });
  const { id } = await waiting.add({ name: "Okafor", size: 2, visit: { games: 2 } });
  await waiting.seat(id, { lane: 7 });
  await desk.extend(7, { games: 1 });
  await waiting.add({ name: "Lindqvist", size: 4 });
  await waiting.showInLobby("numbers");
  await desk.call(7, { reason: "pins" });
  await desk.markOutOfOrder(8, { reason: "Ball return" });
}

async function weeklyBooking({ bookings }) {
  const slot = { lanes: [11, 12], start: "2090-03-04T14:00:00Z", minutes: 90 };
  const { id } = await bookings.add({ name: "Moreau", phone: "555 0100", deposit: 2000, ...slot });
  const [second] = (await bookings.repeat(id, { weeks: 2 })).bookings;
  await bookings.change(second.id, { minutes: 60, note: "No cake" });
}

async function mergedBowler({ bowlers, results }) {
  const [kept, misspelt] = [await bowlers.register({ name: "Maria" }), await bowlers.register({ name: "Marai" })];
  await results.add([
    { bowler: "Maria", date: "2026-02-01", total: 150 },
    { bowler: "Marai", date: "2026-02-08", total: 170 },
  ]);
  await bowlers.merge(misspelt.id, kept.id);
}

async function tournament({ tournaments }) {
  const stages = [{ kind: "qualifying", games: 1, cut: 2 }, { kind: "stepladder" }];
  const { id } = await tournaments.create({ name: "Open", events: [{ name: "Singles", stages }] });
  const entries = ["Gil", "Hana", "Ivo"].map((name) => ({ event: 1, bowlers: [{ name }] }));
  await tournaments.addEntries(id, entries);
  const series = [210, 200, 150].map((game, index) => ({ entry: index + 1, games: [[game]] }));
  await tournaments.typeScores(id, 1, 1, { series });
  await tournaments.closeStage(id, 1, 1);
}

async function houseItself({ settings, screens, staff, cameras }) {
  await settings.change({ name: "Maple Lanes", lanes: 20, currency: "EUR", speedUnit: "mph" });
  await screens.add({ code: "CDF679", shows: { kind: "lane", lane: 1 } }, { confirm: true });
  await cameras.setUp(1, NewCameraSetUp.examples[0]);
  await staff.add({ name: "Joe", password: "a password of the fixture" });
}

async function corrections({ games, results }) {
  await games.redate(1, "2026-03-05");
  await results.add([{ bowler: "Val", total: 150, upload: { key: "a-file" } }]);
}

async function secretarysWeek({ bowlers, leagues, leagueSite, mail, members, thisWeek }) {
  const teams = [
    { name: "Owls", roster: ["Jo"] },
    { name: "Larks", roster: ["Kim"] },
  ];
  const { id } = await leagues.create({ name: "Friday", teams, weeks: 2, gamesPerNight: 1, firstLane: 9 });
  const scores = Buffer.from("team,bowler,game1\nOwls,Jo,170\nLarks,Kim,160").toString("base64");
  await thisWeek.import(id, 1, { scores });
  const [jo] = (await bowlers.list({ name: "Jo" })).bowlers;
  await members.change(jo.id, { number: "10-1", email: "jo@example.org" });
  await mail.changeRecipient(id, jo.id, { leftOff: true });
  await leagueSite.markPublished(id, (await leagueSite.get(id)).edition);
}

async function selfScoring({ lanes, sightings }) {
  const at = "2026-03-04T19:30:00Z";
  await sightings.report(12, { standing: [5], sure: true, at, basis: null });
  const { id, version } = await lanes.open(12, { players: [{ name: "Lou" }] });
  const see = (standing, more) => sightings.report(12, { standing, at, basis: { gameId: id, version }, ...more });
  await see([7, 10], { sure: true, speed: 24.5 });
  const asked = await see([10], { sure: false, doubt: "unclear" });
  await see(null, { sure: false, doubt: "dark" });
  await sightings.answer(12, asked.id, { answer: "mend", ball: { standing: [7] } });
}

const STEPS = [
  openPlay,
  leagueSeason,
  leagueMoney,
  frontDesk,
  mergedBowler,
  tournament,
  houseItself,
  corrections,
  secretarysWeek,
  weeklyBooking,
  selfScoring,
  ...HOUSE_CHANGES,
  ...LEAGUE_CHANGES,
  ...TOURNAMENT_CHANGES,
];

async function download(url, path, name) {
  const reply = await fetch(`${url}/api/v1/${path}`, { headers: { authorization: `Bearer ${key}` } });
  if (!reply.ok) throw new Error(`The ${path} answered ${reply.status}.`);
  writeFileSync(new URL(name, FOLDER), Buffer.from(await reply.arrayBuffer()));
}

/** The export, brought into PostgreSQL and dumped as plain SQL. */
async function dumpFromPostgres() {
  const postgres = await startPostgres();
  try {
    const address = await postgres.newDatabase();
    const ledger = await openLedger(address);
    await importFile(ledger.store, fileURLToPath(new URL("house.jsonl", FOLDER)), {}).finally(() => ledger.close());
    writeFileSync(new URL("house.sql", FOLDER), dump(address));
  } finally {
    postgres.stop();
  }
}

const scratch = mkdtempSync(join(tmpdir(), "pinfall-fixture-"));
const db = join(scratch, "pinfall.db");
const ledger = await openLedger(db);
await ledger.write(replaceDeskKey).finally(() => ledger.close());
const server = await startServer({ port: 0, logLevel: "error", db, key });
try {
  for (const step of STEPS) await step(createClient({ url: server.url, key }));
  mkdirSync(FOLDER, { recursive: true });
  await download(server.url, "backup", "house.sqlite");
  await download(server.url, "export", "house.jsonl");
  await dumpFromPostgres();
} finally {
  await server.close();
  rmSync(scratch, { recursive: true });
}
