import type { JSX } from "preact";
import type { Game, House } from "../../protocol/index.ts";
import type { LaneUse } from "../../protocol/schemas/desk.ts";
import { api } from "../app/session.ts";
import { LaneBill } from "../bills/at-desk.tsx";
import { OpenLane } from "../entry/open-lane.tsx";
import { CloseLane, ExtendVisit, OutOfOrder } from "./lane-dialogs.tsx";
import { MoveGame } from "./move-game.tsx";
import { Pairing } from "./pairing.tsx";

/** A change-over closes the lane, and then opens it for the next party. */
export type Task = "open" | "change-over" | "move" | "close" | "pair" | "extend" | "fault";

interface Props {
  readonly task: Task;
  readonly use: LaneUse;
  /** The game that was on the lane when the task was chosen. */
  readonly game: Game | null;
  readonly house: House;
  onNext(task: Task | undefined): void;
}

/** The dialog for something that the desk does to a lane. */
export function LaneTask({ task, use, game, house, onNext }: Props): JSX.Element | null {
  const { lane } = use;
  const onClose = (): void => onNext(undefined);

  async function openIfClosed(): Promise<void> {
    onClose();
    if ((await api().desk.lane(lane)).visit === null) onNext("open");
  }

  switch (task) {
    case "open":
      return <OpenLane lane={lane} isNewParty onClose={onClose} />;
    case "change-over":
    case "close": {
      const onDone = task === "close" ? onClose : openIfClosed;
      return (
        <LaneBill lane={lane} onClose={onDone}>
          <CloseLane use={use} onClose={onDone} />
        </LaneBill>
      );
    }
    case "move":
      return game && <MoveGame game={game} onClose={onClose} />;
    case "pair":
      return <Pairing lane={lane} house={house} onClose={onClose} />;
    case "extend":
      return <ExtendVisit use={use} onClose={onClose} />;
    case "fault":
      return <OutOfOrder use={use} onClose={onClose} />;
  }
}
