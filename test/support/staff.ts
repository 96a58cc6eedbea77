export const PASSWORD = "lane oil on tuesdays";

/** The header that a browser would send after this reply. */
export const cookieFrom = ({ headers }) => ({ cookie: headers.get("set-cookie").split(";")[0] });

export const signIn = (server, name, password = PASSWORD, headers = {}) =>
  server.post("/api/v1/session/staff", { name, password }, headers);

/** Adds somebody to the staff, and gives the headers of their signed-in browser. */
export async function atCounter(server, name = "Maria", headers = {}) {
  await server.staff.add({ name, password: PASSWORD });
  return cookieFrom(await signIn(server, name, PASSWORD, headers));
}
