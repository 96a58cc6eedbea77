interface Period {
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

/** What has no date is in no period that has a first or a last day. */
export function isInPeriod(date: string | null, { from, to }: Period): boolean {
  if (date === null) return !from && !to;
  return (!from || date >= from) && (!to || date <= to);
}
