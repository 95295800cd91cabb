import { Alert, Box, Button, Flex, Group, Loader, ScrollArea, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ColumnMatch, ImportResult, SheetColumn, SheetKind } from '@webgestor/contract';
import { sourceOfFile } from '@webgestor/files/zip';
import { useMachine } from '@xstate/react';
import { type ReactNode, useState } from 'react';
import type { z } from 'zod';
import { DocumentButton } from '../documents/DocumentButton.tsx';
import { type FieldSource, fieldSource } from '../forms/field-source.ts';
import { SelectField } from '../forms/fields.tsx';
import { Dialog, DialogFooter } from '../kit/Dialog.tsx';
import { FileDrop } from '../kit/FileDrop.tsx';
import { useServices } from '../kit/services-context.ts';
import { hasChanges, sheetImportMachine } from './sheet-import.machine.ts';
import { SheetResults } from './SheetResults.tsx';

type OptionsOf<Kind extends SheetKind> = z.output<z.ZodObject<Kind['options']>>;

export interface SheetImportProps<Kind extends SheetKind> {
  kind: Kind;
  /** The options that it starts with. */
  options: OptionsOf<Kind>;
  /** The fields for the options that the user may change. */
  fields?: (form: FieldSource<OptionsOf<Kind>>) => ReactNode;
}

interface MatchProps {
  kind: SheetKind;
  header: ImportResult['cabecalho'];
  match: ColumnMatch;
  onMatch: (field: string, column: number | null) => void;
}

function Notes({ notes }: { notes: readonly string[] }): ReactNode {
  return (
    <Box flex="1 1 300px" mah={104} style={{ overflowY: 'auto' }} tabIndex={0} role="group" aria-label="Avisos">
      {notes.map((note) => (
        <Text key={note} size="xs">
          {note}
        </Text>
      ))}
    </Box>
  );
}

function ColumnMatcher({ kind, header, match, onMatch }: MatchProps): ReactNode {
  // Those that the file has, or must have, come first. They stay in place while the user corrects them.
  const [fields] = useState(() => {
    const isWanted = ([field, { required }]: [string, SheetColumn]): number => Number(required || match[field] != null);
    return Object.entries(kind.columns).sort((a, b) => isWanted(b) - isWanted(a));
  });
  const options = header.map(({ title }, value) => ({ value, label: title }));
  return (
    <ScrollArea
      h={426}
      w={{ base: '100%', sm: 250 }}
      flex="none"
      type="auto"
      offsetScrollbars
      role="group"
      aria-label="Colunas da planilha"
    >
      <Stack gap={6}>
        {fields.map(([field, { title, required }]) => {
          const sample = header[match[field] ?? -1]?.sample;
          return (
            <SelectField
              key={field}
              clearable
              label={title}
              required={required}
              placeholder="Não importar"
              description={sample && `Ex.: ${sample}`}
              error={required && match[field] == null && 'Indique a coluna'}
              options={options}
              value={match[field]}
              onChange={(column) => onMatch(field, column)}
            />
          );
        })}
      </Stack>
    </ScrollArea>
  );
}

/** Takes a spreadsheet from its file, through the match of its columns and a dry run, into the database. */
export function SheetImport<Kind extends SheetKind>(
  props: SheetImportProps<Kind> & { onClose: () => void },
): ReactNode {
  const { kind, fields, onClose } = props;
  const [snapshot, send] = useMachine(sheetImportMachine, {
    input: { services: useServices(), kind, options: props.options },
  });
  const { file, result, corrections, failure } = snapshot.context;
  const options = snapshot.context.options as OptionsOf<Kind>;
  const form = fieldSource(options, {}, (changed) =>
    send({ type: 'SET_OPTIONS', options: { ...options, ...changed } }),
  );
  const isDone = snapshot.matches('imported');

  return (
    <Dialog title={`Importar planilha: ${kind.title}`} size={result ? 1120 : 'lg'} onClose={onClose}>
      <Stack gap="sm">
        {!isDone && (fields || !!result?.avisos.length) && (
          <Group align="flex-end" gap="sm">
            {fields?.(form)}
            {!!result?.avisos.length && <Notes notes={result.avisos} />}
          </Group>
        )}
        {failure && <Alert color="red">{failure}</Alert>}
        {isDone && (
          <Alert color={result?.totais.recusado ? 'yellow' : 'green'} role="status">
            Planilha importada.
            {result?.totais.recusado ? ' Corrija as linhas recusadas e envie-a de novo: nada será duplicado.' : ''}
          </Alert>
        )}

        {!file && (
          <FileDrop
            accept=".xlsx,.xls,.csv,.txt"
            title="Arraste uma planilha .xlsx, .xls ou CSV"
            hint={kind.hint}
            pickLabel="Escolher arquivo"
            onFiles={([chosen]) => send({ type: 'CHOOSE', file: sourceOfFile(chosen!) })}
          >
            <DocumentButton
              Icon={IconDownload}
              failure="Erro na geração do modelo!"
              endpoint={kind.template}
              input={{}}
            >
              Baixar modelo
            </DocumentButton>
          </FileDrop>
        )}
        {file && !result && <Loader m="auto" my={72} size="sm" role="status" aria-label="Carregando" />}
        {result && (
          <Flex gap="sm" direction={{ base: 'column-reverse', sm: 'row' }}>
            {!isDone && (
              <ColumnMatcher
                kind={kind}
                header={result.cabecalho}
                match={{ ...result.colunas, ...corrections }}
                onMatch={(field, column) => send({ type: 'MATCH', field, column })}
              />
            )}
            <Stack flex={1} miw={0}>
              <SheetResults result={result} busy={snapshot.hasTag('busy')} />
            </Stack>
          </Flex>
        )}
      </Stack>
      <DialogFooter
        onClose={onClose}
        aside={
          result && (
            <>
              <Button
                variant="subtle"
                color="gray"
                disabled={snapshot.matches('importing')}
                onClick={() => send({ type: 'RESET' })}
              >
                Trocar de arquivo
              </Button>
              <Text size="sm" c="dimmed" truncate flex={1}>
                {file?.name}
                {isDone ? '' : ' · Simulação: nada foi gravado ainda.'}
              </Text>
            </>
          )
        }
      >
        {snapshot.matches({ reviewing: 'failed' }) ? (
          <Button onClick={() => send({ type: 'RETRY' })}>Tentar de novo</Button>
        ) : (
          result &&
          !isDone && (
            <Button
              loading={snapshot.hasTag('busy')}
              disabled={!hasChanges(result)}
              onClick={() => send({ type: 'IMPORT' })}
            >
              Importar
            </Button>
          )
        )}
      </DialogFooter>
    </Dialog>
  );
}
