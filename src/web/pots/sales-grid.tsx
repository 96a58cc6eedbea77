import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { formatMoney } from "../../competition/money.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import type { PotBooks } from "../../protocol/schemas/pots.ts";
import { messageOf } from "../app/errors.ts";
import { useQuery } from "../data/cache.ts";
import { bowlersLikeQuery } from "../data/queries.ts";
import { Refusal } from "../ui/notice.tsx";
import { namedLike } from "./finding.ts";
import { changePots } from "./owner.ts";

type Row = PotBooks["bowlers"][number];

/** More would make typing slow. The rest are found by name. */
const MAX_ROWS = 200;

/** A row a bowler and a column a pot. A cell is saved as it is left, and Enter goes down. */
export function SalesGrid({ owner, books }: { readonly owner: Competition; readonly books: PotBooks }): JSX.Element {
  const [search, setSearch] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  const table = useRef<HTMLTableElement>(null);
  const isSelling = books.status === "selling" && !books.hasBegun;
  const inHouse = useQuery(bowlersLikeQuery(isSelling && owner.kind === "league" ? search : "")).value ?? [];
  const substitutes = inHouse
    .filter(({ id }) => !books.bowlers.some(({ bowlerId }) => bowlerId === id))
    .map(({ id, name }): Row => ({ bowlerId: id, name, handicap: null, isListed: false, counts: [], paid: 0 }));
  const rows = namedLike([...books.bowlers, ...substitutes], search);

  /** Sales go in the order in which they were typed. Resolves to whether this one was taken. */
  function sell({ bowlerId, name }: Row, pot: number, text: string): Promise<boolean> {
    const sold = saving.current.then(async () => {
      try {
        if (!/^\d{0,4}$/.test(text.trim())) throw new Error(`“${text}” is not a number of entries.`);
        await changePots(owner, (pots) => pots.sell(owner.id, books.id, [{ bowlerId, pot, count: Number(text) }]));
        return true;
      } catch (error) {
        setRefusal(`Not saved for ${name}: ${messageOf(error)}`);
        return false;
      }
    });
    saving.current = sold;
    return sold;
  }

  function move(event: KeyboardEvent, row: number, column: number): void {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = table.current?.querySelector<HTMLElement>(`[data-cell="${row + step} ${column}"]`);
    (next ?? document.getElementById("pots-search"))?.focus();
  }

  return (
    <>
      {books.status === "selling" && books.hasBegun && (
        <p class="refusal">The first ball is bowled, so entries have stopped. Make the draw.</p>
      )}
      <label>
        {owner.kind === "league" ? "Find a bowler or a substitute" : "Find a bowler"}
        <input
          id="pots-search"
          type="search"
          value={search}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) => move(event, -1, 0)}
        />
      </label>
      {refusal && (
        <div class="sales-refusal">
          <Refusal error={refusal} />
          <button type="button" onClick={() => setRefusal(undefined)}>
            OK
          </button>
        </div>
      )}
      <div class="pots-scroll">
        <table class="sales" ref={table}>
          <thead>
            <tr>
              <th>Bowler</th>
              {books.pots.map(({ id, name, fee, entries, fills }) => (
                <th key={id}>
                  {name} · {formatMoney(fee)}
                  <br />
                  {entries} sold{fills !== null && `, filling ${fills}`}
                </th>
              ))}
              <th class="figure">Paid: {formatMoney(books.balance.taken)}</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, MAX_ROWS).map((row, at) => (
              <tr key={row.bowlerId}>
                <th scope="row">
                  {row.name}{" "}
                  <small class="muted">{row.isListed ? handicapInWords(row.handicap) : "not in a lineup"}</small>
                </th>
                {books.pots.map((pot, column) => (
                  <td key={pot.id}>
                    <Cell
                      label={`${row.name}, ${pot.name}`}
                      place={`${at} ${column}`}
                      saved={String(row.counts[column] || "")}
                      disabled={!isSelling}
                      onKeyDown={(event) => move(event, at, column)}
                      onSave={(text) => sell(row, pot.id, text)}
                    />
                  </td>
                ))}
                <td class="figure">{row.paid > 0 && formatMoney(row.paid)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > MAX_ROWS && <p class="muted">Find the other {rows.length - MAX_ROWS} by name.</p>}
    </>
  );
}

interface CellProps {
  readonly label: string;
  readonly place: string;
  readonly saved: string;
  readonly disabled: boolean;
  onKeyDown(event: KeyboardEvent): void;
  onSave(text: string): Promise<boolean>;
}

/** What is typed stays until the books change under it, or it is refused. */
function Cell({ label, place, saved, disabled, onKeyDown, onSave }: CellProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  if (typed && typed.over !== saved) setTyped(undefined);
  return (
    <input
      inputMode="numeric"
      autocomplete="off"
      aria-label={label}
      data-cell={place}
      disabled={disabled}
      value={typed?.over === saved ? typed.text : saved}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setTyped({ text: event.currentTarget.value, over: saved })}
      onChange={(event) => onSave(event.currentTarget.value).then((isTaken) => isTaken || setTyped(undefined))}
      onKeyDown={onKeyDown}
    />
  );
}

const handicapInWords = (handicap: number | null): string => (handicap ? `+${handicap}` : "");
