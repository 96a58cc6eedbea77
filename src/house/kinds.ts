import Type from "typebox";
import { BillEvent, billLog } from "./bills/bill-log.ts";
import { RatesEvent, ratesLog } from "./bills/rates.ts";
import { BinItemEvent, binLog } from "./bin/bin-log.ts";
import { BookerEvent, bookerLog } from "./bookings/booker-log.ts";
import { BookingEvent, bookingLog } from "./bookings/booking-log.ts";
import { BowlerEvent, bowlerLog } from "./bowlers/bowler-log.ts";
import { TotalEvent, totalLog } from "./bowlers/totals.ts";
import { CameraEvent, cameraLog } from "./cameras/camera-log.ts";
import { MergeEvent } from "./competitions/merges.ts";
import { CallEvent, callLog } from "./desk/calls.ts";
import { DeskEvent, deskLog } from "./desk/desk-log.ts";
import { VisitEvent, visitLog } from "./desk/visits.ts";
import { PartyEvent, partyLog } from "./desk/waiting.ts";
import { StoredGameEvent } from "./games/format-1.ts";
import { gameLog } from "./games/game-log.ts";
import { KeyEvent, keyLog } from "./keys/keys.ts";
import { LeagueEvent } from "./leagues/log/events.ts";
import { leagueLog } from "./leagues/log/league-log.ts";
import type { LogKind } from "./ledger/log.ts";
import { eventOf } from "./ledger/stored.ts";
import { MailEvent, mailLog } from "./mail/mail-log.ts";
import { MemberEvent, memberLog } from "./members/member-log.ts";
import { BookEvent, bookLog } from "./money/book-log.ts";
import { PotsEvent, potsLog } from "./pots/pots-log.ts";
import { PublicationEvent, publicationLog } from "./publishing/publication-log.ts";
import { ScreensEvent, screensLog } from "./settings/screens.ts";
import { SettingsEvent, settingsLog } from "./settings/settings-log.ts";
import { SightingEvent, sightingLog } from "./sightings/sighting-log.ts";
import { LogEvent as TournamentLogEvent } from "./tournaments/log/events.ts";
import { tournamentLog } from "./tournaments/log/tournament-log.ts";
import { UploadEvent, uploadLog } from "./uploads/upload-log.ts";

export interface StoredKind {
  readonly kind: LogKind<unknown, unknown>;
  /** Every shape of event that any format has stored. */
  readonly events: Type.TSchema;
  /** The last format that gave it a list or a claim which older databases may lack. */
  readonly indexedAsOf: number;
}

const orBinning = (events: Type.TSchema): Type.TSchema =>
  Type.Union([events, eventOf("binned", {}), eventOf("unbinned", {})]);

/** Every kind of log. The export, the import and the upgrade know of no other. */
export const KINDS: readonly StoredKind[] = [
  { kind: billLog, events: BillEvent, indexedAsOf: 1 },
  { kind: ratesLog, events: RatesEvent, indexedAsOf: 1 },
  { kind: binLog, events: BinItemEvent, indexedAsOf: 1 },
  { kind: bookerLog, events: BookerEvent, indexedAsOf: 1 },
  { kind: bookingLog, events: BookingEvent, indexedAsOf: 1 },
  { kind: bowlerLog, events: BowlerEvent, indexedAsOf: 2 },
  { kind: callLog, events: CallEvent, indexedAsOf: 1 },
  { kind: cameraLog, events: CameraEvent, indexedAsOf: 1 },
  { kind: gameLog, events: orBinning(StoredGameEvent), indexedAsOf: 2 },
  { kind: keyLog, events: KeyEvent, indexedAsOf: 1 },
  { kind: leagueLog, events: orBinning(Type.Union([...LeagueEvent.anyOf, ...MergeEvent.anyOf])), indexedAsOf: 3 },
  { kind: mailLog, events: orBinning(Type.Union([...MailEvent.anyOf, ...MergeEvent.anyOf])), indexedAsOf: 1 },
  { kind: memberLog, events: MemberEvent, indexedAsOf: 1 },
  { kind: potsLog, events: orBinning(PotsEvent), indexedAsOf: 1 },
  { kind: bookLog, events: orBinning(Type.Union([...BookEvent.anyOf, ...MergeEvent.anyOf])), indexedAsOf: 1 },
  { kind: deskLog, events: DeskEvent, indexedAsOf: 1 },
  { kind: publicationLog, events: PublicationEvent, indexedAsOf: 1 },
  { kind: screensLog, events: ScreensEvent, indexedAsOf: 1 },
  { kind: settingsLog, events: SettingsEvent, indexedAsOf: 1 },
  { kind: sightingLog, events: SightingEvent, indexedAsOf: 1 },
  { kind: partyLog, events: PartyEvent, indexedAsOf: 1 },
  { kind: visitLog, events: VisitEvent, indexedAsOf: 1 },
  { kind: totalLog, events: orBinning(TotalEvent), indexedAsOf: 1 },
  {
    kind: tournamentLog,
    events: orBinning(Type.Union([...TournamentLogEvent.anyOf, ...MergeEvent.anyOf])),
    indexedAsOf: 3,
  },
  { kind: uploadLog, events: UploadEvent, indexedAsOf: 1 },
];
