import type { MemberDetails } from "../../protocol/schemas/league/members.ts";

export const LABELS: Readonly<Record<keyof MemberDetails, string>> = {
  number: "Membership number",
  gender: "Gender",
  birthYear: "Year of birth",
  email: "E-mail",
  phone: "Phone",
};
