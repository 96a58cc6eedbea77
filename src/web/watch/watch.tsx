import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Player } from "../../protocol/index.ts";
import { worksCounter } from "../../protocol/roles.ts";
import { kindOf } from "../app/competitions.ts";
import { Page } from "../app/page.tsx";
import { mayRun, useHouse } from "../app/session.ts";
import { competitionGameName, dayBowled, joined, laneNames, RULE_NAMES, STATUS_NAMES } from "../app/words.ts";
import { Waiting } from "../console/waiting.tsx";
import { useLive } from "../data/live.ts";
import { MoveGame } from "../desk/move-game.tsx";
import { Correction, type Picked } from "../entry/correction.tsx";
import { Lineup } from "../entry/lineup.tsx";
import { CutRaces } from "../forecast/races.tsx";
import { useForecasts } from "../forecast/use-forecasts.ts";
import { Announcer } from "../sheet/announcer.tsx";
import { isForPoints, resultOf } from "../sheet/games.ts";
import { Sheet } from "../sheet/sheet.tsx";
import { TeamTotals } from "../sheet/team-totals.tsx";
import { useCounted } from "../sheet/use-counted.ts";
import { FormDialog } from "../ui/form.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { ChangeDate } from "./change-date.tsx";
import { asCounted, typedNotes } from "./counted.ts";
import { GameHistory } from "./history.tsx";

const nameOf = ({ name, bowlerId }: Player): JSX.Element | string =>
  bowlerId ? <a href={`/bowlers/${bowlerId}`}>{name}</a> : name;

const TITLE = "Score sheet";

const describe = ({ rules, lanes, date, status }: Game): string =>
  joined(STATUS_NAMES[status], RULE_NAMES[rules], laneNames(lanes), dayBowled(date));

/** Any game, live and afterwards. The desk, and its league's secretary, can also mend it here. */
export function Watch({ id }: { readonly id: number }): JSX.Element {
  const scores = useLive({ game: id });
  const game = scores.games.get(id);
  if (game) return <GamePage game={game} live={scores.live} />;
  return (
    <Page title={TITLE} live={scores.live}>
      {game === null ? <Notice text="There is no such game. It may have been deleted." /> : <Loading />}
    </Page>
  );
}

function GamePage({ game, live }: { readonly game: Game; readonly live: boolean | undefined }): JSX.Element {
  const { id, competition } = game;
  const house = useHouse().value;
  const isDesk = worksCounter(house);
  const mayMend = isDesk || (competition !== null && mayRun(house, competition));
  const counted = useCounted(game);
  const [dialog, setDialog] = useState<Picked | "lineup" | "move" | "date" | "delete">();
  const shown = asCounted(game, counted);
  const forecasts = useForecasts(game);
  const notes = counted ? typedNotes(counted) : [];
  const editing = { game, onClose: () => setDialog(undefined) };
  const opener = (name: "lineup" | "move" | "date" | "delete", label: string): JSX.Element => (
    <button type="button" onClick={() => setDialog(name)}>
      {label}
    </button>
  );
  const print = (
    <button type="button" onClick={() => window.print()}>
      Print
    </button>
  );
  return (
    <Page title={TITLE} subtitle={describe(game)} actions={print} live={live}>
      <h2>{game.up.length > 0 ? `Up: ${game.up.map(({ name }) => name).join(" and ")}` : resultOf(shown)}</h2>
      {competition && (counted || !isForPoints(game)) && (
        <a href={kindOf(competition).pageOfRound(competition.id, competition.week)}>
          {competitionGameName(competition)}
        </a>
      )}
      {isDesk && <Waiting game={game} />}
      {notes.map((note) => (
        <p key={note} class="card">
          {note}
        </p>
      ))}
      <TeamTotals game={shown} />
      {forecasts?.bar(shown)}
      <Sheet
        game={shown}
        nameOf={nameOf}
        paceOf={(player) => forecasts?.pace(shown, player)}
        onPick={mayMend ? (player, frame) => setDialog({ player, frame }) : undefined}
      />
      {forecasts?.points(shown)}
      {forecasts?.story(shown)}
      {game.forecasts && competition && kindOf(competition).hasCuts && <CutRaces id={competition.id} />}
      <Announcer game={game} />
      {mayMend && (
        <div class="actions small">
          {opener("lineup", "Lineup")}
          {isDesk && game.status !== "finished" && opener("move", "Move to a lane")}
          {isDesk && opener("date", "Change the date")}
          {isDesk && opener("delete", "Delete")}
          <span class="muted">Tap a frame to correct it.</span>
        </div>
      )}
      {isDesk && <GameHistory game={game} />}
      {dialog === "lineup" && <Lineup {...editing} />}
      {dialog === "move" && <MoveGame game={game} onClose={editing.onClose} />}
      {dialog === "date" && <ChangeDate {...editing} />}
      {typeof dialog === "object" && <Correction {...editing} {...dialog} />}
      {dialog === "delete" && (
        <FormDialog
          title="Delete this game?"
          submit="Move it to the bin"
          danger
          onSubmit={(api) => api.games.delete(id)}
          onClose={editing.onClose}
        >
          <p>
            It goes to the bin with its balls and its history, and stops counting for its bowlers and for any league or
            tournament. The desk can bring it back.
          </p>
        </FormDialog>
      )}
    </Page>
  );
}
