import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Rules } from "../../bowling/index.ts";
import { dayOf } from "../../house/calendar.ts";
import { ApiError, type Client, createClient, type Game, type NewBall } from "../../protocol/index.ts";
import type { VisitLength } from "../../protocol/schemas/desk.ts";
import { type Random, seededRandom } from "../../tictactoe/index.ts";
import { chargeDemoParties } from "./bills.ts";
import { bookDemoParties } from "./bookings.ts";
import { holdLanes, LEAGUE_LANES, openNextWeek, startDemoLeague } from "./league.ts";
import { type Address, SELF_SCORING_LANE, SelfScoringLane } from "./self-scoring.ts";
import { simulatedBall, simulatedSpeed } from "./simulated-ball.ts";
import { directDemoTournament, startDemoTournament, TOURNAMENT_LANES } from "./tournament.ts";

const NAMES =
  "Ada Bo Cleo Dev Esme Finn Gia Hugo Ines Jun Kit Lena Milo Nia Otto Pia Quin Rosa Sami Tess Uma Vik Wren Yara Zed Alma Bram Cora"
    .split(" ")
    .map((name) => `${name} (sim)`);
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

interface Party {
  readonly lane: number;
  readonly rules: Rules;
  readonly bowlerIds: readonly number[];
  readonly visit: VisitLength;
}

/** It stays closed, for the visitor to open: the desk's tour of the demo leads there. */
const VISITORS_LANE = 12;

/** The lanes up to this one measure a ball's speed. */
const LANES_WITH_SPEED = 6;

const PARTIES: readonly Party[] = [
  { lane: 1, rules: "tenpin", bowlerIds: [1, 2, 3, 4], visit: { open: true } },
  { lane: SELF_SCORING_LANE, rules: "tenpin", bowlerIds: [5, 6], visit: { games: 3 } },
  { lane: 3, rules: "no-tap-9", bowlerIds: [7, 8, 9], visit: { minutes: 8 } },
  { lane: 4, rules: "five-pin", bowlerIds: [10, 11, 12], visit: { minutes: 60 } },
];

const WAITING = ["Birthday party", "Office outing", "Family Moreau"].map((name) => `${name} (sim)`);

const ANNOUNCEMENTS = [
  "Glow bowling every Friday from nine",
  "The spring league has room for two more teams. Ask at the desk.",
];

const weeksAgo = (weeks: number): string => dayOf(Date.now() - weeks * WEEK_MS);
const skillOf = (bowlerId: number | null): number => (((bowlerId ?? 0) * 7) % 10) / 10;
const isInMidFrame = (game: Game | null): boolean => game?.players.some(({ next }) => next && next.ball > 1) ?? false;

/** A house of simulated bowlers, who use the API as any client would. */
export class DemoHouse {
  readonly #api: Client;
  readonly #random: Random = seededRandom(300);
  readonly #selfScoring: SelfScoringLane;

  constructor(address: Address) {
    this.#api = createClient(address);
    this.#selfScoring = new SelfScoringLane(address, (game) => this.#goOn(SELF_SCORING_LANE, game));
  }

  /** Registers the bowlers, gives the first few a past, and opens the lanes with games under way. */
  async prepare(): Promise<void> {
    const { bowlers, lanes, games, desk, waiting } = this.#api;
    await this.#api.settings.change({ name: "Maple Lanes", announcements: ANNOUNCEMENTS });
    for (const name of NAMES) await bowlers.register({ name });
    for (let week = 6; week >= 1; week--) {
      const date = weeksAgo(week);
      const players = [1, 2, 3, 4].map((bowlerId) => ({ bowlerId }));
      await Promise.all([1, 2, 3].map(async () => this.#bowlOut(await games.start({ date, players }))));
    }
    await chargeDemoParties(this.#api);
    await startDemoLeague(this.#api, NAMES.slice(12), weeksAgo, this.#random);
    for (let ball = 0; ball < 25; ball++) await Promise.all(LEAGUE_LANES.map((lane) => this.#step(lane)));
    await Promise.all(
      PARTIES.map(async ({ lane, rules, bowlerIds, visit }) => {
        await lanes.open(lane, { rules, visit, players: bowlerIds.map((bowlerId) => ({ bowlerId })) });
        for (let ball = 0; ball < 10 * bowlerIds.length; ball++) await this.#step(lane);
      }),
    );
    // Its pinsetter starts with a full rack.
    while (isInMidFrame((await lanes.get(SELF_SCORING_LANE)).game)) await this.#step(SELF_SCORING_LANE);
    await this.#selfScoring.prepare();
    await startDemoTournament(this.#api, this.#random);
    for (let ball = 0; ball < 20; ball++) await Promise.all(TOURNAMENT_LANES.map((lane) => this.#step(lane)));
    await holdLanes(this.#api, weeksAgo(0));
    await bookDemoParties(this.#api, VISITORS_LANE);
    await desk.call(2, { reason: "pins" });
    await desk.markOutOfOrder(11, { reason: "Ball return" });
    for (const [index, name] of WAITING.entries()) await waiting.add({ name, size: 5 - index, visit: { games: 2 } });
    await waiting.showInLobby("numbers");
  }

  /** Bowls on the lanes until told to stop. A driver's outbox goes in `folder`. */
  async play(folder: string, signal: AbortSignal): Promise<void> {
    const lanes = [...PARTIES.map(({ lane }) => lane), ...LEAGUE_LANES, ...TOURNAMENT_LANES];
    setMaxListeners(lanes.length, signal);
    await Promise.all(
      lanes.map(async (lane) => {
        if (lane === SELF_SCORING_LANE) return this.#selfScoring.play(folder, signal);
        while (!signal.aborted) {
          const game = await this.#step(lane);
          await sleep((game?.status === "finished" ? 8000 : 2000) + 2000 * this.#random(), undefined, { signal }).catch(
            () => undefined,
          );
        }
      }),
    );
  }

  async #bowlOut(started: Game): Promise<void> {
    for (let game = started; game.up[0]; )
      game = await this.#api.games.bowl(game.id, this.#ballFor(game, game.up[0].playerId));
  }

  /** A visitor may change anything meanwhile, so a refusal only means that this turn is over. */
  async #step(lane: number): Promise<Game | null> {
    const { lanes } = this.#api;
    try {
      const { game } = await lanes.get(lane);
      const turn = game?.up.find((turn) => turn.lane === lane);
      if (game?.status === "finished") return await this.#goOn(lane, game);
      return game && turn ? await lanes.bowl(lane, this.#ballFor(game, turn.playerId), { ifMatch: game.etag }) : game;
    } catch (error) {
      if (error instanceof ApiError) return null;
      throw error;
    }
  }

  /** After a game comes the next, or the league's next week. A party whose visit is over buys another like it. */
  async #goOn(lane: number, game: Game): Promise<Game> {
    const { lanes, desk } = this.#api;
    const last = game.competition?.number === game.competition?.of ? game.competition : null;
    if (last?.kind === "league") {
      await openNextWeek(this.#api, last);
      return game;
    }
    if (last) {
      // One lane speaks for the director, so that the next day is started once.
      if (lane === TOURNAMENT_LANES[0]) await directDemoTournament(this.#api, last.id, this.#random);
      return game;
    }
    const party = PARTIES.find((party) => party.lane === lane);
    if (party && (await desk.lane(lane)).visit?.over) await desk.extend(lane, party.visit);
    return lanes.next(lane, { ifMatch: game.etag });
  }

  #ballFor({ players, lanes }: Game, playerId: number): NewBall {
    const { next, bowlerId = null } = players.find(({ id }) => id === playerId) ?? {};
    if (!next) return {};
    const skill = skillOf(bowlerId);
    const ball = simulatedBall(next, skill, this.#random);
    const isMeasured = lanes.every((lane) => lane <= LANES_WITH_SPEED);
    return isMeasured ? { speed: simulatedSpeed(skill, this.#random), ...ball } : ball;
  }
}
