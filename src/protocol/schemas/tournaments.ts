import Type from "typebox";
import { FRAMES } from "../../bowling/rules.ts";
import { MAX_CENTS, ROUNDINGS } from "../../competition/money.ts";
import { FORMAT_NAMES } from "../../tournament/formats.ts";
import {
  MAX_DIVISIONS,
  MAX_ENTRIES,
  MAX_EVENTS,
  MAX_GAMES,
  MAX_PINS,
  MAX_STAGES,
  MAX_TEAM_SIZE,
} from "../../tournament/limits.ts";
import { LIST_KINDS } from "../../tournament/rules.ts";
import { STAGE_KINDS, TIEBREAKS } from "../../tournament/stage-rules.ts";
import { MAX_LANES } from "../limits.ts";
import { Currency, Day, Exactly, Id, LaneNumber, LaneTime, List, Name, OrNull, Rules } from "./common.ts";

// What a director sends. The engine has the last word on rules, and its refusals name the rule.

const { Optional } = Type;
const Flag = Optional(Type.Boolean());
const Count = Optional(Type.Integer());
const CountOrNull = Optional(OrNull(Type.Integer()));
const Cents = Type.Integer({ minimum: 0, maximum: MAX_CENTS, description: "In cents" });
const Prizes = Optional(List(Cents, { maxItems: MAX_ENTRIES, description: "From first place down" }));

const Division = Exactly({
  name: Name,
  minAverage: CountOrNull,
  maxAverage: CountOrNull,
  category: Optional(OrNull(Name)),
  prizes: Prizes,
});

const contest = {
  scratch: Flag,
  divisions: Optional(List(Division, { maxItems: MAX_DIVISIONS })),
  prizes: Prizes,
  fee: Optional(Cents),
  prizeFee: Optional(Cents),
  addedMoney: Optional(Cents),
};

const Stage = Exactly({
  kind: Type.Enum([...STAGE_KINDS]),
  name: Optional(Name),
  games: Count,
  bestOf: Flag,
  rollOffGames: Flag,
  matchForThird: Flag,
  baker: Flag,
  cut: CountOrNull,
  carry: Flag,
  bonus: Count,
  positionRound: Flag,
  ties: Optional(List(Type.Enum([...TIEBREAKS]))),
  sharedTitle: Flag,
});

const event = { teamSize: Count, stages: Optional(List(Stage, { maxItems: MAX_STAGES })), ...contest };

export const NewEvent = Exactly({ name: Name, ...event }, { examples: [{ name: "Trios", teamSize: 3, fee: 6000 }] });
export type NewEvent = Type.Static<typeof NewEvent>;

export const EventChange = Exactly({ name: Optional(Name), ...event }, { examples: [{ prizes: [10000, 5000] }] });
export type EventChange = Type.Static<typeof EventChange>;

export const ListKind = Type.Enum([...LIST_KINDS]);

const list = { ...contest, optIn: Flag };

const TournamentRules = Exactly({
  discipline: Optional(Rules),
  base: CountOrNull,
  percent: Count,
  maxHandicap: CountOrNull,
  rounding: Optional(Type.Enum([...ROUNDINGS])),
  currency: Optional(Currency),
  allEvents: Optional(OrNull(Exactly(list))),
  scratchAllEvents: Optional(OrNull(Exactly(list))),
  bestGames: Optional(OrNull(Exactly({ ...list, games: Count }))),
});

export const NewTournament = Exactly(
  {
    name: Name,
    date: Optional(Day),
    format: Optional(Type.Enum([...FORMAT_NAMES], { description: "Ready rules and events to start from" })),
    rules: Optional(TournamentRules),
    events: Optional(List(NewEvent, { maxItems: MAX_EVENTS })),
  },
  { examples: [{ name: "Spring Open", format: "stepladder" }] },
);
export type NewTournament = Type.Static<typeof NewTournament>;

export const TournamentChange = Exactly(
  { name: Optional(Name), date: Optional(Day), rules: Optional(TournamentRules) },
  { examples: [{ rules: { base: 220 } }] },
);
export type TournamentChange = Type.Static<typeof TournamentChange>;

const Bowlers = List(
  Exactly({
    name: Name,
    average: Optional(OrNull(Type.Integer({ minimum: 0, maximum: MAX_PINS }))),
    optsInto: Optional(
      List(ListKind, { maxItems: LIST_KINDS.length, description: "The lists by opt-in that the bowler enters" }),
    ),
  }),
  {
    minItems: 1,
    maxItems: MAX_TEAM_SIZE,
  },
);

const entry = {
  name: Optional(OrNull(Name, { description: "Of a pair or a team. By default, the names of its bowlers." })),
  category: Optional(OrNull(Name)),
  squad: Optional(OrNull(Id)),
};

export const NewEntry = Exactly({ event: Id, bowlers: Bowlers, ...entry });
export type NewEntry = Type.Static<typeof NewEntry>;

export const NewEntries = Exactly(
  { entries: List(NewEntry, { minItems: 1, maxItems: MAX_ENTRIES }) },
  { examples: [{ entries: [{ event: 1, bowlers: [{ name: "Eli", average: 181 }] }] }] },
);

export const EntryChange = Exactly(
  { bowlers: Optional(Bowlers), ...entry, withdrawn: Flag, refunded: Flag },
  { examples: [{ withdrawn: true, refunded: true }] },
);
export type EntryChange = Type.Static<typeof EntryChange>;

const MAX_PAIRS = Math.floor(MAX_LANES / 2);
const Pairs = Type.Integer({ minimum: 1, maximum: MAX_PAIRS });

const squad = {
  name: Optional(Name),
  date: Optional(Day),
  ...LaneTime,
  move: Optional(
    Type.Integer({ minimum: -MAX_PAIRS, maximum: MAX_PAIRS, description: "Pairs to the right after each game" }),
  ),
  lineup: Optional(List(List(Id), { maxItems: MAX_PAIRS, description: "For each pair, the entries that start on it" })),
};

export const NewSquad = Exactly(
  { event: Id, stage: Optional(Id), firstLane: LaneNumber, pairs: Pairs, ...squad },
  { examples: [{ event: 1, firstLane: 3, pairs: 2, move: 1, time: "13:30" }] },
);
export type NewSquad = Type.Static<typeof NewSquad>;

export const SquadChange = Exactly(
  {
    firstLane: Optional(LaneNumber),
    pairs: Optional(Pairs),
    ...squad,
    fill: Optional(Type.Boolean({ description: "Take in entries that have no squad" })),
  },
  { examples: [{ firstLane: 5 }] },
);
export type SquadChange = Type.Static<typeof SquadChange>;

export const SeriesRows = List(
  List(Type.Union([Type.Integer({ minimum: 0 }), Type.Literal("absent"), Type.Null()]), { maxItems: MAX_GAMES }),
  { maxItems: MAX_TEAM_SIZE, description: "A row of games for each bowler, or one for a Baker team" },
);

/** Few enough that typing them over the lanes' games keeps no lane waiting. */
const MAX_SERIES_TYPED = 200;

export const TypedSeries = Exactly(
  {
    series: List(Exactly({ entry: Id, match: Optional(OrNull(Id)), games: SeriesRows }), {
      maxItems: MAX_SERIES_TYPED,
    }),
  },
  { examples: [{ series: [{ entry: 1, games: [[201, 180, "absent"]] }] }] },
);
export type TypedSeries = Type.Static<typeof TypedSeries>;

export const MatchOpening = Exactly(
  { lane: LaneNumber, match: Optional(Type.Integer({ ...Id, description: "By default, all that are ready" })) },
  { examples: [{ lane: 3 }] },
);
export type MatchOpening = Type.Static<typeof MatchOpening>;

export const RollOffScores = List(Exactly({ entry: Id, score: Type.Integer({ minimum: 0, maximum: 100_000 }) }), {
  maxItems: MAX_ENTRIES,
  description: "With any handicap",
});

const TiedMatch = Optional(OrNull(Id, { description: "Needed only where the same entries are tied in two matches" }));

export const RollOffOpening = Exactly(
  {
    entries: List(Id, { maxItems: MAX_ENTRIES, description: "All who are in the tie" }),
    match: TiedMatch,
    lane: LaneNumber,
    frames: Optional(Type.Integer({ minimum: 1, maximum: FRAMES, description: "The last so many, by default 2" })),
  },
  { examples: [{ entries: [1, 2], lane: 3 }] },
);
export type RollOffOpening = Type.Static<typeof RollOffOpening>;

export const NewRollOff = Exactly(
  { scores: RollOffScores, match: TiedMatch },
  {
    examples: [
      {
        scores: [
          { entry: 1, score: 49 },
          { entry: 2, score: 38 },
        ],
      },
    ],
  },
);
export type NewRollOff = Type.Static<typeof NewRollOff>;

export const FlagChoice = Exactly(
  { match: OrNull(Id, { description: "Null for the stage's cut" }) },
  { examples: [{ match: null }] },
);
