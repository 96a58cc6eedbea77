import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import icon from "./icon.svg";
import { useHouse } from "./session.ts";

const LINKS = [
  ["/", "Desk"],
  ["/bowlers", "Bowlers"],
  ["/leagues", "Leagues"],
  ["/tournaments", "Tournaments"],
  ["/settings", "Settings"],
  ["/calculator", "Calculator"],
  ["/tictactoe", "Tic-tac-toe"],
  ["/api/v1/docs", "API"],
] as const;

interface Props {
  readonly title: string;
  readonly subtitle?: ComponentChildren;
  readonly actions?: ComponentChildren;
  /** False while the scores on the page may be out of date. */
  readonly live?: boolean | undefined;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Pinfall`;
  }, [title]);
}

export function Page({ title, subtitle, actions, live, class: kind = "", children }: Props): JSX.Element {
  useTitle(title);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="/">
          <img src={icon} alt="" width="24" height="24" />
          <span>Pinfall</span>
        </a>
        <Navigation />
      </header>
      <main class={`page ${kind}`} data-stale={live === false || undefined}>
        <Banners live={live} />
        <div class="page-head">
          <div>
            <h1>{title}</h1>
            {subtitle && <p class="muted">{subtitle}</p>}
          </div>
          <div class="actions">{actions}</div>
        </div>
        {children}
      </main>
    </>
  );
}

/** A house is shown no leagues or tournaments until it has one, or is on its way to the first. */
function Navigation(): JSX.Element {
  const house = useHouse().value;
  const section = `/${location.pathname.split("/")[1]}`;
  function isShown(href: string): boolean | undefined {
    if (href === section) return true;
    if (href === "/settings") return house?.role === "desk";
    if (href === "/leagues") return house?.hasLeagues;
    return href !== "/tournaments" || house?.hasTournaments;
  }
  return (
    <nav aria-label="Pages">
      {LINKS.filter(([href]) => isShown(href)).map(([href, name]) => (
        <a key={href} href={href} aria-current={href === location.pathname ? "page" : href === section || undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

export function Banners({ live }: { readonly live: boolean | undefined }): JSX.Element {
  const demo = useHouse().value?.demo;
  return (
    <>
      {demo && <p class="banner demo">Demo: these bowlers are simulated, and nothing is kept.</p>}
      {live === false && (
        <p class="banner stale" role="alert">
          Not live. These scores may be out of date. Reconnecting…
        </p>
      )}
    </>
  );
}
