import { notFound, refusal, SAVED } from '@webgestor/platform/contract';
import { assertCurrent, audit, type Database, handle } from '@webgestor/platform/server';
import { paymentName } from '@webgestor/core';
import { lockStores } from '@webgestor/stores/server';
import { replaceCounted } from './record-registers.server.ts';
import { registersContract } from './registers.contract.ts';

/** What people type into a register, as the audit trail shows it. */
async function typedInto(tx: Database, filial_id: number, caixa_id: number): Promise<object> {
  const amounts = await tx
    .selectFrom('caixas')
    .select(['valor_abertura', 'suprimento', 'sangria'])
    .where((row) => row.and({ filial_id, caixa_id }))
    .executeTakeFirstOrThrow();
  const counted = await tx
    .selectFrom('valores_contados')
    .select(['forma', 'valor'])
    .where((row) => row.and({ filial_id, caixa_id }))
    .execute();
  return { ...amounts, ...Object.fromEntries(counted.map(({ forma, valor }) => [paymentName(forma), valor])) };
}

export const countRegister = handle(registersContract.count, async (input, work) => {
  const { tx } = work;
  const { filial_id, caixa_id, contados, versao, ...cash } = input;
  await lockStores(tx, [filial_id]);
  const register = await tx
    .selectFrom('caixas')
    .select(['origem', 'versao'])
    .where((row) => row.and({ filial_id, caixa_id }))
    .executeTakeFirstOrThrow(() => notFound('Caixa não encontrado.'));
  assertCurrent(register, { versao });
  const [typed] = Object.keys(cash);
  if (typed && register.origem !== 'diario')
    throw refusal('told-by-store', 'A abertura, o suprimento e a sangria deste caixa vêm do sistema da loja.', {
      field: typed,
    });

  const before = await typedInto(tx, filial_id, caixa_id);
  await tx
    .updateTable('caixas')
    .set({ ...cash, versao: register.versao + 1 })
    .where((row) => row.and({ filial_id, caixa_id }))
    .execute();
  if (contados) {
    const counted = contados.map(({ forma, valor }) => ({ code: forma, amount: valor }));
    await replaceCounted(tx, filial_id, [{ caixa_id, counted }]);
  }
  await audit(work, {
    action: 'conferir',
    entity: 'caixas',
    record: `${filial_id}/${caixa_id}`,
    storeId: filial_id,
    description: `Caixa ${caixa_id}`,
    before,
    after: await typedInto(tx, filial_id, caixa_id),
  });
  return { msg: SAVED };
});
