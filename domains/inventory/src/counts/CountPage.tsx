import { Button, Group, SegmentedControl } from '@mantine/core';
import { IconArrowLeft, IconX } from '@tabler/icons-react';
import { costColumn } from '@webgestor/catalog/web';
import { decimal, formatInstant, formatMoney, roundQuantity, sum } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  editable,
  Fact,
  figureEditing,
  linkTo,
  optionsOf,
  Page,
  SelectField,
  SheetImportButton,
  UrlPager,
  useApi,
  useCommand,
  usePaging,
  useRights,
  useRowAction,
  useServices,
  useUrlState,
  whenFinished,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import {
  COUNT_STATES,
  COUNT_VIEWS,
  type CountLine,
  countsContract,
  countSheet,
  countsScreen,
  MAY_COUNT_STOCK,
  MAY_POST_COUNT,
} from './counts.contract.ts';
import { type CountReview, inUnitsAndMoney, PostCountForm } from './PostCountForm.tsx';
import { Scanner } from './Scanner.tsx';

const MOMENTS = optionsOf({ abertura: 'Na abertura da contagem', agora: 'Agora há pouco' });
const VIEWS = optionsOf(COUNT_VIEWS);

function columnsOf(isEditable: boolean): Column<CountLine>[] {
  const bySign = {
    cellClassRules: {
      bad: ({ data }: { data?: CountLine }) => data?.quantidade != null && decimal(data.diferenca).lt(0),
      good: ({ data }: { data?: CountLine }) => data?.quantidade != null && decimal(data.diferenca).gt(0),
    },
  };
  return [
    column.code('cod_barras', 'Código de barras', { width: 140 }),
    column.text('produto', 'Produto'),
    column.quantity('esperado', 'Esperado', {
      width: 100,
      headerTooltip: 'O saldo no momento em que o produto foi contado',
    }),
    editable(
      column.quantity<CountLine>('quantidade', 'Contado', { width: 100, singleClickEdit: true }),
      () => isEditable,
    ),
    column.quantity('diferenca', 'Diferença', { width: 100, ...bySign }),
    costColumn('valor', 'Custo', bySign),
  ];
}

function Actions({ review }: { review: CountReview }): ReactNode {
  const { can } = useRights();
  const [isPosting, setPosting] = useState(false);
  const cancel = useCommand(countsContract.cancel);
  const { contagem_id, situacao } = review.contagem;
  const isOpen = situacao === 'aberta';
  const question = isOpen
    ? { title: 'Cancelar a contagem?', message: 'O que foi contado não será lançado.', yes: 'Cancelar a contagem' }
    : { title: 'Estornar a contagem?', message: 'Os saldos voltam a ser o que seriam sem ela.', yes: 'Estornar' };
  if (situacao === 'cancelada') return null;
  return (
    <>
      {can(MAY_POST_COUNT) && (
        <Button
          variant="subtle"
          color="red"
          loading={cancel.busy}
          onClick={() => cancel.run({ contagem_id }, { ...question, no: 'Voltar', dangerous: true })}
        >
          {isOpen ? 'Cancelar' : 'Estornar'}
        </Button>
      )}
      {isOpen && (
        <SheetImportButton
          kind={countSheet}
          options={{ contagem_id, momento: 'abertura' }}
          fields={(form) => (
            <SelectField label="Quando foi contada" w={260} options={MOMENTS} {...form.field('momento')} />
          )}
        />
      )}
      {isOpen && can(MAY_POST_COUNT) && <Button onClick={whenFinished(() => setPosting(true))}>Lançar</Button>}
      {isOpen && isPosting && <PostCountForm review={review} onClose={() => setPosting(false)} />}
    </>
  );
}

export function CountPage({ id }: { id: number }): ReactNode {
  const [url, setUrl] = useUrlState({ ver: 'contados', pagina: '1' });
  const ver = VIEWS.find(({ value }) => value === url.ver)?.value;
  const paging = usePaging();
  const query = useApi(countsContract.review, { contagem_id: id, ver, ...paging });
  const { dialogs } = useServices();
  const correction = useCommand(countsContract.correct);
  const review = query.data;
  const count = review?.contagem;
  const isCounting = useRights().can(MAY_COUNT_STOCK) && count?.situacao === 'aberta';
  const forget = useRowAction<CountLine>({
    label: 'Tirar da contagem',
    Icon: IconX,
    offered: ({ quantidade }) => quantidade !== null,
    run: ({ produto_id }) => correction.run({ contagem_id: id, produto_id }),
  });
  const columns = useMemo(() => [...columnsOf(isCounting), ...(isCounting ? [forget] : [])], [isCounting, forget]);

  return (
    <Page
      title={`Contagem ${id}`}
      subtitle={
        count &&
        [count.fantasia, count.alcance, formatInstant(count.aberta_em, count.fuso), COUNT_STATES[count.situacao]].join(
          ' · ',
        )
      }
      actions={
        <>
          <Button
            component={Link}
            to={linkTo(countsScreen)}
            variant="subtle"
            color="gray"
            leftSection={<IconArrowLeft size={16} />}
          >
            Voltar à lista
          </Button>
          {review && <Actions review={review} />}
        </>
      }
    >
      {isCounting && <Scanner countId={id} />}
      {review && (
        <Group justify="space-between">
          <SegmentedControl
            aria-label="Mostrar"
            data={VIEWS.filter(({ value }) => value !== 'pendentes' || count?.situacao === 'aberta').map(
              ({ value, label }) => ({ value, label: `${label} (${review.produtos[value]})` }),
            )}
            value={url.ver}
            onChange={(picked) => setUrl({ ver: picked, pagina: null })}
          />
          <Group gap="xl" role="group" aria-label="Diferenças">
            <Fact label="Sobras">{inUnitsAndMoney(review.sobras)}</Fact>
            <Fact label="Faltas">{inUnitsAndMoney(review.faltas)}</Fact>
            {review.sobras.valor && review.faltas.valor && (
              <Fact label="Resultado">{formatMoney(sum([review.sobras.valor, review.faltas.valor]))}</Fact>
            )}
          </Group>
        </Group>
      )}
      <DataGrid
        label="Produtos da contagem"
        columns={columns}
        rows={review?.lista}
        rowId={({ linha }) => linha}
        source={query}
        emptyHint={
          ver === 'contados'
            ? 'Leia os códigos de barras ou importe uma planilha. A loja pode continuar vendendo.'
            : 'Não há produtos nesta situação.'
        }
        options={figureEditing<CountLine>(({ produto_id }, _field, units) => {
          if (units?.gte(0))
            correction.run({ contagem_id: id, produto_id, quantidade: roundQuantity(units).toFixed() });
          else void dialogs.tell('Atenção', 'Informe a quantidade contada: zero ou mais, como 12 ou 1,5.');
        })}
        footer={<UrlPager total={review?.total} />}
      />
    </Page>
  );
}
