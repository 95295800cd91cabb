import { type Address, lookUpCep, notFound, refusal } from '@webgestor/contract';
import ky from 'ky';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { handleInSteps } from '../http/route.ts';
import { USER_AGENT } from './user-agent.ts';

const loose = z.coerce
  .string()
  .nullish()
  .transform((text) => text?.trim() ?? '');

const viaCep = z.union([
  z.object({ erro: z.union([z.literal(true), z.literal('true')]) }).transform(() => null),
  z.object({ logradouro: loose, bairro: loose, localidade: z.string(), uf: z.string() }),
]);

const brasilApi = z.object({
  razao_social: z.string(),
  logradouro: loose,
  numero: loose,
  bairro: loose,
  municipio: loose,
  uf: loose,
  cep: loose,
});

/** Each refuses, with a message for the form, when there is no such record or the service does not answer. */
export interface LookUps {
  address(cep: string): Promise<Address>;
  company(cnpj: string): Promise<z.output<typeof brasilApi>>;
}

interface Service<Answer> {
  /** What is looked up, for messages. */
  subject: string;
  url: (key: string) => string | undefined;
  schema: z.ZodType<Answer | null>;
  timeoutMs: number;
}

function cachedLookUp<Answer extends object>({
  subject,
  url,
  schema,
  timeoutMs,
}: Service<Answer>): (key: string) => Promise<Answer> {
  const cache = new LRUCache<string, Answer>({ max: 2000, ttl: 24 * 3_600_000 });

  async function ask(address: string): Promise<Answer | null> {
    // The signal also covers a body that starts and never ends.
    const reply = await ky(address, {
      headers: USER_AGENT,
      retry: 0,
      timeout: false,
      throwHttpErrors: false,
      signal: AbortSignal.timeout(timeoutMs),
    });
    return reply.status === 400 || reply.status === 404 ? null : schema.parse(await reply.json());
  }

  return async (key) => {
    const address = url(key);
    const answer = cache.get(key) ?? (address && (await ask(address).catch(() => undefined)));
    if (answer === null) throw notFound(`${subject} não encontrado. Preencha os dados à mão.`);
    if (!answer)
      throw refusal('look-up-unavailable', `A consulta de ${subject} está indisponível. Preencha os dados à mão.`, {
        status: 424,
      });
    cache.set(key, answer);
    return answer;
  };
}

/** A service with no address is switched off. */
export function createLookUps({
  cepUrl,
  cnpjUrl,
  timeoutMs,
}: {
  cepUrl?: string;
  cnpjUrl?: string;
  timeoutMs: number;
}): LookUps {
  const under = (base: string | undefined, path: string): string | undefined =>
    base && `${base.replace(/\/$/, '')}/${path}`;
  return {
    address: cachedLookUp({ subject: 'CEP', url: (cep) => under(cepUrl, `${cep}/json/`), schema: viaCep, timeoutMs }),
    company: cachedLookUp({ subject: 'CNPJ', url: (cnpj) => under(cnpjUrl, cnpj), schema: brasilApi, timeoutMs }),
  };
}

export const cepRoute = handleInSteps(lookUpCep, ({ cep }, { runtime }) =>
  runtime.surroundings.lookUps.address(cep.replace('-', '')),
);
