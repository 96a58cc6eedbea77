import { describe, expect, it } from "vitest";
import { MAX_BODY_BYTES, MAX_LEAGUE_BYTES } from "../src/protocol/limits.ts";
import { house, refusal } from "./support/house.ts";

const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Long names make a large body out of few rows. */
const nameOf = (number) => (Math.imul(number + 1, 0x9e3779b1) >>> 0).toString(36).repeat(20);

function seasonFile(teams, weeks) {
  const row = (week, team, slot) => [
    week + 1,
    team + 1,
    `Team ${team}`,
    nameOf(team * 5 + slot),
    100 + team,
    150,
    slot,
  ];
  const rows = each(weeks, (week) => each(teams, (team) => each(5, (slot) => row(week, team, slot))));
  return new Blob([["week,lane,team,bowler,game1,game2,game3", ...rows.flat(2)].join("\n")]);
}

const post = (url, body, key = "once") =>
  fetch(`${url}/api/v1/leagues`, {
    method: "POST",
    headers: { "content-type": "application/json", "idempotency-key": key },
    body,
  });

describe("a large league", () => {
  it("is created from its preview, once, with the bowlers that the house already has", async () => {
    const { url, leagues, bowlers } = await house();
    const known = await bowlers.register({ name: nameOf(7) });
    const { league, sheet } = await leagues.preview(seasonFile(40, 30));
    const body = JSON.stringify({ ...league, name: "Large" });
    expect(body.length).toBeGreaterThan(MAX_BODY_BYTES);

    const replies = await Promise.all([post(url, body), post(url, body)]);
    const [created, repeated] = await Promise.all(replies.map((reply) => reply.json()));
    expect([replies[0].status, repeated]).toEqual([201, created]);
    expect((await leagues.list()).leagues).toEqual([{ id: created.id, name: "Large" }]);
    expect((await leagues.get(created.id)).bowlers[7]).toMatchObject({ id: known.id, name: nameOf(7) });
    expect((await leagues.sheet(created.id)).sheet.standings).toMatchObject(sheet.standings);
  }, 60_000);

  it("leaves nothing behind when it is refused", async () => {
    const { url, leagues, bowlers } = await house();
    const { league } = await leagues.preview(seasonFile(40, 2));
    league.matches.at(-1).sides[0].team = "Strangers";
    expect(await refusal(leagues.create({ ...league, name: "Large" }))).toBe("422 invalid-schedule");
    expect([(await leagues.list()).leagues, (await bowlers.list()).bowlers]).toEqual([[], []]);

    const answer = async (body) => (await post(url, body)).json();
    expect(await answer("{")).toMatchObject({ status: 400, code: "invalid-json" });
    expect(await answer("")).toMatchObject({ status: 400, code: "invalid-request" });
    expect((await answer(JSON.stringify({ ...league, name: 7 }))).detail).toContain('"name" in the body');
    expect((await answer(" ".repeat(MAX_LEAGUE_BYTES + 1))).detail).toContain("a new league 32 MiB");
  }, 60_000);
});

it("an imported league's locked week has its preview's winner, whoever the house knew before", async () => {
  const { bowlers, leagues } = await house();
  for (const name of ["Zed", "Ann"]) await bowlers.register({ name });
  const side = (team, lane, bowler, score) => ({ team, lane, lines: [{ bowler, slot: 1, games: [score] }] });
  const { id } = await leagues.create({
    name: "Singles",
    rules: { base: 220, percent: 90 },
    weeks: 1,
    gamesPerNight: 1,
    teams: [
      { name: "Reds", roster: ["Ann"] },
      { name: "Blues", roster: ["Ben"] },
    ],
    bowlers: [{ name: "Ann", enteringAverage: 150 }],
    locks: [{ week: 1, bowler: "Ann", average: 150, handicap: 63 }],
    matches: [{ week: 1, sides: [side("Reds", 1, "Ann", 170), side("Blues", 2, "Ben", 180)] }],
  });
  // Ann has 170 + 63, and Ben 180 + 36.
  expect((await leagues.sheet(id, 1)).sheet.standings[0].team).toBe("Reds");
});
