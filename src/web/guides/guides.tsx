import "./guides.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PAGES } from "../../protocol/pages.ts";
import { Page } from "../app/page.tsx";
import { useHouse } from "../app/session.ts";
import { counted } from "../app/words.ts";
import { useAddress } from "../ui/address.ts";
import { SearchField } from "../ui/fields.tsx";
import { Notice } from "../ui/notice.tsx";
import { GUIDES, type Guide } from "./manual.ts";
import { search } from "./search.ts";

const MOST_FOUND = 30;

/** The manual's contents or one of its pages, and a search of them all. */
export function Guides(): JSX.Element {
  const [sought, setSought] = useAddress("search", "replace");
  const address = location.pathname.replace(/\/$/, "");
  const guide = GUIDES.find((own) => own.address === address);
  const actions = (
    <>
      <SearchField
        label="Search the guides"
        hideLabel
        placeholder="Search the guides"
        value={sought}
        onChange={setSought}
      />
      {address !== PAGES.guides && (
        <a class="button" href={PAGES.guides}>
          All guides
        </a>
      )}
      <button type="button" onClick={() => print()}>
        Print
      </button>
    </>
  );
  const title = guide?.title ?? "No such guide";
  const text = guide ? <Text guide={guide} /> : <Notice text="There is no such guide." />;
  // The heading stays as it is during a search, so that the field does not move while somebody types.
  return (
    <Page title={title} actions={actions} class="guides">
      {sought.trim() ? <Results sought={sought} /> : text}
    </Page>
  );
}

function Text({ guide }: { readonly guide: Guide }): JSX.Element {
  useScrollToAnchor();
  const parts = guide.headings.filter(({ depth }) => depth === 2);
  return (
    <div class="guide">
      <article class="card" dangerouslySetInnerHTML={{ __html: guide.html }} />
      {parts.length > 1 && (
        <nav aria-label="On this page">
          <strong>On this page</strong>
          {parts.map(({ anchor, text }) => (
            <a key={anchor} href={`#${anchor}`}>
              {text}
            </a>
          ))}
        </nav>
      )}
    </div>
  );
}

/** The browser looks for the heading before it is drawn, and the pictures and banners above it come later still. */
function useScrollToAnchor(): void {
  const isHouseKnown = useHouse().value !== undefined;
  useEffect(() => {
    const loading = Array.from(document.images, (picture) => picture.decode());
    const heading = document.getElementById(location.hash.slice(1));
    void Promise.allSettled([...loading, document.fonts.ready]).then(() => heading?.scrollIntoView());
  }, [isHouseKnown]);
}

function Results({ sought }: { readonly sought: string }): JSX.Element {
  const found = search(sought);
  return (
    <section class="card stack found-in-guides">
      <p class="muted" role="status">
        {found.length === 0 ? "Nothing was found. Try fewer words, or other ones." : counted(found.length, "result")}
        {found.length > MOST_FOUND && `. Here are the first ${MOST_FOUND}.`}
      </p>
      {found.slice(0, MOST_FOUND).map(({ guide, address, heading, excerpt }) => (
        <div key={address}>
          <h2>
            <a href={address}>{heading}</a> {heading !== guide.title && <small class="muted">{guide.title}</small>}
          </h2>
          <p>{excerpt}</p>
        </div>
      ))}
    </section>
  );
}
