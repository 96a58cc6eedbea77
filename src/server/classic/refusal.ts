/** A reply of the classic API other than success, with its body in that API's shape. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: number;
  readonly body: object;

  constructor(status: number, body: object | string) {
    super(`Refused with ${status}`);
    this.status = status;
    this.body = typeof body === "string" ? { detail: body } : body;
  }
}
