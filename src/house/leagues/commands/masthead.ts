import type { Masthead, MastheadChange } from "../../../protocol/schemas/publishing.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { withValue } from "../../ledger/maps.ts";
import { List, Optional, Shape, Text, Whole } from "../../ledger/stored.ts";
import { cleanName } from "../../names.ts";
import { findWeek, type LeagueState, type StoredMasthead, type Week, weekIdOfSheet } from "../log/state.ts";
import { type LeagueAtHand, leagueEvent } from "./command.ts";

// What the head of the sheet says besides the league's name. All of it is public.

export const BLANK_MASTHEAD: StoredMasthead = { house: "", sanction: "", officers: [], messages: new Map() };

export function mastheadOf({ masthead: { messages, ...details } }: LeagueState, week: Week | undefined): Masthead {
  return { ...details, message: messages.get(week?.id ?? 0) ?? "" };
}

export function changeMasthead({ state }: LeagueAtHand, { message, ...given }: MastheadChange): MastheadEvent[] {
  const { messages, ...was } = state.masthead;
  const now = {
    house: cleanName(given.house ?? was.house),
    sanction: cleanName(given.sanction ?? was.sanction),
    officers: (given.officers ?? was.officers).map(({ title, name }) => ({
      title: cleanName(title),
      name: cleanName(name),
    })),
  };
  const events: MastheadEvent[] = [];
  if (JSON.stringify(now) !== JSON.stringify(was)) events.push({ type: "masthead-set", ...now });
  if (message) {
    const week = weekIdOfSheet(state, message.week);
    const text = message.text.replace(/\r\n?/g, "\n").trim();
    if (text !== (messages.get(week) ?? "")) events.push({ type: "message-set", week, ...(text && { text }) });
  }
  return events;
}

type MastheadEvent = EventOf<typeof mastheadEvents>;

export const mastheadEvents = [
  leagueEvent(
    "masthead-set",
    { house: Text, sanction: Text, officers: List(Shape({ title: Text, name: Text })) },
    {
      apply: (state, { house, sanction, officers }) => ({
        ...state,
        masthead: { house, sanction, officers, messages: state.masthead.messages },
      }),
      sentence: () => "The house, the officers or the sanction number on the sheet were changed",
    },
  ),
  /** With no text, it takes the message away. */
  leagueEvent(
    "message-set",
    { week: Whole, text: Optional(Text) },
    {
      apply: ({ masthead, ...state }, { week, text }) => ({
        ...state,
        masthead: { ...masthead, messages: withValue(masthead.messages, week, text) },
      }),
      sentence({ week, text }, { after }) {
        const when = week === 0 ? "before week 1" : `of week ${findWeek(after, week).number}`;
        return `The message on the sheet ${when} was ${text ? "written" : "taken away"}`;
      },
    },
  ),
];
