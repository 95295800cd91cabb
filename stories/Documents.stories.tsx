import { pendingContract } from '@webgestor/integration/contract';
import { integrationViews } from '@webgestor/integration/web';
import { recheckContract } from '@webgestor/invoices/contract';
import { invoicesViews } from '@webgestor/invoices/web';
import { receiptRulesContract } from '@webgestor/sales/contract';
import { salesViews } from '@webgestor/sales/web';
import { answer, screenStories } from './Stage.tsx';

export default { title: 'Screens/Documents' };

const story = screenStories([...integrationViews, ...invoicesViews, ...salesViews]);

const store = { fantasia: 'Centro', fuso: 'America/Sao_Paulo' };
const morning = new Date('2026-03-10T11:00:00Z');

const launch = {
  ...store,
  emitente: 'Distribuidora Horizonte',
  data_recebimento: '2026-03-02',
  valor_total: '100.00',
  texto: '',
};

export const Recheck = story('ConferirNotas', {
  answers: [
    answer(recheckContract.list, {
      lista: [
        {
          ...launch,
          chave_id: 1,
          chave: '1',
          nota_fiscal: '4821',
          duvidas: [],
          diferencas: ['Dipirona: de 60 para 5 un.'],
        },
        {
          ...launch,
          chave_id: 2,
          chave: '2',
          nota_fiscal: '4822',
          duvidas: ['Os lotes de Soro somam 3, mas entram 5 un.'],
          diferencas: [],
        },
      ],
      total: 2,
      por_comparar: 140,
    }),
  ],
});
export const RecheckEmpty = story('ConferirNotas', {
  answers: [answer(recheckContract.list, { lista: [], total: 0, por_comparar: 0 })],
});

const side = { venda_id: 1, numero: 501, data_hora: '10/03/2026 09:00:00', total: '30.00', itens: '1 × Dipirona' };
const pending = [
  answer(pendingContract.files, {
    lista: [
      {
        ...store,
        arquivo_id: 1,
        nome: 'NFCe-881.xml',
        motivo: 'O XML está cortado antes do fim.',
        recebido_em: morning,
        guardado: true,
      },
    ],
    total: 1,
  }),
  answer(pendingContract.sales, {
    lista: [
      { ...store, enviada: side, cupom: { ...side, venda_id: 2, numero: 881, data_hora: '10/03/2026 10:00:00' } },
    ],
    total: 1,
  }),
];

export const RefusedFiles = story('PendenciasLojas', { answers: pending });
export const DoubtfulSale = story('PendenciasLojas', { url: '?aba=vendas&par=1-2', answers: pending });

const receipt = {
  cupom_id: 1,
  chave: '35260311222333000181650010000008811123456783',
  emissao: morning,
  fuso: store.fuso,
};

export const ReceiptRules = story('LeituraCupons', {
  answers: [
    answer(receiptRulesContract.read, {
      regras: {
        vendedor: ['Vendedor'],
        farmacia_popular: ['Farmácia Popular'],
        pbm: ['Vidalink'],
        ignorar: [],
        vendedores: [{ texto: '1 BALCAO', vendedor_id: 1 }],
        versao: 1,
      },
      opcoes: [{ vendedor_id: 1, vendedor: 'Balcão manhã' }],
      cupons: [{ ...receipt, notes: 'Vendedor: 1 Balcão; Vidalink AUT 552901', remarks: [], payments: [] }],
      guardados: 1,
      sem_xml: 320,
    }),
  ],
});
export const ReceiptRulesFailed = story('LeituraCupons');
