export async function always(pinfall) {
  await pinfall.screens.add({ code: "CDF679", shows: { kind: "lane", lane: 1 } }, { confirm: true });
}
