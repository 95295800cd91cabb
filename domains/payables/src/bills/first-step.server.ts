import { among } from '@webgestor/database';
import type { FirstStep } from '@webgestor/server';
import { billsScreen, MAY_SAVE } from './bills.contract.ts';

export const expensesStep: FirstStep = {
  screen: billsScreen,
  permission: MAY_SAVE,
  position: 80,
  titulo: 'Lance as despesas',
  como: 'Aluguel, salários, luz e contador. Digite uma vez e repita nos meses seguintes, ou importe a planilha.',
  sem_isso: 'o resultado do mês e a previsão de caixa parecem melhores do que são.',
  acao: 'Lançar contas',
  // One store may pay the whole chain's.
  async check({ tx, actor }) {
    const bills = tx.selectFrom('contas_vigentes').select('filial_id').where(among('filial_id', actor.storeIds));
    return (await bills.where('favorecido_id', 'is not', null).limit(1).executeTakeFirst()) !== undefined;
  },
};
