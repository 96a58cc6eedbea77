import type { Currency } from "../competition/currency.ts";
import type { Balance } from "../competition/money.ts";
import type { EventResult, Payout, StageResult, StageRow, Standing, TournamentResults } from "../tournament/results.ts";
import type { TournamentRules } from "../tournament/rules.ts";
import { type Cell, type Column, columnsOf, type Section, type Table, words } from "./table.ts";

/** A column, which is left out if no row has anything for it. */
interface Filled<Row> extends Partial<Column> {
  readonly heading: string;
  readonly cell: (row: Row) => Cell;
}

/** With the columns that every row leaves empty taken out. The first two always stay. */
function tableOf<Row>(rows: readonly Row[], all: readonly Filled<Row>[]): Table {
  const columns = all.filter(({ cell }, index) => index < 2 || rows.some((row) => cell(row) !== ""));
  return {
    columns: columns.map(({ cell, ...column }) => ({ align: "right", ...column })),
    rows: rows.map((row) => columns.map(({ cell }) => cell(row))),
  };
}

const unlessNothing = (figure: number | null | undefined): Cell => figure || "";

const PLACE_AND_NAME: readonly Filled<Pick<Standing, "place" | "entry">>[] = [
  { heading: "Place", cell: ({ place }) => place ?? "" },
  { heading: "Entry", cell: ({ entry }) => entry, align: "left" },
];

const MOST_GAMES_SHOWN = 12;

function pinColumns<Row>(
  stage: Pick<StageResult, "standings">,
  rowOf: (row: Row) => StageRow | undefined,
): Filled<Row>[] {
  const count = stage.standings.reduce((most, { games }) => Math.max(most, games.length), 0);
  const games = Array.from({ length: count > MOST_GAMES_SHOWN ? 0 : count }, (_, game) => ({
    heading: String(game + 1),
    cell: (row: Row) => rowOf(row)?.games[game] ?? "",
    isDetail: true,
  }));
  const figure = (heading: string, of: (row: StageRow) => number): Filled<Row> => ({
    heading,
    cell(row) {
      const own = rowOf(row);
      return unlessNothing(own && of(own));
    },
    isDetail: true,
  });
  const hasExtras = stage.standings.some(({ scratch, total }) => scratch !== total);
  // While some have bowled more games than others, a total means little without that number.
  const bowledBy = (row: StageRow | undefined): number =>
    row?.place ? row.games.filter((game) => game !== null).length : 0;
  const isUneven = new Set(stage.standings.map(bowledBy).filter((bowled) => bowled > 0)).size > 1;
  return [
    { heading: "Games", cell: (row) => (isUneven ? unlessNothing(bowledBy(rowOf(row))) : "") },
    figure("Carried", ({ carried }) => carried),
    ...games,
    figure("Scratch", ({ scratch }) => (hasExtras ? scratch : 0)),
    figure("Hdcp", ({ handicap }) => handicap),
    figure("Bonus", ({ bonus }) => bonus),
  ];
}

/** What each entry has in the game that it is bowling, where that is known. */
type Now = (id: number) => Cell;

const nowColumn = (now: Now | undefined): Filled<{ readonly id: number }>[] =>
  now ? [{ heading: "Now", cell: ({ id }) => now(id) }] : [];

/** A stage that is decided by pins, a row for each of its standings. */
export function stageTable(stage: Pick<StageResult, "standings">, now?: Now): Table {
  const lastAbove = stage.standings.findLastIndex(({ goesOn }) => goesOn);
  const table = tableOf<StageRow>(stage.standings, [
    { heading: "Place", cell: ({ place }) => place ?? "" },
    { heading: "Entry", cell: ({ entry, withdrawn }) => (withdrawn ? `${entry} (withdrew)` : entry), align: "left" },
    ...pinColumns<StageRow>(stage, (row) => row),
    { heading: "W-L", cell: ({ won, lost }) => (won + lost > 0 ? `${won}-${lost}` : "") },
    { heading: "Total", cell: ({ total, why }) => (total > 0 ? { text: total, why } : "") },
    { heading: "Behind", cell: ({ behind }) => behind ?? "" },
    ...nowColumn(now),
  ]);
  return { ...table, lineAfter: lastAbove < stage.standings.length - 1 ? lastAbove : undefined };
}

/** Pins of different stages cannot be compared, so each stage has a column of its own. */
function stageColumn({ name, standings }: StageResult): Filled<Standing> {
  const rows = new Map(standings.map((row) => [row.id, row]));
  return {
    heading: name,
    cell({ id }) {
      const row = rows.get(id);
      return row?.total ? { text: row.total, why: row.why } : "";
    },
  };
}

const TOTAL: Filled<Standing> = {
  heading: "Total",
  cell: ({ place, total, why }) => (place === null && total === 0 ? "" : { text: total, why }),
};

/** Final places with their prizes. An event that is one stage of qualifying shows its games too. */
export function placesTable(
  { stages }: Pick<EventResult, "stages">,
  standings: readonly Standing[],
  currency: Currency,
  now?: Now,
): Table {
  const [only] = stages.length === 1 && stages[0]?.kind === "qualifying" ? stages : [];
  const rows = new Map(only?.standings.map((row) => [row.id, row]));
  return tableOf<Standing>(standings, [
    ...PLACE_AND_NAME,
    ...(only ? pinColumns<Standing>(only, ({ id }) => rows.get(id)) : []),
    ...(stages.length > 1 ? stages.map(stageColumn) : [TOTAL]),
    { heading: "Prize", cell: ({ prize }) => (prize ? { amount: prize, currency } : "") },
    ...nowColumn(now),
  ]);
}

export function payoutTable(payouts: readonly Payout[], currency: Currency): Table {
  return tableOf<Payout>(payouts, [
    { heading: "To", cell: ({ name }) => name, align: "left" },
    { heading: "For", cell: ({ why }) => why.join("; "), align: "left" },
    { heading: "Amount", cell: ({ total }) => ({ amount: total, currency }) },
  ]);
}

export function balanceTable(
  pots: readonly { readonly name: string; readonly balance: Balance; readonly decided?: boolean }[],
  currency: Currency,
  heading = "Event",
): Table {
  const parts = ["taken", "prizes", "refunds", "kept", "rounding"] as const;
  const holdsPrizes = pots.some(({ decided, balance }) => decided === false && balance.kept > 0);
  return {
    columns: columnsOf(
      words(heading),
      "Taken",
      "Prizes",
      "Refunds",
      holdsPrizes ? "Kept or still to win" : "Kept",
      "Rounding",
    ),
    rows: pots.map(({ name, balance }) => [name, ...parts.map((part) => ({ amount: balance[part], currency }))]),
  };
}

export function handicapInWords({ base, percent, maxHandicap }: TournamentRules): string {
  if (base === null) return "Scratch";
  return `Handicap ${percent}% of ${base}${maxHandicap === null ? "" : `, at most ${maxHandicap}`}`;
}

/** Every event and division, and the money if there is any. */
export function sheetSections({ events, payouts, balance }: TournamentResults, currency: Currency): Section[] {
  const sections: Section[] = events.flatMap((event) => [
    { title: event.name, tables: [placesTable(event, event.standings, currency)] },
    ...event.divisions.map(({ name, standings }) => ({
      title: `${event.name}: ${name}`,
      tables: [placesTable(event, standings, currency)],
    })),
  ]);
  if (payouts.length > 0) sections.push({ title: "Payouts", tables: [payoutTable(payouts, currency)] });
  if (balance.taken > 0)
    sections.push({ title: "Balance", tables: [balanceTable([...events, { name: "In all", balance }], currency)] });
  return sections;
}
