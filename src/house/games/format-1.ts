import Type from "typebox";
import { eventOf, Id, List, Optional, OrNull, Shape, Text, Whole } from "../ledger/stored.ts";
import { type Attendance, GameEvent, LineChange, type NewLine, Roll, startedFields, type Terms } from "./events.ts";

// Format 1 stored two events of a league's games in other shapes. It named a match's teams, called a vacancy "Vacant",
// and wrote missed frames as misses.

const Blind = Shape({
  kind: Type.Enum(["absent", "vacant", "late", "injured", "pre-bowled"]),
  frames: Whole,
  score: Whole,
});

const OldLine = Shape({ ...LineChange.properties, name: Text, blind: Optional(OrNull(Blind)) });
type OldLine = Type.Static<typeof OldLine>;

const OldStart = eventOf("started", {
  ...startedFields,
  players: List(Shape({ ...OldLine.properties, id: Id })),
  match: Shape({ leagueId: Id, name: Text, week: Id, number: Whole, of: Whole, teams: List(Text) }),
});

const OldAttendance = eventOf("attendance-marked", {
  playerId: Id,
  change: OldLine,
  before: List(Roll),
  after: List(Roll),
});

export const StoredGameEvent = Type.Union([GameEvent, OldStart, OldAttendance]);

export function upcast(stored: unknown): GameEvent {
  const event = stored as Type.Static<typeof StoredGameEvent>;
  if (event.type === "started" && "match" in event) return upcastStart(event);
  if (event.type === "attendance-marked" && "before" in event) return upcastAttendance(event);
  return event;
}

function upcastStart({ match, players, ...event }: Type.Static<typeof OldStart>): GameEvent {
  const lines = players.map((old): NewLine => {
    const side = match.teams.indexOf(old.team ?? "");
    const terms = termsOf(old);
    return { id: old.id, name: terms.name, bowlerId: old.bowlerId, side, attendance: attendanceOf(old), terms };
  });
  const fixture = {
    owner: { kind: "league", id: match.leagueId },
    round: match.week,
    title: { name: match.name, round: match.week, game: match.number, of: match.of },
    sides: match.teams.map((name) => ({ id: null, name, forfeited: false })),
  };
  return { ...event, players: lines, order: "sides", fixture };
}

function upcastAttendance({ type, playerId, change, after }: Type.Static<typeof OldAttendance>): GameEvent {
  // Whoever stopped in the tenth frame missed no whole one, so only the misses after it tell of that.
  const attendance: Attendance = after.length > 0 ? { status: "injured" } : attendanceOf(change);
  const { bowlerId, skipped = false } = change;
  return { type, playerId, attendance, change: { bowlerId, skipped }, terms: termsOf(change), dropsFilledFrames: true };
}

const isVacancy = ({ bowlerId, blind }: OldLine): boolean =>
  !bowlerId && (blind?.kind === "vacant" || blind?.kind === "pre-bowled");

function attendanceOf(line: OldLine): Attendance {
  const { blind } = line;
  if (isVacancy(line)) return { status: "vacant" };
  if (!blind || blind.kind === "pre-bowled") return { status: "present" };
  return { status: blind.kind, missedFrames: blind.frames };
}

function termsOf(line: OldLine): Terms {
  const { bowlerId = null, team = null, handicap = 0, blind } = line;
  const name = isVacancy(line) ? null : line.name;
  const typed = blind?.kind === "pre-bowled" ? { bowlerId, name, score: blind.score } : null;
  return { name, team, handicap, absentScore: blind && !typed ? blind.score : null, awaited: false, typed };
}
