import { exportList } from '@webgestor/contract';
import { csv, recordHistory, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { clientsContract } from '../clients/clients.contract.ts';
import { clientsSheet, pointsSheet } from './sheets.contract.ts';

let network;
beforeEach(async () => (network = await startNetwork()));

const load = (...lines) => network.api(clientsSheet.load, { arquivo: csv(...lines) });
const read = async (id) => (await network.api(clientsContract.read, { id })).lista[0];
const lastChanges = async (id) => (await recordHistory(network, 'clientes', id))[0].changes;

test("an old system's ordinary clients all come in, and its footer does not", async () => {
  const { totais, linhas, avisos } = await load(
    'Nome/Razão Social;CPF / CNPJ;Cartão;Dt. Nasc.;Fone;E-mail;CEP;Estado;Situação;Time',
    'Amora;   .   .   -  ;0;  /  /    ;(  )     -    ;nao tem;     -   ;;Ativo;Azul',
    'Caju;000.000.000-00;0;15/03/58;+55 (19) 90000-0001;;1310100;São Paulo;Inativo;',
    'Umbu;000.000.000-00;;31/02/1980;123;sem arroba;;XX;;',
    'Total: 3 clientes',
  );
  expect(totais).toEqual({ criado: 3, alterado: 0, igual: 0, recusado: 0 });
  expect(linhas.map(({ msg }) => msg?.match(/célula ignorada/g).length)).toEqual([undefined, undefined, 4]);
  expect(avisos.join(' ')).toMatch(/de fora: Time\..*5 \(Total: 3 clientes\)/);
  expect(await read(2)).toMatchObject({
    cli_cpf: null,
    cli_nascimento: '1958-03-15',
    cli_telefone: '19900000001',
    cli_cep: '01310100',
    cli_uf: 'SP',
    cli_inativo: true,
  });
});

test('a sheet says who agreed to be contacted, and a blank cell changes nothing', async () => {
  await load('Nome;Aceita WhatsApp', 'Amora;Sim', 'Caju;');
  await load('Nome;Aceita WhatsApp', 'Amora;');
  expect([(await read(1)).avisos_sms, (await read(2)).avisos_sms]).toEqual([true, false]);
});

test('the exported list imports again, with no word of its second tab', async () => {
  await load('Nome', 'Amora');
  const { path } = await network.api(exportList, {
    rota: { metodo: 'GET', caminho: clientsContract.list.path },
    form: {},
    titulo: 'Clientes',
    colunas: [{ campo: 'cliente', titulo: 'Cliente', tipo: 'text' }],
    formato: 'xlsx',
  });
  const arquivo = (await network.server.inject(path)).rawPayload;
  expect(await network.api(clientsSheet.load, { arquivo })).toMatchObject({
    totais: { criado: 0, igual: 1 },
    avisos: [],
  });
});

test('a mistyped CPF that is corrected completes its client, and a namesake is another', async () => {
  await load('Nome;CPF;Nascimento', 'Amora;123.456.789-00;01/02/1980', 'Caju;;01/02/1980');
  const { linhas } = await load(
    'Nome;CPF;Nascimento',
    'Amora;123.456.789-09;01/02/1980',
    'Caju;529.982.247-25;05/06/1990',
  );
  expect(linhas.map(({ situacao }) => situacao)).toEqual(['alterado', 'criado']);
  expect(await lastChanges('1')).toEqual([['CPF ou CNPJ', '', '123.456.789-09']]);
});

test('a code under another name brings nothing to the client who has it', async () => {
  await load('Nome;Código;Cartão', 'Amora Silva;7;1001');
  expect((await load('Nome;Código', 'Caju Silva;7')).totais.recusado).toBe(1);
  const arquivo = csv('Cliente;Código;Pontos', 'Caju Silva;7;10', 'AMORA S.;7;20');
  expect((await network.api(pointsSheet.load, { arquivo })).linhas).toMatchObject([
    { situacao: 'recusado' },
    { situacao: 'criado' },
  ]);
  expect(await lastChanges('1')).toEqual([['Pontos importados', '', '20']]);
});

test('the trail records the dependants that a save adds, renames and removes', async () => {
  const dependentes = [{ dependente: 'Ana' }, { dependente: 'Bia' }, { dependente: 'Caio' }];
  const { cliente_id } = await network.api(clientsContract.create, { cliente: 'Amora', dependentes });
  await network.api(clientsContract.update, {
    cliente_id,
    cliente: 'Amora',
    dependentes: [
      { dependente_id: 1, dependente: 'Ana', tipo: 'delete' },
      { dependente_id: 2, dependente: 'Beatriz' },
      { dependente: 'Davi' },
    ],
  });
  expect(await lastChanges('1')).toEqual([['Dependentes', 'Ana; Bia', 'Beatriz; Davi']]);
});
