import { Anchor, Button, Group, Text } from '@mantine/core';
import { pluralise, type Screen } from '@webgestor/contract';
import { formatMoney, formatQuantity } from '@webgestor/core';
import { type InputProps, linkTo, type RowChecks, TextField, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { cmedScreen } from '../cmed/cmed.contract.ts';
import type { Summary } from './adjustment.ts';
import { describeCapped } from './repricing-steps.ts';

/** The offers' screens are an area's beside this one, so they go by name. */
function OfferLink({ name, path, title }: Pick<Screen, 'name' | 'path' | 'title'>): ReactNode {
  if (!useRights().can(name)) return title;
  return (
    <Anchor component={Link} to={linkTo({ path })} inherit underline="always">
      {title}
    </Anchor>
  );
}

interface SummaryBarProps {
  total: number;
  checks: Pick<RowChecks<unknown>, 'checked' | 'setChecked'>;
  checkAll: () => void;
  summary: Summary;
  /** The products that capping would change. */
  cappable: number;
  /** A flyer or a campaign is over a ceiling, which only Tabela CMED can cap. */
  offersOver: boolean;
  /** One is under cost, which only its own screen can change. */
  offersUnder: boolean;
  reason: Pick<InputProps<string>, 'value' | 'onChange'>;
  onCap: () => void;
}

/** How many products are checked, and what saving them would do. */
export function SummaryBar({
  total,
  checks: { checked, setChecked },
  checkAll,
  summary,
  cappable,
  offersOver,
  offersUnder,
  reason,
  onCap,
}: SummaryBarProps): ReactNode {
  const { administrador, can } = useRights();
  const { changes, overCeiling, underCost, effect, keepingStores, cappedStores } = summary;
  const facts = [
    pluralise(checked.size, 'marcado'),
    changes.length > 0 && `${pluralise(changes.length, 'muda', 'mudam')} de preço`,
    underCost > 0 && `${formatQuantity(String(underCost))} abaixo do custo`,
    cappable > 0 && `${formatQuantity(String(cappable))} acima do PMC`,
    keepingStores > 0 && `${pluralise(keepingStores, 'loja mantém', 'lojas mantêm')} preço próprio`,
    cappedStores.length > 0 && describeCapped(cappedStores),
  ];
  return (
    <Group gap="sm" mih={30} role="group" aria-label="Resumo da precificação">
      <Button
        size="compact-sm"
        variant="default"
        onClick={checked.size < total ? checkAll : () => setChecked(new Set())}
      >
        {checked.size < total ? `Marcar todos (${formatQuantity(String(total))})` : 'Desmarcar todos'}
      </Button>
      <Text size="sm" c="dimmed" role="status" flex={1}>
        {facts.filter(Boolean).join(' · ')}
      </Text>
      {offersOver && can(cmedScreen.name) && (
        <Button size="compact-sm" variant="default" component={Link} to={linkTo(cmedScreen)}>
          Limitar ofertas na Tabela CMED
        </Button>
      )}
      {offersUnder && (
        <Text size="sm" className="caution">
          Há oferta abaixo do custo. Mude-a em <OfferLink name="Tabloide" path="tabloides" title="Tabloides" /> ou em{' '}
          <OfferLink name="Campanha" path="campanhas" title="Campanhas" />.
        </Text>
      )}
      {cappable > 0 && (
        <>
          {administrador && overCeiling > 0 && (
            <TextField
              size="xs"
              aria-label="Justificativa"
              placeholder="Justificativa para passar do PMC"
              w={210}
              maxLength={200}
              {...reason}
            />
          )}
          <Button size="compact-sm" variant="default" onClick={onCap}>
            Limitar ao PMC
          </Button>
        </>
      )}
      {changes.length > 0 && (
        <Text size="sm" title="Com as mesmas vendas do mês passado">
          Lucro no mês:{' '}
          <b className={`tabular ${effect.isNegative() ? 'bad' : 'good'}`}>
            {effect.gt(0) && '+'}
            {formatMoney(effect)}
          </b>
        </Text>
      )}
    </Group>
  );
}
