import { getBanks } from '@brazilian-utils/brazilian-utils';

/** A bank's id is its clearing code. Cash has none, and takes one that no bank has. */
export const BANKS = [
  { value: 999, label: 'CARTEIRA' },
  ...getBanks().map(({ code, name }) => ({ value: Number(code), label: `${code} · ${name}` })),
];

export function isBank(id: number): boolean {
  return BANKS.some(({ value }) => value === id);
}
