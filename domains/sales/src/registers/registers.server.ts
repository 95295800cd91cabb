import { formatDate } from '@webgestor/core';
import { type Area, handle, handleFile } from '@webgestor/platform/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { cardsPdf, registerPdf } from './cash-pdf.server.ts';
import { countRegister } from './count-register.server.ts';
import { findDays, findRegisters, readDay, readRegister } from './find-registers.server.ts';
import { dailyCashScreen, registersContract, registersScreen } from './registers.contract.ts';

const printDay = handleFile(registersContract.printDay, async (input, work) => {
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

export const registersArea: Area = {
  screens: [registersScreen, dailyCashScreen],
  routes: [
    handle(registersContract.list, (input, work) => findRegisters(work, input)),
    handle(registersContract.read, async (input, work) => ({ lista: [await readRegister(work, input)] })),
    handle(registersContract.paymentMethods, async (input, work) => ({
      lista: (await readRegister(work, input)).formas,
    })),
    countRegister,
    handleFile(registersContract.print, async (input, work) => ({
      name: `caixa-${input.caixa_id}`,
      pdf: registerPdf(await readRegister(work, input)),
    })),
    handle(registersContract.days, (input, work) => findDays(work, input)),
    handle(registersContract.day, async (input, work) => ({ lista: await readDay(work, input) })),
    printDay,
  ],
};
