import { type InputOf, pluralise, refusal } from '@webgestor/contract';
import { formatRange, MODEL_NAMES } from '@webgestor/core';
import { excluded } from '@webgestor/database';
import { type Area, type AttentionSource, audit, handle, type Work } from '@webgestor/server';
import { sumBy } from 'es-toolkit';
import { findGaps } from './find-gaps.server.ts';
import { missingNumbersContract, missingNumbersScreen } from './missing-numbers.contract.ts';

type Numbers = InputOf<typeof missingNumbersContract.reopen>;

const list = handle(missingNumbersContract.list, async (filter, { tx, actor }) => {
  const { filial_id, raiz = '', mes, todas, pagina = 1, porPagina = 10 } = filter;
  const gaps = (await findGaps(tx, filial_id ? [filial_id] : actor.storeIds)).filter(
    (gap) => gap.cnpj.startsWith(raiz) && (!mes || gap.mes === mes) && (todas === true || gap.justificativa === null),
  );
  return { lista: gaps.slice((pagina - 1) * porPagina, pagina * porPagina), total: gaps.length };
});

async function requireGap({ tx }: Work, { filial_id, modelo, serie, de, ate }: Numbers): Promise<void> {
  const gaps = await findGaps(tx, [filial_id]);
  if (!gaps.some((gap) => gap.modelo === modelo && gap.serie === serie && gap.de === de && gap.ate === ate))
    throw refusal('gap-changed', 'Estes números não faltam mais, ou a falta mudou. Atualize a lista.', { status: 409 });
}

function record(work: Work, action: string, { filial_id, modelo, serie, de, ate }: Numbers, reason?: string) {
  const numbers = `${MODEL_NAMES[modelo]}, série ${serie}, nº ${formatRange({ from: de, to: ate })}`;
  const description = reason ? `${numbers}: ${reason}` : numbers;
  return audit(work, { action, entity: 'faltas_justificadas', storeId: filial_id, description });
}

const explain = handle(missingNumbersContract.explain, async (explained, work) => {
  await requireGap(work, explained);
  await work.tx
    .insertInto('faltas_justificadas')
    .values(explained)
    .onConflict((conflict) =>
      conflict.columns(['filial_id', 'modelo', 'serie', 'de', 'ate']).doUpdateSet(excluded('justificativa')),
    )
    .execute();
  await record(work, 'justificar', explained, explained.justificativa);
  return { msg: 'Falta justificada. Ela continua no pacote do contador, com o motivo.' };
});

const reopen = handle(missingNumbersContract.reopen, async (numbers, work) => {
  const { de, ate, ...series } = numbers;
  await requireGap(work, numbers);
  await work.tx
    .deleteFrom('faltas_justificadas')
    .where((row) => row.and(series))
    .where('de', '<=', de)
    .where('ate', '>=', ate)
    .execute();
  await record(work, 'reabrir', numbers);
  return { msg: 'Justificativa retirada.' };
});

const openGaps: AttentionSource = {
  assunto: 'numeros_faltantes',
  screen: missingNumbersScreen,
  position: 52,
  counts: ['falha na numeração fiscal', 'falhas na numeração fiscal'],
  detalhe: '',
  icone: 'file',
  cor: 'orange',
  async find({ tx, actor }) {
    const gaps = (await findGaps(tx, actor.storeIds)).filter(({ justificativa }) => justificativa === null);
    const numbers = sumBy(gaps, ({ quantidade }) => quantidade);
    return {
      quantidade: gaps.length,
      valor: null,
      detalhe: `${pluralise(numbers, 'número')} sem cupom nem inutilização`,
    };
  },
};

export const missingNumbersArea: Area = {
  screens: [missingNumbersScreen],
  routes: [list, explain, reopen],
  attention: [openGaps],
};
