import { urlNumber } from '@webgestor/ui';
import { FILTER_KINDS, type FilterKind, type ProductSelection } from './repricing.contract.ts';

/** The Filtros tab, as the URL holds it. `problema` is `pmc` or `custo`, and `preco` is `zero` or `maior`. */
export const NO_SELECTION = {
  loja: '',
  tipo: 'categoria',
  ids: '',
  de: '',
  ate: '',
  numero: '',
  saldo: 'N',
  preco: '',
  problema: '',
  todos: 'N',
};

export type UrlSelection = typeof NO_SELECTION;

export const idsOf = ({ ids }: UrlSelection): number[] => ids.split(',').flatMap((id) => urlNumber(id) ?? []);

export const kindOf = ({ tipo }: UrlSelection): FilterKind =>
  tipo in FILTER_KINDS ? (tipo as FilterKind) : 'categoria';

export function selectionOf(url: UrlSelection, filial_id: number): ProductSelection {
  const [tipo, ids] = [kindOf(url), idsOf(url)];
  const bound = (text: string): string | null => (/^\d{1,8}(\.\d{1,2})?$/.test(text) ? text : null);
  return {
    filial_id,
    filtros:
      tipo === 'markup'
        ? [{ tipo, de: bound(url.de), ate: bound(url.ate) }]
        : tipo === 'nota'
          ? []
          : ids.map((id) => ({ tipo, id })),
    nota_especifica: tipo === 'nota' && ids[0] ? { cab_nota_id: ids[0] } : null,
    opcoes: {
      prod_saldo: url.saldo === 'S',
      preco_zero: url.preco === 'zero',
      preco_nao_zero: url.preco === 'maior',
      acima_pmc: url.problema === 'pmc',
      abaixo_custo: url.problema === 'custo',
      todos: url.todos === 'S',
    },
  };
}
