import { Button, SegmentedControl, Text } from '@mantine/core';
import { IconFileImport, IconX } from '@tabler/icons-react';
import { fieldErrors } from '@webgestor/contract';
import { formatMonth, formatRange, MODEL_NAMES } from '@webgestor/core';
import { importScreen } from '@webgestor/integration/contract';
import { urlMonth, UrlStoreFilter } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  FormModal,
  Page,
  Panel,
  TextField,
  urlNumber,
  UrlPager,
  useApi,
  useCommand,
  useForm,
  usePaging,
  useRights,
  useServices,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { companyRoot } from '../companies/companies.contract.ts';
import {
  explanation,
  MAY_EXPLAIN,
  missingNumbersContract,
  missingNumbersScreen,
  type NumberGap,
} from './missing-numbers.contract.ts';

const COLUMNS: Column<NumberGap>[] = [
  column.text('fantasia', 'Loja', { role: 'name', minWidth: 120, tooltipField: 'fantasia' }),
  column.code('de', 'Do nº', { role: 'main', width: 104 }),
  column.code('ate', 'Ao nº', { role: 'main', width: 104 }),
  column.quantity('quantidade', 'Quantidade', { width: 112 }),
  column.choice('modelo', 'Modelo', MODEL_NAMES, { flex: undefined, width: 100 }),
  column.code('serie', 'Série', { width: 100 }),
  column.text('mes', 'Mês', {
    flex: undefined,
    minWidth: 90,
    width: 90,
    valueFormatter: ({ data }) => (data ? formatMonth(data.mes) : ''),
  }),
  column.text('justificativa', 'Justificativa', { flex: 2, tooltipField: 'justificativa' }),
];

const VIEWS = [
  { value: 'pendentes', label: 'Pendentes' },
  { value: 'todas', label: 'Com as justificadas' },
];

function ExplanationForm({ gap, onClosed }: { gap: NumberGap; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const reopen = useCommand(missingNumbersContract.reopen, { onDone: onClosed });
  const form = useForm(
    { ...gap, justificativa: gap.justificativa ?? '' },
    {
      confirm: false,
      validate: (values) => fieldErrors(explanation, values),
      save: (values) => api(missingNumbersContract.explain, explanation.parse(values)),
      onClosed,
    },
  );
  const withdraw = gap.justificativa !== null && (
    <Button variant="subtle" color="red" loading={reopen.busy} onClick={() => reopen.run(gap)}>
      Retirar justificativa
    </Button>
  );
  return (
    <FormModal title="Justificar a falta" size={560} form={form} aside={withdraw}>
      <Text size="sm">
        {gap.fantasia}: {MODEL_NAMES[gap.modelo]}, série {gap.serie}, nº {formatRange({ from: gap.de, to: gap.ate })}. A
        falta sai de Precisa de atenção, mas continua no pacote do contador. Justificar não inutiliza os números na
        SEFAZ.
      </Text>
      <TextField label="Justificativa" required maxLength={200} data-autofocus {...form.field('justificativa')} />
    </FormModal>
  );
}

function Remedy(): ReactNode {
  return (
    <Panel title="Como resolver">
      <Text size="sm" component="ol" m={0} pl="md">
        <li>
          Procure o número no sistema do caixa. Se o cupom existe, importe o XML dele: até lá, a venda pode estar fora
          do resultado.
        </li>
        <li>Se o número nunca foi usado, inutilize-o pelo sistema do caixa e importe o XML da inutilização.</li>
        <li>
          Se nada disso se aplica, como em um SAT ou em um período que não foi carregado, abra a linha e justifique.
        </li>
      </Text>
    </Panel>
  );
}

export function MissingNumbersScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', ver: 'pendentes', empresa: '', mes: '', pagina: '1' });
  const [todas, filial_id] = [url.ver === 'todas', urlNumber(url.loja)];
  const [raiz, mes] = [companyRoot.safeParse(url.empresa).data, urlMonth(url.mes)];
  const query = useApi(missingNumbersContract.list, { filial_id, raiz, mes, todas, ...usePaging() });
  const [open, setOpen] = useState<NumberGap | null>(null);
  const { can } = useRights();
  const narrowed = [mes && formatMonth(mes), raiz && `CNPJ ${raiz.replace(/(..)(...)/, '$1.$2.')}`]
    .filter(Boolean)
    .join(', ');

  return (
    <Page
      title={missingNumbersScreen.title}
      subtitle="Números de cupons e de notas que não foram autorizados, cancelados, denegados nem inutilizados"
      actions={
        can(importScreen.name) && (
          <Button component={Link} to={`/admin/${importScreen.path}`} leftSection={<IconFileImport size={16} />}>
            Importar XML
          </Button>
        )
      }
      filters={
        <>
          <UrlStoreFilter />
          <SegmentedControl
            aria-label="Faltas"
            data={VIEWS}
            value={todas ? 'todas' : 'pendentes'}
            onChange={(ver) => setUrl({ ver, pagina: null })}
          />
          {narrowed && (
            <Button
              variant="light"
              rightSection={<IconX size={14} />}
              onClick={() => setUrl({ mes: null, empresa: null, pagina: null })}
            >
              Só {narrowed}
            </Button>
          )}
        </>
      }
    >
      <DataGrid
        label="Números faltantes"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ filial_id, modelo, serie, de }) => [filial_id, modelo, serie, de].join()}
        source={query}
        emptyHint={narrowed ? undefined : 'Entre os documentos que chegaram, não há número pendente.'}
        onOpen={can(MAY_EXPLAIN) ? setOpen : undefined}
        footer={<UrlPager total={query.data?.total} />}
      />
      {Boolean(query.data?.total) && <Remedy />}
      {open && <ExplanationForm gap={open} onClosed={() => setOpen(null)} />}
    </Page>
  );
}
