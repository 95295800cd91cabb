import { Badge, Button, Group, Skeleton, Stack } from '@mantine/core';
import { IconFileTypePdf, IconReceipt } from '@tabler/icons-react';
import { decimal, formatInstant, formatMoney } from '@webgestor/core';
import { Dialog, DialogFooter, DocumentButton, Fact, Failure, linkTo, useApi, useRights } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { salesScreen } from '../look-up/look-up.contract.ts';
import { MAY_COUNT, type CashRegisterDetail, cashRegistersContract } from './cash-registers.contract.ts';
import { CashCards } from './CashCards.tsx';
import { CountForm } from './CountForm.tsx';
import { PaymentMethodsDialog } from './PaymentMethodsDialog.tsx';

function Difference({ amount }: { amount: string }): ReactNode {
  const figure = decimal(amount);
  if (figure.isZero()) return <span className="good">Sem diferença</span>;
  return <span className="bad">{`${figure.lt(0) ? 'Falta' : 'Sobra'} de ${formatMoney(figure.abs())}`}</span>;
}

function Head({ register }: { register: CashRegisterDetail }): ReactNode {
  const { abertura, fechamento, fuso, diferenca } = register;
  const told = (instant: Date, operator: string | null): string =>
    [formatInstant(instant, fuso), operator].filter(Boolean).join(' · ');
  return (
    <Group justify="space-between" align="flex-start" gap="xs">
      <Fact label={register.origem === 'diario' ? 'Caixa do dia' : 'Número'}>{register.caixa_id}</Fact>
      <Fact label="Loja">{register.fantasia}</Fact>
      <Fact label="Abertura">{told(abertura, register.operador_abertura)}</Fact>
      <Fact label="Fechamento">
        {fechamento ? told(fechamento, register.operador_fechamento) : <Badge color="green">Aberto</Badge>}
      </Fact>
      <Fact label="Valor de abertura">{formatMoney(register.valor_abertura)}</Fact>
      <Fact label="Conferência">{diferenca && <Difference amount={diferenca} />}</Fact>
    </Group>
  );
}

interface CashRegisterDialogProps {
  filial_id: number;
  caixa_id: number;
  onClose: () => void;
}

export function CashRegisterDialog({ onClose, ...key }: CashRegisterDialogProps): ReactNode {
  const { can } = useRights();
  const { data, error, refetch } = useApi(cashRegistersContract.read, key);
  const [open, setOpen] = useState<'methods' | 'count' | null>(null);
  const register = data?.lista[0];

  return (
    <Dialog title="Caixa" size={1040} onClose={onClose}>
      {error ? (
        <Failure error={error} retry={refetch} />
      ) : register ? (
        <Stack gap="sm">
          <Head register={register} />
          <CashCards summary={register.resumo} />
        </Stack>
      ) : (
        <Skeleton h={380} />
      )}
      <DialogFooter
        onClose={onClose}
        focused
        aside={
          register && (
            <>
              <Button variant="default" onClick={() => setOpen('methods')}>
                Formas de Pagamento
              </Button>
              {can(salesScreen.name) && (
                <Button
                  component={Link}
                  to={`${linkTo(salesScreen)}?loja=${key.filial_id}&caixa=${key.caixa_id}`}
                  variant="default"
                  leftSection={<IconReceipt size={16} />}
                >
                  Ver vendas
                </Button>
              )}
              <DocumentButton
                Icon={IconFileTypePdf}
                title={`Caixa ${key.caixa_id}`}
                endpoint={cashRegistersContract.print}
                input={key}
              >
                PDF
              </DocumentButton>
            </>
          )
        }
      >
        {register && can(MAY_COUNT) && <Button onClick={() => setOpen('count')}>Conferir</Button>}
      </DialogFooter>
      {open === 'methods' && <PaymentMethodsDialog register={key} onClose={() => setOpen(null)} />}
      {open === 'count' && register && <CountForm register={register} onClose={() => setOpen(null)} />}
    </Dialog>
  );
}
