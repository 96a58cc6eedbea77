import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { extractText } from "unpdf";
import { describe, expect, it } from "vitest";
import * as schemas from "../src/protocol/schemas/index.ts";
import { DESK_KEY, house, lineup, refusal, screen } from "./support/house.ts";
import { DOUBLES, NINES } from "./support/leagues.ts";
import { atCounter } from "./support/staff.ts";

const DETAILS = {
  number: "7734-90210",
  gender: "F",
  birthYear: 1937,
  email: "quill@example.org",
  phone: "555 010 4477",
};
const PRIVATE = /7734-90210|birthYear|"gender"|quill@example|555 010 4477/;
const NOTHING = { number: null, gender: null, birthYear: null, email: null, phone: null };
const confirm = { confirm: true };
const bearer = (key) => ({ authorization: `Bearer ${key}` });

async function withLeague() {
  const server = await house({ key: DESK_KEY });
  await server.leagues.create(DOUBLES);
  return server;
}

const keyOf = async ({ keys }, id) => (await keys.issueOfficial({ competition: { kind: "league", id } })).secret;

describe("a member's details", () => {
  it("are for the desk and the officers of that bowler's leagues alone", async () => {
    const server = await withLeague();
    const teams = ["Eve", "Flo"].map((name) => ({ name, roster: [name] }));
    await server.leagues.create({ name: "Singles", weeks: 2, teams });
    const [own, other] = [server.as(await keyOf(server, 1)), server.as(await keyOf(server, 2))];
    await own.leagueMembers.change(1, 1, DETAILS);
    expect((await own.leagueMembers.list(1)).members[0]).toEqual({
      id: 1,
      name: "Ann",
      initials: null,
      withheld: [],
      ...DETAILS,
    });
    expect(JSON.stringify(await other.leagueMembers.list(2))).not.toContain(DETAILS.number);
    expect(await refusal(other.leagueMembers.list(1))).toBe("403 other-competition");
    expect(await refusal(other.leagueMembers.erase(2, 1, confirm))).toBe("404 bowler-not-found");
    expect(await refusal(other.members.get(1))).toBe("403 desk-only");
    expect((await server.get("/api/v1/bowlers/1/member", await atCounter(server, "Maria"))).status).toBe(403);
  });

  it("leave nothing in the export or the database once they are replaced or erased", async () => {
    const server = await withLeague();
    await server.members.change(1, { ...DETAILS, email: "older@example.org" }, { idempotencyKey: "a" });
    await server.members.change(1, { email: DETAILS.email }, { idempotencyKey: "b" });
    const exported = async () => (await server.get("/api/v1/export", bearer(DESK_KEY))).body;
    expect(await exported()).toContain(DETAILS.email);
    expect(await refusal(server.members.erase(1))).toBe("409 unconfirmed");
    await server.members.erase(1, confirm);
    expect(await server.members.get(1)).toMatchObject(NOTHING);
    const everything = [await exported()];
    await server.close();
    for (const text of [...everything, readFileSync(server.db, "latin1")])
      expect(/7734-90210|@example\.org|555 010 4477/.exec(text)?.[0]).toBeUndefined();
  });

  it("follow a merge, and go back when it is undone", async () => {
    const { bowlers, members } = await withLeague();
    const { id } = await bowlers.register({ name: "Anne" });
    await members.change(id, DETAILS);
    await members.change(1, { phone: "555 0001" });
    await bowlers.merge(id, 1);
    expect(await members.get(1)).toMatchObject({ ...DETAILS, phone: "555 0001" });
    await members.change(1, { email: null });
    expect((await members.get(1)).email).toBeNull();
    await bowlers.unmerge(id, confirm);
    expect(await members.get(1)).toMatchObject({ ...NOTHING, phone: "555 0001" });
    expect(await members.get(id)).toMatchObject({ ...DETAILS, email: null });
  });

  it("include being left off the mail, which the next season remembers", async () => {
    const { leagues, mail } = await withLeague();
    await mail.changeRecipient(1, 2, { leftOff: true });
    await leagues.nextSeason(1, { name: "Next" });
    expect((await mail.get(2)).recipients.map(({ leftOff }) => leftOff)).toEqual([false, true, false, false]);
  });

  it("give one number to one bowler, and a merge of two numbers is asked about", async () => {
    const { bowlers, members } = await withLeague();
    const { id } = await bowlers.register({ name: "Anne" });
    await members.change(1, { number: "12-345" });
    expect(await refusal(members.change(id, { number: "0012-00345" }))).toBe("409 number-taken");
    await members.change(id, { number: "123-45" });
    expect(await refusal(bowlers.merge(id, 1))).toBe("409 unconfirmed");
  });

  it("go to the association with the averages, which say whose number is missing", async () => {
    const server = await withLeague();
    await server.leagues.openNight(1, 1);
    for (const { id } of (await server.games.get(1)).players) await server.games.enter(1, id, NINES);
    await server.leagueMembers.change(1, 1, { ...DETAILS, byInitials: true });
    const { body } = await server.get("/api/v1/leagues/1/members/averages.csv", bearer(DESK_KEY));
    expect(body).toMatch(/^Ann,Reds,,1,90,90,no,90,,7734-90210,F,1937,quill@example.org,555 010 4477,\r?$/m);
    expect(body).toMatch(/^Ben,.*,membership number missing\r?$/m);
  });
});

describe("a league that has another's bowler on its roster", () => {
  const HIDDEN = /Ann|7734-90210|1937|quill@example|555 010 4477/;

  async function withRival(details = { ...DETAILS, byInitials: true }) {
    const server = await withLeague();
    await server.leagueMembers.change(1, 1, details);
    const teams = ["Ann", "Flo"].map((name, place) => ({ name: `Team ${place}`, roster: [name] }));
    await server.leagues.create({ name: "Singles", weeks: 2, teams });
    const key = await keyOf(server, 2);
    const annIn = async (id) => (await server.leagueMembers.list(id)).members.find((member) => member.id === 1);
    return { key, annIn, rival: server.as(key), ...server };
  }

  it("has neither her details nor her full name in its list, download or mail, until the desk shares them", async () => {
    const { key, rival, get, leagues, games, leagueMembers } = await withRival();
    await leagues.openNight(2, 1);
    for (const { id } of (await games.get(1)).players) await games.enter(1, id, NINES);
    async function showing() {
      const paths = [];
      for (const path of ["members", "members/averages.csv", "mail"]) {
        const { status, body } = await get(`/api/v1/leagues/2/${path}`, bearer(key));
        expect(status).toBe(200);
        if (HIDDEN.test(JSON.stringify(body))) paths.push(path);
      }
      return paths;
    }
    expect(await showing()).toEqual([]);
    expect(await refusal(rival.leagueMembers.share(2, [1], confirm))).toBe("403 desk-only");
    await leagueMembers.share(2, [1], confirm);
    expect(await showing()).toHaveLength(3);
  });

  it("cannot guess, replace or erase them, nor take her initials away", async () => {
    const { rival, members } = await withRival();
    for (const change of [{ birthYear: 1937 }, { birthYear: 1938 }, { email: null }, { byInitials: false }])
      expect(await refusal(rival.leagueMembers.change(2, 1, change))).toBe("409 details-withheld");
    await rival.leagueMembers.change(2, 1, { byInitials: true });
    await rival.leagueMembers.erase(2, 1, confirm);
    const previewOf = (row) => rival.leagueMembers.preview(2, new Blob([`bowler,membership number,born\n${row}`]));
    expect(await previewOf("A.,7734-90210,1937")).toEqual({
      ...(await previewOf("A.,1,1938")),
      mapping: expect.anything(),
    });
    expect((await previewOf("Zed,7734-90210,")).warnings).toEqual([expect.stringContaining("Not in this league")]);
    expect((await rival.leagueMembers.list(2)).members[0].name).toBe("A.");
    expect(await members.get(1)).toMatchObject({ ...DETAILS, initials: "A." });
  });

  it("sees what it supplied and no later value, and so does its next season", async () => {
    const { rival, annIn, members, leagues } = await withRival({ email: DETAILS.email });
    await rival.leagueMembers.change(2, 1, { gender: "F", phone: "555 0001" });
    await members.change(1, { phone: DETAILS.phone });
    await leagues.nextSeason(2, { name: "Next" });
    for (const id of [2, 3])
      expect(await annIn(id)).toMatchObject({ ...NOTHING, gender: "F", withheld: ["email", "phone"] });
    expect(await annIn(1)).toMatchObject({ ...NOTHING, email: DETAILS.email });
  });

  it("gains nothing when she is merged into one of its own", async () => {
    const { rival, bowlers, members } = await withRival({});
    const { id } = await bowlers.register({ name: "Flora" });
    await members.change(id, DETAILS);
    await rival.leagueMembers.change(2, 5, { phone: "555 0001" });
    await bowlers.merge(id, 5);
    expect((await rival.leagueMembers.list(2)).members[1]).toMatchObject({ ...NOTHING, phone: "555 0001" });
  });
});

describe("a file of members", () => {
  const previewOf = ({ leagueMembers }, text) => leagueMembers.preview(1, new Blob([text]));

  it("is matched by number before name, previewed, and changes nothing the second time", async () => {
    const server = await withLeague();
    await server.leagueMembers.change(1, 1, { number: "12-345", phone: "555 0001" });
    const file = `Name,USBC #,Sex,DOB,E-mail,Cell
Ben,12-00345,female,3/4/1988,,555 0002
Cy,12-346,M,1970,cy@example.org,
Stranger,12-999,M,,,`;
    const { changes, warnings } = await previewOf(server, file);
    expect(changes.map(({ name, details, replaced }) => [name, details, replaced])).toEqual([
      ["Ann", { gender: "F", birthYear: 1988, phone: "555 0002" }, { phone: "555 0001" }],
      ["Cy", { number: "12-346", gender: "M", birthYear: 1970, email: "cy@example.org" }, {}],
    ]);
    expect(warnings).toEqual([expect.stringContaining("Ben is taken for Ann"), expect.stringContaining("Stranger")]);
    const rows = changes.map(({ bowlerId, details }) => ({ bowlerId, details }));
    await server.leagueMembers.changeMany(1, rows);
    expect(await previewOf(server, file)).toMatchObject({ changes: [], unchanged: 2 });
  });

  it.each([
    ["bowler,email\nAnn,a@example.org; b@example.org", "is not one e-mail address"],
    ["bowler,born\nAnn,3/4/12", "no year of birth in four digits"],
    ["bowler,membership number\nAnn,1.23457E+11", "is not a membership number"],
    ["bowler,membership number\nAnn,7\nBen,007", "the number 007 is here twice"],
    ["bowler,gender\nAnn,F\nann,M", "Ann is here twice"],
  ])("is refused if it is %j", async (file, reason) => {
    await expect(previewOf(await withLeague(), file)).rejects.toThrow(reason);
  });
});

describe("a bowler who is shown by initials", () => {
  const CHILD = "Quilla Zebrowski";
  const ANY_SPELLING = /Quill|Zebrow/i;

  /** She has bowled in a league, a tournament, a Baker game and open play, under three spellings. */
  async function afterHerSeason() {
    const server = await house({ key: DESK_KEY });
    const { bowlers, leagues, leaguePots, tournaments, tournamentPots, games } = server;
    const { paths } = (await server.get("/api/v1/openapi.json")).body;
    const reads = Object.keys(paths).filter((path) => paths[path].get && !path.endsWith("openapi.json"));

    await leagues.create(
      JSON.parse(JSON.stringify({ ...DOUBLES, gamesPerNight: 3 }).replaceAll("Ann", "Quilla Zebrowsky")),
    );
    await leaguePots.open(1, schemas.NewPots.examples[0]);
    await leaguePots.sell(1, 1, schemas.PotSales.examples[0].sales);
    await leagues.openNight(1, 1);
    for (const { id } of (await games.get(1)).players) await games.enter(1, id, NINES);
    await bowlers.rename(1, { name: CHILD });
    const twin = await bowlers.register({ name: "Quil Zebrowski" });
    await games.start({ date: "2020-02-02", players: [{ bowlerId: twin.id, name: "Quilly", ...NINES }] });
    await bowlers.merge(twin.id, 1);
    await games.start({ players: [{ name: "Juniors", baker: [CHILD, "Ben"] }, { name: CHILD }] });

    const doubles = { name: "Doubles", teamSize: 2, stages: [{ kind: "qualifying", games: 3 }] };
    await tournaments.create({ name: "Open", events: [doubles] });
    const pairs = [CHILD, "Eve", "Flo"].map((name) => ({ event: 1, bowlers: [{ name }, { name: `Pal ${name[0]}` }] }));
    await tournaments.addEntries(1, pairs);
    await tournaments.addSquad(1, { ...schemas.NewSquad.examples[0], firstLane: 5, pairs: 3 });
    await tournamentPots.open(1, schemas.NewPots.examples[0]);
    await tournaments.openSquad(1, 1);
    return { server, reads };
  }

  async function textOf(reply) {
    const bytes = new Uint8Array(await reply.arrayBuffer());
    const type = reply.headers.get("content-type") ?? "";
    if (type.includes("pdf")) return (await extractText(bytes, { mergePages: true })).text;
    const files = type.includes("zip") ? Object.entries(unzipSync(bytes)) : [["", bytes]];
    return files.map(([name, file]) => name + Buffer.from(file).toString()).join("\n");
  }

  /** The addresses that show something to a reader with no key. */
  async function showing(pattern, { server, reads }) {
    const addresses = new Set(["/games/", "/leagues/1", "/leagues/1/sheet", "/tournaments/1", "/bowlers/1"]);
    for (let id = 1; id <= 6; id++) {
      addresses.add(`/games/${id}/`);
      for (const path of reads) addresses.add(path.replace("{id}", id).replace(/{\w+}/g, "1"));
    }
    const found = [];
    for (const address of addresses)
      if (pattern.test(await textOf(await fetch(server.url + address)))) found.push(address);
    for (const kind of ["leagues", "tournaments"]) {
      const site = await fetch(`${server.url}/api/v1/${kind}/1/site.zip`, { headers: bearer(DESK_KEY) });
      expect(site.status).toBe(200);
      if (pattern.test(await textOf(site))) found.push(`the site of ${kind}`);
    }
    const { messages } = await screen(server.url, "?house=true");
    await expect.poll(() => JSON.stringify(messages)).toContain("Ben");
    return pattern.test(JSON.stringify(messages)) ? [...found, "the socket"] : found;
  }

  it("has neither her name nor her details on any route, file or socket that needs no key", async () => {
    const scene = await afterHerSeason();
    const { members, bowlers, games, lanes } = scene.server;
    expect((await showing(ANY_SPELLING, scene)).length).toBeGreaterThan(20);
    await members.change(1, { ...DETAILS, byInitials: true });
    await lanes.open(12, lineup(CHILD));
    expect(await showing(new RegExp(`${ANY_SPELLING.source}|${PRIVATE.source}`, "i"), scene)).toEqual([]);
    for (const query of [{ name: "Zebrow" }, { part: "ebrowsk" }])
      expect((await bowlers.list(query)).bowlers).toEqual([]);
    expect((await games.list({ name: "Quill" })).games).toEqual([]);
    expect(await members.get(1)).toMatchObject({ name: CHILD, initials: "Q. Z." });

    await members.change(1, { byInitials: false });
    expect((await games.get(1)).players[0].name).toBe(CHILD);
  });

  it("is still meant by her full name, and is told from another with the same initials", async () => {
    const { bowlers, members, games } = await house();
    for (const name of [CHILD, "Quentin Zorn"])
      await members.change((await bowlers.register({ name })).id, { byInitials: true });
    const { players } = await games.start({ players: [CHILD, "Q. Z. (2)"].map((name) => ({ name, bowlerId: null })) });
    expect(players).toMatchObject([
      { bowlerId: 1, name: "Q. Z." },
      { bowlerId: 2, name: "Q. Z. (2)" },
    ]);
  });

  it("stays so through a rename, a merge into another and its undoing", async () => {
    const { bowlers, members } = await house();
    for (const name of [CHILD, "Quilla Zebrowsky"]) await bowlers.register({ name });
    await members.change(1, { byInitials: true });
    expect((await bowlers.rename(1, { name: "Quilla M. Zebrowski" })).name).toBe("Q. M. Z.");
    expect(await bowlers.merge(1, 2)).toEqual({ id: 2, name: "Q. Z.", merged: [{ id: 1, name: "Q. Z." }] });
    expect((await bowlers.unmerge(1, confirm)).name).toBe("Q. M. Z.");
  });
});
