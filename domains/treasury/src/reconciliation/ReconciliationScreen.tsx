import { Alert, Button, FileButton, SegmentedControl, Text } from '@mantine/core';
import { IconDownload, IconFileUpload } from '@tabler/icons-react';
import { sourcesOfFiles } from '@webgestor/files/zip';
import { AccountField } from '@webgestor/stores/web';
import {
  DocumentButton,
  FileDrop,
  Loaded,
  Page,
  SelectField,
  SheetImportButton,
  urlNumber,
  UrlSearch,
  useApi,
  useRights,
  useServices,
  useUrlState,
} from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { moneyAccountsContract } from '../accounts/accounts.contract.ts';
import { exampleStatement } from '../example/example.contract.ts';
import { describeLoad, type LoadedStatement, statementSheet } from '../statements/statements.contract.ts';
import { AccountMenu } from './AccountMenu.tsx';
import { BalanceComparison } from './BalanceComparison.tsx';
import { ClassifyForm } from './ClassifyForm.tsx';
import { MAY_RECONCILE, reconciliationContract, reconciliationScreen, ROW_VIEWS } from './reconciliation.contract.ts';
import { reconciliationMachine } from './reconciliation.machine.ts';
import { StatementRows } from './StatementRows.tsx';
import { UnknownAccountForm } from './UnknownAccountForm.tsx';

const VIEW_NAMES = { pendentes: 'Pendentes', conciliadas: 'Conciliados', todas: 'Todos' };

function LoadResults({ loaded, onClose }: { loaded: LoadedStatement[]; onClose: () => void }): ReactNode {
  const warnings = loaded.flatMap(({ avisos }) => avisos);
  return (
    <Alert
      color={warnings.length > 0 ? 'yellow' : 'green'}
      py={8}
      role="status"
      withCloseButton
      closeButtonLabel="Fechar aviso"
      onClose={onClose}
    >
      {[...loaded.map(describeLoad), ...warnings].map((line, index) => (
        <Text key={index} size="sm">
          {line}
        </Text>
      ))}
    </Alert>
  );
}

function OfxButton({ busy, onFiles }: { busy: boolean; onFiles: (files: File[]) => void }): ReactNode {
  // Without this, picking the same file again would do nothing.
  const forget = useRef<() => void>(null);
  return (
    <FileButton
      multiple
      accept=".ofx"
      resetRef={forget}
      inputProps={{ 'aria-label': 'Arquivo OFX' }}
      onChange={(files) => {
        onFiles(files);
        forget.current?.();
      }}
    >
      {(props) => (
        <Button {...props} loading={busy} leftSection={<IconFileUpload size={16} />}>
          Importar OFX
        </Button>
      )}
    </FileButton>
  );
}

export function ReconciliationScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ conta: '', ver: 'pendentes', busca: '', pagina: '1' });
  const [snapshot, send, actor] = useMachine(reconciliationMachine, { input: useServices() });
  const { unknown, loaded, row } = snapshot.context;
  const { can, demonstracao } = useRights();
  const mayMatch = can(MAY_RECONCILE);
  const accounts = useApi(moneyAccountsContract.balances, {});
  const banks = accounts.data?.lista.filter(({ tipo_conta }) => tipo_conta !== 'cofre') ?? [];
  // The account that it opened on stays, though its last pending row is matched.
  const [firstId, setFirstId] = useState<number>();
  const first =
    banks.find(({ conta_financeira_id }) => conta_financeira_id === firstId) ??
    banks.find(({ pendentes }) => pendentes > 0) ??
    banks[0];
  if (first && first.conta_financeira_id !== firstId) setFirstId(first.conta_financeira_id);
  const account = banks.find(({ conta_financeira_id }) => conta_financeira_id === urlNumber(url.conta)) ?? first;
  const accountId = account?.conta_financeira_id;
  const summary = useApi(reconciliationContract.summary, accountId ? { conta_financeira_id: accountId } : null);
  const view = ROW_VIEWS.find((name) => name === url.ver) ?? 'pendentes';
  const show = (conta: number): void => setUrl({ conta, ver: null, busca: null, pagina: null });
  useEffect(() => {
    const loaded = actor.on('loaded', (event) => event.accountId && show(event.accountId));
    return () => loaded.unsubscribe();
  });

  const drop = (files: File[]): void =>
    void (mayMatch && files.length > 0 && send({ type: 'DROP', files: sourcesOfFiles(files) }));
  const actions = mayMatch && (
    <>
      {demonstracao && (
        <DocumentButton
          variant="subtle"
          Icon={IconDownload}
          failure="Erro na geração do extrato!"
          endpoint={exampleStatement}
          input={{}}
        >
          Baixar um OFX de exemplo
        </DocumentButton>
      )}
      {accountId && (
        <SheetImportButton
          kind={statementSheet}
          options={{ conta_financeira_id: accountId }}
          fields={(form) => (
            <AccountField label="Conta do extrato" banksOnly required w={260} {...form.field('conta_financeira_id')} />
          )}
        />
      )}
      <OfxButton busy={snapshot.matches({ importing: 'sending' })} onFiles={drop} />
    </>
  );
  const filters = accountId && (
    <>
      <SelectField
        aria-label="Conta"
        w={260}
        options={banks.map(({ conta_financeira_id, conta_financeira }) => ({
          value: conta_financeira_id,
          label: conta_financeira,
        }))}
        value={accountId}
        onChange={show}
      />
      <SegmentedControl
        value={view}
        data={ROW_VIEWS.map((value) => ({ value, label: VIEW_NAMES[value] }))}
        onChange={(ver) => setUrl({ ver, pagina: null })}
      />
      <UrlSearch placeholder="Buscar no extrato..." flex={1} />
      {mayMatch && <AccountMenu accountId={accountId} last={summary.data?.ultimo} />}
    </>
  );

  return (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        // The drop zones of this page and of its dialogs take their own files.
        if (event.defaultPrevented) return;
        event.preventDefault();
        drop([...event.dataTransfer.files]);
      }}
    >
      <Page title={reconciliationScreen.title} actions={actions} filters={filters}>
        {loaded.length > 0 && <LoadResults loaded={loaded} onClose={() => send({ type: 'DISMISS' })} />}
        {accountId && summary.data?.saldos && (
          <BalanceComparison comparison={summary.data.saldos} accountId={accountId} />
        )}
        <Loaded query={accounts}>
          {() =>
            account && (account.extrato_ate || !mayMatch) ? (
              <StatementRows
                key={`${accountId} ${view} ${url.busca} ${url.pagina}`}
                {...{ snapshot, send, mayMatch, view }}
                accountId={account.conta_financeira_id}
                search={url.busca}
              />
            ) : mayMatch ? (
              <FileDrop
                multiple
                accept=".ofx"
                title="Arraste o extrato do banco, em OFX"
                hint="Contas, cartões, Pix e repasses são conciliados sozinhos. Se a conta ainda não existe, ela é criada a partir do arquivo."
                pickLabel="Escolher arquivo"
                onFiles={drop}
              />
            ) : (
              <Text c="dimmed">Ainda não há contas bancárias.</Text>
            )
          }
        </Loaded>
      </Page>
      {snapshot.matches({ importing: 'identifyingAccount' }) && (
        <UnknownAccountForm
          key={unknown[0]!.chave_ofx}
          proposal={unknown[0]!}
          onIdentified={(id) => send({ type: 'IDENTIFY', accountId: id })}
          onClosed={() => send({ type: 'BACK' })}
        />
      )}
      {snapshot.matches('classifying') && row && account && (
        <ClassifyForm
          row={row}
          account={account}
          onDone={() => send({ type: 'CLASSIFIED' })}
          onClosed={() => send({ type: 'BACK' })}
        />
      )}
    </div>
  );
}
