import { formatDate } from '@webgestor/core';
import { handleFile } from '@webgestor/files';
import { type Area, handle, handleBrowsing } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { cardsPdf, cashRegisterPdf } from './cash-pdf.server.ts';
import { countCashRegister } from './count-register.server.ts';
import { tillDifferences } from './differences.server.ts';
import { findDays, findCashRegisters, readDay, readCashRegister } from './find-registers.server.ts';
import { dailyCashScreen, cashRegistersContract, cashRegistersScreen } from './cash-registers.contract.ts';

const printDay = handleFile(cashRegistersContract.printDay, async (input, work) => {
  const { dataI, tipo, filial_id } = input;
  const store = filial_id ? (await requireStoreRow(work.tx, filial_id)).fantasia : 'Todas';
  const filters = [
    `Data do Movimento: ${formatDate(dataI)}`,
    `Loja: ${store}`,
    `Caixas por data de ${tipo === 'F' ? 'fechamento' : 'abertura'}`,
  ];
  const content = cardsPdf(await readDay(work, input));
  return { name: `movimento-${dataI}`, pdf: { title: 'Movimento do Dia', filters, content } };
});

export const cashRegistersArea: Area = {
  screens: [cashRegistersScreen, dailyCashScreen],
  headlines: [tillDifferences],
  routes: [
    handleBrowsing(cashRegistersContract.list, (input, work) => findCashRegisters(work, input)),
    handle(cashRegistersContract.read, async (input, work) => ({ lista: [await readCashRegister(work, input)] })),
    handle(cashRegistersContract.paymentMethods, async (input, work) => ({
      lista: (await readCashRegister(work, input)).formas,
    })),
    countCashRegister,
    handleFile(cashRegistersContract.print, async (input, work) => ({
      name: `caixa-${input.caixa_id}`,
      pdf: cashRegisterPdf(await readCashRegister(work, input)),
    })),
    handleBrowsing(cashRegistersContract.days, (input, work) => findDays(work, input)),
    handle(cashRegistersContract.day, async (input, work) => ({ lista: await readDay(work, input) })),
    printDay,
  ],
};
