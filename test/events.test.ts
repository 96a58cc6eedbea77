import { describe, expect, it } from "vitest";
import WebSocket from "ws";
import { RULES } from "../src/bowling/index.ts";
import { bowlBall } from "../src/house/games/play.ts";
import { findGame } from "../src/house/games/queries.ts";
import { undoBall } from "../src/house/games/undo.ts";
import { openLedger } from "../src/house/open.ts";
import { watch } from "../src/protocol/index.ts";
import { house, lineup, screen } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";

const eventually = (read) => expect.poll(read, { timeout: 10_000 });
const FEATS = ["strike", "spare", "split", "turkey"];

function inWords({ type, data }) {
  if (type === "ball.bowled") return [data.mark, ...FEATS.filter((feat) => data[feat])].join(" ");
  return [type.slice("game.".length), data.how, data.frame].filter(Boolean).join(" ");
}

/** `heard` gives the events since it was last called. It bowls on lane 12, to know that nothing more is on its way. */
async function listening(pinfall, query = "") {
  const { messages } = await screen(pinfall.url, `?events=true${query && `&${query}&lane=12`}`);
  const all = () => messages.filter(({ type }) => type === "event").map(({ event }) => event);
  let told = 0;
  async function events() {
    const { id } = await pinfall.lanes.open(12, lineup("Last"));
    await pinfall.lanes.close(12);
    await eventually(() => all().some(({ type, data }) => type === "game.ended" && data.gameId === id)).toBe(true);
    const fresh = all().slice(told);
    told += fresh.length;
    return fresh.filter(({ data }) => data.gameId !== id);
  }
  return { events, heard: async () => (await events()).map(inWords) };
}

async function bowl({ lanes }, lane, ...balls) {
  for (const ball of balls) await lanes.bowl(lane, typeof ball === "number" ? { pins: ball } : ball);
}

describe("events on the socket", () => {
  it("tell of a ball, with its feat and its speed, only to those who ask", async () => {
    const pinfall = await house();
    const [{ events }, old] = [await listening(pinfall), await screen(pinfall.url)];
    const game = await pinfall.lanes.open(3, lineup("Ann"));
    await bowl(pinfall, 3, { standing: [7, 10], speed: 27.5 });
    const player = { id: 1, name: "Ann", bowlerId: null, team: null, handicap: 0, total: 0 };
    const [started, ball] = await events();
    const where = { gameId: game.id, rules: "tenpin", lanes: [3] };
    expect(started).toMatchObject({ type: "game.started", data: { ...where, version: 1, players: [player] } });
    expect(ball).toEqual({
      id: expect.stringMatching(/^\w+$/),
      type: "ball.bowled",
      timestamp: expect.stringMatching(/Z$/),
      data: {
        ...{ ...where, version: 2, player, frame: 1, ball: 1, pins: 8, standing: [7, 10], mark: "8", speed: 27.5 },
        ...{ foul: false, strike: false, spare: false, split: true, turkey: false, strikesInARow: 0 },
      },
    });
    expect(old.messages.filter(({ type }) => type === "event")).toEqual([]);
  });

  it.each(RULES)("have one turkey and one end in a perfect game of %s", async (rules) => {
    const pinfall = await house();
    let game = await pinfall.lanes.open(1, { rules, ...lineup("Ann") });
    const { heard } = await listening(pinfall);
    let balls = 0;
    for (; game.status === "playing"; balls++) game = await pinfall.lanes.bowl(1, { standing: [] });
    const strikes = Array(balls).fill("X strike").with(2, "X strike turkey");
    expect(await heard()).toEqual([...strikes, "ended finished"]);
  });

  it.each([
    ["tenpin", [0, 10, 10], ["-", "/ spare", "X strike"]],
    ["tenpin", [10, 0, 10], ["X strike", "-", "/ spare"]],
    ["tenpin", [10, { standing: [4, 6] }, 2], ["X strike", "8 split", "/ spare"]],
    ["tenpin", [{ foul: true }, 10, 3], ["F", "/ spare", "3"]],
    ["no-tap-9", [9, 9, 9], ["X strike", "X strike", "X strike turkey"]],
    ["candlepin", [0, 0, 10], ["-", "-", "X"]],
    ["duckpin", [3, 3, 4], ["3", "3", "4"]],
    ["five-pin", [{ pins: 15, foul: true }, 15, 15], ["XF", "X strike", "X strike"]],
  ])("read the tenth frame of %s: %j", async (rules, balls, words) => {
    const pinfall = await house();
    let game = await pinfall.lanes.open(1, { rules, ...lineup("Ann") });
    while (game.players[0].next.frame < 10) game = await pinfall.lanes.bowl(1, { pins: 0 });
    const { heard } = await listening(pinfall);
    await bowl(pinfall, 1, ...balls);
    expect(await heard()).toEqual([...words, "ended finished"]);
  });

  it("count no ten-box towards a turkey", async () => {
    const pinfall = await house();
    await pinfall.lanes.open(1, { rules: "candlepin", ...lineup("Ann") });
    const { heard } = await listening(pinfall);
    await bowl(pinfall, 1, 0, 0, 10, 10, 10);
    expect(await heard()).toEqual(["-", "-", "X", "X strike", "X strike"]);
  });

  it("tell of a game of the classic API", async () => {
    const pinfall = await house();
    const { heard } = await listening(pinfall);
    await pinfall.post("/games/", { player_names: ["Ann"] });
    for (const pins of [7, 3]) await pinfall.post("/games/1/roll/", { player_id: 1, pins_knocked_down: pins });
    expect(await heard()).toEqual(["started", "7", "/ spare"]);
  });

  it("tell each of the changes of one commit, also if another process made it", async () => {
    const pinfall = await house();
    await pinfall.lanes.open(1, { players: [{ name: "Ann", text: "9-".repeat(9) }] });
    const { events } = await listening(pinfall);
    const ledger = await openLedger(pinfall.db);
    await ledger.write(async (draft) => {
      let game = await findGame(draft, 1);
      for (let ball = 0; ball < 3; ball++) game = bowlBall(draft, game, 1, 10);
      bowlBall(draft, undoBall(draft, game), 1, 9);
    });
    await ledger.close();
    const all = await events();
    expect(all.map(inWords).join(", ")).toBe(
      "X strike, X strike, X strike turkey, ended finished, corrected undo 10, reopened, 9, ended finished",
    );
    expect(new Set(all.map(({ id }) => id)).size).toBe(8);
    expect([all[3], all[7]].map(({ data }) => data.players[0].total)).toEqual([111, 110]);
  });

  it("tell of corrections, and of the game that one ends or reopens", async () => {
    const pinfall = await house();
    const { games, lanes } = pinfall;
    await lanes.open(1, { players: [{ name: "Ann", text: `${"9- ".repeat(9)}9` }] });
    const { heard, events } = await listening(pinfall, "game=1");
    await bowl(pinfall, 1, 0);
    await games.undo(1);
    await bowl(pinfall, 1, 1);
    expect(await heard()).toEqual(["-", "ended finished", "corrected undo 10", "reopened", "/ spare"]);
    await games.correct(1, 1, 10, [{ pins: 9 }, { pins: 0 }]);
    await lanes.takeBack(1);
    expect(await heard()).toEqual(["corrected frame 10", "ended finished", "corrected undo 10", "reopened"]);
    await lanes.close(1);
    expect(await heard()).toEqual(["ended abandoned"]);
    await games.correct(1, 1, 1, [{ pins: 10 }]);
    expect(await events()).toMatchObject([{ type: "game.corrected", data: { lanes: [] } }]);
  });

  it("give a pair's ball to its own lane, and its start to both", async () => {
    const pinfall = await house();
    await pinfall.leagues.create(DOUBLES);
    const [left, right] = [await listening(pinfall, "lane=1"), await listening(pinfall, "lane=2")];
    await pinfall.leagues.openNight(1, 1);
    await bowl(pinfall, 1, 10);
    await bowl(pinfall, 2, 7);
    expect(await left.heard()).toEqual(["started", "X strike"]);
    expect((await right.heard()).slice(0, 2)).toEqual(["started", "7"]);
  });

  it("name a Baker frame's bowler, and show initials", async () => {
    const pinfall = await house();
    const { id } = await pinfall.bowlers.register({ name: "Mia Young" });
    await pinfall.members.change(id, { byInitials: true });
    const { events } = await listening(pinfall);
    await pinfall.lanes.open(1, { players: [{ bowlerId: id }, { name: "Owls", baker: ["Ann", "Ben"] }] });
    await bowl(pinfall, 1, 10, 10, 10, 10);
    const all = await events();
    const { name } = await pinfall.bowlers.get(id);
    expect(all.slice(1).map(({ data }) => data.player.name)).toEqual([name, "Ann", name, "Ben"]);
    expect(JSON.stringify(all)).not.toMatch(/Young/);
  });

  it("say nothing of an import, a typed sheet, a merge or a restore", async () => {
    const pinfall = await house();
    await pinfall.lanes.open(1, { players: [{ name: "Ann", remember: true }] });
    await bowl(pinfall, 1, 10);
    const backup = await pinfall.backups.save();
    const { heard } = await listening(pinfall);
    await pinfall.games.start({
      date: "2026-03-04",
      players: [{ name: "Anne", remember: true, text: "X".repeat(12) }],
    });
    await pinfall.results.add(
      (await pinfall.results.preview(new Blob(["bowler,date,game\nBen,2026-03-04,XXXXXXXXXXXX\n"]))).results,
    );
    await pinfall.bowlers.merge(1, 2, { confirm: true });
    expect((await pinfall.games.list()).games).toHaveLength(3);
    expect(await heard()).toEqual([]);

    const messages = [];
    const stop = watch({
      url: pinfall.url,
      lanes: [1],
      events: true,
      WebSocket,
      onMessage: (one) => messages.push(one),
    });
    const snapshots = () => messages.filter(({ type }) => type === "lane").length;
    await eventually(snapshots).toBe(1);
    await pinfall.backups.restore({ place: backup.place, name: backup.name }, { confirm: true });
    await eventually(snapshots).toBe(2);
    await bowl(pinfall, 1, 4);
    await eventually(() => messages.flatMap(({ event }) => event ?? []).map(inWords)).toEqual(["4"]);
    stop();
  });

  it("are refused where no game is followed", async () => {
    await expect(screen((await house()).url, "?events=true&list=floor")).rejects.toThrow("400");
  });
});
