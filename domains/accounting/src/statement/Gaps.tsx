import { Alert, Anchor, Stack } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { Screen } from '@webgestor/contract';
import { importScreen } from '@webgestor/integration/contract';
import { openingStockScreen } from '@webgestor/inventory/contract';
import { billsScreen } from '@webgestor/payables/contract';
import { cardFees } from '@webgestor/treasury/contract';
import { linkTo, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { taxRegimes } from '../companies/companies.contract.ts';
import { missingNumbersScreen } from '../missing-numbers/missing-numbers.contract.ts';
import { simplesScreen } from '../simples/simples.contract.ts';
import type { Gap } from './statement.contract.ts';

const REMEDIES: Partial<Record<Gap['assunto'], Screen>> = {
  regime: taxRegimes.screen,
  simples: simplesScreen,
  taxas: cardFees.screen,
  custo: openingStockScreen,
  estoque: openingStockScreen,
  numeros: missingNumbersScreen,
  despesas: billsScreen,
  vendas: importScreen,
};

const LINK = { inherit: true, c: 'inherit', fw: 600, underline: 'always' } as const;

interface GapsProps {
  gaps: readonly Gap[];
  period: Record<'de' | 'ate', string>;
  onSeeBills: (line: string) => void;
}

/** What is missing from a statement, each with the screen that supplies it. */
export function Gaps({ gaps, period, onSeeBills }: GapsProps): ReactNode {
  const { can } = useRights();
  if (gaps.length === 0) return null;
  return (
    <Alert color="yellow" icon={<IconAlertTriangle size={18} />} role="status" py={8} className="banner">
      <Stack gap={2}>
        {gaps.map(({ assunto, texto, raiz }) => {
          const screen = REMEDIES[assunto];
          const search = assunto === 'simples' ? `?empresa=${raiz}&de=${period.de}&ate=${period.ate}` : '';
          return (
            <span key={texto}>
              {texto}{' '}
              {screen && can(screen.name) && (
                <Anchor component={Link} to={linkTo(screen) + search} {...LINK}>
                  {assunto === 'regime' ? 'Informar' : screen.title}
                </Anchor>
              )}
              {(assunto === 'contas' || assunto === 'guias') && (
                <Anchor
                  component="button"
                  type="button"
                  onClick={() => onSeeBills(assunto === 'contas' ? 'unsure' : 'repeated')}
                  {...LINK}
                >
                  Conferir
                </Anchor>
              )}
            </span>
          );
        })}
      </Stack>
    </Alert>
  );
}
