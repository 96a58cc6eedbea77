import type { WeeklySheet } from "../../protocol/schemas/league/league-views.ts";
import type { Report } from "../table.ts";
import { joined, writtenDate } from "../words.ts";
import { linksOn } from "./links.ts";
import { sectionsOf, subtitleOf } from "./sheet.ts";

/** A house's weekly sheet, as its page, its printout, its PDF and its published site all show it. */
export function sheetReport(id: number, weekly: WeeklySheet, ownHouse: string | null, locale?: string): Report {
  const { name, date, sheet, rosters, next, masthead } = weekly;
  const written = (day: string | null): string | null => day && writtenDate(day, locale);
  const extras = { next: next && { ...next, date: written(next.date) }, rosters, links: linksOn(id, sheet) };
  const about = [
    joined(masthead.house || ownHouse, masthead.sanction && `Sanction number ${masthead.sanction}`),
    joined(...masthead.officers.map((officer) => `${officer.title}: ${officer.name}`)),
  ];
  return {
    title: name,
    subtitle: subtitleOf(sheet, written(date)),
    about: about.filter(Boolean),
    message: masthead.message,
    sections: sectionsOf(sheet, extras),
  };
}
