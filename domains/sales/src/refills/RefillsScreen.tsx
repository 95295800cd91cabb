import { Alert, Anchor, SegmentedControl } from '@mantine/core';
import { IconBrandWhatsapp, IconMail } from '@tabler/icons-react';
import { pluralise } from '@webgestor/contract';
import { UrlStoreFilter } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  optionsOf,
  Page,
  switchColumn,
  urlNumber,
  UrlPager,
  useApi,
  useCommand,
  usePaging,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { DAYS_BEHIND, MAY_MARK_CALLS, type Refill, refillsContract, refillsScreen, TERMS } from './refills.contract.ts';

type Row = Refill & { avisado: boolean };

const CALLED = switchColumn<Row>('avisado', 'Avisado', ({ cliente }) => `Avisado: ${cliente}`, 74);

function Contact({ data: { cliente, contato, link } }: { data: Row }): ReactNode {
  if (!link) return <span title="Sem celular válido para WhatsApp">{contato ?? 'Sem contato'}</span>;
  const [Icon, channel] = link.startsWith('mailto:') ? [IconMail, 'E-mail'] : [IconBrandWhatsapp, 'WhatsApp'];
  return (
    <Anchor
      href={link}
      target="_blank"
      rel="noreferrer"
      title={contato ?? undefined}
      fz="inherit"
      tabIndex={-1}
      aria-label={`${channel} de ${cliente}: ${contato}`}
    >
      <Icon size={16} style={{ verticalAlign: 'text-bottom' }} /> {Icon === IconMail ? channel : contato}
    </Anchor>
  );
}

/** The grid keeps the focus on its cells, so Enter and the space bar follow the link inside. */
function followLink({ event }: { event: KeyboardEvent }): boolean {
  if (!['Enter', ' '].includes(event.key) || !(event.target instanceof HTMLElement) || event.target.matches('a'))
    return false;
  event.preventDefault();
  if (event.type === 'keydown') event.target.querySelector('a')?.click();
  return true;
}

const COLUMNS: Column<Row>[] = [
  column.text('cliente', 'Cliente', { flex: 2, minWidth: 130, tooltipField: 'cliente', role: 'name' }),
  column.text('contato', 'Contato', {
    width: 158,
    cellRenderer: Contact,
    suppressKeyboardEvent: followLink,
    role: 'main',
  }),
  { ...CALLED.column, tooltipField: 'avisado_por' },
  column.date('acaba_em', 'Acaba em', { width: 98 }),
  column.text('produto', 'Medicamento', { flex: 4, minWidth: 180, tooltipField: 'produto' }),
  column.date('compra_em', 'Comprou em', { width: 98 }),
  column.quantity('quantidade', 'Qtd.', { width: 54 }),
  column.text('fantasia', 'Loja', { minWidth: 100, tooltipField: 'fantasia' }),
  column.date('avisado_em', 'Avisado em', { width: 98, tooltipField: 'avisado_por' }),
];

export function RefillsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', prazo: 'semana', pagina: '1' });
  const prazo = url.prazo === 'acabou' ? 'acabou' : 'semana';
  const query = useApi(refillsContract.list, { filial_id: urlNumber(url.loja), prazo, ...usePaging() });
  const { data } = query;
  const [mark, unmark] = [useCommand(refillsContract.mark), useCommand(refillsContract.unmark)];
  const flip = ({ cliente_id, filial_id, avisado_em: dia }: Row): void =>
    dia ? unmark.run({ cliente_id, filial_id, dia }) : mark.run({ cliente_id, filial_id });
  const { can } = useRights();
  const whose = prazo === 'semana' ? 'está acabando' : `acabou nos últimos ${DAYS_BEHIND} dias`;
  const left = data?.total ? ` Por avisar: ${pluralise(data.por_avisar, 'cliente')}.` : '';

  return (
    <Page
      title={refillsScreen.title}
      subtitle={`Clientes que aceitam avisos e cujo medicamento de uso contínuo ${whose}.${left}`}
      filters={
        <>
          <SegmentedControl
            aria-label="Prazo"
            value={prazo}
            data={optionsOf(TERMS)}
            onChange={(chosen) => setUrl({ prazo: chosen, pagina: null })}
          />
          <UrlStoreFilter />
        </>
      }
    >
      {data && data.sem_duracao > 0 && (
        <Alert color="yellow" role="note">
          Sem a Duração (dias) no cadastro, e por isso fora desta lista: {pluralise(data.sem_duracao, 'produto')} de uso
          contínuo.
        </Alert>
      )}
      <CALLED.OnFlip value={can(MAY_MARK_CALLS) ? flip : null}>
        <DataGrid
          label={refillsScreen.title}
          columns={COLUMNS}
          rows={data?.lista.map((row) => ({ ...row, avisado: row.avisado_em !== null }))}
          rowId={({ cliente_id, produto_id }) => `${cliente_id}/${produto_id}`}
          source={query}
          emptyHint="Entra aqui quem tem Avisos por SMS e WhatsApp, ou por e-mail, no cadastro e comprou um produto marcado com Uso contínuo e Duração."
          footer={<UrlPager total={data?.total} />}
        />
      </CALLED.OnFlip>
    </Page>
  );
}
