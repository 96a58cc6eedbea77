import "../display/display.css";
import "../pots/pots.css";
import "./tournament.css";
import "./television.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useAwake } from "../app/device/use-awake.ts";
import { useSize } from "../app/device/use-size.ts";
import { Banners, Page, useTitle } from "../app/page.tsx";
import { QrCode } from "../app/qr-code.tsx";
import { sharedUrl, useHouse } from "../app/session.ts";
import { Figures } from "../league/sections.tsx";
import { Bracket as PotBracket } from "../pots/bracket.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { Bracket, sizeOf } from "./bracket.tsx";
import { usePotSlides } from "./pot-slides.ts";
import { type Shown, useTournament } from "./queries.ts";
import { ROWS_A_SLIDE, type Slide, slidesOf } from "./slides.ts";

const USUAL_SECONDS = 12;

/** One address that turns through a tournament's standings, brackets and lanes. `?seconds=20` sets the pace. */
export function Television({ id }: { readonly id: number }): JSX.Element {
  const { shown, error, live } = useTournament(id, { running: true });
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
  const slides = [...slidesOf(shown), ...usePotSlides(shown)];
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
const WELCOME = { width: 12, height: 21 };
const POT_BRACKETS = { width: 44, height: 20 };

/** A slide at the size that fills the screen. */
function Fitted({ slide }: { readonly slide: Slide | undefined }): JSX.Element {
  const { ref, width, height } = useSize<HTMLDivElement>();
  const needed = slide ? sizeOfSlide(slide) : WELCOME;
  const fontSize = Math.floor(Math.min(width / needed.width, height / Math.max(needed.height, LEAST_HEIGHT)));
  return (
    <div ref={ref} class="slide" style={{ fontSize: `${fontSize}px` }}>
      {slide ? <Content slide={slide} /> : <Notice text="The standings will be here once bowling begins." />}
    </div>
  );
}

function sizeOfSlide(slide: Slide): { width: number; height: number } {
  if ("layout" in slide) return sizeOf(slide.layout, slide.boxes);
  if ("brackets" in slide) return POT_BRACKETS;
  return { width: 12 + 2.8 * slide.table.columns.length, height: (ROWS_A_SLIDE + 1) * TABLE_ROW_HEIGHT };
}

function Content({ slide }: { readonly slide: Slide }): JSX.Element {
  if ("layout" in slide) return <Bracket label={slide.title} {...slide} />;
  if ("table" in slide) return <Figures table={slide.table} />;
  return (
    <div class="pot-cards">
      {slide.brackets.map((bracket, index) => (
        <PotBracket key={index} bracket={bracket} running={slide.running} />
      ))}
    </div>
  );
}
