import { Button, Group, SimpleGrid, Text } from '@mantine/core';
import { formatMoney, sum } from '@webgestor/core';
import { DateField, Dialog, FigureField, type Form, submitting, TextField } from '@webgestor/ui';
import { Fragment, type ReactNode } from 'react';
import type { Instalment } from '../bills/bills.contract.ts';
import type { BillValues } from './bill-values.ts';

export function InstalmentsReview({ form }: { form: Form<BillValues> }): ReactNode {
  const { values, errors, change } = form;
  const instalments = values.prestacoes ?? [];
  const cell = (index: number, name: keyof Instalment, label: string) => ({
    'aria-label': `${label} da prestação ${index + 1}`,
    value: instalments[index]![name],
    error: errors[`prestacoes.${index}.${name}`],
    onChange: (typed: string) =>
      change({ prestacoes: instalments.with(index, { ...instalments[index]!, [name]: typed }) }),
  });
  return (
    <Dialog title="Confira as Prestações" size={560} onClose={form.close}>
      <form {...submitting(form.submit)}>
        <SimpleGrid cols={3} spacing="sm" verticalSpacing={6}>
          {['Documento', 'Vencimento', 'Valor'].map((label) => (
            <Text key={label} size="sm" fw={500}>
              {label}
            </Text>
          ))}
          {instalments.map((_, index) => (
            <Fragment key={index}>
              <TextField maxLength={20} {...cell(index, 'numDoc', 'Documento')} />
              <DateField {...cell(index, 'vencimento', 'Vencimento')} />
              <FigureField kind="money" readOnly={values.repetir_valor} {...cell(index, 'valor', 'Valor')} />
            </Fragment>
          ))}
        </SimpleGrid>
        <Text size="sm" fw={560} mt="xs" className="figure" role="status" c={errors.prestacoes && 'var(--bad)'}>
          {errors.prestacoes ?? `Total ${formatMoney(sum(instalments.map(({ valor }) => valor || '0')))}`}
        </Text>
        <Group gap="xs" justify="flex-end" className="dialog-footer">
          <Button variant="default" onClick={form.close}>
            Cancelar
          </Button>
          <Button type="submit" data-autofocus>
            Confirmar
          </Button>
        </Group>
      </form>
    </Dialog>
  );
}
