import type { Screen } from '../endpoints/screen.ts';
import { handle, type Route } from '../http/route.ts';
import { can } from '../work/actor.ts';
import type { Work } from '../work/work.ts';
import { searchEverything } from './search.contract.ts';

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

export function searchRoute(sources: readonly SearchSource[]): Route {
  return handle(searchEverything, async ({ texto }, work) => {
    const lista = [];
    for (const source of sources.filter(({ screen }) => can(work.actor, screen.name))) {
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
}
