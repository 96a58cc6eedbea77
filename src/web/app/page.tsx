import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { pageAt } from "../../protocol/pages.ts";
import { HelpLink } from "../guides/help-link.tsx";
import { codeInAddress } from "../tv/check-in.ts";
import icon from "./icon.svg";
import { Navigation } from "./navigation.tsx";
import { useHouse } from "./session.ts";

interface Props {
  readonly title: string;
  readonly subtitle?: ComponentChildren;
  readonly actions?: ComponentChildren;
  /** False while the scores on the page may be out of date. */
  readonly live?: boolean | undefined;
  readonly class?: string;
  /** Says that this is a lane's own device, which a page with no network cannot learn from the house. */
  readonly isPaired?: boolean;
  readonly children?: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Pinfall`;
  }, [title]);
}

export function Page({ title, subtitle, actions, live, class: kind = "", isPaired, children }: Props): JSX.Element {
  useTitle(title);
  const house = useHouse().value;
  return (
    <>
      {!isPaired && house?.role !== "lane" && (
        <header class="masthead">
          <a class="brand" href="/">
            <img src={house?.logo ?? icon} alt="" height="24" data-own={house?.logo ? true : undefined} />
            <span class="name">{house?.name ?? "Pinfall"}</span>
          </a>
          <Navigation house={house} />
          <HelpLink class="help if-wide" />
        </header>
      )}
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

/** A paired device has no navigation, so every page but its console leads back there. A television stays as it was set. */
function WayBack({ lane }: { readonly lane: number }): JSX.Element | null {
  const page = pageAt(location.pathname);
  if ((page?.name === "console" && page.id === lane) || codeInAddress()) return null;
  return (
    <a class="button primary way-back" href={`/lanes/${lane}`}>
      Back to lane {lane}
    </a>
  );
}

export function Banners({ live }: { readonly live: boolean | undefined }): JSX.Element {
  const house = useHouse().value;
  return (
    <>
      {house?.lane && <WayBack lane={house.lane} />}
      {house?.demo && <p class="banner demo">Demo: these bowlers are simulated, and nothing is kept.</p>}
      {live === false && (
        <p class="banner stale" role="alert">
          Not live. These scores may be out of date. Reconnecting…
        </p>
      )}
    </>
  );
}
