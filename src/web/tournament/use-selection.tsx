import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Tournament } from "../../protocol/schemas/tournament-views.ts";
import { asSearched } from "../../reports/words.ts";
import { useAddress } from "../ui/address.ts";
import { SearchField } from "../ui/fields.tsx";
import type { Selection } from "./event-standings.tsx";

/** A phone draws this many rows at once without a stutter. */
const ROWS_AT_FIRST = 100;

interface Finder {
  readonly selection: Selection;
  /** The field in which a name is typed. */
  readonly field: JSX.Element;
  /** The button that shows the rest of a long list. */
  readonly more: JSX.Element | null;
}

/** Narrows long lists to the first rows, or to those with a name that is sought. A team is found by any of its bowlers. */
export function useSelection(tournament: Tournament, rowCount: number): Finder {
  const [sought, setSought] = useAddress("find", "replace");
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => {
    const showAll = (): void => setShowsAll(true);
    addEventListener("beforeprint", showAll);
    return () => removeEventListener("beforeprint", showAll);
  }, []);

  const wanted = asSearched(sought);
  const entries = wanted ? tournament.events.flatMap((event) => event.entries) : [];
  const teams = new Set(
    entries
      .filter(({ bowlers }) => bowlers.some(({ name }) => asSearched(name).includes(wanted)))
      .map(({ name }) => name),
  );
  const isSought = (name: string): boolean => wanted !== "" && (asSearched(name).includes(wanted) || teams.has(name));
  const selection: Selection = {
    isSought,
    rows: (rows) =>
      rows.filter(({ entry }) => !wanted || isSought(entry)).slice(0, showsAll ? undefined : ROWS_AT_FIRST),
  };
  const field = (
    <SearchField
      label="Find a name"
      hideLabel
      class="finder"
      placeholder="Find a name"
      value={sought}
      onChange={setSought}
    />
  );
  const more =
    rowCount > ROWS_AT_FIRST && !showsAll ? (
      <div class="actions">
        <button type="button" onClick={() => setShowsAll(true)}>
          Show all {rowCount}
        </button>
      </div>
    ) : null;
  return { selection, field, more };
}
