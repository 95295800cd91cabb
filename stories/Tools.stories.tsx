import { Group, Stack } from '@mantine/core';
import type { StoryObj } from '@storybook/react-vite';
import { accessViews } from '@webgestor/access/web';
import { backupsContract } from '@webgestor/backups/contract';
import { listSheetKinds, lookUpCep } from '@webgestor/contract';
import {
  CepField,
  DigitsField,
  EntryRow,
  Fact,
  MultiSelectField,
  Panel,
  PdfPreview,
  sheetsView,
  ShownFigure,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { answer, screenStories } from './Stage.tsx';

export default { title: 'Kit/Tools' };

const story = screenStories([...accessViews, sheetsView]);

const STORES = ['Centro', 'Vila Nova', 'Estação'].map((label, index) => ({ value: index + 1, label }));

function Delivery(): ReactNode {
  const [cep, setCep] = useState('');
  const [city, setCity] = useState('');
  const [stores, setStores] = useState([1]);
  const [ncm, setNcm] = useState('');
  const [added, setAdded] = useState<string[]>([]);
  return (
    <Panel title="Entregas" maw={640}>
      <Stack>
        <Group align="flex-end">
          <CepField value={cep} onChange={setCep} onAddress={({ localidade }) => setCity(localidade)} />
          <Fact label="Cidade">{city}</Fact>
        </Group>
        <MultiSelectField label="Lojas" options={STORES} value={stores} onChange={setStores} />
        <EntryRow
          label="Incluir"
          busy={false}
          onAdd={() => setAdded([...added, ncm])}
          onClear={ncm !== '' && (() => setNcm(''))}
        >
          <DigitsField label="NCM" length={8} value={ncm} onChange={setNcm} />
          <ShownFigure label="Incluídos" value={String(added.length)} w={100} />
        </EntryRow>
      </Stack>
    </Panel>
  );
}

const address = { logradouro: 'Rua do Exemplo', bairro: 'Centro', localidade: 'Santos', uf: 'SP' };

export const FieldsThatLookUpAndAdd: StoryObj = {
  render: () => <Delivery />,
  parameters: { stage: { answers: [answer(lookUpCep, address)] } },
};

function Preview(): ReactNode {
  const [isOpen, setOpen] = useState(true);
  return isOpen && <PdfPreview title="Vendas por produto" path="about:blank" onClose={() => setOpen(false)} />;
}

export const PdfFrame: StoryObj = { render: () => <Preview /> };

export const Spreadsheets = story('Planilhas', {
  answers: [
    answer(listSheetKinds, {
      lista: [
        { titulo: 'Produtos', descricao: 'Produtos, preços e custos.', path: 'produtos' },
        { titulo: 'Clientes', descricao: 'Clientes, com convênio e limite.', path: 'clientes' },
      ],
    }),
  ],
});

const fuso = 'America/Sao_Paulo';

export const BackupThatFailed = story('Backup', {
  answers: [
    answer(backupsContract.status, {
      pasta: '/var/lib/webgestor/backups',
      manter: 14,
      copia_externa_em: null,
      fuso,
      proximo_em: new Date('2026-03-11T06:00:00Z'),
      falha: 'Não foi possível gravar o backup: o disco está cheio.',
      lista: [
        {
          nome: 'diario-2026-03-09T060000Z.wgbackup',
          bytes: 8_400_000,
          criado_em: new Date('2026-03-09T06:00Z'),
          fuso,
        },
      ],
    }),
  ],
});
