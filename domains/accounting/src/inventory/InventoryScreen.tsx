import { Button, Group, Text } from '@mantine/core';
import { IconFileSpreadsheet, IconFileText } from '@tabler/icons-react';
import { costColumn, useSeesCosts } from '@webgestor/catalog/web';
import { type OutputOf, pluralise } from '@webgestor/contract';
import { formatDate, formatMoney, parseDate, sum } from '@webgestor/core';
import { UrlStoreFilter, useCurrentStore } from '@webgestor/stores/web';
import {
  ChoiceCards,
  type Column,
  column,
  DataGrid,
  DateField,
  DocumentButton,
  MoneyTotals,
  Page,
  urlNumber,
  UrlPager,
  UrlSearch,
  useApi,
  usePaging,
  useUrlState,
  whenFinished,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { BlockHDialog } from './BlockHDialog.tsx';
import {
  type HeldItem,
  inventoryContract,
  inventoryScreen,
  type Standing,
  STANDING_NAMES,
  STANDINGS,
} from './inventory.contract.ts';

type Totals = OutputOf<typeof inventoryContract.list>['resumo'];

const COLUMNS: Column<HeldItem>[] = [
  column.text('produto', 'Produto', { flex: 3, tooltipField: 'produto' }),
  column.quantity('saldo', 'Qtd.', { role: 'main', width: 76 }),
  costColumn('valor', 'Valor', { role: 'main', width: 100 }),
  column.text('loja', 'Loja', { flex: 1, minWidth: 120, tooltipField: 'loja' }),
  column.code('ncm', 'NCM', { width: 92 }),
  column.text('lista', 'Lista CMED', { width: 92 }),
  column.text('unidade', 'Un.', { width: 56 }),
  costColumn('custo', 'Custo médio', { width: 96 }),
  column.code('nota_fiscal', 'Última nota', { width: 96 }),
  column.date('nota_dia', 'Emissão', { width: 102 }),
];

const EXPLANATIONS: Record<Standing, string> = {
  valorizado: 'Ao custo médio do fim do dia.',
  sem_custo: 'Ficam fora do bloco H. Lance a nota de compra, ou informe o preço de compra no cadastro.',
  negativo: 'Ficam fora do bloco H. Lance as notas que faltam, ou faça uma contagem.',
};

function cardOf(
  value: Standing,
  totals: Totals | undefined,
): { value: Standing; title: string; figure: string | undefined } {
  const own = totals?.find(({ situacao }) => situacao === value);
  const count = own ? pluralise(own.itens, 'item', 'itens') : 'Nenhum item';
  if (own?.valor) return { value, title: `${STANDINGS[value]} · ${count}`, figure: formatMoney(own.valor) };
  return { value, title: STANDINGS[value], figure: totals && count };
}

export function InventoryScreen(): ReactNode {
  const { today, store } = useCurrentStore();
  const [url, setUrl] = useUrlState({ dia: '', loja: '0', ver: 'valorizado', busca: '', pagina: '1' });
  const [isAskingBlock, setAskingBlock] = useState(false);
  const seesCosts = useSeesCosts();
  const position = { dia: parseDate(url.dia) ?? today, filial_id: urlNumber(url.loja) };
  const situacao = STANDING_NAMES.find((name) => name === url.ver) ?? 'valorizado';
  const query = useApi(inventoryContract.list, { ...position, situacao, busca: url.busca, ...usePaging() });
  const { resumo, em_transito } = query.data ?? {};
  const values = resumo?.flatMap(({ valor }) => valor ?? []) ?? [];
  const isEmpty = resumo?.length === 0;
  const blockStore = position.filial_id ?? store?.filial_id;
  const noStock = `Não havia estoque em ${formatDate(position.dia)}. Ele vem das notas lançadas e do estoque inicial.`;

  return (
    <Page
      title={inventoryScreen.title}
      subtitle={`O estoque ${position.dia < today ? `ao fim de ${formatDate(position.dia)}` : 'de hoje, até agora'}, para o contador confirmar`}
      actions={
        <>
          <DocumentButton
            endpoint={inventoryContract.sheet}
            input={position}
            Icon={IconFileSpreadsheet}
            failure="A planilha não foi gerada"
            disabled={isEmpty}
          >
            Planilha
          </DocumentButton>
          {seesCosts && (
            <Button
              leftSection={<IconFileText size={16} />}
              disabled={isEmpty}
              onClick={whenFinished(() => setAskingBlock(true))}
            >
              Bloco H
            </Button>
          )}
        </>
      }
      filters={
        <Group gap="xs" align="flex-start">
          <DateField
            aria-label="Dia"
            w={136}
            maxDate={today}
            value={position.dia}
            onChange={(dia) => dia && setUrl({ dia, pagina: null })}
          />
          <UrlStoreFilter w={200} />
          <UrlSearch placeholder="Buscar produto..." w={220} />
        </Group>
      }
    >
      <ChoiceCards
        label="Situação"
        cards={STANDING_NAMES.map((name) => cardOf(name, resumo))}
        value={situacao}
        onChange={(ver) => setUrl({ ver, pagina: null })}
      />
      <Group gap="sm">
        <Text size="sm" flex="1 1 260px">
          {EXPLANATIONS[situacao]}
          {em_transito ? ` Não inclui ${pluralise(em_transito, 'transferência')} em trânsito.` : ''}
        </Text>
        {values.length > 1 && <MoneyTotals amounts={{ 'Total, com os negativos': sum(values).toFixed(2) }} />}
      </Group>
      <DataGrid
        label={STANDINGS[situacao]}
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ filial_id, produto_id }) => `${filial_id} ${produto_id}`}
        source={{ ...query, request: undefined }}
        emptyHint={isEmpty ? noStock : url.busca ? undefined : 'Nenhum item nesta situação.'}
        footer={<UrlPager total={query.data?.total} />}
      />
      {isAskingBlock && blockStore && (
        <BlockHDialog day={position.dia} storeId={blockStore} onClose={() => setAskingBlock(false)} />
      )}
    </Page>
  );
}
