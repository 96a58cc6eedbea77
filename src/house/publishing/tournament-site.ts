import type { Report } from "../../reports/table.ts";
import { handicapInWords } from "../../reports/tournament.ts";
import { eventReport, laneSheet } from "../../reports/tournament-day.ts";
import { dayName, joined } from "../../reports/words.ts";
import type { Link } from "../../reports/writers/site.ts";
import type { Committed } from "../ledger/log.ts";
import { findTournament } from "../tournaments/log/tournament-log.ts";
import { standingsView, tournamentView } from "../tournaments/reading/views.ts";
import { type Content, HOME_FILE, type Site } from "./site.ts";

/** A page for each event and list, and one of the squads' lanes. The first is the home page. */
export async function tournamentSite(source: Committed, id: number): Promise<Site> {
  const snapshot = await findTournament(source, id);
  const tournament = tournamentView(snapshot);
  const { events } = await standingsView(source, snapshot);
  const head = {
    title: tournament.name,
    subtitle: joined(dayName(tournament.date), handicapInWords(tournament.rules)),
  };

  const contents = new Map<string, Content>();
  function listed(text: string, name: string, body: () => Pick<Report, "sections" | "notes">): Link {
    const file = contents.size === 0 ? HOME_FILE : `${name}.html`;
    contents.set(file, { file, report: () => ({ ...head, ...body() }) });
    return { text, href: file };
  }
  const menu = events.map((event) =>
    listed(event.name, event.list ?? `event-${event.id}`, () => eventReport(tournament, event)),
  );
  const lanes = listed("Lanes", "lanes", () => ({
    sections: tournament.squads.map((squad) => laneSheet({ tournament }, squad)),
  }));
  return { name: tournament.name, menu: tournament.squads.length > 0 ? [...menu, lanes] : menu, contents };
}
