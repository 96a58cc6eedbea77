import type { RuleName } from "../../../league/rule-rows.ts";

export const USUAL_RULES = ["base", "percent", "gamePoints", "seriesPoints", "absentPenalty"] as const;

/** The awards are chosen on their own page. */
export type FoldedRule = Exclude<RuleName, (typeof USUAL_RULES)[number] | "discipline" | "awards">;

/** The rules behind the fold, in their order: the heading that each comes under, and a sentence about it. */
export const HINTS: Readonly<Record<FoldedRule, readonly [heading: string, sentence: string]>> = {
  enteringGames: ["Averages", "A bowler's own average takes over after this many games."],
  rollingGames: ["Averages", "The average is over only the last so many games."],
  rounding: ["Averages", "When rounding, the handicap comes from the exact average."],
  makeUps: ["Averages", "As bowled, a make-up uses the averages of its day, and changes no earlier result."],
  newcomerScore: ["Averages", "A bowler with no average counts this in each game, handicap included."],
  maxHandicap: ["Handicap", "Nobody's handicap is higher. Leave it empty for no cap."],
  dropLimit: ["Handicap", "For handicap, an average is never more than this under the entering average."],
  negativeHandicap: ["Handicap", "A bowler whose average is over the base gives pins away."],
  teamDifference: ["Handicap", "Only the weaker team gets one: the percent of the gap in team averages."],
  categoryBases: ["Handicap", "Bowlers of these categories have a base of their own."],
  absentPercent: ["Absences and vacancies", "It is taken off in place of pins."],
  defaultAverage: ["Absences and vacancies", "Without it, such an absentee counts as a vacancy."],
  vacantScore: ["Absences and vacancies", "An empty place in the lineup counts this in each game."],
  vacantHandicap: ["Absences and vacancies", "Give it if it does not follow from the vacancy's score."],
  legalLineup: ["Absences and vacancies", "A team with fewer bowlers forfeits the game."],
  matchGamePoints: ["Points", "Each bowler plays the one opposite for these points."],
  matchSeriesPoints: ["Points", "The same, for the night's total."],
  absenteeWinsSlot: ["Points", "If not, the opponent must still beat the absent score."],
  emptySlots: ["Points", "Where both bowlers of a slot are absent or vacant, this decides its points."],
  petersonPoints: ["Points", "All teams are ranked in each game, with handicap, and the places earn these."],
  rankPoints: ["Points", "All teams are ranked each week by handicap series, and the places earn these."],
  byeMargin: ["Points", "A team without an opponent must come within this of its average, a bowler."],
  missedByePoints: ["Points", "What a team without an opponent does not win."],
  segmentStarts: ["The season", "It splits the season into halves or thirds. Averages carry on."],
  minGames: ["The season", "Bowlers with fewer are left out of the highs and most improved."],
};

export const CHOICE_NAMES: Readonly<Record<string, string>> = {
  down: "Are dropped",
  nearest: "Round to the nearest",
  unearned: "Are unearned",
  lost: "Are lost",
  scores: "Go by their scores",
  team: "Go to the team that wins",
  "as-scheduled": "As if bowled in their week",
  "as-bowled": "As bowled",
};
