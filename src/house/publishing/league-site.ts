import { prizesReport } from "../../reports/book.ts";
import { averagesReport } from "../../reports/league/averages.ts";
import { awardsReport } from "../../reports/league/awards.ts";
import { bowlerSeasonReport } from "../../reports/league/bowler-season.ts";
import { bowlerPath, recapsPath, teamPath } from "../../reports/league/links.ts";
import { nightInWords, recapSections } from "../../reports/league/recaps.ts";
import { scheduleReport } from "../../reports/league/schedule.ts";
import { teamSeasonReport } from "../../reports/league/team-season.ts";
import { sheetReport } from "../../reports/league/weekly.ts";
import { PAPER_NAMES, type Paper, type Report, sectionOf } from "../../reports/table.ts";
import type { Link } from "../../reports/writers/site.ts";
import { finalAverages } from "../handouts/averages.ts";
import { awardsOf } from "../handouts/awards.ts";
import { bowlerSeason } from "../handouts/bowler-season.ts";
import { recapsOf } from "../handouts/recaps.ts";
import { scheduleOf } from "../handouts/schedule.ts";
import { teamSeason } from "../handouts/team-season.ts";
import { findLeague } from "../leagues/log/league-log.ts";
import { weeklySheet } from "../leagues/reading/weekly-sheet.ts";
import type { Committed } from "../ledger/log.ts";
import { publishedPrizes } from "../money/views.ts";
import { storedSettings } from "../settings/settings-log.ts";
import { sheetPrinting } from "./printings.ts";
import { type Content, HOME_FILE, type Site } from "./site.ts";

export async function leagueSite(source: Committed, id: number, today: string): Promise<Site> {
  const league = await findLeague(source, id);
  const { state } = league;
  const house = (await storedSettings(source)).name;
  const latest = await weeklySheet(source, state, undefined);
  const contents = new Map<string, Content>();
  /** For what only the menu leads to, whose file can then be its address. */
  function listed(text: string, content: Content): Link {
    contents.set(content.file, content);
    return { text, href: content.file };
  }

  const sheetWeeks = state.weeks.slice(latest.firstWeek - 1, latest.latestWeek).map(({ number }) => number);
  const sheetFile = (week: number): string => (week === latest.latestWeek ? HOME_FILE : `week-${week}.html`);
  const sheets = sheetWeeks.map((week) => ({ text: String(week), href: sheetFile(week) }));
  for (const week of [...sheetWeeks, latest.latestWeek]) {
    const report = async (): Promise<Report> => sheetReport(id, await weeklySheet(source, state, week), house);
    contents.set(sheetFile(week), { file: sheetFile(week), weeks: sheets, report });
  }

  const nights = state.weeks
    .map(({ number }) => number)
    .filter((week) => week > state.start.week && (week <= latest.latestWeek || week === latest.next?.week));
  const recaps = nights.map((week) => ({ text: String(week), href: recapsPath(id, week) }));
  for (const week of nights) {
    async function report(): Promise<Report> {
      const night = await recapsOf(source, state, week, today);
      return { title: "Recap sheets", subtitle: nightInWords(night), sections: recapSections(id, night) };
    }
    contents.set(recapsPath(id, week), { file: `recaps-${week}.html`, weeks: recaps, report });
  }
  const latestNight = nights.findLast((week) => week <= latest.latestWeek) ?? nights[0];

  for (const { id: team } of state.teams) {
    const report = async (): Promise<Report> => teamSeasonReport(id, await teamSeason(source, league, team));
    contents.set(teamPath(id, team), { file: `team-${team}.html`, report });
  }
  for (const bowler of state.bowlers) {
    const report = async (): Promise<Report> => bowlerSeasonReport(id, await bowlerSeason(source, league, bowler));
    contents.set(bowlerPath(id, bowler), { file: `bowler-${bowler}.html`, report });
  }

  const menu: Link[] = [
    { text: "Standings", href: HOME_FILE },
    listed("Schedule", {
      file: "schedule.html",
      report: async () => scheduleReport(id, await scheduleOf(source, state)),
    }),
    ...(latestNight ? [{ text: "Recap sheets", href: recapsPath(id, latestNight) }] : []),
    listed("Averages", {
      file: "averages.html",
      report: async () => averagesReport(id, await finalAverages(source, league)),
    }),
    listed("Awards", { file: "awards.html", report: async () => awardsReport(id, await awardsOf(source, state)) }),
  ];
  const { published } = await publishedPrizes(source, id);
  if (published) {
    const sections = prizesReport(published.prizes, published.currency).map(sectionOf);
    menu.push(
      listed("Prizes", {
        file: "prizes.html",
        report: () => ({ title: state.name, subtitle: "Prize list", sections }),
      }),
    );
  }
  for (const paper of Object.keys(PAPER_NAMES) as Paper[]) {
    const printout = { file: `sheet-${paper}.pdf`, printing: () => sheetPrinting(source, league, { paper }) };
    menu.push(listed(`PDF, ${PAPER_NAMES[paper]}`, printout));
  }
  return { name: state.name, menu, contents };
}
