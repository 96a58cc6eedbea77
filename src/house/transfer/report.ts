export interface ImportReport {
  added: number;
  /** Games that an earlier import had brought in. */
  alreadyThere: number;
}
