export async function always({ bowlers }) {
  await bowlers.register({ name: "Ann Lee" });
}
