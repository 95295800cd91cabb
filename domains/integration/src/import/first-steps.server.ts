import type { FirstStep } from '@webgestor/server';
import { MAY_MANAGE_KEYS, storesScreen } from '@webgestor/stores/contract';
import { storesLacking } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { importScreen } from './import.contract.ts';

export const SALES_STEPS: FirstStep[] = [
  {
    screen: importScreen,
    position: 50,
    titulo: 'Importe as vendas',
    como: 'Envie a pasta ou o ZIP com os XML dos cupons. Com 13 meses dá para comparar com o ano passado.',
    sem_isso: 'não há receita nem lucro, e o estoque não baixa.',
    acao: 'Importar cupons',
    check: (work) =>
      storesLacking(work, sql`exists (select from resumo_vendas_dia where filial_id = f.filial_id and vendas > 0)`),
  },
  {
    screen: storesScreen,
    permission: MAY_MANAGE_KEYS,
    position: 60,
    titulo: 'Conecte os caixas',
    como: 'Abra a loja e gere a sua chave, para o agente que envia os XML ou para o sistema do caixa.',
    sem_isso: 'as vendas e o estoque param na última importação, e os preços novos não chegam ao caixa.',
    acao: 'Conectar loja',
    check: (work) => storesLacking(work, sql`f.final_integracao is not null`),
  },
];
