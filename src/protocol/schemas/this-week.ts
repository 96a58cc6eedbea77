import Type from "typebox";
import { Mapping, tableChoices } from "./columns.ts";
import { Exactly, Id, List, Moment, Name, OrNull } from "./common.ts";
import { LeagueVersion } from "./league/leagues.ts";
import { ScoresPreview } from "./league/seasons.ts";
import { NamedMatch } from "./league/sheet.ts";

// A secretary's week: one night's file coming in, and what is then still to do.

const subject = {
  ask: Type.Enum(["bowler", "team", "place"], {
    description: "Who a bowler is, which team a team is, or for which team a substitute bowled",
  }),
  name: Type.String({ maxLength: 255, description: "As the file has it" }),
  team: Type.Optional(Type.String({ maxLength: 255, description: "The team that the file gives a bowler" })),
};

const NameAnswer = Exactly({
  ...subject,
  is: OrNull(Name, { description: "The name that is meant, which for somebody new is their own. Null asks again." }),
});
export type NameAnswer = Type.Static<typeof NameAnswer>;

const NameQuestion = Type.Object({ ...subject, candidates: List(Type.String()) });
export type NameQuestion = Type.Static<typeof NameQuestion>;

export const WeekImport = Exactly(
  {
    scores: Type.String({ pattern: "^[A-Za-z0-9+/=\\s]*$", description: "The file's bytes, in base64" }),
    fileName: Type.Optional(Name),
    ...tableChoices,
    answers: Type.Optional(List(NameAnswer, { maxItems: 2000, description: "To the questions of a preview" })),
  },
  { examples: [{ scores: btoa("bowler,game1\nAnn,150\nBen,A\n"), fileName: "week1.csv" }] },
);
export type WeekImport = Type.Static<typeof WeekImport>;

export const WeekPreview = Type.Object(
  {
    etag: Type.String({ description: "Send it as `If-Match` to import just this" }),
    mapping: Mapping,
    questions: List(NameQuestion, { description: "While there are any, nothing is worked out" }),
    settled: List(NameAnswer, { description: "The answers that were used, whether given or remembered" }),
    teams: List(Id, { description: "Those whose scores would change" }),
    atStake: List(Type.String(), { description: "What would be replaced or looks wrong, and so needs `Confirm`" }),
    warnings: List(Type.String()),
    matches: List(NamedMatch, { description: "The week as it would be" }),
    otherWeeks: ScoresPreview.properties.results,
  },
  { title: "WeekPreview", description: "What importing a night's file would do. Nothing is stored." },
);
export type WeekPreview = Type.Static<typeof WeekPreview>;

export const ImportedWeek = Type.Object(
  { ...LeagueVersion.properties, importId: OrNull(Id, { description: "Null if no score changed" }) },
  { title: "ImportedWeek", description: "The league's version after an import" },
);
export type ImportedWeek = Type.Static<typeof ImportedWeek>;

const OfBowler = { team: Id, bowlerId: Id, bowler: Type.String() };

export const WeekChecks = Type.Object(
  {
    unrated: List(Type.Object(OfBowler), { description: "Who has bowled with no average from before the night" }),
    unlikely: List(
      Type.Object({ ...OfBowler, game: Type.Integer(), score: Type.Integer(), average: OrNull(Type.Integer()) }),
      { description: "The typed or imported games that are far from their bowlers' averages" },
    ),
    imports: List(Type.Object({ id: Id, fileName: OrNull(Type.String()), at: Moment, teams: List(Id) }), {
      description: "Those that can be taken back, the oldest first",
    }),
  },
  { title: "WeekChecks", description: "What a secretary should look at before a week is published" },
);
export type WeekChecks = Type.Static<typeof WeekChecks>;
