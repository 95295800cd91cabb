import { expect, test } from 'vitest';
import { createVault } from './vault.ts';

test('what is sealed opens only under the same secret, and only untouched', () => {
  const [ours, theirs] = ['um', 'outro'].map((secret) => createVault(() => secret));
  const sealed = ours.seal('senha do programa');
  expect(ours.seal('senha do programa')).not.toBe(sealed);
  expect([ours.open(sealed), theirs.open(sealed), ours.open(sealed.slice(4)), ours.open('')]).toEqual([
    'senha do programa',
    null,
    null,
    null,
  ]);
});
