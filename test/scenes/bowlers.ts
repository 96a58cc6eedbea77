export async function always({ bowlers }) {
  await bowlers.register("Ann");
}

export async function mergeBowler({ bowlers }) {
  await bowlers.register("Anne");
}

export async function unmergeBowler({ bowlers }) {
  await bowlers.merge(1, (await bowlers.register("Anne")).id);
}
