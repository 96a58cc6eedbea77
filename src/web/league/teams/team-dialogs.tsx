import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SLOTS } from "../../../league/league.ts";
import type { League } from "../../../protocol/index.ts";
import { api } from "../../app/session.ts";
import { NumberField } from "../../entry/number-field.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { teamWithId } from "../lookups.ts";
import { PreviewedDialog } from "../previewed.tsx";
import { unlessChanged } from "../tab.ts";
import { WeekSelect } from "../week-select.tsx";
import { hasNewAverage, isKnown, MemberFields, memberNamed, RosterFields, rosterFrom } from "./roster-fields.tsx";
import { type Member, NOBODY, type TeamDraft } from "./team-fields.tsx";

interface Props {
  readonly league: League;
  onClose(): void;
}

type TeamProps = Props & { readonly team: number };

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
  return members.map((member) => (fromWeek && isKnown(league, member) ? { ...member, fromWeek } : member));
}

export function EditTeam({ league, team, onClose }: TeamProps): JSX.Element {
  // Only what differs from the league as it was when the dialog opened is the secretary's own change.
  const [opened] = useState(league);
  const seen = draftOf(opened, team);
  const [draft, setDraft] = useState(seen);
  const [chosenWeek, setChosenWeek] = useState<number>();
  const [isCorrection, setCorrection] = useState(false);
  const week = chosenWeek ?? league.rostersChangeFrom[league.teamIds.indexOf(team)] ?? undefined;
  const { lineupSize } = league.weeks.find((night) => night.week === week) ?? league;
  const averages = newAveragesIn(opened, draft);
  const reachesBack = week !== undefined && week > 1 && averages.some((member) => isKnown(opened, member));

  async function save(): Promise<void> {
    const roster = rosterFrom(draft, lineupSize);
    const isNewRoster = JSON.stringify(roster) !== JSON.stringify(rosterFrom(seen, lineupSize));
    // Without a week, a new name alone leaves every week's roster as it is.
    const fromWeek = chosenWeek ?? (isNewRoster ? week : undefined);
    const bowlers = heldFrom(opened, averages, reachesBack && !isCorrection ? week : undefined);
    const version = unlessChanged(seen, draftOf(league, team), league.etag);
    await api().leagues.changeTeam(league.id, team, { name: draft.name, roster, bowlers, fromWeek }, version);
    onClose();
  }
  return (
    <Dialog title={seen.name} onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <RosterFields league={opened} team={draft} lineupSize={lineupSize} onChange={setDraft} />
        <WeekSelect label="This roster holds from" league={league} value={week} onChange={setChosenWeek} />
        {reachesBack && (
          <label>
            <input
              type="checkbox"
              checked={isCorrection}
              onChange={(event) => setCorrection(event.currentTarget.checked)}
            />
            The old average was wrong: score the earlier weeks again with the new one
          </label>
        )}
        <p class="muted">
          Earlier weeks keep their roster, and games already bowled keep their bowlers. The name holds for the whole
          season.
        </p>
      </Form>
    </Dialog>
  );
}

/** With `team`, it brings back one that was dropped. */
export function AddTeam({ league, team, onClose }: Props & { readonly team?: number }): JSX.Element {
  const blank = { name: "", members: Array<Member>(league.lineupSize).fill(NOBODY) };
  const [draft, setDraft] = useState<TeamDraft>(team === undefined ? blank : draftOf(league, team));
  const [fromWeek, setFromWeek] = useState(nextWeekOf(league));
  const bowlers = heldFrom(league, newAveragesIn(league, draft), fromWeek);
  return (
    <PreviewedDialog
      title="Add a team"
      change={{ name: draft.name, roster: rosterFrom(draft, league.lineupSize), bowlers, fromWeek }}
      send={(change, options) => api().seasons.addTeam(league.id, change, options)}
      onClose={onClose}
    >
      <RosterFields league={league} team={draft} lineupSize={league.lineupSize} onChange={setDraft} />
      <WeekSelect label="It bowls from" league={league} value={fromWeek} onChange={setFromWeek} />
    </PreviewedDialog>
  );
}

export function DropTeam({ league, team, onClose }: TeamProps): JSX.Element {
  const [fromWeek, setFromWeek] = useState(nextWeekOf(league));
  return (
    <PreviewedDialog
      title={`Drop ${teamWithId(league, team).name}`}
      change={{ fromWeek }}
      send={(change, options) => api().seasons.dropTeam(league.id, team, change, options)}
      onClose={onClose}
    >
      <WeekSelect label="It is gone from" league={league} value={fromWeek} onChange={setFromWeek} />
      <p class="muted">Its points and its opponents' stand, and its bowlers are free to join other teams.</p>
    </PreviewedDialog>
  );
}

export function SizeLineup({ league, onClose }: Props): JSX.Element {
  const [size, setSize] = useState(league.lineupSize);
  const [fromWeek, setFromWeek] = useState(nextWeekOf(league));
  return (
    <Dialog title="The lineup" onClose={onClose}>
      <Form submit="Save" onSubmit={() => api().seasons.sizeLineup(league.id, { size, fromWeek }).then(onClose)}>
        <NumberField
          label="Bowlers of a team in each game"
          value={size}
          min={1}
          max={MAX_SLOTS}
          required
          onInput={(typed) => setSize(typed ?? size)}
        />
        <WeekSelect label="This holds from" league={league} value={fromWeek} onChange={setFromWeek} />
        <p class="muted">The first so many on each roster bowl, and the rest are its reserves.</p>
      </Form>
    </Dialog>
  );
}

export function EnterAverage({ league, onClose }: Props): JSX.Element {
  const [member, setMember] = useState(NOBODY);
  const [week, setWeek] = useState<number | undefined>(1);
  const change = { ...member, fromWeek: week === 1 ? undefined : week };
  return (
    <Dialog title="Entering average" onClose={onClose}>
      <Form submit="Save" onSubmit={() => api().leagues.enterAverage(league.id, change).then(onClose)}>
        <MemberFields league={league} label="Bowler" member={member} required onChange={setMember} />
        <WeekSelect label="It holds from" league={league} value={week} onChange={setWeek} />
      </Form>
    </Dialog>
  );
}
