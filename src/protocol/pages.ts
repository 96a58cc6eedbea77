/** The addresses of the web app. `:n` stands for a whole number, which the page is handed. */
export const PAGES = {
  desk: "/",
  console: "/lanes/:n",
  display: "/lanes/:n/display",
  watch: "/watch/:n",
  bowler: "/bowlers/:n",
  leagues: "/leagues",
  league: "/leagues/:n",
  secretary: "/leagues/:n/secretary",
  lobby: "/lobby",
  usage: "/usage",
  calculator: "/calculator",
  tictactoe: "/tictactoe",
} as const;

export type PageName = keyof typeof PAGES;

/** The page at a path, and the number in the path, which is NaN if it has none. */
export function pageAt(path: string): { name: PageName; id: number } | undefined {
  for (const name of Object.keys(PAGES) as PageName[]) {
    const match = new RegExp(`^${PAGES[name].replace(":n", "(\\d+)")}/?$`).exec(path);
    if (match) return { name, id: Number(match[1]) };
  }
  return undefined;
}
