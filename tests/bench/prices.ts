import { needsAttention } from '@webgestor/analytics/contract';
import { completeTaxId } from '@webgestor/core';
import { cmedContract, repricingContract } from '@webgestor/pricing/contract';
import { checkPrice } from '@webgestor/promotions/contract';
import { reportsContract } from '@webgestor/reports/contract';
import { downloadPriceFile, storesContract } from '@webgestor/stores/contract';
import { SERVER_URL } from '../support/postgres.ts';
import { loadProducts } from './catalogue.ts';
import { median, seconds, timed } from './measure.ts';
import { withServer } from './served.ts';

// Half of the products have ceilings. They are 3% lower in every fourth store, and for one product in 50 in them all.
const OFFERS = `
  insert into tetos_cmed (produto_id, filial_id, pmc, pmc_em, preco_anterior, ambiguo)
  select produto_id, f.filial_id,
    round(prod_prvenda * case when f.filial_id % 4 = 0 or produto_id % 50 = 0 then 0.97 else 1 end, 2), now(), 0, false
  from precos cross join filiais f where produto_id % 2 = 0;
  update precos set prod_prpromocao = round(prod_prvenda * 0.9, 2) where produto_id % 9 = 0;
  insert into tabloides values (1, 'T', current_date - 3, current_date + 3, 'SP', true, current_date);
  insert into tabloide_lojas select 1, filial_id from filiais;
  insert into tabloide_produtos select 1, produto_id, round(prod_prvenda * 0.85, 2) from precos where produto_id % 97 = 0`;

const report = (relatorio, filtros) => [reportsContract.rows, { relatorio, filtros }];

const CALLS = {
  'Consulta de Preço': [checkPrice, { produto_id: 97, filial_id: 4 }],
  "One store's whole price file": [downloadPriceFile, { filial_id: 4 }],
  'Precisa de atenção': [needsAttention, {}],
  'Tabela CMED, one store': [cmedContract.compare, { situacao: 'acima', filial_id: 4 }],
  'Tabela CMED, every store': [cmedContract.compare, { situacao: 'acima' }],
  "5,000 of the central's products to reprice": [
    repricingContract.products,
    { filial_id: 1, filtros: [], opcoes: { todos: true }, porPagina: 5000 },
  ],
  "One store's price list": report('lista-de-precos', { filial_id: [4] }),
  "One store's labels": report('etiquetas', { filial_id: [4] }),
  "Every store's price faults": report('abaixo-do-custo-ou-acima-do-pmc', {}),
};

export async function benchPrices(tell) {
  if (!SERVER_URL) return tell('Needs TEST_DATABASE_URL', '');
  await withServer(async (served) => {
    const { api, program } = served;
    for (let store = 3; store <= 20; store += 1)
      await api(storesContract.create, {
        fantasia: `L${store}`,
        cnpj: completeTaxId(`${40_000_000 + store}0001`),
        estado: 'RJ',
      });
    await loadProducts(served, 30_000);
    await program.sql(OFFERS);
    await program.sql('vacuum analyze');
    for (const [what, call] of Object.entries(CALLS)) {
      const runs = [];
      for (let run = 0; run < 3; run += 1) runs.push(await timed(() => api(...call)));
      tell(what, seconds(median(runs)));
    }
  });
}
