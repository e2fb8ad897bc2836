// What each route takes and answers, from the server's schema. `npm run types` writes "#api".

import type { paths } from "#api";

type Method = "get" | "put" | "post" | "patch" | "delete";

type Operations = {
  [Path in keyof paths]: {
    [M in Method]: paths[Path][M] extends { responses: unknown }
      ? { route: `${Uppercase<M>} ${Path}` } & paths[Path][M]
      : never;
  }[Method];
}[keyof paths];

type Operation = { [O in Operations as O["route"]]: O };
type Some<Parameters> = [Parameters] extends [undefined] ? unknown : NonNullable<Parameters>;
type Json<Message, Otherwise> = Message extends { content: { "application/json": infer Content } }
  ? Content
  : Otherwise;

type Input<O extends Operations> = Some<O["parameters"]["path"]> &
  Some<O["parameters"]["query"]> &
  (O extends { requestBody: infer Body } ? { body: Json<Body, Blob> } : { body?: never });

/** Such as "GET /games/{game}". */
export type Route = keyof Operation;

/** One object with the parameters of the path and the query, and the `body`. */
export type Given<R extends Route> =
  object extends Input<Operation[R]> ? [input?: Input<Operation[R]>] : [input: Input<Operation[R]>];

export type Answer<R extends Route> = Json<
  Operation[R]["responses"][keyof Operation[R]["responses"] & (200 | 201 | 204)],
  null
>;
