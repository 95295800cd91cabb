import { type AttentionLine, pluralise } from '@webgestor/contract';
import { allOf, can, handle } from '@webgestor/server';
import { needsAttention } from './attention.contract.ts';

export const attentionRoute = handle(needsAttention, async (_input, work) => {
  const sources = allOf(work, 'attention').filter(({ screen }) => can(work.actor, screen.name));
  const lista: AttentionLine[] = [];
  for (const source of sources.sort((first, second) => first.position - second.position)) {
    const found = await source.find(work);
    if (!found?.quantidade) continue;
    const path = [source.screen.path, found.query].filter(Boolean).join('?');
    lista.push({ ...source, ...found, titulo: pluralise(found.quantidade, ...source.counts), path });
  }
  return { lista };
});
