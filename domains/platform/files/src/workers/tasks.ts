/** The work that would hold up every request if it ran on the server's thread. Each loads its library when asked. */
const TASKS = {
  renderPdf: async () => (await import('../documents/render-pdf.ts')).renderPdf,
  writeSheet: async () => (await import('../documents/write-sheet.ts')).writeSheet,
  readSheet: async () => (await import('../sheets/read-sheet.ts')).readSheet,
  readOfx: async () => (await import('../ofx/read-ofx.ts')).readOfx,
  expandUpload: async () => (await import('../zip/expand-files.ts')).expandUpload,
  readXml: async () => (await import('../xml/read-xml.ts')).readXml,
  readDanfeDetails: async () => (await import('@webgestor/core/xml')).readDanfeDetails,
  compareMethods: async () => (await import('@webgestor/core')).compareMethods,
};

export type TaskName = keyof typeof TASKS;

type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type WorkerPool = <Name extends TaskName>(
  name: Name,
  input: Parameters<Task<Name>>[0],
) => Promise<Awaited<ReturnType<Task<Name>>>>;

export const runTask: WorkerPool = async (name, input) => {
  const task = (await TASKS[name]()) as (input: unknown) => never;
  return task(input);
};

/** Runs a task on the caller's own thread. Its input is copied, as it would be for another. */
export const sameThread: WorkerPool = (name, input) => runTask(name, structuredClone(input));

declare module '@webgestor/server' {
  interface Surroundings {
    workers: WorkerPool;
  }
}
