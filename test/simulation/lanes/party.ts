import { isDeepStrictEqual } from "node:util";
import { positionAfter, replay } from "../../../src/bowling/delivery.ts";
import { disciplineOf } from "../../../src/bowling/rules.ts";
import { turnsIn } from "../../../src/bowling/turns.ts";
import { bowlBall, correctFrame } from "../../../src/house/games/play.ts";
import { undoBall } from "../../../src/house/games/undo.ts";

const SECOND = 1000;

/**
 * Those who bowl one game. They keep a paper sheet of what fell, wait for the pins that they need, answer questions
 * truthfully, and mend the house's sheet only for a fault that no driver can see.
 */
export class Party {
  #run;
  #rigs;
  #opening;
  #discipline;
  #paper;
  #ballsThrown = 0;
  #outageEnds = 0;
  /** By lane, whether something has happened that may rightly have cost a bowler their leave. */
  #isExcused = new Map();

  constructor(run, rigs, opening) {
    this.#run = run;
    this.#rigs = rigs;
    this.#opening = opening;
    this.#discipline = disciplineOf(opening.rules);
  }

  async play() {
    const ids = await this.#run.house.open(this.#opening);
    this.#paper = ids.map((id) => ({ id, balls: [], lastBowled: 0, side: null }));
    await this.#run.clock.run(3 * SECOND);
    for (let turn = this.#nextTurn(); turn; turn = this.#nextTurn()) await this.#take(turn);
    await this.#catchUp();
  }

  #lineOf(playerId) {
    return this.#paper.find(({ id }) => id === playerId);
  }

  #deliveries({ balls }) {
    return replay(this.#discipline, balls);
  }

  #nextTurn() {
    const players = this.#paper.map((line) => ({
      ...line,
      next: positionAfter(this.#discipline, this.#deliveries(line)),
    }));
    const { lane, playerId } = this.#run.dice.pick(turnsIn({ ...this.#opening, players })) ?? {};
    if (!lane) return undefined;
    return {
      lane,
      rig: this.#rigs[lane - 1],
      line: this.#lineOf(playerId),
      at: players.find(({ id }) => id === playerId).next,
    };
  }

  async #take(turn) {
    const run = this.#run;
    const { house, clock } = run;
    if (this.#ballsThrown >= this.#outageEnds && house.isAway) await this.#catchUp();
    await this.#beforeBall(turn);
    await this.#waitForPins(turn);
    if (run.strikes("ball with the cable out", 0.002)) return this.#bowlUnseen(turn);
    if (run.strikes("vanished fall", 0.002)) return this.#bowlMisread(turn);

    if (!house.isAway && run.strikes("outage", 0.01)) {
      house.goAway();
      this.#outageEnds = this.#ballsThrown + run.dice.between(1, 8);
    }
    house.isSlow = run.strikes("slow server", 0.03);
    this.#bowl(turn);
    await clock.run(SECOND);
    if (run.strikes("reboot in mid-ball", 0.001)) await this.#upset(turn, () => turn.rig.board.reboot());
    if (run.strikes("restart in mid-ball", 0.001)) await this.#upset(turn, () => turn.rig.restartDriver(true));
    await clock.run(house.isSlow ? 10 * SECOND : 2 * SECOND);
    if (house.isAway || run.strikes("console ignored", 0.1)) return;
    await this.#catchUp();
    await this.#afterBall(turn);
  }

  async #upset({ lane }, fault) {
    this.#isExcused.set(lane, true);
    await fault();
  }

  async #beforeBall(turn) {
    const run = this.#run;
    const { rig } = turn;
    const isRestart = run.strikes("driver restart", run.house.isAway ? 0.02 : 0.003);
    if (isRestart) await this.#upset(turn, () => rig.restartDriver(run.dice.chance(0.5)));
    else if (run.strikes("board reboot", 0.003)) await this.#upset(turn, () => rig.board.reboot());
    else if (run.strikes("unplugging", 0.003)) {
      await this.#upset(turn, () => rig.board.line.unplug());
      await run.clock.run(run.dice.between(1, 20) * SECOND);
      rig.board.line.plugIn();
    } else return;
    await run.clock.run(15 * SECOND);
  }

  async #afterBall(turn) {
    const run = this.#run;
    const { line, lane } = turn;
    if (run.strikes("undo and throw again", 0.01)) {
      await this.#upset(turn, () => run.house.byHand((draft, game) => undoBall(draft, game, lane)));
      line.balls.pop();
      await run.clock.run(10 * SECOND);
    } else if (run.strikes("undo and enter again", 0.01)) {
      await run.clock.run(run.dice.between(0, 12) * SECOND);
      await run.house.byHand((draft, game) => undoBall(draft, game, lane));
      await run.clock.run(run.dice.between(1, 7) * SECOND);
      await run.house.byHand((draft, game) => bowlBall(draft, game, line.id, line.balls.at(-1)));
    } else if (run.strikes("foul", 0.01)) {
      line.balls.push({ ...line.balls.pop(), foul: true });
      await this.#upset(turn, () => this.#correct(turn));
    }
  }

  #correct({ line, at }) {
    const frame = this.#deliveries(line).filter((delivery) => delivery.at.frame === at.frame);
    const balls = frame.map(({ ball }) => ball);
    return this.#run.house.byHand((draft, game) => correctFrame(draft, game, line.id, at.frame, balls));
  }

  /** At a rack that is not theirs, a bowler counts only the pins that should have stood. */
  #bowl({ rig, line, at }) {
    const { dice, counts } = this.#run;
    const deck = rig.board.pinsetter.standing;
    const survival = dice.pick([0, 0, 0, 0.1, 0.2, 0.3, 0.3, 0.5, 0.7, 1]);
    const standing = deck.filter(() => dice.chance(survival));
    rig.bowl(standing);
    line.balls.push({ standing: standing.filter((pin) => at.rack.standing.includes(pin)) });
    line.lastBowled = ++this.#ballsThrown;
    counts.balls++;
  }

  async #bowlUnseen(turn) {
    const { house, clock } = this.#run;
    const { rig, line } = turn;
    await this.#catchUp();
    await this.#waitForPins(turn);
    await this.#upset(turn, () => rig.board.line.unplug());
    this.#bowl(turn);
    await clock.run(5 * SECOND);
    await house.byHand((draft, game) => bowlBall(draft, game, line.id, line.balls.at(-1)));
    rig.board.line.plugIn();
    await clock.run(15 * SECOND);
  }

  /** Nothing tells a driver that a pin's only line was lost, so this is the one misreading that a person must notice. */
  async #bowlMisread(turn) {
    await this.#catchUp();
    await this.#waitForPins(turn);
    turn.rig.swallowsFall = true;
    this.#bowl(turn);
    await this.#run.clock.run(3 * SECOND);
    turn.rig.swallowsFall = false;
    await this.#answerAll();
    await this.#upset(turn, () => this.#correct(turn));
  }

  async #waitForPins(turn) {
    const { lane, rig, at } = turn;
    const { pinsetter } = rig.board;
    const isRight = () => isDeepStrictEqual(pinsetter.standing, at.rack.standing);
    await this.#waitForQuiet(rig);
    if (!isRight()) {
      // A driver whose sheet is behind does not know yet what is needed.
      await this.#catchUp();
      await this.#run.clock.run(15 * SECOND);
      await this.#waitForQuiet(rig);
    }
    if (isRight()) {
      // A fill ball that was armed before an undo cannot be disarmed, and costs the next bowler's leave.
      if (at.ball === 1 && !pinsetter.isFillArmed) this.#isExcused.set(lane, false);
      return;
    }
    const place = `on lane ${lane} in frame ${at.frame}, ball ${at.ball}: [${pinsetter.standing}] stand`;
    if (at.rack.worth === this.#discipline.rack.worth) throw new Error(`No new rack came ${place}`);
    if (!this.#isExcused.get(lane)) throw new Error(`A leave was swept away ${place}`);
    this.#run.counts.lostLeaves++;
    // With pins missing, somebody stands the leave up by hand.
    if (!at.rack.standing.every((pin) => pinsetter.standing.includes(pin))) {
      pinsetter.place(at.rack.standing);
      await this.#run.clock.run(2 * SECOND);
    }
  }

  async #waitForQuiet({ board: { pinsetter } }) {
    for (let waited = 0, quiet = 0; quiet < 5; waited++) {
      if (waited > 120) throw new Error("The pinsetter never came to rest");
      await this.#run.clock.run(SECOND);
      quiet = pinsetter.isIdle ? quiet + 1 : 0;
    }
  }

  async #catchUp() {
    const { house, clock } = this.#run;
    house.isSlow = false;
    if (house.isAway) await house.comeBack();
    while (this.#rigs.some(({ unsent }) => unsent > 0)) await clock.run(SECOND / 4);
    await this.#answerAll();
    const scored = (balls) => balls.map(({ pins, foul }) => `${pins}${foul ? "F" : ""}`).join(" ");
    const [sheet, paper] = [
      await house.sheet(),
      this.#paper.map((line) => this.#deliveries(line).map(({ ball }) => ball)),
    ];
    if (!isDeepStrictEqual(sheet.map(scored), paper.map(scored)))
      throw new Error(`The sheet is not what fell: it has ${sheet.map(scored)} for ${paper.map(scored)}`);
  }

  async #answerAll() {
    const { house, counts, clock } = this.#run;
    for (;;) {
      const lanes = this.#opening.lanes;
      const questions = await Promise.all(lanes.map((lane) => house.question(lane)));
      const index = questions.findIndex((question) => question?.turn);
      if (index < 0) return;
      const { id, turn, ball } = questions[index];
      const isAsked = ({ at }) => at.frame === turn.frame && at.ball === turn.ball;
      const truth = this.#deliveries(this.#lineOf(turn.playerId)).find(isAsked)?.ball;
      if (!truth) throw new Error("The sheet is not what fell: it asks about a ball that nobody threw");
      const isRight = isDeepStrictEqual(ball?.standing, truth.standing);
      await house.answer(lanes[index], id, isRight ? { answer: "accept" } : { answer: "mend", ball: truth });
      await clock.run(SECOND / 10);
      counts.questions++;
    }
  }
}
