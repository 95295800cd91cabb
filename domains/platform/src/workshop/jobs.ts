/** The work that would hold up every request if it ran on the server's thread. Each loads its library when asked. */
const JOBS = {
  renderPdf: async () => (await import('../documents/render-pdf.ts')).renderPdf,
  writeSheet: async () => (await import('../documents/write-sheet.ts')).writeSheet,
  readSheet: async () => (await import('../sheets/read-sheet.ts')).readSheet,
};

export type JobName = keyof typeof JOBS;

type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type Workshop = <Name extends JobName>(
  name: Name,
  input: Parameters<Job<Name>>[0],
) => Promise<Awaited<ReturnType<Job<Name>>>>;

/** Runs a job on the caller's own thread. Its input is copied, as it would be for another. */
export const workHere: Workshop = async (name, input) => {
  const job = (await JOBS[name]()) as (input: unknown) => never;
  return job(structuredClone(input));
};
