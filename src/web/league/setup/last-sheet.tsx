import type { JSX } from "preact";
import type { StartPreview } from "../../../protocol/schemas/league/files.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import type { TeamDraft } from "../teams/team-fields.tsx";
import { Warnings } from "../warnings.tsx";
import { inWords, type StartSource } from "./start-field.tsx";

export type LastSheet = Omit<StartPreview, "mapping">;

interface Props {
  readonly sheet: LastSheet | null;
  readonly source: StartSource;
  readonly children: JSX.Element;
  onChange(sheet: LastSheet | null): void;
}

/** Takes a new league's teams, rosters and starting figures from the last sheet of another program. */
export function FromLastSheet({ sheet, source, children, onChange }: Props): JSX.Element {
  return (
    <div class="card stack">
      <details>
        <summary>Move over from last week's standings sheet</summary>
        <div class="stack">
          {children}
          <ActionButton
            label="Fill in the teams"
            situation={JSON.stringify(source.key)}
            onPress={async (api) => {
              const read = await source.read((bytes, query) => api.leagues.previewStart(bytes, query));
              if (!read) throw new Error("Choose or paste the sheet first.");
              if (teamsOn(read).length < 2) throw new Error("This sheet does not name two teams.");
              onChange({ start: read.start, members: read.members, warnings: read.warnings });
            }}
          />
        </div>
      </details>
      {sheet && (
        <>
          <p>
            Starting figures for {inWords(sheet.start)} are carried in. Check the teams below. Those on a roster who are
            not in its lineup become its reserves.
          </p>
          <Warnings warnings={sheet.warnings} />
          <button type="button" onClick={() => onChange(null)}>
            Leave out the starting figures
          </button>
        </>
      )}
    </div>
  );
}

/** In the order of the rosters, which is that of the teams' numbers. */
export function teamsOn({ start, members }: LastSheet): TeamDraft[] {
  const names = new Set([...members.map(({ team }) => team), ...(start.teams ?? []).map(({ name }) => name)]);
  return [...names].map((name) => ({
    name,
    members: members
      .filter(({ team }) => team === name)
      .map(({ name, enteringAverage }) => ({ name, enteringAverage })),
  }));
}

/** A sheet does not say how many bowl. Rosters are longer than lineups far more often than shorter. */
export function lineupSizeOf(teams: readonly TeamDraft[]): number | undefined {
  const sizes = teams.map(({ members }) => members.length).filter(Boolean);
  return sizes.sort((a, b) => a - b)[sizes.length >> 2];
}
