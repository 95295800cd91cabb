import { Text } from '@mantine/core';
import { permissionFor, type RowIn } from '@webgestor/contract';
import { addMonths, CARD_METHODS, type CardMethod } from '@webgestor/core';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DateField,
  FieldRow,
  FigureField,
  ListScreen,
  type OpenRecord,
  optionsOf,
  RecordModal,
  SelectField,
  useApi,
  useRegisterForm,
  useRights,
  WholeField,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { BRANDS, METHOD_NAMES } from '../cards/card-names.ts';
import { cardFees } from './fees.contract.ts';

type Fee = RowIn<typeof cardFees>;

const COLUMNS: Column<Fee>[] = [
  column.code('taxa_id', 'Código'),
  column.text('descricao', 'Modalidade', { flex: 2 }),
  column.percent('taxa_percentual', 'Taxa', { role: 'main' }),
  column.money('tarifa', 'Por venda'),
  column.quantity('prazo_dias', 'Dias'),
  column.text('fantasia', 'Loja'),
  column.date('vigente_desde', 'Vale desde'),
];

const BRAND_OPTIONS = optionsOf(BRANDS).sort((a, b) => a.value.localeCompare(b.value));

function FeeForm(record: OpenRecord<Fee>): ReactNode {
  const { store, today } = useCurrentStore();
  const { todas_as_lojas } = useRights();
  const form = useRegisterForm<Omit<Fee, 'taxa_id' | 'versao' | 'fantasia'>>(cardFees, record, {
    filial_id: todas_as_lojas ? null : store?.filial_id,
    modalidade: 'credito',
    bandeira: null,
    desde_parcelas: 1,
    vigente_desde: `${addMonths(today, -12).slice(0, 4)}-01-01`,
    taxa_percentual: '',
    tarifa: '',
    prazo_dias: CARD_METHODS.credito.days,
  });
  const { values, field, change } = form;
  const hasBrands = values.modalidade !== 'pix' && values.modalidade !== 'bancario';
  return (
    <RecordModal of={cardFees} title="Taxa de cartão" form={form}>
      <FieldRow>
        <SelectField
          label="Modalidade"
          required
          data-autofocus
          options={optionsOf(METHOD_NAMES)}
          {...field('modalidade')}
          onChange={(modalidade: CardMethod) =>
            change({ modalidade, bandeira: null, prazo_dias: CARD_METHODS[modalidade].days })
          }
        />
        {hasBrands && (
          <SelectField label="Bandeira" placeholder="Todas" clearable options={BRAND_OPTIONS} {...field('bandeira')} />
        )}
        {values.modalidade === 'credito' && (
          <WholeField label="A partir de parcelas" w={150} max={99} {...field('desde_parcelas')} />
        )}
      </FieldRow>
      <FieldRow>
        <FigureField kind="percent" label="Taxa" required {...field('taxa_percentual')} />
        <FigureField kind="money" label="Tarifa por venda" {...field('tarifa')} />
        <WholeField label="Dias até receber" w={150} max={366} {...field('prazo_dias')} />
      </FieldRow>
      <FieldRow>
        <StoreField
          label="Loja"
          required
          all={todas_as_lojas || !values.filial_id ? 'Todas' : undefined}
          value={values.filial_id ?? 0}
          onChange={(id: number) => change({ filial_id: id || null })}
        />
        <DateField label="Vale desde" required w={150} {...field('vigente_desde')} />
      </FieldRow>
      <Text size="xs" c="dimmed">
        Vale também para as vendas já registradas a partir dessa data. Quando a taxa mudar, cadastre outra com a nova
        data, em vez de alterar esta.
      </Text>
    </RecordModal>
  );
}

export function FeesScreen(): ReactNode {
  const query = useApi(cardFees.list, {});
  return (
    <ListScreen<Fee>
      title={cardFees.screen.title}
      searchPlaceholder="Buscar taxa..."
      columns={COLUMNS}
      rows={query.data?.lista}
      source={query}
      rowId={({ taxa_id }) => taxa_id}
      searchText={({ descricao, fantasia }) => `${descricao} ${fantasia}`}
      mayCreate={useRights().can(permissionFor(cardFees.screen, 'gravar'))}
      notice={
        <Text size="sm" c="dimmed">
          O que não está aqui fica sem taxa, e no prazo usual: débito no dia útil seguinte, crédito em 30 dias por
          parcela, Pix na hora. A linha de uma loja vale mais que a geral, e a de uma bandeira mais que a de todas.
        </Text>
      }
    >
      {(record) => <FeeForm {...record} />}
    </ListScreen>
  );
}
