import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueRules } from "../../league/index.ts";
import { MAX_GAMES, MAX_SLOTS } from "../../league/league.ts";
import { DEFAULT_RULES, MAX_WEEKS } from "../../league/rules.ts";
import { MAX_TEAMS } from "../../league/schedule.ts";
import { sectionsOf } from "../../league/tables.ts";
import type { LeaguePreview, NewLeague } from "../../protocol/index.ts";
import { Form } from "../app/dialog.tsx";
import { Refusal } from "../app/notice.tsx";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { NumberField } from "../entry/number-field.tsx";
import { RuleFields, WeeksField } from "./rule-fields.tsx";
import { Sections } from "./sections.tsx";
import { NOBODY, type TeamDraft, TeamFields, teamFrom } from "./team-fields.tsx";

type Basics = Pick<NewLeague, "name" | "weeks" | "startDate" | "positionRounds">;

/** Makes a league from its teams, or from the spreadsheet of a season under way. */
export function NewLeagueForm({ importing }: { readonly importing: boolean }): JSX.Element {
  const [basics, setBasics] = useState<Basics>({ name: "", weeks: 30 });
  const [rules, setRules] = useState<LeagueRules>({ ...DEFAULT_RULES, base: 220, percent: 90, makeUps: "as-bowled" });
  const [shape, setShape] = useState({ teams: 4, size: 4, gamesPerNight: 3, firstLane: 1 });
  const [drafts, setDrafts] = useState<Readonly<Record<number, TeamDraft>>>({});
  const [file, setFile] = useState<File>();
  const preview = useQuery({
    key: ["preview", file?.name, file?.size, file?.lastModified, rules],
    read: async () => (file ? api().leagues.preview(file, rules) : null),
  });

  const teams = Array.from({ length: shape.teams }, (_, index): TeamDraft => {
    const { name = `Team ${index + 1}`, members = [] } = drafts[index] ?? {};
    return { name, members: Array.from({ length: shape.size }, (_, slot) => members[slot] ?? NOBODY) };
  });
  const count = (label: string, name: keyof typeof shape, min: number, max: number): JSX.Element => (
    <NumberField
      label={label}
      value={shape[name]}
      min={min}
      max={max}
      required
      onInput={(value) => value && value <= max && setShape({ ...shape, [name]: value })}
    />
  );

  async function create(): Promise<void> {
    if (importing && !preview.value) throw new Error("Choose a spreadsheet that can be read first.");
    const { gamesPerNight, firstLane } = shape;
    const typed = {
      gamesPerNight,
      firstLane,
      teams: teams.map(teamFrom),
      bowlers: teams.flatMap(({ members }) => members.filter(({ name }) => name.trim())),
    };
    const { id } = await api().leagues.create({ ...(preview.value?.league ?? typed), ...basics, rules });
    location.assign(`/leagues/${id}/secretary`);
  }

  return (
    <Form submit={importing ? "Import the league" : "Create the league"} onSubmit={create}>
      <div class="card stack">
        <div class="fields">
          <label>
            Name
            <input
              required
              value={basics.name}
              onInput={(event) => setBasics({ ...basics, name: event.currentTarget.value })}
            />
          </label>
          <NumberField
            label="Weeks in the season"
            value={basics.weeks}
            min={1}
            max={MAX_WEEKS}
            required
            onInput={(weeks) => setBasics({ ...basics, weeks: weeks ?? 1 })}
          />
          <label>
            Date of week 1
            <input
              type="date"
              onInput={(event) => setBasics({ ...basics, startDate: event.currentTarget.value || undefined })}
            />
          </label>
          <WeeksField
            label="Position rounds"
            value={[]}
            onInput={(positionRounds) => setBasics({ ...basics, positionRounds })}
          />
        </div>
        <RuleFields rules={rules} onChange={setRules} />
      </div>
      {importing ? (
        <Import preview={preview.value} error={preview.error} onFile={setFile} />
      ) : (
        <div class="card stack">
          <div class="fields">
            {count("Teams", "teams", 2, MAX_TEAMS)}
            {count("Bowlers a team", "size", 1, MAX_SLOTS)}
            {count("Games a night", "gamesPerNight", 1, MAX_GAMES)}
            {count("First lane", "firstLane", 1, 997)}
          </div>
          <div class="teams">
            {teams.map((team, index) => (
              <TeamFields
                key={index}
                label={`Team ${index + 1}`}
                team={team}
                onChange={(changed) => setDrafts({ ...drafts, [index]: changed })}
              />
            ))}
          </div>
        </div>
      )}
    </Form>
  );
}

function Import({
  preview,
  error,
  onFile,
}: {
  readonly preview: LeaguePreview | null | undefined;
  readonly error: string | undefined;
  onFile(file: File | undefined): void;
}): JSX.Element {
  return (
    <>
      <div class="card stack">
        <label>
          Spreadsheet
          <input
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            onChange={(event) => onFile(event.currentTarget.files?.[0])}
          />
        </label>
        <p class="muted">
          CSV or xlsx, with a row for each bowler's night: week, lane, team, bowler, average, game1, game2, game3.
          Nothing is stored until you import it.
        </p>
        <Refusal error={error} />
        {preview?.warnings.map((warning) => (
          <p key={warning} class="banner demo">
            {warning}
          </p>
        ))}
      </div>
      {preview && <Sections sections={sectionsOf(preview.sheet)} />}
    </>
  );
}
