import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pairing } from "../../league/index.ts";
import { inHalves } from "../../league/tables.ts";
import type { League, LeagueWeek } from "../../protocol/index.ts";
import { Loading, Refusal } from "../app/notice.tsx";
import { api } from "../app/session.ts";
import { useAction } from "../app/use-action.ts";
import { useLoad } from "../app/use-load.ts";
import { dayName, joined } from "../app/words.ts";
import { Reschedule } from "./reschedule.tsx";
import { ScoreGrid } from "./score-grid.tsx";
import type { TabProps } from "./tab.ts";

/** The week that the secretary most likely wants: the latest, until its results are all in. */
async function currentWeek({ id, weeks }: League): Promise<number> {
  const { sheet, latestWeek } = await api().leagues.sheet(id);
  return Math.min(weeks.length, sheet.matches.every(({ complete }) => complete) ? latestWeek + 1 : latestWeek);
}

export function Weeks({ league, onChange }: TabProps): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  const current = useLoad(() => currentWeek(league), []);
  const number = chosen ?? current.value;
  const { value: week, error } = useLoad(
    async () => (number ? api().leagues.week(league.id, number) : undefined),
    [number, league],
  );
  const [editing, setEditing] = useState<number | "schedule">();
  const action = useAction();
  if (!week) return <Loading error={error ?? current.error} />;

  const { leagues } = api();
  const run = (work: () => Promise<unknown>) => () => action.run(() => work().then(onChange));
  const close = (): void => {
    setEditing(undefined);
    onChange();
  };
  return (
    <>
      <div class="card actions">
        <select
          class="inline"
          aria-label="Week"
          value={number}
          onChange={(event) => setChosen(Number(event.currentTarget.value))}
        >
          {league.weeks.map(({ week, date, pairings }) => (
            <option key={week} value={week}>
              {joined(`Week ${week}`, date && dayName(date), !pairings && "position round")}
            </option>
          ))}
        </select>
        <button type="button" class="primary" onClick={run(() => leagues.openNight(league.id, week.week))}>
          Open the lanes
        </button>
        <button type="button" onClick={() => setEditing("schedule")}>
          Reschedule
        </button>
        <button
          type="button"
          aria-pressed={week.locked}
          onClick={run(() => leagues.changeWeek(league.id, week.week, { locked: !week.locked }))}
        >
          {week.locked ? "Handicaps locked" : "Lock handicaps"}
        </button>
      </div>
      <Refusal error={action.error} />
      <div class="teams">
        {week.pairings.map((pairing) => (
          <MatchCard
            key={pairing.lane}
            league={league}
            week={week}
            pairing={pairing}
            onType={setEditing}
            onOpen={run(() => leagues.openNight(league.id, week.week, { team: pairing.teams[0] }))}
          />
        ))}
      </div>
      {editing === "schedule" && <Reschedule league={league} week={week} onClose={close} />}
      {typeof editing === "number" && <ScoreGrid league={league} week={week} team={editing} onClose={close} />}
    </>
  );
}

interface MatchProps {
  readonly league: League;
  readonly week: LeagueWeek;
  readonly pairing: Pairing;
  onType(team: number): void;
  onOpen(): void;
}

function MatchCard({ league, week, pairing: { lane, teams }, onType, onOpen }: MatchProps): JSX.Element {
  const match = week.results.find((match) => match.teams[0]?.lane === lane);
  return (
    <section class="card stack small">
      <h2>{joined(`Lanes ${lane}-${lane + 1}`, teams.length === 1 && "Bye")}</h2>
      {teams.map((team, side) => {
        const { name } = league.teams[team - 1] ?? {};
        const result = match?.teams[side];
        const bowledOn = week.typed.find((typed) => typed.team === team)?.bowledOn;
        return (
          <div key={team} class="lineup-row">
            <div class="stack tight">
              <b class="name">{name}</b>
              <span class="muted">
                {joined(
                  result?.games.filter((total) => total !== null).join(", "),
                  result?.why.length ? `${inHalves(result.points)} points` : "No points yet",
                  bowledOn && `bowled ${dayName(bowledOn)}`,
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
        {!match?.complete && (
          <button type="button" class="quiet" onClick={onOpen}>
            Open this match only
          </button>
        )}
      </div>
    </section>
  );
}
