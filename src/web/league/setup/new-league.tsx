import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueRules } from "../../../league/index.ts";
import { MAX_GAMES, MAX_SLOTS } from "../../../league/league.ts";
import { DEFAULT_RULES, MAX_WEEKS } from "../../../league/rules.ts";
import { MAX_TEAMS } from "../../../league/schedule.ts";
import type { LeaguePreview, NewLeague } from "../../../protocol/index.ts";
import type { Mapping } from "../../../protocol/schemas/columns.ts";
import { api, useHouse } from "../../app/session.ts";
import { useQuery } from "../../data/cache.ts";
import { NumberField } from "../../entry/number-field.tsx";
import { Form } from "../../ui/form.tsx";
import { NOBODY, type TeamDraft, TeamFields, teamFrom } from "../teams/team-fields.tsx";
import { Warnings } from "../warnings.tsx";
import { Import, type ImportFiles, keyOf, previewOf, type RulesFile } from "./import.tsx";
import { RuleFields, WeeksField } from "./rule-fields.tsx";

type Basics = Pick<NewLeague, "name" | "weeks" | "startDate" | "positionRounds">;

function lanesLacking({ teams, firstLane = 1, otherRosters = [] }: Omit<NewLeague, "name">, lanes: number): string[] {
  const haveLeft = otherRosters.filter(({ roster, toWeek }) => roster === null && toWeek === undefined);
  const lastLane = firstLane + 2 * Math.ceil((teams.length - haveLeft.length) / 2) - 1;
  if (lastLane <= lanes) return [];
  const need = `This league needs lanes ${firstLane} to ${lastLane}, and the house has ${lanes}.`;
  return [`${need} Matches beyond those can be typed in, but cannot be opened on their lanes.`];
}

/** Makes a league from its teams, or from the spreadsheet of a season under way. */
export function NewLeagueForm({ importing }: { readonly importing: boolean }): JSX.Element {
  const [basics, setBasics] = useState<Basics>({ name: "", weeks: 30 });
  const [rules, setRules] = useState<LeagueRules>({ ...DEFAULT_RULES, base: 220, percent: 90 });
  const [shape, setShape] = useState({ teams: 4, size: 4, gamesPerNight: 3, firstLane: 1 });
  const [drafts, setDrafts] = useState<Readonly<Record<number, TeamDraft>>>({});
  const [files, setFiles] = useState<ImportFiles>({});
  const [importedFirstLane, setImportedFirstLane] = useState<number | null>(null);
  // The fields keep what is typed in them, so a rules file needs new ones.
  const [filesRead, setFilesRead] = useState(0);
  const [found, setFound] = useState<{ file: File | undefined; mapping: Mapping }>();
  const readFiles = (): Promise<LeaguePreview | null> =>
    previewOf(files, rules, (mapping) => setFound({ file: files.scores, mapping }));
  const preview = useQuery({ key: ["preview", keyOf(files), rules], read: readFiles });
  const lanes = useHouse().value?.lanes;

  function takeRules(read: RulesFile): void {
    setRules({ ...DEFAULT_RULES, ...read.rules });
    setBasics({ ...basics, weeks: read.facts.dates?.length || basics.weeks });
    setFiles((chosen) => ({ ...chosen, facts: read.facts }));
    setFilesRead(filesRead + 1);
  }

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

  function typedLeague(): Omit<NewLeague, "name"> {
    const { gamesPerNight, firstLane } = shape;
    const bowlers = teams.flatMap(({ members }) => members.filter(({ name }) => name.trim()));
    return { gamesPerNight, firstLane, teams: teams.map(teamFrom), bowlers, weeks: basics.weeks };
  }

  const placed = (league: LeaguePreview["league"]): LeaguePreview["league"] => ({
    ...league,
    firstLane: importedFirstLane ?? league.firstLane,
  });

  /** The files are read once more, so that what is stored is never an older preview. */
  async function importedLeague(): Promise<Omit<NewLeague, "name">> {
    const latest = await readFiles();
    if (!latest) throw new Error("Choose a spreadsheet that can be read first.");
    return placed(latest.league);
  }

  async function create(): Promise<void> {
    const league = importing ? await importedLeague() : typedLeague();
    const weeks = Math.max(basics.weeks, league.weeks);
    const { id } = await api().leagues.create({ ...league, ...basics, weeks, rules });
    location.assign(`/leagues/${id}/secretary`);
  }

  const planned = importing ? preview.value && placed(preview.value.league) : typedLeague();
  const laneWarnings = <Warnings warnings={planned && lanes ? lanesLacking(planned, lanes) : []} />;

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
            key={filesRead}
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
        <RuleFields key={filesRead} rules={rules} onChange={setRules} />
      </div>
      {importing ? (
        <Import
          preview={preview}
          mapping={found?.file === files.scores ? found?.mapping : undefined}
          choices={files.choices}
          onFiles={(change) => setFiles((chosen) => ({ ...chosen, ...change }))}
          onRules={takeRules}
        >
          <NumberField
            label="First lane of the weeks to come"
            value={importedFirstLane}
            min={1}
            max={997}
            placeholder="as in the latest week"
            onInput={setImportedFirstLane}
          />
          {laneWarnings}
        </Import>
      ) : (
        <div class="card stack">
          <div class="fields">
            {count("Teams", "teams", 2, MAX_TEAMS)}
            {count("Bowlers a team", "size", 1, MAX_SLOTS)}
            {count("Games a night", "gamesPerNight", 1, MAX_GAMES)}
            {count("First lane", "firstLane", 1, 997)}
          </div>
          {laneWarnings}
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
