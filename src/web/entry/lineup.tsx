import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Player, PlayerChange } from "../../protocol/index.ts";
import { MAX_HANDICAP } from "../../protocol/limits.ts";
import { Dialog, Form } from "../app/dialog.tsx";
import { Refusal } from "../app/notice.tsx";
import { api } from "../app/session.ts";
import { useAction } from "../app/use-action.ts";
import { acceptGame } from "../data/live.ts";
import { AttendanceForm } from "./attendance.tsx";
import { bowlerNamed, NameField } from "./name-field.tsx";
import { NumberField } from "./number-field.tsx";

interface Props {
  readonly game: Game;
  onClose(): void;
}

/** Adds, skips, renames and removes the players of a game. */
export function Lineup({ game, onClose }: Props): JSX.Element {
  const [editing, setEditing] = useState<Player | "new">();
  const action = useAction();
  const { games } = api();
  const edit = game.match ? "Absent or sub" : "Edit";
  const done = (changed: Game): void => {
    acceptGame(changed);
    setEditing(undefined);
  };

  if (editing === "new") {
    return (
      <Dialog key="new" title="Add a bowler" onClose={onClose}>
        <PlayerForm game={game} submit="Add" onSubmit={(player) => games.addPlayer(game.id, player).then(done)} />
      </Dialog>
    );
  }
  if (editing && game.match) {
    return (
      <Dialog key="attendance" title={editing.name} onClose={onClose}>
        <AttendanceForm game={game} player={editing} onDone={done} />
      </Dialog>
    );
  }
  if (editing) {
    return (
      <Dialog key="edit" title={editing.name} onClose={onClose}>
        <PlayerForm
          game={game}
          player={editing}
          submit="Save"
          onSubmit={(change) => games.changePlayer(game.id, editing.id, change).then(done)}
        />
        <Form
          submit="Remove, with their balls"
          danger
          onSubmit={() => games.removePlayer(game.id, editing.id).then(done)}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title="Lineup" onClose={onClose}>
      {game.players.map((player) => {
        const { id, name, skipped } = player;
        const verb = skipped ? "Resume" : "Skip";
        return (
          <div key={id} class="lineup-row">
            <b class="name">{name}</b>
            <button
              type="button"
              aria-label={`${verb} ${name}`}
              onClick={() => action.run(() => games.changePlayer(game.id, id, { skipped: !skipped }).then(acceptGame))}
            >
              {verb}
            </button>
            <button type="button" aria-label={`${edit} ${name}`} onClick={() => setEditing(player)}>
              {edit}
            </button>
          </div>
        );
      })}
      <Refusal error={action.error} />
      {!game.match && (
        <button type="button" class="primary" onClick={() => setEditing("new")}>
          Add a bowler
        </button>
      )}
    </Dialog>
  );
}

interface FormProps {
  readonly game: Game;
  readonly player?: Player;
  readonly submit: string;
  onSubmit(change: PlayerChange): Promise<void>;
}

function PlayerForm({ game, player, submit, onSubmit }: FormProps): JSX.Element {
  const [name, setName] = useState(player?.name ?? "");
  const [handicap, setHandicap] = useState(player?.handicap ?? null);
  const [team, setTeam] = useState(player?.team ?? game.teams[0]?.name ?? null);

  /** A known bowler's name puts the game into that bowler's history, and any other name makes a guest. */
  async function send(): Promise<void> {
    const bowler = await bowlerNamed(name);
    const who = !bowler && name === player?.name ? {} : { name: bowler?.name ?? name, bowlerId: bowler?.id ?? null };
    await onSubmit({ ...who, handicap: handicap ?? 0, team });
  }

  return (
    <Form submit={submit} onSubmit={send}>
      <div class="lineup-row">
        <NameField label="Name" value={name} first required onInput={setName} />
        <NumberField label="Handicap" value={handicap} min={-MAX_HANDICAP} max={MAX_HANDICAP} onInput={setHandicap} />
      </div>
      {team !== null && (
        <label>
          Team
          <select value={team} onChange={(event) => setTeam(event.currentTarget.value)}>
            {game.teams.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
    </Form>
  );
}
