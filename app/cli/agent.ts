import { stat } from 'node:fs/promises';
import { decodeInput, field, refusal } from '@webgestor/contract';
import { agentRounds, runAgent } from '@webgestor/integration/server';
import { z } from 'zod';
import { isLoopback, readSettings } from '../server/settings.ts';
import { stopSignal } from './stop-signal.ts';

const agentOptions = z.object({
  url: z.url({ protocol: /^https?$/, error: 'Informe o endereço do painel, como https://painel.example.com' }),
  key: field.requiredText(200).regex(/^\w+$/, 'Esta não é uma chave de loja'),
  prices: z.string().optional(),
  once: z.boolean().optional(),
});

export async function agent(folder: string, given: object): Promise<void> {
  const { url, key, prices, once } = decodeInput(agentOptions, { key: process.env.WEBGESTOR_KEY, ...given });
  const settings = readSettings();
  if (settings.WEBGESTOR_OFFLINE && !isLoopback(new URL(url).hostname))
    throw refusal('offline', 'Com WEBGESTOR_OFFLINE=1 o agente só fala com um servidor desta máquina.');
  if (!(await stat(folder).catch(() => null))?.isDirectory())
    throw refusal('no-folder', `A pasta ${folder} não foi encontrada.`);

  const options = {
    folder,
    url,
    key,
    pricesFolder: prices,
    dataFolder: settings.WEBGESTOR_DATA,
    signal: stopSignal(),
    clock: () => new Date(),
    log: (line: string) => console.log(`${new Date().toLocaleString('pt-BR')} ${line}`),
  };
  if (!once) return runAgent(options);
  const faults = await agentRounds(options)();
  if (faults.length > 0) throw refusal('agent-failed', faults.join(' '));
}
