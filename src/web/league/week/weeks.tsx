import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pairing } from "../../../league/index.ts";
import { inHalves } from "../../../league/score-text.ts";
import type { League, LeagueWeek, WeeklySheet } from "../../../protocol/index.ts";
import { WithLanes } from "../../app/with-lanes.tsx";
import { dayName, joined } from "../../app/words.ts";
import { useQuery } from "../../data/cache.ts";
import { sheetQuery, weekQuery } from "../../data/queries.ts";
import { publicationQuery } from "../../publishing/site-card.tsx";
import { usePinned } from "../../ui/address.ts";
import { Select } from "../../ui/choices.tsx";
import { FormDialog } from "../../ui/form.tsx";
import type { Work } from "../../ui/mutation.ts";
import { useMutation } from "../../ui/mutation.ts";
import { Loading, Refusal } from "../../ui/notice.tsx";
import { Postpone } from "../calendar.tsx";
import { matchOfTeam, resultOfTeam, teamWithId, typedFor } from "../lookups.ts";
import type { TabProps } from "../tab.ts";
import { MakeUpWarning } from "./make-up-warning.tsx";
import { Reschedule } from "./reschedule.tsx";
import { ScoreGrid } from "./score-grid.tsx";
import { WeekSteps } from "./week-steps.tsx";

/**
 * The week that the secretary most likely wants: the latest until its results are in, which a bye need never be, and
 * then until it is published or the next night has come. A night without a date is not known to have come.
 */
function currentWeek({ sheet, latestWeek, next }: WeeklySheet, isPublished: boolean): number {
  const isOver = sheet.matches.every(({ complete, teams }) => complete || teams.length === 1);
  const hasCome = next?.date ? Date.now() >= new Date(`${next.date}T00:00`).getTime() : false;
  return next && isOver && (isPublished || hasCome || sheet.matches.length === 0) ? next.week : Math.max(1, latestWeek);
}

export function Weeks(props: TabProps): JSX.Element {
  const { value: latest, error } = useQuery(sheetQuery(props.league.id));
  const publication = useQuery(publicationQuery({ kind: "league", id: props.league.id }));
  if (!latest || !(publication.value || publication.error)) return <Loading error={error} />;
  return <Week {...props} first={currentWeek(latest, publication.value?.isCurrent === true)} />;
}

/** It stays on the week that it first showed, also when that week's last result comes in. */
function Week({ league, first }: TabProps & { readonly first: number }): JSX.Element {
  const [number, setNumber] = usePinned(
    "week",
    league.weeks.map(({ week }) => week),
    first,
  );
  const { value: week, error } = useQuery(weekQuery(league.id, number));
  const [editing, setEditing] = useState<number | "schedule" | "postpone" | "unlock">();
  const action = useMutation(number);
  if (!week) return <Loading error={error} />;

  // Until the chosen week has come, a press would act on the one before it.
  const isOnItsWay = week.week !== number;
  const run = (work: Work) => () => action.run(work);
  const close = (): void => setEditing(undefined);
  const setLocked =
    (locked: boolean): Work =>
    (api) =>
      api.leagues.changeWeek(league.id, week.week, { locked });
  return (
    <>
      <div class="card actions">
        <Select
          label="Week"
          hideLabel
          value={number}
          options={league.weeks.map(({ week, date, pairings }) => [
            week,
            joined(`Week ${week}`, date && dayName(date), !pairings && "position round"),
          ])}
          onChange={setNumber}
        />
        <WithLanes>
          <button
            type="button"
            class="primary"
            disabled={isOnItsWay}
            onClick={run((api) => api.leagues.openNight(league.id, week.week))}
          >
            Open the lanes
          </button>
        </WithLanes>
        {hasIdleMatch(week) && (
          <button
            type="button"
            disabled={isOnItsWay}
            onClick={run((api) => api.leagues.clearLanes(league.id, week.week))}
          >
            Undo the opening
          </button>
        )}
        <button type="button" disabled={isOnItsWay} onClick={() => setEditing("schedule")}>
          Reschedule
        </button>
        <button type="button" disabled={isOnItsWay} onClick={() => setEditing("postpone")}>
          Postpone
        </button>
        <button
          type="button"
          disabled={isOnItsWay}
          aria-pressed={week.locked}
          onClick={week.locked ? () => setEditing("unlock") : run(setLocked(true))}
        >
          {week.locked ? "Handicaps locked" : "Lock handicaps"}
        </button>
      </div>
      <Refusal error={action.error} />
      {!isOnItsWay && <WeekSteps key={week.id} league={league} week={week} onType={setEditing} />}
      {!isOnItsWay && <MakeUpWarning league={league} week={week} />}
      {isOnItsWay && <Loading error={error} />}
      <div class="teams">
        {!isOnItsWay &&
          week.pairings.map((pairing) => (
            <MatchCard
              key={pairing.lane}
              league={league}
              week={week}
              pairing={pairing}
              onType={setEditing}
              onOpen={run((api) => api.leagues.openNight(league.id, week.week, { team: pairing.teams[0] }))}
            />
          ))}
      </div>
      {editing === "unlock" && (
        <FormDialog
          title={`Unlock week ${week.week}?`}
          submit="Unlock the week"
          danger
          onSubmit={setLocked(false)}
          onClose={close}
        >
          <p>
            The week is scored again with the rules and averages as they now stand, so its handicaps, points and winners
            may change. Locking it again does not bring the old ones back.
          </p>
        </FormDialog>
      )}
      {editing === "postpone" && <Postpone league={league} week={week.week} onClose={close} />}
      {editing === "schedule" && <Reschedule league={league} week={week} onClose={close} />}
      {typeof editing === "number" && <ScoreGrid league={league} week={week} team={editing} onClose={close} />}
    </>
  );
}

const hasIdleMatch = ({ games }: LeagueWeek): boolean =>
  games.some(({ team }) => !games.some((game) => game.team === team && game.begun));

/** The days of a team's pre-bowls and make-ups, with the names of those who did not bowl with the rest. */
function daysInWords(night: LeagueWeek["typed"][number] | undefined): string[] {
  const own = night?.lines.filter(({ bowledOn }) => bowledOn !== undefined) ?? [];
  const ofBowlers = own.map(
    ({ bowler, bowledOn }) => `${bowler ?? "Vacant"} ${bowledOn ? dayName(bowledOn) : "on the night"}`,
  );
  return night?.bowledOn ? [`bowled ${dayName(night.bowledOn)}`, ...ofBowlers] : ofBowlers;
}

const pointsInWords = (points: number): string => `${inHalves(points)} ${points === 1 ? "point" : "points"}`;

interface MatchProps {
  readonly league: League;
  readonly week: LeagueWeek;
  readonly pairing: Pairing;
  onType(team: number): void;
  onOpen(): void;
}

function MatchCard({ league, week, pairing, onType, onOpen }: MatchProps): JSX.Element {
  const { lane, teams } = pairing;
  const isComplete = teams.some((team) => matchOfTeam(week, team)?.complete);
  return (
    <section class="card stack small">
      <h2>{joined(`Lanes ${lane}-${lane + 1}`, teams.length === 1 && "Bye")}</h2>
      {teams.map((team) => {
        const { name } = teamWithId(league, team);
        const result = resultOfTeam(week, team);
        return (
          <div key={team} class="lineup-row">
            <div class="stack tight">
              <b class="name">{name}</b>
              <span class="muted">
                {joined(
                  result?.games.filter((total) => total !== null).join(", "),
                  result?.why.length ? pointsInWords(result.points) : "No points yet",
                  ...daysInWords(typedFor(week, team)),
                )}
              </span>
            </div>
            <button type="button" aria-label={`Type scores for ${name}`} onClick={() => onType(team)}>
              Type scores
            </button>
          </div>
        );
      })}
      <div class="actions">
        {week.games
          .filter(({ team }) => team === teams[0])
          .map(({ number, gameId }) => (
            <a key={gameId} class="button" href={`/watch/${gameId}`}>
              Game {number}
            </a>
          ))}
        {!isComplete && (
          <WithLanes>
            <button type="button" class="quiet" onClick={onOpen}>
              Open this match only
            </button>
          </WithLanes>
        )}
      </div>
    </section>
  );
}
