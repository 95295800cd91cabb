import type { Meta, StoryObj } from '@storybook/react-vite';
import { refusal } from '@webgestor/contract';
import { type Column, column, DataGrid, dialogs, Pager } from '@webgestor/ui';

const rows = [
  {
    id: 1,
    nome: 'Dipirona 500mg',
    saldo: '12.5',
    preco: '1234.50',
    markup: '42.5',
    validade: '2027-01-31',
    cnpj: '12ABC34501DE35',
    ativo: true,
  },
  {
    id: 2,
    nome: 'Sem custo conhecido',
    saldo: '-3',
    preco: '0',
    markup: null,
    validade: null,
    cnpj: null,
    ativo: false,
  },
];

type Row = (typeof rows)[number];

const columns: Column<Row>[] = [
  column.code('id', 'Código'),
  column.text('nome', 'Produto'),
  column.quantity('saldo', 'Saldo'),
  column.money('preco', 'Preço', { role: 'main' }),
  column.percent('markup', 'Markup'),
  column.date('validade', 'Validade'),
  column.taxId('cnpj', 'Fabricante'),
  column.yesOrNo('ativo', 'Ativo'),
];

const report = (message: string): void => dialogs.toast('Evento', message);

export default {
  title: 'Kit/Grid',
  component: DataGrid<Row>,
  args: { label: 'Produtos', columns, rows, rowId: ({ id }) => id },
} satisfies Meta<typeof DataGrid<Row>>;

type Story = StoryObj<typeof DataGrid<Row>>;

export const Rows: Story = {
  args: {
    onOpen: ({ nome }) => report(nome),
    footer: <Pager page={1} pageSize={2} total={1500} onChange={(page) => report(`Página ${page}`)} />,
  },
};
/** A column grows to its widest figure. In a window under 576 px, the price comes right after the name. */
export const LargeFigures: Story = {
  args: { rows: rows.map((row) => ({ ...row, saldo: '1234567.891', preco: '987654321098.76' })) },
};
export const NothingYet: Story = { args: { rows: [], emptyHint: 'Use o botão Cadastrar para incluir o primeiro.' } };
export const NoMatch: Story = { args: { rows: [] } };
export const Loading: Story = { args: { rows: undefined } };
export const Failed: Story = {
  args: { source: { error: refusal('offline', 'Sem conexão.'), isFetching: false, refetch: () => report('De novo') } },
};
