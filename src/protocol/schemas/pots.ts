import Type from "typebox";
import { MAX_CENTS, ROUNDINGS } from "../../competition/money.ts";
import { MAX_BRACKETS, MAX_ENTRIES, MAX_GAMES } from "../../tournament/limits.ts";
import { MAX_POTS } from "../limits.ts";
import { Currency, Exactly, Id, List, Name, OrNull } from "./common.ts";

const Cents = Type.Integer({ description: "In minor units, such as cents" });
const Stake = Type.Integer({ minimum: 0, maximum: MAX_CENTS, description: "In minor units, such as cents" });
const Kind = Type.Enum(["brackets", "high-game", "high-series", "eliminator"]);
const Status = Type.Enum(["selling", "closed", "ended", "cancelled"], {
  description: "Closing makes the draw. Ending counts every unbowled game as missed. Cancelling refunds everybody.",
});

const potFields = {
  kind: Kind,
  handicap: Type.Optional(Type.Boolean()),
  fee: Stake,
  prizes: List(Stake, { minItems: 1, maxItems: 100, description: "From first place down, for each bracket or game" }),
  rounding: Type.Optional(Type.Enum([...ROUNDINGS])),
  reverse: Type.Optional(Type.Boolean({ description: "In brackets, the third game decides the first round" })),
  ties: Type.Optional(Type.Enum(["both-go-on", "next-game"])),
  lives: Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_GAMES, description: "In an eliminator" })),
};
const GivenPot = Exactly({ id: Type.Optional(Id), ...potFields });
export type GivenPot = Type.Static<typeof GivenPot>;
const GivenPots = List(GivenPot, { minItems: 1, maxItems: MAX_POTS });
const BRACKETS = { kind: "brackets", fee: 500, prizes: [2500, 1000] };

export const NewPots = Exactly(
  {
    round: Type.Integer({ ...Id, description: "A week's number, or a squad's id" }),
    currency: Type.Optional(Currency),
    pots: GivenPots,
  },
  { examples: [{ round: 1, pots: [BRACKETS] }] },
);
export type NewPots = Type.Static<typeof NewPots>;

export const PotsChange = Exactly(
  { pots: GivenPots },
  { description: "All the pots. One without an id is new.", examples: [{ pots: [{ id: 1, ...BRACKETS }] }] },
);

const Sale = Exactly({ bowlerId: Id, pot: Id, count: Type.Integer({ minimum: 0, maximum: MAX_BRACKETS }) });
export type Sale = Type.Static<typeof Sale>;

export const PotSales = Exactly(
  { sales: List(Sale, { minItems: 1, maxItems: MAX_ENTRIES }) },
  {
    description: "How many entries each bowler now has in a pot. 0 takes them back.",
    examples: [{ sales: [{ bowlerId: 1, pot: 1, count: 2 }] }],
  },
);

export const PotsStatus = Exactly({ status: Status }, { examples: [{ status: "closed" }] });
export type PotsStatus = Type.Static<typeof PotsStatus>;

export const BracketsQuery = Exactly({
  bowlerId: Type.Optional(Id),
  pot: Type.Optional(Id),
  after: Type.Optional(Type.Integer({ minimum: 0, description: "How many to skip" })),
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 200, default: 50 })),
});
export type BracketsQuery = Type.Static<typeof BracketsQuery>;

export const PotsVersion = Type.Object({ id: Id, version: Id }, { title: "PotsVersion" });
export type PotsVersion = Type.Static<typeof PotsVersion>;

const heading = { id: Id, competition: Name, name: Type.String(), status: Status, currency: Currency };
const named = { bowlerId: Id, name: Name };

export const PotsList = Type.Object(
  {
    competition: Name,
    hasHandicap: Type.Boolean({ description: "Whether the competition gives any" }),
    currency: Currency,
    nights: List(Type.Object(heading)),
    rounds: List(Type.Object({ round: Id, name: Type.String() }), { description: "Where pots can still be offered" }),
  },
  { title: "PotsList" },
);
export type PotsList = Type.Static<typeof PotsList>;

const PotTable = Type.Object({
  title: Type.String(),
  rows: List(
    Type.Object({ ...named, place: OrNull(Id), score: OrNull(Type.Integer()), prize: Cents, why: Type.String() }),
  ),
});
export type PotTable = Type.Static<typeof PotTable>;

export const PotResults = Type.Object(
  {
    ...heading,
    round: OrNull(Id, { description: "That of the night's games, in the live socket's running scores" }),
    pots: List(
      Type.Object({
        id: Id,
        name: Type.String(),
        kind: Kind,
        prizes: List(Cents),
        decided: Type.Boolean(),
        brackets: Type.Integer(),
        tables: List(PotTable),
      }),
    ),
    bowlers: List(Type.Object({ ...named, brackets: Type.Integer(), alive: Type.Integer(), won: Cents })),
  },
  { title: "PotResults", description: "For anybody. It has no fees, sales or refunds." },
);
export type PotResults = Type.Static<typeof PotResults>;

const PotMatch = Type.Object({
  bowlers: List(
    Type.Object({ ...named, handicap: Type.Integer(), score: OrNull(Type.Integer()), won: OrNull(Type.Boolean()) }),
  ),
  why: Type.String(),
});

const PotBracket = Type.Object({
  pot: Id,
  name: Type.String(),
  currency: Currency,
  rounds: List(Type.Object({ game: Id, matches: List(PotMatch) })),
  alive: List(Id),
  prizes: List(Type.Object({ ...named, place: Id, prize: Cents })),
});
export type PotBracket = Type.Static<typeof PotBracket>;

export const PotBrackets = Type.Object({ count: Type.Integer(), brackets: List(PotBracket) }, { title: "PotBrackets" });
export type PotBrackets = Type.Static<typeof PotBrackets>;

const Balance = Type.Object({ taken: Cents, prizes: Cents, refunds: Cents, kept: Cents, rounding: Cents });

export const PotBooks = Type.Object(
  {
    ...heading,
    etag: Type.String({ description: "For If-Match. Scores do not change it." }),
    hasBegun: Type.Boolean(),
    seed: OrNull(Type.Integer(), { description: "Of the draw. Each pot adds its id to it." }),
    decided: Type.Boolean({ description: "Whether the payout list is final. Pay from it only then." }),
    awaited: List(Type.Object(named), { description: "Buyers in undecided pots who have games without a score" }),
    pots: List(
      Type.Object({
        id: Id,
        name: Type.String(),
        ...potFields,
        entries: Type.Integer(),
        fills: OrNull(Type.Integer(), { description: "How many brackets the entries fill" }),
        balance: Balance,
      }),
    ),
    bowlers: List(
      Type.Object({
        ...named,
        handicap: OrNull(Type.Integer()),
        isListed: Type.Boolean({ description: "Whether the night's lineups have this bowler" }),
        counts: List(Type.Integer(), { description: "In the order of the pots" }),
        paid: Cents,
      }),
    ),
    payouts: List(Type.Object({ ...named, prizes: Cents, refunds: Cents, total: Cents, why: List(Type.String()) })),
    balance: Balance,
  },
  { title: "PotBooks" },
);
export type PotBooks = Type.Static<typeof PotBooks>;
