import { Button, Group, Tabs, Text } from '@mantine/core';
import { permissionFor } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { DateField, Dialog, submitting, useRights, useServices } from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import type { ReactNode } from 'react';
import { closingMachine } from './closing.machine.ts';
import { type BilledAgreement, closingsScreen } from './closings.contract.ts';
import { ClosingReview } from './ClosingReview.tsx';
import { ClosingsTable } from './ClosingsTable.tsx';

const TABS = { PREPARE: 'Fazer fechamento', LIST: 'Fechamentos realizados', REVIEW: 'Detalhe/Cliente' };

export function ClosingDialog({ agreement, onClose }: { agreement: BilledAgreement; onClose: () => void }): ReactNode {
  const [snapshot, send] = useMachine(closingMachine, { input: { ...useServices(), agreement } });
  const mayClose = useRights().can(permissionFor(closingsScreen, 'fechar'));
  const { dates, errors, closingId, marked } = snapshot.context;
  const tab = snapshot.matches('preparing') ? 'PREPARE' : snapshot.matches('listing') ? 'LIST' : 'REVIEW';
  const busy = snapshot.hasTag('busy');

  return (
    <Dialog title={agreement.convenio} size={1000} onClose={onClose}>
      <Tabs value={tab} keepMounted={false} onChange={(type) => send({ type: type as keyof typeof TABS })}>
        <Tabs.List mb="sm">
          {Object.entries(TABS).map(([value, label]) => (
            <Tabs.Tab key={value} value={value} disabled={value === 'REVIEW' && closingId === null}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="PREPARE" mih={480}>
          <Text size="sm" mb="md">
            Há <b className="tabular">{formatMoney(agreement.a_faturar)}</b> a faturar. O fechamento cobra o que foi
            comprado até o fim do dia escolhido, e uma parcela por mês das compras parceladas.
          </Text>
          <form {...submitting(() => send({ type: 'CLOSE' }))}>
            <Group align="flex-start" gap="sm">
              <DateField
                label="Data fechamento"
                required
                w={180}
                value={dates.fechamento}
                error={errors.fechamento}
                onChange={(fechamento) => send({ type: 'DATES', dates: { fechamento } })}
              />
              <DateField
                label="Data vencimento"
                required
                w={180}
                value={dates.vencimento}
                error={errors.vencimento}
                onChange={(vencimento) => send({ type: 'DATES', dates: { vencimento } })}
              />
              <Button type="submit" mt={22} loading={busy} disabled={!mayClose}>
                Gerar fechamento
              </Button>
            </Group>
          </form>
        </Tabs.Panel>
        <Tabs.Panel value="LIST" mih={480}>
          <ClosingsTable agreementId={agreement.convenio_id} onOpen={(id) => send({ type: 'OPEN', closingId: id })} />
        </Tabs.Panel>
        <Tabs.Panel value="REVIEW" mih={480}>
          {closingId !== null && (
            <ClosingReview
              closingId={closingId}
              marked={marked}
              busy={busy}
              receipt={snapshot.matches({ reviewing: 'fillingReceipt' }) ? snapshot.context.receipt : null}
              send={send}
            />
          )}
        </Tabs.Panel>
      </Tabs>
    </Dialog>
  );
}
