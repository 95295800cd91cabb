import { Stack, Text } from '@mantine/core';
import { IconCalendarOff } from '@tabler/icons-react';
import { pluralise } from '@webgestor/contract';
import { decimal, formatDate, formatMoney, percentOf } from '@webgestor/core';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import { type Column, column, DataGrid, Dialog, DialogFooter, Loaded, Notice, useApi } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { USUAL_TERMS } from '../assistant/assistant.contract.ts';
import { REPLAYED_DAYS, type Saving, savingContract } from './saving.contract.ts';
import { verdictOf } from './verdict.ts';

const DAYS_NEEDED = USUAL_TERMS.daysAnalysed + REPLAYED_DAYS.least;

type Row = Saving['media'] & { name: string; atendido: string | undefined };

const COLUMNS: Column<Row>[] = [
  column.text('name', 'Método', { minWidth: 140, tooltipField: 'name' }),
  column.money('estoque', 'Estoque médio', { role: 'main', width: 124 }),
  column.money('perdido', 'Vendas perdidas', { width: 132 }),
  column.percent('atendido', 'Atendido', { width: 92 }),
];

function Comparison({ saving, days }: { saving: Saving; days: number }): ReactNode {
  const { dataI, dataF, produtos, sem_valor, vendas, estatistico, media, estoque_equivalente: estoque } = saving;
  const rows = [
    { name: 'Estatístico', ...estatistico },
    { name: 'Média simples', ...media },
    ...(estoque === null ? [] : [{ name: 'Média ajustada à mesma perda', ...estatistico, estoque }]),
  ].map((row) => ({ ...row, atendido: percentOf(decimal(vendas).minus(row.perdido), vendas)?.toString() }));
  return (
    <Stack gap="sm">
      <Text fw={600} role="status" aria-label="Resultado">
        {verdictOf(saving)}
      </Text>
      <DataGrid label="Métodos" columns={COLUMNS} rows={rows} rowId={({ name }) => name} />
      <Text size="sm" c="dimmed">
        Repete as vendas de {formatDate(dataI)} a {formatDate(dataF)} ({formatMoney(vendas)}, em{' '}
        {pluralise(produtos, 'produto')}), com um pedido a cada {pluralise(days, 'dia')}, feito só com o que já se
        sabia, aos custos e prazos de hoje. A média ajustada compra para mais ou menos dias, até perder o mesmo. Não
        entram o estoque mínimo, as transferências nem a procura que a loja deixou de atender.
        {sem_valor > 0 &&
          ` ${pluralise(sem_valor, 'produto sem custo ou preço ficou', 'produtos sem custo ou preço ficaram')} de fora.`}
      </Text>
    </Stack>
  );
}

function Replay({ storeId, days }: { storeId: number; days: number }): ReactNode {
  return (
    <Loaded query={useApi(savingContract.replay, { filial_id: storeId, dias: days })}>
      {({ simulacao, dias_de_vendas }) =>
        simulacao ? (
          <Comparison saving={simulacao} days={days} />
        ) : (
          <Notice
            Icon={IconCalendarOff}
            title="Ainda não dá para comparar"
            hint={
              dias_de_vendas < DAYS_NEEDED
                ? `São precisos ${DAYS_NEEDED} dias de vendas, e esta loja tem ${dias_de_vendas}. Importe os XMLs de vendas mais antigas.`
                : 'Nenhum produto vendido nesta loja tem custo. Lance as notas de compra.'
            }
          />
        )
      }
    </Loaded>
  );
}

interface SavingProps {
  /** 0 starts on the current store. */
  storeId: number;
  days: number | undefined;
  onClose: () => void;
}

export function SavingDialog({ storeId, days = USUAL_TERMS.daysToSupply, onClose }: SavingProps): ReactNode {
  const { store } = useCurrentStore();
  const [chosen, choose] = useState(storeId || store?.filial_id);
  return (
    <Dialog title="Comparar os métodos" size={720} onClose={onClose}>
      <Stack gap="sm">
        <StoreField label="Loja" w={240} value={chosen ?? null} onChange={(id: number) => choose(id)} />
        {chosen && <Replay key={chosen} storeId={chosen} days={days} />}
      </Stack>
      <DialogFooter focused onClose={onClose} />
    </Dialog>
  );
}
