import { type KitLine, kitLineTotal, kitTotal } from '@webgestor/core';

interface Terms {
  valor: string;
  desconto?: string;
  quantidade: number;
  ativo?: boolean;
}

const lineOf = ({ valor, desconto, quantidade, ativo }: Terms): KitLine => ({
  unitValue: valor || '0',
  discount: desconto || '0',
  quantity: String(quantidade),
  active: ativo,
});

export const itemTotal = (terms: Terms): string => kitLineTotal(lineOf(terms)).toFixed(2);

export const listTotal = (items: readonly Terms[]): string => kitTotal(items.map(lineOf)).toFixed(2);
