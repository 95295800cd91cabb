import { indexBy, pluck } from '@webgestor/contract';
import {
  daysBetween,
  type Decimal,
  decimal,
  type IsoDate,
  NEAR_EXPIRY_DAYS,
  netOfDiscount,
  roundMoney,
  sum,
  toLocalTime,
} from '@webgestor/core';
import type { Database } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { keysLinkedTo } from '../links/linked-launches.server.ts';
import { type Delivery, loadDelivery, type StoredReceiving } from './delivery.server.ts';
import type { Finding, ListedReceiving, Outcome, Receiving, ShownReading } from './receiving.contract.ts';
import { type TalliedGoods, tally } from './tally.server.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** The unit prices at which the products of an invoice were ordered. */
    orderedPrices(tx: Database, key: string): Promise<{ produto_id: number; preco: string }[]>;
  }
}

export const LISTED_RECEIVINGS = sql`(
  select c.conferencia_id, c.filial_id, f.fantasia, f.fuso, c.chave, c.situacao, c.aberta_em,
    coalesce('NF-e ' || r.nota_fiscal, 'Transferência ' || c.transferencia_id) as documento,
    coalesce(r.emitente, sender.fantasia) as remetente
  from conferencias c
  join filiais f using (filial_id)
  left join notas_recebidas r using (chave)
  left join transferencias t using (transferencia_id)
  left join filiais sender on sender.filial_id = t.origem_id) receivings`;

const SHOWN_READINGS = 200;

function latestReadings(goods: readonly TalliedGoods[], day: IsoDate): ShownReading[] {
  return goods
    .flatMap(({ produto, lines, found, compared }) =>
      found.map(({ reading, units }) => ({
        ...reading,
        produto,
        unidades: units.toString(),
        total: compared.sound.plus(compared.damaged).toString(),
        vencida: reading.validade !== null && reading.validade < day,
        consta: lines.length > 0,
      })),
    )
    .sort((a, b) => b.ordem - a.ordem)
    .slice(0, SHOWN_READINGS);
}

function findingOf(
  { produto, produto_id, lines, found, compared }: TalliedGoods,
  day: IsoDate,
  ordered?: string,
): Finding {
  const paid = lines.filter(({ nature }) => nature !== 'free');
  const cost =
    paid.length > 0 ? roundMoney(sum(paid.map((line) => line.cost ?? '0')).dividedBy(sum(pluck(paid, 'units')))) : null;
  const batches = [
    ...[...compared.lines, compared.extra].flatMap((arrival) => arrival.batches),
    ...found.flatMap(({ batch, expiresOn }) =>
      expiresOn && expiresOn < day ? { number: batch ?? '–', expiresOn } : [],
    ),
  ];
  const isDearer = Boolean(ordered && cost?.gt(ordered));
  return {
    produto,
    esperado: compared.expected.toString(),
    recebido: compared.sound.toString(),
    falta: compared.short.toString(),
    avaria: compared.damaged.toString(),
    sobra: compared.extra.units.toString(),
    cadastrado: produto_id !== null || lines.length > 0,
    vencendo: [...indexBy(batches, ({ number }) => number).values()]
      .flatMap(({ number, expiresOn }) =>
        expiresOn ? { num_lote: number, validade: expiresOn, dias: daysBetween(day, expiresOn) } : [],
      )
      .filter(({ dias }) => dias <= NEAR_EXPIRY_DAYS),
    mais_caro: isDearer,
    custo: isDearer ? cost!.toFixed(2) : null,
    preco_pedido: isDearer ? ordered! : null,
  };
}

/** What the units that did not arrive sound were billed at, or what they cost the store that sent them. */
function missingValue({ senderId, billing }: Delivery, goods: readonly TalliedGoods[]): Decimal {
  const value = sum(
    goods.flatMap(({ lines, compared }) =>
      compared.lines.map((arrived) => {
        const { units, debt, cost } = lines.find(({ line }) => line === arrived.line)!;
        const missing = decimal(units).minus(arrived.units);
        return roundMoney(missing.times((senderId ? cost : debt) ?? 0).dividedBy(units));
      }),
    ),
  );
  return billing ? netOfDiscount(value, billing.owed, billing.discount) : value;
}

async function outcomeOf(
  { tx, callbacks }: Work,
  { chave, situacao, devolve_sobras }: StoredReceiving,
  { delivery, goods, day }: { delivery: Delivery; goods: readonly TalliedGoods[]; day: IsoDate },
): Promise<Outcome> {
  const prices = indexBy(chave ? await callbacks.orderedPrices(tx, chave) : [], ({ produto_id }) => produto_id);
  const isCredited = situacao === 'concluida' && delivery.launch && !delivery.senderId;
  const credited = sql<{ valor: string }>`
    select sum(valor_falta) as valor from notas_vigentes where chave in ${keysLinkedTo([chave ?? ''])}`;
  return {
    produtos: goods.map((each) => findingOf(each, day, prices.get(each.produto_id ?? 0)?.preco)),
    entre_lojas: delivery.senderId !== undefined,
    aguarda_nota: chave !== null && !delivery.launch,
    devolve_sobras,
    valor: isCredited ? (await credited.execute(tx)).rows[0]!.valor : missingValue(delivery, goods).toFixed(2),
  };
}

export async function showReceiving(work: Work, receiving: StoredReceiving, loaded?: Delivery): Promise<Receiving> {
  const { conferencia_id, situacao, aberta_em } = receiving;
  const delivery = loaded ?? (await loadDelivery(work, receiving));
  const goods = await tally(work.tx, conferencia_id, delivery);
  const { rows } = await sql<ListedReceiving>`
    select * from ${LISTED_RECEIVINGS} where conferencia_id = ${conferencia_id}`.execute(work.tx);
  const listed = rows[0]!;
  const day = toLocalTime(aberta_em, listed.fuso).date;
  const hasEnded = situacao === 'contada' || situacao === 'concluida';
  return {
    ...listed,
    linhas: goods.flatMap(({ produto, lines }) => (lines[0] ? { linha: lines[0].line, produto } : [])),
    leituras: latestReadings(goods, day),
    unidades: sum(goods.flatMap(({ found }) => pluck(found, 'units'))).toString(),
    resultado: hasEnded ? await outcomeOf(work, receiving, { delivery, goods, day }) : null,
  };
}
