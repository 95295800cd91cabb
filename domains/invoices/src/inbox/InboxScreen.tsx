import { Button, SegmentedControl } from '@mantine/core';
import { pluralise } from '@webgestor/contract';
import { sourcesOfFiles } from '@webgestor/files/zip';
import { FileDrop, LeaveGuard, Page, ProgressPanel, useApi, useRights, useServices, useUrlState } from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import { type ReactNode, useMemo } from 'react';
import { useNavigate } from 'react-router-dom';
import { launchScreen, MAY_LAUNCH } from '../launch/launch.contract.ts';
import { SefazButton } from '../sefaz/SefazButton.tsx';
import { actionColumn, INVOICE_COLUMNS } from '../status/invoice-columns.tsx';
import { reviewLink } from '../status/InvoiceDialog.tsx';
import { InvoiceFilters, InvoiceList, useInvoiceFilter } from '../status/InvoiceList.tsx';
import type { InvoiceRow } from '../status/status.contract.ts';
import { inboxContract, MAY_RECEIVE } from './inbox.contract.ts';
import { inboxMachine } from './inbox.machine.ts';
import { Outcomes } from './Outcomes.tsx';
import './inbox.css';

/** A day's deliveries fit on one page. */
const PAGE_SIZE = 30;

const SHOWN = [
  { value: 'N', label: 'A lançar' },
  { value: 'S', label: 'Todas' },
];

/** Only the page in view has been looked into, so readiness is counted when that is the whole inbox. */
function tallyOf({ retorno, total }: { retorno: InvoiceRow[]; total: number }): string | undefined {
  if (total === 0) return undefined;
  const waiting = `${pluralise(total, 'nota')} a lançar`;
  const ready = retorno.filter(({ situacao }) => situacao === 'pronta').length;
  return retorno.length < total ? waiting : `${waiting} · Prontas: ${ready} · Precisam de atenção: ${total - ready}`;
}

function useColumns(): (typeof INVOICE_COLUMNS.store)[] {
  const navigate = useNavigate();
  const mayReview = useRights().can(launchScreen.name);
  return useMemo(() => {
    const { situation, number, supplier, store, issue, total, reason } = INVOICE_COLUMNS;
    const review = actionColumn({
      label: 'Conferir',
      appliesTo: ({ retorno }) => retorno === 'N',
      run: (row) => void navigate(reviewLink(row)),
    });
    return [situation, number, supplier, store, issue, total, reason, ...(mayReview ? [review] : [])];
  }, [mayReview, navigate]);
}

export function InboxScreen(): ReactNode {
  const [snapshot, send] = useMachine(inboxMachine, { input: useServices() });
  const { outcomes, total } = snapshot.context;
  const { can } = useRights();
  const [url, setUrl] = useUrlState({ todas: 'N', pagina: '1' });
  const [filter, todas, isWorking] = [useInvoiceFilter(PAGE_SIZE), url.todas === 'S', snapshot.matches('working')];
  const query = useApi(inboxContract.list, isWorking ? null : { ...filter, todas });
  const columns = useColumns();

  function receive(files: File[]): void {
    const sources = sourcesOfFiles(files);
    if (sources.length > 0) send({ type: 'RECEIVE', sources });
  }

  if (isWorking) {
    const [title, noun] = snapshot.matches({ working: 'launching' })
      ? ['Lançando...', 'nota']
      : ['Recebendo...', 'arquivo'];
    return (
      <Page title="Buscar NFe">
        <LeaveGuard unsaved />
        <ProgressPanel
          title={title}
          done={outcomes.length}
          total={total}
          noun={noun}
          onStop={() => send({ type: 'STOP' })}
        />
      </Page>
    );
  }
  return (
    <Page
      title="Buscar NFe"
      subtitle={(!todas && query.data && tallyOf(query.data)) || 'As notas de fornecedor que a rede recebeu'}
      actions={
        <>
          <SefazButton />
          {can(MAY_LAUNCH) && (
            <Button
              loading={snapshot.matches('findingReady')}
              disabled={query.data?.total === 0}
              onClick={() => send({ type: 'LAUNCH_READY', filter })}
            >
              Lançar as prontas
            </Button>
          )}
        </>
      }
      filters={
        <>
          <InvoiceFilters placeholder="Buscar por chave, número ou fornecedor..." />
          <SegmentedControl
            aria-label="Mostrar"
            data={SHOWN}
            value={todas ? 'S' : 'N'}
            onChange={(picked) => setUrl({ todas: picked, pagina: null })}
          />
        </>
      }
    >
      {can(MAY_RECEIVE) && (
        <div className="inbox-drop">
          <FileDrop
            multiple
            accept=".xml,.zip"
            title="Arraste os XMLs do dia, ou um ZIP"
            hint="Cancelamentos também entram por aqui."
            pickLabel="Escolher arquivos"
            onFiles={receive}
          />
        </div>
      )}
      {outcomes.length > 0 && <Outcomes outcomes={outcomes} onClose={() => send({ type: 'DISMISS' })} />}
      <InvoiceList
        label="Notas recebidas"
        columns={columns}
        filter={filter}
        query={query}
        emptyHint={todas ? 'Nenhuma nota foi recebida ainda.' : 'Nenhuma nota espera lançamento.'}
      />
    </Page>
  );
}
