export async function always({ bowlers }) {
  await bowlers.register({ name: "Ann" });
}

export async function mergeBowler({ bowlers }) {
  await bowlers.register({ name: "Anne" });
}

export async function unmergeBowler({ bowlers }) {
  await bowlers.merge(1, (await bowlers.register({ name: "Anne" })).id);
}
