import { useCurrentStore } from '@webgestor/stores/web';
import { urlNumber, useUrlState } from '@webgestor/ui';
import type { Scope } from './assistant-steps.ts';
import { type DraftFilter, draftFilter } from './assistant.contract.ts';

export const LIST_FILTERS = {
  categoria_id: 'Categoria',
  subcategoria_id: 'Subcategoria',
  curva_classe: 'Curva ABC',
  fabricante_id: 'Fabricante',
  grupo_id: 'Grupo de compras',
  substancia_id: 'Substância',
  last_fornecedor_id: 'Último fornecedor',
};

export const FLAG_FILTERS = { todos_produtos: 'Todos os Produtos', saldo_zero: 'Somente Saldo 0' };

const FILTERS = draftFilter.keyof().options;

export const NO_FILTERS: DraftFilter = Object.fromEntries(FILTERS.map((name) => [name, undefined]));

const NOTHING = Object.fromEntries(FILTERS.map((name) => [name, ''])) as Record<keyof DraftFilter, string>;

/** The session, the store and the filters, which live in the URL. Undefined until the user's stores are known. */
export function useScope(): [Scope | undefined, (change: Partial<Scope>) => void] {
  const [{ sessao, loja, ...filters }, setUrl] = useUrlState({ sessao: '', loja: '', ...NOTHING });
  const { store } = useCurrentStore();
  const filter = draftFilter.safeParse(Object.fromEntries(Object.entries(filters).filter(([, value]) => value))).data;
  const scope = store && {
    ...filter,
    sessao_id: urlNumber(sessao),
    filial_id: loja === '0' ? 0 : (urlNumber(loja) ?? store.filial_id),
  };

  function change({ sessao_id, filial_id, ...changed }: Partial<Scope>): void {
    setUrl(
      {
        ...Object.fromEntries(
          Object.entries(changed).map(([name, value]) => [name, value === true ? 'S' : value || null]),
        ),
        ...(sessao_id !== undefined && { sessao: sessao_id }),
        ...(filial_id !== undefined && { loja: filial_id }),
      },
      { replace: Object.keys(changed).join() === 'busca' },
    );
  }
  return [scope, change];
}
