/** A driver cannot start, for a reason that its user can mend. */
export class DriverError extends Error {
  override readonly name = "DriverError";
}
