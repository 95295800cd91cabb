import { findSupplierId } from '@webgestor/catalog/server';
import { notFound } from '@webgestor/contract';
import { type Classification, defaultClassification, findReference, saveReference } from '@webgestor/payables/server';
import { handle } from '@webgestor/server';
import { type Reference, referenceContract } from './reference.contract.ts';

function toReference({ referencia, estabelecimento_id, plano_contas_id, centro_custo_id }: Classification): Reference {
  return {
    referencia,
    estabelecimento: estabelecimento_id,
    planoContas: plano_contas_id,
    centroCusto: centro_custo_id,
  };
}

export const referenceRoutes = [
  handle(referenceContract.supplierCheck, async ({ forn_cnpj }, { tx }) => {
    const supplierId = await findSupplierId(tx, forn_cnpj);
    return { success: supplierId !== undefined, fornecedor_id: supplierId ?? null };
  }),

  handle(referenceContract.read, async ({ cnpj }, { tx }) => {
    const supplierId = await findSupplierId(tx, cnpj);
    const saved = supplierId && (await findReference(tx, supplierId));
    const fallback = await defaultClassification(tx);
    return { lista: saved ? [toReference(saved)] : [], padrao: fallback ? toReference(fallback) : null };
  }),

  handle(referenceContract.save, async ({ cnpj, referencia, estabelecimento, planoContas, centroCusto }, work) => {
    const supplierId = await findSupplierId(work.tx, cnpj);
    if (!supplierId) throw notFound('Fornecedor não cadastrado.');
    await saveReference(work, supplierId, {
      referencia,
      estabelecimento_id: estabelecimento,
      plano_contas_id: planoContas,
      centro_custo_id: centroCusto ?? null,
    });
    return { msg: 'Registro gravado com sucesso!' };
  }),
];
