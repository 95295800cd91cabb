import { Alert } from '@mantine/core';
import { pluralise } from '@webgestor/contract';
import { entryNature, lineDoubts, toLocalTime } from '@webgestor/core';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { describeEffects } from './describe-effects.ts';
import type { Draft } from './draft.ts';
import { oncePerLine } from './once-per-line.ts';
import { toLaunchLine } from './review-lines.ts';

const SHOWN = 4;

/** What the note will do, when it is no plain purchase, and the lines that deserve a second look. */
export function Doubts({ draft }: { draft: Draft }): ReactNode {
  // A long invoice takes a moment to go over, and an edit must not wait for it.
  const { note, options, lines, store, blocker, receivedOn } = useDeferredValue(draft);
  const effect = describeEffects(lines.map(({ item, cfop }) => entryNature(note, item.cfop, cfop)));
  const checkedOf = useMemo(() => oncePerLine(toLaunchLine, { note, options }), [note, options]);
  if (blocker || !store) return null;
  const doubts = lineDoubts(lines.map(checkedOf), receivedOn ?? toLocalTime(new Date(), store.fuso).date);

  return (
    <>
      {effect && (
        <Alert color="gray" py={8} role="note">
          {effect}
        </Alert>
      )}
      {doubts.length > 0 && (
        <Alert color="yellow" py={8} role="note" aria-label="Dúvidas">
          {doubts.slice(0, SHOWN).map(({ code, line, message }) => (
            <div key={`${line}/${code}`}>
              Item {line}: {message}
            </div>
          ))}
          {doubts.length > SHOWN && `E mais ${pluralise(doubts.length - SHOWN, 'dúvida')}, que você verá ao lançar.`}
        </Alert>
      )}
    </>
  );
}
