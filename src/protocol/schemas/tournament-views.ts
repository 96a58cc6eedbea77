import Type from "typebox";
import { MAX_CENTS } from "../../competition/money.ts";
import type { EventResult, Flag, StageResult } from "../../tournament/results.ts";
import type { EventRules, TournamentRules } from "../../tournament/rules.ts";
import { Mapping } from "./columns.ts";
import { Currency, Day, Exactly, Id, LaneNumber, List, Name, OrNull } from "./common.ts";
import { ListKind, NewEntry, RollOffScores, SeriesRows } from "./tournaments.ts";

const Text = Type.String();
const Whole = Type.Integer();
const Cents = Type.Integer({ description: "In cents" });

/** A shape that `pinfall/tournament` declares. */
const OfEngine = <Shape>(description: string): Type.TUnsafe<Shape> =>
  Type.Unsafe<Shape>(Type.Object({}, { additionalProperties: true, description }));

export const TournamentVersion = Type.Object(
  {
    id: Id,
    etag: Type.String({ description: "For If-Match. Scores do not change it." }),
    lastIds: Type.Object(
      { event: Whole, entry: Whole, squad: Whole, rollOff: Whole },
      { description: "The newest id of each kind, and so that of what has just been added" },
    ),
  },
  { title: "TournamentVersion", description: "The tournament's id and version" },
);
export type TournamentVersion = Type.Static<typeof TournamentVersion>;

export const Tournaments = Type.Object(
  { tournaments: List(Type.Object({ id: Id, name: Text, date: Day })), next: OrNull(Id) },
  { title: "Tournaments", description: "Tournaments, the newest first" },
);
export type Tournaments = Type.Static<typeof Tournaments>;

const Entry = Type.Object({
  id: Id,
  name: Text,
  teamName: OrNull(Text),
  bowlers: List(
    Type.Object({ id: Id, name: Text, average: OrNull(Whole), handicap: Whole, why: Text, optsInto: List(ListKind) }),
  ),
  category: OrNull(Text),
  withdrawn: Type.Boolean(),
});

const Event = Type.Object({
  id: Id,
  rules: OfEngine<EventRules>("Every rule of the event, with its stages, divisions and prizes"),
  entries: List(Entry),
  stages: List(
    Type.Object({
      closed: Type.Boolean(),
      rollOffs: List(Type.Object({ id: Id, match: OrNull(Id), scores: RollOffScores }), {
        description: "Those that were typed. The standings have all.",
      }),
    }),
  ),
});

const Squad = Type.Object({
  id: Id,
  name: Text,
  event: Id,
  stage: Id,
  date: Day,
  time: OrNull(Text),
  minutes: OrNull(Whole),
  firstLane: LaneNumber,
  move: Whole,
  lineup: List(List(Id), { description: "For each pair, the entries that start on it" }),
  lanes: List(List(LaneNumber), { description: "For each of those groups, the odd lane of its pair in each game" }),
});

export const Tournament = Type.Object(
  {
    ...TournamentVersion.properties,
    name: Text,
    date: Day,
    rules: OfEngine<TournamentRules>("Every rule that holds for all events"),
    events: List(Event),
    squads: List(Squad),
  },
  { title: "Tournament", description: "A tournament's rules, entries and squads" },
);
export type Tournament = Type.Static<typeof Tournament>;

interface ShownRollOff {
  readonly id: number;
  readonly match: number | null;
  readonly game: number | null;
  /** Of one on the lanes, which has no scores until it is finished. */
  readonly gameId: number | null;
  readonly scores: Type.Static<typeof RollOffScores>;
}

interface ShownEvent extends Pick<EventResult, "name" | "decided" | "standings"> {
  /** Null for a list over all events. */
  readonly id: number | null;
  readonly list: Type.Static<typeof ListKind> | null;
  readonly divisions: readonly Omit<EventResult["divisions"][number], "paidEntries">[];
  readonly stages: readonly (Omit<StageResult, "flags"> & {
    readonly flags: readonly (Flag & { readonly accepted: boolean })[];
    readonly rollOffs: readonly ShownRollOff[];
  })[];
}

export const TournamentStandings = Type.Object(
  {
    events: List(OfEngine<ShownEvent>("An event's places, divisions and stages, as `tournamentResults` gives them")),
    onLanes: List(
      Type.Object({
        gameId: Id,
        event: Id,
        stage: Id,
        number: Id,
        squad: OrNull(Id),
        match: OrNull(Id),
        rollOff: OrNull(Id),
        lanes: List(LaneNumber),
        entries: List(Id),
      }),
    ),
  },
  { title: "TournamentStandings", description: "How every event stands, and the games on the lanes" },
);
export type TournamentStandings = Type.Static<typeof TournamentStandings>;

export const StageScores = Type.Object(
  {
    etag: Type.String({ description: "For If-Match on typed scores. Any score changes it." }),
    series: List(
      Type.Object({ entry: Id, match: OrNull(Id), lane: SeriesRows, typed: SeriesRows, gameIds: List(OrNull(Id)) }),
    ),
  },
  { title: "StageScores", description: "Each bowler's games, from the lanes and as typed" },
);
export type StageScores = Type.Static<typeof StageScores>;

const Balance = Type.Object(
  { taken: Cents, prizes: Cents, refunds: Cents, kept: Cents, rounding: Cents },
  { description: "taken = prizes + refunds + kept + rounding" },
);

export const TournamentPayouts = Type.Object(
  {
    currency: Currency,
    payouts: List(Type.Object({ name: Text, prizes: Cents, refunds: Cents, total: Cents, why: List(Text) })),
    refundedEntries: List(Id, { description: "The entries whose fee is given back" }),
    events: List(Type.Object({ name: Text, decided: Type.Boolean(), fund: Cents, balance: Balance })),
    balance: Balance,
  },
  {
    title: "TournamentPayouts",
    description: "What each bowler or team is to be paid, for the events that are decided",
  },
);
export type TournamentPayouts = Type.Static<typeof TournamentPayouts>;

export const PrizeQuery = Exactly({
  event: Type.Optional(
    Type.Integer({ ...Id, description: "Leave it out for a list, by default all-events", examples: [1] }),
  ),
  list: Type.Optional(ListKind),
  division: Type.Optional(Text),
  ratio: Type.Optional(
    Type.Integer({ minimum: 1, maximum: 100, description: "One prize for so many entries, by default 5" }),
  ),
  fund: Type.Optional(
    Type.Integer({ minimum: 0, maximum: MAX_CENTS, description: "In cents, in place of what was taken" }),
  ),
});
export type PrizeQuery = Type.Static<typeof PrizeQuery>;

export const PrizeProposal = Type.Object(
  { fund: Cents, entries: Whole, prizes: List(Cents) },
  { title: "PrizeProposal", description: "A prize list that spends the fund" },
);
export type PrizeProposal = Type.Static<typeof PrizeProposal>;

const offer = { leagueId: Id, league: Text, games: Whole, average: Whole };

export const AverageQuery = Exactly({ name: Type.Optional(Name) });

export const OfferedAverages = Type.Object(
  {
    entered: OrNull(Whole, { description: "The average that the bowler already has in this tournament" }),
    averages: List(Type.Object(offer)),
  },
  { title: "OfferedAverages", description: "A bowler's averages in the house's leagues, the one to prefer first" },
);
export type OfferedAverages = Type.Static<typeof OfferedAverages>;

export const EntriesPreview = Type.Object(
  {
    entries: List(NewEntry),
    offered: List(Type.Object({ name: Text, ...offer }), { description: "The averages that were taken from leagues" }),
    warnings: List(Text),
    mapping: Mapping,
  },
  { title: "EntriesPreview", description: "A file's entries, ready to be added" },
);
export type EntriesPreview = Type.Static<typeof EntriesPreview>;
