import type { FastifyReply, FastifyRequest } from "fastify";

type Handler<Returns> = (request: FastifyRequest, reply: FastifyReply) => Returns;

/** A handler that sends its own reply. Given its promise, Fastify would send another while a stream is still under way. */
export function sending(handler: Handler<Promise<void>>): Handler<void> {
  return (request, reply) => void handler(request, reply).catch((error: unknown) => reply.send(error));
}
