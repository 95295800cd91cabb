import { type AttentionLine, pluralise } from '@webgestor/contract';
import { allOf, browse, can, handleInSteps, inspect } from '@webgestor/server';
import pLimit from 'p-limit';
import { needsAttention } from './attention.contract.ts';

/** How many of a server's connections one dashboard takes. */
const AT_ONCE = 3;

export const attentionRoute = handleInSteps(needsAttention, async (_input, { runtime, actor }) => {
  const sources = allOf(runtime, 'attention')
    .filter(({ screen }) => can(actor, screen.name))
    .sort((first, second) => first.position - second.position);
  const inTurn = pLimit(AT_ONCE);
  const lines = sources.map(async (source): Promise<AttentionLine[]> => {
    const found = await inTurn(() => (source.browses ? browse : inspect)(runtime, actor, (work) => source.find(work)));
    if (!found?.quantidade) return [];
    const path = [source.screen.path, found.query].filter(Boolean).join('?');
    return [{ ...source, ...found, titulo: pluralise(found.quantidade, ...source.counts), path }];
  });
  return { lista: (await Promise.all(lines)).flat() };
});
