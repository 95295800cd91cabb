import { Badge, Button, Group, Paper, Text } from '@mantine/core';
import { SupplierField } from '@webgestor/catalog/web';
import { formatMoney } from '@webgestor/core';
import { SecretDialog, SheetImport, useCommand } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { type Bidder, quotationsContract, replySheet } from './quotations.contract.ts';

interface BiddersProps {
  isOwn: boolean;
  mayEdit: boolean;
}

function standingOf({ respondido, enviado, abaixo_minimo, pedido_minimo }: Bidder): [color: string, text: string] {
  if (abaixo_minimo) return ['red', `Abaixo do mínimo de ${formatMoney(pedido_minimo)}`];
  if (respondido) return ['green', 'Respondeu'];
  return ['gray', enviado ? 'E-mail enviado' : 'Sem resposta nem e-mail'];
}

function BidderCard({ bidder, isOwn, mayEdit }: BiddersProps & { bidder: Bidder }): ReactNode {
  const { codigo: convite_id, nome, link, total, fornecedor_id } = bidder;
  const [dialog, setDialog] = useState<'link' | 'sheet' | null>(null);
  const linking = useCommand(quotationsContract.link);
  const [color, standing] = standingOf(bidder);
  const close = (): void => setDialog(null);
  return (
    <Paper withBorder p="xs" w={290} flex="none" role="group" aria-label={nome}>
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Text size="sm" fw={560} truncate title={nome}>
          {nome}
        </Text>
        <Text size="sm" fw={600} className="figure" flex="none">
          {formatMoney(total)}
        </Text>
      </Group>
      <Badge color={color} my={4}>
        {standing}
      </Badge>
      {mayEdit && isOwn && (
        <Group gap={4} ml={-7}>
          {link && (
            <Button variant="subtle" size="compact-xs" onClick={() => setDialog('link')}>
              Ver o link
            </Button>
          )}
          <Button variant="subtle" size="compact-xs" onClick={() => setDialog('sheet')}>
            Importar planilha
          </Button>
        </Group>
      )}
      {mayEdit && !isOwn && (
        <SupplierField
          aria-label={`Fornecedor de ${nome}`}
          placeholder="Qual é o fornecedor?"
          value={fornecedor_id}
          onChange={(id: number) => linking.run({ convite_id, fornecedor_id: id })}
        />
      )}
      {dialog === 'link' && link && (
        <SecretDialog title="Link do fornecedor" secret={link} onClose={close}>
          Envie só para {nome}: quem tem este link pode alterar os preços. Ele só abre onde este servidor é alcançável;
          se não for, use a planilha.
        </SecretDialog>
      )}
      {dialog === 'sheet' && <SheetImport kind={replySheet} options={{ convite_id }} onClose={close} />}
    </Paper>
  );
}

export function Bidders({ bidders, ...shared }: BiddersProps & { bidders: readonly Bidder[] }): ReactNode {
  return (
    <Group gap="xs" mb="sm" wrap="nowrap" align="stretch" style={{ overflowX: 'auto' }}>
      {bidders.map((bidder) => (
        <BidderCard key={bidder.codigo} bidder={bidder} {...shared} />
      ))}
    </Group>
  );
}
