import { requireAccepted } from '@webgestor/contract';
import { formatPercent } from '@webgestor/core';
import { among } from '@webgestor/database';
import { serveRegister, type Stored, type Work } from '@webgestor/server';
import { requireEveryStore } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { BRANDS, METHOD_NAMES } from '../cards/card-names.ts';
import { lockTreasury } from '../lock-treasury.server.ts';
import { cardFees } from './fees.contract.ts';

type Fee = Stored<'taxas_cartao'>;

/** No acquirer charges this much, and `25` is most often a slip for `2,5`. */
const UNLIKELY_PERCENT = 15;

async function requireReach(work: Work, { filial_id }: { filial_id?: number | null }): Promise<void> {
  if (!filial_id) await requireEveryStore(work, 'alterar uma taxa de toda a rede');
}

/** The days that a row covers are worked out again. The lock waits for any that is being worked out by the old table. */
async function outdateDays({ tx }: Work, { filial_id, vigente_desde }: Fee): Promise<void> {
  await lockTreasury(tx);
  await sql`
    insert into dias_a_apurar
    select filial_id, dia from dias_apurados
    where filial_id = coalesce(${filial_id}, filial_id) and dia >= ${vigente_desde}`.execute(tx);
}

export const feesArea = serveRegister(cardFees, {
  rows: ({ actor }) => sql`
    select t.*, coalesce(fantasia, 'Todas') as fantasia
    from taxas_cartao t
    left join filiais using (filial_id)
    where filial_id is null or ${among('filial_id', actor.storeIds)}`,
  duplicate: {
    field: 'vigente_desde',
    message: 'Já existe uma taxa para esta loja, modalidade e bandeira a partir desta data.',
  },
  async prepare(work, { avisos_aceitos, ...fee }, before: Fee | undefined) {
    for (const each of before ? [before, fee] : [fee]) await requireReach(work, each);
    const { modalidade, bandeira = null, filial_id = null, taxa_percentual } = fee;
    const message = `Uma taxa de ${formatPercent(taxa_percentual)} é muito acima das usuais.`;
    if (Number(taxa_percentual) > UNLIKELY_PERCENT)
      requireAccepted([{ code: 'unlikely-fee', message }], avisos_aceitos);
    const desde_parcelas = modalidade === 'credito' ? (fee.desde_parcelas ?? 1) : 1;
    const parts = [
      METHOD_NAMES[modalidade],
      BRANDS[bandeira ?? ''],
      desde_parcelas > 1 && `em ${desde_parcelas}x ou mais`,
    ];
    return {
      ...fee,
      filial_id,
      bandeira,
      desde_parcelas,
      tarifa: fee.tarifa || '0',
      descricao: parts.filter(Boolean).join(' '),
    };
  },
  async afterSave(work, after: Fee, before) {
    for (const fee of before ? [before, after] : [after]) await outdateDays(work, fee);
  },
  async beforeRemove(work, fee: Fee) {
    await requireReach(work, fee);
    await outdateDays(work, fee);
  },
});
