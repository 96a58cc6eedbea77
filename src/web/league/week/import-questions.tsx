import type { JSX } from "preact";
import type { NameAnswer, NameQuestion, WeekPreview } from "../../../protocol/schemas/this-week.ts";
import { Select } from "../../ui/choices.tsx";
import type { TabProps } from "../tab.ts";

type Subject = Omit<NameAnswer, "is">;

interface Props extends TabProps {
  readonly preview: WeekPreview;
  readonly answers: readonly NameAnswer[];
  onChange(answers: readonly NameAnswer[]): void;
}

const keyOf = ({ ask, name, team }: Subject): string => JSON.stringify([ask, name, team]);

const answerTo = ({ ask, name, team }: Subject, is: string | null): NameAnswer => ({
  ask,
  name,
  ...(team && { team }),
  is,
});

const nameOf = ({ name, team }: Subject): string => (team ? `${name} (${team})` : name);

function questionOf(question: Subject): string {
  if (question.ask === "bowler") return `Who is ${nameOf(question)}?`;
  return question.ask === "team" ? `Which team is “${question.name}”?` : `${question.name}: for which team?`;
}

function answerInWords(answer: NameAnswer): string {
  if (answer.ask === "place") return `${answer.name} counts for ${answer.is}.`;
  return `${nameOf(answer)} is ${answer.is === answer.name ? "new to the league" : answer.is}.`;
}

/** Asks about the names of a file that the league does not know, and lets each answer be changed. */
export function ImportQuestions({ league, preview, answers, onChange }: Props): JSX.Element {
  function give(more: readonly NameAnswer[]): void {
    onChange([...new Map([...answers, ...more].map((given) => [keyOf(given), given])).values()]);
  }
  const answer = (subject: Subject, is: string | null): void => give([answerTo(subject, is)]);
  // A lane system that puts the surname first has every name in doubt the first time.
  const obvious = preview.questions.flatMap((question) => {
    const [only, another] = question.candidates;
    return question.ask === "bowler" && only && !another ? answerTo(question, only) : [];
  });
  const bowlers = league.bowlers.map(({ name }) => name).sort((a, b) => a.localeCompare(b));

  function choicesFor(question: NameQuestion): JSX.Element {
    const { ask, name, candidates } = question;
    const choice = (label: string, is: string): JSX.Element => (
      <button key={is} type="button" onClick={() => answer(question, is)}>
        {label}
      </button>
    );
    const listed = ask === "bowler" ? bowlers : candidates;
    return (
      <div class="actions">
        {ask === "bowler" && [...candidates.map((other) => choice(other, other)), choice("Somebody new", name)]}
        <Select<string | null>
          label={questionOf(question)}
          hideLabel
          value={null}
          options={[
            [null, ask === "bowler" ? "Another bowler…" : "Choose a team…"],
            ...listed.map((other) => [other, other] as const),
          ]}
          onChange={(is) => answer(question, is)}
        />
      </div>
    );
  }
  return (
    <>
      {preview.questions.map((question) => (
        <section key={keyOf(question)} class="caution stack tight" aria-label={questionOf(question)}>
          <b>{questionOf(question)}</b>
          {choicesFor(question)}
        </section>
      ))}
      {obvious.length > 1 && (
        <button type="button" onClick={() => give(obvious)}>
          Take the one suggestion for each of {obvious.length} names
        </button>
      )}
      {preview.settled.length > 0 && (
        <details>
          <summary>Your answers about names</summary>
          {preview.settled.map((settled) => (
            <p key={keyOf(settled)}>
              {answerInWords(settled)}{" "}
              <button
                type="button"
                class="quiet"
                aria-label={`Change ${nameOf(settled)}`}
                onClick={() => answer(settled, null)}
              >
                Change
              </button>
            </p>
          ))}
        </details>
      )}
    </>
  );
}
