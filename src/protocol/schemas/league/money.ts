import Type from "typebox";
import { MAX_CENTS, ROUNDINGS } from "../../../competition/money.ts";
import { FEATS, METHODS } from "../../../league/money/prize-list.ts";
import { MAX_WEEKS } from "../../../league/rules.ts";
import { MAX_TEAMS } from "../../../league/schedule/schedule.ts";
import { MAX_ENTRIES_AT_ONCE } from "../../limits.ts";
import { CurrencyCode, Day, Exactly, Id, List, Name, OrNull, STORABLE_TEXT } from "../common.ts";
import { WeekNumber } from "./facts.ts";

// What a treasurer sends.

const { Optional } = Type;
const Amount = Type.Integer({ minimum: 0, maximum: MAX_CENTS, description: "In minor units, such as cents" });
const Note = Type.String({ maxLength: 200, pattern: STORABLE_TEXT });

const Fees = Exactly({
  fromWeek: Optional(WeekNumber),
  fee: Amount,
  lineage: Optional(Amount),
  expenses: Optional(Amount),
  vacancyFee: Optional(Amount),
  vacancyLineage: Optional(Amount),
});

export const MoneyTerms = Exactly(
  {
    currency: CurrencyCode,
    fees: List(Fees, { minItems: 1, maxItems: MAX_WEEKS }),
    advance: Optional(OrNull(Exactly({ lastWeeks: WeekNumber, byWeek: WeekNumber }))),
    arrearsWeeks: Optional(OrNull(Type.Integer({ minimum: 0, maximum: MAX_WEEKS }))),
    reservesPay: Optional(Type.Boolean()),
    expectedIncome: Optional(Amount),
    expectedExpenses: Optional(Amount),
  },
  { examples: [{ currency: "USD", fees: [{ fee: 1200, lineage: 800, expenses: 35 }], arrearsWeeks: 2 }] },
);
export type MoneyTerms = Type.Static<typeof MoneyTerms>;

export const EntryKind = Type.Enum([
  "payment",
  "refund",
  "waiver",
  "prize",
  "repayment",
  "income",
  "expense",
  "lineage",
  "count",
]);
export type EntryKind = Type.Static<typeof EntryKind>;

const NewBookEntry = Exactly({
  kind: EntryKind,
  amount: Amount,
  bowlerId: Optional(Id),
  teamId: Optional(Type.Integer({ ...Id, description: "In place of a bowler: the team's vacancies" })),
  week: Optional(Type.Integer({ ...WeekNumber, description: "The night on which the money changed hands" })),
  date: Optional(Day),
  note: Optional(Note),
});
export type NewBookEntry = Type.Static<typeof NewBookEntry>;

export const NewBookEntries = Exactly(
  {
    entries: List(NewBookEntry, { minItems: 1, maxItems: MAX_ENTRIES_AT_ONCE }),
    reference: Optional(
      Type.String({ ...Note, minLength: 1, description: "Entries sent again under it are not recorded again" }),
    ),
  },
  { examples: [{ entries: [{ kind: "payment", bowlerId: 1, amount: 1200, week: 1 }], reference: "cheque 104" }] },
);
export type NewBookEntries = Type.Static<typeof NewBookEntries>;

export const Reversal = Exactly({ note: Optional(Note) }, { examples: [{ note: "The cheque bounced" }] });

const Places = List(Amount, { maxItems: MAX_TEAMS });
const MAX_LISTS = 100;

export const PrizeList = Exactly(
  {
    teams: List(
      Exactly({
        segment: OrNull(WeekNumber),
        division: OrNull(Name),
        places: Places,
        base: Amount,
        pointsPool: Amount,
      }),
      { maxItems: MAX_LISTS },
    ),
    specials: List(
      Exactly({
        of: Type.Enum(["bowlers", "teams"]),
        feat: Type.Enum([...FEATS]),
        category: OrNull(Name),
        places: Places,
      }),
      { maxItems: MAX_LISTS },
    ),
    minGames: Optional(
      Type.Integer({
        minimum: 0,
        maximum: 999,
        description:
          "For a bowler's special prize. By default the league's `minGames`, or else two thirds of the games.",
      }),
    ),
    oneSpecialEach: Type.Boolean({ description: "A winner is passed over for the special prizes later in the list" }),
    rounding: Type.Enum([...ROUNDINGS]),
    published: Type.Boolean(),
  },
  {
    title: "PrizeList",
    description: "What a league's places, points and feats pay",
    examples: [
      {
        teams: [{ segment: null, division: null, places: [30000, 20000], base: 0, pointsPool: 114000 }],
        specials: [{ of: "bowlers", feat: "scratchGame", category: null, places: [2500] }],
        oneSpecialEach: true,
        rounding: "cent",
        published: true,
      },
    ],
  },
);
export type PrizeList = Type.Static<typeof PrizeList>;

export const ProposalQuery = Exactly({
  by: Optional(Type.Enum([...METHODS])),
  specialsPercent: Optional(Type.Integer({ minimum: 0, maximum: 100 })),
});
export type ProposalQuery = Type.Static<typeof ProposalQuery>;

export const MoneyReportQuery = Exactly({
  report: Optional(
    Type.Enum(["entries", "accounts", "arrears", "collection", "statement", "prizes", "payouts", "final"]),
  ),
  week: Optional(Type.Integer({ ...WeekNumber, description: "Of a collection. By default the night at hand." })),
  bowlerId: Optional(Type.Integer({ ...Id, description: "Of a statement. By default everybody's." })),
});
export type MoneyReportQuery = Type.Static<typeof MoneyReportQuery>;
