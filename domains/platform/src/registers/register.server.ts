import type { Kysely } from 'kysely';
import { assertUnused } from '../database/assert-unused.ts';
import { isUniqueViolation, type Table } from '../database/database.ts';
import { alphabetical } from '../database/expressions.ts';
import { notFound, refusal } from '../endpoints/refusal.ts';
import { handle, type Route } from '../http/route.ts';
import { audit } from '../work/audit.ts';
import { assertCurrent } from '../work/versions.ts';
import type { Work } from '../work/work.ts';
import type { Register, RegisterRow as Row } from './register.contract.ts';

/** The handlers of a simple register, whose fields are the columns of `table`. */
export function registerRoutes(register: Register, table: Table): Route[] {
  const { idField, nameField } = register;
  // A register's table is only known when the program runs.
  const tables = ({ tx }: Work): Kysely<Record<string, Row>> => tx as unknown as Kysely<Record<string, Row>>;
  const name: string = table;

  async function find(work: Work, input: Row, { lock }: { lock: boolean }): Promise<Row> {
    const query = tables(work).selectFrom(name).selectAll().where(idField, '=', input[idField]);
    return (lock ? query.forUpdate() : query).executeTakeFirstOrThrow(() => notFound());
  }

  function refuseDuplicate(error: unknown): never {
    if (!isUniqueViolation(error)) throw error;
    throw refusal('duplicate', 'Já existe um cadastro com este nome.', { status: 409, field: nameField });
  }

  async function record(
    work: Work,
    action: 'criar' | 'alterar' | 'excluir',
    change: { before?: Row; after?: Row },
  ): Promise<number> {
    const row = { ...change.before, ...change.after };
    const id = Number(row[idField]);
    await audit(work, { action, entity: table, record: id, description: String(row[nameField]), ...change });
    return id;
  }

  const saved = (id: number): { msg: string; retorno: { insert_id: number } } => ({
    msg: 'Registro gravado com sucesso!',
    retorno: { insert_id: id },
  });

  return [
    handle(register.list, async (_input, work) => ({
      lista: await tables(work).selectFrom(name).selectAll().orderBy(alphabetical(nameField)).execute(),
    })),

    handle(register.read, async (input, work) => ({ lista: [await find(work, input, { lock: false })] })),

    handle(register.create, async (input, work) => {
      const after = await tables(work)
        .insertInto(name)
        .values(input)
        .returningAll()
        .executeTakeFirstOrThrow()
        .catch(refuseDuplicate);
      return saved(await record(work, 'criar', { after }));
    }),

    handle(register.update, async (input, work) => {
      const before = await find(work, input, { lock: true });
      assertCurrent(before, input);
      const after = { ...before, ...input, versao: Number(before.versao) + 1 };
      await tables(work)
        .updateTable(name)
        .set(after)
        .where(idField, '=', input[idField])
        .execute()
        .catch(refuseDuplicate);
      return saved(await record(work, 'alterar', { before, after }));
    }),

    handle(register.remove, async (input, work) => {
      const before = await find(work, input, { lock: true });
      await assertUnused(work.tx, table, Number(input[idField]));
      await tables(work).deleteFrom(name).where(idField, '=', input[idField]).execute();
      await record(work, 'excluir', { before });
      return { msg: 'Registro excluído com sucesso!' };
    }),
  ];
}
