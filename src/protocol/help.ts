import { PAGES, type PageName } from "./pages.ts";

/** Each page's guide, by its name in docs/. The guides themselves have none, nor has a screen that is only watched. */
export const GUIDE_OF_PAGE: Record<PageName, string | null> = {
  desk: "desk",
  console: "house",
  display: null,
  camera: "self-scoring",
  overlay: null,
  watch: "house",
  bowlers: "bowlers",
  bowler: "bowlers",
  leagues: "start-secretary",
  league: "leagues",
  secretary: "leagues",
  schedule: "handouts",
  recaps: "handouts",
  teamSeason: "handouts",
  bowlerSeason: "handouts",
  averages: "handouts",
  awards: "handouts",
  treasurer: "money",
  prizes: "money",
  leagueNights: "side-pots",
  leagueNight: "side-pots",
  squadNights: "side-pots",
  squadNight: "side-pots",
  tournaments: "start-director",
  tournament: "tournaments",
  director: "tournaments",
  television: null,
  lobby: null,
  settings: "settings",
  setUp: "start-owner",
  newTelevision: null,
  bin: "bin",
  usage: "desk",
  bookings: "bookings",
  bills: "bills",
  calculator: "scoring",
  tictactoe: "tictactoe",
  guides: null,
  guide: null,
};

/** The tabs that have another guide than their page, by their names in the address. */
export const GUIDE_OF_TAB: Partial<Record<PageName, Record<string, string>>> = {
  settings: { rates: "bills", staff: "access", "self-scoring": "self-scoring", webhooks: "events", backups: "data" },
  secretary: {
    publish: "publishing",
    members: "members",
    "e-mail": "members",
    teams: "season-changes",
    calendar: "season-changes",
    groups: "season-changes",
    points: "season-changes",
    "start-and-finish": "season-changes",
    rules: "league-rules",
  },
  director: { prizes: "money", payouts: "money", publish: "publishing", rules: "tournament-rules" },
};

/** Where Help leads from a page and its tab. From a page with no guide, it leads to the contents. */
export function helpFor(page: PageName, tab: string): string {
  const ofTabs = new Map(Object.entries(GUIDE_OF_TAB[page] ?? {}));
  const guide = ofTabs.get(tab) ?? GUIDE_OF_PAGE[page];
  return guide ? `${PAGES.guides}/${guide}` : PAGES.guides;
}
