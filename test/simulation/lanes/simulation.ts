import { disciplineOf, RULES } from "../../../src/bowling/rules.ts";
import { diceFor } from "../../model/dice.ts";
import { VirtualClock } from "../../support/virtual-clock.ts";
import { House } from "./house.ts";
import { Party } from "./party.ts";
import { Rig } from "./rig.ts";

const GAMES_ON_A_RIG = 2;
const ON_A_PAIR = 0.08;

class Run {
  clock = new VirtualClock();
  counts = { games: 0, onPairs: 0, balls: 0, questions: 0, lostLeaves: 0, strikes: 0 };
  /** How often each fault that was considered struck. */
  faults = {};
  slowestStrikeMs = 0;

  constructor(seed, defect) {
    this.dice = diceFor(seed);
    this.defect = defect;
    this.house = new House(this);
  }

  strikes(fault, odds) {
    const strikes = this.dice.chance(odds);
    this.faults[fault] = (this.faults[fault] ?? 0) + Number(strikes);
    return strikes;
  }

  timeStrike(ms) {
    this.counts.strikes++;
    this.slowestStrikeMs = Math.max(this.slowestStrikeMs, ms);
  }

  async visit(rules) {
    const { dice, counts } = this;
    const { rack, ballsPerFrame } = disciplineOf(rules);
    const lanes = dice.chance(ON_A_PAIR) ? [1, 2] : [1];
    const names = lanes.length > 1 || dice.chance(0.1) ? ["Ann", "Ben"] : ["Ann"];
    const opening = {
      rules,
      lanes,
      order: lanes.length > 1 ? "squad" : "lane",
      players: names.map((name) => ({ name })),
    };
    const build = {
      firmware: dice.pick(["main", "main", "waiting", "kinematics"]),
      standingLevel: dice.pick([0, 1]),
      pinCount: rack.values.length,
      ballsPerRack: ballsPerFrame,
    };
    const rigs = lanes.map((lane) => new Rig(this, lane, build));
    for (let game = 0; game < GAMES_ON_A_RIG; game++) {
      await new Party(this, rigs, opening).play().catch((error) => {
        error.message += ` (game ${counts.games + 1}, ${rules}, ${build.firmware} firmware)`;
        throw error;
      });
      counts.games++;
      counts.onPairs += lanes.length - 1;
    }
    for (const rig of rigs) await rig.dismantle();
  }
}

/** Bowls games in every discipline by turns, and throws at the first sheet that differs from what fell. */
export async function bowlGames({ seed, games, defect = undefined }) {
  const run = new Run(seed, defect);
  await run.house.start();
  for (let visit = 0; run.counts.games < games; visit++) await run.visit(RULES[visit % RULES.length]);
  return run;
}
