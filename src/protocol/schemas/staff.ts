import Type from "typebox";
import { Exactly, Id, Moment, Name, Password } from "./common.ts";

export const NewStaff = Exactly(
  { name: Name, password: Password },
  { examples: [{ name: "Maria", password: "lane oil on tuesdays" }] },
);
export type NewStaff = Type.Static<typeof NewStaff>;

export const StaffChange = Exactly(
  { name: Type.Optional(Name), password: Type.Optional(Password) },
  { examples: [{ password: "a spare in the tenth" }] },
);
export type StaffChange = Type.Static<typeof StaffChange>;

export const StaffMember = Type.Object(
  {
    id: Id,
    name: Type.String(),
    addedAt: Moment,
    newKey: Type.Optional(Type.String({ description: "The desk's key, if the house had none. It is shown only now." })),
  },
  { title: "StaffMember", description: "Somebody who may work the counter" },
);
export type StaffMember = Type.Static<typeof StaffMember>;

export const Staff = Type.Object({ staff: Type.Array(StaffMember) }, { title: "Staff", description: "All the staff" });
export type Staff = Type.Static<typeof Staff>;
