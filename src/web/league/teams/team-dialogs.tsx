import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SLOTS } from "../../../league/league.ts";
import type { Client, League } from "../../../protocol/index.ts";
import { useDraft } from "../../ui/draft.ts";
import { Checkbox, NumberField } from "../../ui/fields.tsx";
import { FormDialog } from "../../ui/form.tsx";
import { teamWithId } from "../lookups.ts";
import { PreviewedDialog } from "../previewed.tsx";
import type { DialogProps } from "../tab.ts";
import { WeekSelect } from "../week-select.tsx";
import { hasNewAverage, isKnown, MemberFields, memberNamed, RosterFields, rosterFrom } from "./roster-fields.tsx";
import { type Member, NOBODY, type TeamDraft } from "./team-fields.tsx";

type TeamProps = DialogProps & { readonly team: number };

export function draftOf(league: League, team: number): TeamDraft {
  const { name, roster } = teamWithId(league, team);
  return { name, members: roster.map((member) => memberNamed(league, member)) };
}

const nextWeekOf = ({ weeks, latestWeek }: League): number | undefined => weeks[latestWeek]?.week;

const newAveragesIn = (league: League, { members }: TeamDraft): Member[] =>
  members.filter((member) => member.name.trim() && hasNewAverage(league, member));

/** A bowler whom the league knows may have bowled off the old average, so the new one holds only from the week. */
function heldFrom(
  league: League,
  members: readonly Member[],
  fromWeek: number | undefined,
): (Member & { fromWeek?: number })[] {
  return members.map(({ isTyped: _, ...member }) =>
    fromWeek && isKnown(league, member) ? { ...member, fromWeek } : member,
  );
}

export function EditTeam({ league, team, onClose }: TeamProps): JSX.Element {
  const stored = draftOf(league, team);
  const draft = useDraft({
    key: `team ${team}`,
    title: `The roster of ${stored.name}`,
    stored: { ...stored, chosenWeek: undefined as number | undefined, isCorrection: false },
    etag: league.etag,
  });
  const { name, members, chosenWeek, isCorrection } = draft.values;
  const week = chosenWeek ?? teamWithId(league, team).rosterChangesFrom ?? undefined;
  const { lineupSize } = league.weeks.find((night) => night.week === week) ?? league;
  const averages = newAveragesIn(league, draft.values);
  const reachesBack = week !== undefined && week > 1 && averages.some((member) => isKnown(league, member));

  async function save(api: Client): Promise<void> {
    const roster = rosterFrom(draft.values, lineupSize);
    const isNewRoster = JSON.stringify(roster) !== JSON.stringify(rosterFrom(stored, lineupSize));
    // Without a week, a new name alone leaves every week's roster as it is.
    const fromWeek = chosenWeek ?? (isNewRoster ? week : undefined);
    const bowlers = heldFrom(league, averages, reachesBack && !isCorrection ? week : undefined);
    await api.leagues.changeTeam(league.id, team, { name, roster, bowlers, fromWeek });
  }
  return (
    <FormDialog title={stored.name} submit="Save" draft={draft} onSubmit={save} onClose={onClose}>
      <RosterFields league={league} team={{ name, members }} lineupSize={lineupSize} onChange={draft.change} />
      <WeekSelect label="This roster holds from" league={league} {...draft.field("chosenWeek")} value={week} />
      {reachesBack && (
        <Checkbox
          label="The old average was wrong: score the earlier weeks again with the new one"
          {...draft.field("isCorrection")}
        />
      )}
      <p class="muted">
        Earlier weeks keep their roster, and games already bowled keep their bowlers. The name holds for the whole
        season.
      </p>
    </FormDialog>
  );
}

/** With `team`, it brings back one that was dropped. */
export function AddTeam({ league, team, onClose }: DialogProps & { readonly team?: number }): JSX.Element {
  const nobody = { name: "", members: Array<Member>(league.lineupSize).fill(NOBODY) };
  const draft = useDraft<TeamDraft & { fromWeek: number | undefined }>({
    key: `add team ${team ?? "new"}`,
    title: "A team to add",
    blank: { ...(team === undefined ? nobody : draftOf(league, team)), fromWeek: nextWeekOf(league) },
  });
  const { name, fromWeek } = draft.values;
  const bowlers = heldFrom(league, newAveragesIn(league, draft.values), fromWeek);
  return (
    <PreviewedDialog
      title="Add a team"
      draft={draft}
      change={{ name, roster: rosterFrom(draft.values, league.lineupSize), bowlers, fromWeek }}
      send={(api, change, options) => api.seasons.addTeam(league.id, change, options)}
      onClose={onClose}
    >
      <RosterFields league={league} team={draft.values} lineupSize={league.lineupSize} onChange={draft.change} />
      <WeekSelect label="It bowls from" league={league} {...draft.field("fromWeek")} />
    </PreviewedDialog>
  );
}

export function DropTeam({ league, team, onClose }: TeamProps): JSX.Element {
  const [fromWeek, setFromWeek] = useState(nextWeekOf(league));
  return (
    <PreviewedDialog
      title={`Drop ${teamWithId(league, team).name}`}
      change={{ fromWeek }}
      send={(api, change, options) => api.seasons.dropTeam(league.id, team, change, options)}
      onClose={onClose}
    >
      <WeekSelect label="It is gone from" league={league} value={fromWeek} onChange={setFromWeek} />
      <p class="muted">Its points and its opponents' stand, and its bowlers are free to join other teams.</p>
    </PreviewedDialog>
  );
}

export function SizeLineup({ league, onClose }: DialogProps): JSX.Element {
  const draft = useDraft({
    key: "lineup",
    title: "The lineup",
    stored: { size: league.lineupSize, chosenWeek: undefined as number | undefined },
    etag: league.etag,
  });
  const { size, chosenWeek: fromWeek = nextWeekOf(league) } = draft.values;
  const save = (api: Client): Promise<unknown> => api.seasons.sizeLineup(league.id, { size, fromWeek });
  return (
    <FormDialog title="The lineup" submit="Save" draft={draft} onSubmit={save} onClose={onClose}>
      <NumberField
        label="Bowlers of a team in each game"
        value={size}
        min={1}
        max={MAX_SLOTS}
        required
        onChange={(typed) => draft.change({ size: typed ?? size })}
      />
      <WeekSelect label="This holds from" league={league} {...draft.field("chosenWeek")} value={fromWeek} />
      <p class="muted">The first so many on each roster bowl, and the rest are its reserves.</p>
    </FormDialog>
  );
}

export function EnterAverage({ league, onClose }: DialogProps): JSX.Element {
  const draft = useDraft({ key: "average", title: "An entering average", blank: { member: NOBODY, week: 1 } });
  const { member, week } = draft.values;
  const change = {
    name: member.name,
    enteringAverage: member.enteringAverage,
    fromWeek: week === 1 ? undefined : week,
  };
  const save = (api: Client): Promise<unknown> => api.leagues.enterAverage(league.id, change);
  return (
    <FormDialog title="Entering average" submit="Save" draft={draft} onSubmit={save} onClose={onClose}>
      <MemberFields
        league={league}
        label="Bowler"
        member={member}
        required
        onChange={(member) => draft.change({ member })}
      />
      <WeekSelect label="It holds from" league={league} {...draft.field("week")} />
    </FormDialog>
  );
}
