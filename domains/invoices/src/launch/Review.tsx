import { Alert, Button, Group } from '@mantine/core';
import { pluralise } from '@webgestor/contract';
import { isValidCnpj } from '@webgestor/core';
import { useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { ReferenceForm } from '../reference/ReferenceForm.tsx';
import { BatchesForm } from './BatchesForm.tsx';
import { Billing } from './Billing.tsx';
import { Doubts } from './Doubts.tsx';
import type { DraftProps } from './draft-props.ts';
import { unregisteredLines } from './draft.ts';
import { InstalmentForm } from './InstalmentForm.tsx';
import { InvoiceHeader } from './InvoiceHeader.tsx';
import type { OpenForm } from './launch-setup.ts';
import { LinesGrid } from './LinesGrid.tsx';
import { AllProductsForm, LineProductForm } from './ProductForms.tsx';

function Callout({
  color,
  message,
  action,
}: {
  color: string;
  message: string;
  action?: false | { label: string; onClick: () => void };
}): ReactNode {
  return (
    <Alert color={color} py={6}>
      <Group justify="space-between" mih={30} gap="xs">
        <span>{message}</span>
        {action && (
          <Button variant="default" size="xs" onClick={action.onClick}>
            {action.label}
          </Button>
        )}
      </Group>
    </Alert>
  );
}

/** What stands between this invoice and its launch. */
function Obstacle({ draft, send }: DraftProps): ReactNode {
  const { administrador } = useRights();
  const { blocker, note, mayRegister, store } = draft;
  const missing = unregisteredLines(draft).length;
  if (blocker) {
    const mayAdd = blocker.code === 'foreign-recipient' && administrador && isValidCnpj(note.recipientTaxId ?? '');
    return (
      <Callout
        color="red"
        message={blocker.message}
        action={mayAdd && { label: 'Cadastrar esta loja', onClick: () => send({ type: 'ADD_STORE' }) }}
      />
    );
  }
  if (missing > 0) {
    const message = `${pluralise(missing, 'item ainda não tem', 'itens ainda não têm')} produto cadastrado.`;
    return (
      <Callout
        color="yellow"
        message={message}
        action={
          mayRegister && {
            label: 'Cadastrar todos',
            onClick: () => send({ type: 'OPEN_FORM', form: { name: 'allProducts' } }),
          }
        }
      />
    );
  }
  return (
    store?.preco_proprio === false && (
      <Callout color="gray" message="Esta loja segue os preços da matriz: um preço novo só vale se for levado a ela." />
    )
  );
}

function FormOver({ form, ...props }: DraftProps & { form: OpenForm }): ReactNode {
  const { draft, send } = props;
  switch (form.name) {
    case 'product':
      return <LineProductForm {...props} line={draft.lines[form.line - 1]!} />;
    case 'allProducts':
      return <AllProductsForm {...props} />;
    case 'batches':
      return <BatchesForm send={send} line={draft.lines[form.line - 1]!} />;
    case 'instalment':
      return <InstalmentForm {...props} index={form.index} />;
    case 'reference':
      return (
        <ReferenceForm
          supplier={{ cnpj: draft.note.issuerTaxId ?? '', name: draft.note.issuer.name }}
          reference={draft.reference}
          defaults={draft.defaultReference}
          onSaved={(reference) => send({ type: 'SET_REFERENCE', reference })}
          onClosed={() => send({ type: 'CLOSE_FORM' })}
        />
      );
  }
}

export function Review({
  form,
  faultyLine,
  ...props
}: DraftProps & { form: OpenForm | null; faultyLine: number | null }): ReactNode {
  return (
    <>
      <InvoiceHeader draft={props.draft} />
      <Obstacle {...props} />
      <Doubts draft={props.draft} />
      <LinesGrid {...props} faultyLine={faultyLine} />
      <Billing {...props} />
      {form && <FormOver {...props} form={form} />}
    </>
  );
}
