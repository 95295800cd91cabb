import { notFound, pluck } from '@webgestor/contract';
import { addDays, daysBetween, type IsoDate, type StatementRow, sum, toLocalTime, weekdayOf } from '@webgestor/core';
import { handleFile } from '@webgestor/files';
import type { Work } from '@webgestor/server';
import { requireEveryStore, requireNetwork } from '@webgestor/stores/server';
import { exampleStatement } from '@webgestor/treasury/contract';
import { afterCatchingUp } from '@webgestor/treasury/server';
import { sql } from 'kysely';
import { CHAIN_ZONE } from './chain.ts';
import { ofxOf } from './ofx.ts';

export const SAMPLE_ACCOUNT = { bank: '000', number: '48210-7' };

/**
 * What the sample's bank lists on some days: the deposits that fell due, each Pix, what was paid, received or
 * deposited, and a weekly fee that the books do not have.
 */
export async function bankRows({ tx }: Work, from: IsoDate, to: IsoDate): Promise<StatementRow[]> {
  const { rows } = await sql<StatementRow>`
    select dia as date, valor as amount, upper(memo) as memo, id
    from (
      select vencimento as dia, bruto - taxa - baixado as valor, 'Colibri vendas ' || modalidade as memo, 'D' || deposito_id as id
      from depositos_cartao where modalidade <> 'pix'
      union all
      select dia, valor, case when valor > 0 then 'Pix recebido' else 'Pix devolvido' end, left(md5(chave), 12)
      from pagamentos_vigentes where forma = '17'
      union all
      select dia, valor, 'Pix recebido', 'R' || recebimento_id
      from recebimentos_vigentes where forma = '17' and fechamento_conv_id is null
      union all
      select dia, sum(valor), 'TED recebida folha convênio', 'F' || fechamento_conv_id
      from recebimentos_vigentes where fechamento_conv_id is not null group by dia, fechamento_conv_id
      union all
      select contpag_datapag, -contpag_valorpago, 'Pagto boleto ' || left(coalesce(fornecedor, favorecido), 28), 'C' || contas_pagar_id
      from contas_vigentes
      left join fornecedores using (fornecedor_id)
      left join favorecidos using (favorecido_id)
      where conta_financeira_id is null and not paga_com_credito
      union all
      select dia, valor, coalesce('TED recebida ' || pagador, 'Depósito em dinheiro'), 'L' || lancamento_id
      from lancamentos_vigentes
      left join repasses using (repasse_id)
      left join pagadores using (pagador_id)
      where tipo in ('transferencia', 'repasse')) moved
    where dia between ${from} and ${to} and valor <> 0`.execute(tx);
  const fees = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index))
    .filter((date) => weekdayOf(date) === 2)
    .map((date) => ({
      date,
      amount: '-24.90',
      memo: `TARIFA PACOTE DE SERVIÇOS ${date.slice(8)}/${date.slice(5, 7)}`,
      id: `T${date}`,
    }));
  return [...rows, ...fees].sort((a, b) => `${a.date}${a.id}`.localeCompare(`${b.date}${b.id}`));
}

/** The days after the account's last statement, and the last two of that one again, as a person would download it. */
export const exampleStatementRoute = afterCatchingUp(
  handleFile(exampleStatement, async (_input, work) => {
    const { tx, now } = work;
    const missing = notFound('Só a rede de exemplo tem um extrato de exemplo.');
    // The route outlives the sample when a real network is created from it.
    if (!(await requireNetwork(tx)).demonstracao) throw missing;
    await requireEveryStore(work, 'ver o extrato de toda a rede');
    const last = await tx
      .selectFrom('extratos as e')
      .innerJoin('contas_financeiras as a', 'a.conta_financeira_id', 'e.conta_financeira_id')
      .selectAll('e')
      .where('numero_conta', '=', SAMPLE_ACCOUNT.number)
      .orderBy('ultimo_dia', 'desc')
      .executeTakeFirstOrThrow(() => missing);
    const [from, yesterday] = [addDays(last.ultimo_dia, -1), addDays(toLocalTime(now, CHAIN_ZONE).date, -1)];
    const to = yesterday > last.ultimo_dia ? yesterday : last.ultimo_dia;
    const again = await tx
      .selectFrom('linhas_extrato')
      .select(['dia as date', 'valor as amount', 'historico as memo', 'fitid as id'])
      .where('conta_financeira_id', '=', last.conta_financeira_id)
      .where('dia', '>=', from)
      .orderBy('linha_id')
      .execute();
    const fresh = await bankRows(work, addDays(last.ultimo_dia, 1), to);
    const balance = sum([last.saldo ?? '0', ...pluck(fresh, 'amount')]).toFixed(2);
    return {
      name: 'extrato-de-exemplo.ofx',
      bytes: Buffer.from(ofxOf({ ...SAMPLE_ACCOUNT, from, to, rows: [...again, ...fresh], balance })),
    };
  }),
);
