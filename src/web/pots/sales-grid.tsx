import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatMoney } from "../../competition/currency.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import type { PotBooks } from "../../protocol/schemas/pots.ts";
import { kindOf } from "../app/competitions.ts";
import { useQuery } from "../data/cache.ts";
import { bowlersLikeQuery } from "../data/queries.ts";
import { useAddress } from "../ui/address.ts";
import { Grid, GridCell } from "../ui/grid.tsx";
import { Table } from "../ui/table.tsx";
import { namedLike } from "./finding.ts";
import type { Sales } from "./sales.tsx";

type Row = PotBooks["bowlers"][number];

/** More would make typing slow. The rest are found by name. */
const MAX_ROWS = 200;

interface Props {
  readonly owner: Competition;
  readonly books: PotBooks;
  readonly sell: Sales["sell"];
}

/** A row a bowler and a column a pot. A cell is saved as it is left, and Enter goes down. */
export function SalesGrid({ owner, books, sell }: Props): JSX.Element {
  const [search, setSearch] = useAddress("find", "replace");

  const isSelling = books.status === "selling" && !books.hasBegun;
  const { takesSubstitutes } = kindOf(owner);
  const inHouse = useQuery(bowlersLikeQuery(isSelling && takesSubstitutes ? search : "")).value ?? [];
  const substitutes = inHouse
    .filter(({ id }) => !books.bowlers.some(({ bowlerId }) => bowlerId === id))
    .map(({ id, name }): Row => ({ bowlerId: id, name, handicap: null, isListed: false, counts: [], paid: 0 }));
  const rows = namedLike([...books.bowlers, ...substitutes], search);

  return (
    <Grid enter="down">
      {books.status === "selling" && books.hasBegun && (
        <p class="refusal">The first ball is bowled, so entries have stopped. Make the draw.</p>
      )}
      <GridCell
        type="search"
        column={0}
        hideLabel={false}
        label={takesSubstitutes ? "Find a bowler or a substitute" : "Find a bowler"}
        value={search}
        onChange={setSearch}
      />
      <div class="pots-scroll">
        <Table
          class="sales"
          rows={rows.slice(0, MAX_ROWS)}
          keyOf={({ bowlerId }) => bowlerId}
          columns={[
            {
              head: "Bowler",
              namesRow: true,
              cell: ({ name, isListed, handicap }) => (
                <>
                  {name} <small class="muted">{isListed ? handicapInWords(handicap) : "not in a lineup"}</small>
                </>
              ),
            },
            ...books.pots.map(({ id, name, fee, entries, fills }, column) => ({
              head: (
                <>
                  {name} · {formatMoney(fee, books.currency)}
                  <br />
                  {entries} sold{fills !== null && `, filling ${fills}`}
                </>
              ),
              cell: (row: Row) => (
                <Cell
                  key={id}
                  label={`${row.name}, ${name}`}
                  column={column}
                  saved={String(row.counts[column] || "")}
                  disabled={!isSelling}
                  onSave={(text) => sell(row, { id, name }, text)}
                />
              ),
            })),
            {
              head: `Paid: ${formatMoney(books.balance.taken, books.currency)}`,
              class: "figure",
              cell: ({ paid }) => paid > 0 && formatMoney(paid, books.currency),
            },
          ]}
        />
      </div>
      {rows.length > MAX_ROWS && <p class="muted">Find the other {rows.length - MAX_ROWS} by name.</p>}
    </Grid>
  );
}

interface CellProps {
  readonly label: string;
  readonly column: number;
  readonly saved: string;
  readonly disabled: boolean;

  onSave(text: string): Promise<void>;
}

/** What is typed stays until it has been saved or refused. */
function Cell({ saved, onSave, ...props }: CellProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; isSent?: true }>();

  async function leave(): Promise<void> {
    if (!typed || typed.isSent) return;
    const sent = { ...typed, isSent: true } as const;
    setTyped(sent);
    await onSave(typed.text);
    setTyped((now) => (now === sent ? undefined : now));
  }
  return (
    <GridCell
      inputMode="numeric"
      value={typed?.text ?? saved}
      onChange={(text) => setTyped({ text })}
      onBlur={leave}
      {...props}
    />
  );
}

const handicapInWords = (handicap: number | null): string => (handicap ? `+${handicap}` : "");
