import { completeTaxId, type IsoDate } from '@webgestor/core';
import { agreements, prizes } from '@webgestor/customers/contract';
import { saveClient, saveDiscountModel, saveDiscounts } from '@webgestor/customers/server';
import type { Work } from '@webgestor/server';
import { addRecord } from './call.ts';
import { Random } from './random.ts';

// No one has these names: they are fruits, with surnames that say what they are.
const FRUITS =
  'Acerola Amora Cajá Caju Carambola Cereja Goiaba Graviola Jabuticaba Mangaba Pequi Pitanga Romã Tâmara Umbu'.split(
    ' ',
  );
const SURNAMES = ['Exemplo', 'Modelo', 'de Amostra', 'de Teste'];
const STREETS = ['Rua do Exemplo', 'Avenida Imaginária', 'Travessa da Amostra'];

const AGREEMENTS = [
  { convenio: 'Metalúrgica Modelo', conv_dia_fechamento: 25, convenio_especial: true, medicines: '15' },
  { convenio: 'Transportes Exemplo', conv_dia_fechamento: 10, convenio_especial: false, medicines: '10' },
  { convenio: 'Colégio Fictício', conv_dia_fechamento: 31, convenio_especial: false, medicines: '12' },
];

const PRIZES = [
  { premio: 'Porta-comprimidos semanal', num_pontos: 150, saldo: 120 },
  { premio: 'Garrafa de água', num_pontos: 300, saldo: 80 },
  { premio: 'Nécessaire', num_pontos: 500, saldo: 60 },
  { premio: 'Guarda-chuva', num_pontos: 900, saldo: 25 },
  { premio: 'Medidor de pressão de pulso', num_pontos: 4000, saldo: 5 },
];

async function addAgreements(work: Work): Promise<number[]> {
  const { tx } = work;
  const categories = await tx.selectFrom('categorias').select(['categoria_id', 'tipo']).execute();
  const ids = [];
  for (const [index, { medicines, ...agreement }] of AGREEMENTS.entries()) {
    const convenio_id = await addRecord(work, agreements, {
      ...agreement,
      conv_razao: `${agreement.convenio} Ltda`,
      conv_cnpj: completeTaxId(`9920030${index}0001`),
      conv_cidade: 'Campinas',
      conv_uf: 'SP',
      conv_telefone: `190000100${index}`,
      conv_email: `pessoal${index + 1}@example.com`,
    });
    const descontos = categories.map(({ categoria_id, tipo }) => ({
      categoria_id,
      permitir_venda: true,
      desconto: tipo === 'M' ? medicines : '0',
      mark_up: '0',
    }));
    await saveDiscounts(tx, convenio_id, descontos);
    await saveDiscountModel(work, {
      nome: `${medicines}% em medicamentos`,
      observacao: 'Demais categorias sem desconto.',
      descontos,
    });
    ids.push(convenio_id);
  }
  return ids;
}

/** Half of the clients buy under an agreement, most have a card, and half agree to be contacted. */
export async function addCustomers(work: Work): Promise<void> {
  for (const prize of PRIZES) await addRecord(work, prizes, prize);
  const agreementIds = await addAgreements(work);

  const names = SURNAMES.flatMap((surname) => FRUITS.map((fruit) => `${fruit} ${surname}`));
  for (const [index, cliente] of names.entries()) {
    const random = new Random(`client ${index}`);
    const agreement = index % 2 === 0 ? (index / 2) % AGREEMENTS.length : null;
    const born: IsoDate = `${random.between(1950, 2003)}-0${random.between(1, 9)}-${random.between(10, 28)}`;
    await saveClient(work, {
      cliente,
      cli_cpf: completeTaxId(String(990_200_000 + index)),
      cli_cartao: index % 5 === 4 ? null : String(700_001 + index),
      cli_data_cadastro: `${random.between(2019, 2023)}-0${random.between(1, 9)}-15`,
      cli_nascimento: born,
      cli_celular: `1990000${String(index + 1).padStart(4, '0')}`,
      cli_email: `cliente${index + 1}@example.com`,
      avisos_sms: index % 5 < 2,
      avisos_email: index % 10 === 2,
      cli_endereco: random.pick(STREETS),
      cli_numero: String(random.between(10, 990)),
      cli_bairro: 'Centro',
      cli_cidade: 'Campinas',
      cli_uf: 'SP',
      cli_limite: random.pick(['800.00', '1200.00', '1500.00', '2000.00']),
      cli_bloqueado: index % 19 === 7,
      dependentes: index % 6 === 0 ? [{ dependente: `${cliente} Júnior` }] : undefined,
      cli_observacao: index % 7 === 0 ? '<p>Prefere <strong>genéricos</strong>. Entregar depois das 18 h.</p>' : null,
      ...(agreement === null
        ? { cli_dia_pagamento: random.pick([0, 5, 10, 20]) }
        : {
            convenio_id: agreementIds[agreement],
            cli_empresa: AGREEMENTS[agreement]!.convenio,
            cli_chapa: String(1000 + index),
          }),
    });
  }
}
