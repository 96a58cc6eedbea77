import "./bowlers.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bowler } from "../../protocol/index.ts";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { SearchField } from "../ui/fields.tsx";
import { Loading, Notice } from "../ui/notice.tsx";

interface Props {
  readonly pageSize: number;
  /** A bowler who is not offered. */
  readonly except?: number;
  /** Without it, each name leads to its page. */
  readonly onPick?: (bowler: Bowler) => void;
}

async function findBowlers(
  text: string,
  pages: number,
  limit: number,
): Promise<{ bowlers: Bowler[]; hasMore: boolean }> {
  const bowlers: Bowler[] = [];
  let after: number | null | undefined;
  for (let page = 0; page < pages && after !== null; page++) {
    const found = await api().bowlers.list({ part: text || undefined, after, limit });
    bowlers.push(...found.bowlers);
    after = found.next;
  }
  return { bowlers: bowlers.sort((a, b) => a.name.localeCompare(b.name)), hasMore: after !== null };
}

/** Finds bowlers by any part of their names. */
export function Finder({ pageSize, except, onPick }: Props): JSX.Element {
  const [{ typed, pages }, setSearch] = useState({ typed: "", pages: 1 });
  const text = typed.trim();
  const { value, error } = useQuery({
    key: [...subjects.bowlers, "part", text, pages, pageSize],
    read: () => findBowlers(text, pages, pageSize),
  });
  const bowlers = value?.bowlers.filter(({ id }) => id !== except);
  return (
    <>
      <SearchField
        label="Find a bowler"
        placeholder="Any part of the name"
        first
        maxLength={MAX_NAME_LENGTH}
        value={typed}
        onChange={(typed) => setSearch({ typed, pages: 1 })}
      />
      {!value && <Loading error={error} />}
      {bowlers?.length === 0 && (
        <Notice text={text ? "No bowler has that in their name." : "Bowlers will be listed here."} />
      )}
      <ul class="directory">
        {bowlers?.map((bowler) => (
          <li key={bowler.id}>
            {onPick ? (
              <button type="button" class="name" onClick={() => onPick(bowler)}>
                {nameOf(bowler)}
              </button>
            ) : (
              <a class="name" href={`/bowlers/${bowler.id}`}>
                {nameOf(bowler)}
              </a>
            )}
          </li>
        ))}
      </ul>
      {value?.hasMore && (
        <button type="button" onClick={() => setSearch({ typed, pages: pages + 1 })}>
          Show more
        </button>
      )}
    </>
  );
}

const nameOf = ({ name, note }: Bowler): ComponentChildren => (
  <>
    {name} {note && <small class="muted">{note}</small>}
  </>
);
