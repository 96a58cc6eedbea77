import Type from "typebox";
import { SPEED_UNITS } from "../../bowling/speed.ts";
import { MAX_ANNOUNCEMENT_LENGTH, MAX_ANNOUNCEMENTS, MAX_KEEP_BOOKERS_DAYS, MAX_LANES } from "../limits.ts";
import { CurrencyCode, Exactly, List, Name, OrNull, Rules } from "./common.ts";

const LaneCount = Type.Integer({
  minimum: 0,
  maximum: MAX_LANES,
  description: "With 0, the house keeps leagues and tournaments that are bowled elsewhere",
});

const KeepBookersDays = Type.Integer({
  minimum: 0,
  maximum: MAX_KEEP_BOOKERS_DAYS,
  description: "How long after a booking its names, its phone and its note are erased",
});

const SpeedUnit = Type.Enum([...SPEED_UNITS], {
  description: "How screens and a bowler's CSV show a ball's speed. Until it is chosen, it follows from the time zone.",
});

/** The settings that every page needs, which come with the house. */
export const SHOWN_SETTINGS = {
  name: OrNull(Type.String()),
  lanes: LaneCount,
  timeZone: Type.String({ description: "The zone in which games are dated" }),
  currency: OrNull(CurrencyCode, { description: "What new books and tournaments begin with" }),
  discipline: Type.Enum(Rules.enum, { description: "What is usually bowled here" }),
  speedUnit: SpeedUnit,
  logo: OrNull(Type.String(), { description: "The path of the picture, which changes with it" }),
  announcements: List(Type.String(), { description: "What idle displays and the lobby show in turn" }),
};

const Overruled = Type.Object(
  {
    lanes: Type.Optional(Type.String()),
    timeZone: Type.Optional(Type.String()),
    otherDevices: Type.Optional(Type.String()),
  },
  { description: "For each setting that a flag or a variable overrules, the name of that" },
);

export const Settings = Type.Object(
  {
    ...SHOWN_SETTINGS,
    otherDevices: Type.Boolean({ description: "Other devices on the network may connect" }),
    keepBookersDays: KeepBookersDays,
    overruled: Overruled,
    newKey: Type.Optional(
      Type.String({ description: "The desk's key, if this change had to make one. It is shown only now." }),
    ),
  },
  { title: "Settings", description: "The house's settings, as they are in force" },
);
export type Settings = Type.Static<typeof Settings>;

export const SettingsChange = Exactly(
  {
    name: Type.Optional(OrNull(Name)),
    lanes: Type.Optional(LaneCount),
    timeZone: Type.Optional(
      OrNull(Type.String({ minLength: 1, maxLength: 64 }), { description: "With null, it is the computer's own" }),
    ),
    currency: Type.Optional(OrNull(CurrencyCode)),
    discipline: Type.Optional(Rules),
    speedUnit: Type.Optional(SpeedUnit),
    logo: Type.Optional(OrNull(Type.String({ minLength: 1 }), { description: "A PNG or a JPEG, as a data URL" })),
    announcements: Type.Optional(
      List(Type.String({ ...Name, maxLength: MAX_ANNOUNCEMENT_LENGTH }), {
        maxItems: MAX_ANNOUNCEMENTS,
        description: "They replace those that the house had",
      }),
    ),
    otherDevices: Type.Optional(Type.Boolean()),
    keepBookersDays: Type.Optional(KeepBookersDays),
  },
  { examples: [{ name: "Maple Lanes", lanes: 16, timeZone: "America/Chicago", currency: "USD" }] },
);
export type SettingsChange = Type.Static<typeof SettingsChange>;
