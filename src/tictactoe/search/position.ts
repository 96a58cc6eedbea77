/** A grid as the searches see it, from the side of the player to move. Squares are indexes in reading order. */
export interface Position {
  readonly runs: readonly (readonly number[])[];
  readonly mine: readonly number[];
  readonly theirs: readonly number[];
  /** Of equally good moves, the one that comes first here is played. */
  readonly empty: readonly number[];
}
