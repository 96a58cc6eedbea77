import { expect, it } from "vitest";
import { parseGame, RULES, scoreSheet } from "../../src/bowling/index.ts";
import { seededRandom } from "../../src/tictactoe/index.ts";
import { house } from "../support/house.ts";

const sheetOf = (rules, { frames }) => scoreSheet({ rules, balls: frames.flat() });
const withoutIds = ({ players, status }) => ({ status, players: players.map(({ id: _id, ...player }) => player) });

/** The model keeps each player's frames as plain lists, with the step at which each ball was bowled. */
it.each(RULES.map((rules, seed) => [rules, seed]))(
  "a %s game after any changes and restarts equals the same game entered afresh",
  async (rules, seed) => {
    const random = seededRandom(seed + Number(process.env.SEED ?? 0));
    const pick = (items) => items[Math.floor(random() * items.length)];
    const ballAt = ({ counts, pins }) => ({ pins: random() < 0.3 ? pins : pick(counts), foul: random() < 0.05 });
    const newcomer = (id) => ({
      id,
      name: `P${id}`,
      skipped: false,
      frames: Array.from({ length: 10 }, () => []),
      steps: Array.from({ length: 10 }, () => []),
    });

    let server = await house();
    await server.games.start({ rules, players: [{ name: "P1" }] });
    let [players, lastId, step] = [[newcomer(1)], 1, 0];

    async function bowl(player) {
      const { next } = sheetOf(rules, player);
      if (!next) return;
      const ball = ballAt(next);
      await server.games.bowl(1, { ...ball, playerId: player.id });
      player.frames[next.frame - 1].push(ball);
      player.steps[next.frame - 1].push(step);
    }
    async function undo() {
      const lastStep = ({ steps }) => steps.flat().at(-1) ?? 0;
      const [player] = players.toSorted((a, b) => lastStep(b) - lastStep(a));
      const frame = player.frames.findLastIndex(({ length }) => length > 0);
      if (frame < 0) return;
      await server.games.undo(1);
      for (const list of [player.frames, player.steps]) list[frame].pop();
    }
    async function correct(player) {
      const frame = pick([...player.frames.keys()].filter((index) => player.frames[index].length > 0));
      if (frame === undefined) return;
      const frames = [...player.frames.slice(0, frame), []];
      for (let { next } = sheetOf(rules, { frames }); next?.frame === frame + 1; { next } = sheetOf(rules, { frames }))
        frames[frame].push(ballAt(next));
      await server.games.correct(1, player.id, frame + 1, frames[frame]);
      player.steps[frame] = frames[frame].map((_, ball) => player.steps[frame][ball] ?? player.steps[frame].at(-1));
      player.frames[frame] = frames[frame];
    }
    async function illegal(player) {
      await expect(server.games.correct(1, player.id, 1, [{ pins: 6 }, { pins: 15 }])).rejects.toMatchObject({
        status: 422,
      });
    }
    async function change(player) {
      const changes = pick([{ name: `Renamed ${step}` }, { skipped: !player.skipped }]);
      Object.assign(player, changes);
      await server.games.changePlayer(1, player.id, changes);
    }
    async function addOrRemove(player) {
      if (players.length < 3) {
        players.push(newcomer((await server.games.addPlayer(1, { name: `P${++lastId}` })).players.at(-1).id));
        players.at(-1).name = `P${lastId}`;
      } else if (random() < 0.3) {
        await server.games.removePlayer(1, player.id);
        players = players.filter((other) => other !== player);
      }
    }
    async function restart() {
      await server.close();
      server = await house({ db: server.db });
    }

    const actions = [
      ...Array(30).fill(bowl),
      ...Array(4).fill([undo, correct]).flat(),
      illegal,
      change,
      addOrRemove,
      addOrRemove,
      restart,
    ];
    for (step = 1; step <= 130; step++) {
      await pick(actions)(pick(players));
      const asText = ({ frames }) =>
        frames
          .flat()
          .map(({ pins, foul }) => (foul ? `${rules === "five-pin" && pins ? pins : ""}F` : pins))
          .join();
      const afresh = await server.games.start({
        rules,
        players: players.map((player) => ({ name: player.name, skipped: player.skipped, text: asText(player) })),
      });
      const game = await server.games.get(1);
      expect(withoutIds(game)).toEqual(withoutIds(afresh));
      expect(game.players.map(({ total }) => total)).toEqual(
        players.map((player) => scoreSheet(parseGame(asText(player), { rules })).total),
      );
    }
  },
);
