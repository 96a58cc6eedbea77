import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../bowling/index.ts";
import type { Client, NewPlayer } from "../../protocol/index.ts";
import { MAX_HANDICAP } from "../../protocol/limits.ts";
import type { VisitLength } from "../../protocol/schemas/desk.ts";
import { RulesSelect } from "../app/rules-select.tsx";
import { useUsualRules } from "../app/session.ts";
import { optionsOf, Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { NumberField, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { NameField } from "./name-field.tsx";
import { isSameName, Remember, TwiceWarning, whoIs } from "./names.tsx";
import { VisitField } from "./visit-field.tsx";

interface Row {
  readonly name: string;
  readonly handicap: number | null;
  readonly team: string;
  readonly remember: boolean;
}

const FORMATS = { singles: "Singles", teams: "Teams", baker: "Baker teams" };
type Format = keyof typeof FORMATS;

interface Party {
  readonly rows: readonly Row[];
  readonly rules: Rules;
  readonly format: Format;
  readonly visit: VisitLength;
}

const EMPTY: Row = { name: "", handicap: null, team: "", remember: false };

export interface Props {
  readonly lane: number;
  /** The desk then says how long it stays. Otherwise a party that has the lane keeps its visit. */
  readonly isNewParty?: boolean;
  /** What the party on the lane has been bowling. By default, the house's usual rules. */
  readonly rulesSoFar?: Rules | undefined;
  onClose(): void;
}

export function OpenLane({ lane, isNewParty, rulesSoFar, onClose }: Props): JSX.Element {
  const usualRules = useUsualRules();
  const draft = useDraft<Party>({
    key: `open lane ${lane}`,
    title: `The party for lane ${lane}`,
    blank: { rows: [EMPTY, EMPTY], rules: rulesSoFar ?? usualRules, format: "singles", visit: { open: true } },
  });
  const { rows, rules, format } = draft.values;
  // What was typed under More before a reload is not hidden from whoever sends it.
  const [showsMore, setShowsMore] = useState(
    rules !== usualRules || format !== "singles" || rows.some(({ handicap, remember }) => handicap || remember),
  );

  /** There is always an empty row at the end, so nobody has to ask for one. */
  function change(index: number, change: Partial<Row>): void {
    const after = rows.map((row, place) => (place === index ? { ...row, ...change } : row));
    draft.change({ rows: after.at(-1)?.name ? [...after, EMPTY] : after });
  }

  async function open(api: Client): Promise<void> {
    const named = withTeamsSpeltAlike(rows.filter(({ name }) => name.trim()));
    const players = format === "baker" ? bakerTeams(named) : await playersFrom(named, format);
    await api.lanes.open(lane, { rules, players, visit: isNewParty ? draft.values.visit : undefined });
  }

  return (
    <FormDialog title={`Open lane ${lane}`} submit="Start the game" draft={draft} onSubmit={open} onClose={onClose}>
      {rows.map((row, index) => (
        <div key={index} class="lineup-row">
          <NameField
            label={`Bowler ${index + 1}`}
            value={row.name}
            first={index === 0}
            required={index === 0}
            onChange={(name) => change(index, { name })}
          />
          {format !== "singles" && (
            <TextField label="Team" value={row.team} onChange={(team) => change(index, { team })} />
          )}
          {showsMore && (
            <NumberField
              label="Handicap"
              value={row.handicap}
              max={MAX_HANDICAP}
              onChange={(handicap) => change(index, { handicap })}
            />
          )}
          {showsMore && format !== "baker" && (
            <Remember name={row.name} value={row.remember} onChange={(remember) => change(index, { remember })} />
          )}
        </div>
      ))}
      {isNewParty && (
        <div class="fields">
          <VisitField {...draft.field("visit")} />
        </div>
      )}
      {!showsMore && (
        <button type="button" class="quiet" onClick={() => setShowsMore(true)}>
          More: handicaps, teams and rules
        </button>
      )}
      {showsMore && (
        <div class="fields">
          <RulesSelect {...draft.field("rules")} />
          <Select label="Format" options={optionsOf(FORMATS)} {...draft.field("format")} />
        </div>
      )}
      {showsMore && format !== "baker" && (
        <p class="muted">Tick Keep to remember a new name, and keep its statistics.</p>
      )}
      <TwiceWarning names={rows.map(({ name }) => name)} />
    </FormDialog>
  );
}

/** Each team keeps the spelling that it first had. */
function withTeamsSpeltAlike(rows: readonly Row[]): Row[] {
  return rows.map((row) => {
    const first = rows.find(({ team }) => isSameName(team, row.team)) ?? row;
    return { ...row, team: first.team.trim() };
  });
}

async function playersFrom(rows: readonly Row[], format: Format): Promise<NewPlayer[]> {
  const players: NewPlayer[] = [];
  for (const { name, handicap, team, remember } of rows)
    players.push({
      ...(await whoIs(name, remember)),
      handicap: handicap ?? 0,
      team: (format === "teams" && team) || null,
    });
  return players;
}

/** A Baker team is one line of the sheet. */
function bakerTeams(rows: readonly Row[]): NewPlayer[] {
  return [...new Set(rows.map(({ team }) => team))].map((name) => {
    const members = rows.filter(({ team }) => team === name);
    return {
      name: name || "Team",
      baker: members.map((member) => member.name.trim()),
      handicap: members.reduce((sum, { handicap }) => sum + (handicap ?? 0), 0),
    };
  });
}
