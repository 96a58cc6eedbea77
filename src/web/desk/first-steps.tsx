import type { JSX } from "preact";
import type { House } from "../../protocol/index.ts";

/** The lanes and ids are those that `pinfall demo` sets up. */
const DEMO_SIGHTS = [
  ["/lanes/12", "Bowl on lane 12"],
  ["/lanes/2", "A lane that scores itself"],
  ["/lanes/5/display?pair", "Overhead screen"],
  ["/leagues/1", "League standings"],
  ["/leagues/1/secretary", "Secretary's page"],
  ["/tournaments/1", "Tournament"],
  ["/bowlers/1", "A bowler's figures"],
] as const;

export function DemoTour(): JSX.Element {
  return (
    <section class="card welcome">
      <div>
        <h2>Look around</h2>
        <p>A league night and a tournament are under way. You may change anything.</p>
      </div>
      <nav class="actions small" aria-label="Sights of the demo">
        {DEMO_SIGHTS.map(([href, name], index) => (
          <a key={href} class={index === 0 ? "button primary" : "button"} href={href}>
            {name}
          </a>
        ))}
      </nav>
    </section>
  );
}

interface WelcomeProps {
  readonly lane: number;
  /** Absent for a spectator. */
  readonly onOpen: (() => void) | undefined;
}

/** What to do first, while no lane is open. */
export function Welcome({ lane, onOpen }: WelcomeProps): JSX.Element {
  return (
    <section class="card welcome">
      <div>
        <h2>Ready to bowl</h2>
        <p>
          {onOpen
            ? "Open a lane with its bowlers' names. Then keep score on its console, and put its display on the big screen."
            : "Sign in to open a lane."}
        </p>
      </div>
      {onOpen && (
        <button type="button" class="primary" onClick={onOpen}>
          Open lane {lane}
        </button>
      )}
    </section>
  );
}

/** The way to a first league or tournament, which the navigation leaves out. Both are bowled on pairs of lanes. */
export function FirstCompetitions({ house }: { readonly house: House }): JSX.Element | null {
  const { lanes, hasLeagues, hasTournaments } = house;
  if (lanes < 2 || (hasLeagues && hasTournaments)) return null;
  return (
    <p class="first-competitions muted">
      {!hasLeagues && <a href="/leagues">Start a league</a>}
      {!hasTournaments && <a href="/tournaments">Start a tournament</a>}
    </p>
  );
}
