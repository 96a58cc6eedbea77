export const MAX_NAME_LENGTH = 255;
export const MAX_NOTE_LENGTH = 100;
export const MAX_PLAYERS = 1000;
export const MAX_FORECAST_PLAYERS = 24;
export const MAX_LANES = 999;
export const MAX_HANDICAP = 450;
export const MAX_JSON_DEPTH = 32;
export const MAX_FORM_FIELDS = 2000;
export const MAX_BODY_BYTES = 1024 * 1024;
export const MAX_LEAGUE_SCORES = 1_000_000;
export const MAX_LEAGUE_BOWLERS = 10_000;
/** In the list of one season. */
export const MAX_AWARDS_EARNED = 20_000;
/** The body that creates a league, which may hold a whole season. */
export const MAX_LEAGUE_BYTES = 32 * 1024 * 1024;
export const MAX_UPLOAD_BYTES = 20 * 1024 * 1024;
/** A backup is written to disk as it arrives. */
export const MAX_BACKUP_BYTES = 2 * 1024 * 1024 * 1024;
export const MAX_UPLOAD_GAMES = 50_000;
/** What one commit takes without keeping a lane waiting. */
export const MAX_RESULTS_AT_ONCE = 50;

export const MAX_LOGO_BYTES = 512 * 1024;
export const MAX_LOGO_SIDE = 1024;
export const MAX_TELEVISIONS = 500;

/** Of a picture that comes with a sighting. */
export const MAX_SIGHTING_PICTURE_BYTES = 256 * 1024;
/** The balls of one game that may wait for an answer. Any more are shown at the desk as not scored. */
export const MAX_UNANSWERED = 400;
/** A lane keeps so many of the latest balls that it could not score. */
export const MAX_UNSCORED = 100;
/** A lane keeps the pictures of so many of its latest corrected balls. */
export const MAX_CORRECTED_PICTURES = 20;
/** A driver that has not reported for this long is down. */
export const DRIVER_SILENCE_MS = 15_000;

/** Of the frames that a camera sends the house. */
export const MAX_CAMERA_SIDE = 1280;
/** A camera that has not reported for so long is no longer in charge of its lane. */
export const CAMERA_SILENCE_MS = 5000;

export const HEARTBEAT_MS = 5000;
/** How long a `slow` operation is waited for. */
export const SLOW_MS = 15 * 60_000;

export const MAX_VISIT_GAMES = 99;
export const MAX_VISIT_MINUTES = 24 * 60;
export const MAX_PARTY_SIZE = 50;
export const MAX_PARTIES_WAITING = 200;
export const MAX_REPORT_DAYS = 366;

/** The bookings whose names have not been erased yet. */
export const MAX_BOOKERS = 20_000;
export const MAX_BOOKINGS_LISTED = 500;
export const MAX_BOOKING_WEEKS = 52;
export const MAX_BOOKED_BOWLERS = 400;
export const MAX_BOOKING_NOTE_LENGTH = 1000;
export const MAX_PHONE_LENGTH = 40;
export const MAX_KEEP_BOOKERS_DAYS = 730;

/** Each of a Baker team bowls at least one frame. */
export const MAX_BAKER_BOWLERS = 10;

/** On one league night or one squad. */
export const MAX_POTS = 12;

export const MAX_BOOK_ENTRIES = 50_000;
export const MAX_ENTRIES_AT_ONCE = 500;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;

/** Of what the head of a league's sheet says. */
export const MAX_OFFICERS = 8;
export const MAX_MESSAGE_LENGTH = 2000;
export const MAX_ANNOUNCEMENTS = 10;
/** More cannot be read from the seats before the next one comes. */
export const MAX_ANNOUNCEMENT_LENGTH = 160;

export const MAX_RATES = 50;
export const MAX_EXTRAS = 50;
export const MAX_EXTRA_QUANTITY = 99;
/** In minor units. Low enough that the largest bill adds up exactly. */
export const MAX_PRICE = 100_000_000;
export const MAX_UNPAID_SHOWN = 200;

export const MAX_WEBHOOKS = 20;
export const MAX_WEBHOOK_URL_LENGTH = 2000;
