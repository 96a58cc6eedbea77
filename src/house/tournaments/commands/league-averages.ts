import type { Rules } from "../../../bowling/index.ts";
import type { OfferedAverages } from "../../../protocol/schemas/tournament-views.ts";
import { bowlerNamed, nameOfBowler } from "../../bowlers/bowlers.ts";
import { dayOf } from "../../calendar.ts";
import { findLeague, leagueLists } from "../../leagues/log/league-log.ts";
import { weeklySheet } from "../../leagues/reading/weekly-sheet.ts";
import type { Source } from "../../ledger/log.ts";
import { Pacer } from "../../pacer.ts";

type Offer = OfferedAverages["averages"][number];

/** The games that make an average official. */
const OFFICIAL_GAMES = 21;

/** A league, with the days over which it has been bowled. */
interface Season {
  readonly offers: ReadonlyMap<string, Offer>;
  readonly began: string;
  readonly lastBowled: string;
}

/** Looks up bowlers' averages in the house's leagues of one discipline. Each league's sheet is worked out once. */
export class LeagueAverages {
  readonly #source: Source;
  readonly #discipline: Rules;
  readonly #seasons = new Map<number, Season | null>();
  readonly #pacer = new Pacer();

  constructor(source: Source, discipline: Rules) {
    this.#source = source;
    this.#discipline = discipline;
  }

  /**
   * The one to prefer comes first: of the latest season, the highest that is official, or else that of the most games.
   * A league is of an earlier season if it was over before another of the bowler's began.
   */
  async of(name: string): Promise<Offer[]> {
    await this.#pacer.letOthersRun();
    const bowlerId = await bowlerNamed(this.#source, name);
    if (bowlerId === null) return [];
    const known = await nameOfBowler(this.#source, bowlerId);
    const own: (Season & { readonly offer: Offer })[] = [];
    for (const leagueId of await this.#source.listed(leagueLists.bowler(bowlerId))) {
      if (!this.#seasons.has(leagueId)) this.#seasons.set(leagueId, await this.#seasonOf(leagueId));
      const season = this.#seasons.get(leagueId);
      const offer = season?.offers.get(known);
      if (season && offer) own.push({ offer, ...season });
    }
    const ageOf = ({ lastBowled }: Season): number => own.filter(({ began }) => began > lastBowled).length;
    const weightOf = ({ games }: Offer): number => Math.min(games, OFFICIAL_GAMES);
    own.sort(
      (a, b) => ageOf(a) - ageOf(b) || weightOf(b.offer) - weightOf(a.offer) || b.offer.average - a.offer.average,
    );
    return own.map(({ offer }) => offer);
  }

  async #seasonOf(leagueId: number): Promise<Season | null> {
    const { state, changedAt } = await findLeague(this.#source, leagueId);
    if (state.rules.discipline !== this.#discipline) return null;
    const { sheet, date } = await weeklySheet(this.#source, state, undefined);
    const offers = new Map<string, Offer>();
    for (const { name, games, pins } of sheet.bowlers)
      if (games > 0) offers.set(name, { leagueId, league: state.name, games, average: Math.floor(pins / games) });
    // Of a league without dates, all that is known is when it was last touched.
    const lastBowled = date ?? dayOf(changedAt);
    return { offers, began: state.weeks[0]?.date ?? lastBowled, lastBowled };
  }
}
