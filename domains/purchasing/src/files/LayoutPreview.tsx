import { Button, Code, Group, Input, Text } from '@mantine/core';
import { fieldErrors, messageOf, permissionFor } from '@webgestor/contract';
import { FieldRow, FormModal, optionsOf, SelectField, TextField, useForm, useRights, useServices } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { assistantScreen, type DraftItem } from '../assistant/assistant.contract.ts';
import { fileLineOf } from './file-values.ts';
import { type FileFormat, FORMATS, orderFiles } from './files.contract.ts';
import { FILE_FIELDS, type FileLayout, fileLayout, type FileValues, LINE_FIELDS, renderFile } from './layout.ts';

const PREVIEWED = 3;

const SEPARATORS = optionsOf<FileLayout['separador']>({
  ';': 'Ponto e vírgula',
  '|': 'Barra vertical',
  ',': 'Vírgula',
  '\\t': 'Tabulação (\\t)',
  '': 'Nenhum: larguras fixas',
});
const ENCODINGS = optionsOf({ ascii: 'ASCII, sem acentos', latin1: 'ISO-8859-1', utf8: 'UTF-8' });

interface Sample {
  values: FileValues;
  ordered: readonly DraftItem[];
}

function Preview({ layout, values, ordered }: Sample & { layout: FileLayout }): ReactNode {
  function text(): string {
    try {
      return renderFile(
        layout,
        values,
        ordered
          .filter(({ cod_barras }) => cod_barras)
          .slice(0, PREVIEWED)
          .map(fileLineOf),
      );
    } catch (error) {
      return messageOf(error);
    }
  }
  return (
    <Input.Wrapper label="Prévia, só com os primeiros produtos" labelElement="div">
      <Code block tabIndex={0} mih={64} role="status" aria-label="Prévia do arquivo">
        {text()}
      </Code>
    </Input.Wrapper>
  );
}

interface LayoutProps extends Sample {
  format: FileFormat;
  supplierId?: number;
  layout: FileLayout;
}

function LayoutForm({
  format,
  supplierId,
  layout,
  onClosed,
  ...sample
}: LayoutProps & { onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm(layout, {
    confirm: false,
    validate: (values) => fieldErrors(fileLayout, values),
    save: (values) => api(orderFiles.saveLayout, { formato: format, fornecedor_id: supplierId, layout: values }),
    onClosed,
  });
  const { field } = form;
  const reset = (
    <Button variant="subtle" color="gray" onClick={() => form.change(FORMATS[format].layout)}>
      Voltar ao padrão
    </Button>
  );
  return (
    <FormModal title={`Layout: ${FORMATS[format].title}`} size={880} form={form} aside={reset}>
      <TextField label="Cabeçalho" {...field('cabecalho')} />
      <TextField label="Linha de produto" required data-autofocus {...field('linha')} />
      <TextField label="Rodapé" {...field('rodape')} />
      <FieldRow>
        <SelectField
          label="Separador"
          options={SEPARATORS.map(({ value, label }) => ({ value: value || 'none', label }))}
          value={form.values.separador || 'none'}
          onChange={(chosen: string) =>
            form.change({ separador: SEPARATORS.find(({ value }) => value === chosen)?.value ?? '' })
          }
        />
        <SelectField label="Codificação" options={ENCODINGS} {...field('codificacao')} />
        <TextField label="Extensão" w={100} maxLength={4} {...field('extensao')} />
      </FieldRow>
      <Text size="xs" c="dimmed">
        Os campos vão entre chaves, e <Code>{'{descricao:30}'}</Code> fixa a largura em 30 posições.
      </Text>
      <Group gap={4}>
        {Object.entries({ ...LINE_FIELDS, ...FILE_FIELDS }).map(([name, meaning]) => (
          <Code key={name} title={meaning}>{`{${name}}`}</Code>
        ))}
      </Group>
      <Preview layout={form.values} {...sample} />
    </FormModal>
  );
}

/** How a file will come out, and the way to change that. */
export function LayoutPreview(props: LayoutProps): ReactNode {
  const mayEdit = useRights().can(permissionFor(assistantScreen, 'configurar'));
  const [isEditing, setEditing] = useState(false);
  return (
    <>
      <Preview {...props} />
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" c="dimmed">
          Este layout não foi homologado. Confira-o com o manual do parceiro antes do primeiro envio.
        </Text>
        {mayEdit && (
          <Button variant="default" size="xs" flex="none" onClick={() => setEditing(true)}>
            Editar layout
          </Button>
        )}
      </Group>
      {isEditing && <LayoutForm {...props} onClosed={() => setEditing(false)} />}
    </>
  );
}
