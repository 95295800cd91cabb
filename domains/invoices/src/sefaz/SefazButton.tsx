import { Button, Tabs } from '@mantine/core';
import { IconAlertTriangle, IconCloudDownload } from '@tabler/icons-react';
import { useQueryClient } from '@tanstack/react-query';
import { Dialog, DialogFooter, useApi, useCommand, useRights, useUrlState } from '@webgestor/ui';
import { type ReactNode, useEffect } from 'react';
import { MAY_RECEIVE } from '../inbox/inbox.contract.ts';
import { sefazContract } from './sefaz.contract.ts';
import { AddressedInvoices } from './AddressedInvoices.tsx';
import { Certificates } from './Certificates.tsx';

function SefazDialog({ tab, onTab }: { tab: string; onTab: (tab: string | null) => void }): ReactNode {
  const { can } = useRights();
  const queries = useQueryClient();
  const { run, busy } = useCommand(sefazContract.fetch, { failure: 'Atenção' });
  // A consultation that fails for one store may have brought the invoices of another.
  useEffect(() => (busy ? () => void queries.invalidateQueries() : undefined), [busy, queries]);
  return (
    <Dialog title="SEFAZ" size={1160} onClose={() => onTab(null)}>
      <Tabs value={tab} onChange={onTab} keepMounted={false} mih={320}>
        <Tabs.List mb="sm">
          <Tabs.Tab value="notas">Notas</Tabs.Tab>
          <Tabs.Tab value="certificado">Certificado e consultas</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="notas">
          <AddressedInvoices />
        </Tabs.Panel>
        <Tabs.Panel value="certificado">
          <Certificates />
        </Tabs.Panel>
      </Tabs>
      <DialogFooter onClose={() => onTab(null)}>
        {can(MAY_RECEIVE) && (
          <Button loading={busy} onClick={() => run({})}>
            Consultar agora
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}

/** The inbox's way to SEFAZ. It tells how many invoices wait there for an event, and whether something is wrong. */
export function SefazButton(): ReactNode {
  const [{ sefaz }, setUrl] = useUrlState({ sefaz: '' });
  const waiting = useApi(sefazContract.invoices, { ver: 'resumos', pagina: 1 }, { pollMs: 60_000 }).data?.total;
  const certified = useApi(sefazContract.standing, {}, { pollMs: 60_000 }).data?.lista.filter(({ titular }) => titular);
  const isFailing = certified?.some(({ problema, faltam }) => problema || faltam > 0);
  return (
    <>
      <Button
        variant="default"
        leftSection={
          isFailing ? (
            <IconAlertTriangle size={16} className="caution" role="img" aria-label="com problema" />
          ) : (
            <IconCloudDownload size={16} />
          )
        }
        onClick={() => setUrl({ sefaz: !waiting && (isFailing || !certified?.length) ? 'certificado' : 'notas' })}
      >
        SEFAZ{waiting ? ` · ${waiting} sem XML` : ''}
      </Button>
      {sefaz && (
        <SefazDialog
          tab={sefaz === 'certificado' ? sefaz : 'notas'}
          onTab={(tab) => setUrl({ sefaz: tab }, { replace: true })}
        />
      )}
    </>
  );
}
