import { Text } from '@mantine/core';
import { addDays, addMonths, decimal, formatMoney, formatQuantity, MONOPHASE_ENDS, parseDate } from '@webgestor/core';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import { ChoiceCards, Page, PeriodSearch, urlNumber, useApi, usePaging, useSearch, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { EXPLANATIONS } from './explanations.ts';
import { listTaxFaults, TAX_FAULT_KINDS, TAX_FAULTS, taxFaultsScreen } from './tax-faults.contract.ts';
import { TaxFaultList } from './TaxFaultList.tsx';

export function TaxFaultsScreen(): ReactNode {
  const { today } = useCurrentStore();
  const [url, setUrl] = useUrlState({ de: '', ate: '', loja: '0', ver: '', pagina: '1' });
  const ate = parseDate(url.ate) ?? today;
  const filter = { de: parseDate(url.de) ?? addDays(addMonths(ate, -1), 1), ate, loja: urlNumber(url.loja) ?? 0 };
  const usual = ate < MONOPHASE_ENDS ? 'pis' : 'st';
  const tipo = TAX_FAULT_KINDS.find((kind) => kind === url.ver) ?? usual;
  const query = useApi(listTaxFaults, {
    dataI: filter.de,
    dataF: ate,
    filial_id: filter.loja || null,
    tipo,
    ...usePaging(),
  });
  const { draft, onSearch } = useSearch(filter, query.refetch);
  const { data } = query;

  const cards = TAX_FAULT_KINDS.map((value) => {
    const totals = data?.resumo.find((kind) => kind.tipo === value);
    return {
      value,
      title: TAX_FAULTS[value] + (totals?.produtos ? ` · ${formatQuantity(String(totals.produtos))}` : ''),
      figure: totals?.receita ? formatMoney(totals.receita) : undefined,
    };
  });
  const chosen = data?.resumo.find((kind) => kind.tipo === tipo);
  const { remedy, unjudged } = EXPLANATIONS[tipo];
  const ifEmpty = chosen?.receita ? 'Nenhuma divergência nas vendas conferidas.' : 'Nenhuma venda pôde ser conferida.';

  return (
    <Page
      title={taxFaultsScreen.title}
      subtitle="A receita dos produtos com tributação em dúvida. É uma estimativa, para o contador confirmar"
      filters={
        <PeriodSearch draft={draft} onSearch={onSearch}>
          <StoreField label="Loja" all="TODAS" flex="1 1 180px" {...draft.field('loja')} />
        </PeriodSearch>
      }
    >
      <ChoiceCards label="Divergência" cards={cards} value={tipo} onChange={(ver) => setUrl({ ver, pagina: null })} />
      <Text size="sm">
        {remedy}{' '}
        {chosen && decimal(chosen.sem_conferir).gt(0) && (
          <Text span inherit c="dimmed">
            Ficam sem conferir {formatMoney(chosen.sem_conferir)}, de {unjudged}.
          </Text>
        )}
      </Text>
      <TaxFaultList
        key={tipo}
        label={TAX_FAULTS[tipo]}
        rows={data?.lista}
        total={data?.total}
        source={query}
        emptyHint={data?.tem_vendas ? ifEmpty : 'Não há vendas neste período. Importe os XML dos cupons.'}
      />
    </Page>
  );
}
