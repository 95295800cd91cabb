import { Button, Stack, Text } from '@mantine/core';
import { formatDate, type IsoDate } from '@webgestor/core';
import { StoreField } from '@webgestor/stores/web';
import { Dialog, DialogFooter, submitting, TextField, useFile } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { inventoryContract, USUAL_STOCK_ACCOUNT } from './inventory.contract.ts';

interface BlockHDialogProps {
  day: IsoDate;
  storeId: number;
  onClose: () => void;
}

export function BlockHDialog({ day, storeId, onClose }: BlockHDialogProps): ReactNode {
  const [filial_id, setStore] = useState(storeId);
  const [conta, setAccount] = useState(USUAL_STOCK_ACCOUNT);
  const { make, busy } = useFile(inventoryContract.blockH, { failure: 'O bloco H não foi gerado' });
  return (
    <Dialog title={`Bloco H de ${formatDate(day)}`} size={520} onClose={onClose}>
      <form {...submitting(() => make({ dia: day, filial_id, conta }))}>
        <Stack gap="sm">
          <StoreField label="Loja" value={filial_id} onChange={setStore} />
          <TextField
            label="Conta contábil do estoque"
            maxLength={60}
            data-autofocus
            value={conta}
            onChange={setAccount}
          />
          <Text size="sm">
            São as linhas 0200 e o bloco H de uma loja, para o contador conferir e juntar à EFD. Ficam de fora os saldos
            negativos, os produtos sem custo e o que estava em trânsito.
          </Text>
        </Stack>
        <DialogFooter onClose={onClose}>
          <Button type="submit" loading={busy}>
            Baixar
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
