import { CONTROLLED_LISTS } from '../tables/tables.contract.ts';
import type { ProductState } from './product-state.ts';

/** How a medicine is controlled, in one value: a list such as B1, C for a list not given, A for antimicrobial, N for none. */
export const CONTROL_NAMES: Record<string, string> = {
  N: 'Não controlado',
  A: 'Antimicrobiano',
  ...Object.fromEntries(CONTROLLED_LISTS.map((list) => [list, `Lista ${list}`])),
};

export function controlState(control: string): Partial<ProductState> {
  const isListed = CONTROLLED_LISTS.includes(control);
  return {
    psicotropico: isListed || control === 'C',
    antimicrobiano: control === 'A',
    ...(isListed && { lista: control }),
  };
}
