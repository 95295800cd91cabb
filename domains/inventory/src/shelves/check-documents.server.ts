import { checkFor } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { type DocumentKind, documentOf, isDocumentOf } from '../ledger/documents.server.ts';

const LEDGER = sql`select filial_id, produto_id, instante, tipo, quantidade, documento, linha from movimentos`;

/** The lines of some documents that the ledger lacks, and the movements of that kind that no document has. */
function unmatched(kind: DocumentKind, lines: RawBuilder<unknown>, compared = sql`, quantidade`): RawBuilder<unknown> {
  const columns = sql`documento, linha, filial_id, produto_id, instante, tipo${compared}`;
  return sql`
    select documento, linha from (
      select ${columns}, 1 as side from (${lines}) lines
      union all select ${columns}, -1 from (${LEDGER}) ledger where ${isDocumentOf(kind)}) sides
    group by ${columns} having sum(side) <> 0`;
}

const FAULTS = {
  'Transferência diferente dos seus movimentos de estoque': unmatched(
    'transfer',
    sql`
      select ${documentOf('transfer', 'transferencia_id')} as documento, linha, produto_id, ends.*
      from transferencias join itens_transferencia using (transferencia_id),
      lateral (values
        (origem_id, enviada_em, 'transferOut', quantidade),
        (destino_id, recebida_em, 'transferIn', coalesce(recebido, quantidade))) ends
        (filial_id, instante, tipo, quantidade)
      where cancelada_em is null and instante is not null`,
  ),
  'Transferência recebida por valor diferente do enviado': sql`
    select transferencia_id, i.linha from transferencias t join itens_transferencia i using (transferencia_id)
    join movimentos m
      on (m.filial_id, m.produto_id, m.instante, m.documento, m.linha)
      = (destino_id, i.produto_id, recebida_em, ${documentOf('transfer', 'transferencia_id')}, i.linha)
    where i.valor is not null
      and m.valor is distinct from round(i.valor * coalesce(i.recebido, i.quantidade) / i.quantidade, 2)`,
  'Baixa diferente do seu movimento de estoque': unmatched(
    'adjustment',
    sql`
      select ${documentOf('adjustment', 'ajuste_id')} as documento, 1 as linha, filial_id, produto_id, instante,
        quantidade,
        case motivo when 'devolucao' then 'supplierReturn' else 'writeOff' end as tipo
      from ajustes where estornado_em is null`,
  ),
  // Merging products adds the other's goods to a count, so its quantity is not compared.
  'Contagem diferente dos seus movimentos de estoque': unmatched(
    'count',
    sql`
      select ${documentOf('count', 'contagem_id')} as documento, linha, filial_id, produto_id, contado_em as instante,
        'count' as tipo
      from contagens join itens_contagem using (contagem_id) where situacao = 'lancada'`,
    sql``,
  ),
};

export const checkStockDocuments = checkFor(FAULTS);
