import type { FastifyInstance, HTTPMethods } from "fastify";

/** One of the service's views, as Django REST framework describes it. */
interface View {
  readonly url: string;
  readonly name: string;
  readonly allowed: readonly HTTPMethods[];
  /** The fields of a POST. */
  readonly fields?: object;
}

const METHODS: readonly HTTPMethods[] = ["GET", "POST", "PUT", "PATCH", "DELETE"];

const field = (type: string, details: object = {}): object => ({ type, required: true, read_only: false, ...details });

const VIEWS: readonly View[] = [
  {
    url: "/games",
    name: "Game List Create Api",
    allowed: ["GET", "POST", "HEAD", "OPTIONS"],
    fields: { player_names: field("list", { label: "Player names", min_length: 1, child: field("string") }) },
  },
  { url: "/games/:id", name: "Game Retrieve Api", allowed: ["GET", "HEAD", "OPTIONS"] },
  {
    url: "/games/:id/roll",
    name: "Roll Create Api",
    allowed: ["POST", "OPTIONS"],
    fields: {
      player_id: field("integer", { label: "Player id", min_value: 1 }),
      pins_knocked_down: field("integer", { label: "Pins knocked down", min_value: 0, max_value: 10 }),
    },
  },
];

/** Answers OPTIONS on each route with its description, and a method that it does not have with 405. */
export function answerOtherMethods(app: FastifyInstance): void {
  for (const { url, name, allowed, fields } of VIEWS) {
    const allow = allowed.join(", ");
    const description = {
      name,
      description: "",
      renders: ["application/json"],
      parses: ["application/json", "application/x-www-form-urlencoded", "multipart/form-data"],
      ...(fields && { actions: { POST: fields } }),
    };
    app.options(url, (_request, reply) => void reply.header("allow", allow).send(description));
    app.route({
      method: METHODS.filter((method) => !allowed.includes(method)),
      url,
      handler({ method }, reply) {
        reply.code(405).header("allow", allow);
        reply.send({ detail: `Method "${method}" not allowed.` });
      },
    });
  }
}
