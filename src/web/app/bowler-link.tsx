import type { JSX } from "preact";

/** A name, which leads to the bowler's page unless it is a guest's. */
export function BowlerLink({
  id,
  name,
}: {
  readonly id: number | null | undefined;
  readonly name: string;
}): JSX.Element {
  return id ? <a href={`/bowlers/${id}`}>{name}</a> : <span>{name}</span>;
}
