import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client, Game, Player, PlayerChange } from "../../protocol/index.ts";
import { acceptGame } from "../data/live.ts";
import { ForecastSwitch } from "../forecast/switch.tsx";
import { isOwned, takesSubstitutes } from "../sheet/games.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { AttendanceForm } from "./attendance.tsx";
import { TwiceWarning } from "./names.tsx";
import { PlayerForm } from "./player-form.tsx";

export interface Props {
  readonly game: Game;
  /** The console's lane. There, somebody who is added once the game is over joins the next. */
  readonly lane?: number;
  onClose(): void;
}

/** Adds, skips, renames and removes the players of a game, and lets them leave. */
export function Lineup({ game, lane, onClose }: Props): JSX.Element {
  const [editing, setEditing] = useState<Player | "new">();
  const [removing, setRemoving] = useState(false);
  const edit = takesSubstitutes(game) ? "Absent or sub" : isOwned(game) ? "Absent or late" : "Edit";
  const done = (changed: Game): void => {
    acceptGame(changed);
    setEditing(undefined);
    setRemoving(false);
  };

  if (editing === "new") {
    const isForNext = lane !== undefined && game.status !== "playing";
    const add = async ({ games, lanes }: Client, player: PlayerChange): Promise<void> => {
      const joined = isForNext ? await lanes.next(lane, { ifMatch: game.etag }) : game;
      done(await games.addPlayer(joined.id, player));
    };
    return (
      <Dialog key="new" title="Add a bowler" onClose={onClose}>
        {isForNext && <p class="muted">This game is over, so adding somebody starts the next one.</p>}
        <PlayerForm game={game} submit="Add" onSubmit={add} />
      </Dialog>
    );
  }
  if (editing && isOwned(game)) {
    return (
      <Dialog key="attendance" title={editing.name} onClose={onClose}>
        <AttendanceForm game={game} player={editing} onDone={done} />
      </Dialog>
    );
  }
  if (editing && removing) {
    return (
      <Dialog key="remove" title={`Remove ${editing.name}?`} onClose={onClose}>
        <p>Their line and all its balls are taken off the sheet.</p>
        <Form
          submit="Remove, with their balls"
          danger
          onSubmit={({ games }) => games.removePlayer(game.id, editing.id).then(done)}
        />
        <button type="button" onClick={() => setRemoving(false)}>
          Keep {editing.name}
        </button>
      </Dialog>
    );
  }
  if (editing) {
    return (
      <Dialog key="edit" title={editing.name} onClose={onClose}>
        <PlayerForm
          game={game}
          player={game.players.find(({ id }) => id === editing.id) ?? editing}
          submit="Save"
          onSubmit={({ games }, change) => games.changePlayer(game.id, editing.id, change).then(done)}
        />
        {!editing.left && (
          <Form
            submit={`${editing.name} has left`}
            onSubmit={({ games }) => games.leave(game.id, editing.id).then(done)}
          >
            <p class="muted">Somebody who leaves keeps what they have scored, and is not in the next game.</p>
          </Form>
        )}
        <button type="button" onClick={() => setRemoving(true)}>
          Remove from the game…
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title="Lineup" onClose={onClose}>
      {game.players.map((player) => {
        const { id, name, skipped, left, baker } = player;
        const verb = left ? "Bring back" : skipped ? "Resume" : "Skip";
        const toggle = ({ games }: Client): Promise<Game> =>
          left ? games.rejoin(game.id, id) : games.changePlayer(game.id, id, { skipped: !skipped });
        return (
          <div key={id} class="lineup-row">
            <span class="name">
              <b>{name}</b> {baker?.join(", ")}
            </span>
            <ActionButton label={verb} spoken={`${verb} ${name}`} onPress={(api) => toggle(api).then(acceptGame)} />
            <button type="button" aria-label={`${edit} ${name}`} onClick={() => setEditing(player)}>
              {edit}
            </button>
          </div>
        );
      })}
      {!isOwned(game) && <TwiceWarning names={game.players.flatMap(({ name, baker }) => baker ?? name)} />}
      <ForecastSwitch game={game} />
      {!isOwned(game) && (
        <button type="button" class="primary" onClick={() => setEditing("new")}>
          Add a bowler
        </button>
      )}
    </Dialog>
  );
}
