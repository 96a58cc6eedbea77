import Type from "typebox";
import { RULES, type Rules } from "../../bowling/index.ts";
import type { SpeedUnit } from "../../bowling/speed.ts";
import type { Currency } from "../../competition/currency.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Source } from "../ledger/log.ts";
import { eventOf, Flag, List, Optional, OrNull, Shape, Text, Whole } from "../ledger/stored.ts";

const Logo = Shape({ type: Type.Enum(["image/png", "image/jpeg"]), base64: Text });
export type Logo = Type.Static<typeof Logo>;

const Chosen = Shape({
  name: Optional(OrNull(Text)),
  lanes: Optional(Whole),
  timeZone: Optional(OrNull(Text)),
  currency: Optional(OrNull(Text)),
  discipline: Optional(Type.Enum([...RULES])),
  speedUnit: Optional(OrNull(Type.Enum(["mph", "km/h"]))),
  otherDevices: Optional(Flag),
  keepBookersDays: Optional(Whole),
  logo: Optional(OrNull(Logo)),
  announcements: Optional(List(Text)),
});
export type Chosen = Type.Static<typeof Chosen>;

export const SettingsEvent = eventOf("chosen", { settings: Chosen });
type SettingsEvent = Type.Static<typeof SettingsEvent>;

/** What the owner has chosen. How the server was started may overrule some of it. */
export interface StoredSettings {
  readonly name: string | null;
  /** With none, the house only keeps leagues and tournaments that are bowled elsewhere. */
  readonly lanes: number;
  /** With none, it is the computer's own. */
  readonly timeZone: string | null;
  readonly currency: Currency;
  readonly discipline: Rules;
  /** With none, it is the usual one in the time zone. */
  readonly speedUnit: SpeedUnit | null;
  readonly otherDevices: boolean;
  readonly announcements: readonly string[];
  /** How long after a booking its names, its phone and its note are erased. */
  readonly keepBookersDays: number;
  readonly logo: Logo | null;
  /** The version of the log that last set the logo. */
  readonly logoVersion: number;
}

const NOTHING_CHOSEN: StoredSettings = {
  name: null,
  lanes: 12,
  timeZone: null,
  currency: null,
  discipline: "tenpin",
  speedUnit: null,
  otherDevices: false,
  announcements: [],
  keepBookersDays: 30,
  logo: null,
  logoVersion: 0,
};

/** The house has one such log. */
export const settingsLog: LogKind<StoredSettings, SettingsEvent> = {
  name: "settings",
  apply: (before = NOTHING_CHOSEN, { settings }, version) => ({
    ...before,
    ...settings,
    logoVersion: settings.logo ? version : before.logoVersion,
  }),
  lists: () => [],
  claims: () => [],
  capacity: 2,
  weight: () => 1,
};

export const storedSettings = async (source: Source): Promise<StoredSettings> =>
  (await source.get(settingsLog, 1))?.state ?? NOTHING_CHOSEN;

export async function recordSettings(draft: Draft, settings: Chosen): Promise<void> {
  await draft.appendToOnly(settingsLog, { type: "chosen", settings });
}
