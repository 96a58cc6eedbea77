export async function always({ bills }, example) {
  await bills.setRates(example("setRates"));
}

export async function mendBill({ bills }) {
  await bills.pay(1, { method: "cash" });
}
