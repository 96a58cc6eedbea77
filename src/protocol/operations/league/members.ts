import type { Group } from "../../operation.ts";

const tag = "Members";
const ofLeague = { tag, officialOf: "league" } as const;

/** Bowlers' private details. No write answers with them, since its reply is kept as a receipt. */
export const members = {
  get: {
    route: "GET /bowlers/:id/member",
    name: "getMember",
    summary: "Read any bowler's private details",
    tag,
    role: "desk",
    reply: "Member",
  },
  change: {
    route: "PATCH /bowlers/:id/member",
    name: "changeMember",
    summary: "Change any bowler's private details, or show them by initials",
    tag,
    body: "MemberChange",
    status: 204,
  },
  erase: {
    route: "DELETE /bowlers/:id/member",
    name: "eraseMember",
    summary: "Erase any bowler's private details for good",
    tag,
    status: 204,
    confirm: true,
  },
} as const satisfies Group;

/** The same for a league's officers, who reach only what it supplied or the desk has shared with it. */
export const leagueMembers = {
  list: {
    route: "GET /leagues/:id/members",
    name: "listLeagueMembers",
    summary: "Read the private details of a league's bowlers",
    ...ofLeague,
    reply: "Members",
  },
  averagesCsv: {
    route: "GET /leagues/:id/members/averages.csv",
    name: "downloadAssociationAverages",
    summary: "Download the final averages with the members' details",
    ...ofLeague,
    download: ["text/csv"],
  },
  preview: {
    route: "POST /leagues/:id/members/preview",
    name: "previewLeagueMembers",
    summary: "See what a file of members would change",
    ...ofLeague,
    upload: true,
    query: "TableQuery",
    reply: "MembersPreview",
  },
  changeMany: {
    route: "PATCH /leagues/:id/members",
    name: "changeLeagueMembers",
    summary: "Change the details of several of a league's bowlers",
    ...ofLeague,
    body: "MemberRows",
    field: "members",
    status: 204,
  },
  change: {
    route: "PATCH /leagues/:id/members/:bowlerId",
    name: "changeLeagueMember",
    summary: "Change a bowler's private details, or show them by initials",
    ...ofLeague,
    body: "MemberChange",
    status: 204,
  },
  erase: {
    route: "DELETE /leagues/:id/members/:bowlerId",
    name: "eraseLeagueMember",
    summary: "Erase a bowler's private details for good",
    ...ofLeague,
    status: 204,
    confirm: true,
  },
  share: {
    route: "POST /leagues/:id/members/share",
    name: "shareLeagueMembers",
    summary: "Let a league see all the private details of some of its bowlers",
    tag,
    body: "MembersToShare",
    field: "bowlerIds",
    status: 204,
    confirm: true,
  },
} as const satisfies Group;
