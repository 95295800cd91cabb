import { completeTaxId, decimal } from '@webgestor/core';
import { startNetwork } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { agreements, agreementsContract, agreementsFeed } from './agreements.contract.ts';
import { withPercent, withTerms } from './discount-table.ts';

const TERMS = { categoria_id: 1, permitir_venda: true, desconto: '10.00', mark_up: '0.00' };

test.each([
  ['desconto', '12.5', { desconto: '12.50', mark_up: '0.00' }],
  ['desconto', '', { desconto: '0.00', mark_up: '0.00' }],
  ['mark_up', '30', { desconto: '0.00', mark_up: '30.00' }],
  ['mark_up', '', { desconto: '10.00', mark_up: '0.00' }],
])('setting %s to "%s" gives %j', (field, typed, terms) => {
  expect(withPercent(TERMS, field, typed ? decimal(typed) : null)).toMatchObject(terms);
});

test("a model's terms reach an agreement, and the stores", async () => {
  const network = await startNetwork();
  const { api } = network;
  const conv_cnpj = completeTaxId('556667770001');
  const { convenio_id } = await api(agreements.create, {
    convenio: 'Fábrica Sol',
    conv_cnpj,
    conv_inscrestadual: 'nenhuma',
  });
  await api(agreementsContract.saveModel, { nome: 'Dez', descontos: [TERMS] });
  const { lista, descontos } = await api(agreementsContract.read, { convenio_id });
  expect(lista[0].conv_inscrestadual).toBe('ISENTO');
  const [model] = (await api(agreementsContract.readModel, { modDescontoId: 1 })).lista;
  await api(agreements.update, { ...lista[0], descontoConv: withTerms(descontos, model.descontos) });

  const [pulled] = (await (await network.till(2)).api(agreementsFeed, {})).lista;
  expect(pulled.descontos.filter(({ desconto }) => desconto !== '0.00')).toEqual([TERMS]);
  for (const [attempt, field] of [
    [() => api(agreements.create, { convenio: 'Outra', conv_cnpj }), 'conv_cnpj'],
    [() => api(agreements.create, { convenio: 'FABRICA SOL' }), 'convenio'],
    [
      () => api(agreements.create, { convenio: 'Outra', descontoConv: [{ ...TERMS, mark_up: '5' }] }),
      'descontoConv.0.mark_up',
    ],
    [
      () => api(agreements.create, { convenio: 'Outra', descontoConv: [{ ...TERMS, desconto: '101' }] }),
      'descontoConv.0.desconto',
    ],
    [() => api(agreementsContract.saveModel, { nome: 'dez', descontos: [] }), 'nome'],
  ])
    expect((await network.refusalOf(attempt)).field).toBe(field);

  expect((await api(agreementsContract.removeModel, { modDescontoId: 1 })).msg).toBe('Modelo de desconto excluído!');
  expect((await api(agreementsContract.models, {})).lista).toEqual([]);
});
