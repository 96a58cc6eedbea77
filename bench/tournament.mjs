// A tournament of 500 entries on a server with 256 MB of heap: how soon a finished game is in the standings, and how
// long a ball on another lane waits meanwhile.
import { join } from "node:path";
import { createClient } from "pinfall/client";
import { bracketResults, drawBrackets, tournamentResults } from "pinfall/tournament";
import { alternate, median, milliseconds, report } from "./measure.mjs";
import { scratchFolder, serve } from "./product.mjs";
import { PROBE_LANE, reportWait } from "./waits.mjs";

const [ENTRIES, BRACKETS, PAIRS] = [500, 500, 25];
const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const gamesOf = (index) => each(3, (game) => 110 + ((index * 37 + game * 41 + ((index * index) % 53)) % 150));
const bowlers = each(ENTRIES, (index) => ({ name: `Bowler ${index + 1}`, average: 130 + (index % 90) }));
const rules = { base: 220, percent: 90 };
const singles = {
  name: "Singles",
  stages: [{ kind: "qualifying", cut: 64 }, { kind: "single-elimination" }],
  divisions: [{ name: "Under 170", maxAverage: 169 }],
};

async function theEngineAlone() {
  const entries = bowlers.map((bowler, index) => ({ id: index + 1, bowlers: [bowler] }));
  const stages = [{ series: entries.map(({ id }) => ({ entry: id, games: [gamesOf(id)] })) }];
  const squad = bowlers.slice(0, 200).map(({ name }, index) => ({ name, count: BRACKETS / 25, games: gamesOf(index) }));
  const draw = drawBrackets({ entries: squad, seed: 1 });
  const [taken] = await alternate(15, [
    () =>
      milliseconds(() => {
        tournamentResults({ rules, events: [{ rules: singles, entries, stages }] });
        bracketResults({ draw, entries: squad, fee: 500, prizes: [2500, 1000] });
      }),
  ]);
  report(`Working out 500 entries and ${draw.brackets.length} brackets`, median(taken), "ms", { atMost: 50 });
}

async function inTheHouse() {
  const server = await serve(join(scratchFolder(), "pinfall.db"), { lanes: PROBE_LANE, heapMegabytes: 256 });
  const { tournaments, games, lanes } = createClient({ url: server.url, retries: 0 });
  const { id } = await tournaments.create({ name: "Open", rules, events: [singles] });
  const entries = bowlers.map((bowler) => ({ event: 1, bowlers: [bowler] }));
  await reportWait("while 500 entries are added", server, () => tournaments.addEntries(id, entries));
  await tournaments.addSquad(id, { event: 1, firstLane: 1, pairs: PAIRS, move: 1 });
  for (let first = 10 * PAIRS + 1; first <= ENTRIES; first += 50) {
    const series = each(50, (index) => ({ entry: first + index, games: [gamesOf(first + index)] }));
    await tournaments.typeScores(id, 1, 1, { series });
  }
  await reportWait("while a squad opens on 50 lanes", server, () => tournaments.openSquad(id, 1));

  async function finishGames() {
    const taken = [];
    for (let pair = 0; pair < PAIRS; pair++) {
      const { game } = await lanes.get(2 * pair + 1);
      for (const player of game.players.slice(0, 3)) {
        await games.enter(game.id, player.id, { text: "X".repeat(11) });
        const lastBall = async () => {
          await games.bowl(game.id, { playerId: player.id, pins: 9 });
          await (await fetch(`${server.url}/api/v1/tournaments/${id}/standings`)).arrayBuffer();
        };
        taken.push(await milliseconds(lastBall));
      }
    }
    return taken;
  }
  const taken = await reportWait("while games finish and the standings are read", server, finishGames);
  report("From a game's last ball to the standings of 500 entries", median(taken), "ms", { atMost: 50 });
  await server.stop();
}

await theEngineAlone();
await inTheHouse();
