import Type from "typebox";
import { Bowler } from "./bowlers.ts";
import { Day, Exactly, Id, List, OrNull, Paging, Rules } from "./common.ts";

export const RecordQuery = Exactly({
  rules: Type.Optional(Rules),
  from: Type.Optional(Day),
  to: Type.Optional(Day),
  competition: Type.Optional(
    Type.String({
      pattern: "^(none|[a-z]+:[1-9]\\d*)$",
      description: "A kind and an id, or `none` for the games outside competitions",
      examples: ["league:1", "none"],
    }),
  ),
});
export type RecordQuery = Type.Static<typeof RecordQuery>;

export const ResultsQuery = Exactly({ ...RecordQuery.properties, ...Paging });
export type ResultsQuery = Type.Static<typeof ResultsQuery>;

const rateFields = { count: Type.Integer(), chances: Type.Integer(), rate: Type.Number() };
const Rate = Type.Optional(Type.Object(rateFields));

const speedFields = { balls: Type.Integer(), average: Type.Number(), fastest: Type.Number() };
const Speeds = (description: string): Type.TOptional<Type.TObject<typeof speedFields>> =>
  Type.Optional(Type.Object(speedFields, { description: `In kilometres an hour, ${description}` }));

const DayBowled = OrNull(Day, { description: "Null for a game from a file that gave it no date. These come first." });

const Result = Type.Object({
  date: DayBowled,
  total: Type.Integer(),
  gameId: OrNull(Id, { description: "The lanes' game, also where a typed score stands in its place" }),
  totalId: OrNull(Id, { description: "Set for a total that no competition owns" }),
  hasBalls: Type.Boolean({ description: "False for a typed score or an imported total" }),
  competition: OrNull(
    Type.Object({
      kind: Type.String({ examples: ["league"] }),
      id: Id,
      name: Type.String(),
      round: Type.Integer({ description: "In a league, the week" }),
      game: Type.Integer(),
    }),
  ),
});
export type Result = Type.Static<typeof Result>;

const figures = {
  ...Bowler.properties,
  rules: Rules,
  rulesPlayed: Type.Array(Rules),
  statistics: Type.Object(
    {
      games: Type.Integer(),
      unfinished: Type.Integer(),
      pins: Type.Integer(),
      average: Type.Optional(Type.Number()),
      highGame: Type.Optional(Type.Integer()),
      highSeries: Type.Optional(Type.Integer()),
      firstBallAverage: Type.Optional(Type.Number()),
      cleanGames: Type.Integer(),
      longestStrikeRun: Type.Integer(),
      strikes: Rate,
      spares: Rate,
      singlePins: Rate,
      splits: Rate,
      splitsConverted: Rate,
      opens: Rate,
      firstBallSpeed: Speeds("of the balls at a full rack that have a speed"),
      spareBallSpeed: Speeds("of the other balls that have a speed"),
      leaves: List(
        Type.Object({
          standing: List(Type.Integer()),
          name: OrNull(Type.String()),
          split: Type.Boolean(),
          ...rateFields,
        }),
      ),
    },
    { description: "A figure with no data is absent" },
  ),
  gamesWithBalls: Type.Integer({ description: "How many of the results the rates come from" }),
};

export const BowlerRecord = Type.Object(
  {
    ...figures,
    results: Type.Array(Result, { description: "Every finished game once, with or without its balls, by date" }),
  },
  { title: "BowlerRecord", description: "A bowler's statistics and history under one set of rules" },
);
export type BowlerRecord = Type.Static<typeof BowlerRecord>;

export const BowlerSummary = Type.Object(
  {
    ...figures,
    trend: Type.Array(
      Type.Object({ date: DayBowled, games: Type.Integer(), score: Type.Number(), average: Type.Number() }),
      {
        description: "The score of each game, or of each run of several, with the average up to then",
      },
    ),
    spread: Type.Array(Type.Object({ from: Type.Integer(), to: Type.Integer(), games: Type.Integer() }), {
      description: "How many games fell in each band of scores",
    }),
    competitions: Type.Array(
      Type.Object({
        kind: Type.String({ examples: ["league"] }),
        id: Id,
        name: Type.String(),
        team: OrNull(Type.String()),
        games: Type.Integer(),
        average: OrNull(Type.Number()),
      }),
      { description: "All that the bowler is in, whatever the query" },
    ),
  },
  { title: "BowlerSummary", description: "A bowler's figures under one set of rules, without the list of games" },
);
export type BowlerSummary = Type.Static<typeof BowlerSummary>;

export const ResultPage = Type.Object(
  { results: Type.Array(Result), count: Type.Integer({ description: "Of all the pages" }), next: OrNull(Id) },
  { title: "ResultPage", description: "A bowler's finished games under one set of rules, the latest first" },
);
export type ResultPage = Type.Static<typeof ResultPage>;
