import Type from "typebox";
import { Exactly, Id, List, OrNull } from "./common.ts";

const Chance = Type.Number({ minimum: 0, maximum: 1 });
const Rate = Type.Optional(Type.Object({ count: Type.Integer(), chances: Type.Integer(), rate: Type.Number() }));

export const ForecastSwitch = Exactly({ on: Type.Boolean() }, { examples: [{ on: true }] });

const Night = Type.Object(
  {
    gamePoints: Type.Number(),
    seriesPoints: Type.Number(),
    matchGamePoints: Type.Number(),
    matchSeriesPoints: Type.Number(),
    absenteeWinsSlot: Type.Boolean(),
    awaitsHandicap: Type.Boolean({ description: "A newcomer's handicap will follow from tonight's games" }),
    sides: List(List(List(OrNull(Type.Integer()))), {
      description: "By side, game and slot, each score with handicap once it is known",
    }),
    targets: List(List(List(Type.Integer())), {
      description: "By side, game and slot, the score with handicap to reach against a bye or a forfeit",
    }),
    away: List(List(List(Type.Boolean())), { description: "By side, game and slot, whether it is absent or vacant" }),
    forfeited: List(List(Type.Integer()), { description: "By side, the numbers of the games that it forfeited" }),
  },
  { description: "The rest of a league's match" },
);

export const ForecastBasis = Type.Object(
  {
    gameId: Id,
    bowlers: List(
      Type.Object({
        playerId: Id,
        average: OrNull(Type.Number(), { description: "In the league or tournament" }),
        statistics: Type.Object(
          { games: Type.Integer(), pins: Type.Integer(), strikes: Rate, spares: Rate, singlePins: Rate },
          { description: "Of the latest games before this one" },
        ),
      }),
      { description: "A guest is left out" },
    ),
    order: List(Type.Object({ playerId: Id, balls: Type.Integer() }), {
      description: "For each ball as it was bowled, whose it was and how many their line then had",
    }),
    night: OrNull(Night),
  },
  { title: "ForecastBasis", description: "What `forecast` and `winChances` need, besides the game" },
);
export type ForecastBasis = Type.Static<typeof ForecastBasis>;

const RaceStatus = Type.Enum(["clinched", "out", "open"]);

export const LeagueForecast = Type.Object(
  {
    weeksLeft: Type.Integer({ description: "Of the season, or in a split one of its present part" }),
    teams: List(
      Type.Object({
        teamId: Id,
        name: Type.String(),
        division: OrNull(Type.String()),
        chance: Chance,
        status: RaceStatus,
      }),
    ),
  },
  { title: "LeagueForecast", description: "Each team's chance of finishing first, in the order of the standings" },
);
export type LeagueForecast = Type.Static<typeof LeagueForecast>;

export const TournamentForecast = Type.Object(
  {
    cuts: List(
      Type.Object({
        eventId: Id,
        stage: Type.Integer(),
        name: Type.String({ description: "Of the event and its stage" }),
        cut: Type.Integer(),
        entries: List(Type.Object({ id: Id, name: Type.String(), chance: Chance, status: RaceStatus })),
      }),
    ),
  },
  { title: "TournamentForecast", description: "The chances of making the cut, for each qualifying that is under way" },
);
export type TournamentForecast = Type.Static<typeof TournamentForecast>;
