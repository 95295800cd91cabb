import { Button, Group, SimpleGrid } from '@mantine/core';
import type { StoryObj } from '@storybook/react-vite';
import { IconCash, IconInbox, IconPrinter } from '@tabler/icons-react';
import { refusal } from '@webgestor/contract';
import { cashRegistersContract } from '@webgestor/sales/contract';
import {
  dialogs,
  DocumentButton,
  Doughnut,
  Failure,
  FileDrop,
  NewRecordButton,
  Notice,
  Page,
  Panel,
  ProgressPanel,
  SearchField,
  Stat,
} from '@webgestor/ui';

export default { title: 'Kit/Layout' };

const report = (message: string): void => dialogs.toast('Evento', message);

export const PageFrame: StoryObj = {
  render: () => (
    <Page
      title="Título"
      subtitle="O que a tela mostra"
      actions={<Button onClick={() => report('Ação principal')}>Cadastrar</Button>}
      filters={<SearchField placeholder="Buscar..." value="" onChange={report} />}
    >
      <Panel title="Painel">Conteúdo</Panel>
    </Page>
  ),
};

export const Stats: StoryObj = {
  render: () => (
    <SimpleGrid cols={3}>
      <Stat Icon={IconCash} label="Vendas" value="R$ 12.345.678,90" note="1.234 vendas no mês" />
      <Stat Icon={IconCash} label="Carregando" value={undefined} />
    </SimpleGrid>
  ),
};

export const Notices: StoryObj = {
  render: () => (
    <>
      <Notice Icon={IconInbox} title="Nada por aqui" hint="Diga como começar." />
      <Failure error={refusal('offline', 'Não foi possível falar com o servidor.')} retry={() => report('De novo')} />
    </>
  ),
};

export const Files: StoryObj = {
  render: () => (
    <FileDrop
      multiple
      accept=".xml"
      title="Arraste os arquivos"
      hint="Ou escolha-os."
      pickLabel="Escolher"
      onFiles={(files) => report(`${files.length} arquivos`)}
    />
  ),
};

export const LongWork: StoryObj = {
  render: () => (
    <ProgressPanel title="Importando..." done={1200} total={4000} noun="arquivo" onStop={() => report('Interromper')} />
  ),
};

export const Buttons: StoryObj = {
  render: () => (
    <Group>
      <DocumentButton Icon={IconPrinter} endpoint={cashRegistersContract.print} input={{ filial_id: 1, caixa_id: 1 }}>
        Imprimir, com o servidor fora do ar
      </DocumentButton>
      <NewRecordButton />
    </Group>
  ),
};

export const Dialogs: StoryObj = {
  render: () => (
    <Group>
      <Button
        onClick={() =>
          void dialogs.ask({
            title: 'Atenção',
            message: 'Confira:',
            details: ['Primeiro aviso', 'Segundo aviso'],
            yes: 'Continuar',
          })
        }
      >
        Pergunta
      </Button>
      <Button onClick={() => void dialogs.ask({ title: 'Deseja excluir ?', yes: 'Excluir', dangerous: true })}>
        Exclusão
      </Button>
      <Button onClick={() => void dialogs.tell('Erro!', 'A causa, em uma frase.')}>Erro</Button>
      <Button onClick={() => dialogs.toast('Salvo!', 'Registro gravado com sucesso!')}>Sucesso</Button>
    </Group>
  ),
};

const stores = (count: number): { label: string; amount: string }[] =>
  Array.from({ length: count }, (_, index) => ({
    label: `Farmácia do Parque Industrial, loja ${index + 1}`,
    amount: `${90_000 - 4100 * index}.50`,
  }));

export const Doughnuts: StoryObj = {
  render: () => (
    <SimpleGrid cols={2}>
      {[3, 20, 0].map((count) => (
        <Panel key={count} title={`${count} lojas`}>
          <Doughnut title="Vendas" slices={stores(count)} />
        </Panel>
      ))}
    </SimpleGrid>
  ),
};
