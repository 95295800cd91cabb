/** The work that would hold up every request if it ran on the server's thread. Each loads its library when asked. */
const JOBS = {
  renderPdf: async () => (await import('../documents/render-pdf.ts')).renderPdf,
  writeSheet: async () => (await import('../documents/write-sheet.ts')).writeSheet,
  readSheet: async () => (await import('../sheets/read-sheet.ts')).readSheet,
  expandUpload: async () => (await import('../files/expand-files.ts')).expandUpload,
  readXml: async () => (await import('../files/read-xml.ts')).readXml,
  readDanfeDetails: async () => (await import('@webgestor/core/xml')).readDanfeDetails,
};

export type JobName = keyof typeof JOBS;

type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type Workshop = <Name extends JobName>(
  name: Name,
  input: Parameters<Job<Name>>[0],
) => Promise<Awaited<ReturnType<Job<Name>>>>;

export const runJob: Workshop = async (name, input) => {
  const job = (await JOBS[name]()) as (input: unknown) => never;
  return job(input);
};

/** Runs a job on the caller's own thread. Its input is copied, as it would be for another. */
export const workHere: Workshop = (name, input) => runJob(name, structuredClone(input));
