import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import { fullNameOf } from "../../protocol/names.ts";
import { useQuery } from "../data/cache.ts";
import { bowlersLikeQuery } from "../data/queries.ts";
import { meantBy } from "./names.tsx";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly first?: boolean;
  readonly required?: boolean;
  readonly placeholder?: string;
  onInput(name: string): void;
}

/** A name, completed from the house's bowlers. */
export function NameField({ label, value, first, required, placeholder, onInput }: Props): JSX.Element {
  const list = useId();
  const { value: bowlers = [] } = useQuery(bowlersLikeQuery(value));
  const known = meantBy(value, bowlers).length === 1;
  return (
    <label>
      <span>
        {label}
        {known && " · known bowler"}
      </span>
      <input
        list={list}
        value={value}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        required={required}
        placeholder={placeholder}
        data-first={first || undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <datalist id={list}>
        {bowlers.slice(0, 12).map((bowler) => (
          <option key={bowler.id} value={fullNameOf(bowler)} />
        ))}
      </datalist>
    </label>
  );
}
