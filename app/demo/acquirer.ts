import {
  cardDueDate,
  cardFee,
  type CardTerms,
  decimal,
  formatDate,
  formatDecimal,
  type IsoDate,
  termsFinder,
} from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { BRANDS } from '@webgestor/treasury/contract';
import { sql } from 'kysely';
import { CHAIN_ZONE } from './chain.ts';

const AGREED = { storeId: null, brand: null, fromInstalments: 1, startsOn: '2020-01-01', flatFee: '0' };

/** What the sample's acquirer agreed to charge. */
export const SAMPLE_TERMS: CardTerms[] = [
  { ...AGREED, method: 'debito', percent: '1.19', days: 1 },
  { ...AGREED, method: 'credito', percent: '2.69', days: 30 },
  { ...AGREED, method: 'credito', percent: '3.29', days: 30, fromInstalments: 2 },
  { ...AGREED, method: 'pix', percent: '0', days: 0 },
];

interface CardSale {
  dia: IsoDate;
  hora: string;
  forma: string;
  valor: string;
  bandeira: string | null;
  autorizacao: string | null;
  parcelas: number;
}

const HEADER =
  'Data da venda;Hora da venda;NSU;Autorização;Modalidade;Bandeira;Parcelas;Valor bruto;Valor líquido;Data prevista do pagamento';

/**
 * A store's card sales of some days, as its acquirer's portal would list them. `withFaults`, one sale is missing, one
 * has no receipt, and Elo's credit costs more than was agreed.
 */
export async function acquirerCsv(
  tx: Database,
  storeId: number,
  from: IsoDate,
  to: IsoDate,
  withFaults: boolean,
): Promise<string> {
  const { rows: sales } = await sql<CardSale>`
    select dia, to_char(instante at time zone ${CHAIN_ZONE}, 'HH24:MI') as hora, forma, valor, bandeira, autorizacao, parcelas
    from (
      select dia, instante, forma, valor, bandeira, autorizacao, parcelas from pagamentos_vigentes where filial_id = ${storeId}
      union all
      select dia, instante, forma, valor, null, null, 1 from recebimentos_vigentes where filial_id = ${storeId}) paid
    where forma in ('03', '04') and dia between ${from} and ${to}
    order by instante, valor`.execute(tx);
  const [missing] = withFaults ? sales.splice(sales.length >> 1, 1) : [];
  if (missing) sales.push({ ...missing, hora: '21:47', valor: '64.37', autorizacao: '770412', parcelas: 1 });

  const termsOf = termsFinder(SAMPLE_TERMS);
  const lines = sales.map(({ dia, hora, forma, valor, bandeira, autorizacao, parcelas }, index) => {
    const method = forma === '03' ? 'credito' : 'debito';
    const terms = termsOf({ storeId, day: dia, method, brand: bandeira, instalments: parcelas })!;
    const isOvercharged = withFaults && method === 'credito' && bandeira === '06';
    const net = decimal(valor).minus(cardFee(valor, isOvercharged ? { ...terms, percent: '4.49' } : terms));
    const sale = [
      formatDate(dia),
      hora,
      40_001 + index,
      autorizacao,
      forma === '03' ? 'Crédito' : 'Débito',
      BRANDS[bandeira ?? ''],
    ];
    return [...sale, parcelas, formatDecimal(valor), formatDecimal(net), formatDate(cardDueDate(dia, terms.days))].join(
      ';',
    );
  });
  return [HEADER, ...lines].join('\n');
}
