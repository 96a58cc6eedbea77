import "./calculator.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  BowlingError,
  NOTATIONS,
  type Notation,
  parseGame,
  type ReadOptions,
  type Rules,
  type Sheet,
  scoreSheet,
} from "../../bowling/index.ts";
import { Page } from "../app/page.tsx";
import { RulesSelect } from "../app/rules-select.tsx";
import { Frames } from "../sheet/sheet.tsx";

const EXAMPLES = ["X 7/ 9- X -8 (8)/ F6 X X X81", "X-415390107133238009", "10,7,3,9,0,10"];

function read(text: string, options: ReadOptions): Sheet | BowlingError {
  try {
    return scoreSheet(parseGame(text, options));
  } catch (error) {
    if (error instanceof BowlingError) return error;
    throw error;
  }
}

export function Calculator(): JSX.Element {
  const [text, setText] = useState("");
  const [rules, setRules] = useState<Rules>("tenpin");
  const [notation, setNotation] = useState<Notation>();
  const result = read(text, { rules, notation });
  return (
    <Page title="Calculator" subtitle="Type or paste a game, however it is written.">
      <div class="card stack">
        <label>
          Game
          <input
            class="game-text"
            value={text}
            placeholder="X 7/ 9-"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div class="fields">
          <RulesSelect value={rules} onChange={setRules} />
          <label>
            Notation
            <select
              value={notation ?? ""}
              onChange={(event) => setNotation((event.currentTarget.value as Notation) || undefined)}
            >
              <option value="">Detect it</option>
              {NOTATIONS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        </div>
        <div class="actions small">
          <span class="muted">Try</span>
          {EXAMPLES.map((example) => (
            <button key={example} type="button" onClick={() => setText(example)}>
              {example}
            </button>
          ))}
        </div>
      </div>
      <div role="status">
        {result instanceof BowlingError ? (
          <Fault error={result} text={text} />
        ) : (
          text.trim() && <h2>{verdict(result)}</h2>
        )}
      </div>
      {!(result instanceof BowlingError) && (
        <div class="sheet">
          <div class="line bare">
            <Frames rules={rules} frames={result.frames} current={result.next?.frame} />
          </div>
        </div>
      )}
    </Page>
  );
}

function verdict({ total, next, maximum, penalty }: Sheet): string {
  const fouls = penalty > 0 ? `, after ${penalty} off for fouls` : "";
  return next ? `${total} so far${fouls}, and ${maximum} still possible` : `Total ${total}${fouls}`;
}

function Fault({
  error: { message, index },
  text,
}: {
  readonly error: BowlingError;
  readonly text: string;
}): JSX.Element {
  const [character = ""] = text.slice(index);
  return (
    <div class="refusal stack">
      <p>{message}</p>
      {index !== undefined && (
        <p class="game-text">
          {text.slice(0, index)}
          <mark>{character}</mark>
          {text.slice(index + character.length)}
        </p>
      )}
    </div>
  );
}
