// What a member's details may look like, whether they are typed or come from a file.

export const MEMBER_NUMBER: RegExp = /^[A-Za-z0-9][A-Za-z0-9 ./-]{0,31}$/;

/** One bare address. It has nothing that a mail header would take for a name, a comment or a second address. */
export const EMAIL: RegExp = /^(?=.{1,254}$)[\w.!#$%&'*+/=?^`{|}~-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+$/;

export const PHONE: RegExp = /^(?=.*\d)[\d+(][\d ()./,#+ext-]{2,39}$/;

export const MAX_MEMBER_ROWS = 5000;
