import { field, plainWords, Refusal, refusal } from '@webgestor/contract';
import { USER_AGENT } from '@webgestor/server';
import ky from 'ky';
import pLimit from 'p-limit';
import { z } from 'zod';

// SmartPed's keys come in any case, its numbers may be text, and its barcodes may be numbers.

const label = z.union([z.string(), z.number()]).transform((value) => String(value).trim());

const amount = label
  .transform((text) => (text.includes(',') ? text.replaceAll('.', '').replace(',', '.') : text || '0'))
  .pipe(z.string().regex(/^\d{1,9}(\.\d+)?$/))
  .nullish()
  .transform((text) => text ?? '0');

/** The first number in a text such as `28 dias`. */
const count = label.nullish().transform((text) => Number(/\d{1,6}/.exec(text ?? '')?.[0] ?? 0));

function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

const distributor = z
  .object({ coddist: label.optional(), codigo: label.optional(), nomedist: label.nullish(), nome: label.nullish() })
  .transform(({ coddist, codigo, nomedist, nome }) => ({ codigo: coddist ?? codigo, nome: nomedist ?? nome ?? '' }))
  .pipe(z.object({ codigo: z.string().max(20), nome: field.text(200) }));

/** 0 is none, 1 low and 2 normal, but some distributors answer in words. One that says nothing has the product. */
const inStock = z
  .union([label, z.boolean()])
  .nullish()
  .transform((stated) => !/^(0+([.,]0+)?|n|nao|semestoque|indisponivel|false)$/.test(plainWords(String(stated ?? ''))));

const condition = z.object({
  coddist: label,
  preco: amount,
  pliquido: amount,
  pliquidouni: amount,
  prazo: count,
  qtdmin: count,
  estoque: inStock,
});

const prices = z.object({
  itens: z.array(z.object({ codbarra: label, condicoes: listOf(condition) })),
  minimos: listOf(z.object({ coddist: label, vlrminimo: amount })),
  dists: listOf(distributor),
});

export type SmartPedCondition = z.output<typeof condition>;
export type SmartPedPrices = z.output<typeof prices>;

export interface SmartPedAccount {
  url: string;
  token: string;
  cnpj: string;
  timeoutMs: number;
}

function withLowerCaseKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withLowerCaseKeys);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key.toLowerCase(), withLowerCaseKeys(inner)]));
}

const failure = (cause: string): Refusal =>
  refusal('smartped-failed', `${cause} O pedido não foi alterado; tente de novo.`, { status: 424 });

const UNREADABLE = 'O SmartPed deu uma resposta que não foi possível entender.';

/** The service takes one call at a time. */
const inTurn = pLimit(1);

const envelope = z.object({ mensagem: z.string().nullish(), retorno: z.unknown().optional() });

type Envelope = z.output<typeof envelope>;

async function post(
  { url, token, cnpj, timeoutMs }: SmartPedAccount,
  path: string,
  parameters: object,
): Promise<Envelope> {
  const { status, text } = await inTurn(async () => {
    const reply = await ky.post(`${url.replace(/\/$/, '')}/api/Condicoes/${path}`, {
      json: { Token: token, parametros: { CnpjCLi: cnpj, ...parameters } },
      headers: USER_AGENT,
      retry: 0,
      timeout: false,
      throwHttpErrors: false,
      // The token is in the body, which a redirect would take elsewhere.
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    });
    return { status: reply.status, text: await reply.text() };
  }).catch((error: unknown) => {
    throw failure(
      error instanceof Error && error.name === 'TimeoutError'
        ? 'O SmartPed demorou demais para responder.'
        : 'Não foi possível falar com o SmartPed.',
    );
  });
  if (status === 401 || status === 403) throw failure('O SmartPed recusou o token.');
  if (status !== 200) throw failure(`O SmartPed respondeu com erro (HTTP ${status}).`);
  try {
    return envelope.parse(withLowerCaseKeys(JSON.parse(text)));
  } catch {
    throw failure(UNREADABLE);
  }
}

/** SmartPed sends its errors with HTTP 200 too, as a message that comes with nothing of use. */
function answerIn<Answer>(
  { mensagem, retorno }: Envelope,
  schema: z.ZodType<Answer>,
  isEmpty: (answer: Answer) => boolean = () => false,
): Answer {
  const { data } = schema.safeParse(retorno);
  const complaint = mensagem && !/^ok\b|com sucesso|^sucesso/i.test(mensagem) ? mensagem.slice(0, 200) : null;
  if (data !== undefined && !(complaint && isEmpty(data))) return data;
  throw failure(complaint ? `O SmartPed respondeu: "${complaint}".` : UNREADABLE);
}

export async function listDistributors(account: SmartPedAccount): Promise<z.output<typeof distributor>[]> {
  return answerIn(await post(account, 'Distribuidores', {}), z.array(distributor), ({ length }) => length === 0);
}

/** Gives SmartPed's number for the request. */
export async function requestPrices(
  account: SmartPedAccount,
  taxIds: readonly string[],
  itens: readonly { CodBarra: string | null; Quantidade: number; Descricao: string }[],
): Promise<string> {
  const schema = z.object({ numpedido: label.pipe(z.string().regex(/^[1-9]\d{0,14}$/)) });
  return answerIn(await post(account, 'Envio', { DistribuidoresCnpj: taxIds, itens }), schema).numpedido;
}

/** Null while the distributors have yet to answer. */
export async function fetchPrices(account: SmartPedAccount, number: string): Promise<SmartPedPrices | null> {
  const reply = await post(account, 'Retorno', { NumeroPedido: Number(number) });
  return /em processamento/i.test(reply.mensagem ?? '')
    ? null
    : answerIn(reply, prices, ({ itens }) => itens.length === 0);
}
