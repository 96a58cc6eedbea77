import { withoutUnseenMarks } from "../files/names.ts";

/**
 * A name as the house stores it. Every new one passes through here, and what is stored is never cleaned again.
 * One made only of unseen marks stays as it is: `/api/v1` refuses those, but format 1 and the classic API have them.
 */
export const cleanName = (given: string): string => withoutUnseenMarks(given).trim() || given.trim();
