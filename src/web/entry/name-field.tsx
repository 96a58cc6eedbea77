import type { JSX } from "preact";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import { fullNameOf } from "../../protocol/names.ts";
import { useQuery } from "../data/cache.ts";
import { bowlersLikeQuery } from "../data/queries.ts";
import type { InputProps } from "../ui/fields.tsx";
import { TextField } from "../ui/fields.tsx";
import { meantBy } from "./names.tsx";

/** A name, completed from the house's bowlers. */
export function NameField({ label, ...props }: InputProps<string>): JSX.Element {
  const { value: bowlers = [] } = useQuery(bowlersLikeQuery(props.value));
  const isKnown = meantBy(props.value, bowlers).length === 1;
  return (
    <TextField
      label={isKnown ? `${label} · known bowler` : label}
      maxLength={MAX_NAME_LENGTH}
      suggestions={bowlers.slice(0, 12).map(fullNameOf)}
      {...props}
    />
  );
}
