import "@fontsource/barlow-semi-condensed/500.css";
import "@fontsource/barlow-semi-condensed/700.css";
import "./app/base.css";
import "./app/controls.css";
import { type ComponentType, render } from "preact";
import { Notice } from "./app/notice.tsx";
import { Page } from "./app/page.tsx";
import { takePairingKey } from "./app/session.ts";

/** A page is handed the number in its address, if it has one. Each is loaded only when it is visited. */
const ROUTES: readonly [RegExp, () => Promise<ComponentType<{ id: number }>>][] = [
  [/^$/, async () => (await import("./desk/desk.tsx")).Desk],
  [/^\/lanes\/(\d+)$/, async () => (await import("./console/console.tsx")).Console],
  [/^\/lanes\/(\d+)\/display$/, async () => (await import("./display/display.tsx")).Display],
  [/^\/watch\/(\d+)$/, async () => (await import("./watch/watch.tsx")).Watch],
  [/^\/bowlers\/(\d+)$/, async () => (await import("./bowler/bowler.tsx")).Bowler],
  [/^\/leagues$/, async () => (await import("./league/leagues.tsx")).Leagues],
  [/^\/leagues\/(\d+)$/, async () => (await import("./league/league.tsx")).League],
  [/^\/leagues\/(\d+)\/secretary$/, async () => (await import("./league/secretary.tsx")).Secretary],
  [/^\/calculator$/, async () => (await import("./calculator/calculator.tsx")).Calculator],
  [/^\/tictactoe$/, async () => (await import("./tictactoe/tictactoe.tsx")).TicTacToe],
];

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

takePairingKey();
const path = location.pathname.replace(/\/$/, "");
const [pattern, load] = ROUTES.find(([pattern]) => pattern.test(path)) ?? [];
if (!load) apologise("No such page", "Nothing is at this address.");
load?.().then(
  (Content) => render(<Content id={Number(pattern?.exec(path)?.[1])} />, document.body),
  () => {
    apologise("This page did not load", "The server cannot be reached. Trying again in a moment.");
    setTimeout(() => location.reload(), 5000);
  },
);
