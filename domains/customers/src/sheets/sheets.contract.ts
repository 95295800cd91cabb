import { permissionFor, sheetColumn, sheetKind } from '@webgestor/platform/contract';
import { clientsScreen } from '../clients/clients.contract.ts';
import { cardsScreen } from '../loyalty/loyalty.contract.ts';

const { text, digits, taxId, money, whole, date, flag, choice } = sheetColumn;

const CLIENT_NAME = ['Cliente', 'Nome do cliente', 'Nome completo', 'Razão social'];

/** The columns by which any sheet names a client. */
export const clientColumns = {
  cli_cpf: taxId('CPF/CNPJ', { aliases: ['CPF', 'CNPJ', 'CPF ou CNPJ', 'CNPJ/CPF', 'cli_cpf'] }),
  cli_cartao: text('Cartão', { max: 30, aliases: ['Cartão fidelidade', 'Número do cartão', 'cli_cartao'] }),
  integracao_id: text('Código', { max: 40, aliases: ['Código do cliente', 'Cód.', 'Cód. cliente', 'integracao_id'] }),
};

export const clientsSheet = sheetKind({
  name: 'customers',
  path: 'clientes',
  title: 'Clientes',
  hint: 'Um cliente por linha. Quem já existe é achado pelo CPF ou CNPJ, pelo cartão ou pelo código do sistema antigo, e células em branco não apagam nada.',
  screen: clientsScreen,
  permission: permissionFor(clientsScreen, 'gravar'),
  options: {},
  columns: {
    cliente: text('Nome', { max: 50, required: true, aliases: CLIENT_NAME }),
    ...clientColumns,
    convenio: text('Convênio', { max: 50 }),
    cli_chapa: text('Chapa', { max: 12, aliases: ['Matrícula', 'cli_chapa'] }),
    cli_limite: money('Limite', { aliases: ['Limite de crédito', 'cli_limite'] }),
    cli_dia_pagamento: whole('Dia de pagamento', { aliases: ['Dia de vencimento', 'cli_dia_pagamento'] }),
    cli_prazo: whole('Prazo', { aliases: ['cli_prazo'] }),
    cli_bloqueado: flag('Bloqueado', { aliases: ['cli_bloqueado'] }),
    cli_rg: text('RG', { max: 10, aliases: ['Identidade', 'cli_rg'] }),
    cli_nascimento: date('Nascimento', { aliases: ['Data de nascimento', 'cli_nascimento'] }),
    cli_sexo: choice('Sexo', { M: ['Masculino', 'M'], F: ['Feminino', 'F'] }, { aliases: ['cli_sexo'] }),
    cli_telefone: text('Telefone', { aliases: ['Fone', 'Tel.', 'cli_telefone'] }),
    cli_celular: text('Celular', { aliases: ['WhatsApp', 'cli_celular'] }),
    cli_email: text('E-mail', { max: 150, aliases: ['cli_email'] }),
    cli_cep: digits('CEP', { length: 8, aliases: ['cli_cep'] }),
    cli_endereco: text('Endereço', { max: 100, aliases: ['Logradouro', 'Rua', 'cli_endereco'] }),
    cli_numero: text('Número', { max: 10, aliases: ['Nº', 'cli_numero'] }),
    cli_complemento: text('Complemento', { max: 50, aliases: ['cli_complemento'] }),
    cli_bairro: text('Bairro', { max: 100, aliases: ['cli_bairro'] }),
    cli_cidade: text('Cidade', { max: 100, aliases: ['Município', 'cli_cidade'] }),
    cli_uf: text('UF', { aliases: ['Estado', 'cli_uf'] }),
    cli_empresa: text('Empresa', { max: 30, aliases: ['cli_empresa'] }),
  },
  examples: [
    {
      cliente: 'Amora Exemplo',
      cli_cpf: '12345678909',
      cli_cartao: '1001',
      cli_limite: '500.00',
      cli_dia_pagamento: 10,
      cli_celular: '(19) 90000 0001',
    },
    {
      cliente: 'Caju Fictício',
      integracao_id: '77',
      convenio: 'Metalúrgica Modelo',
      cli_chapa: '0042',
      cli_limite: '300.00',
    },
  ],
});

export const pointsSheet = sheetKind({
  name: 'loyalty',
  path: 'pontos',
  title: 'Saldos de pontos',
  hint: 'O saldo que cada cartão trouxe do sistema antigo. Ele se soma aos pontos ganhos aqui, e uma nova planilha substitui o saldo importado antes.',
  screen: cardsScreen,
  permission: permissionFor(cardsScreen, 'ajustar'),
  options: {},
  columns: { ...clientColumns, pontos: whole('Pontos', { required: true, aliases: ['Saldo', 'Saldo de pontos'] }) },
  examples: [
    { cli_cpf: '12345678909', pontos: 350 },
    { cli_cartao: '1002', pontos: 80 },
  ],
});
