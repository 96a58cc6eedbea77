import Type from "typebox";
import { Exactly, Id, Moment } from "../../protocol/schemas/common.ts";
import { BowlerEvent, bowlerLog } from "../bowlers/bowlers.ts";
import { GameEvent } from "../games/events.ts";
import { gameLog } from "../games/game-log.ts";
import { KeyEvent, keyLog } from "../keys/keys.ts";
import { LeagueEvent, leagueLog } from "../leagues/league-log.ts";
import type { LogKind } from "../ledger/log.ts";

// An export is a header, then every entry of every log, then a line that counts them.

export const FORMAT = "pinfall-export";
export const FORMAT_VERSION = 1;

export const Header = Type.Object({
  format: Type.Literal(FORMAT),
  version: Type.Integer(),
  ids: Type.Record(Type.String(), Id),
});
export const EntryLine = Exactly({ kind: Type.String(), id: Id, version: Id, at: Moment, event: Type.Unknown() });
export const Footer = Exactly({ entries: Type.Integer() });

export const LOGS: readonly { readonly kind: LogKind<unknown, unknown>; readonly events: Type.TSchema }[] = [
  { kind: bowlerLog, events: BowlerEvent },
  { kind: gameLog, events: GameEvent },
  { kind: keyLog, events: KeyEvent },
  { kind: leagueLog, events: LeagueEvent },
];
