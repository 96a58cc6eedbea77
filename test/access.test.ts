import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get as httpGet } from "node:http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DESK_KEY, house, lineup, refusal, screen } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";
import { pinfall, serve } from "./support/product.ts";
import { atCounter } from "./support/staff.ts";

const bearer = (key) => ({ authorization: `Bearer ${key}` });
const create = (server, headers) =>
  server.post("/games/", { player_names: ["a"] }, headers).then(({ status }) => status);
const statusWithHost = async (url, host) =>
  (await once(httpGet(`${url}/games/`, { headers: { host } }), "response"))[0].resume().statusCode;

/** The least that a schema accepts. */
function example(schema) {
  if (schema.examples ?? schema.example) return schema.examples?.[0] ?? schema.example;
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) return example(schema.anyOf[0]);
  if (schema.type === "array") return Array(schema.minItems ?? 0).fill(example(schema.items));
  if (schema.type === "object")
    return Object.fromEntries((schema.required ?? []).map((name) => [name, example(schema.properties[name])]));
  return { integer: schema.minimum ?? 1, string: "a", boolean: true }[schema.type];
}

describe("every route in the OpenAPI document", () => {
  async function walk() {
    // Behind a proxy, each call can come from an address of its own, clear of the limit on guesses.
    const server = await house({ key: DESK_KEY, trustProxy: true });
    await server.lanes.open(1, lineup("Ann", "Ben"));
    const [own, other] = [await server.keys.issue({ lane: 1 }), await server.keys.issue({ lane: 2 })];
    const { paths } = (await server.get("/api/v1/openapi.json")).body;
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
    );
    let calls = 0;
    const call = async ({ method, path, requestBody }, key) => {
      const body = requestBody?.content["application/json"] && example(requestBody.content["application/json"].schema);
      const headers = {
        ...(typeof key === "string" ? bearer(key) : key),
        "x-forwarded-for": `192.0.2.${++calls % 250}`,
      };
      return (await server.call(method, path.replace(/\{\w+\}/g, "1"), body, headers)).status;
    };
    return { server, routes, call, own: own.secret, other: other.secret };
  }

  it("changes nothing without the right key", async () => {
    const { server, routes, call, other } = await walk();
    const guarded = routes.filter(
      ({ method, path }) => method !== "GET" || /export|backup|keys|staff|webhooks|camera/.test(path),
    );
    const before = (await server.get("/api/v1/export", bearer(DESK_KEY))).body;
    expect(guarded.length).toBeGreaterThan(20);
    for (const route of guarded) {
      const statuses = [await call(route), await call(route, "a-wrong-key"), await call(route, other)];
      expect([route.operationId, ...statuses]).toEqual([route.operationId, 401, 401, 403]);
    }
    expect((await server.get("/api/v1/export", bearer(DESK_KEY))).body).toBe(before);
  });

  it("lets a lane's key score on its lane and no more, and anybody read the scores", async () => {
    const { routes, call, own } = await walk();
    const allowed = [];
    for (const route of routes) {
      if (route.security.length === 0)
        expect([route.method, [401, 403].includes(await call(route))]).toEqual(["GET", false]);
      else if ((await call(route, own)) !== 403) allowed.push(route.operationId);
    }
    expect(allowed.sort()).toEqual([
      "addPlayer",
      "answerSighting",
      "bowl",
      "bowlOnLane",
      "callDesk",
      "changePlayer",
      "correctFrame",
      "endCall",
      "enterGame",
      "forgetCamera",
      "getAccuracy",
      "getCamera",
      "getLaneScoring",
      "getLastGame",
      "getSightingPicture",
      "leaveGame",
      "markAttendance",
      "nextGame",
      "openLane",
      "rejoinGame",
      "removePlayer",
      "reportCamera",
      "reportDriver",
      "reportSighting",
      "setUpCamera",
      "switchForecasts",
      "takeBack",
      "takeBackOnLane",
      "undo",
      "undoOnLane",
      "watchCamera",
    ]);
  });

  it("lets the counter run lanes and correct scores, and refuses it all else as the owner's", async () => {
    const { server, routes, call } = await walk();
    const counter = await atCounter(server, "Maria", { "x-forwarded-for": "192.0.2.1" });
    const beyondLanes = [];
    for (const route of routes.filter(({ security }) => security.length > 0)) {
      const admits = (scheme) => route.security.some((entry) => scheme in entry);
      const status = await call(route, counter);
      expect([route.operationId, status === 401, status === 403]).toEqual([
        route.operationId,
        false,
        !admits("counter"),
      ]);
      if (admits("counter") && !admits("lane")) beyondLanes.push(route.operationId);
    }
    expect(beyondLanes.sort()).toEqual([
      "abandonGame",
      "addBooking",
      "addParty",
      "cancelBooking",
      "cancelBookingSeries",
      "changeBooking",
      "checkInBooking",
      "clearUnscored",
      "closeLane",
      "correctTotal",
      "deleteGame",
      "deleteTotal",
      "downloadTakings",
      "extendVisit",
      "forgetDriver",
      "getBill",
      "getBooking",
      "getDiary",
      "getLaneBill",
      "getRates",
      "getTakings",
      "listAlerts",
      "listBin",
      "listBookings",
      "listDrivers",
      "listParties",
      "listUnpaidBills",
      "markInOrder",
      "markOutOfOrder",
      "mendBill",
      "moveGame",
      "openNight",
      "openSquad",
      "payBill",
      "redateGame",
      "registerBowler",
      "removeParty",
      "renameBowler",
      "repeatBooking",
      "restoreGame",
      "restoreTotal",
      "seatParty",
      "setBillExtras",
      "startGame",
      "undoCheckIn",
    ]);
  });

  it("lets a league's key into its own league's routes, and no others", async () => {
    const { server, routes, call } = await walk();
    const keyOfNewLeague = async () => {
      const { id } = await server.leagues.create(DOUBLES);
      return (await server.keys.issueOfficial({ competition: { kind: "league", id } })).secret;
    };
    const [own, other] = [await keyOfNewLeague(), await keyOfNewLeague()];
    const ownersAlone = [
      "chooseLeagueSiteFolder",
      "deleteLeague",
      "restoreLeague",
      "shareLeagueMembers",
      "startNextSeason",
    ];
    for (const route of routes.filter(({ security }) => security.length > 0)) {
      const isOwn = route.path.includes("/leagues/{id}") && !ownersAlone.includes(route.operationId);
      const refused = [(await call(route, own)) === 403, (await call(route, other)) === 403];
      expect([route.operationId, ...refused]).toEqual([route.operationId, !isOwn, true]);
    }
  });
});

describe("a lane's key", () => {
  it("is never stored or shown again, and stops working when revoked", async () => {
    const { keys, as, db, close } = await house({ key: DESK_KEY });
    const { id, secret } = await keys.issue({ lane: 1, label: "Tablet" }, { idempotencyKey: "k" });
    expect(await refusal(keys.issue({ lane: 1, label: "Tablet" }, { idempotencyKey: "k" }))).toBe(
      "409 secret-shown-once",
    );
    expect((await keys.list()).keys).toEqual([{ id, lane: 1, label: "Tablet", issuedAt: expect.any(String) }]);
    expect(await as(secret).house()).toMatchObject({ role: "lane", lane: 1 });
    await keys.revoke(id);
    expect(await refusal(as(secret).house())).toBe("401 wrong-key");
    await close();
    expect(readFileSync(db, "latin1")).not.toMatch(new RegExp(`${secret}|${DESK_KEY}`));
  });

  it("corrects tonight's earlier game, but not a past night's", async () => {
    const { keys, as, lanes, post } = await house({ key: DESK_KEY });
    const { secret } = await keys.issue({ lane: 1 });
    await lanes.open(1, { players: [{ name: "Ann", text: "XXXXXXXXXXXX" }] });
    await as(secret).lanes.next(1);
    expect(await refusal(as(secret).games.undo(1))).toBe("accepted");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 20 * 3_600_000 });
    onTestFinished(() => vi.useRealTimers());
    expect(await refusal(as(secret).games.undo(1))).toBe("403 past-night");
    expect((await post("/games/1/roll/", { player_id: 1, pins_knocked_down: 1 }, bearer(secret))).status).toBe(403);
  });
});

describe("a league's key", () => {
  it("corrects the league's games of any night, and goes with the league", async () => {
    const { keys, as, leagues, lanes } = await house({ key: DESK_KEY });
    const competition = { kind: "league", id: 1 };
    expect(await refusal(keys.issueOfficial({ competition }))).toBe("404 league-not-found");
    await leagues.create(DOUBLES);
    const secretary = as((await keys.issueOfficial({ competition })).secret);
    expect(await secretary.house()).toMatchObject({ role: "official", competition });
    await secretary.leagues.openNight(1, 1);
    await lanes.bowl(1, { pins: 7 });
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 20 * 3_600_000 });
    onTestFinished(() => vi.useRealTimers());
    expect(await refusal(secretary.games.undo(1))).toBe("accepted");
    expect(await refusal(secretary.lanes.bowl(1, { pins: 7 }))).toBe("403 other-competition");
    await leagues.delete(1);
    expect(await refusal(secretary.house())).toBe("401 wrong-key");
  });
});

describe("the desk's key", () => {
  it("cannot be found by guessing", async () => {
    const server = await house({ key: DESK_KEY });
    for (let guess = 0; guess < 10; guess++) expect(await create(server, bearer(`guess-${guess}`))).toBe(401);
    expect([await create(server, bearer(DESK_KEY)), (await server.get("/games/")).status]).toEqual([429, 200]);
  });

  it("is made and shown once behind a proxy, is never logged, and can be replaced", async () => {
    const first = await serve({ args: ["--trust-proxy", "--log-level", "debug"] });
    const [key] = /pf_\S+/.exec(first.output.stdout);
    expect([await create(first), await create(first, bearer(key))]).toEqual([401, 201]);
    await first.stop("SIGTERM");
    expect(
      first.output.stderr
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).msg),
    ).toEqual(["started", "request", "request", "stopped"]);
    expect(first.output.stderr).not.toContain(key);

    const second = await serve({ db: first.db });
    expect([second.output.stdout.includes("pf_"), await create(second, bearer(key))]).toEqual([false, 201]);
    const replacement = pinfall(["key", "--db", first.db]).stdout.trim();
    expect([await create(second, bearer(key)), await create(second, bearer(replacement))]).toEqual([401, 201]);
  });
});

describe("--open", () => {
  const roll = async (server, id, headers) => {
    const [player] = (await server.get(`/api/v1/games/${id}`)).body.players;
    return (await server.post(`/games/${id}/roll/`, { player_id: player.id, pins_knocked_down: 1 }, headers)).status;
  };

  it("admits the classic routes to their own games, and shows the key that all else needs", async () => {
    const server = await serve({ args: ["--trust-proxy"], env: { PINFALL_OPEN: "true" } });
    const desk = bearer(/pf_\S+/.exec(server.output.stdout)[0]);
    expect(await create(server, { "x-forwarded-for": "192.0.2.1" })).toBe(201);
    expect(await roll(server, 1)).toBe(201);

    await server.post("/api/v1/lanes/1/open", lineup("Ann"), desk);
    await server.post("/api/v1/games", lineup("Ben"), desk);
    for (const id of [2, 3]) expect(await roll(server, id)).toBe(401);
    expect(await roll(server, 2, desk)).toBe(201);
    expect((await server.post("/api/v1/games/1/balls", { pins: 1 })).status).toBe(401);
    for (const path of ["export", "backup", "waiting"]) expect((await server.get(`/api/v1/${path}`)).status).toBe(401);
  });

  it("lets a proxy reach no more than that where no key is set", async () => {
    const server = await house({ open: true });
    const forwarded = { "x-forwarded-for": "192.0.2.1" };
    await server.lanes.open(1, lineup("Ann"));
    expect(await create(server, forwarded)).toBe(201);
    expect(await roll(server, 2, forwarded)).toBe(201);
    expect(await roll(server, 1, forwarded)).toBe(401);
    expect((await server.get("/api/v1/export", forwarded)).status).toBe(403);
  });

  it("is off when its variable says false, and when a key is given", async () => {
    expect(await create(await serve({ args: ["--trust-proxy"], env: { PINFALL_OPEN: "false" } }))).toBe(401);
    expect(await create(await house({ open: true, key: DESK_KEY }))).toBe(401);
  });
});

describe("without a key", () => {
  it("another site's page can neither write nor listen, unless it is named", async () => {
    const server = await house({ cors: ["https://club.example"] });
    const origins = ["http://other.example", "null", "http://127.0.0.1:1", server.url, "https://club.example"];
    expect(await Promise.all(origins.map((origin) => create(server, { origin })))).toEqual([403, 403, 403, 201, 201]);
    await expect(screen(server.url, "", { origin: "http://other.example" })).rejects.toThrow("403");
    const preflight = await server.call("OPTIONS", "/api/v1/games/1", undefined, {
      origin: "https://club.example",
      "access-control-request-method": "DELETE",
    });
    expect(preflight.headers.get("access-control-allow-methods")).toContain("DELETE");
    expect(
      (await server.get("/games/1/", { origin: "https://club.example" })).headers.get("access-control-expose-headers"),
    ).toContain("ETag");
  });

  it("only local or named hosts are answered, and no proxy", async () => {
    const server = await house({ allowHosts: ["Lanes.example"] });
    const hosts = [
      "other.example",
      "localhost.other.example",
      "LOCALHOST:1",
      "192.0.2.7:8000",
      "[::1]:8000",
      "lanes.example:8000",
    ];
    expect(await Promise.all(hosts.map((host) => statusWithHost(server.url, host)))).toEqual([
      403, 403, 200, 200, 200, 200,
    ]);
    expect(await create(server, { "x-forwarded-for": "192.0.2.1" })).toBe(403);
  });
});
