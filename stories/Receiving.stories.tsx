import { type Receiving, receivingContract } from '@webgestor/invoices/contract';
import { invoicesViews } from '@webgestor/invoices/web';
import { answer, screenStories } from './Stage.tsx';

export default { title: 'Screens/Receiving' };

const story = screenStories(invoicesViews);

const read = { num_lote: null, validade: null, avariada: false, consta: true, vencida: false };
const receiving: Receiving = {
  conferencia_id: 1,
  fantasia: 'Centro',
  fuso: 'America/Sao_Paulo',
  documento: 'NF-e 48201',
  remetente: 'Distribuidora Horizonte',
  chave: null,
  situacao: 'aberta',
  aberta_em: new Date('2026-03-10T11:00:00Z'),
  linhas: [{ linha: 1, produto: 'Dipirona 500mg' }],
  leituras: [
    { ...read, leitura: 'b', produto: 'Dipirona 500mg', unidades: '1', total: '13', avariada: true },
    {
      ...read,
      leitura: 'a',
      produto: 'Dipirona 500mg',
      unidades: '12',
      total: '13',
      num_lote: 'A1',
      validade: '2026-06-30',
    },
  ],
  unidades: '13',
  resultado: null,
};

const finding = {
  produto: 'Dipirona 500mg',
  esperado: '24',
  recebido: '12',
  falta: '11',
  avaria: '1',
  sobra: '0',
  cadastrado: true,
  vencendo: [{ num_lote: 'A1', validade: '2026-06-30', dias: 112 }],
  mais_caro: true,
  custo: '4.10',
  preco_pedido: '4.00',
};
const resultado = {
  produtos: [finding],
  entre_lojas: false,
  aguarda_nota: false,
  devolve_sobras: false,
  valor: '49.20',
};

export const Receivings = story('Recebimento', {
  answers: [
    answer(receivingContract.list, {
      lista: [receiving],
      total: 1,
      a_caminho: [{ transferencia_id: 2, destino: 'Centro' }],
    }),
  ],
});
export const Counting = story('Recebimento', {
  url: '?registro=1',
  answers: [answer(receivingContract.read, receiving)],
});
export const Differences = story('Recebimento', {
  url: '?registro=1',
  answers: [answer(receivingContract.read, { ...receiving, situacao: 'contada', resultado })],
});
