import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import icon from "./icon.svg";
import { useHouse } from "./session.ts";

const LINKS = [
  ["/", "Desk"],
  ["/bowlers", "Bowlers"],
  ["/leagues", "Leagues"],
  ["/tournaments", "Tournaments"],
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
  const hasTournaments = useHouse().value?.hasTournaments;
  const links = LINKS.filter(([href]) => href !== "/tournaments" || hasTournaments);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="/">
          <img src={icon} alt="" width="24" height="24" />
          <span>Pinfall</span>
        </a>
        <nav aria-label="Pages">
          {links.map(([href, name]) => (
            <a key={href} href={href} aria-current={location.pathname === href ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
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
