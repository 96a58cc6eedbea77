import Type from "typebox";
import { Mapping, tableChoices } from "../columns.ts";
import { Day, Exactly, List, Name, OrNull } from "../common.ts";
import { LeagueRules, Start, seasonFacts, WeekNumber } from "./facts.ts";
import { EnteringAverage, NewLeague, OtherRosters, Team } from "./leagues.ts";
import { SheetOfFile } from "./sheet.ts";

// How a league comes in from files, goes back out, and is followed by the next.

/** What a rules file may hold besides the rules. */
export const SeasonFacts = Exactly({
  ...seasonFacts,
  teams: Type.Optional(List(Team)),
  otherRosters: Type.Optional(OtherRosters),
  bowlers: Type.Optional(List(EnteringAverage)),
});

export const LeagueImport = Exactly(
  {
    scores: Type.String({ description: "The bytes of a CSV or xlsx file, in base64" }),
    rules: Type.Optional(LeagueRules),
    facts: Type.Optional(SeasonFacts),
    ...tableChoices,
  },
  {
    examples: [
      {
        scores: btoa("week,lane,team,bowler,game1\n4,1,Reds,Ann,150\n4,2,Blues,Cy,160\n"),
        rules: { base: 220, percent: 90 },
        facts: { start: { bowlers: [{ name: "Ann", games: 9, pins: 1347 }] } },
      },
    ],
  },
);
export type LeagueImport = Type.Static<typeof LeagueImport>;

export const LeaguePreview = Type.Object(
  {
    league: Type.Omit(NewLeague, ["name"]),
    sheet: SheetOfFile,
    mapping: Mapping,
    warnings: Type.Array(Type.String()),
  },
  {
    title: "LeaguePreview",
    description: "What the file holds. Nothing is stored: give `league` a name and post it to create it.",
  },
);
export type LeaguePreview = Type.Static<typeof LeaguePreview>;

export const StartPreview = Type.Object(
  {
    start: Start,
    members: Type.Array(
      Type.Object({ team: Type.String(), name: Type.String(), enteringAverage: OrNull(Type.Integer()) }),
      { description: "The bowlers whom the file lists under a team, in its order" },
    ),
    mapping: Mapping,
    warnings: Type.Array(Type.String()),
  },
  { title: "StartPreview", description: "The starting figures that a file holds. Nothing is stored." },
);
export type StartPreview = Type.Static<typeof StartPreview>;

export const LeagueFiles = Type.Object(
  {
    scores: Type.String({ description: "CSV" }),
    rules: Type.String({ description: "JSON, for `--rules`" }),
    start: OrNull(Type.String(), { description: "CSV, for `--start`. Null if the league has no starting figures." }),
  },
  { title: "LeagueFiles", description: "A league as the files that `pinfall league sheet` reads" },
);
export type LeagueFiles = Type.Static<typeof LeagueFiles>;

export const NextSeason = Exactly(
  {
    name: Name,
    startDate: Type.Optional(Day),
    weeks: Type.Optional(Type.Integer({ ...WeekNumber, description: "By default, as many as this season has" })),
    positionRounds: Type.Optional(List(WeekNumber)),
  },
  { examples: [{ name: "Tuesday Doubles 2027", startDate: "2027-09-07" }] },
);
export type NextSeason = Type.Static<typeof NextSeason>;
