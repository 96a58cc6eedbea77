import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_WEEKS } from "../../../league/rules.ts";
import type { League } from "../../../protocol/index.ts";
import type { LeagueFiles, NextSeason, StartPreview } from "../../../protocol/schemas/league-files.ts";
import { api, useHouse } from "../../app/session.ts";
import { counted } from "../../app/words.ts";
import { useQuery } from "../../data/cache.ts";
import { NumberField } from "../../entry/number-field.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { useMutation } from "../../ui/mutation.ts";
import { Loading, Refusal } from "../../ui/notice.tsx";
import type { TabProps } from "../tab.ts";
import { Warnings } from "../warnings.tsx";
import { WeeksField } from "./rule-fields.tsx";
import { keyOfStart, StartField, type StartSource, startBytes } from "./start-field.tsx";

/** How a season comes in from another program, goes back out, and is followed by the next. */
export function StartAndFinish({ league, onChange }: TabProps): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const isDesk = useHouse().value?.role === "desk";
  const close = (): void => {
    setEditing(false);
    onChange();
  };
  return (
    <div class="teams">
      <section class="card stack">
        <h2>Starting figures</h2>
        <p>{league.start ? `Carried in: ${inWords(league.start)}.` : "None are carried in from another program."}</p>
        <button type="button" onClick={() => setEditing(true)}>
          {league.start ? "Change the starting figures" : "Enter starting figures"}
        </button>
      </section>
      <Downloads league={league} />
      <section class="card stack">
        <h2>Next season</h2>
        <p class="muted">A new league with these rules, teams and rosters. Final averages become entering averages.</p>
        {isDesk ? <NextSeasonForm league={league} /> : <p>Ask the desk to make it.</p>}
      </section>
      {isEditing && <StartDialog league={league} onClose={close} />}
    </div>
  );
}

function inWords({ week, bowlers = [], teams = [] }: NonNullable<League["start"]>): string {
  return `${counted(bowlers.length, "bowler")} and ${counted(teams.length, "team")}${week ? `, after week ${week}` : ""}`;
}

function StartDialog({ league, onClose }: { readonly league: League; onClose(): void }): JSX.Element {
  const { value, error } = useQuery({ key: ["start", league.id], read: () => api().leagues.files(league.id) });
  return (
    <Dialog title="Starting figures" onClose={onClose}>
      {value ? <StartForm league={league} typed={value.start ?? ""} onClose={onClose} /> : <Loading error={error} />}
    </Dialog>
  );
}

function StartForm({
  league,
  typed,
  onClose,
}: {
  readonly league: League;
  readonly typed: string;
  onClose(): void;
}): JSX.Element {
  const [source, setSource] = useState<StartSource>(typed);
  const [week, setWeek] = useState(league.start?.week ?? null);
  async function read(): Promise<StartPreview | null> {
    const bytes = await startBytes(source);
    return bytes ? api().leagues.readStart(league.id, bytes) : null;
  }
  const preview = useQuery({ key: ["start", league.id, keyOfStart(source)], read });

  async function save(): Promise<void> {
    const start = (await read())?.start;
    await api().leagues.enterStart(league.id, start ? { ...start, week: week ?? start.week } : {});
    onClose();
  }
  return (
    <Form submit="Save" onSubmit={save}>
      <StartField typed={typed} onChange={setSource} />
      <NumberField label="They stand after week" value={week} max={league.weeks.length} onInput={setWeek} />
      <p class="muted">
        The weeks up to that one lose their matches, since they were bowled elsewhere. If you lower it, the weeks that
        come free are paired again.
      </p>
      {preview.value && <p>Read: {inWords({ ...preview.value.start, week: undefined })}.</p>}
      <Warnings warnings={preview.error ? [preview.error] : preview.value?.warnings} />
    </Form>
  );
}

function Downloads({ league }: { readonly league: League }): JSX.Element {
  const action = useMutation();
  async function download(part: keyof LeagueFiles, ending: string): Promise<void> {
    const text = (await api().leagues.files(league.id))[part] ?? "";
    // Without a byte order mark, Excel misreads accented names.
    const url = URL.createObjectURL(new Blob([ending === "csv" ? "\ufeff" : "", text]));
    Object.assign(document.createElement("a"), { href: url, download: `${league.name} ${part}.${ending}` }).click();
    URL.revokeObjectURL(url);
  }
  const button = (label: string, part: keyof LeagueFiles, ending: string): JSX.Element => (
    <button type="button" onClick={() => action.run(() => download(part, ending))}>
      {label}
    </button>
  );
  return (
    <section class="card stack">
      <h2>Take it with you</h2>
      <p class="muted">Together these files give the same sheet, in an import or with no server at all.</p>
      {button("Download the scores", "scores", "csv")}
      {button("Download the rules", "rules", "json")}
      {league.start && button("Download the starting figures", "start", "csv")}
      <Refusal error={action.error} />
    </section>
  );
}

function NextSeasonForm({ league }: { readonly league: League }): JSX.Element {
  const [next, setNext] = useState<NextSeason>({ name: "", weeks: league.weeks.length });
  async function create(): Promise<void> {
    const { id } = await api().leagues.nextSeason(league.id, next);
    location.assign(`/leagues/${id}/secretary`);
  }
  return (
    <Form submit="Create the next season" onSubmit={create}>
      <label>
        Its name
        <input required value={next.name} onInput={(event) => setNext({ ...next, name: event.currentTarget.value })} />
      </label>
      <div class="fields">
        <label>
          Date of week 1
          <input
            type="date"
            onInput={(event) => setNext({ ...next, startDate: event.currentTarget.value || undefined })}
          />
        </label>
        <NumberField
          label="Weeks in the season"
          value={next.weeks}
          min={1}
          max={MAX_WEEKS}
          onInput={(weeks) => setNext({ ...next, weeks: weeks ?? undefined })}
        />
      </div>
      <WeeksField
        label="Position rounds"
        value={[]}
        onInput={(positionRounds) => setNext({ ...next, positionRounds })}
      />
    </Form>
  );
}
