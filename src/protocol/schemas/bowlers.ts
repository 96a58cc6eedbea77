import Type from "typebox";
import { Day, Exactly, Id, List, Name, OrNull, Paging, Rules } from "./common.ts";

export const BowlerName = Exactly({ name: Name }, { examples: [{ name: "Ann Lee" }] });

export const Bowler = Type.Object({ id: Id, name: Type.String() }, { title: "Bowler", description: "The bowler" });
export type Bowler = Type.Static<typeof Bowler>;

export const BowlerFilter = Exactly({
  name: Type.Optional(Type.String({ ...Name, description: "The start of any word of the name" })),
  ...Paging,
});
export type BowlerFilter = Type.Static<typeof BowlerFilter>;

export const BowlerPage = Type.Object(
  { bowlers: Type.Array(Bowler), next: OrNull(Id) },
  { title: "BowlerPage", description: "Bowlers, the earliest registered first" },
);
export type BowlerPage = Type.Static<typeof BowlerPage>;

const rateFields = { count: Type.Integer(), chances: Type.Integer(), rate: Type.Number() };
const Rate = Type.Optional(Type.Object(rateFields));

const Result = Type.Object({
  date: Day,
  total: Type.Integer(),
  gameId: OrNull(Id, { description: "The lanes' game, also where a typed score stands in its place" }),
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

export const BowlerRecord = Type.Object(
  {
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
    games: Type.Array(Type.Object({ gameId: Id, date: Day, total: Type.Integer() }), {
      description: "The finished games of the lanes, by date",
    }),
    results: Type.Array(Result, { description: "Every finished game once, with or without its balls, by date" }),
    gamesWithBalls: Type.Integer({ description: "How many of the results the rates come from" }),
  },
  { title: "BowlerRecord", description: "A bowler's statistics and history under one set of rules" },
);
export type BowlerRecord = Type.Static<typeof BowlerRecord>;
