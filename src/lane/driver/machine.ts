import { ballOf, type DeckReading, needsFullRack } from "../../bowling/deck-reading.ts";
import { deliver } from "../../bowling/delivery.ts";
import type { Happening, Signal } from "./hardware.ts";
import { type Outlook, UNKNOWN } from "./outlook.ts";
import {
  endsRack,
  isLastAtRack,
  lost,
  type Setter,
  startedSetter,
  suits,
  sweepsUnasked,
  withNewRack,
} from "./setter.ts";
import { READ_WITHIN_MS, STRIKE_WITHIN_MS, type Timing } from "./timing.ts";

/** A ball that is taken back is often entered again, and its pins must still be there. */
const WAIT_AFTER_UNDO_MS = 8000;
/** One change can come as several messages. */
const WAIT_AFTER_CHANGE_MS = 1000;
/** A fill ball's cycle disarms the pinsetter as it ends, which may be a little after the lock-out. */
const WAIT_AFTER_FILL_MS = 3000;

interface Settling {
  readonly name: "settling";
  /** The earliest that the ball can have passed. */
  readonly since: number;
  readonly until: number;
  /** The ball is judged by how things stood as it passed. */
  readonly outlook: Outlook;
  readonly speed?: number;
}

type Phase = { readonly name: "ready" } | Settling | { readonly name: "cycling" | "resetting"; readonly until: number };

export interface Machine {
  readonly timing: Timing;
  readonly phase: Phase;
  readonly outlook: Outlook;
  /** Null on a lane that has no pinsetter to signal. */
  readonly setter: Setter | null;
  /** A sheet that has more balls than this has one that no trigger told of. */
  readonly ballsSeen: number;
  /** What the sensor last saw standing. */
  readonly lastSeen: readonly number[] | null;
  /** The pinsetter is not brought into step before this. */
  readonly waitsUntil: number | null;
  readonly isResetAsked: boolean;
}

export type Input =
  | Happening
  | { readonly type: "time" }
  | { readonly type: "outlook"; readonly outlook: Outlook }
  | { readonly type: "reading"; readonly reading: DeckReading };

export type Effect =
  /** A ball has passed, and will be read. */
  | { readonly type: "triggered" }
  /** To be answered at once with a `reading`. */
  | { readonly type: "read"; readonly pinCount: number | undefined }
  | { readonly type: "signal"; readonly signal: Signal }
  | { readonly type: "sighting"; readonly reading: DeckReading; readonly speed: number | undefined }
  | { readonly type: "rack-stands" }
  | { readonly type: "locked-out" };

/** The machine as an input leaves it, and what is to be done, in order. */
export type Step = readonly [Machine, ...Effect[]];

export const newMachine = (timing: Timing, ballsPerRack: number | undefined): Machine => ({
  timing,
  phase: { name: "ready" },
  outlook: UNKNOWN,
  setter: ballsPerRack ? startedSetter(ballsPerRack) : null,
  ballsSeen: 0,
  lastSeen: null,
  waitsUntil: null,
  isResetAsked: false,
});

/** When the machine next wants a `time` input. */
export const wakeTimeOf = ({ phase, waitsUntil }: Machine): number | null =>
  phase.name === "ready" ? waitsUntil : phase.until;

/** A lane's whole logic. It knows no hardware, network or clock. */
export function step(machine: Machine, input: Input, now: number): Step {
  const { phase, setter } = machine;
  switch (input.type) {
    case "ball":
      return onBall(machine, input, now);
    case "speed":
      return [phase.name === "settling" ? { ...machine, phase: { ...phase, speed: input.speed } } : machine];
    case "reading":
      return phase.name === "settling" ? onReading(machine, phase, input.reading, now) : [machine];
    case "outlook":
      return [onOutlook(machine, input.outlook, now)];
    case "reset-asked":
      return onTime({ ...machine, isResetAsked: phase.name !== "resetting" }, now);
    case "restarted":
      return [onRestart(machine, now)];
    case "lost-track":
      return [waiting({ ...machine, setter: setter && lost(setter) }, now + WAIT_AFTER_CHANGE_MS)];
    case "time":
      return onTime(machine, now);
  }
}

const signal = (signal: Signal): Effect => ({ type: "signal", signal });

const waiting = (machine: Machine, until: number): Machine => ({
  ...machine,
  waitsUntil: Math.max(machine.waitsUntil ?? until, until),
});

function onBall(machine: Machine, { settled, lateMs = 0 }: Happening & { type: "ball" }, now: number): Step {
  const { phase, outlook, timing } = machine;
  if (phase.name === "settling") return [machine];
  const isBusy = phase.name !== "ready" && now < phase.until;
  // What a camera sees move during a reset is the reset. A beam that breaks then makes the pinsetter drop it part-way.
  if (isBusy && (phase.name === "cycling" || settled)) return [machine, { type: "locked-out" }];
  const setter = isBusy ? machine.setter && lost(machine.setter) : machine.setter;
  const until = now + (settled ? 0 : timing.settleMs);
  const settling: Settling = { name: "settling", since: now - lateMs, until, outlook };
  const ballsSeen = (outlook.turn === "unknown" ? machine.ballsSeen : outlook.balls) + 1;
  const [next, ...effects] = onTime({ ...machine, phase: settling, setter, ballsSeen }, now);
  return [next, { type: "triggered" }, ...effects];
}

function onTime(machine: Machine, now: number): Step {
  const { phase } = machine;
  if (phase.name === "ready") return bringIntoStep(machine, now);
  if (now < phase.until) return [machine];
  if (phase.name === "settling")
    return [machine, { type: "read", pinCount: phase.outlook.discipline?.rack.values.length }];
  const [next, ...effects] = bringIntoStep({ ...machine, phase: { name: "ready" } }, now);
  return holdsNewRack(machine) ? [next, { type: "rack-stands" }, ...effects] : [next, ...effects];
}

const holdsNewRack = ({ setter }: Machine): boolean => setter?.thrown === 0 && setter.isTracked;

function onReading(machine: Machine, ball: Settling, given: DeckReading, now: number): Step {
  const { setter, timing } = machine;
  const { outlook, speed } = ball;
  const seen = setter && now - ball.since > READ_WITHIN_MS ? perhapsSwept(given) : given;
  const reading = judged(seen, machine, outlook);
  const phase: Phase = { name: "cycling", until: now + timing.cycleMs };
  const cycling = { ...machine, phase, lastSeen: seen.standing };
  if (!setter) return [cycling, { type: "sighting", reading, speed }];

  const isInTime = now - ball.since <= STRIKE_WITHIN_MS;
  const isStrike = isInTime && !sweepsUnasked(setter) && clearsRack(reading, outlook);
  const next = { ...cycling, setter: afterCycle(setter, reading, isStrike, outlook) };
  return [
    setter.isFillArmed ? waiting(next, now + timing.cycleMs + WAIT_AFTER_FILL_MS) : next,
    signal(isStrike ? "strike" : "no-strike"),
    { type: "sighting", reading, speed },
  ];
}

/** A bare deck may be the sweep's work, so it is not even offered as a strike. */
const perhapsSwept = ({ standing, doubt = "unclear" }: DeckReading): DeckReading => ({
  standing: standing?.length ? standing : null,
  sure: false,
  doubt,
});

/** A sensor is sure of the deck, and knows nothing of the game. */
function judged(seen: DeckReading, { setter, lastSeen }: Machine, outlook: Outlook): DeckReading {
  const { standing, sure } = seen;
  if (!sure) return seen;
  if (setter && !wasInStep(setter, outlook, seen)) return { standing, sure: false, doubt: "out-of-step" };
  return repeatsMistake(standing, lastSeen, outlook) ? { standing, sure: false, doubt: "unclear" } : seen;
}

/** Somebody has said that a pin was down which the sensor saw standing, and it may be seeing that pin still. */
function repeatsMistake(standing: DeckReading["standing"], lastSeen: Machine["lastSeen"], { turn }: Outlook): boolean {
  if (typeof turn === "string" || !lastSeen || !standing) return false;
  const { rack } = turn.at;
  const wasMended = lastSeen.reduce((worth, pin) => worth + (rack.values[pin - 1] ?? 0), 0) > rack.worth;
  return wasMended && standing.some((pin) => !rack.standing?.includes(pin));
}

/** A ball at other pins than the sheet expects would be given the wrong count, however well the deck was read. */
function wasInStep(setter: Setter, { turn }: Outlook, { standing }: DeckReading): boolean {
  if (typeof turn !== "string") return suits(setter, turn);
  return setter.isTracked && (!setter.cameEarly || standing?.length === 0);
}

/** Pins that still stand are swept only if the sheet is known to be done with them, as after a no-tap strike. */
function clearsRack({ standing, sure }: DeckReading, { turn }: Outlook): boolean {
  if (!sure || !standing) return false;
  if (standing.length === 0) return true;
  if (typeof turn === "string") return false;
  const ball = ballOf(standing, turn.discipline, turn.at);
  return ball !== null && endsRack(deliver(turn.discipline, turn.at, ball));
}

function afterCycle(setter: Setter, reading: DeckReading, isStrike: boolean, outlook: Outlook): Setter {
  const { discipline } = outlook;
  const thrown = setter.thrown + 1;
  const disarmed = { ...setter, isFillArmed: false, mayBeFillArmed: false };
  if (isStrike || setter.isFillArmed) return withNewRack(disarmed, false);
  if (sweepsUnasked(setter))
    return withNewRack(disarmed, thrown < (discipline?.ballsPerFrame ?? 0) && !clearsRack(reading, outlook));
  const isFull = reading.sure && reading.standing?.length === discipline?.rack.values.length;
  return { ...disarmed, thrown, isFull, cameEarly: false, isTracked: setter.isTracked && !setter.mayBeFillArmed };
}

function onOutlook(machine: Machine, outlook: Outlook, now: number): Machine {
  const { setter, ballsSeen, outlook: before } = machine;
  const told = waiting({ ...machine, outlook }, now + WAIT_AFTER_CHANGE_MS);
  if (outlook.gameId !== before.gameId) return { ...told, ballsSeen: outlook.balls };
  if (outlook.turn === "unknown" || machine.phase.name === "settling") return told;
  if (outlook.balls < before.balls) return waiting(told, now + WAIT_AFTER_UNDO_MS);
  // Nothing tells whether a ball that was entered by hand was thrown, and so whether the pinsetter cycled.
  const isUnseen = outlook.balls > ballsSeen;
  return isUnseen ? { ...told, ballsSeen: outlook.balls, lastSeen: null, setter: setter && lost(setter) } : told;
}

function onRestart(machine: Machine, now: number): Machine {
  const { setter, phase } = machine;
  if (!setter) return machine;
  // A ball that is still to be read was cut off from its cycle.
  const isTracked = phase.name !== "settling";
  const started = { ...startedSetter(setter.ballsPerRack), isTracked };
  return waiting({ ...machine, setter: started, isResetAsked: false }, now + WAIT_AFTER_CHANGE_MS);
}

/** A pinsetter can set a full rack and no other, so a leave that it has lost stays lost. */
function bringIntoStep(machine: Machine, now: number): Step {
  const { setter, waitsUntil, outlook } = machine;
  if (setter && machine.isResetAsked) return reset(machine, setter, now);
  if (waitsUntil !== null && now < waitsUntil) return [machine];
  const idle = { ...machine, waitsUntil: null };
  const { turn } = outlook;
  if (!setter || typeof turn === "string") return [idle];
  if (!suits(setter, turn)) return needsFullRack(turn) ? reset(idle, setter, now) : [idle];
  if (!isLastAtRack(turn) || sweepsUnasked(setter)) return [idle];
  return [{ ...idle, setter: { ...setter, isFillArmed: true } }, signal("fill-ball")];
}

function reset(machine: Machine, setter: Setter, now: number): Step {
  const { timing, outlook } = machine;
  const next: Machine = {
    ...machine,
    phase: { name: "resetting", until: now + timing.settleMs + timing.cycleMs },
    setter: { ...withNewRack(setter, false), isTracked: true },
    ballsSeen: outlook.turn === "unknown" ? machine.ballsSeen : outlook.balls,
    isResetAsked: false,
  };
  return [next, signal("new-rack")];
}
