import type { BilledClient } from './closings.contract.ts';

/** A fichário item or a crediário instalment, as both are shown. */
export interface BilledLine {
  debito_id: number;
  data_compra: string;
  fantasia: string;
  venda_nota_id: number | null;
  descricao: string;
  quantidade: string | null;
  valor: string;
}

export function billedLines({ itens, parcelamento }: BilledClient): {
  fichario: BilledLine[];
  crediario: BilledLine[];
} {
  return {
    fichario: itens.map((item) => ({
      ...item,
      debito_id: item.fichario_id,
      data_compra: item.fichario_datacompra,
      quantidade: item.fichario_quantidade,
      valor: item.fichario_valor,
    })),
    crediario: parcelamento.map((instalment) => ({
      ...instalment,
      debito_id: instalment.crediario_id,
      data_compra: instalment.crediario_datacompra,
      quantidade: null,
      valor: instalment.crediario_valor,
    })),
  };
}

export function allLinesOf(client: BilledClient): BilledLine[] {
  return Object.values(billedLines(client)).flat();
}
