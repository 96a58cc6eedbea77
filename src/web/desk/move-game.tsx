import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pairOf } from "../../bowling/pairs.ts";
import type { Game } from "../../protocol/index.ts";
import type { LaneUse } from "../../protocol/schemas/desk.ts";
import { joined, laneNames } from "../app/words.ts";
import { useFloor } from "../data/floor.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Loading, Refusal } from "../ui/notice.tsx";

/** A lane, or a pair for a game that needs one. */
interface Destination {
  readonly lanes: readonly [number, ...number[]];
  readonly betweenGames: boolean;
  /** Its party has no limit, so the server knows of nothing that it would lose. */
  readonly hasOpenVisit: boolean;
  readonly heldFor: string | undefined;
}

function destinationsOf(game: Game, floor: readonly LaneUse[]): Destination[] {
  const destinations: Destination[] = [];
  for (const { lane } of floor) {
    const lanes: Destination["lanes"] = game.lanes.length > 1 ? pairOf(lane) : [lane];
    const uses = floor.filter((use) => lanes.includes(use.lane));
    const isThere = game.onLane && game.lanes.includes(lane);
    if (lanes[0] !== lane || uses.length < lanes.length || isThere) continue;
    if (uses.some(({ state, outOfOrder }) => state === "playing" || outOfOrder)) continue;
    const betweenGames = uses.some(({ state }) => state === "between-games");
    const hasOpenVisit = uses.some(({ visit }) => visit && !visit.games && !visit.endsAt);
    destinations.push({
      lanes,
      betweenGames,
      hasOpenVisit,
      heldFor: uses.find(({ heldFor }) => heldFor)?.heldFor?.name,
    });
  }
  return destinations;
}

export function MoveGame({ game, onClose }: { readonly game: Game; onClose(): void }): JSX.Element {
  const { value, error } = useFloor();
  const [asking, setAsking] = useState<Destination>();
  const action = useMutation();
  const destinations = value && destinationsOf(game, value.lanes);
  const move = ({ lanes }: Destination): void =>
    action.run((client) => client.games.move(game.id, lanes[0]).then(onClose));
  const choose = (to: Destination): void => (to.hasOpenVisit || to.heldFor ? setAsking(to) : move(to));
  return (
    <Dialog title={`Move the game on ${laneNames(game.lanes).toLowerCase()}`} onClose={onClose}>
      {!destinations && <Loading error={error} />}
      {destinations?.length === 0 && <p>Every other lane is in play or out of order.</p>}
      <div class="actions">
        {destinations?.map((to) => (
          <button
            key={to.lanes[0]}
            type="button"
            aria-pressed={to.lanes[0] === asking?.lanes[0]}
            onClick={() => choose(to)}
          >
            {joined(laneNames(to.lanes), to.betweenGames && "between games", to.heldFor && "held")}
          </button>
        ))}
      </div>
      {asking && (
        <div class="stack" role="alert">
          <p>
            {asking.hasOpenVisit && "The party there is between games. Moving this game in ends their visit. "}
            {asking.heldFor && `${asking.heldFor} bowls there today.`}
          </p>
          <button type="button" class="danger" onClick={() => move(asking)}>
            Move to {laneNames(asking.lanes).toLowerCase()} anyway
          </button>
        </div>
      )}
      <Refusal error={action.error} />
    </Dialog>
  );
}
