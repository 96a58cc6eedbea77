import "./calculator.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BowlingError, type Game, NOTATIONS, RULES, type Sheet, scoreSheet } from "../../bowling/index.ts";
import { Page } from "../app/page.tsx";
import { ALL_RULES, RulesSelect } from "../app/rules-select.tsx";
import { Paper } from "../sheet/paper.tsx";
import { Frames } from "../sheet/sheet.tsx";
import { goTo } from "../ui/address.ts";
import { Select } from "../ui/choices.tsx";
import { TextField } from "../ui/fields.tsx";
import { examplesFor, NOTATION_NAMES, notationOf, tryToRead } from "./reading.ts";

/** Safari refuses a page that changes its address at every key. */
const ADDRESS_DELAY_MS = 300;

export function Calculator(): JSX.Element {
  const asked = new URLSearchParams(location.search);
  const [text, setText] = useState(asked.get("game") ?? "");
  const [rules, setRules] = useState(RULES.find((name) => name === asked.get("rules")) ?? "tenpin");
  const [notation, setNotation] = useState(NOTATIONS.find((name) => name === asked.get("notation")));
  useEffect(() => {
    const query = { game: text || undefined, rules: rules === "tenpin" ? undefined : rules, notation };
    const timer = setTimeout(() => goTo(query, "replace"), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [text, rules, notation]);

  const game = tryToRead(text, { rules, notation });
  const examples = Object.entries(examplesFor(rules)).filter(([name]) => !notation || name === notation);
  return (
    <Page title="Calculator" subtitle="Type or paste a game, however it is written.">
      <div class="card stack">
        <TextField
          label="Game"
          class="game-text"
          placeholder={examples[0]?.[1]}
          autocapitalize="characters"
          spellcheck={false}
          value={text}
          onChange={setText}
        />
        <div class="fields">
          <RulesSelect value={rules} among={ALL_RULES} onChange={setRules} />
          <Select
            label="Notation"
            value={notation}
            options={[[undefined, "Detect it"], ...NOTATIONS.map((name) => [name, name] as const)]}
            onChange={(chosen) => setNotation(chosen)}
          />
        </div>
        <div class="actions small">
          <span class="muted">Try</span>
          {examples.map(([name, example]) => (
            <button key={name} type="button" class="example" onClick={() => setText(example)}>
              {example}
            </button>
          ))}
        </div>
      </div>
      <div role="status">
        {game instanceof BowlingError ? (
          <Fault error={game} text={text} />
        ) : (
          text.trim() && (
            <>
              <h2>{verdict(scoreSheet(game))}</h2>
              <p class="muted">Read as {NOTATION_NAMES[notation ?? notationOf(text, game)]}.</p>
            </>
          )
        )}
      </div>
      {!(game instanceof BowlingError) && <BareSheet game={game} />}
    </Page>
  );
}

function BareSheet({ game }: { readonly game: Game }): JSX.Element {
  const { frames, next } = scoreSheet(game);
  return (
    <Paper>
      <li class="line bare">
        <Frames rules={game.rules} frames={frames} current={next?.frame} />
      </li>
    </Paper>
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
