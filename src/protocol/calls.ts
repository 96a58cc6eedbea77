import { SLOW_MS } from "./limits.ts";
import {
  type BodyOf,
  type Group,
  methodAndPath,
  type Operation,
  PATH_PARAM,
  type ParamNames,
  type QueryOf,
  type ReplyOf,
} from "./operation.ts";
import { type Transport, type WriteOptions, withQuery } from "./transport.ts";

/** A call takes the numbers in its path, its body, its query and a write's options, in that order. */
type Call<Op extends Operation> = (
  ...args: [...PathArguments<ParamNames<Op["route"]>>, ...DataArguments<Op>, ...OptionsArgument<Op>]
) => Promise<ReplyOf<Op>>;

export type Calls<Ops extends Group> = {
  -readonly [Name in keyof Ops as Ops[Name] extends { download: string } ? never : Name]: Call<Ops[Name]>;
};

/** What an editor calls each argument. A type cannot make such a label from the path's text. */
interface Labels {
  bowlerId: [bowlerId: number];
  entry: [entry: number];
  event: [event: number];
  frame: [frame: number];
  lane: [lane: number];
  match: [match: number];
  night: [night: number];
  playerId: [playerId: number];
  rollOff: [rollOff: number];
  squad: [squad: number];
  stage: [stage: number];
  team: [team: number];
  week: [week: number];
}

type PathArguments<Names> = Names extends [infer Name, ...infer Rest]
  ? [...(Name extends keyof Labels ? Labels[Name] : [id: number]), ...PathArguments<Rest>]
  : [];

type DataArguments<Op> = Op extends { body: string }
  ? [...BodyArgument<Op>, ...QueryArgument<QueryOf<Op>>]
  : [...FileArgument<Op>, ...QueryArgument<QueryOf<Op>, Op>];

type BodyArgument<Op> = Op extends { emptyByDefault: true }
  ? [body?: BodyOf<Op>]
  : [body: FieldOrWhole<BodyOf<Op>, Op> | FileArgument<Op>[number]];

type FileArgument<Op> = Op extends { upload: true } ? [file: Blob] : [];

type QueryArgument<Query, Op = unknown> = Query extends undefined
  ? []
  : Partial<Query> extends Query
    ? [query?: FieldOrWhole<Query, Op>]
    : [query: FieldOrWhole<Query, Op>];

type FieldOrWhole<Whole, Op> = Op extends { field: infer Field } ? Whole[Field & keyof Whole] : Whole;

type OptionsArgument<Op> = Op extends { route: `GET ${string}` } ? [] : [options?: WriteOptions];

type UntypedCall = (...args: unknown[]) => Promise<unknown>;

export function callsOf(group: Group, http: Transport): Record<string, UntypedCall> {
  const calls: Record<string, UntypedCall> = {};
  for (const [name, operation] of Object.entries(group)) {
    if (!operation.download) calls[name] = callOf(operation, http);
  }
  return calls;
}

function callOf(operation: Operation, http: Transport): UntypedCall {
  const { method, path } = methodAndPath(operation);
  const { field, emptyByDefault } = operation;
  const whole = (given: unknown): unknown => (field ? { [field]: given } : given);

  return (...args) => {
    const address = path.replace(PATH_PARAM, () => String(args.shift()));
    let body: unknown;
    let query: unknown;
    if (operation.body) body = whole(args.shift());
    else if (operation.upload) body = args.shift();
    if (emptyByDefault) body ??= {};
    if (operation.query) query = operation.body ? args.shift() : whole(args.shift());

    const url = withQuery(address, query as object | undefined);
    if (method === "GET") return http.read(url);
    const options = args.shift() as WriteOptions | undefined;
    return http.write(method, url, body as object | undefined, options, operation.slow && SLOW_MS);
  };
}
