export async function always({ bowlers }) {
  await bowlers.register("Ann");
}
