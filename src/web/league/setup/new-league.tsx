import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueRules } from "../../../league/index.ts";
import { MAX_GAMES, MAX_SLOTS } from "../../../league/league.ts";
import { DEFAULT_RULES, MAX_WEEKS } from "../../../league/rules.ts";
import { MAX_TEAMS } from "../../../league/schedule/schedule.ts";
import type { Client, LeaguePreview, NewLeague } from "../../../protocol/index.ts";
import { type LaneTime, LaneTimeFields } from "../../app/lane-time.tsx";
import { useHouse, useUsualRules } from "../../app/session.ts";
import { WithLanes } from "../../app/with-lanes.tsx";
import { useQuery } from "../../data/cache.ts";
import { useDraft } from "../../ui/draft.ts";
import { DateField, NumberField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { useTablePicks } from "../../upload/table-pickers.tsx";
import { NOBODY, type TeamDraft, TeamFields, teamFrom } from "../teams/team-fields.tsx";
import { Warnings } from "../warnings.tsx";
import { Import, type ImportFiles, keyOf, previewOf, type RulesFile } from "./import.tsx";
import { FromLastSheet, type LastSheet, lineupSizeOf, teamsOn } from "./last-sheet.tsx";
import { checkAnswered, confirming, NameQuestions } from "./name-questions.tsx";
import { RuleFields, WeeksField } from "./rule-fields.tsx";
import { useStartFields } from "./start-field.tsx";

const BLANK = {
  name: "",
  weeks: 30,
  startDate: "",
  laneTime: { time: null, minutes: null } as LaneTime,
  positionRounds: [] as number[],
  rules: { ...DEFAULT_RULES, base: 220, percent: 90 } as LeagueRules,
  shape: { teams: 4, size: 4, gamesPerNight: 3, firstLane: 1 },
  typedTeams: {} as Readonly<Record<number, TeamDraft>>,
  typedStart: "",
  lastSheet: null as LastSheet | null,
  importedFirstLane: null as number | null,
};

function lanesLacking({ teams, firstLane = 1, otherRosters = [] }: Omit<NewLeague, "name">, lanes: number): string[] {
  const haveLeft = otherRosters.filter(({ roster, toWeek }) => roster === null && toWeek === undefined);
  const lastLane = firstLane + 2 * Math.ceil((teams.length - haveLeft.length) / 2) - 1;
  if (lanes === 0 || lastLane <= lanes) return [];
  const need = `This league needs lanes ${firstLane} to ${lastLane}, and the house has ${lanes}.`;
  return [`${need} Matches beyond those can be typed in, but cannot be opened on their lanes.`];
}

/** Makes a league from its teams, or from the spreadsheet of a season under way. */
export function NewLeagueForm({ importing }: { readonly importing: boolean }): JSX.Element {
  const blank = { ...BLANK, rules: { ...BLANK.rules, discipline: useUsualRules() } };
  const draft = useDraft({ key: importing ? "import" : "new", title: "A new league", blank });
  const { name, weeks, startDate, laneTime, positionRounds, rules, shape, typedTeams, lastSheet, importedFirstLane } =
    draft.values;
  const [files, setFiles] = useState<ImportFiles>({});
  const [start, startFields] = useStartFields(draft.field("typedStart"));
  const table = useTablePicks(files.scores, { hasDates: true });
  const readFiles = (): Promise<LeaguePreview | null> => previewOf(files, table, start, rules);
  const preview = useQuery({
    key: ["preview", keyOf(files), table.query, start.key, rules],
    isSettled: true,
    read: readFiles,
  });
  const lanes = useHouse().value?.lanes;

  function takeRules(read: RulesFile): void {
    draft.change({ rules: { ...DEFAULT_RULES, ...read.rules }, weeks: read.facts.dates?.length || weeks });
    setFiles((chosen) => ({ ...chosen, facts: read.facts }));
  }

  function takeSheet(sheet: LastSheet | null): void {
    const listed = sheet ? teamsOn(sheet) : [];
    const size = Math.min(lineupSizeOf(listed) ?? shape.size, MAX_SLOTS);
    const filledIn = sheet && { shape: { ...shape, teams: listed.length, size }, typedTeams: { ...listed } };
    draft.change({ lastSheet: sheet, ...filledIn });
  }

  const teams = Array.from({ length: shape.teams }, (_, index): TeamDraft => {
    const { name = `Team ${index + 1}`, members = [] } = typedTeams[index] ?? {};
    return { name, members: Array.from({ length: shape.size }, (_, slot) => members[slot] ?? NOBODY) };
  });
  const count = (label: string, name: keyof typeof shape, min: number, max: number): JSX.Element => (
    <NumberField
      label={label}
      value={shape[name]}
      min={min}
      max={max}
      required
      onChange={(value) => value && value <= max && draft.change({ shape: { ...shape, [name]: value } })}
    />
  );

  /** Those beyond the lineup are not shown, and stay. */
  function changeTeam(index: number, { name, members }: TeamDraft): void {
    const beyond = typedTeams[index]?.members.slice(members.length) ?? [];
    draft.change({ typedTeams: { ...typedTeams, [index]: { name, members: [...members, ...beyond] } } });
  }

  function typedLeague(): Omit<NewLeague, "name"> {
    const { gamesPerNight, firstLane } = shape;
    const rosters = teams.map((team, index): TeamDraft => {
      const reserves = lastSheet ? (typedTeams[index]?.members.slice(shape.size) ?? []) : [];
      return { ...team, members: [...team.members, ...reserves.filter(({ name }) => name.trim())] };
    });
    const bowlers = rosters.flatMap(({ members }) => members.filter(({ name }) => name.trim()));
    const carried = lastSheet && { start: lastSheet.start, lineupSize: shape.size };
    return { gamesPerNight, firstLane, teams: rosters.map(teamFrom), bowlers, weeks, ...carried };
  }

  const placed = (league: LeaguePreview["league"]): LeaguePreview["league"] => ({
    ...league,
    firstLane: importedFirstLane ?? league.firstLane,
  });

  /** The files are read once more, so that what is stored is never an older preview. */
  async function importedLeague(): Promise<Omit<NewLeague, "name">> {
    const latest = await readFiles();
    if (!latest) throw new Error("Choose a spreadsheet that can be read first.");
    checkAnswered({ ...latest.league, answers: start.answers });
    return placed(latest.league);
  }

  async function create(api: Client): Promise<void> {
    const league = importing ? await importedLeague() : typedLeague();
    const basics = { name, weeks: Math.max(weeks, league.weeks), rules, ...laneTime, ...(startDate && { startDate }) };
    const whole = { ...league, ...basics, ...(positionRounds.length > 0 && { positionRounds }) };
    const { id } = await api.leagues.create(whole, confirming(start.answers));
    location.assign(`/leagues/${id}/secretary`);
  }

  const planned = importing ? preview.value && placed(preview.value.league) : typedLeague();
  const laneWarnings = <Warnings warnings={planned && lanes ? lanesLacking(planned, lanes) : []} />;

  return (
    <Form submit={importing ? "Import the league" : "Create the league"} draft={draft} onSubmit={create}>
      <div class="card stack">
        <div class="fields">
          <TextField label="Name" required {...draft.field("name")} />
          <NumberField
            label="Weeks in the season"
            value={weeks}
            min={1}
            max={MAX_WEEKS}
            required
            onChange={(typed) => draft.change({ weeks: typed ?? weeks })}
          />
          <DateField label="Date of week 1" {...draft.field("startDate")} />
          <WithLanes>
            <LaneTimeFields
              {...laneTime}
              onChange={(change) => draft.change({ laneTime: { ...laneTime, ...change } })}
            />
          </WithLanes>
          <WeeksField label="Position rounds" {...draft.field("positionRounds")} />
        </div>
        <RuleFields rules={rules} onChange={(rules) => draft.change({ rules })} />
      </div>
      {!importing && (
        <FromLastSheet sheet={lastSheet} source={start} onChange={takeSheet}>
          {startFields}
        </FromLastSheet>
      )}
      {importing ? (
        <Import
          preview={preview}
          pickers={table.pickers}
          onFiles={(change) => setFiles((chosen) => ({ ...chosen, ...change }))}
          onRules={takeRules}
          startFields={startFields}
        >
          <NumberField
            label="First lane of the weeks to come"
            min={1}
            max={997}
            placeholder="as in the latest week"
            {...draft.field("importedFirstLane")}
          />
          {laneWarnings}
          <NameQuestions
            start={planned?.start}
            teams={planned?.teams ?? []}
            answers={start.answers}
            onChange={start.setAnswers}
          />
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
                onChange={(changed) => changeTeam(index, changed)}
              />
            ))}
          </div>
        </div>
      )}
    </Form>
  );
}
