import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { sep } from 'node:path';
import { onTestFinished, vi } from 'vitest';

const failure = (code, syscall, path) => Object.assign(new Error(`${code}: ${syscall}`), { code, syscall, path });

/**
 * Until the test ends, the file system refuses what Windows' does: to sync a folder or a read-only handle, to rename
 * over an open file or a folder that has one, to make a drive's root, and to touch a file that another program holds.
 */
export function likeWindows({ driveRoot } = {}) {
  const { openSync } = fs;
  const [handles, holds, synced] = [new Map(), [], []];

  function refuseHeld(code, syscall, ...paths) {
    const hold = holds.find(({ name, calls }) => calls > 0 && paths.some((path) => name.test(String(path))));
    if (!hold) return;
    hold.calls -= 1;
    throw failure(code, syscall, paths[0]);
  }

  function checkRename(from, to) {
    refuseHeld('EPERM', 'rename', from, to);
    for (const { path } of handles.values())
      if (path === to || path.startsWith(from + sep)) throw failure('EPERM', 'rename', from);
  }

  const checks = [
    [fs, 'closeSync', (descriptor) => handles.delete(descriptor)],
    [fs, 'renameSync', checkRename],
    [fs.promises, 'rename', checkRename],
    [fs.promises, 'rm', (path) => refuseHeld('EBUSY', 'unlink', path)],
    [fs.promises, 'readFile', (path) => refuseHeld('EBUSY', 'open', path)],
    ...[
      [fs, 'mkdirSync'],
      [fs.promises, 'mkdir'],
    ].map((target) => [
      ...target,
      (path) => {
        if (path === driveRoot) throw failure('EPERM', 'mkdir', path);
      },
    ]),
    [
      fs,
      'fsyncSync',
      (descriptor) => {
        const { path, writable } = handles.get(descriptor);
        if (!writable) throw failure('EPERM', 'fsync');
        synced.push(path);
      },
    ],
  ];
  const spies = checks.map(([owner, name, check]) => {
    const original = owner[name];
    const checked = (...given) => (check(...given), original(...given));
    return vi.spyOn(owner, name).mockImplementation(owner === fs ? checked : async (...given) => checked(...given));
  });
  spies.push(
    vi.spyOn(fs, 'openSync').mockImplementation((path, flags = 'r', mode) => {
      const descriptor = openSync(path, flags, mode);
      const writable = typeof flags === 'string' ? flags !== 'r' : (flags & 0b11) !== 0;
      handles.set(descriptor, { path: String(path), writable });
      return descriptor;
    }),
  );
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  });

  return {
    /** The paths of the handles that were synced. */
    synced,
    /** Another program holds the files whose path matches, for so many calls or until the hold is released. */
    hold(name, calls = Infinity) {
      const hold = { name, calls };
      holds.push(hold);
      return () => void (hold.calls = 0);
    },
  };
}
