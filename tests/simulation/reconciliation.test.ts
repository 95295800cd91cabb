import { dashboardContract } from '@webgestor/analytics/contract';
import { foundChain, growChain } from '@webgestor/app/demo';
import { addDays, sum } from '@webgestor/core';
import { cashRegistersContract, salesContract } from '@webgestor/sales/contract';
import { transact } from '@webgestor/server';
import { operator } from '@webgestor/stores/server';
import { expect, test } from 'vitest';
import { ADMINISTRATOR, startNetwork } from '../support/index.ts';

const SIZE = { stores: 2, products: 80, months: 0, salesPerDay: 30 };

const total = (rows, name) => sum(rows.map((row) => row[name])).toFixed(2);

async function foundWithManaus(runtime) {
  await transact(runtime, await operator(runtime.database), (work) => foundChain(work, SIZE));
  await runtime.database.updateTable('filiais').set({ fuso: 'America/Manaus' }).where('filial_id', '=', 2).execute();
  await growChain(runtime, SIZE);
}

test('on every day of the sample chain, the sales, the registers and the dashboard agree to the cent, in Manaus too', async () => {
  const network = await startNetwork({ found: foundWithManaus });
  const [seen] = await network.rows(`
    select count(*) filter (where cancelado) as cancelled, count(*) filter (where subsidio > 0) as subsidised,
      count(*) filter (where frete > 0) as delivered, count(convenio_id) as agreed, (select count(*) from devolucoes) as returned,
      count(*) filter (where filial_id = 2 and hora = 23) as late_in_manaus
    from vendas`);
  expect(Object.entries(seen).filter(([, count]) => count === 0)).toEqual([]);

  for (let day = '2026-03-01'; day <= '2026-03-10'; day = addDays(day, 1)) {
    network.clock.now = new Date(`${day}T15:00:00Z`);
    const { api } = await network.signIn(ADMINISTRATOR);
    const { lista: chart } = await api(dashboardContract.sales, {});
    for (const filial_id of [1, 2]) {
      const sales = await api(salesContract.list, {
        pagina: 1,
        porPagina: 100,
        filial_id,
        data_inicio: day,
        data_final: day,
      });
      const { lista: registers } = await api(cashRegistersContract.list, {
        filial: filial_id,
        inicio: day,
        final: day,
      });
      const { lista: cash } = await api(cashRegistersContract.day, { filial_id, dataI: day });
      const standing = sales.lista.filter(({ cancelado }) => cancelado === 'Não');
      const { frete, devolucoes } = cash.totais[0];
      const revenue = chart.valores[filial_id - 1];

      expect(sales.lista).toHaveLength(sales.total);
      expect(sum([revenue, devolucoes]).toFixed(2)).toBe(total(standing, 'venda_total'));
      expect(sales.totais.receita).toBe(revenue);
      expect(sum([revenue, frete]).toFixed(2)).toBe(cash.vendas_total);
      expect(total(registers, 'total_vendas')).toBe(cash.vendas_total);
      expect(total(cash.vendas, 'valor')).toBe(total(standing, 'venda_recebido'));
      // The sample's cashiers are wrong by R$ 10,00 at most.
      for (const { diferenca } of registers) expect(Math.abs(diferenca)).toBeLessThanOrEqual(10);
    }
  }
  await network.books();
});
