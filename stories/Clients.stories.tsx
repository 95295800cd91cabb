import { agreements, cardsContract, clientsContract, prizes } from '@webgestor/customers/contract';
import { customersViews } from '@webgestor/customers/web';
import { accountsContract, closingsContract } from '@webgestor/receivables/contract';
import { receivablesViews } from '@webgestor/receivables/web';
import { answer, screenStories } from './Stage.tsx';

export default { title: 'Screens/Clients' };

const story = screenStories([...customersViews, ...receivablesViews]);

const agreement = { convenio_id: 1, convenio: 'Metalúrgica Modelo', conv_cnpj: '11222333000181', conv_uf: 'SP' };
const agreementList = answer(agreements.list, {
  lista: [{ ...agreement, conv_dia_fechamento: 25, conv_bloqueio: false, versao: 1 }],
});
const client = { ...agreement, cliente_id: 1, cliente: 'Amora Exemplo', cli_cpf: '12345678909', cli_limite: '800.00' };
const listed = { ...client, cli_prazo: 30, cli_telefone: '19900000001', cli_bloqueado: true, cli_inativo: false };
const clients = [agreementList, answer(clientsContract.search, { lista: [listed], total: 1 })];

/** No call answers the block switch, so it flips and goes back. */
export const Clients = story('Clientes', { answers: clients });
export const ClientsReadOnly = story('Clientes', { answers: clients, permissions: [] });
export const ClientsNothingYet = story('Clientes', {
  answers: [answer(clientsContract.search, { lista: [], total: 0 })],
});
export const Agreements = story('Convenios', { answers: [agreementList] });

export const Prizes = story('Premios', {
  answers: [
    answer(prizes.list, { lista: [{ premio_id: 1, premio: 'Garrafa de água', num_pontos: 300, saldo: 8, versao: 1 }] }),
  ],
});

export const Cards = story('CartaoFidelidade', {
  answers: [
    answer(cardsContract.list, {
      pontos_por_real: '1.5',
      total: 1,
      lista: [{ ...client, cli_cartao: '700001', pontos: 1250 }],
    }),
  ],
});

const totais = { em_aberto: '320.40', vencido: '45.90' };
const account = {
  ...client,
  ...totais,
  a_receber: '320.40',
  limite_disponivel: '0.00',
  impedimento: 'Cliente bloqueado',
};

export const OverdueAccount = story('Crediario', {
  answers: [answer(accountsContract.list, { lista: [account], total: 1, totais })],
});

export const Closings = story('FechaConvenio', {
  answers: [
    answer(closingsContract.agreements, {
      lista: [{ ...agreement, fechamento_sugerido: '2026-02-25', a_faturar: '1840.10', a_receber: '0.00' }],
    }),
    answer(closingsContract.list, { lista: [] }),
  ],
});
