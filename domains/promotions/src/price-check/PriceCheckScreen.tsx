import { Paper, SimpleGrid, Stack } from '@mantine/core';
import { IconBan, IconCash, IconClock, IconTrophy, IconZoomMoney } from '@tabler/icons-react';
import { isAboveZero } from '@webgestor/catalog/contract';
import { ProductField } from '@webgestor/catalog/web';
import { asRefusal, type InputOf, messageOf } from '@webgestor/contract';
import { formatDate, formatMoney, isValidDate } from '@webgestor/core';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  DateField,
  FieldRow,
  FigureField,
  FlagField,
  MaskedField,
  Notice,
  optionsOf,
  Page,
  SelectField,
  Stat,
  urlNumber,
  useApi,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { timeOfDay } from '../campaigns/campaigns.contract.ts';
import { checkPrice, listAgreementOptions, PAYMENTS, type Quote } from './price-check.contract.ts';

const COLUMNS: Column<Quote>[] = [
  column.text('descricao', 'Regra que se aplica'),
  column.money('unitario', 'Por unidade'),
  column.money('total', 'Total', { role: 'main' }),
  column.yesOrNo('vence', 'Vence'),
];

const DEFAULTS = {
  produto: '',
  loja: '',
  data: '',
  hora: '',
  quantidade: '1',
  pagamento: 'V',
  cartao: 'N',
  convenio: '',
};

function Answer({ input }: { input: InputOf<typeof checkPrice> }): ReactNode {
  const query = useApi(checkPrice, input);
  const { data, error } = query;
  if (asRefusal(error)?.status === 400)
    return <Notice Icon={IconBan} color="red" title="Esta venda não é permitida" hint={messageOf(error)} />;
  return (
    <>
      {!error && (
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
          <Stat
            label="Total a pagar"
            Icon={IconCash}
            value={data && formatMoney(data.total)}
            note={data && `${formatMoney(data.unitario)} por unidade`}
          />
          <Stat
            label="Regra vencedora"
            Icon={IconTrophy}
            value={data?.descricao}
            note="Vale a de menor preço. As promoções não se somam."
          />
          <Stat
            label="Momento"
            Icon={IconClock}
            value={data && `${formatDate(data.data)} ${data.hora}`}
            note="No relógio da loja"
          />
        </SimpleGrid>
      )}
      <DataGrid
        label="Regras de preço"
        columns={COLUMNS}
        rows={data?.lista}
        rowId={(quote) => JSON.stringify(quote)}
        source={query}
      />
    </>
  );
}

export function PriceCheckScreen(): ReactNode {
  const [url, setUrl] = useUrlState(DEFAULTS);
  const set: typeof setUrl = (changes) => setUrl(changes, { replace: true });
  const { store } = useCurrentStore();
  const agreements = useApi(listAgreementOptions, {}).data?.lista;
  const [produto_id, filial_id = store?.filial_id] = [urlNumber(url.produto), urlNumber(url.loja) ?? undefined];
  const pagamento = optionsOf(PAYMENTS).find(({ value }) => value === url.pagamento)?.value;
  const terms = {
    data: isValidDate(url.data) ? url.data : undefined,
    hora: timeOfDay.safeParse(url.hora).data,
    quantidade: isAboveZero(url.quantidade) ? url.quantidade : '1',
    pagamento,
    fidelidade: url.cartao === 'S',
    convenio_id: urlNumber(url.convenio),
  };

  return (
    <Page title="Consulta de Preço" subtitle="O preço que o caixa deve cobrar, e por quê.">
      <Paper withBorder p="md">
        <Stack gap="sm">
          <FieldRow>
            <ProductField
              label="Produto"
              flex={2}
              value={produto_id}
              onChange={(produto: number) => set({ produto })}
            />
            <StoreField label="Loja" value={filial_id} onChange={(loja: number) => set({ loja })} />
            <DateField label="Data" placeholder="Hoje" w={140} value={terms.data} onChange={(data) => set({ data })} />
            <MaskedField
              mask="time"
              label="Hora"
              placeholder="Agora"
              w={90}
              value={url.hora}
              onChange={(hora) => set({ hora })}
            />
          </FieldRow>
          <FieldRow>
            <FigureField
              kind="quantity"
              label="Quantidade"
              w={110}
              value={url.quantidade}
              onChange={(quantidade) => set({ quantidade })}
            />
            <SelectField
              label="Pagamento"
              w={200}
              options={optionsOf(PAYMENTS)}
              value={pagamento}
              onChange={(chosen) => set({ pagamento: chosen })}
            />
            <SelectField
              clearable
              label="Convênio"
              placeholder="Nenhum"
              w={300}
              options={agreements?.map(({ convenio_id, convenio }) => ({ value: convenio_id, label: convenio }))}
              value={terms.convenio_id}
              onChange={(convenio) => set({ convenio })}
            />
            <FlagField
              label="Com cartão fidelidade"
              value={terms.fidelidade}
              onChange={(on) => set({ cartao: on ? 'S' : 'N' })}
            />
          </FieldRow>
        </Stack>
      </Paper>
      {produto_id && filial_id ? (
        <Answer input={{ produto_id, filial_id, ...terms }} />
      ) : (
        <Notice
          Icon={IconZoomMoney}
          title="Escolha um produto"
          hint="A consulta compara o preço de venda com a promoção, os tabloides, as campanhas e o convênio."
        />
      )}
    </Page>
  );
}
