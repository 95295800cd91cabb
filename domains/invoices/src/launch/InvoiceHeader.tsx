import { Accordion, Group, Radio, SimpleGrid, Text } from '@mantine/core';
import {
  checkTotal,
  type FiscalItem,
  formatAccessKey,
  formatDate,
  formatMoney,
  formatTaxId,
  type Party,
  sum,
} from '@webgestor/core';
import { Fact } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { Draft } from './draft.ts';

function PartyFacts({ party }: { party: Party | null }): ReactNode {
  return (
    <>
      <SimpleGrid cols={2} verticalSpacing="xs" mb="xs">
        <Fact label="Razão social">{party?.name}</Fact>
        <Fact label="Inscrição estadual">{party?.stateRegistration}</Fact>
      </SimpleGrid>
      <Fact label="Endereço">
        {party && [party.street, party.number, party.district, party.city, party.uf].filter(Boolean).join(', ')}
      </Fact>
    </>
  );
}

const TOTALS: [string, (item: FiscalItem) => string[]][] = [
  ['Produtos', ({ gross }) => [gross]],
  ['Desconto', ({ discount }) => [discount]],
  ['ICMS ST e FCP', ({ st, fcpSt }) => [st, fcpSt]],
  ['IPI', ({ ipi }) => [ipi]],
  ['Frete e seguro', ({ freight, insurance }) => [freight, insurance]],
  ['Outras despesas', ({ other, otherTaxes }) => [other, otherTaxes]],
  ['ICMS desonerado', ({ exemptIcms }) => [exemptIcms]],
];

function Section({
  title,
  name,
  detail,
  figure,
  children,
}: {
  title: string;
  name: string;
  detail: string;
  figure?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Accordion variant="contained" radius="lg" className="invoice-section">
      <Accordion.Item value={title}>
        <Accordion.Control>
          <Group justify="space-between" wrap="nowrap" pr="sm">
            <div>
              <Text size="xs" c="dimmed">
                {title} · {detail}
              </Text>
              <Text size="sm" fw={560} lineClamp={1}>
                {name}
              </Text>
            </div>
            {figure}
          </Group>
        </Accordion.Control>
        <Accordion.Panel>{children}</Accordion.Panel>
      </Accordion.Item>
    </Accordion>
  );
}

export function InvoiceHeader({ draft: { note, store, options } }: { draft: Draft }): ReactNode {
  const total = checkTotal(note, options);
  const name = note.payable === note.total ? 'Total da nota' : 'Total com IBS e CBS';
  const figure = (
    <div className="figure">
      <Text size="xs" c={total.matches ? 'dimmed' : 'var(--bad)'}>
        {total.matches ? name : `Os itens somam ${formatMoney(total.computed)}`}
      </Text>
      <Text size="sm" fw={640}>
        {formatMoney(total.matches ? note.payable : note.total)}
      </Text>
    </div>
  );
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
      <Section title="Fornecedor" name={note.issuer.name} detail={formatTaxId(note.issuerTaxId ?? '–')} figure={figure}>
        <PartyFacts party={note.issuer} />
        <SimpleGrid cols={{ base: 2, xs: 4 }} verticalSpacing="xs" mt="xs" className="ruled">
          {TOTALS.map(([label, amountsOf]) => (
            <Fact key={label} label={label}>
              {formatMoney(sum(note.items.flatMap(amountsOf)))}
            </Fact>
          ))}
          <Fact label="Total calculado">{formatMoney(total.computed)}</Fact>
        </SimpleGrid>
      </Section>
      <Section
        title="Destinatário"
        name={store?.fantasia ?? note.recipient?.name ?? 'Não informado'}
        detail={formatTaxId(note.recipientTaxId ?? '–')}
      >
        <PartyFacts party={note.recipient} />
        <SimpleGrid cols={2} verticalSpacing="xs" my="xs" className="ruled">
          <Fact label="Natureza da operação">{note.operation}</Fact>
          <Fact label="Fatura">{note.billNumber}</Fact>
        </SimpleGrid>
        <Fact label="Informações complementares">{note.notes}</Fact>
      </Section>
    </SimpleGrid>
  );
}

export function invoiceSubtitle({ note }: Draft): ReactNode {
  return (
    <span className="tabular">
      Nota {note.number}, emitida em {formatDate(note.issuedAt.slice(0, 10))} · Chave {formatAccessKey(note.key)}
    </span>
  );
}

/** The note says how it is paid, so these only show it. */
export function PaymentTerms({ draft }: { draft: Draft }): ReactNode {
  return (
    <Radio.Group aria-label="Forma de pagamento" value={draft.note.paymentTerms}>
      <Group gap="sm">
        <Radio size="xs" disabled value="cash" label="À Vista" />
        <Radio size="xs" disabled value="credit" label="A Prazo" />
        <Radio size="xs" disabled value="other" label="Outros" />
      </Group>
    </Radio.Group>
  );
}
