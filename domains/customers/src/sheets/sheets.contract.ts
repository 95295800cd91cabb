import { permissionFor, sheetColumn, sheetKind } from '@webgestor/contract';
import { clientsScreen } from '../clients/clients.contract.ts';
import { cardsScreen } from '../loyalty/loyalty.contract.ts';

const { text, code, phone, digits, taxId, money, whole, date, flag, choice } = sheetColumn;

const CLIENT_NAME = ['Cliente', 'Nome do cliente', 'Nome completo', 'Razão social'];

const CLIENT_KEYS = {
  cli_cpf: taxId('CPF/CNPJ', { aliases: ['CPF', 'CNPJ', 'CPF ou CNPJ', 'CNPJ/CPF', 'CPF do cliente'] }),
  cli_cartao: code('Cartão', { max: 30, aliases: ['Cartão fidelidade', 'Número do cartão'] }),
  integracao_id: code('Código', {
    max: 40,
    aliases: ['Código do cliente', 'Código interno', 'CodCli', 'ID do cliente', 'ID'],
  }),
};

/** The columns by which a sheet names a client who must exist. The name only checks the code. */
export const clientColumns = { ...CLIENT_KEYS, nome: text('Nome', { aliases: CLIENT_NAME }) };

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
    ...CLIENT_KEYS,
    convenio: text('Convênio', { max: 50 }),
    cli_chapa: code('Chapa', { max: 12, aliases: ['Matrícula'] }),
    cli_limite: money('Limite', { aliases: ['Limite de crédito'] }),
    cli_dia_pagamento: whole('Dia de pagamento', { aliases: ['Dia de vencimento'] }),
    cli_prazo: whole('Prazo'),
    cli_bloqueado: flag('Bloqueado'),
    ativo: sheetColumn.active(),
    cli_rg: code('RG', { max: 20, aliases: ['Identidade', 'RG/IE', 'IE/RG', 'Inscrição estadual'] }),
    cli_nascimento: date('Nascimento', { of: 'birth', aliases: ['Data de nascimento', 'Aniversário'] }),
    cli_sexo: choice('Sexo', { M: ['Masculino', 'Masc.'], F: ['Feminino', 'Fem.'] }),
    cli_telefone: phone('Telefone', {
      aliases: ['Fone', 'Tel.', 'Telefone 1', 'Fone 1', 'Telefone fixo', 'Telefone residencial'],
    }),
    ddd_celular: digits('DDD', { length: 2, aliases: ['DDD do celular'] }),
    cli_celular: phone('Celular', { aliases: ['WhatsApp', 'Cel.', 'Telefone celular', 'Telefone 2', 'Fone 2'] }),
    cli_email: text('E-mail', { max: 150 }),
    avisos_sms: flag('Aceita avisos', { aliases: ['Avisos por SMS', 'Aceita SMS', 'Aceita WhatsApp'] }),
    cli_cep: digits('CEP', { length: 8 }),
    cli_endereco: text('Endereço', { max: 100, aliases: ['Logradouro', 'Rua'] }),
    cli_numero: text('Número', { max: 10 }),
    cli_complemento: text('Complemento', { max: 50 }),
    cli_bairro: text('Bairro', { max: 100 }),
    cli_cidade: text('Cidade', { max: 100, aliases: ['Município'] }),
    cli_uf: text('UF', { aliases: ['Estado'] }),
    cli_empresa: text('Empresa', { max: 30 }),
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
