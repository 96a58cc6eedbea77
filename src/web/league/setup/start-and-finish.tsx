import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_WEEKS } from "../../../league/rules.ts";
import type { Client, League } from "../../../protocol/index.ts";
import type { LeagueFiles, StartPreview } from "../../../protocol/schemas/league/files.ts";
import { UTF8_MARK } from "../../../reports/writers/csv.ts";
import { api, useHouse } from "../../app/session.ts";
import { useQuery } from "../../data/cache.ts";
import { subjects } from "../../data/queries.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useDraft } from "../../ui/draft.ts";
import { DateField, NumberField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Loading } from "../../ui/notice.tsx";
import { forPickers } from "../../upload/table-pickers.tsx";
import type { DialogProps, TabProps } from "../tab.ts";
import { Warnings } from "../warnings.tsx";
import { checkAnswered, confirming, NameQuestions } from "./name-questions.tsx";
import { WeeksField } from "./rule-fields.tsx";
import { inWords, useStartFields } from "./start-field.tsx";

/** How a season comes in from another program, goes back out, and is followed by the next. */
export function StartAndFinish({ league }: TabProps): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const isDesk = useHouse().value?.role === "desk";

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
      {isEditing && <StartDialog league={league} onClose={() => setEditing(false)} />}
    </div>
  );
}

function StartDialog({ league, onClose }: DialogProps): JSX.Element {
  const { value, error } = useQuery({
    key: [...subjects.league(league.id), "files"],
    read: () => api().leagues.files(league.id),
  });
  return (
    <Dialog title="Starting figures" onClose={onClose}>
      {value ? <StartForm league={league} typed={value.start ?? ""} onClose={onClose} /> : <Loading error={error} />}
    </Dialog>
  );
}

function StartForm({ league, typed, onClose }: DialogProps & { readonly typed: string }): JSX.Element {
  const stored = { typed, week: league.start?.week ?? null };
  const draft = useDraft({ key: "start", title: "The starting figures", stored, etag: league.etag });
  const [source, fields] = useStartFields(draft.field("typed"));
  const read = (): Promise<StartPreview | null> =>
    source.read((bytes, query) => api().leagues.readStart(league.id, bytes, query));
  const preview = useQuery({ key: ["start", league.id, source.key], isSettled: true, read });

  const asked = { teams: league.teams, answers: source.answers };

  async function save(api: Client): Promise<void> {
    const start = (await read())?.start;
    checkAnswered({ start, ...asked });
    const figures = start ? { ...start, week: draft.values.week ?? start.week } : {};
    await api.leagues.enterStart(league.id, figures, confirming(source.answers));
  }
  return (
    <Form submit="Save" draft={draft} onSubmit={save} onSaved={onClose}>
      {fields}
      <NumberField label="They stand after week" max={league.weeks.length} {...draft.field("week")} />
      <p class="muted">
        The weeks up to that one lose their matches, since they were bowled elsewhere. If you lower it, the weeks that
        come free are paired again.
      </p>
      {preview.value && <p>Read: {inWords({ ...preview.value.start, week: undefined })}.</p>}
      <NameQuestions start={preview.value?.start} {...asked} onChange={source.setAnswers} />
      <Warnings warnings={(preview.error ? [preview.error] : preview.value?.warnings)?.map(forPickers)} />
    </Form>
  );
}

function Downloads({ league }: { readonly league: League }): JSX.Element {
  async function download(part: keyof LeagueFiles, ending: string): Promise<void> {
    const text = (await api().leagues.files(league.id))[part] ?? "";
    // Without a byte order mark, Excel misreads accented names.
    const url = URL.createObjectURL(new Blob([ending === "csv" ? UTF8_MARK : "", text]));
    Object.assign(document.createElement("a"), { href: url, download: `${league.name} ${part}.${ending}` }).click();
    URL.revokeObjectURL(url);
  }
  const button = (label: string, part: keyof LeagueFiles, ending: string): JSX.Element => (
    <ActionButton label={label} onPress={() => download(part, ending)} />
  );
  return (
    <section class="card stack">
      <h2>Take it with you</h2>
      <p class="muted">Together these files give the same sheet, in an import or with no server at all.</p>
      {button("Download the scores", "scores", "csv")}
      {button("Download the rules", "rules", "json")}
      {league.start && button("Download the starting figures", "start", "csv")}
    </section>
  );
}

function NextSeasonForm({ league }: { readonly league: League }): JSX.Element {
  const blank = {
    name: "",
    startDate: "",
    weeks: league.weeks.length as number | null,
    positionRounds: [] as number[],
  };
  const draft = useDraft({ key: "next season", title: "The next season", blank });
  const { name, startDate, weeks } = draft.values;
  async function create(api: Client): Promise<void> {
    const { positionRounds } = draft.changes;
    const next = { name, startDate: startDate || undefined, weeks: weeks ?? undefined, positionRounds };
    const { id } = await api.leagues.nextSeason(league.id, next);
    location.assign(`/leagues/${id}/secretary`);
  }
  return (
    <Form submit="Create the next season" draft={draft} onSubmit={create}>
      <TextField label="Its name" required {...draft.field("name")} />
      <div class="fields">
        <DateField label="Date of week 1" {...draft.field("startDate")} />
        <NumberField label="Weeks in the season" min={1} max={MAX_WEEKS} {...draft.field("weeks")} />
      </div>
      <WeeksField label="Position rounds" {...draft.field("positionRounds")} />
    </Form>
  );
}
