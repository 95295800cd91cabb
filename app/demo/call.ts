import type { Endpoint, InputOf, OutputOf, Register, RegisterRow } from '@webgestor/contract';
import { allOf, type Work } from '@webgestor/server';

/** Runs an endpoint's handler in the sample's own transaction, as a person's request would. */
export async function call<Declared extends Endpoint>(
  work: Work,
  endpoint: Declared,
  input: InputOf<Declared>,
): Promise<OutputOf<Declared>> {
  const { tx, now, actor, ...shared } = work;
  const route = allOf(work, 'routes').find(
    ({ endpoint: { method, path } }) => method === endpoint.method && path === endpoint.path,
  )!;
  const answer = await route.answer(input, {
    runtime: { ...shared, database: tx, clock: () => now },
    actor,
    token: undefined,
    address: null,
    report: console.error,
    idempotency: undefined,
  });
  return endpoint.output.parse(answer) as OutputOf<Declared>;
}

/** Adds a record to a register, and gives its id. */
export async function addRecord<Input extends RegisterRow>(
  work: Work,
  register: Register<RegisterRow, Input>,
  record: Input,
): Promise<number> {
  return (await call(work, register.create, record)).retorno.insert_id;
}
