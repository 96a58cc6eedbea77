import type { JSX } from "preact";
import { MAX_GAMES } from "../../../tournament/limits.ts";
import {
  isKnockOut,
  STAGE_KINDS,
  STAGE_NAMES,
  type Stage,
  type StageKind,
  stagesOf,
  TIEBREAKS,
  type Tiebreak,
} from "../../../tournament/stage-rules.ts";
import { Select } from "../../ui/choices.tsx";
import { Checkbox, NumberField, TextField } from "../../ui/fields.tsx";

const KIND_NAMES: Readonly<Record<StageKind, string>> = {
  ...STAGE_NAMES,
  "round-robin": "Round robin",
  "single-elimination": "Single elimination",
};

type Switch = "baker" | "carry" | "positionRound" | "sharedTitle" | "rollOffGames" | "matchForThird";

const USUAL_CUT = 4;

const usual = (kind: StageKind): Stage => stagesOf([{ kind }], "")[0] as Stage;

interface Props {
  readonly stages: readonly Stage[];
  readonly isForTeams: boolean;
  onInput(stages: readonly Stage[]): void;
}

/** Each stage shows only the rules that its kind and its place allow. */
export function StageFields({ stages, isForTeams, onInput }: Props): JSX.Element {
  const last = stages.at(-1) as Stage;
  const add = (): void =>
    onInput([...stages.with(-1, { ...last, cut: USUAL_CUT, sharedTitle: false }), usual("stepladder")]);
  const dropLast = (): void =>
    onInput(stages.slice(0, -1).map((stage, index) => (index === stages.length - 2 ? { ...stage, cut: null } : stage)));
  return (
    <>
      {stages.map((stage, index) => (
        <OneStage
          key={index}
          stage={stage}
          number={index + 1}
          isLast={stage === last}
          isForTeams={isForTeams}
          onInput={(changed) => onInput(stages.with(index, changed))}
        />
      ))}
      <div class="actions">
        {!isKnockOut(last.kind) && (
          <button type="button" onClick={add}>
            Add a stage
          </button>
        )}
        {stages.length > 1 && (
          <button type="button" onClick={dropLast}>
            Remove the last stage
          </button>
        )}
      </div>
    </>
  );
}

interface StageProps {
  readonly stage: Stage;
  readonly number: number;
  readonly isLast: boolean;
  readonly isForTeams: boolean;
  onInput(stage: Stage): void;
}

function OneStage({ stage, number, isLast, isForTeams, onInput }: StageProps): JSX.Element {
  const { kind, cut, ties } = stage;
  const set = (change: Partial<Stage>): void => onInput({ ...stage, ...change });
  const kinds = STAGE_KINDS.filter((own) => isLast || !isKnockOut(own)).map((own) => [own, KIND_NAMES[own]] as const);
  const flag = (name: Switch, label: string): JSX.Element => (
    <Checkbox label={label} value={stage[name]} onChange={(value) => set({ [name]: value })} />
  );
  return (
    <fieldset class="part stack" aria-label={`Stage ${number}`}>
      <div class="fields">
        <Select
          label={`Stage ${number}`}
          value={kind}
          options={kinds}
          onChange={(other) => onInput({ ...usual(other), cut, ties })}
        />
        <TextField label="Its name" value={stage.name} required onChange={(name) => set({ name })} />
        <NumberField
          label={kind === "qualifying" ? "Games" : "Games a match"}
          value={stage.games}
          min={1}
          max={MAX_GAMES}
          required
          onChange={(games) => set({ games: games ?? 1 })}
        />
        {!isLast && (
          <NumberField label="How many go on" value={cut} min={2} required onChange={(cut) => set({ cut })} />
        )}
        {kind === "round-robin" && (
          <NumberField label="Bonus for a win" value={stage.bonus} onChange={(bonus) => set({ bonus: bonus ?? 0 })} />
        )}
        {[...ties, null].slice(0, TIEBREAKS.length).map((tie, step) => (
          <Select<Tiebreak | null>
            key={step}
            label={step === 0 ? "Ties go by" : "And then by"}
            value={tie}
            options={[
              [null, "a roll-off"],
              ...TIEBREAKS.filter((own) => !ties.slice(0, step).includes(own)).map(
                (own) => [own, `the ${own.replace("-", " ")}`] as const,
              ),
            ]}
            onChange={(chosen) => set({ ties: [...ties.slice(0, step), ...(chosen ? [chosen] : [])] })}
          />
        ))}
      </div>
      {isKnockOut(kind) && (
        <Checkbox
          label="Most games win a match, and not most pins"
          value={stage.bestOf}
          onChange={(bestOf) => set({ bestOf, rollOffGames: false })}
        />
      )}
      {stage.bestOf && flag("rollOffGames", "A tied game is rolled off")}
      {kind === "single-elimination" && flag("matchForThird", "The semi-finals' losers meet for third")}
      {!isKnockOut(kind) && number > 1 && flag("carry", "Pins are carried in from the stage before")}
      {kind === "round-robin" && flag("positionRound", "It ends with a position round")}
      {!isKnockOut(kind) && isLast && flag("sharedTitle", "A tie for first stands")}
      {(isForTeams || stage.baker) && flag("baker", "Baker games")}
    </fieldset>
  );
}
