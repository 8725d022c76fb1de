/** Node takes a `TZ` that it doesn't know for UTC, and would give evening games the wrong day. */
export function needKnownTimeZone(): void {
  const { TZ } = process.env;
  if (!TZ || isFollowed(TZ.replace(/^:/, ''))) return;
  throw new Error(`TZ=${TZ} isn’t a time zone. Give a name such as America/New_York or UTC.`);
}

/** Whether local time is that zone's, in winter and in summer. */
function isFollowed(timeZone: string): boolean {
  try {
    return [new Date(2025, 0, 15, 12), new Date(2025, 6, 15, 12)].every(
      (noon) => Date.parse(noon.toLocaleString('en-US', { timeZone })) === noon.getTime(),
    );
  } catch {
    return false;
  }
}
