// Headings that mean the same on every kind of sheet, as `meaningOf` spells them and the best first.

const withNumber = (word: string): string[] => ["", "no", "nr", "num", "number"].map((suffix) => word + suffix);

export const BOWLER: readonly string[] = [
  ...["bowler", "bowlername", "bowlersname", "player", "playername", "name", "fullname"],
  ...["bowlers", "players", "names", "person", "who"],
];
export const DATE: readonly string[] = [
  "date",
  "datebowled",
  "gamedate",
  "dateplayed",
  "played",
  "playedat",
  "playedon",
  "day",
];
export const WEEK: readonly string[] = [...withNumber("week"), "wk"];
export const TEAM: readonly string[] = ["teamname", ...withNumber("team")];
export const FRAME_NUMBER: readonly string[] = withNumber("frame");
export const GAME_NUMBER: readonly string[] = [...withNumber("game"), "gm", "gameid", "string"];
export const ROUND: readonly string[] = withNumber("round");
export const LANE: readonly string[] = [...withNumber("lane"), "ln", "startinglane", "lanes", "pair", "lanepair"];
export const AVERAGE: readonly string[] = [
  "entering",
  "entry",
  "ent",
  "starting",
  "start",
  "book",
  "opening",
  "initial",
  "",
].flatMap((kind) => ["average", "avg", "ave"].map((word) => kind + word));

export const TIED: readonly string[] = ["tied", "ties", "tie", "drawn", "draws", "t"];

export const HANDICAP: readonly string[] = ["handicap", "hdcp", "hcp", "hcap", "hdc", "hc"];

/** A game's score without its handicap. */
export const SCRATCH: readonly string[] = ["scratch", "scratchscore", "scratchtotal", "score", "gamescore", "scores"];

/** One game of a night: `Game 1`, `Gm1`, `G1`, `Score 1`, `1st` or `1`. */
export const NUMBERED_GAME: RegExp =
  /^(?:game|gm|g|score|string)(?:no)?(\d\d?)(?:score|scratch)?$|^(\d\d?)(?:st|nd|rd|th)?(?:game|gm)?$|^(first|second|third)game$|^game(one|two|three|four)$/;
