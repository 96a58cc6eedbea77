import type { Rules } from "../../../bowling/index.ts";
import type { OfferedAverages } from "../../../protocol/schemas/tournament-views.ts";
import { bowlerNamed, nameOfBowler } from "../../bowlers/bowlers.ts";
import { findLeague, leagueLists } from "../../leagues/log/league-log.ts";
import { weeklySheet } from "../../leagues/reading/weekly-sheet.ts";
import type { Source } from "../../ledger/log.ts";
import { Pacer } from "../../pacer.ts";

type Offer = OfferedAverages["averages"][number];

/** The games that make an average official. */
const OFFICIAL_GAMES = 21;

/** Looks up bowlers' averages in the house's leagues of one discipline. Each league's sheet is worked out once. */
export class LeagueAverages {
  readonly #source: Source;
  readonly #discipline: Rules;
  readonly #byLeague = new Map<number, Map<string, Offer>>();
  readonly #pacer = new Pacer();

  constructor(source: Source, discipline: Rules) {
    this.#source = source;
    this.#discipline = discipline;
  }

  /** The one to prefer comes first: the highest that is official, or else that of the most games. */
  async of(name: string): Promise<Offer[]> {
    await this.#pacer.letOthersRun();
    const bowlerId = await bowlerNamed(this.#source, name);
    if (bowlerId === null) return [];
    const known = await nameOfBowler(this.#source, bowlerId);
    const offers: Offer[] = [];
    for (const leagueId of await this.#source.listed(leagueLists.bowler(bowlerId))) {
      const inLeague = this.#byLeague.get(leagueId) ?? (await this.#offersOf(leagueId));
      this.#byLeague.set(leagueId, inLeague);
      const offer = inLeague.get(known);
      if (offer) offers.push(offer);
    }
    const weightOf = ({ games }: Offer): number => Math.min(games, OFFICIAL_GAMES);
    return offers.sort((a, b) => weightOf(b) - weightOf(a) || b.average - a.average);
  }

  async #offersOf(leagueId: number): Promise<Map<string, Offer>> {
    const offers = new Map<string, Offer>();
    const { state } = await findLeague(this.#source, leagueId);
    if (state.rules.discipline !== this.#discipline) return offers;
    const { sheet } = await weeklySheet(this.#source, state, undefined);
    for (const { name, games, pins } of sheet.bowlers)
      if (games > 0) offers.set(name, { leagueId, league: state.name, games, average: Math.floor(pins / games) });
    return offers;
  }
}
