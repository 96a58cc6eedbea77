import Type from "typebox";
import { MAX_WEEKS } from "../../../league/rules.ts";
import { Day, Exactly, Id, LaneNumber, List, MadeBy, Moment, OrNull } from "../common.ts";
import { WeekNumber } from "./facts.ts";
import { fromWeek, LeagueVersion, LineupSlots, TeamChange } from "./leagues.ts";

// The changes to a season that is under way.

const preview = Type.Optional(Type.Boolean({ description: "Tell what would change, and save nothing" }));
const firstUnbegun = fromWeek("the first after the latest that has begun");

export const NewTeam = Exactly(
  { ...TeamChange.properties, fromWeek: firstUnbegun, preview },
  { examples: [{ name: "Golds", roster: ["Eli", "Fay"], fromWeek: 3 }] },
);
export type NewTeam = Type.Static<typeof NewTeam>;

export const TeamLeaving = Exactly({ fromWeek: firstUnbegun, preview }, { examples: [{ fromWeek: 3 }] });

export const LineupSize = Exactly({ size: LineupSlots, fromWeek: firstUnbegun }, { examples: [{ size: 3 }] });
export type LineupSize = Type.Static<typeof LineupSize>;

export const NewWeeks = Exactly(
  {
    count: Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_WEEKS, description: "By default 1" })),
    after: Type.Optional(
      Type.Integer({ ...WeekNumber, description: "The week that they follow. By default the last." }),
    ),
    positionRound: Type.Optional(Type.Boolean()),
    preview,
  },
  { examples: [{ count: 2, preview: true }] },
);
export type NewWeeks = Type.Static<typeof NewWeeks>;

export const WeekRemoval = Exactly({ preview }, { examples: [{}] });

export const Postponement = Exactly(
  {
    date: Type.Optional(
      Type.String({ ...Day, description: "Without it, this night and the rest each move back by one" }),
    ),
    preview,
  },
  { examples: [{ date: "2026-03-04" }] },
);
export type Postponement = Type.Static<typeof Postponement>;

export const Holidays = Exactly(
  { dates: List(Day, { maxItems: MAX_WEEKS, description: "All of them, in place of those before" }), preview },
  { examples: [{ dates: ["2026-01-13"] }] },
);

const Night = Type.Object({
  week: WeekNumber,
  date: OrNull(Day),
  matches: OrNull(List(Type.Object({ lane: LaneNumber, teams: List(Type.String()) })), {
    description: "Null for a position round",
  }),
});

export const SeasonChange = Type.Object(
  {
    ...LeagueVersion.properties,
    weeks: List(Type.Object({ before: OrNull(Night), after: OrNull(Night) }), {
      description: "Each week that is removed, added or changed",
    }),
  },
  {
    title: "SeasonChange",
    description: "What the change does. After a preview the version is as it was: send its etag to save just this.",
  },
);
export type SeasonChange = Type.Static<typeof SeasonChange>;

const Outcome = Type.Object({ points: Type.Number(), pins: Type.Number({ description: "With handicap" }) });

const LaterResult = Type.Object({ week: WeekNumber, teamId: Id, team: Type.String(), before: Outcome, after: Outcome });
export type LaterResult = Type.Static<typeof LaterResult>;

export const ScoresPreview = Type.Object(
  { results: List(LaterResult) },
  { title: "ScoresPreview", description: "The results of other weeks that these scores would change" },
);
export type ScoresPreview = Type.Static<typeof ScoresPreview>;

const Change = Type.Object(
  {
    version: Type.Integer(),
    at: Moment,
    madeBy: MadeBy,
    type: Type.String(),
    summary: Type.String({ description: "What changed, from what and to what, with names" }),
  },
  { additionalProperties: true },
);

export const LeagueHistory = Type.Object(
  { changes: Type.Array(Change) },
  { title: "LeagueHistory", description: "Every change to a league, the oldest first, with the facts of its type" },
);
