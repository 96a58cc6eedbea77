import Type from "typebox";
import { EMAIL, MAX_MEMBER_ROWS, MEMBER_NUMBER, PHONE } from "../../../league/member-fields.ts";
import { Mapping } from "../columns.ts";
import { Exactly, Id, List, OrNull } from "../common.ts";

export const Email = Type.String({ pattern: EMAIL.source, description: "One e-mail address, with no name" });

const details = {
  number: OrNull(Type.String({ pattern: MEMBER_NUMBER.source }), {
    description: "The association's membership number",
  }),
  gender: OrNull(Type.Enum(["F", "M", "X"])),
  birthYear: OrNull(Type.Integer({ minimum: 1900, maximum: 9999 })),
  email: OrNull(Email),
  phone: OrNull(Type.String({ pattern: PHONE.source })),
};

export const MemberDetails = Type.Partial(Type.Object(details), { additionalProperties: false });
export type MemberDetails = Type.Static<typeof MemberDetails>;

export const MemberChange = Exactly(
  {
    ...MemberDetails.properties,
    byInitials: Type.Optional(Type.Boolean({ description: "Whether the bowler is shown by initials alone" })),
  },
  {
    description: "A field that is left out stays as it is, and null erases it",
    examples: [{ number: "1234-56789", gender: "F", birthYear: 1988, email: "ann@example.org" }, { byInitials: true }],
  },
);
export type MemberChange = Type.Static<typeof MemberChange>;

export const Member = Type.Object(
  {
    id: Id,
    name: Type.String({ description: "In full, unless it is withheld" }),
    initials: OrNull(Type.String(), { description: "What is shown everywhere else in place of the name" }),
    ...details,
    withheld: List(Type.Enum(["name", "number", "gender", "birthYear", "email", "phone"]), {
      description: "What the house knows, but this league did not supply and the desk has not shared with it",
    }),
  },
  { title: "Member", description: "A bowler's private details" },
);
export type Member = Type.Static<typeof Member>;

export const Members = Type.Object(
  { members: List(Member) },
  { title: "Members", description: "Those who are on a roster or have bowled in the league, by name" },
);
export type Members = Type.Static<typeof Members>;

export const MemberRows = Exactly(
  { members: List(Exactly({ bowlerId: Id, details: MemberDetails }), { maxItems: MAX_MEMBER_ROWS }) },
  { examples: [{ members: [{ bowlerId: 1, details: { number: "1234-56789", phone: "555 0100" } }] }] },
);
export type MemberRows = Type.Static<typeof MemberRows>;

export const MembersToShare = Exactly(
  { bowlerIds: List(Id, { maxItems: MAX_MEMBER_ROWS }) },
  { examples: [{ bowlerIds: [1] }] },
);
export type MembersToShare = Type.Static<typeof MembersToShare>;

export const MembersPreview = Type.Object(
  {
    changes: List(
      Type.Object({
        bowlerId: Id,
        name: Type.String(),
        details: MemberDetails,
        replaced: Type.Object(MemberDetails.properties, { description: "What those fields hold now" }),
      }),
    ),
    unchanged: Type.Integer({ description: "How many rows say only what is known" }),
    warnings: List(Type.String()),
    mapping: Mapping,
  },
  { title: "MembersPreview", description: "What a file of members would change" },
);
export type MembersPreview = Type.Static<typeof MembersPreview>;
