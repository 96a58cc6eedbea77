import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Line } from "../../league/index.ts";
import { formatScore, parseScore, SCORE_SPELLINGS } from "../../league/score-text.ts";
import type { League, LeagueWeek } from "../../protocol/index.ts";
import { Dialog, Form } from "../app/dialog.tsx";
import { api } from "../app/session.ts";
import { NameField } from "../entry/name-field.tsx";
import { resultOfTeam, rosterIn, teamWithId, typedFor } from "./lookups.ts";
import { unlessChanged } from "./tab.ts";

interface Row {
  readonly bowler: string;
  /** The bowler that the row came with. */
  readonly listed: string;
  readonly slot: number;
  readonly cells: readonly string[];
  /** What the lanes have for each game, which stands where the cell is empty. */
  readonly fromLanes: readonly string[];
}

interface Props {
  readonly league: League;
  readonly week: LeagueWeek;
  readonly team: number;
  onClose(): void;
}

function rowsFor({ league, week, team }: Props): Row[] {
  const roster = rosterIn(week, team);
  const counted = resultOfTeam(week, team)?.lines ?? [];
  const typedLines = typedFor(week, team)?.lines ?? [];
  const lines: readonly Line[] =
    [counted, typedLines].find(({ length }) => length > 0) ??
    roster.map((bowler, index) => ({ bowler, slot: index + 1, games: [] }));
  const length = Math.max(league.gamesPerNight, ...week.typed.map((night) => night.lines[0]?.games.length ?? 0));
  return lines.map(({ bowler, slot, games }) => {
    const typed = typedLines.find((line) => line.bowler === bowler && line.slot === slot)?.games ?? [];
    const cells = Array.from({ length }, (_, game) => formatScore(typed[game] ?? null));
    const fromLanes = cells.map((cell, game) => (cell ? "" : formatScore(games[game] ?? null)));
    return { bowler: bowler ?? "", listed: bowler ?? "", slot, cells, fromLanes };
  });
}

/** A row that is given to another bowler takes the lanes' scores with it. */
function lineFrom({ bowler: given, listed, slot, cells, fromLanes }: Row): Line {
  const bowler = given.trim();
  const isReassigned = bowler !== "" && bowler !== listed;
  const games = cells.map((cell, game) => {
    const score = parseScore(cell || (isReassigned && fromLanes[game] !== "V" && fromLanes[game]) || "");
    if (score === undefined)
      throw new Error(`${bowler || `Slot ${slot}`}, game ${game + 1}: write ${SCORE_SPELLINGS}.`);
    return score;
  });
  if (isReassigned && games.every((score) => score === null)) throw new Error(`${bowler} has no score yet.`);
  return { bowler: bowler || null, slot, games };
}

/** One team's night, typed without the mouse. Enter and the arrows move on, and Enter in the last cell saves. */
export function ScoreGrid(props: Props): JSX.Element {
  const { league, week, team, onClose } = props;
  const [seen] = useState(typedFor(week, team));
  const [rows, setRows] = useState(() => rowsFor(props));
  const [bowledOn, setBowledOn] = useState(seen?.bowledOn ?? null);
  const change = (index: number, change: Partial<Row>): void =>
    setRows((before) => before.map((row, place) => (place === index ? { ...row, ...change } : row)));

  async function save(): Promise<void> {
    const lines = rows.map(lineFrom).filter(({ games }) => games.some((score) => score !== null));
    await api().leagues.typeScores(
      league.id,
      week.week,
      team,
      { bowledOn, lines },
      unlessChanged(seen, typedFor(week, team), week.etag),
    );
    onClose();
  }

  function step(from: HTMLInputElement, by: number): boolean {
    const cells = [...(from.form?.querySelectorAll<HTMLInputElement>(".score-cell") ?? [])];
    const cell = cells[cells.indexOf(from) + by];
    cell?.focus();
    cell?.select();
    return cell !== undefined;
  }
  const width = rows[0]?.cells.length ?? 0;
  const STEPS: Readonly<Record<string, number>> = { Enter: 1, ArrowDown: width, ArrowUp: -width };

  function onKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const by = STEPS[event.key];
    if (by && step(event.currentTarget, by)) event.preventDefault();
  }

  return (
    <Dialog title={`${teamWithId(league, team).name}, week ${week.week}`} onClose={onClose}>
      <Form submit="Save the scores" onSubmit={save}>
        {rows.map((row, index) => (
          <div key={index} class="score-row">
            <NameField
              label={`Slot ${row.slot}`}
              value={row.bowler}
              placeholder="Vacant"
              onInput={(bowler) => change(index, { bowler })}
            />
            {row.cells.map((cell, game) => (
              <input
                key={game}
                class="score-cell"
                aria-label={`${row.bowler || `Slot ${row.slot}`}, game ${game + 1}`}
                aria-invalid={parseScore(cell) === undefined}
                data-first={(index === 0 && game === 0) || undefined}
                autocomplete="off"
                value={cell}
                placeholder={row.fromLanes[game] || (row.bowler || row.fromLanes.length === 0 ? "" : "V")}
                onKeyDown={onKey}
                onInput={({ currentTarget }) => change(index, { cells: row.cells.with(game, currentTarget.value) })}
              />
            ))}
            <button
              type="button"
              class="quiet"
              aria-label={`Add a substitute in slot ${row.slot}`}
              onClick={() =>
                setRows(
                  rows.toSpliced(index + 1, 0, {
                    ...row,
                    bowler: "",
                    listed: "",
                    cells: row.cells.map(() => ""),
                    fromLanes: [],
                  }),
                )
              }
            >
              + Sub
            </button>
          </div>
        ))}
        <p class="muted">
          Write {SCORE_SPELLINGS}. A grey score is from the lanes, and stands unless you type over it.
        </p>
        <label>
          Bowled on, for a pre-bowl or a make-up
          <input
            type="date"
            value={bowledOn ?? ""}
            onInput={(event) => setBowledOn(event.currentTarget.value || null)}
          />
        </label>
      </Form>
    </Dialog>
  );
}
