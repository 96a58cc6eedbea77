export async function always({ staff }) {
  await staff.add({ name: "Joe", password: "joe's own password" });
}
