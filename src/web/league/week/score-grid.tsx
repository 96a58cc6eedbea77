import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { inHalves, parseScore, SCORE_SPELLINGS } from "../../../league/score-text.ts";
import type { League, LeagueWeek } from "../../../protocol/index.ts";
import type { ScoresPreview } from "../../../protocol/schemas/seasons.ts";
import { api } from "../../app/session.ts";
import { NameField } from "../../entry/name-field.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { teamWithId, typedFor } from "../lookups.ts";
import { unlessChanged } from "../tab.ts";
import { NearName } from "../teams/near-name.tsx";
import { isLeftVacant, linesFrom, type Row, rowsFor, substituteFor } from "./grid-rows.ts";

interface Props {
  readonly league: League;
  readonly week: LeagueWeek;
  readonly team: number;
  onClose(): void;
}

/** One team's night, typed without the mouse. Enter and the arrows move on, and Enter in the last cell saves. */
export function ScoreGrid({ league, week, team, onClose }: Props): JSX.Element {
  const [seen] = useState(typedFor(week, team));
  const [rows, setRows] = useState(() => rowsFor(league, week, team));
  const [bowledOn, setBowledOn] = useState(seen?.bowledOn ?? null);
  const change = (index: number, change: Partial<Row>): void =>
    setRows((before) => before.map((row, place) => (place === index ? { ...row, ...change } : row)));

  const [previewed, setPreviewed] = useState<{ typed: string } & ScoresPreview>();
  const typed = JSON.stringify([rows, bowledOn]);
  const warning = previewed?.typed === typed ? previewed : undefined;

  async function save(): Promise<void> {
    const scores = { bowledOn, lines: linesFrom(rows) };
    const version = unlessChanged(seen, typedFor(week, team), week.etag);
    const isOutOfTurn = league.weeks.some((other) => other.week > week.week && other.begun);
    if (isOutOfTurn && !warning) {
      const { results } = await api().seasons.previewScores(league.id, week.week, team, scores);
      if (results.length > 0) return setPreviewed({ typed, results });
    }
    await api().leagues.typeScores(league.id, week.week, team, scores, version);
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
      <Form submit={warning ? "Save, and change those results" : "Save the scores"} onSubmit={save}>
        <div class="score-row headings" aria-hidden="true">
          <span />
          {Array.from({ length: width }, (_, game) => (
            <b key={game}>Game {game + 1}</b>
          ))}
          <span />
        </div>
        {rows.map((row, index) => (
          <Fragment key={index}>
            <div class="score-row">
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
                  placeholder={row.fromLanes[game] || (isLeftVacant(rows, row, game) ? "V" : "")}
                  onKeyDown={onKey}
                  onInput={({ currentTarget }) => change(index, { cells: row.cells.with(game, currentTarget.value) })}
                />
              ))}
              <button
                type="button"
                class="quiet"
                aria-label={`Add a substitute in slot ${row.slot}`}
                onClick={() => setRows(rows.toSpliced(index + 1, 0, substituteFor(row)))}
              >
                + Sub
              </button>
            </div>
            <NearName league={league} name={row.bowler} onPick={(bowler) => change(index, { bowler })} />
          </Fragment>
        ))}
        <p class="muted">
          Write {SCORE_SPELLINGS}. A grey score is from the lanes or is a vacancy, and stands unless you type over it.
        </p>
        <label>
          Bowled on, for a pre-bowl or a make-up
          <input
            type="date"
            value={bowledOn ?? ""}
            onInput={(event) => setBowledOn(event.currentTarget.value || null)}
          />
        </label>
        {warning && <LaterResults results={warning.results} />}
      </Form>
    </Dialog>
  );
}

/** Scores move the averages, and so the handicaps of the nights that came after them. */
function LaterResults({ results }: ScoresPreview): JSX.Element {
  const movesPoints = ({ before, after }: (typeof results)[number]): boolean => before.points !== after.points;
  const pointsFirst = [...results.filter(movesPoints), ...results.filter((result) => !movesPoints(result))];
  return (
    <div class="caution" role="alert">
      <b>These scores change the handicaps of weeks already bowled.</b> Nothing is saved yet. To keep a week as it was,
      lock its handicaps first.
      <ul class="plan">
        {pointsFirst.map((result) => {
          const { week, team, before, after } = result;
          const points = movesPoints(result)
            ? `${inHalves(before.points)} to ${inHalves(after.points)} points`
            : "the same points";
          return (
            <li key={`${week} ${team}`}>
              Week {week}, {team}: {points}
              {before.pins !== after.pins && `, ${before.pins} to ${after.pins} pins`}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
