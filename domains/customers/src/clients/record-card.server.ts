import { formatDate, formatMoney, formatPhone, formatTaxId } from '@webgestor/core';
import { handleFile, PDF_COLORS, type PdfContent, pdfFacts, pdfHeading } from '@webgestor/files';
import { requireRight } from '@webgestor/server';
import { CLIENT_DATA_RIGHT } from './client-data.contract.ts';
import { type Client, clientsContract, MARITAL_STATES, SEXES } from './clients.contract.ts';
import { wholeMobile } from './phone.ts';
import { readClient } from './read-client.server.ts';

type Given = string | null | undefined;

const shown = (value: Given, format: (value: string) => string): Given => value && format(value);

function identity(client: Client): PdfContent[] {
  const taxId = shown(client.cli_cpf, formatTaxId);
  if (client.pessoa === 'J') {
    return [
      pdfFacts([
        ['CNPJ', taxId],
        ['Inscrição estadual', client.cli_rg],
        ['Responsável', client.responsavel],
      ]),
    ];
  }
  return [
    pdfFacts([
      ['CPF', taxId],
      ['RG', client.cli_rg],
      ['Nascimento', shown(client.cli_nascimento, formatDate)],
    ]),
    pdfFacts([
      ['Sexo', client.cli_sexo && SEXES[client.cli_sexo]],
      ['Estado civil', client.cli_estado_civil && MARITAL_STATES[client.cli_estado_civil]],
      ['Cônjuge', client.cli_conjuge],
    ]),
    pdfFacts([
      ['Mãe', client.cli_mae],
      ['Pai', client.cli_pai],
      ['Responsável', client.responsavel],
    ]),
  ];
}

function contact(client: Client): PdfContent[] {
  const joined = (separator: string, ...parts: Given[]): string => parts.filter(Boolean).join(separator);
  return [
    pdfFacts([['Endereço', joined(', ', client.cli_endereco, client.cli_numero, client.cli_complemento)]]),
    pdfFacts([
      ['Bairro', client.cli_bairro],
      ['Cidade', joined(' / ', client.cli_cidade, client.cli_uf)],
      ['CEP', client.cli_cep?.replace(/^\d{5}/, '$&-')],
      ['Referência', client.cli_referencia],
    ]),
    pdfFacts([
      ['Telefone', shown(client.cli_telefone, formatPhone)],
      ['Celular', shown(wholeMobile(client), formatPhone)],
      ['Cartão fidelidade', client.cli_cartao],
      ['Cliente desde', shown(client.cli_data_cadastro, formatDate)],
    ]),
    pdfFacts([['E-mail', client.cli_email]]),
  ];
}

function credit(client: Client, agreement: Given): PdfContent[] {
  const standing = client.cli_inativo ? 'Inativo' : client.cli_bloqueado ? 'Bloqueado' : 'Ativo';
  return [
    pdfFacts([
      ['Convênio', agreement],
      ['Empresa', client.cli_empresa],
      ['Chapa', client.cli_chapa],
      ['Situação', client.permitir_crediario ? standing : `${standing}, sem crediário`],
    ]),
    pdfFacts([
      ['Limite', shown(client.cli_limite, formatMoney)],
      ['Salário', shown(client.cli_salario, formatMoney)],
      ['Dia de pagamento', client.cli_dia_pagamento ? String(client.cli_dia_pagamento) : null],
      ['Prazo', `${client.cli_prazo} dias`],
    ]),
  ];
}

export const recordCard = handleFile(clientsContract.recordCard, async ({ cliente_id }, { tx, actor }) => {
  requireRight(actor, CLIENT_DATA_RIGHT);
  const client = await readClient(tx, cliente_id);
  const { cliente, cli_foto, dependentes = [], cli_observacao_limpo } = client;
  const agreement = await tx
    .selectFrom('convenios')
    .select('convenio')
    .where('convenio_id', '=', client.convenio_id ?? 0)
    .executeTakeFirst();
  const person = [pdfFacts([[client.pessoa === 'J' ? 'Razão social' : 'Nome', cliente]]), ...identity(client)];

  const content: PdfContent[] = [
    pdfHeading('Dados pessoais'),
    { columnGap: 12, columns: cli_foto ? [person, { image: cli_foto, fit: [96, 120], width: 96 }] : [person] },
    pdfHeading('Endereço e contato'),
    ...contact(client),
    pdfHeading('Crédito'),
    ...credit(client, agreement?.convenio),
    dependentes.length > 0
      ? [pdfHeading('Dependentes'), { ul: dependentes.map(({ dependente }) => dependente), fontSize: 10 }]
      : [],
    cli_observacao_limpo ? [pdfHeading('Observações'), { text: cli_observacao_limpo, fontSize: 10 }] : [],
    {
      unbreakable: true,
      margin: [0, 56, 0, 0],
      alignment: 'center',
      stack: [
        { text: '_'.repeat(72), color: PDF_COLORS.dimmed },
        { text: cliente, margin: [0, 4, 0, 0] },
      ],
    },
  ];
  return {
    name: `ficha-${cliente_id}`,
    pdf: { title: 'Ficha Cadastral', filters: [`Cliente ${cliente_id}`], content },
  };
});
