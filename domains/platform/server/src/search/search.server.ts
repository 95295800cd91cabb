import { type Screen, searchEverything } from '@webgestor/contract';
import { handle } from '../http/route.ts';
import { can } from '../work/actor.ts';
import { allOf } from '../work/area.ts';
import type { Work } from '../work/work.ts';

const PER_SOURCE = 5;

/** One kind of record that Ctrl+K finds, for those who may open its screen. */
export interface SearchSource {
  screen: Screen;
  /** The URL parameter that takes a record's id on that screen. */
  parameter?: string;
  find(
    work: Work,
    typed: string,
    limit: number,
  ): Promise<{ id: number | string; titulo: string; detalhe?: string | null }[]>;
}

export const searchRoute = handle(searchEverything, async ({ texto }, work) => {
  const lista = [];
  for (const source of allOf(work, 'searches').filter(({ screen }) => can(work.actor, screen.name))) {
    const { screen, parameter = 'registro' } = source;
    for (const { id, ...found } of await source.find(work, texto, PER_SOURCE)) {
      lista.push({
        ...found,
        grupo: screen.title,
        component: screen.name,
        path: `${screen.path}?${parameter}=${id}`,
      });
    }
  }
  return { lista };
});
