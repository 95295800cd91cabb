import { useMutation } from '@tanstack/react-query';
import { messageOf } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { useRights, useServices } from '@webgestor/ui';
import { type InvoiceRow, MAY_CANCEL, MAY_DELETE, statusContract } from './status.contract.ts';

export const isDeletable = ({ retorno, status_exclusao }: InvoiceRow): boolean => retorno === 'S' && !status_exclusao;
export const isCancellable = ({ retorno }: InvoiceRow): boolean => retorno === 'P';

interface Reversal {
  isAllowed: (row: InvoiceRow) => boolean;
  /** Asks, then deletes the launch, or cancels it while its store has not confirmed it. */
  reverse: (row: InvoiceRow) => void;
  busy: boolean;
}

export function useReversal(): Reversal {
  const { api, dialogs } = useServices();
  const { can } = useRights();
  const { mutate, isPending } = useMutation({
    networkMode: 'always',
    async mutationFn(row: InvoiceRow) {
      const confirmed = await dialogs.ask({
        title: isCancellable(row) ? 'Confirma o cancelamento do lançamento?' : 'Confirma exclusão da nota?',
        message: `Nota ${row.nota_fiscal} de ${row.emitente}, ${formatMoney(row.valor_total)}, em ${row.fantasia}. O estoque, os custos, os preços e as contas a pagar dela são desfeitos, mesmo as que o histórico deu por pagas, e ela pode ser lançada de novo.`,
        yes: isCancellable(row) ? 'Cancelar lançamento' : 'Excluir',
        no: 'Voltar',
        dangerous: true,
      });
      if (!confirmed) return;
      const { msg } = await api(statusContract[isCancellable(row) ? 'cancel' : 'remove'], { chave_id: row.chave_id! });
      dialogs.toast('Excluído!', msg);
    },
    onError: (error) => void dialogs.tell('Erro ao excluir a nota', messageOf(error)),
  });
  return {
    isAllowed: (row) => (isCancellable(row) ? can(MAY_CANCEL) : isDeletable(row) && can(MAY_DELETE)),
    reverse: mutate,
    busy: isPending,
  };
}
