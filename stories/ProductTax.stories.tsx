import { inventoryContract, listTaxFaults, TAX_FAULT_KINDS } from '@webgestor/accounting/contract';
import { accountingViews } from '@webgestor/accounting/web';
import { storesContract } from '@webgestor/stores/contract';
import { answer, screenStories, STORE } from './Stage.tsx';

export default { title: 'Screens/Product tax' };

const story = screenStories(accountingViews);
const stores = answer(storesContract.list, { lista: [{ ...STORE, integracao: 'ok' }] });
const unjudged = TAX_FAULT_KINDS.map((tipo) => ({ tipo, produtos: 0, receita: null, sem_conferir: '0.00' }));

export const WrongPis = story('DivergenciasFiscais', {
  answers: [
    stores,
    answer(listTaxFaults, {
      total: 1,
      tem_vendas: true,
      resumo: [{ tipo: 'pis', produtos: 1, receita: '1840.00', sem_conferir: '320.00' }, ...unjudged.slice(1)],
      lista: [
        {
          produto_id: 1,
          produto: 'Losartana Potássica 50mg 30 comprimidos',
          cod_barras: null,
          lojas: 'Centro',
          visto: 'CST 49',
          esperado: 'CST 04: o NCM 30049099 é monofásico',
          ultima_venda: '2026-03-09',
          receita: '1840.00',
          sugestao: { cst_pis: '04', cst_cofins: '04' },
        },
      ],
    }),
  ],
});

export const NoSales = story('DivergenciasFiscais', {
  answers: [stores, answer(listTaxFaults, { total: 0, tem_vendas: false, resumo: unjudged, lista: [] })],
});

export const Inventory = story('InventarioFiscal', {
  answers: [
    stores,
    answer(inventoryContract.list, {
      total: 1,
      em_transito: 1,
      resumo: [
        { situacao: 'valorizado', itens: 1, valor: '250.00' },
        { situacao: 'negativo', itens: 2, valor: '-14.00' },
      ],
      lista: [
        {
          filial_id: 1,
          loja: 'Centro',
          produto_id: 1,
          produto: 'Losartana Potássica 50mg 30 comprimidos',
          ncm: '30049099',
          unidade: 'UN',
          lista: 'Positiva',
          saldo: '25',
          custo: '10.00',
          valor: '250.00',
          nota_fiscal: '4812',
          nota_dia: '2026-03-02',
        },
      ],
    }),
  ],
});

export const NoStock = story('InventarioFiscal', {
  answers: [stores, answer(inventoryContract.list, { total: 0, em_transito: 0, resumo: [], lista: [] })],
});
