import { expect, test } from 'vitest';
import { arePlainlyDifferent, productCodeOf, withoutBatch } from '../index.ts';

test('a line with no code of its own goes by its description', () => {
  const codeOf = (code) => productCodeOf({ code, description: 'GAZE' });
  expect(['CFOP5102', ' cfop-5405 ', 'SEM GTIN', 'SEM CODIGO', '000', ''].map(codeOf)).toEqual(Array(6).fill('GAZE'));
  expect(['007', 'CFOP51021', 'XCFOP5102'].map(codeOf)).toEqual(['007', 'CFOP51021', 'XCFOP5102']);
});

test('a batch is no part of a name', () => {
  expect(['GAZE - Lote: 12 Val 01/28', 'GAZE LT.9', 'SORO 1 LT FRASCO', 'LOTE DE GAZE'].map(withoutBatch)).toEqual([
    'GAZE',
    'GAZE',
    'SORO 1 LT FRASCO',
    'LOTE DE GAZE',
  ]);
});

test.each([
  ['DIPIRONA 500MG GOTAS 20ML', 'Dipirona 500 mg gts', false],
  ['ALGODÃO HIDRÓFILO LOTE 7', 'ALGODAO HIDROF LOTE 8', false],
  ['12', 'DIPIRONA 12', false],
  ['DIPIRONA 500MG', 'DIPIRONA 1000MG', true],
  ['DIPIRONA GOTAS', 'PARACETAMOL GOTAS', true],
  ['FRALDA GERIATRICA', 'SHAMPOO ANTICASPA', true],
  ['FRALDA ADULTO TAM G', 'FRALDA ADULTO TAM M', true],
  ['CREME 50 G C/ APLICADOR', 'CREME 50G P/ PELE APLIC', false],
  ['SORO', 'ORO', true],
])('"%s" and "%s" are plainly different: %s', (first, second, different) => {
  expect([arePlainlyDifferent(first, second), arePlainlyDifferent(second, first)]).toEqual([different, different]);
});
