import { categoriesContract } from '@webgestor/catalog/contract';
import { catalogViews } from '@webgestor/catalog/web';
import { cmedContract } from '@webgestor/pricing/contract';
import { pricingViews } from '@webgestor/pricing/web';
import { campaigns, flyersContract, kits } from '@webgestor/promotions/contract';
import { promotionsViews } from '@webgestor/promotions/web';
import { overchargesContract } from '@webgestor/sales/contract';
import { salesViews } from '@webgestor/sales/web';
import { storesContract } from '@webgestor/stores/contract';
import { answer, screenStories, STORE } from './Stage.tsx';

export default { title: 'Screens/Prices and promotions' };

const story = screenStories([...catalogViews, ...pricingViews, ...promotionsViews, ...salesViews]);

const categories = answer(categoriesContract.options, {
  lista: [{ categoria_id: 1, categoria: 'Genéricos', comissao_id: 1, desconto: '0.00' }],
});

export const RepricingNothingListed = story('Precificacoes', { answers: [categories] });
export const Ecommerce = story('PrecosEcommerce', { answers: [categories] });
export const PriceCheck = story('ConsultaPreco');

export const Ceilings = story('TabelaCmed', {
  answers: [
    answer(storesContract.list, { lista: [{ ...STORE, integracao: 'ok' }] }),
    answer(cmedContract.compare, {
      lista: [
        {
          produto_id: 1,
          filial_id: 1,
          fantasia: 'Centro',
          cod_barras: '7890000000017',
          produto: 'Dipirona 500mg',
          anterior: '8.15',
          pmc: '7.90',
          prod_prvenda: '8.10',
          sugerido: '7.90',
          ambiguo: true,
          outros: '7,99 OFERTAS DE MARÇO',
        },
      ],
      total: 1,
      totais: { acima: 1, limitado: 0, subir: 0, retido: 0, mudou: 1, todos: 1 },
      aliquotas: { filial_id: 1, aliquota: '18', aliquota_generico: '12', alc: false },
      edicao: { publicada_em: '2026-03-01', medicamentos: 26_000 },
    }),
  ],
});

const excess = { vendas: 3, acima_preco: '15.00', acima_pmc: '4.55' };

export const Overcharges = story('CobrancasAcima', {
  answers: [
    answer(overchargesContract.days, {
      lista: [{ dia: '2026-03-09', filial_id: 1, fantasia: 'Centro', ...excess }],
      total: 1,
      totais: excess,
    }),
  ],
});

export const Kits = story('Kit', {
  answers: [
    answer(kits.list, {
      lista: [
        {
          kit_id: 1,
          kit_nome: 'Kit Verão',
          kit_saldo: 12,
          kit_ativo: true,
          lojas: 'Centro',
          alteravel: true,
          versao: 1,
        },
      ],
    }),
  ],
});
export const CampaignsNothingYet = story('Campanha', { answers: [answer(campaigns.list, { lista: [] })] });

export const Flyers = story('Tabloide', {
  answers: [
    answer(flyersContract.list, {
      total: 1,
      retorno: [
        {
          tabloid_id: 1,
          tabloid: 'OFERTAS DE MARÇO',
          inicio_promocao: '2026-03-01',
          termino_promocao: '2026-03-31',
          estado: 'SP',
          ativo: true,
          data_cadastro: '2026-02-25',
          versao: 1,
        },
      ],
    }),
  ],
});
