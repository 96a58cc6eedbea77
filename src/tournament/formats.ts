import type { GivenEvent, GivenRules } from "./rules.ts";

interface ReadyFormat {
  readonly label: string;
  readonly rules: GivenRules;
  readonly events: readonly GivenEvent[];
}

export const FORMAT_NAMES = ["handicap", "stepladder", "knock-out"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** What a director starts from. Every rule of them can be changed afterwards. */
export const READY_FORMATS: Readonly<Record<FormatName, ReadyFormat>> = {
  handicap: {
    label: "Handicap singles, doubles and team, with all-events",
    rules: { base: 220, percent: 90, allEvents: {} },
    events: [{ name: "Singles" }, { name: "Doubles", teamSize: 2 }, { name: "Team", teamSize: 4 }],
  },
  stepladder: {
    label: "Scratch singles: four games, then a stepladder for the top four",
    rules: {},
    events: [{ name: "Singles", stages: [{ kind: "qualifying", games: 4, cut: 4 }, { kind: "stepladder" }] }],
  },
  "knock-out": {
    label: "Scratch knock-out, seeded by average: the best of three games",
    rules: {},
    events: [{ name: "Singles", stages: [{ kind: "single-elimination", games: 3, bestOf: true }] }],
  },
};
