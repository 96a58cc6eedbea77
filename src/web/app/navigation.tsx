import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { House } from "../../protocol/index.ts";
import { isOwner, worksCounter } from "../../protocol/roles.ts";
import { HelpLink } from "../guides/help-link.tsx";

type Link = readonly [href: string, name: string];

const DESK: Link = ["/", "Desk"];
const BOWLERS: Link = ["/bowlers", "Bowlers"];
const LEAGUES: Link = ["/leagues", "Leagues"];
const TOURNAMENTS: Link = ["/tournaments", "Tournaments"];
const SETTINGS: Link = ["/settings", "Settings"];
const BIN: Link = ["/bin", "Bin"];
const EXTRAS: readonly Link[] = [
  ["/guides", "Guides"],
  ["/calculator", "Calculator"],
  ["/tictactoe", "Tic-tac-toe"],
  ["/api/v1/docs", "API"],
];

/** More would leave no room for the house's name. */
const LINKS_ON_A_PHONE = 3;

const isHere = ([href]: Link): boolean => href === `/${location.pathname.split("/")[1]}`;

/** A house with lanes is shown no leagues or tournaments until it has one, or is on its way to the first. */
function mainLinks({ lanes, hasLeagues, hasTournaments }: House): Link[] {
  if (lanes === 0) return [LEAGUES, TOURNAMENTS, BOWLERS];
  const links = [DESK, BOWLERS];
  if (hasLeagues || isHere(LEAGUES)) links.push(LEAGUES);
  if (hasTournaments || isHere(TOURNAMENTS)) links.push(TOURNAMENTS);
  return links;
}

function anchor(link: Link, kind?: string): JSX.Element {
  const [href, name] = link;
  return (
    <a
      key={href}
      href={href}
      class={kind}
      aria-current={href === location.pathname ? "page" : isHere(link) || undefined}
    >
      {name}
    </a>
  );
}

/** It is empty until the house is known, so that no link moves under a finger. */
export function Navigation({ house }: { readonly house: House | undefined }): JSX.Element {
  if (!house) return <nav aria-label="Pages" />;
  const hasSettings = isOwner(house);
  const links = mainLinks(house);
  const isCrowded = links.length > LINKS_ON_A_PHONE;
  return (
    <nav aria-label="Pages">
      {links.map((link) => anchor(link, isCrowded && link === BOWLERS ? "if-wide" : undefined))}
      {hasSettings && anchor(SETTINGS, "if-wide")}
      <More>
        {isCrowded && anchor(BOWLERS, "if-narrow")}
        {hasSettings && anchor(SETTINGS, "if-narrow")}
        {worksCounter(house) && house.lanes === 0 && anchor(BIN)}
        <HelpLink class="if-narrow" />
        {EXTRAS.map((link) => anchor(link))}
      </More>
    </nav>
  );
}

function More({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    function dismiss(event: Event): void {
      const isDone =
        event instanceof KeyboardEvent ? event.key === "Escape" : !menu.current?.contains(event.target as Node);
      if (isDone) menu.current?.removeAttribute("open");
    }
    const events = ["pointerdown", "keydown"];
    for (const name of events) addEventListener(name, dismiss);
    return () => {
      for (const name of events) removeEventListener(name, dismiss);
    };
  }, []);
  return (
    <details ref={menu}>
      <summary>More</summary>
      <div>{children}</div>
    </details>
  );
}
