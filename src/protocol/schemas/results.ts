import Type from "typebox";
import { MAX_RESULTS_AT_ONCE } from "../limits.ts";
import { Mapping, tableChoices } from "./columns.ts";
import { Day, Exactly, Id, List, Moment, Name, OrNull, Paging, Rules } from "./common.ts";
import { NewBall } from "./games.ts";

const Score = Type.Integer({ minimum: 0, maximum: 999 });
const Token = Type.String({ pattern: "^[\\w.-]{1,64}$" });

const FileName = Type.String({ minLength: 1, maxLength: 255, pattern: "^[^\\u0000]*$" });

const FileUpload = Exactly(
  { key: Token, name: Type.Optional(FileName) },
  { description: "The results that share its key are one upload, which can be taken back" },
);
export type FileUpload = Type.Static<typeof FileUpload>;

const NewResult = Exactly({
  bowler: OrNull(Name, { description: "A new name is registered. Null is a guest." }),
  date: Type.Optional(OrNull(Day, { description: "By default, today. Null leaves the game undated." })),
  rules: Type.Optional(Rules),
  total: Type.Optional(Type.Integer({ ...Score, description: "Needed without `balls`. With them it is a check." })),
  balls: Type.Optional(List(NewBall, { minItems: 1, maxItems: 30 })),
  baker: Type.Optional(
    List(Name, { maxItems: 10, description: "Who shared a Baker game. `bowler` is then the team." }),
  ),
  series: Type.Optional(Type.String({ ...Token, description: "Shared by the games of one night that has no date" })),
  week: Type.Optional(Type.String({ maxLength: 200, description: "What its file calls a night that has no date" })),
  number: Type.Optional(Type.Integer({ minimum: 0, maximum: 999_999, description: "Which game of its night it is" })),
  upload: Type.Optional(FileUpload),
  source: Type.Optional(Type.String({ ...Token, description: "A game with the same source is added only once" })),
  replaces: Type.Optional(Type.Integer({ ...Id, description: "A total of this bowler and date that the balls make" })),
});
export type NewResult = Type.Static<typeof NewResult>;

export const NewResults = Exactly(
  { results: List(NewResult, { minItems: 1, maxItems: MAX_RESULTS_AT_ONCE }) },
  { examples: [{ results: [{ bowler: "Ann", date: "2026-03-04", total: 181 }] }] },
);

export const AddedResults = Type.Object(
  { gameIds: Type.Array(Id), totalIds: Type.Array(Id), alreadyThere: Type.Integer() },
  { title: "AddedResults", description: "The games and the totals that were added" },
);
export type AddedResults = Type.Static<typeof AddedResults>;

export const TotalChange = Exactly(
  { total: Type.Optional(Score), date: Type.Optional(Day), bowler: Type.Optional(Name), rules: Type.Optional(Rules) },
  { examples: [{ total: 182 }] },
);
export type TotalChange = Type.Static<typeof TotalChange>;

export const Total = Type.Object(
  { id: Id, bowlerId: OrNull(Id), date: OrNull(Day), rules: Rules, total: Type.Integer() },
  { title: "Total", description: "A game that is known only by its total" },
);
export type Total = Type.Static<typeof Total>;

export const UploadQuery = Exactly({
  name: Type.Optional(Type.String({ ...FileName, description: "The file's name, for the list of uploads" })),
  bowler: Type.Optional(Type.String({ ...Name, description: "Whose the games without a name are" })),
  rules: Type.Optional(Rules),
  ...tableChoices,
});
export type UploadQuery = Type.Static<typeof UploadQuery>;

export const UploadPreview = Type.Object(
  {
    mapping: OrNull(Mapping, { description: "Null for a file that is not a table" }),
    refusal: OrNull(Type.String(), { description: "Why the table cannot be read with this mapping" }),
    warnings: Type.Array(Type.String()),
    badRows: Type.Integer(),
    errors: Type.Array(Type.String(), { description: "What is wrong with the first bad rows" }),
    alreadyThere: Type.Integer({ description: "How many of the games the house has" }),
    repeats: Type.Array(NewResult, { description: "Those games. Any that is sent to be added is kept all the same." }),
    newBowlers: Type.Array(Type.String(), { description: "The names that would be registered" }),
    results: Type.Array(NewResult, { description: "The other games, ready to be added" }),
  },
  { title: "UploadPreview", description: "What a file of games holds. Nothing has been stored." },
);
export type UploadPreview = Type.Static<typeof UploadPreview>;

const Upload = Type.Object({
  id: Id,
  name: OrNull(Type.String(), { description: "The file's name" }),
  uploadedAt: Moment,
  games: Type.Integer({ description: "How many it added" }),
  newBowlers: Type.Integer({ description: "How many it registered" }),
});
export type Upload = Type.Static<typeof Upload>;

export const UploadsQuery = Exactly(Paging);
export type UploadsQuery = Type.Static<typeof UploadsQuery>;

export const UploadPage = Type.Object(
  { uploads: Type.Array(Upload), next: OrNull(Id) },
  { title: "UploadPage", description: "The files whose games were added, the latest first" },
);
export type UploadPage = Type.Static<typeof UploadPage>;
