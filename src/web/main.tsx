import "@fontsource/barlow-semi-condensed/500.css";
import "@fontsource/barlow-semi-condensed/700.css";
import "./app/base.css";
import "./app/masthead.css";
import "./app/controls.css";
import { type ComponentType, render } from "preact";
import { type PageName, pageAt } from "../protocol/pages.ts";
import { countDoubleTapsOnce } from "./app/device/single-taps.ts";
import { followNewBuilds } from "./app/new-build.ts";
import { Page } from "./app/page.tsx";
import { takePairingKey } from "./app/session.ts";
import { printWithoutLinks } from "./app/unlinked-paper.ts";
import { keepCheckingIn } from "./tv/check-in.ts";
import { Notice } from "./ui/notice.tsx";

/** A page is handed the numbers in its address, if it has any. Each is loaded only when it is visited. */
const LOADERS: Record<PageName, () => Promise<ComponentType<{ id: number; part: number }>>> = {
  desk: async () => (await import("./desk/desk.tsx")).Desk,
  console: async () => (await import("./console/console.tsx")).Console,
  display: async () => (await import("./display/display.tsx")).Display,
  camera: async () => (await import("./camera/camera.tsx")).Camera,
  overlay: async () => (await import("./overlay/overlay.tsx")).Overlay,
  watch: async () => (await import("./watch/watch.tsx")).Watch,
  bowlers: async () => (await import("./bowlers/bowlers.tsx")).Bowlers,
  bowler: async () => (await import("./bowler/bowler.tsx")).Bowler,
  leagues: async () => (await import("./league/leagues.tsx")).Leagues,
  league: async () => (await import("./league/league.tsx")).League,
  secretary: async () => (await import("./league/secretary.tsx")).Secretary,
  schedule: async () => (await import("./handouts/schedule.tsx")).Schedule,
  recaps: async () => (await import("./handouts/recaps.tsx")).Recaps,
  teamSeason: async () => (await import("./handouts/team-season.tsx")).TeamSeason,
  bowlerSeason: async () => (await import("./handouts/bowler-season.tsx")).BowlerSeason,
  averages: async () => (await import("./handouts/averages.tsx")).Averages,
  awards: async () => (await import("./handouts/awards.tsx")).Awards,
  treasurer: async () => (await import("./money/treasurer.tsx")).Treasurer,
  prizes: async () => (await import("./money/published.tsx")).PublishedPrizes,
  leagueNights: async () => (await import("./pots/nights.tsx")).LeagueNights,
  leagueNight: async () => (await import("./pots/night.tsx")).LeagueNight,
  squadNights: async () => (await import("./pots/nights.tsx")).SquadNights,
  squadNight: async () => (await import("./pots/night.tsx")).SquadNight,
  tournaments: async () => (await import("./tournament/tournaments.tsx")).Tournaments,
  tournament: async () => (await import("./tournament/tournament.tsx")).Tournament,
  director: async () => (await import("./tournament/director/director.tsx")).Director,
  television: async () => (await import("./tournament/television.tsx")).Television,
  lobby: async () => (await import("./lobby/lobby.tsx")).Lobby,
  settings: async () => (await import("./settings/settings.tsx")).SettingsPage,
  setUp: async () => (await import("./settings/set-up.tsx")).SetUp,
  newTelevision: async () => (await import("./tv/new-television.tsx")).NewTelevision,
  bin: async () => (await import("./bin/bin.tsx")).Bin,
  usage: async () => (await import("./usage/usage.tsx")).Usage,
  bookings: async () => (await import("./bookings/bookings.tsx")).Bookings,
  bills: async () => (await import("./bills/bills.tsx")).Bills,
  calculator: async () => (await import("./calculator/calculator.tsx")).Calculator,
  tictactoe: async () => (await import("./tictactoe/tictactoe.tsx")).TicTacToe,
  guides: async () => (await import("./guides/guides.tsx")).Guides,
  guide: async () => (await import("./guides/guides.tsx")).Guides,
};

/** The live socket follows ids of up to 15 digits. */
const MAX_ID = 1e15 - 1;

function apologise(title: string, text: string): void {
  render(
    <Page title={title}>
      <Notice text={text}>
        <a class="button" href="/">
          Go to the desk
        </a>
      </Notice>
    </Page>,
    document.body,
  );
}

/** What the number in a page's address stands for, where no number but an id can. */
const SUBJECTS: Partial<Record<PageName, string>> = {
  watch: "game",
  bowler: "bowler",
  league: "league",
  secretary: "league",
  schedule: "league",
  recaps: "league",
  teamSeason: "league",
  bowlerSeason: "league",
  averages: "league",
  awards: "league",
  treasurer: "league",
  prizes: "league",
  leagueNights: "league",
  leagueNight: "league",
  squadNights: "tournament",
  squadNight: "tournament",
  tournament: "tournament",
  director: "tournament",
  television: "tournament",
  display: "lane",
  camera: "lane",
  overlay: "lane",
};

/** Of all that the polyfills supply, `toSorted` came last to every browser. */
async function load(name: PageName): Promise<ComponentType<{ id: number; part: number }>> {
  if (!("toSorted" in Array.prototype)) await import("./old-browsers/polyfills.ts");
  const [Content] = await Promise.all([LOADERS[name](), takePairingKey()]);
  keepCheckingIn(name);
  return Content;
}

countDoubleTapsOnce();
followNewBuilds();
printWithoutLinks();
const page = pageAt(location.pathname);
const subject = page && SUBJECTS[page.name];
if (document.body.hasAttribute("data-too-old")) {
  // old-browsers/too-old.js has said so.
} else if (subject && (page.id < 1 || page.id > MAX_ID)) {
  apologise(`No such ${subject}`, `There is no such ${subject}.`);
} else if (page && !(page.part < 1 || page.part > MAX_ID)) {
  load(page.name).then(
    (Content) => render(<Content id={page.id} part={page.part} />, document.body),
    () => {
      apologise("This page did not load", "The server cannot be reached. Trying again in a moment.");
      setTimeout(() => location.reload(), 5000);
    },
  );
} else {
  apologise("No such page", "Nothing is at this address.");
}
