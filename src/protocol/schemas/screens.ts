import Type from "typebox";
import { Exactly, Id, LaneNumber, Moment, Name, OrNull } from "./common.ts";

const Showing = Type.Union(
  [
    Exactly({ kind: Type.Enum(["lane", "pair"]), lane: LaneNumber }),
    Exactly({ kind: Type.Literal("lobby") }),
    Exactly({ kind: Type.Literal("tournament"), id: Id }),
  ],
  { description: "A lane, the pair that a lane is in, the lobby's waiting list, or a tournament" },
);
export type Showing = Type.Static<typeof Showing>;

const Code = Type.String({ maxLength: 20, description: "What the television shows at /tv" });
const LastHeard = OrNull(Moment, { description: "Null if this server has not heard from it since it started" });

export const NewScreen = Exactly(
  { code: Code, shows: Showing, label: Type.Optional(OrNull(Name)) },
  { examples: [{ code: "KMN 347", shows: { kind: "pair", lane: 3 }, label: "Over the bar" }] },
);
export type NewScreen = Type.Static<typeof NewScreen>;

export const ScreenChange = Exactly(
  { shows: Type.Optional(Showing), label: Type.Optional(OrNull(Name)) },
  { examples: [{ shows: { kind: "lobby" } }] },
);
export type ScreenChange = Type.Static<typeof ScreenChange>;

const Heard = { lastHeard: LastHeard, isOn: Type.Boolean({ description: "It was heard within the last minute" }) };

export const Screen = Type.Object(
  { id: Id, code: Code, label: OrNull(Type.String()), shows: Showing, ...Heard },
  { title: "Screen", description: "A television, and what it shows" },
);
export type Screen = Type.Static<typeof Screen>;

export const Screens = Type.Object(
  {
    screens: Type.Array(Screen),
    consoles: Type.Array(Type.Object({ keyId: Id, lane: LaneNumber, label: OrNull(Type.String()), ...Heard })),
    waiting: Type.Array(Code, { description: "The codes of televisions that are on, and have nothing to show yet" }),
  },
  { title: "Screens", description: "The televisions, and the consoles that have a lane's key" },
);
export type Screens = Type.Static<typeof Screens>;

export const CheckInQuery = Exactly({ code: Type.Optional(Type.String({ ...Code, examples: ["KMN347"] })) });

export const CheckIn = Type.Object(
  { shows: OrNull(Showing) },
  { title: "CheckIn", description: "What the television with this code is to show, if anything yet" },
);
