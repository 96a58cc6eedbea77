import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasHandicap } from "../../../league/rules.ts";
import { inHalves, parseScore, SCORE_SPELLINGS } from "../../../league/score-text.ts";
import type { Client, LeagueWeek } from "../../../protocol/index.ts";
import type { TypedScores } from "../../../protocol/schemas/league/leagues.ts";
import type { ScoresPreview } from "../../../protocol/schemas/league/seasons.ts";
import { NameField } from "../../entry/name-field.tsx";
import { useDraft } from "../../ui/draft.ts";
import { Checkbox, DateField } from "../../ui/fields.tsx";
import { FormDialog } from "../../ui/form.tsx";
import { Grid, GridCell } from "../../ui/grid.tsx";
import { NOT_YET } from "../../ui/mutation.ts";
import { lineupIn, teamWithId, typedFor } from "../lookups.ts";
import type { DialogProps } from "../tab.ts";
import { NearName } from "../teams/near-name.tsx";
import {
  hasSeveralDays,
  isAdded,
  isLeftVacant,
  linesFrom,
  type Row,
  rowsFor,
  substituteFor,
  withDays,
  withLanesOf,
} from "./grid-rows.ts";
import { cellsOfTotals, TotalRows, totalsFrom } from "./team-totals.tsx";

interface Props extends DialogProps {
  readonly week: LeagueWeek;
  readonly team: number;
}

/** One team's night, typed without the mouse. Enter and the arrows move on, and Enter in the last cell saves. */
export function ScoreGrid({ league, week, team, onClose }: Props): JSX.Element {
  const { name } = teamWithId(league, team);
  const over = typedFor(week, team);
  const current = rowsFor(league, week, team);
  const width = current[0]?.cells.length ?? 0;
  // The rows also show the lanes' scores, which may change freely. Only another secretary's typing is a conflict.
  const draft = useDraft({
    key: `scores ${week.week} ${team}`,
    title: `Scores of ${name}, week ${week.week}`,
    stored: {
      night: { over: over?.lines, rows: null as readonly Row[] | null },
      bowledOn: current.find((row) => row.bowledOn)?.bowledOn ?? over?.bowledOn ?? "",
      hasOwnDays: hasSeveralDays(current),
      hasTotals: over?.totals !== undefined,
      totals: cellsOfTotals(over?.totals, width),
    },
    etag: week.etag,
  });
  const { night, bowledOn, hasOwnDays, hasTotals, totals } = draft.values;
  const rows = night.rows ? withLanesOf(current, night.rows) : current;
  const setRows = (rows: readonly Row[]): void => draft.change({ night: { ...night, rows } });
  const change = (index: number, change: Partial<Row>): void =>
    setRows(rows.map((row, place) => (place === index ? { ...row, ...change } : row)));

  // A substitute's name is typed next, in the row under the one whose button was pressed.
  const subbedRow = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const shown = [...(subbedRow.current?.parentElement?.querySelectorAll(".score-row") ?? [])];
    shown[shown.indexOf(subbedRow.current as HTMLElement) + 1]?.querySelector("input")?.focus();
    subbedRow.current = null;
  }, [rows.length]);

  const [previewed, setPreviewed] = useState<{ typed: string } & ScoresPreview>();
  const typed = JSON.stringify([rows, bowledOn, hasOwnDays, hasTotals && totals]);
  const warning = previewed?.typed === typed ? previewed : undefined;

  function typedScores(): TypedScores {
    const lines = linesFrom(rows);
    const ofTeam = hasTotals ? { totals: totalsFrom(totals) } : {};
    if (hasOwnDays) return { bowledOn: null, lines: withDays(lines, rows), ...ofTeam };
    const day = bowledOn || null;
    // The house keeps the days of lines that it has, unless it is told each.
    const isMadeOne = hasSeveralDays(current);
    return { bowledOn: day, lines: isMadeOne ? lines.map((line) => ({ bowledOn: day, ...line })) : lines, ...ofTeam };
  }

  async function save(api: Client): Promise<unknown> {
    const scores = typedScores();
    const isOutOfTurn = league.weeks.some((other) => other.week > week.week && other.begun);
    if (isOutOfTurn && !warning) {
      const { results } = await api.seasons.previewScores(league.id, week.week, team, scores);
      if (results.length > 0) {
        setPreviewed({ typed, results });
        return NOT_YET;
      }
    }
    return api.leagues.typeScores(league.id, week.week, team, scores);
  }

  const showsHandicap = hasHandicap(league.rules);
  const handicapOf = ({ bowler }: Row): number | null | undefined =>
    lineupIn(week, team).find((line) => line.bowler === bowler)?.handicap;
  return (
    <FormDialog
      title={`${name}, week ${week.week}`}
      submit={warning ? "Save, and change those results" : "Save the scores"}
      draft={draft}
      onSubmit={save}
      onClose={onClose}
    >
      <Grid enter="across">
        <div class="score-row headings" aria-hidden="true">
          <span />
          {Array.from({ length: width }, (_, game) => (
            <b key={game}>Game {game + 1}</b>
          ))}
          {showsHandicap && <span class="handicap">Hcp</span>}
          <span />
        </div>
        {rows.map((row, index) => (
          <Fragment key={index}>
            <div class="score-row">
              <NameField
                label={`Slot ${row.slot}`}
                value={row.bowler}
                placeholder={isAdded(row) ? "Substitute's name" : "Vacant"}
                onChange={(bowler) => change(index, { bowler })}
              />
              {row.cells.map((cell, game) => (
                <GridCell
                  key={game}
                  column={game}
                  class="score-cell"
                  label={`${row.bowler || `Slot ${row.slot}`}, game ${game + 1}`}
                  invalid={parseScore(cell) === undefined}
                  first={index === 0 && game === 0}
                  value={cell}
                  placeholder={row.fromLanes[game] || (isLeftVacant(rows, row, game) ? "V" : "")}
                  onChange={(text) => change(index, { cells: row.cells.with(game, text) })}
                />
              ))}
              {showsHandicap && <span class="handicap">{handicapOf(row)}</span>}
              <button
                type="button"
                class="quiet"
                aria-label={`Add a substitute in slot ${row.slot}`}
                onClick={({ currentTarget }) => {
                  subbedRow.current = currentTarget.parentElement;
                  setRows(rows.toSpliced(index + 1, 0, substituteFor(row)));
                }}
              >
                + Sub
              </button>
            </div>
            <NearName league={league} name={row.bowler} onPick={(bowler) => change(index, { bowler })} />
          </Fragment>
        ))}
        {hasTotals && (
          <TotalRows cells={totals} hasHandicap={showsHandicap} onChange={draft.field("totals").onChange} />
        )}
      </Grid>
      <p class="muted">
        Write {SCORE_SPELLINGS}. For a substitute, press + Sub beside the bowler who is replaced. A grey score is from
        the lanes or is a vacancy, and counts unless you type over it.
      </p>
      <Checkbox label="Only the team's totals are known" {...draft.field("hasTotals")} />
      {hasTotals && (
        <p class="muted">
          A total stands until every bowler has a score in its game.
          {showsHandicap && " An empty handicap is that of the lineup."}
        </p>
      )}
      <Checkbox label="They bowled on different days" {...draft.field("hasOwnDays")} />
      {hasOwnDays ? (
        <OwnDays rows={rows} onChange={(index, day) => change(index, { bowledOn: day })} />
      ) : (
        <DateField label="Bowled on, for a pre-bowl or a make-up" {...draft.field("bowledOn")} />
      )}
      {warning && <LaterResults results={warning.results} />}
    </FormDialog>
  );
}

interface OwnDaysProps {
  readonly rows: readonly Row[];
  onChange(row: number, day: string): void;
}

function OwnDays({ rows, onChange }: OwnDaysProps): JSX.Element {
  return (
    <>
      <div class="fields">
        {rows.map(
          ({ bowler, bowledOn }, row) =>
            bowler.trim() && (
              <DateField
                key={row}
                label={`${bowler} bowled on`}
                value={bowledOn}
                onChange={(day) => onChange(row, day)}
              />
            ),
        )}
      </div>
      <p class="muted">Leave it empty for whoever bowled on the night.</p>
    </>
  );
}

/** Scores move the averages, and so the handicaps of the nights that came after them. */
export function LaterResults({ results }: ScoresPreview): JSX.Element {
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
