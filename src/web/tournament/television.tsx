import "../display/display.css";
import "./tournament.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Loading, Notice } from "../app/notice.tsx";
import { Banners, Page, useTitle } from "../app/page.tsx";
import { QrCode } from "../app/qr-code.tsx";
import { sharedUrl, useHouse } from "../app/session.ts";
import { useAwake } from "../app/use-awake.ts";
import { useSize } from "../app/use-size.ts";
import { Figures } from "../league/sections.tsx";
import { Bracket, sizeOf } from "./bracket.tsx";
import { usePotSlides } from "./pot-slides.ts";
import { type Shown, useTournament } from "./queries.ts";
import { ROWS_A_SLIDE, type Slide, slidesOf } from "./slides.ts";

const USUAL_SECONDS = 12;

/** One address that turns through a tournament's standings, brackets and lanes. `?seconds=20` sets the pace. */
export function Television({ id }: { readonly id: number }): JSX.Element {
  const { shown, error, live } = useTournament(id);
  if (shown) return <Rotation shown={shown} live={live} />;
  return (
    <Page title="Tournament">
      <Loading error={error} />
    </Page>
  );
}

function Rotation({ shown, live }: { readonly shown: Shown; readonly live: boolean | undefined }): JSX.Element {
  const { id, name } = shown.tournament;
  const house = useHouse().value;
  const potSlides = usePotSlides(id);
  const slides = [...useMemo(() => slidesOf(shown), [shown]), ...potSlides];
  const [turn, setTurn] = useState(0);
  useTitle(name);
  useAwake();
  useLayoutEffect(() => document.documentElement.classList.add("overhead"), []);
  useEffect(() => {
    const seconds = Number(new URLSearchParams(location.search).get("seconds"));
    const next = (): void => setTurn((before) => (before + 1 < slides.length ? before + 1 : 0));
    const timer = setInterval(next, 1000 * (seconds >= 1 && seconds <= 3600 ? seconds : USUAL_SECONDS));
    return () => clearInterval(timer);
  }, [slides.length]);

  const index = Math.min(turn, slides.length - 1);
  const slide = slides[index];
  return (
    <main class="display television" onDblClick={() => void document.documentElement.requestFullscreen?.()}>
      <Banners live={live} />
      <header>
        <div>
          <h1 class="name">{name}</h1>
          <h2 class="name">{slide?.title ?? "Welcome"}</h2>
        </div>
        {slides.length > 1 && <span class="muted">{`${index + 1} / ${slides.length}`}</span>}
        {house && <QrCode url={sharedUrl(house, `/tournaments/${id}`)} />}
      </header>
      {slide?.note && <p class="caution">{slide.note}.</p>}
      <Fitted slide={slide} />
    </main>
  );
}

/** In ems. */
const TABLE_ROW_HEIGHT = 1.62;
const LEAST_HEIGHT = 16;

/** A slide at the size that fills the screen. */
function Fitted({ slide }: { readonly slide: Slide | undefined }): JSX.Element {
  const { ref, width, height } = useSize<HTMLDivElement>();
  const needed =
    slide && "layout" in slide
      ? sizeOf(slide.layout)
      : { width: 12 + 2.8 * (slide?.table.header.length ?? 0), height: (ROWS_A_SLIDE + 1) * TABLE_ROW_HEIGHT };
  const fontSize = Math.floor(Math.min(width / needed.width, height / Math.max(needed.height, LEAST_HEIGHT)));
  return (
    <div ref={ref} class="slide" style={{ fontSize: `${fontSize}px` }}>
      {!slide && <Notice text="The standings will be here once bowling begins." />}
      {slide && ("layout" in slide ? <Bracket label={slide.title} {...slide} /> : <Figures table={slide.table} />)}
    </div>
  );
}
