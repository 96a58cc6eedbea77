import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { nearName } from "../../../league/near-names.ts";
import type { League } from "../../../protocol/index.ts";

interface Props {
  readonly league: League;
  readonly name: string;
  onPick(name: string): void;
}

/** Warns of a name that is new to the league, and a slip away from one that it knows. */
export function NearName({ league: { bowlers }, name, onPick }: Props): JSX.Element | null {
  const near = useMemo(
    () =>
      nearName(
        name,
        bowlers.map((bowler) => bowler.name),
      ),
    [name, bowlers],
  );
  if (near === undefined) return null;
  return (
    <p class="caution" role="status">
      {name.trim()} is new to the league, which has {near}.{" "}
      <button type="button" class="quiet" onClick={() => onPick(near)}>
        Use {near}
      </button>
    </p>
  );
}
