import { Alert, Button, SimpleGrid, Tabs } from '@mantine/core';
import { IconAlertTriangle, IconCreditCard, IconReceipt, IconWallet } from '@tabler/icons-react';
import { permissionFor } from '@webgestor/contract';
import { decimal, formatMoney } from '@webgestor/core';
import { useCurrentStore } from '@webgestor/stores/web';
import { Dialog, DialogFooter, DocumentButton, Stat, useApi, useRights } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { accountsContract, accountsScreen } from './accounts.contract.ts';
import { PaymentForm, PurchaseForm } from './AccountForms.tsx';
import { OpenDebts, Statement } from './AccountTables.tsx';

export function AccountDialog({ clientId: cliente_id, onClose }: { clientId: number; onClose: () => void }): ReactNode {
  const { can } = useRights();
  const { store } = useCurrentStore();
  const query = useApi(accountsContract.read, { cliente_id });
  const [marked, setMarked] = useState<ReadonlySet<number>>(new Set());
  const [form, setForm] = useState<'payment' | 'purchase' | null>(null);
  const { conta, debitos, hoje } = query.data ?? {};
  const closeForm = (): void => setForm(null);

  return (
    <Dialog title={conta?.cliente ?? 'Conta do cliente'} size={1000} onClose={onClose}>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm" mb="sm">
        <Stat label="Em aberto" value={conta && formatMoney(conta.em_aberto)} Icon={IconReceipt} />
        <Stat label="Vencido" value={conta && formatMoney(conta.vencido)} Icon={IconAlertTriangle} color="red" />
        <Stat label="Limite" value={conta && formatMoney(conta.cli_limite)} Icon={IconCreditCard} color="gray" />
        <Stat label="Disponível" value={conta && formatMoney(conta.limite_disponivel)} Icon={IconWallet} />
      </SimpleGrid>
      {conta?.impedimento && (
        <Alert color="yellow" mb="sm" py={8}>
          {conta.impedimento}: não pode comprar a prazo.
        </Alert>
      )}
      <Tabs defaultValue="debts" keepMounted={false}>
        <Tabs.List mb="sm">
          <Tabs.Tab value="debts">Débitos em aberto</Tabs.Tab>
          <Tabs.Tab value="statement">Extrato</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="debts" mih={334}>
          <OpenDebts debts={debitos} source={query} marked={marked} onMark={setMarked} />
        </Tabs.Panel>
        <Tabs.Panel value="statement" mih={334}>
          <Statement clientId={cliente_id} />
        </Tabs.Panel>
      </Tabs>
      <DialogFooter
        onClose={onClose}
        focused
        aside={
          <>
            <DocumentButton title="Extrato do Cliente" endpoint={accountsContract.statementPdf} input={{ cliente_id }}>
              Imprimir extrato
            </DocumentButton>
            {can(permissionFor(accountsScreen, 'lancar')) && (
              <Button
                variant="default"
                disabled={!conta || conta.impedimento !== null}
                onClick={() => setForm('purchase')}
              >
                Lançar compra
              </Button>
            )}
          </>
        }
      >
        {can(permissionFor(accountsScreen, 'receber')) && (
          <Button disabled={!conta || decimal(conta.a_receber).lte(0)} onClick={() => setForm('payment')}>
            Receber
          </Button>
        )}
      </DialogFooter>
      {form === 'payment' && conta && store && (
        <PaymentForm
          account={conta}
          debts={debitos ?? []}
          marked={marked}
          storeId={store.filial_id}
          onClosed={closeForm}
        />
      )}
      {form === 'purchase' && conta && store && hoje && (
        <PurchaseForm account={conta} today={hoje} storeId={store.filial_id} onClosed={closeForm} />
      )}
    </Dialog>
  );
}
