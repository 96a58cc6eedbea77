import type { JSX } from "preact";
import { MAX_VISIT_GAMES, MAX_VISIT_MINUTES } from "../../protocol/limits.ts";
import type { VisitLength } from "../../protocol/schemas/desk.ts";
import { NumberField } from "./number-field.tsx";

type Kind = keyof VisitLength;

const USUAL: Readonly<Record<Kind, VisitLength>> = {
  open: { open: true },
  games: { games: 2 },
  minutes: { minutes: 60 },
};

interface Props {
  readonly value: VisitLength;
  onChange(length: VisitLength): void;
}

/** How long a party stays. The number is asked for only if there is one. */
export function VisitField({ value, onChange }: Props): JSX.Element {
  const kind = Object.keys(value)[0] as Kind;
  return (
    <>
      <label>
        Visit
        <select value={kind} onChange={(event) => onChange(USUAL[event.currentTarget.value as Kind])}>
          <option value="open">Open</option>
          <option value="games">By the game</option>
          <option value="minutes">By the minute</option>
        </select>
      </label>
      {kind !== "open" && (
        <NumberField
          key={kind}
          label={kind === "games" ? "Games" : "Minutes"}
          value={value[kind]}
          min={1}
          max={kind === "games" ? MAX_VISIT_GAMES : MAX_VISIT_MINUTES}
          required
          onInput={(count) => onChange({ [kind]: count ?? undefined })}
        />
      )}
    </>
  );
}
