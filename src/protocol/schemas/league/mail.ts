import Type from "typebox";
import { Exactly, Id, List, OrNull } from "../common.ts";
import { WeekNumber } from "./facts.ts";
import { Email } from "./members.ts";

const Secret = Type.String({ minLength: 1, maxLength: 1000, pattern: "^[^\\u0000-\\u001f]*$" });

const account = {
  host: Type.String({ pattern: "^[A-Za-z0-9.:-]{1,253}$", description: "The SMTP server's name or address" }),
  port: Type.Integer({ minimum: 1, maximum: 65_535, description: "465 begins with TLS, and any other with STARTTLS" }),
  user: OrNull(Secret, { description: "Null for a server that asks for no sign-in" }),
  from: Email,
};

export const MailAccount = Type.Object(account);
export type MailAccount = Type.Static<typeof MailAccount>;

export const NewMailAccount = Exactly(
  {
    ...account,
    password: Type.Optional(
      Type.String({ ...Secret, description: "It may be left out while the host, the port and the user stay the same" }),
    ),
  },
  {
    examples: [
      { host: "smtp.example.org", port: 587, user: "ann", password: "an app password", from: "ann@example.org" },
    ],
  },
);
export type NewMailAccount = Type.Static<typeof NewMailAccount>;

const week = Type.Integer({ ...WeekNumber, minimum: 0, description: "Of the sheet, or 0 before the first" });

export const MailQuery = Exactly({ week: Type.Optional(week) });

export const SheetToMail = Exactly(
  { week, paper: Type.Optional(Type.Enum(["letter", "a4"])) },
  { examples: [{ week: 0, paper: "a4" }] },
);
export type SheetToMail = Type.Static<typeof SheetToMail>;

export const MailAgain = Exactly(
  { week, bowlerIds: List(Id, { minItems: 1, maxItems: 5000 }) },
  { examples: [{ week: 0, bowlerIds: [1] }] },
);
export type MailAgain = Type.Static<typeof MailAgain>;

export const RecipientChange = Exactly({ leftOff: Type.Boolean() }, { examples: [{ leftOff: true }] });

const Recipient = Type.Object({
  id: Id,
  name: Type.String(),
  email: OrNull(Type.String()),
  isWithheld: Type.Boolean({ description: "There is an address, which the desk has not shared with this league" }),
  leftOff: Type.Boolean({ description: "They are sent no week's sheet of this league" }),
  status: Type.Enum(["waiting", "sent", "failed", "unknown"], {
    description: "One that is `unknown` may have arrived, and so is not sent again unasked",
  }),
  reason: OrNull(Type.String(), { description: "Why it failed, or is unknown" }),
});
export type Recipient = Type.Static<typeof Recipient>;

export const Mailing = Type.Object(
  {
    account: OrNull(MailAccount),
    week,
    subject: Type.String(),
    text: Type.String({ description: "The message as plain text" }),
    isSending: Type.Boolean(),
    recipients: List(Recipient),
  },
  { title: "Mailing", description: "One week's message, and what has become of it for each bowler" },
);
export type Mailing = Type.Static<typeof Mailing>;

export const MailOutcome = Type.Object(
  {
    sent: Type.Integer({ description: "How many messages went in this run" }),
    problems: List(
      Type.Object({ names: List(Type.String()), status: Type.Enum(["failed", "unknown"]), reason: Type.String() }),
    ),
    stopped: OrNull(Type.String(), { description: "Why the run ended before everybody was tried" }),
  },
  { title: "MailOutcome", description: "What one run of sending did" },
);
export type MailOutcome = Type.Static<typeof MailOutcome>;
