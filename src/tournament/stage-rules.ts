import { MAX_ELIMINATION_FIELD, MAX_ENTRIES, MAX_GAMES, MAX_MATCH_PLAY_FIELD } from "./limits.ts";
import { Settings } from "./settings.ts";

export const STAGE_KINDS = [
  "qualifying",
  "round-robin",
  "stepladder",
  "single-elimination",
  "double-elimination",
] as const;
export type StageKind = (typeof STAGE_KINDS)[number];

export const TIEBREAKS = ["highest-game", "last-game", "higher-seed"] as const;
export type Tiebreak = (typeof TIEBREAKS)[number];

export interface Stage {
  readonly kind: StageKind;
  readonly name: string;
  /** The games of qualifying, or of each match. */
  readonly games: number;
  /** A match goes to whoever wins most of its games, and not to the higher total. */
  readonly bestOf: boolean;
  /** In the best of several, a tied game is rolled off for a whole win, and is not half a win for each. */
  readonly rollOffGames: boolean;
  /** In single elimination, the losers of the semi-finals meet for third place. */
  readonly matchForThird: boolean;
  /** A team bowls each game together, a frame each. */
  readonly baker: boolean;
  /** How many go on. Every stage but the last has a cut. */
  readonly cut: number | null;
  /** Those who come from the stage before bring their totals. */
  readonly carry: boolean;
  /** In a round robin, the pins for a win. A tie gets half. */
  readonly bonus: number;
  /** A round robin ends with first against second, third against fourth, and so on. */
  readonly positionRound: boolean;
  /** What breaks a tie that cannot stand, in order. After these comes a roll-off. */
  readonly ties: readonly Tiebreak[];
  /** A tie for first in the last stage stands, as other ties do. */
  readonly sharedTitle: boolean;
}

export type GivenStage = Pick<Stage, "kind"> & { readonly [Name in keyof Stage]?: Stage[Name] | undefined };

export const STAGE_NAMES: Readonly<Record<StageKind, string>> = {
  qualifying: "Qualifying",
  "round-robin": "Match play",
  stepladder: "Stepladder",
  "single-elimination": "Knock-out",
  "double-elimination": "Double elimination",
};

/** Such a stage is bowled until one is left, so none can follow it. */
export const isKnockOut = (kind: StageKind): boolean => kind !== "qualifying" && kind !== "round-robin";

export function largestField(kind: StageKind): number {
  if (kind === "qualifying") return MAX_ENTRIES;
  return kind === "round-robin" || kind === "stepladder" ? MAX_MATCH_PLAY_FIELD : MAX_ELIMINATION_FIELD;
}

export function stagesOf(given: readonly unknown[], event: string): Stage[] {
  const stages: Stage[] = [];
  for (const [index, written] of given.entries()) {
    const settings = new Settings(written, `${event}, stage ${index + 1}`);
    const stage = stageOf(settings);
    const fault = faultInKind(stage) ?? faultInOrder(stage, stages.at(-1), index === given.length - 1);
    if (fault) throw settings.refusal(fault);
    stages.push(stage);
  }
  return stages;
}

function stageOf(settings: Settings): Stage {
  const kind = settings.choice("kind", STAGE_KINDS);
  return settings.withNoOthers({
    kind,
    name: settings.text("name", STAGE_NAMES[kind]),
    games: settings.whole("games", 1, MAX_GAMES, kind === "qualifying" ? 3 : 1),
    bestOf: settings.flag("bestOf"),
    rollOffGames: settings.flag("rollOffGames"),
    matchForThird: settings.flag("matchForThird"),
    baker: settings.flag("baker"),
    cut: settings.wholeOrNull("cut", 2, MAX_ENTRIES),
    carry: settings.flag("carry"),
    bonus: settings.whole("bonus", 0, 1000, kind === "round-robin" ? 30 : 0),
    positionRound: settings.flag("positionRound"),
    ties: settings.choices("ties", TIEBREAKS),
    sharedTitle: settings.flag("sharedTitle"),
  });
}

function faultInKind(stage: Stage): string | null {
  const { kind, games, bestOf, carry, bonus, positionRound, sharedTitle } = stage;
  if (stage.rollOffGames && !bestOf) return "a tied game is rolled off only in the best of several";
  if (stage.matchForThird && kind !== "single-elimination") return "only single elimination has a match for third";
  if (kind !== "round-robin" && (bonus > 0 || positionRound))
    return "only a round robin has a bonus or a position round";
  if (bonus % 2 === 1) return "the bonus is an even number, since a tie gets half of it";
  if (bestOf && !isKnockOut(kind)) return "pins count here, so all games are bowled and none is the best of several";
  if (bestOf && games % 2 === 0) return "a match is the best of an odd number of games";
  if (isKnockOut(kind) && (carry || sharedTitle))
    return "matches decide here, so no pins are carried and no title shared";
  return null;
}

function faultInOrder(stage: Stage, before: Stage | undefined, isLast: boolean): string | null {
  if (isLast && stage.cut !== null) return "the last stage has no cut, since no stage follows it";
  if (!isLast && isKnockOut(stage.kind)) return "this stage ends with a champion, so it must be the last";
  if (!isLast && stage.cut === null) return 'another stage follows, so "cut" must say how many go on';
  if (!before?.cut) return stage.carry ? "the first stage has no pins to carry" : null;
  const most = largestField(stage.kind);
  if (before.cut > most) return `it takes at most ${most} entries, and the cut before it is ${before.cut}`;
  if (stage.cut !== null && stage.cut > before.cut)
    return `only ${before.cut} bowl in it, so ${stage.cut} cannot go on`;
  return null;
}
