export async function always({ waiting }) {
  await waiting.add({ name: "Okafor", size: 4 });
}
