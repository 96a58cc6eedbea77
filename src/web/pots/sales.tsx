import { Fragment, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Competition } from "../../protocol/schemas/house.ts";
import { messageOf } from "../app/errors.ts";
import { write } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";
import { potsIn } from "./owner.ts";

interface Failure {
  readonly cell: string;
  readonly text: string;
}

export interface Sales {
  /** Each stays until its cell is saved or it is dismissed. */
  readonly failures: readonly Failure[];
  sell(bowler: { bowlerId: number; name: string }, pot: { id: number; name: string }, count: string): Promise<void>;
  dismiss(cell: string): void;
}

/** Sales go in the order in which they were typed. The page holds this, so that a failure outlasts a change of tab. */
export function useSales(owner: Competition, night: number): Sales {
  const [failures, setFailures] = useState<readonly Failure[]>([]);
  const saving = useRef(Promise.resolve());
  const dismiss = (cell: string): void => setFailures((old) => old.filter((failure) => failure.cell !== cell));

  const sell: Sales["sell"] = ({ bowlerId, name }, pot, count) => {
    const cell = `${bowlerId} ${pot.id}`;
    saving.current = saving.current.then(async () => {
      dismiss(cell);
      try {
        if (!/^\d{0,4}$/.test(count.trim())) throw new Error(`“${count}” is not a number of entries.`);
        await write((api) =>
          potsIn(api, owner).sell(owner.id, night, [{ bowlerId, pot: pot.id, count: Number(count) }]),
        );
      } catch (error) {
        const text = `Not saved for ${name} in ${pot.name}: ${messageOf(error)}`;
        setFailures((old) => [{ cell, text }, ...old]);
      }
    });
    return saving.current;
  };
  return { failures, sell, dismiss };
}

export function FailedSales({ failures, dismiss }: Sales): JSX.Element | null {
  if (failures.length === 0) return null;
  return (
    <div class="sales-refusals">
      {failures.map(({ cell, text }) => (
        <Fragment key={cell}>
          <Refusal error={text} />
          <button type="button" onClick={() => dismiss(cell)}>
            OK
          </button>
        </Fragment>
      ))}
    </div>
  );
}
