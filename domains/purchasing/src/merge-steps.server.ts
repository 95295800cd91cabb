import { repointing } from '@webgestor/catalog/server';
import { sql } from 'kysely';

const ADDED_UP = sql`quantidade = kept.quantidade + gone.quantidade`;

export const purchasingMergeSteps = [
  repointing('itens_pedido', {
    uniqueWith: ['pedido_id'],
    merged: sql`
      pedido_qtpedido = least(9999, kept.pedido_qtpedido + gone.pedido_qtpedido),
      digitado = kept.digitado or gone.digitado`,
  }),
  repointing('itens_cotacao', { uniqueWith: ['cotacao_id'], merged: ADDED_UP }),
  repointing('itens_ordem', { uniqueWith: ['ordem_id'], merged: ADDED_UP }),
  repointing('precos_cotacao', { uniqueWith: ['convite_id'] }),
  repointing('embalagens_compra', { uniqueWith: ['fornecedor_id'] }),
  repointing('entregas_ordem'),
];
