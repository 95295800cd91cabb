import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';

/** Under the panel's address. The link's key follows a `#`, so that it reaches no log. */
export const REPLY_PAGE = 'cotacao';

const key = z.object({ token: field.requiredText(100) });

const price = z.object({
  produto_id: field.id,
  /** Per unit, with taxes. Null or zero is no offer. */
  preco: field.money.nullable(),
  qtd_minima: field.whole(0, 999_999).optional(),
});

export type QuotedPrice = z.output<typeof price>;

const terms = z.object({ pedido_minimo: field.money, prazo: field.whole(0, 365) });

export const reply = terms.extend({ itens: z.array(price).max(50_000) });

const request = terms.extend({
  rede: z.string(),
  nome: z.string(),
  responsavel: z.string(),
  fornecedor: z.string(),
  expira_em: field.instant,
  fuso: z.string(),
  lojas: z.array(z.object({ fantasia: z.string(), cnpj: z.string() })),
  itens: z.array(price.extend({ cod_barras: z.string().nullable(), produto: z.string(), quantidade: z.int() })),
});

export type QuotationRequest = z.output<typeof request>;

export const replyContract = {
  open: endpoint({
    method: 'POST',
    kind: 'query',
    access: 'public',
    path: 'cotacao/abrir',
    summary: "What a supplier's link asks it to price, and its own prices so far",
    input: key,
    output: request,
  }),
  save: endpoint({
    method: 'POST',
    kind: 'command',
    access: 'public',
    path: 'cotacao/responder',
    summary: "Stores a supplier's prices",
    bodyLimit: 2 * 1024 * 1024,
    input: key.extend(reply.shape),
    output: field.message,
  }),
};
