import type { JSX } from "preact";
import { MAX_VISIT_GAMES, MAX_VISIT_MINUTES } from "../../protocol/limits.ts";
import type { VisitLength } from "../../protocol/schemas/desk.ts";
import { optionsOf, Select } from "../ui/choices.tsx";
import { NumberField } from "../ui/fields.tsx";

type Kind = keyof VisitLength;

const USUAL: Readonly<Record<Kind, VisitLength>> = {
  open: { open: true },
  games: { games: 2 },
  minutes: { minutes: 60 },
};

const NAMES = { open: "Open", games: "By the game", minutes: "By the minute" };

interface Props {
  readonly value: VisitLength;
  onChange(length: VisitLength): void;
}

/** How long a party stays. The number is asked for only if there is one. */
export function VisitField({ value, onChange }: Props): JSX.Element {
  const kind = Object.keys(value)[0] as Kind;
  return (
    <>
      <Select label="Visit" value={kind} options={optionsOf(NAMES)} onChange={(kind) => onChange(USUAL[kind])} />
      {kind !== "open" && (
        <NumberField
          key={kind}
          label={kind === "games" ? "Games" : "Minutes"}
          value={value[kind] || null}
          min={1}
          max={kind === "games" ? MAX_VISIT_GAMES : MAX_VISIT_MINUTES}
          required
          onChange={(count) => onChange({ [kind]: count ?? 0 })}
        />
      )}
    </>
  );
}
