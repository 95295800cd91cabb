import { type InputOf, notFound, refusal, requireAccepted, SAVED } from '@webgestor/contract';
import { type Oddity, paymentName, sum, unlikelyCount, unlikelyWithdrawal } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { assertCurrent, audit, handle } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { CASH } from './cash-figures.ts';
import { readCashRegister } from './find-registers.server.ts';
import { replaceCounted } from './record-registers.server.ts';
import { type CashRegisterDetail, cashRegistersContract } from './cash-registers.contract.ts';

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

/** What is unlikely among the amounts that were typed. */
function oddities(
  { formas }: CashRegisterDetail,
  { sangria, contados = [] }: InputOf<typeof cashRegistersContract.count>,
): Oddity[] {
  const cash = formas.find(({ forma }) => forma === CASH)!;
  const counts = formas.filter(({ forma }) => contados.some((counted) => counted.forma === forma));
  return [
    ...(sangria ? unlikelyWithdrawal(sangria, sum([cash.esperado, sangria])) : []),
    ...counts.flatMap(({ tipo_pagamento, contado, esperado }) =>
      unlikelyCount(tipo_pagamento, contado ?? '0', esperado),
    ),
  ];
}

export const countCashRegister = handle(cashRegistersContract.count, async (input, work) => {
  const { tx } = work;
  const { filial_id, caixa_id, contados, versao, avisos_aceitos, ...cash } = input;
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
  // The register is judged as it now stands. A refusal rolls it back.
  requireAccepted(oddities(await readCashRegister(work, input), input), avisos_aceitos);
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
