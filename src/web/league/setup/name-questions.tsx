import type { JSX } from "preact";
import type { Start } from "../../../league/index.ts";
import { type DoubtfulName, doubtfulNames } from "../../../league/near-names.ts";
import type { Team } from "../../../protocol/schemas/league/leagues.ts";

/** For each doubtful name that has been settled, the name that it stands for. That is itself for somebody new. */
export type Answers = ReadonlyMap<string, string>;

interface Props {
  /** With the answers so far put in. */
  readonly start?: Start | null | undefined;
  readonly teams: readonly Team[];
  readonly answers: Answers;
  onChange(answers: Answers): void;
}

function openQuestions({ start, teams, answers }: Omit<Props, "onChange">): DoubtfulName[] {
  const names = start?.bowlers?.map(({ name }) => name) ?? [];
  const members = teams.flatMap(({ roster }) => roster.filter((name) => name !== null));
  return doubtfulNames(names, members).filter(({ name }) => !answers.has(name));
}

export function checkAnswered(asked: Omit<Props, "onChange">): void {
  const [open] = openQuestions(asked);
  if (open) throw new Error(`Say first who ${open.name} is.`);
}

/** The house would ask again about a name that is to stay as it is. */
export const confirming = (answers: Answers): { readonly confirm?: true } =>
  [...answers].some(([name, meant]) => name === meant) ? { confirm: true } : {};

/** Asks who is meant by each name that is on no roster, and is like one that is. */
export function NameQuestions(props: Props): JSX.Element {
  const { answers, onChange } = props;
  const choice = (label: string, name: string, meant: string): JSX.Element => (
    <button key={meant} type="button" onClick={() => onChange(new Map(answers).set(name, meant))}>
      {label}
    </button>
  );
  const forget = (name: string): void => onChange(new Map([...answers].filter(([other]) => other !== name)));
  return (
    <>
      {openQuestions(props).map(({ name, candidates }) => (
        <section key={name} class="caution stack tight" aria-label={`Who is ${name}?`}>
          <p>
            <b>{name}</b> is on no roster. Whose figures are these?
          </p>
          <div class="actions">
            {candidates.map((candidate) => choice(candidate, name, candidate))}
            {choice("A substitute's", name, name)}
          </div>
        </section>
      ))}
      {Array.from(answers, ([name, meant]) => (
        <p key={name}>
          {name} is {meant === name ? "a substitute" : meant}.{" "}
          <button type="button" class="quiet" aria-label={`Change who ${name} is`} onClick={() => forget(name)}>
            Change
          </button>
        </p>
      ))}
    </>
  );
}
