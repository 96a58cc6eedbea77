import { deleteCompetition } from "../../../house/bin/competitions.ts";
import { askIfSquadsMeetBookings } from "../../../house/bookings/schedules.ts";
import { bowlerNamed } from "../../../house/bowlers/bowlers.ts";
import type { Draft } from "../../../house/ledger/draft.ts";
import { pageOfHeadings } from "../../../house/ledger/paging.ts";
import { laneCountOf } from "../../../house/settings/settings.ts";
import type { TournamentCommand } from "../../../house/tournaments/commands/change.ts";
import { runOnTournament } from "../../../house/tournaments/commands/change.ts";
import type { TournamentAtHand } from "../../../house/tournaments/commands/command.ts";
import { createTournament } from "../../../house/tournaments/commands/create.ts";
import { changeEntry, removeEntry } from "../../../house/tournaments/commands/entries.ts";
import { addManyEntries, previewEntries } from "../../../house/tournaments/commands/entry-file.ts";
import { LeagueAverages } from "../../../house/tournaments/commands/league-averages.ts";
import { clearMatch } from "../../../house/tournaments/commands/meetings.ts";
import { addRollOff, removeRollOff } from "../../../house/tournaments/commands/roll-offs.ts";
import { addEvent, changeEvent, changeTournament, removeEvent } from "../../../house/tournaments/commands/setup.ts";
import { addSquad, changeSquad, removeSquad } from "../../../house/tournaments/commands/squads.ts";
import { acceptFlag, closeStage, reopenStage } from "../../../house/tournaments/commands/stages.ts";
import { typeScores } from "../../../house/tournaments/commands/typed-scores.ts";
import { openMatches, openRollOff, openSquad } from "../../../house/tournaments/lanes/open-lanes.ts";
import type { Stage, TournamentSnapshot } from "../../../house/tournaments/log/state.ts";
import {
  editedVersionOf,
  findTournament,
  tournamentLists,
  tournamentLog,
} from "../../../house/tournaments/log/tournament-log.ts";
import {
  payoutsView,
  prizeProposal,
  stageScoresView,
  standingsView,
  tournamentView,
  versionOf,
} from "../../../house/tournaments/reading/views.ts";
import { MAX_LANES } from "../../../protocol/limits.ts";
import type { TournamentVersion } from "../../../protocol/schemas/tournament-views.ts";
import { highestScore } from "../../../tournament/checks.ts";
import { fileIn, withMapping } from "../../columns.ts";
import type { Context } from "../../context.ts";
import { checkIfMatch } from "../../etags.ts";
import { type Addressed, asTagged, type Call, type Handler, type Handlers, read, write, writeAs } from "../handler.ts";
import { taggedView, view } from "../views.ts";

const asTournament = asTagged<TournamentVersion>();

async function tournamentToChange(draft: Draft, { params, request }: Addressed<"id">): Promise<TournamentSnapshot> {
  const tournament = await findTournament(draft, params.id);
  checkIfMatch(request, editedVersionOf(tournament), tournament);
  return tournament;
}

/** The handler of a write to the tournament that the path names. */
function change<Given extends Call<"id">>(
  command: (tournament: TournamentAtHand, call: Given) => ReturnType<TournamentCommand>,
): Handler<Given, TournamentVersion> {
  return writeAs<Given, TournamentVersion, TournamentVersion>(asTournament, async (draft, call) => {
    const tournament = await tournamentToChange(draft, call);
    const after = await runOnTournament(draft, tournament, (own) => command(own, call));
    await askIfSquadsMeetBookings(draft, tournament, after);
    return versionOf(after);
  });
}

const stageIn = ({ params: { event, stage } }: Addressed<"event" | "stage">): Stage["place"] => ({ event, stage });

export function tournaments({ ledger, worker, options }: Context): Handlers<"tournaments"> {
  /** Where the house has no lanes, a squad is drawn on those of another. */
  const lanesToDraw = async ({ draft }: TournamentAtHand): Promise<number> =>
    (await laneCountOf(draft, options)) || MAX_LANES;

  return {
    list: view(async (committed, { query }) => {
      const paging = { from: tournamentLists.all, ...query };
      const { headings, next } = await pageOfHeadings<{ id: number; name: string; date: string }>(
        committed,
        tournamentLog,
        paging,
      );
      return { tournaments: headings, next };
    }),
    get: taggedView(findTournament, (_source, own) => tournamentView(own), editedVersionOf),
    standings: taggedView(findTournament, standingsView),
    scores: taggedView(findTournament, (_source, own, call) => stageScoresView(own, stageIn(call))),
    payouts: view(async (committed, { params }) => payoutsView(committed, await findTournament(committed, params.id))),
    proposePrizes: read(async (committed, { params, query }) =>
      prizeProposal(committed, await findTournament(committed, params.id), query),
    ),
    averages: read(async (committed, { params, query: { name } }) => {
      const { state } = await findTournament(committed, params.id);
      const bowlerId = name ? await bowlerNamed(committed, name) : null;
      if (!name || bowlerId === null) return { entered: null, averages: [] };
      const averages = await new LeagueAverages(committed, state.rules.discipline).of(name);
      return { entered: state.bowlers.get(bowlerId)?.average ?? null, averages };
    }),
    previewEntries: read(async (committed, { params, query, body }) => {
      const { state } = await findTournament(committed, params.id);
      const file = fileIn(body);
      const json = await worker.run("readEntries", {
        file,
        query: { ...query },
        highestScore: highestScore(state.rules),
      });
      const { mapping, ...found } = JSON.parse(json);
      return withMapping(mapping, async () => previewEntries(committed, state, found));
    }),

    create: writeAs(asTournament, async (draft, { body }) => versionOf(await createTournament(draft, body))),
    change: change((own, { body }) => changeTournament(own, body)),
    delete: write(async (draft, call) => {
      const { id } = await tournamentToChange(draft, call);
      await deleteCompetition(draft, { kind: "tournament", id });
    }),
    addEvent: change((own, { body }) => addEvent(own, body)),
    changeEvent: change((own, { params, body }) => changeEvent(own, params.event, body)),
    removeEvent: change((own, { params }) => removeEvent(own, params.event)),
    addEntries: change((own, { body }) => addManyEntries(own, ledger, body.entries)),
    changeEntry: change((own, { params, body }) => changeEntry(own, params.entry, body)),
    removeEntry: change((own, { params }) => removeEntry(own, params.entry)),
    addSquad: change(async (own, { body }) => addSquad(own, body, await lanesToDraw(own))),
    changeSquad: change(async (own, { params, body }) => changeSquad(own, params.squad, body, await lanesToDraw(own))),
    removeSquad: change((own, { params }) => removeSquad(own, params.squad)),
    openSquad: change(async (own, { params }) => openSquad(own, params.squad, await laneCountOf(own.draft, options))),
    openMatches: change(async (own, call) =>
      openMatches(own, stageIn(call), call.body, await laneCountOf(own.draft, options)),
    ),
    typeScores: change((own, call) => typeScores(own, stageIn(call), call.body)),
    clearMatch: change((own, call) => clearMatch(own, stageIn(call), call.params.match)),
    addRollOff: change((own, call) => addRollOff(own, stageIn(call), call.body)),
    openRollOff: change(async (own, call) =>
      openRollOff(own, stageIn(call), call.body, await laneCountOf(own.draft, options)),
    ),
    removeRollOff: change((own, call) => removeRollOff(own, stageIn(call), call.params.rollOff)),
    closeStage: change((own, call) => closeStage(own, stageIn(call))),
    reopenStage: change((own, call) => reopenStage(own, stageIn(call))),
    acceptFlag: change((own, call) => acceptFlag(own, stageIn(call), call.body.match)),
  };
}
