import Type from "typebox";
import { MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH, MAX_OFFICERS } from "../limits.ts";
import { Exactly, Id, List, Moment, Name, OrNull, STORABLE_TEXT } from "./common.ts";
import { WeekNumber } from "./league/facts.ts";

const { Optional } = Type;

const paper = Optional(Type.Enum(["letter", "a4"], { description: "By default `letter`" }));

export const PrintQuery = Exactly({ week: Optional(WeekNumber), paper });

export const StatementsQuery = Exactly({
  bowlerId: Optional(Type.Integer({ ...Id, description: "By default everybody's, a page each" })),
  paper,
});

const Words = (maxLength: number, description: string): Type.TString =>
  Type.String({ maxLength, pattern: STORABLE_TEXT, description });

const details = {
  house: Words(MAX_NAME_LENGTH, "Where the league bowls. If it is empty, the sheet has this house's own name."),
  sanction: Words(MAX_NAME_LENGTH, "The league's number with its association"),
  officers: List(Exactly({ title: Name, name: Name }), { maxItems: MAX_OFFICERS }),
};

export const Masthead = Type.Object({ ...details, message: Type.String({ description: "This week's, or empty" }) });
export type Masthead = Type.Static<typeof Masthead>;

export const MastheadChange = Exactly(
  {
    house: Optional(details.house),
    sanction: Optional(details.sanction),
    officers: Optional(details.officers),
    message: Optional(
      Exactly({
        week: Type.Integer({ ...WeekNumber, minimum: 0, description: "Of the sheet, or 0 before the first" }),
        text: Words(MAX_MESSAGE_LENGTH, "An empty one takes the message away"),
      }),
    ),
  },
  {
    examples: [
      {
        sanction: "123456",
        officers: [{ title: "Secretary", name: "Ann Lee" }],
        message: { week: 1, text: "Welcome back. Practice begins at 6:15." },
      },
    ],
  },
);
export type MastheadChange = Type.Static<typeof MastheadChange>;

const Edition = Type.String({
  pattern: "^[0-9a-f]{16}$",
  description: "Names the site as it would be now, and changes whenever that would",
});

export const Publication = Type.Object(
  {
    edition: Edition,
    folder: OrNull(Type.String(), { description: "The remembered one. Only the owner is told its whole path." }),
    publishedAt: OrNull(Moment),
    isCurrent: Type.Boolean({ description: "Nothing has changed since it was last published" }),
  },
  { title: "Publication" },
);
export type Publication = Type.Static<typeof Publication>;

export const SiteFolder = Exactly(
  { path: OrNull(Words(1000, "A whole path on the server's computer. Null forgets the folder.")) },
  { examples: [{ path: null }] },
);

export const PublishedEdition = Exactly({ edition: Edition }, { examples: [{ edition: "0123456789abcdef" }] });
