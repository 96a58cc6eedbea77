import "./cheering.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game, Player } from "../../protocol/index.ts";
import { type Cheer, cheersFor, hasNewBall } from "./cheers.ts";

const LASTS_MS: Record<Cheer["kind"], number> = { spare: 1400, strike: 1800, win: 3200 };
const PIECES: Record<Cheer["kind"], number> = { spare: 3, strike: 10, win: 36 };

/** Steps of this part of a circle never line up, so the pieces look scattered. */
const GOLDEN_STEP = 0.618;

interface Props {
  /** The game before and after its latest change. */
  readonly change: readonly [Game, Game] | undefined;
  readonly among: readonly Player[];
}

export function Cheering({ change, among }: Props): JSX.Element | null {
  const [cheer, setCheer] = useState<Cheer & { readonly version: number }>();
  useEffect(() => {
    if (!change) return;
    const own = cheersFor(...change).find(({ playerIds }) => among.some(({ id }) => playerIds.includes(id)));
    if (own) setCheer({ version: change[1].version, ...own });
    // A ball on the pair's other lane lets a cheer run on. An undo or a new game ends it.
    else if (!hasNewBall(...change)) setCheer(undefined);
  }, [change]);
  useEffect(() => {
    if (!cheer) return undefined;
    const timer = setTimeout(() => setCheer(undefined), LASTS_MS[cheer.kind]);
    return () => clearTimeout(timer);
  }, [cheer]);
  if (!cheer) return null;

  const { kind, words, caption, version } = cheer;
  return (
    <div key={version} class="cheer" data-kind={kind} style={{ "--lasts": `${LASTS_MS[kind]}ms` }} aria-hidden="true">
      {Array.from({ length: PIECES[kind] }, (_, index) => (
        <i key={index} style={flightOf(index, PIECES[kind])}>
          {kind !== "win" && <Pin />}
        </i>
      ))}
      <p>
        <b class="name">{words}</b>
        <span class="name">{caption}</span>
      </p>
    </div>
  );
}

/** Where a piece lands, from -1 to 1 across and from 0 to 1 down, and how it turns on the way. */
function flightOf(index: number, count: number): Record<string, string | number> {
  const across = (2 * index) / (count - 1) - 1;
  const down = (index * GOLDEN_STEP) % 1;
  return { "--across": across, "--down": down, "--turn": `${across * 400 + down * 200}deg` };
}

function Pin(): JSX.Element {
  return (
    <svg viewBox="0 0 20 60" aria-hidden="true">
      <path d="M10 0c8 0 5 11 4 17s6 14 6 23-3 15-5 20H5c-2-5-5-11-5-20s7-17 6-23S2 0 10 0z" fill="#fff" />
      <path d="M5.6 15h8.8M5.8 19.5h8.4" stroke="#d92d20" stroke-width="2.4" />
    </svg>
  );
}
