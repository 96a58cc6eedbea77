/** The addresses of the web app. `:n` and `:m` stand for whole numbers, which the page is handed, and `:word` for a name. */
export const PAGES = {
  desk: "/",
  console: "/lanes/:n",
  display: "/lanes/:n/display",
  camera: "/lanes/:n/camera",
  overlay: "/lanes/:n/overlay",
  watch: "/watch/:n",
  bowlers: "/bowlers",
  bowler: "/bowlers/:n",
  leagues: "/leagues",
  league: "/leagues/:n",
  secretary: "/leagues/:n/secretary",
  schedule: "/leagues/:n/schedule",
  recaps: "/leagues/:n/recaps",
  teamSeason: "/leagues/:n/teams/:m",
  bowlerSeason: "/leagues/:n/bowlers/:m",
  averages: "/leagues/:n/averages",
  awards: "/leagues/:n/awards",
  treasurer: "/leagues/:n/treasurer",
  prizes: "/leagues/:n/prizes",
  leagueNights: "/leagues/:n/pots",
  leagueNight: "/leagues/:n/pots/:m",
  squadNights: "/tournaments/:n/pots",
  squadNight: "/tournaments/:n/pots/:m",
  tournaments: "/tournaments",
  tournament: "/tournaments/:n",
  director: "/tournaments/:n/director",
  television: "/tournaments/:n/tv",
  lobby: "/lobby",
  settings: "/settings",
  setUp: "/setup",
  newTelevision: "/tv",
  bin: "/bin",
  usage: "/usage",
  bookings: "/bookings",
  bills: "/bills",
  calculator: "/calculator",
  tictactoe: "/tictactoe",
  guides: "/guides",
  guide: "/guides/:word",
} as const;

export type PageName = keyof typeof PAGES;

/** The page at a path, and the numbers in the path, which are NaN where it has none. */
export function pageAt(path: string): { name: PageName; id: number; part: number } | undefined {
  for (const name of Object.keys(PAGES) as PageName[]) {
    const pattern = PAGES[name].replace(/:[nm]/g, "(\\d+)").replace(":word", "[^/]+");
    const match = new RegExp(`^${pattern}/?$`).exec(path);
    if (match) return { name, id: Number(match[1]), part: Number(match[2]) };
  }
  return undefined;
}

/** Every page is sent with this header, and has the same value in the `data-build` of its root. */
export const BUILD_HEADER = "pinfall-build";
