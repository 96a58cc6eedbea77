import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createClient } from "pinfall/client";
import { hasPostgres, startPostgres } from "../test/support/postgres.mjs";
import { load, request } from "./load.mjs";
import { alternate, median, report } from "./measure.mjs";
import { launch, scratchFolder, serve } from "./product.mjs";

const KEY = "the-key-of-this-benchmark";
const [GAMES, BALLS, ROUNDS] = [200, 64, 5];
const players = ["alice", "bob", "carol", "dave"].map((name) => ({ name }));

const newGames = ({ url }, key) =>
  Promise.all(Array.from({ length: GAMES }, () => createClient({ url, key }).games.start({ players })));
const ballByBall = (games, each) =>
  Array.from({ length: BALLS }, (_, ball) => games.map((game) => each(game, ball))).flat();
const rolls = (games) =>
  ballByBall(games, ({ id, players }, ball) =>
    request(`/games/${id}/roll/`, { player_id: players[ball % 4].id, pins_knocked_down: 4 }),
  );

/** Each round sends the same requests to Pinfall and then to a bare server whose replies are as long. */
async function compare(what, server, requestsFor, atLeast) {
  let [requests, bare] = [[], undefined];
  const [ours, theirs] = await alternate(ROUNDS, [
    async () => {
      requests = await requestsFor();
      const result = await load(server.port, requests);
      bare ??= await launch(
        [fileURLToPath(new URL("bare-server.mjs", import.meta.url)), result.replyBytes, result.replyBytes].map(String),
      );
      return result;
    },
    () => load(bare.port, requests),
  ]);
  await bare.stop();
  const rate = (rounds) => median(rounds.map(({ perSecond }) => perSecond));
  report(what, median(ours.map(({ perSecond }, round) => perSecond / theirs[round].perSecond)), "of bare", {
    atLeast,
    beside: `${rate(ours)} against ${rate(theirs)} a second`,
  });
  return median(ours.map(({ p99 }) => p99));
}

const open = await serve(join(scratchFolder(), "open.db"));
let bowled = [];
async function freshRolls() {
  bowled = await newGames(open);
  return rolls(bowled);
}
const p99 = await compare("Durable rolls on SQLite", open, freshRolls, 0.3);
report("Their 99th percentile", p99, "ms", { atMost: 10 });
await compare("Board reads", open, () => ballByBall(bowled, ({ id }) => request(`/games/${id}/`)), 0.6);
await open.stop();

const keyed = await serve(join(scratchFolder(), "keyed.db"), { key: KEY });
async function freshBalls(headers) {
  return ballByBall(await newGames(keyed, KEY), ({ id }, number) =>
    request(
      `/api/v1/games/${id}/balls`,
      { pins: 4 },
      { authorization: `Bearer ${KEY}`, "idempotency-key": `${id}-${number}`, ...headers },
    ),
  );
}
await compare("Balls through /api/v1, with a key and an Idempotency-Key", keyed, () => freshBalls({}), 0.16);
await compare("The same with a minimal reply", keyed, () => freshBalls({ prefer: "return=minimal" }), 0.25);
await keyed.stop();

if (hasPostgres) {
  const postgres = await startPostgres();
  process.on("exit", postgres.stop);
  const shared = await serve(await postgres.newDatabase());
  await compare("Durable rolls on PostgreSQL", shared, async () => rolls(await newGames(shared)), 0.15);
  await shared.stop();
}
